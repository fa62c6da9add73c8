#include "native.hpp"

namespace rollwise::python {
namespace {

using SharedMatch = Guarded<Match>;

// Calls a method of a match while it holds the match's lock, and copies the result before it lets go.
template <auto Method, class... Arguments>
auto in_turn(SharedMatch& match, const Arguments&... arguments) {
  return (match.operator->().value->*Method)(arguments...);
}

void apply_move(SharedMatch& match, const Roll& keep, const std::string& box, const std::string& announce) {
  match->apply({.keep = keep, .box = box, .announce = announce});
}

void bind_match(nb::module_& module) {
  nb::class_<SharedMatch>(module, "Match")
      .def(
          "copy", [](SharedMatch& match) { return new SharedMatch(match.copy()); }, Unlocked())
      .def("id", &in_turn<&Match::id>, Unlocked())
      .def("record", &in_turn<&Match::record>, Unlocked())
      .def("is_over", &in_turn<&Match::is_over>, Unlocked())
      .def("player_to_move", &in_turn<&Match::player_to_move>, Unlocked())
      .def("total", &in_turn<&Match::total, int>, Unlocked())
      .def("position", &in_turn<&Match::position, int>, Unlocked())
      .def("throw_dice", &in_turn<&Match::throw_dice, Roll>, Unlocked())
      .def("apply", &apply_move, Unlocked())
      .def("correct", &in_turn<&Match::correct, int, std::string, Roll>, Unlocked())
      .def("advance_bots", &in_turn<&Match::advance_bots>, Unlocked())
      .def("undo", &in_turn<&Match::undo>, Unlocked())
      .def("redo", &in_turn<&Match::redo>, Unlocked())
      .def("chances", &in_turn<&Match::chances>, Unlocked())
      .def("review", &in_turn<&Match::review>, Unlocked());
}

// The goal's fields come as one tuple, in their order.
auto advise(
    const Engine& engine, const Position& position, const Rules& rules,
    const std::tuple<std::optional<int>, std::optional<Position>, std::optional<int>, std::string>& goal) {
  return engine.advise(position, rules,
                       std::apply([](const auto&... fields) { return Goal{fields...}; }, goal));
}

SharedMatch* start_match(const Engine& engine, const Rules& rules, const std::vector<std::string>& players,
                         const std::vector<std::string>& bots, std::optional<std::uint64_t> seed,
                         const std::string& level) {
  return new SharedMatch(engine.start({rules, players, bots, seed, level}));
}

SharedMatch* open_match(const Engine& engine, const std::string& record) {
  return new SharedMatch(engine.open(record));
}

}  // namespace

Position position_from(nb::handle object) {
  return {.card = nb::cast<std::map<std::string, int>>(object.attr("card")),
          .extra = nb::cast<int>(object.attr("extra")),
          .roll = nb::cast<Roll>(object.attr("roll")),
          .rolls_left = nb::cast<std::optional<int>>(object.attr("rolls_left")).value_or(all_rerolls),
          .saved = nb::cast<std::optional<int>>(object.attr("saved")),
          .announced = nb::cast<std::string>(object.attr("announced")),
          .by_hand = nb::cast<bool>(object.attr("by_hand"))};
}

void bind_play(nb::module_& module) {
  module.def("legal_moves", &legal_moves);
  bind_match(module);
  nb::class_<Engine>(module, "Engine")
      .def("__init__", [](Engine* engine, int threads, std::uint64_t max_memory, bool cache,
                          bool exact) { new (engine) Engine({threads, max_memory, cache, exact}); })
      .def("ask", &Engine::ask, Unlocked())
      .def("advise", &advise, Unlocked())
      .def("advise_duel", &Engine::advise_duel, Unlocked())
      .def("duel_chance", &Engine::duel_chance, Unlocked())
      .def("start", &start_match, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), Unlocked())
      .def("open", &open_match, Unlocked());
}

}  // namespace rollwise::python
