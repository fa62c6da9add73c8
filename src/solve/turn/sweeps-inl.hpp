// The two sweeps of a turn, written once for any type of value. It has no include guard and no namespace:
// each user includes it where `add`, `larger_of` and `scaled` are declared for its own type, which for vector
// code is once for each instruction set. Every operation works lane by lane in a fixed order, so all give the
// same bits.

template <class Value>
[[gnu::always_inline]] inline const Value& follow(const Value* values, TurnGraph::Link link) {
  return *reinterpret_cast<const Value*>(reinterpret_cast<const char*>(values) +
                                         link * (sizeof(Value) / TurnGraph::link_scale));
}

// From the values of whole rolls: a kept hand is worth the mean of the hands with one more die.
template <class Value>
void average_down(const TurnGraph& graph, Value* values) {
  const Hands& hands = graph.hands();
  with_constant<max_sides>(hands.kind().sides, [&]<int Sides>() {
    const TurnGraph::Link* larger = graph.larger();
    Value* const all = values;
    for (Value *hand = all + hands.roll_count(), *end = all + hands.count(); hand != end;
         ++hand, larger += Sides) {
      Value sum = follow(all, larger[0]);
#pragma GCC unroll 8
      for (int face = 1; face < Sides; ++face) sum = add(sum, follow(all, larger[face]));
      *hand = scaled(sum, 1.0 / Sides);
    }
  });
}

// Then each hand becomes worth its best part: itself, or the best part of a hand with one die fewer.
template <class Value>
void maximize_up(const TurnGraph& graph, Value* values) {
  for (const TurnGraph::Run& run : graph.runs()) {
    with_constant<max_dice>(run.faces, [&]<int Faces>() {
      const TurnGraph::Link* smaller = graph.smaller() + run.links;
      Value* const all = values;
      for (Value *hand = all + run.first, *end = hand + run.count; hand != end; ++hand, smaller += Faces) {
        Value best = *hand;
#pragma GCC unroll 8
        for (int face = 0; face < Faces; ++face) best = larger_of(best, follow(all, smaller[face]));
        *hand = best;
      }
    });
  }
}

// The mean over a throw of all the dice. Two sums run side by side, since one would wait on its own
// additions.
template <class Value>
Value average_of_rolls(const TurnGraph& graph, const Value* values) {
  const double* chances = graph.chances();
  const int rolls = graph.hands().roll_count();
  Value even = scaled(values[0], chances[0]);
  Value odd = scaled(values[1], chances[1]);
  for (int roll = 2; roll + 1 < rolls; roll += 2) {
    even = add(even, scaled(values[roll], chances[roll]));
    odd = add(odd, scaled(values[roll + 1], chances[roll + 1]));
  }
  if (rolls % 2 == 1) even = add(even, scaled(values[rolls - 1], chances[rolls - 1]));
  return add(even, odd);
}
