// A turn over blocks of lanes. Like sweeps-inl.hpp it is included once for each instruction set, after
// `Vector`, `vector_lanes` and the `vector_` operations are declared.

template <std::size_t Lanes>
struct Block {
  static constexpr std::size_t size = Lanes / vector_lanes<Lanes>;
  std::array<Vector<Lanes>, size> part;

  template <class Make>
  [[gnu::always_inline]] static Block of(const Make& make) {
    Block block;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) block.part[i] = make(i);
    return block;
  }
};

template <std::size_t Lanes>
[[gnu::always_inline]] inline Block<Lanes> add(const Block<Lanes>& a, const Block<Lanes>& b) {
  return Block<Lanes>::of([&](std::size_t i) { return vector_add(a.part[i], b.part[i]); });
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline Block<Lanes> larger_of(const Block<Lanes>& a, const Block<Lanes>& b) {
  return Block<Lanes>::of([&](std::size_t i) { return vector_max(a.part[i], b.part[i]); });
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline Block<Lanes> scaled(const Block<Lanes>& a, double factor) {
  return Block<Lanes>::of([&](std::size_t i) { return vector_mul(a.part[i], vector_of<Lanes>(factor)); });
}

#include "solve/turn/sweeps-inl.hpp"

// Gives each roll the worth of its best ending.
template <std::size_t Lanes>
void stop_at(const TurnLanes::Work& work, const Stage& stage, std::size_t first_lane, Block<Lanes>* values) {
  using Value = Block<Lanes>;
  const auto worth_of = [&, saved = stage.saved_after](const TurnLanes::Outcome& outcome) {
    const double* after = outcome.after.values + saved * outcome.after.stride + first_lane;
    return Value::of([&](std::size_t i) {
      return vector_add(vector_load<Lanes>(after + i * vector_lanes<Lanes>), vector_of<Lanes>(outcome.gain));
    });
  };
  const TurnLanes::Outcomes& outcomes = work.outcomes[stage.scoring];
  const Value nothing = Value::of([](std::size_t) { return vector_of<Lanes>(0); });
  Value best_zero = nothing;
  for (const TurnLanes::Outcome& outcome : outcomes.zeros)
    best_zero = larger_of(best_zero, worth_of(outcome));
  const int special = work.model.special_rolls();
  for (int roll = 0; roll < special; ++roll) values[roll] = nothing;
  for (int roll = special, rolls = work.model.graph().hands().roll_count(); roll < rolls; ++roll)
    values[roll] = best_zero;
  for (const TurnLanes::Outcome& outcome : outcomes.scores) {
    const Value worth = worth_of(outcome);
    for (const RollId roll : outcome.rolls) values[roll] = larger_of(worth, values[roll]);
  }
}

// A first throw that wins at once is worth 1, whatever could have been made of it.
template <std::size_t Lanes>
Block<Lanes> with_wins(const TurnLanes::Work& work, const Block<Lanes>* values, Block<Lanes> mean) {
  for (const RollId roll : work.winning_rolls) {
    const auto missing = Block<Lanes>::of(
        [&](std::size_t i) { return vector_sub(vector_of<Lanes>(1), values[roll].part[i]); });
    mean = add(mean, scaled(missing, work.model.graph().chances()[roll]));
  }
  return mean;
}

// Where the stops are not new, a roll keeps its value of one throw later, which is its stop or a keep.
// Neither is more than it can have now, since the same dice can be kept twice.
template <std::size_t Lanes>
void solve_block(const TurnLanes::Work& work, std::size_t first_lane) {
  using Value = Block<Lanes>;
  const TurnGraph& graph = work.model.graph();
  auto* const values = static_cast<Value*>(work.scratch);
  for (const Stage& stage : work.stages) {
    if (!stage.must_stop) average_down(graph, values);
    if (stage.new_stops) stop_at(work, stage, first_lane, values);
    if (!stage.must_stop) maximize_up(graph, values);
    if (stage.opens < 0) continue;
    const Value mean = with_wins(work, values, average_of_rolls(graph, values));
    double* result = work.result.values + stage.opens * work.result.stride + first_lane;
    for (std::size_t i = 0; i < Value::size; ++i)
      vector_store<Lanes>(mean.part[i], result + i * vector_lanes<Lanes>);
  }
}

// A block of one cache line for each hand keeps a five-dice turn within the first-level cache.
inline void solve_lanes(const TurnLanes::Work& work) {
  std::size_t lane = 0;
  for (; lane + 2 * lane_step <= work.result.stride; lane += 2 * lane_step)
    solve_block<2 * lane_step>(work, lane);
  if (lane < work.result.stride) solve_block<lane_step>(work, lane);
}
