#include "analysis/card/game_batch.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <numeric>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "analysis/card/autoplay.hpp"
#include "core/dice/random.hpp"
#include "platform/with_constant.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {
namespace {

// Where an ending leads.
struct Arrival {
  int gain = -1;
  std::uint32_t position = 0;

  [[nodiscard]] bool is_known() const { return gain >= 0; }
};

struct Game {
  std::uint64_t seed;
  int total;
  std::uint32_t position;  // its number among those of the round

  void go_to(const Arrival& arrival) {
    total += arrival.gain;
    position = arrival.position;
  }
};

// This is all that there is to a position on a plain card. Those that can share a block are neighbours in its
// order.
struct PlainPosition {
  BoxSet open;
  BoxSet scored;
  int saved;
  int upper;
  int banked;

  friend auto operator<=>(const PlainPosition&, const PlainPosition&) = default;
  [[nodiscard]] Position whole() const { return {{{ColumnState{open, upper, scored}}, saved}, banked}; }
};

struct PositionHash {
  std::size_t operator()(const PlainPosition& position) const noexcept {
    constexpr std::size_t prime = 1'000'003;
    const auto [open, scored, saved, upper, banked] = position;
    return (((open * prime + scored) * prime + saved) * prime + banked) * prime + upper;
  }
};

class GameBatch {
 public:
  GameBatch(const TurnModel& model, const Valuation& valuation, std::span<const std::uint64_t> seeds)
      : model_(model),
        hands_(model.hands()),
        valuation_(valuation),
        rerolls_(model.rerolls(model.start())),
        turn_(model),
        lone_turn_(model) {
    games_.reserve(seeds.size());
    const std::uint32_t start = number_of({model.start()});
    for (const std::uint64_t seed : seeds) games_.push_back({seed, 0, start});
    for (int hand = 0; hand < hands_.count(); ++hand)
      lacking_.push_back(static_cast<std::uint8_t>(hands_.kind().count - hands_.dice(hand).size()));
  }

  std::vector<int> play(const std::function<void(double)>& report) {
    const int rounds = model_.start().turns_left();
    for (round_ = 0; round_ < rounds; ++round_) {
      sort_games();
      for (std::size_t first = 0; first < positions_.size(); first += block_.size()) {
        report((round_ + static_cast<double>(first) / static_cast<double>(positions_.size())) / rounds);
        play_block(first);
      }
    }
    std::vector<int> totals(games_.size());
    std::transform(games_.begin(), games_.end(), totals.begin(), [](const Game& game) { return game.total; });
    return totals;
  }

 private:
  static constexpr std::size_t games_at_once = 512;
  static constexpr std::size_t fewest_for_block = 4;  // Fewer games are sooner played one by one.

  std::uint32_t number_of(const Position& position) {
    const ColumnState& own = position.state.columns[0];
    const PlainPosition plain{own.open, own.scored, position.state.saved, own.upper, position.banked};
    return reached_.try_emplace(plain, static_cast<std::uint32_t>(reached_.size())).first->second;
  }

  // Lists the positions reached, and puts the games in their order.
  void sort_games() {
    std::vector<std::pair<PlainPosition, std::uint32_t>> reached(reached_.begin(), reached_.end());
    reached_.clear();
    std::sort(reached.begin(), reached.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    struct Place {
      std::uint32_t position;
      std::uint32_t game;
    };
    std::vector<Place> places(reached.size());
    for (const Game& game : games_) ++places[game.position].game;
    positions_.clear();
    first_games_.assign(1, 0);
    for (const auto& [position, number] : reached) {
      const std::uint32_t first = first_games_.back();
      first_games_.push_back(first + places[number].game);
      places[number] = {static_cast<std::uint32_t>(positions_.size()), first};
      positions_.push_back(position.whole());
    }
    sorted_.resize(games_.size());
    for (const Game& game : games_) {
      Place& place = places[game.position];
      sorted_[place.game++] = {game.seed, game.total, place.position};
    }
    games_.swap(sorted_);
  }

  void play_block(std::size_t first) {
    block_ = TurnBlock::first_block(std::span(positions_).subspan(first));
    const std::size_t end = first_games_[first + block_.size()];
    if (end - first_games_[first] < fewest_for_block) {
      for (std::size_t game = first_games_[first]; game < end; ++game) play_alone(games_[game]);
      return;
    }
    turn_.compute(valuation_, block_, rerolls_);
    lacking_.resize(std::max(lacking_.size(), turn_.move_count()));
    arrivals_.assign(block_.size() * (turn_.move_count() - hands_.count()), {});
    for (std::size_t next = first_games_[first]; next < end; next += games_at_once)
      play_turn(std::span(games_).subspan(next, std::min(games_at_once, end - next)), first);
  }

  void play_alone(Game& game) {
    const Position& position = positions_[game.position];
    lone_turn_.compute(valuation_, position, rerolls_);
    Move move{.keep = Dice()};
    for (int made = 0; move.keep; ++made) {
      const RollId roll = seeded_throw(hands_, game.seed, round_, made, hands_.id(*move.keep));
      move = lone_turn_.best_move({roll, rerolls_ - made});
    }
    game.go_to(arrive(position, move.fill));
  }

  // Each step runs over all the games that need it, without a branch that is hard to predict. So the
  // processor works on several games at once.
  void play_turn(std::span<Game> games, std::size_t first_position) {
    std::fill_n(held_.begin(), games.size(), hands_.empty());
    std::span<std::uint16_t> playing = std::span(playing_).first(games.size());
    std::iota(playing.begin(), playing.end(), 0);
    for (int left = turn_.rerolls(); left >= 0 && !playing.empty(); --left) {
      playing = throw_dice(games, playing, throw_stream(round_, turn_.rerolls() - left));
      for (const std::size_t game : playing)
        held_[game] = turn_.best_move(games[game].position - first_position, held_[game], left);
    }
    for (std::size_t game = 0; game < games.size(); ++game) {
      const std::size_t lane = games[game].position - first_position;
      Arrival& next = arrivals_[(held_[game] - hands_.count()) * block_.size() + lane];
      if (!next.is_known()) next = arrive(block_[lane], turn_.fill(held_[game]));
      games[game].go_to(next);
    }
  }

  // Throws as `seeded_throw` does, but takes together the games that lack equally many dice. It returns those
  // that threw.
  std::span<std::uint16_t> throw_dice(std::span<const Game> games, std::span<const std::uint16_t> playing,
                                      int stream) {
    std::array<std::size_t, max_dice + 1> counts{};
    for (const std::uint16_t game : playing) {
      const int lacking = lacking_[held_[game]];
      by_lacking_[lacking][counts[lacking]++] = game;
    }
    std::size_t threw = 0;
    with_constant<max_sides>(hands_.kind().sides, [&]<int Sides>() {
      for (int lacking = 1; lacking <= hands_.kind().count; ++lacking) {
        for (const std::uint16_t game : std::span(by_lacking_[lacking]).first(counts[lacking])) {
          Random random(games[game].seed, stream);
          int hand = held_[game];
          for (int die = 0; die < lacking; ++die) hand = hands_.with(hand, random.face(Sides));
          held_[game] = hand;
          playing_[threw++] = game;
        }
      }
    });
    return std::span(playing_).first(threw);
  }

  Arrival arrive(const Position& from, Fill fill) {
    const int gain = model_.gain(from.state, fill);
    // Points that cannot change a move would only keep games apart.
    return {gain,
            number_of({model_.after(from.state, fill), valuation_.is_additive() ? 0 : from.banked + gain})};
  }

  const TurnModel& model_;
  const Hands& hands_;
  const Valuation& valuation_;
  int rerolls_;
  std::vector<std::uint8_t> lacking_;  // by move: the dice that it throws
  std::vector<Game> games_;
  std::vector<Game> sorted_;

  int round_ = 0;
  std::vector<Position> positions_;
  std::vector<std::uint32_t> first_games_;                                  // by position, and then their end
  std::unordered_map<PlainPosition, std::uint32_t, PositionHash> reached_;  // for the next round

  TurnBlock turn_;
  TurnValues lone_turn_;
  std::span<const Position> block_;
  std::vector<Arrival> arrivals_;  // by ending and lane; each is worked out when a game first needs it

  std::array<int, games_at_once> held_{};  // by game: a hand, or the move that ended its turn
  using GameList = std::array<std::uint16_t, games_at_once>;
  GameList playing_{};
  std::array<GameList, max_dice + 1> by_lacking_{};
};

}  // namespace

std::vector<int> play_together(const TurnModel& model, const Valuation& valuation,
                               std::span<const std::uint64_t> seeds,
                               const std::function<void(double)>& report) {
  return GameBatch(model, valuation, seeds).play(report);
}

}  // namespace rollwise::impl
