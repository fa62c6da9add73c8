// Once it is fixed which rounds go to the upper section, the highest upper sum is best for the points and for
// the milestones alike. So each section gets a table of its best score for every subset of rounds, and the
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
};

template <int Low>
constexpr auto low_links() {
  std::array<LowLink, static_cast<std::size_t>(Low * block_size(Low))> links{};
  auto link = links.begin();
  for (int round = 0; round < low_rounds; ++round) {
    for (unsigned part = 0; part < 1U << low_rounds; ++part) {
      if (std::popcount(part) != Low || (part >> round & 1) == 0) continue;
      *link++ = {rank_among_equals(part), rank_among_equals(part ^ (1U << round)), round};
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

 public:
  explicit VectorSolver(const CardRules& rules) : tables_(rules) {}

  void solve(std::span<const RollId> rolls, std::span<const std::uint32_t> games, std::span<FilledCard> cards,
             Detail detail) override {
    for (std::size_t first = 0; first < games.size(); first += lanes) {
      const auto batch = games.subspan(first, std::min(lanes, games.size() - first));
      load_points(rolls, batch);
      fill(tables_.upper, std::make_integer_sequence<int, low_rounds + 1>());
      fill(tables_.lower, std::make_integer_sequence<int, low_rounds + 1>());
      meet();
      tables_.read_cards(batch, cards, detail);
    }
  }

 private:
  static HWY_INLINE Vector load(const Row& row) { return hn::Load(Tag(), row.lane.data()); }

  HWY_NOINLINE void load_points(std::span<const RollId> rolls, std::span<const std::uint32_t> games) {
    constexpr std::size_t tile = Tables::tile;
    for (std::size_t index = 0; index < tables_.tile_count(); ++index) {
      for (std::size_t round = 0; round < tables_.rounds(); ++round)
        tables_.stage(rolls, games, round, index, staged_[round]);
      for (std::size_t round = 0; round < tables_.rounds(); ++round) {
        std::array<Vector, tile> rows;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < tile; ++i) rows[i] = load(staged_[round][i]);
        // A perfect shuffle of the rows, once for each bit of the side, is a transpose.
#pragma GCC unroll 4
        for (int bit = 0; bit < std::countr_zero(tile); ++bit) {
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
          hn::Store(rows[i], Tag(), tables_.points(static_cast<int>(index * tile + i))[round].lane.data());
      }
    }
  }

  // A group needs the one with a high round fewer, which was filled just before it and is still in cache.
  template <int... Low>
  void fill(typename Tables::Section& section, std::integer_sequence<int, Low...> /*lows*/) {
    (fill_groups<Low>(section), ...);
  }

  template <int Low>
  void fill_groups(typename Tables::Section& section) {
    constexpr int size = block_size(Low);
    static constexpr auto links = low_links<Low>();
    const SubsetLayout& layout = tables_.layout;
    Row* const table = section.best.get();
    for (int high = Low == 0 ? 1 : 0; high <= std::min(layout.high_rounds(), section.size() - Low); ++high) {
      // Subsets of size k fill the section's last k boxes, so that cards are read back in card order.
      const Row* points = tables_.points(section.boxes[section.size() - high - Low]);
      const Row* fewer_low = table + layout.group_start(high, std::max(Low - 1, 0));
      const Row* fewer_high = table + layout.group_start(std::max(high - 1, 0), Low);
      const SubsetLayout::Link* link = layout.links(high);
      Row* out = table + layout.group_start(high, Low);
      for (std::uint32_t blocks = layout.block_count(high); blocks > 0; --blocks) {
        std::array<Vector, size> best;
        best.fill(hn::Zero(Tag()));
#pragma GCC unroll 32
        for (const LowLink low : links) {
          best[low.to] = hn::Max(best[low.to], hn::Add(load(fewer_low[low.from]), load(points[low.round])));
        }
        for (const auto* end = link + high; link != end; ++link) {
          const Vector gain = load(points[link->round]);
          const Row* from = fewer_high + (std::size_t{link->block} * size);
#pragma GCC unroll 10
          for (int i = 0; i < size; ++i) best[i] = hn::Max(best[i], hn::Add(gain, load(from[i])));
        }
#pragma GCC unroll 10
        for (int i = 0; i < size; ++i) hn::Store(best[i], Tag(), out[i].lane.data());
        out += size;
        fewer_low += block_size(std::max(Low - 1, 0));
      }
    }
  }

  // A total may not fit a lane, so even and odd lanes are widened in place, which needs no shuffle.
  HWY_NOINLINE void meet() {
    using Wide = hwy::MakeWide<Score>;
    using Signed = hwy::MakeSigned<Wide>;
    const hn::Repartition<Wide, Tag> wide;
    const hn::Repartition<Signed, Tag> compared;
    const auto even_lanes = hn::Set(wide, std::numeric_limits<Score>::max());
    std::array<std::array<Vector, 2>, max_milestones> milestones;
    const std::size_t milestone_count = tables_.milestones.size();
    for (std::size_t i = 0; i < milestone_count; ++i) {
      const auto [threshold, points] = tables_.milestones[i];
      milestones[i] = {hn::Set(Tag(), static_cast<Score>(threshold)),
                       hn::Set(Tag(), static_cast<Score>(points))};
    }
    auto number = hn::Zero(compared);
    std::array most{number, number};
    std::array chosen{number, number};
    const Row* uppers = tables_.upper.best.get();
    const Row* lowers = tables_.lower.best.get();
    for (const auto& split : tables_.splits) {
      const Vector sum = load(uppers[split.upper]);
      Vector paid = sum;
      for (std::size_t i = 0; i < milestone_count; ++i) {
        const auto& [threshold, points] = milestones[i];
        paid = hn::Add(paid, hn::IfThenElseZero(hn::Eq(hn::Max(sum, threshold), sum), points));
      }
      const auto upper = hn::BitCast(wide, paid);
      const auto lower = hn::BitCast(wide, load(lowers[split.lower]));
      constexpr int bits = 8 * sizeof(Score);
      const std::array totals{
          hn::BitCast(compared, hn::Add(hn::And(upper, even_lanes), hn::And(lower, even_lanes))),
          hn::BitCast(compared, hn::Add(hn::ShiftRight<bits>(upper), hn::ShiftRight<bits>(lower)))};
#pragma GCC unroll 2
      for (int odd = 0; odd < 2; ++odd) {
        chosen[odd] = hn::IfThenElse(hn::Gt(totals[odd], most[odd]), number, chosen[odd]);
        most[odd] = hn::Max(most[odd], totals[odd]);
      }
      number = hn::Add(number, hn::Set(compared, 1));
    }
    for (int odd = 0; odd < 2; ++odd) {
      std::array<Wide, lanes / 2> numbers{};
      hn::StoreU(hn::BitCast(wide, chosen[odd]), wide, numbers.data());
      for (std::size_t i = 0; i < numbers.size(); ++i) tables_.best_split[2 * i + odd] = numbers[i];
    }
  }

  Tables tables_;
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
  if (rules.order() != Order::free) return nullptr;
  return HWY_DYNAMIC_DISPATCH(make_solver)(rules);
}

}  // namespace rollwise::impl
#endif
#endif
