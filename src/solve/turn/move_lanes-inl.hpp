// The work of move_lanes.hpp. It is included after turn_lanes-inl.hpp, once for each instruction set.
//
// Lanes choose differently, so nothing branches on a value. A roll's moves are tried from the last in the
// order that breaks ties to the first, and in each lane any that is good enough replaces the one before.

using WholeBlock = Block<block_lanes>;

inline WholeBlock* blocks_of(std::vector<LaneBlock>& lanes) {
  return reinterpret_cast<WholeBlock*>(lanes.data());
}

[[gnu::always_inline]] inline WholeBlock if_at_least(const WholeBlock& a, const WholeBlock& b,
                                                     const WholeBlock& then, const WholeBlock& otherwise) {
  return WholeBlock::of([&](std::size_t i) {
    return vector_if_at_least(a.part[i], b.part[i], then.part[i], otherwise.part[i]);
  });
}

inline void choose_boxes(MoveLanes& moves, int left, const WholeBlock* stops, WholeBlock* chosen) {
  const WholeBlock* const worths = blocks_of(moves.worths) + moves.first_ending(left);
  const double* const numbers = moves.numbers.data() + moves.first_ending(left);
  const CardModel::Choices choices(moves.model, moves.state);
  std::array<int, max_card_boxes> boxes;
  int count = 0;
  for (int roll = 0, rolls = moves.model.hands().roll_count(); roll < rolls; ++roll) {
    if (roll <= moves.model.special_rolls()) {  // All later rolls have the same boxes.
      count = 0;
      choices.for_each_box(roll, {}, [&](int box) { boxes[count++] = box; });
    }
    const WholeBlock good_enough = add(stops[roll], WholeBlock::all(-tie_tolerance));
    WholeBlock best = WholeBlock::all(numbers[choices.ending(roll, boxes[count - 1])]);
    for (int i = count - 2; i >= 0; --i) {
      const int ending = choices.ending(roll, boxes[i]);
      best = if_at_least(worths[ending], good_enough, WholeBlock::all(numbers[ending]), best);
    }
    chosen[roll] = best;
  }
}

inline void choose_keeps(const MoveLanes& moves, const HandBlocks<WholeBlock> values,
                         const WholeBlock* worths, const WholeBlock* boxes, WholeBlock* chosen) {
  const TurnGraph& graph = moves.model.graph();
  const double* const numbers = moves.numbers.data();
  for (int roll = 0, rolls = graph.hands().roll_count(); roll < rolls; ++roll) {
    const WholeBlock good_enough = add(values.get(graph.places()[roll]), WholeBlock::all(-tie_tolerance));
    const std::span<const HandId> parts = graph.keeps(roll);
    WholeBlock best = WholeBlock::all(numbers[parts.back()]);
#pragma GCC unroll 2
    for (auto part = parts.rbegin() + 1; part != parts.rend(); ++part)
      best = if_at_least(worths[*part], good_enough, WholeBlock::all(numbers[*part]), best);
    chosen[roll] = if_at_least(worths[roll], good_enough, boxes[roll], best);
  }
}

inline void choose_lanes(MoveLanes& moves) {
  const TurnGraph& graph = moves.model.graph();
  const int rolls = graph.hands().roll_count();
  const HandBlocks<WholeBlock> values(graph, moves.scratch.data());
  WholeBlock* const worths = blocks_of(moves.worths);
  const auto note_worths = [&](int first, int end) {
    for (int hand = first; hand < end; ++hand) worths[hand] = values.get(graph.places()[hand]);
  };
  const auto best_with = [&](int left) { return blocks_of(moves.best) + std::ptrdiff_t{left} * rolls; };
  for (int left = 0; left <= moves.rerolls; ++left) {
    if (left > 0) {
      for (auto* plane : values.planes) average_down(graph, plane);
      note_worths(rolls, graph.hands().count());
    }
    if (moves.stop_level(left) == left) {
      stop_at(moves.model, moves.outcomes[left], 0, 0, values);
      note_worths(0, rolls);
      choose_boxes(moves, left, worths, best_with(left));
    }
    if (left > 0) {
      for (auto* plane : values.planes) maximize_up(graph, plane);
      choose_keeps(moves, values, worths, best_with(moves.stop_level(left)), best_with(left));
    }
  }
}

inline std::size_t lanes_in_plane() {
  return vector_lanes<block_lanes>;
}

inline void sweep_planes(const TurnGraph& graph, double* values, std::size_t planes, bool averages) {
  auto* plane = reinterpret_cast<Vector<block_lanes>*>(values);
  for (; planes > 0; --planes, plane += graph.hands().count())
    averages ? average_down(graph, plane) : maximize_up(graph, plane);
}

// A die at a time: each hand passes an equal share of its chance to those with one more.
inline void throw_lanes(const TurnGraph& graph, LaneBlock* chances) {
  auto* const held = reinterpret_cast<WholeBlock*>(chances);
  const Hands& hands = graph.hands();
  const int sides = hands.kind().sides;
  const HandId* larger = graph.larger();
  for (int hand = hands.empty(), rolls = hands.roll_count(); hand >= rolls; --hand) {
    const WholeBlock share = WholeBlock::of(
        [&](std::size_t i) { return vector_div(held[hand].part[i], vector_of<block_lanes>(sides)); });
    for (const HandId* const end = larger + sides; larger != end; ++larger)
      held[*larger] = add(held[*larger], share);
  }
}

inline void add_scaled_lanes(std::span<const double> from, double factor, double* to) {
  const double* next = from.data();
  const double* const end = next + from.size();
#pragma GCC unroll 2
  for (std::size_t blocks = from.size() / block_lanes; blocks > 0;
       --blocks, next += block_lanes, to += block_lanes)
    add(WholeBlock::load(to), scaled(WholeBlock::load(next), factor)).store(to);
  while (next != end) *to++ += *next++ * factor;
}
