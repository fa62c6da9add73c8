// A turn over blocks of lanes. Like sweeps-inl.hpp it is included once for each instruction set, after
// `Vector`, `vector_lanes` and the `vector_` operations are declared.

// A value, and a second number that rides along with it. Both are averaged alike, but the value alone decides
// which move is best. So the tally comes out as its own mean under the best play.
template <std::size_t Lanes>
struct Tallied {
  Vector<Lanes> value;
  Vector<Lanes> tally;
};

template <std::size_t Lanes>
[[gnu::always_inline]] inline Tallied<Lanes> vector_add(Tallied<Lanes> a, Tallied<Lanes> b) {
  return {vector_add(a.value, b.value), vector_add(a.tally, b.tally)};
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline Tallied<Lanes> vector_scaled(Tallied<Lanes> a, double factor) {
  return {vector_scaled(a.value, factor), vector_scaled(a.tally, factor)};
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline Tallied<Lanes> vector_max(Tallied<Lanes> a, Tallied<Lanes> b) {
  return {vector_max(a.value, b.value), vector_if_at_least(a.value, b.value, a.tally, b.tally)};
}

// In memory a row's tallies lie `tally_gap` after its values.
template <std::size_t Lanes, bool IsTallied = false>
struct Block {
  using Part = std::conditional_t<IsTallied, Tallied<Lanes>, Vector<Lanes>>;
  static constexpr std::size_t size = Lanes / vector_lanes<Lanes>;
  std::array<Part, size> part;

  template <class Make>
  [[gnu::always_inline]] static Block of(const Make& make) {
    Block block;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) block.part[i] = make(i);
    return block;
  }
  [[gnu::always_inline]] static Block all(double value) {
    if constexpr (IsTallied) {
      return of([&](std::size_t) { return Part{vector_of<Lanes>(value), vector_of<Lanes>(0)}; });
    } else {
      return of([&](std::size_t) { return vector_of<Lanes>(value); });
    }
  }
  [[gnu::always_inline]] static Block load(const double* from, [[maybe_unused]] std::size_t tally_gap = 0) {
    return of([&](std::size_t i) {
      const double* const values = from + i * vector_lanes<Lanes>;
      if constexpr (IsTallied) {
        return Part{vector_load<Lanes>(values), vector_load<Lanes>(values + tally_gap)};
      } else {
        return vector_load<Lanes>(values);
      }
    });
  }
  [[gnu::always_inline]] void store(double* to, [[maybe_unused]] std::size_t tally_gap = 0) const {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i, to += vector_lanes<Lanes>) {
      if constexpr (IsTallied) {
        vector_store<Lanes>(part[i].value, to);
        vector_store<Lanes>(part[i].tally, to + tally_gap);
      } else {
        vector_store<Lanes>(part[i], to);
      }
    }
  }
};

template <class Value>
[[gnu::always_inline]] inline Value add(const Value& a, const Value& b) {
  return Value::of([&](std::size_t i) { return vector_add(a.part[i], b.part[i]); });
}

template <class Value>
[[gnu::always_inline]] inline Value larger_of(const Value& a, const Value& b) {
  return Value::of([&](std::size_t i) { return vector_max(a.part[i], b.part[i]); });
}

template <class Value>
[[gnu::always_inline]] inline Value scaled(const Value& a, double factor) {
  return Value::of([&](std::size_t i) { return vector_scaled(a.part[i], factor); });
}

#include "solve/turn/sweeps-inl.hpp"

// A block for each hand, by place. Each of a block's vectors lies in a plane of its own, so that a sweep goes
// over one plane at a time, within the first-level cache.
template <class Value>
struct HandBlocks {
  std::array<typename Value::Part*, Value::size> planes;

  HandBlocks(const TurnGraph& graph, void* scratch) {
    for (std::size_t i = 0; i < planes.size(); ++i)
      planes[i] = static_cast<typename Value::Part*>(scratch) + i * graph.hands().count();
  }

  [[nodiscard, gnu::always_inline]] Value get(TurnGraph::Place place) const {
    return Value::of([&](std::size_t i) { return at(planes[i], place); });
  }
  [[gnu::always_inline]] void set(TurnGraph::Place place, const Value& block) const {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < planes.size(); ++i) at(planes[i], place) = block.part[i];
  }
};

// Gives each roll the worth of its best ending.
template <class Value>
void stop_at(const TurnModel& model, const TurnLanes::Outcomes& outcomes, int saved, std::size_t first_lane,
             const HandBlocks<Value> values) {
  const auto worth_of = [&](const TurnLanes::Outcome& outcome) {
    const double* after = outcome.after.values + saved * outcome.after.stride + first_lane;
    return add(Value::load(after, outcome.after.stride / 2), Value::all(outcome.gain));
  };
  Value for_any_roll = Value::all(no_value);
  for (const TurnLanes::Outcome& outcome : outcomes.for_any_roll)
    for_any_roll = larger_of(for_any_roll, worth_of(outcome));
  const std::span rolls(model.graph().places(), model.hands().roll_count());
  for (const auto place : rolls.first(model.special_rolls())) values.set(place, Value::all(no_value));
#pragma GCC unroll 4
  for (const auto place : rolls.subspan(model.special_rolls())) values.set(place, for_any_roll);
  for (const TurnLanes::Outcome& outcome : outcomes.listed) {
    const Value worth = worth_of(outcome);
    for (const auto place : model.places_of(outcome.rolls))
      values.set(place, larger_of(worth, values.get(place)));
  }
}

// Gives the mean over a throw of all the dice. Two sums run side by side, since one would wait on its own
// additions. A first throw that wins at once is worth 1, whatever could have been made of it.
template <class Value>
Value average_of_rolls(const TurnGraph& graph, const HandBlocks<Value> values,
                       std::span<const RollId> winning_rolls = {}) {
  const double* const chances = graph.chances();
  const TurnGraph::Place* const places = graph.places();
  const int rolls = graph.hands().roll_count();
  const auto share = [&](int roll) { return scaled(values.get(places[roll]), chances[roll]); };
  Value even = share(0);
  Value odd = share(1);
  for (int roll = 2; roll + 1 < rolls; roll += 2) {
    even = add(even, share(roll));
    odd = add(odd, share(roll + 1));
  }
  if (rolls % 2 == 1) even = add(even, share(rolls - 1));
  Value mean = add(even, odd);
  for (const RollId roll : winning_rolls)
    mean = add(mean, scaled(add(Value::all(1), scaled(values.get(places[roll]), -1)), chances[roll]));
  return mean;
}

// Solves one block of lanes, from a turn's last throw back to its first. Where stopping is worth the same as
// one throw later, the rolls' values are not reset. An old value is never too high, because the player can
// keep the same dice again.
template <class Value>
void solve_block(const TurnLanes::Work& work, std::size_t first_lane) {
  const TurnGraph& graph = work.model.graph();
  const HandBlocks<Value> values(graph, work.scratch);
  for (const Stage& stage : work.stages) {
    if (stage.new_stops) {
      if (!stage.must_stop) {
        for (auto* plane : values.planes) average_down(graph, plane);
      }
      stop_at(work.model, work.outcomes[stage.scoring], stage.saved_after, first_lane, values);
    }
    for (auto* plane : values.planes) {
      if (!stage.new_stops) average_down(graph, plane);
      if (!stage.must_stop) maximize_up(graph, plane);
    }
    if (stage.opens >= 0)
      average_of_rolls(graph, values, work.winning_rolls)
          .store(work.result.values + stage.opens * work.result.stride + first_lane, work.result.stride / 2);
  }
}

// Raises the worth of each roll to that in `others`.
template <class Value>
void raise_rolls(const TurnGraph& graph, const HandBlocks<Value> values, const HandBlocks<Value> others) {
  for (const auto place : std::span(graph.places(), graph.hands().roll_count()))
    values.set(place, larger_of(values.get(place), others.get(place)));
}

// Solves a turn in which a box may be announced: once for each chain, of which the first throw takes the
// best. Such rules have no throws in hand.
template <class Value>
void solve_chains(const TurnLanes::Work& work, std::size_t first_lane) {
  const TurnGraph& graph = work.model.graph();
  const auto blocks = [&](std::ptrdiff_t number) {
    return HandBlocks<Value>(graph, static_cast<LaneBlock*>(work.scratch) + number * graph.hands().count());
  };
  const auto outcomes_of = [&](std::ptrdiff_t chain, const Stage& stage) -> const TurnLanes::Outcomes& {
    return work.outcomes[chain * work.model.scorings().size() + stage.scoring];
  };
  const HandBlocks<Value> values = blocks(0);
  const HandBlocks<Value> first_throw = blocks(1);
  const HandBlocks<Value> by_hand = blocks(2);
  stop_at(work.model, {}, 0, first_lane, first_throw);
  for (std::ptrdiff_t chain = work.must_announce ? 1 : 0; chain <= work.calls; ++chain) {
    for (const Stage& stage : work.stages) {
      if (stage.new_stops) stop_at(work.model, outcomes_of(chain, stage), 0, first_lane, values);
      for (auto* plane : values.planes) {
        if (!stage.must_stop) maximize_up(graph, plane);
        if (stage.opens < 0) average_down(graph, plane);
      }
      if (stage.opens >= 0 || chain > 0 || !work.model.fills_by_hand()) continue;
      stop_at(work.model, outcomes_of(work.calls + 1, stage), 0, first_lane, by_hand);
      raise_rolls(graph, by_hand, values);
      values.set(graph.places()[graph.hands().empty()], average_of_rolls(graph, by_hand));
    }
    raise_rolls(graph, first_throw, values);
  }
  average_of_rolls(graph, first_throw, work.winning_rolls).store(work.result.values + first_lane);
}

inline void solve_lanes(const TurnLanes::Work& work) {
  for (auto [lane, end] : work.wanted) {
    for (; work.calls > 0 && lane < end; lane += lane_step) solve_chains<Block<lane_step>>(work, lane);
    for (; work.is_tallied && lane < end; lane += lane_step) solve_block<Block<lane_step, true>>(work, lane);
    for (; lane + block_lanes <= end; lane += block_lanes) solve_block<Block<block_lanes>>(work, lane);
    if (lane < end) solve_block<Block<lane_step>>(work, lane);
  }
}
