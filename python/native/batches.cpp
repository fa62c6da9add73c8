#include "arrays.hpp"

namespace rollwise::python {
namespace {

using Rows = Array<const Cell>;

// A method that fills an array from rows.
template <class Number, auto Method>
void answer_rows(BatchGame& game, const Rows& rows, const Array<Number>& answers) {
  (game.*Method)(span_of(rows), answers.data());
}

// With no `games`, exactly.
auto score_policy(BatchGame& game, nb::handle decide, std::size_t games, std::uint64_t seed) {
  const impl::ActionSpace& space = game.space();
  const impl::Policy policy = policy_of(decide, space.columns().count, space.actions());
  impl::PolicyScore score = games == 0 ? follow_policy(space, game.means(), policy, game.job())
                                       : sample_policy(space, game.means(), policy, games, seed, game.job());
  return std::tuple(score.mean, std::move(score.losses), std::move(score.totals),
                    std::move(score.game_losses));
}

void label(BatchGame& game, std::uint64_t seed, double noise, const Array<Cell>& rows,
           const Array<double>& values, const Array<std::int64_t>& actions) {
  label_play(game.space(), game.means(), seed, noise,
             {actions.size(), rows.data(), values.data(), actions.data()}, game.job());
}

auto layout_of(const BatchGame& game) {
  const impl::ActionSpace& space = game.space();
  const auto [rolls_left, saved, upper, open, scored, count] = space.columns();
  std::vector<std::string> watched;
  for (int box = 0; box < space.rules().box_count(); ++box) {
    if (impl::has_box(space.rules().watched_boxes(), box)) watched.push_back(space.rules().boxes()[box].id);
  }
  return std::tuple(std::tuple(rolls_left, saved, upper, open, scored), space.masks(), watched,
                    space.lowest(), space.highest());
}

void bind_game(nb::module_& module) {
  nb::class_<BatchGame>(module, "Game")
      .def("__init__",
           [](BatchGame* game, const Rules& rules) {
             new (game) BatchGame(RulesAccess::of(rules), job_on_every_core());
           })
      .def("layout", &layout_of)
      .def("par", &BatchGame::par, Unlocked())
      .def("legal", &answer_rows<bool, &BatchGame::legal>, Unlocked())
      .def("gains", &answer_rows<std::int32_t, &BatchGame::gains>, Unlocked())
      .def("values", &answer_rows<double, &BatchGame::values>, Unlocked())
      .def("optimal", &answer_rows<std::int64_t, &BatchGame::optimal>, Unlocked())
      .def("greedy", &answer_rows<std::int64_t, &BatchGame::greedy>, Unlocked())
      .def("table_shape", &BatchGame::table_shape)
      .def(
          "write_table", [](BatchGame& game, const Array<double>& table) { game.write_table(table.data()); },
          Unlocked())
      .def("label", &label, Unlocked())
      .def("score_policy", &score_policy, Unlocked());
}

void fill_best_cards(const Rules& rules, const Rows& faces, const Array<Cell>& points,
                     const Array<Cell>& rounds, const Array<std::int32_t>& bonuses,
                     const Array<std::int32_t>& totals) {
  find_best_cards(RulesAccess::of(rules).card(), span_of(faces),
                  {points.data(), rounds.data(), bonuses.data(), totals.data()}, {.progress = may_go_on});
}

void fill_ranks(const Rules& rules, const Rows& faces, const Array<std::int32_t>& ranks) {
  find_ranks(RulesAccess::of(rules).ladder(), span_of(faces), ranks.data(), {.progress = may_go_on});
}

}  // namespace

void bind_batches(nb::module_& module) {
  module.def("best_cards", &fill_best_cards, Unlocked());
  module.def("ranks", &fill_ranks, Unlocked());
  bind_game(module);
}

}  // namespace rollwise::python
