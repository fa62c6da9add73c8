// Once it is fixed which rounds go to the upper section, the highest upper sum is best for the points and for
// the milestones alike. So each section gets a table of its least loss for every subset of rounds, and the
// two meet with no dimension for the upper sum.
#include "solve/best/lanes.hpp"

#ifdef __EMSCRIPTEN__
std::unique_ptr<rollwise::impl::LaneSolver> rollwise::impl::make_lane_solver(const CardRules& /*rules*/) {
  return nullptr;
}
#else

#include <algorithm>
#include <limits>
#include <utility>

#include "solve/best/lane_tables.hpp"
#include "solve/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/best/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rollwise::impl::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int low_rounds = SubsetLayout::low_rounds;

// Within a block: subset `to` is subset `from` of the block with one low round fewer, plus `round`.
struct LowLink {
  int to;
  int from;
  int round;
  bool is_first;  // of those to its subset
};

template <int Low>
constexpr auto low_links() {
  std::array<LowLink, static_cast<std::size_t>(Low * block_size(Low))> links{};
  auto link = links.begin();
  for (int round = 0; round < low_rounds; ++round) {
    for (unsigned part = 0; part < 1U << low_rounds; ++part) {
      if (std::popcount(part) != Low || (part >> round & 1) == 0) continue;
      *link++ = {rank_among_equals(part), rank_among_equals(part ^ (1U << round)), round,
                 std::countr_zero(part) == round};
    }
  }
  return links;
}

#if HWY_TARGET != HWY_SCALAR
template <class Score>
class VectorSolver final : public LaneSolver {
  using Tag = hn::ScalableTag<Score>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());
  using Tables = LaneTables<Score, lanes>;
  using Row = typename Tables::Row;
  using Section = typename Tables::Section;

 public:
  explicit VectorSolver(const CardRules& rules) : tables_(rules) {
    for (int number = 0; number < max_boxes; ++number) store(all(number), numbers_[number]);
  }

  void solve(std::span<const RollId> rolls, std::span<const Amendment> amendments,
             std::span<FilledCard> cards, Detail detail) override {
    auto next = amendments.begin();
    const auto is_whole = [&](const Section& section) {
      return detail != Detail::total_only && tables_.is_whole(section);
    };
    for (std::size_t first = 0; first < cards.size(); first += lanes) {
      const auto batch = cards.subspan(first, std::min(lanes, cards.size() - first));
      load_points(rolls.subspan(first * tables_.rounds(), batch.size() * tables_.rounds()));
      for (; next != amendments.end() && next->game < first + lanes; ++next)
        tables_.losses(next->box)[next->round].lane[next->game - first] = Tables::staged(next->points);
      for (Section* section : {&tables_.upper, &tables_.lower}) {
        turn_into_losses(*section);
        is_whole(*section) ? fill_whole(*section) : fill(*section);
      }
      tables_.milestones.size() == 1 ? meet<1>() : meet<max_milestones>();
      tables_.read_totals(batch);
      if (detail == Detail::total_only) continue;
      for (const Section* section : {&tables_.upper, &tables_.lower}) {
        if (!is_whole(*section)) fill_own_subsets(*section);
        tables_.read_boxes(*section, batch);
      }
    }
  }

 private:
  static HWY_INLINE Vector load(const Row& row) { return hn::Load(Tag(), row.lane.data()); }
  static HWY_INLINE void store(Vector vector, Row& row) { hn::Store(vector, Tag(), row.lane.data()); }
  static HWY_INLINE Vector all(int value) { return hn::Set(Tag(), static_cast<Score>(value)); }
  static HWY_INLINE auto is_at_most(Vector a, Vector b) { return hn::Eq(hn::Min(a, b), a); }
  static HWY_INLINE void lower_to(Vector& least, Vector loss, const Row& rest) {
    least = hn::Min(least, hn::SaturatedAdd(loss, load(rest)));
  }
  static HWY_INLINE const Row* offset(const Row* rows, std::uint32_t bytes) {
    return reinterpret_cast<const Row*>(reinterpret_cast<const std::byte*>(rows) + bytes);
  }

  HWY_NOINLINE void load_points(std::span<const RollId> rolls) {
    constexpr std::size_t tile = Tables::tile;
    for (std::size_t index = 0; index < tables_.tile_count(); ++index) {
      for (std::size_t round = 0; round < tables_.rounds(); ++round)
        tables_.stage(rolls, round, index, staged_[round]);
      for (std::size_t round = 0; round < tables_.rounds(); ++round) {
        std::array<Vector, tile> rows;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < tile; ++i) rows[i] = load(staged_[round][i]);
        // A perfect shuffle of the rows, once for each bit of the side, is a transpose.
        constexpr int bits = std::countr_zero(tile);
#pragma GCC unroll 4
        for (int bit = 0; bit < bits; ++bit) {
          std::array<Vector, tile> shuffled;
#pragma GCC unroll 8
          for (std::size_t i = 0; i < tile / 2; ++i) {
            shuffled[2 * i] = hn::InterleaveLower(Tag(), rows[i], rows[i + tile / 2]);
            shuffled[2 * i + 1] = hn::InterleaveUpper(Tag(), rows[i], rows[i + tile / 2]);
          }
#pragma GCC unroll 16
          for (std::size_t i = 0; i < tile; ++i) rows[i] = shuffled[i];
        }
#pragma GCC unroll 16
        for (std::size_t i = 0; i < tile; ++i)
          store(rows[i], tables_.losses(static_cast<int>(index * tile + i))[round]);
      }
    }
  }

  void turn_into_losses(Section& section) {
    Vector section_most = all(0);
    for (const int box : section.boxes) {
      const std::span<Row> rows(tables_.losses(box), tables_.rounds());
      Vector top = all(1);
      for (const Row& row : rows) top = hn::Max(top, load(row));
      for (Row& row : rows)
        store(hn::Or(hn::Sub(top, load(row)), hn::VecFromMask(Tag(), hn::Eq(load(row), all(0)))), row);
      const Vector most = hn::Sub(top, all(1));
      store(most, tables_.most_by_box[box]);
      section_most = hn::Add(section_most, most);
    }
    store(section_most, section.most);
  }

  // A block needs those with a high round fewer, which were filled just before it and are still in cache.
  // Each ends with the subsets that fill the whole section.
  void fill(Section& section) {
    start_blocks(section);
    fill_blocks<2>(section);
    fill_blocks<3>(section);
    fill_blocks<4>(section);
    fill_blocks<low_rounds>(section);
  }

  // A section that has every box has every round too, so one table gives both its loss and its card.
  // Subsets that differ only in their first three rounds are filled together, in registers.
  HWY_NOINLINE void fill_whole(Section& section) {
    constexpr unsigned low = 3;
    const RoundSet all_rounds = (RoundSet{1} << section.size()) - 1;
    section.rounds.fill(all_rounds);
    tables_.place_rounds(section);
    gather_own_losses(section);
    Row* const subsets = tables_.own.subsets.get();
    for (std::uint32_t high = 0; high < all_rounds; high += 1U << low) {
      const int left_over = section.size() - std::popcount(high);
      const auto loss = [&](unsigned part, int round) {
        return load(tables_.own.losses[left_over - std::popcount(part)][round]);
      };
      std::array<Vector, 1U << low> least;
      least.fill(all(Tables::lost));
      if (high == 0) least[0] = all(0);
      for (std::uint32_t left = high; left != 0; left &= left - 1) {
        const Row* const from = subsets + (high ^ (left & (0 - left)));
#pragma GCC unroll 8
        for (unsigned part = 0; part < least.size(); ++part)
          lower_to(least[part], loss(part, std::countr_zero(left)), from[part]);
      }
#pragma GCC unroll 8
      for (unsigned part = 0; part < least.size(); ++part) {
#pragma GCC unroll 3
        for (int round = 0; round < int{low}; ++round) {
          if ((part >> round & 1) != 0)
            least[part] =
                hn::Min(least[part], hn::SaturatedAdd(loss(part, round), least[part ^ (1U << round)]));
        }
        store(least[part], subsets[high + part]);
      }
    }
    section.least[tables_.layout.row(all_rounds)] = subsets[all_rounds];
  }

  // A subset of k rounds adds the section's kth box, if it has that many.
  [[nodiscard]] const Row* losses_for(const Section& section, int k) const {
    return tables_.losses(k >= 1 && k <= section.size() ? section.boxes[k - 1] : 0);
  }

  // The subsets with no low round, and with one.
  HWY_NOINLINE void start_blocks(Section& section) {
    const SubsetLayout& layout = tables_.layout;
    Row* const table = section.least.get();
    for (int high = 0; high <= std::min(layout.high_rounds(), section.size()); ++high) {
      const Row* losses_with_none = losses_for(section, high);
      const Row* losses = losses_for(section, high + 1);
      const Vector start = all(high == 0 ? 0 : Tables::lost);
      const SubsetLayout::Link* link = layout.links(high);
      const Row* const last = table + layout.first_row(high + 1);
      for (Row* block = table + layout.first_row(high); block != last; block += SubsetLayout::block_rows) {
        Vector with_none = start;
        std::array<Vector, low_rounds> best;
#pragma GCC unroll 5
        for (Vector& least : best) least = all(Tables::lost);
        for (const auto* end = link + high; link != end; ++link) {
          const Row* from = offset(table, link->block);
          lower_to(with_none, load(*offset(losses_with_none, link->round)), from[SubsetLayout::no_low_row]);
          const Vector loss = load(*offset(losses, link->round));
#pragma GCC unroll 5
          for (int i = 0; i < low_rounds; ++i) lower_to(best[i], loss, from[i]);
        }
        store(with_none, block[SubsetLayout::no_low_row]);
#pragma GCC unroll 5
        for (int i = 0; i < low_rounds; ++i) {
          lower_to(best[i], with_none, losses[i]);
          store(best[i], block[i]);
        }
      }
    }
  }

  template <int Low>
  HWY_NOINLINE void fill_blocks(Section& section) {
    constexpr int size = block_size(Low);
    static constexpr auto links = low_links<Low>();
    const SubsetLayout& layout = tables_.layout;
    Row* const table = section.least.get();
    for (int high = 0; high <= std::min(layout.high_rounds(), section.size() - Low); ++high) {
      const Row* losses = losses_for(section, high + Low);
      const SubsetLayout::Link* link = layout.links(high);
      const Row* const last = table + layout.first_row(high + 1);
      for (Row* block = table + layout.first_row(high); block != last; block += SubsetLayout::block_rows) {
        std::array<Vector, size> best;
#pragma GCC unroll 32
        for (const LowLink low : links) {
          const Vector sum = hn::SaturatedAdd(load(block[low.from]), load(losses[low.round]));
          best[low.to] = low.is_first ? sum : hn::Min(best[low.to], sum);
        }
        for (const auto* end = link + high; link != end; ++link) {
          const Vector loss = load(*offset(losses, link->round));
          const Row* from = offset(table, link->block);
#pragma GCC unroll 10
          for (int i = 0; i < size; ++i) lower_to(best[i], loss, from[i]);
        }
#pragma GCC unroll 10
        for (int i = 0; i < size; ++i) store(best[i], block[i]);
      }
    }
  }

  // Finds the first split with the least loss. A milestone is lost with more of the upper sum than it can
  // spare, unless it was never within reach.
  template <std::size_t MostMilestones>
  HWY_NOINLINE void meet() {
    std::array<std::array<Vector, 2>, MostMilestones> milestones;
    const std::size_t milestone_count = MostMilestones == 1 ? 1 : tables_.milestones.size();
    const Vector upper_most = load(tables_.upper.most);
    for (std::size_t i = 0; i < milestone_count; ++i) {
      const auto [threshold, points] = tables_.milestones[i];
      milestones[i] = {hn::SaturatedSub(upper_most, all(threshold)),
                       hn::IfThenElseZero(is_at_most(all(threshold), upper_most), all(points))};
    }
    const Row* uppers = tables_.upper.least.get();
    const Row* lowers = tables_.lower.least.get();
    const std::span splits(tables_.splits);
    // A lane is too narrow to number the splits, so it holds the run and the place in it apart.
    constexpr std::size_t run_length = std::size_t{Tables::lost} + 1;
    Vector least = all(Tables::lost);
    Vector best_run = all(0);
    Vector best_place = all(0);
    for (std::size_t start = 0; start < splits.size(); start += run_length) {
      const Vector least_before = least;
      Vector place = all(0);
#pragma GCC unroll 4
      for (const auto& split : splits.subspan(start, std::min(run_length, splits.size() - start))) {
        const Vector upper = load(uppers[split.upper]);
        Vector loss = hn::SaturatedAdd(upper, load(lowers[split.lower]));
        for (std::size_t i = 0; i < milestone_count; ++i) {
          const auto& [spare, points] = milestones[i];
          loss = hn::SaturatedAdd(loss, hn::IfThenZeroElse(is_at_most(upper, spare), points));
        }
        best_place = hn::IfThenElse(is_at_most(least, loss), best_place, place);
        least = hn::Min(least, loss);
        place = hn::Add(place, all(1));
      }
      best_run =
          hn::IfThenElse(hn::Eq(least, least_before), best_run, all(static_cast<int>(start / run_length)));
    }
    store(least, tables_.least_loss);
    Row runs;
    Row places;
    store(best_run, runs);
    store(best_place, places);
    for (std::size_t lane = 0; lane < lanes; ++lane)
      tables_.best_split[lane] = static_cast<std::uint32_t>(runs.lane[lane] * run_length + places.lane[lane]);
  }

  HWY_NOINLINE void gather_own_losses(const Section& section) {
    auto& [rounds, losses, subsets, first_places] = tables_.own;
    const int size = section.size();
    const int others = static_cast<int>(tables_.rounds()) - size;
    for (int place = 0; place < size; ++place) {
      std::array<hn::Mask<Tag>, max_boxes + 1> is_round;
      for (int skipped = 0; skipped <= others; ++skipped)
        is_round[skipped] = hn::Eq(load(rounds[place]), load(numbers_[place + skipped]));
      for (int i = 0; i < size; ++i) {
        const Row* by_round = tables_.losses(section.boxes[i]) + place;
        Vector loss = all(0);
        for (int skipped = 0; skipped <= others; ++skipped)
          loss = hn::Or(loss, hn::IfThenElseZero(is_round[skipped], load(by_round[skipped])));
        store(loss, losses[i][place]);
      }
    }
  }

  // Solves the section again over the rounds that it was given, and keeps every subset to read the card from.
  // It chooses each first place as `find_place` would.
  HWY_NOINLINE void fill_own_subsets(const Section& section) {
    tables_.place_rounds(section);
    gather_own_losses(section);
    const int size = section.size();
    Row* const subsets = tables_.own.subsets.get();
    Row* const first_places = tables_.own.first_places.get();
    for (std::uint32_t places = 1; places < 1U << size; ++places) {
      const auto& losses = tables_.own.losses[size - std::popcount(places)];
      const int earliest = std::countr_zero(places);
      Vector first_place = load(numbers_[earliest]);
      Vector first_loss = load(losses[earliest]);
      Vector least = hn::SaturatedAdd(first_loss, load(subsets[places & (places - 1)]));
      for (std::uint32_t left = places & (places - 1); left != 0; left &= left - 1) {
        const int place = std::countr_zero(left);
        const Vector loss = load(losses[place]);
        const Vector sum = hn::SaturatedAdd(loss, load(subsets[places ^ (1U << place)]));
        const Vector new_least = hn::Min(least, sum);
        const Vector held = hn::Or(first_loss, hn::VecFromMask(Tag(), hn::Ne(least, new_least)));
        first_loss = hn::Min(held, hn::Or(loss, hn::VecFromMask(Tag(), hn::Ne(sum, new_least))));
        first_place = hn::IfThenElse(hn::Eq(first_loss, held), first_place, load(numbers_[place]));
        least = new_least;
      }
      store(least, subsets[places]);
      store(first_place, first_places[places]);
    }
  }

  Tables tables_;
  std::array<Row, max_boxes> numbers_;  // each in every lane
  std::array<std::array<Row, Tables::tile>, max_boxes> staged_{};
};

#endif

std::unique_ptr<LaneSolver> make_solver([[maybe_unused]] const CardRules& rules) {
#if HWY_TARGET == HWY_SCALAR
  return nullptr;
#else
  if (fits_byte_lanes(rules)) return std::make_unique<VectorSolver<std::uint8_t> >(rules);
  return std::make_unique<VectorSolver<std::uint16_t> >(rules);
#endif
}

}  // namespace
}  // namespace rollwise::impl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rollwise::impl {

HWY_EXPORT(make_solver);

std::unique_ptr<LaneSolver> make_lane_solver(const CardRules& rules) {
  constexpr int most_boxes = 22;  // whose tables take 300 MB
  if (rules.box_count() < SubsetLayout::low_rounds || rules.box_count() > most_boxes) return nullptr;
  if (rules.order(0) != Order::free || !rules.is_plain()) return nullptr;
  return HWY_DYNAMIC_DISPATCH(make_solver)(rules);
}

}  // namespace rollwise::impl
#endif
#endif
