// FlowWork over a block of lanes. It is included after turn_lanes-inl.hpp, once for each instruction set.
//
// Lanes choose differently, so nothing branches on a value. A roll's chance is offered to its moves in the
// order that breaks ties, and in each lane the first that is good enough takes it all. The others add 0,
// which changes no bits.
class LaneFlow {
  static constexpr std::size_t lanes = 2 * lane_step;
  using Value = Block<lanes>;

 public:
  explicit LaneFlow(const FlowWork& work)
      : work_(work),
        graph_(work.model.graph()),
        hands_(graph_.hands().count()),
        rolls_(graph_.hands().roll_count()),
        counts_throws_(work.model.rules().counts_throws()),
        held_(reinterpret_cast<Value*>(work.scratch)),
        stopped_(held_ + hands_) {}

  void run() {
    value_moves();
    std::fill_n(held_, hands_ + rolls_, all(0));
    int left = work_.rerolls;
    if (work_.held) held_[*work_.held] = all(1);
    for (int roll = 0; !work_.held && roll < rolls_; ++roll) held_[roll] = all(graph_.chances()[roll]);
    if (work_.held >= rolls_) {
      throw_dice();
      --left;
    }
    for (; left > 0; --left) {
      choose_keeps(left);
      if (counts_throws_) choose_boxes(left);
      throw_dice();
    }
    for (int roll = 0; roll < rolls_; ++roll) stopped_[roll] = add(stopped_[roll], held_[roll]);
    choose_boxes(0);
  }

 private:
  [[gnu::always_inline]] static Value all(double value) {
    return Value::of([&](std::size_t) { return vector_of<lanes>(value); });
  }

  [[gnu::always_inline]] static void offer(Value& chance, const Value& worth, const Value& good_enough,
                                           Value& taker) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Value::size; ++i) {
      const auto taken = vector_if_at_least(worth.part[i], good_enough.part[i], chance.part[i]);
      taker.part[i] = vector_add(taker.part[i], taken);
      chance.part[i] = vector_sub(chance.part[i], taken);
    }
  }

  // With so many rerolls left: what each keep is worth, and for each roll the best of its keeps.
  [[nodiscard]] Value* keeps(int left) const { return held_ + std::ptrdiff_t{2} * (left + 1) * hands_; }
  [[nodiscard]] Value* stops(int left) const { return keeps(counts_throws_ ? left : 0) + hands_; }
  [[nodiscard]] std::ptrdiff_t first_slot(int left) const {
    return counts_throws_ ? std::ptrdiff_t{left} * work_.special_slots.back() : 0;
  }

  [[gnu::always_inline]] void for_each_slot(int roll, const auto& visit) const {
    if (roll < work_.model.special_rolls()) {
      for (int slot = work_.special_slots[roll]; slot < work_.special_slots[roll + 1]; ++slot) visit(slot);
      return;
    }
    for (BoxSet left = work_.boxes; left != 0; left &= left - 1)
      visit(work_.model.ending_of(roll, std::countr_zero(left), work_.locked));
  }

  void value_moves() {
    for (int left = 0; left <= (counts_throws_ ? work_.rerolls : 0); ++left) {
      const auto* worths = reinterpret_cast<const Value*>(work_.worths) + first_slot(left);
      for (int roll = 0; roll < rolls_; ++roll) {
        Value best = all(0);
        for_each_slot(roll, [&](int slot) { best = larger_of(best, worths[slot]); });
        stops(left)[roll] = best;
      }
    }
    Value* const roll_values = stopped_;  // both are free until the dice are followed
    Value* const parts = held_;
    std::copy_n(stops(0), rolls_, roll_values);
    for (int left = 1; left <= work_.rerolls; ++left) {
      Value* const values = keeps(left);
      std::copy_n(roll_values, rolls_, values);
      average_down(graph_, values);
      std::fill_n(parts, rolls_, all(0));
      std::copy(values + rolls_, values + hands_, parts + rolls_);
      maximize_up(graph_, parts);
      const Value* const stop = counts_throws_ ? stops(left) : roll_values;
      for (int roll = 0; roll < rolls_; ++roll) {
        values[roll] = parts[roll];
        roll_values[roll] = larger_of(stop[roll], parts[roll]);
      }
    }
  }

  void choose_keeps(int left) {
    const Value* const values = keeps(left);
    const Value* const stop = stops(left);
    Value* const held = held_;
    for (int roll = 0; roll < rolls_; ++roll) {
      Value chance = std::exchange(held[roll], all(0));
      const Value good_enough = add(values[roll], all(-tie_tolerance));
      offer(chance, stop[roll], good_enough, stopped_[roll]);
      for (const HandId keep : graph_.keeps(roll)) offer(chance, values[keep], good_enough, held[keep]);
    }
  }

  void choose_boxes(int left) {
    const auto* worths = reinterpret_cast<const Value*>(work_.worths) + first_slot(left);
    auto* chances = reinterpret_cast<Value*>(work_.chances) + first_slot(left);
    const Value* const stop = stops(left);
    for (int roll = 0; roll < rolls_; ++roll) {
      Value chance = std::exchange(stopped_[roll], all(0));
      const Value good_enough = add(stop[roll], all(-tie_tolerance));
      for_each_slot(roll, [&](int slot) { offer(chance, worths[slot], good_enough, chances[slot]); });
    }
  }

  // Moves the chance of every kept hand, a die at a time, onto whole rolls.
  void throw_dice() {
    const Hands& hands = graph_.hands();
    const int sides = hands.kind().sides;
    Value* const held = held_;
    for (int hand = hands.empty(); hand >= rolls_; --hand) {
      const Value whole = std::exchange(held[hand], all(0));
      const Value share =
          Value::of([&](std::size_t i) { return vector_div(whole.part[i], vector_of<lanes>(sides)); });
      for (int face = 1; face <= sides; ++face) {
        Value& larger = held[hands.with(hand, face)];
        larger = add(larger, share);
      }
    }
  }

  const FlowWork& work_;
  const TurnGraph& graph_;
  int hands_;
  int rolls_;
  bool counts_throws_;
  Value* held_;     // chances by hand
  Value* stopped_;  // chances by roll
};

inline void flow_lanes(const FlowWork& work) {
  LaneFlow(work).run();
}
