#include "engine/api/seats.hpp"

#include "arrays.hpp"

namespace rollwise::python {
namespace {

using impl::Seats;
using impl::Seeds;
using impl::TwoPlayers;

using SharedSeats = Guarded<Seats>;

void make_two_players(TwoPlayers* two, const BatchGame& game, const Rules& rules,
                      const std::optional<std::string>& level, bool opponent_first) {
  new (two) TwoPlayers(game, RulesAccess::of(rules), level, opponent_first);
}

void make_seats(SharedSeats* seats, BatchGame& game, std::size_t count, bool with_losses,
                const TwoPlayers* two) {
  const nb::gil_scoped_release unlocked;
  new (seats) SharedSeats(Seats(game, count, with_losses, two));
}

impl::Policy opponent_of(SharedSeats& seats, nb::handle decide) {
  if (decide.is_none()) return {};
  const int width = seats->width();
  return policy_of(decide, width, seats->actions());
}

void start_seats(SharedSeats& seats, const Array<const bool>& chosen, const Seeds& seeds, nb::handle decide) {
  const impl::Policy opponent = opponent_of(seats, decide);
  seats->start(span_of(chosen), seeds, opponent);
}

void step_seats(SharedSeats& seats, const Array<const std::int64_t>& actions, nb::handle decide,
                const Array<double>& rewards, const Array<bool>& is_over, const Array<bool>& illegal,
                const Array<double>& losses) {
  const impl::Policy opponent = opponent_of(seats, decide);
  seats->step(span_of(actions), opponent, rewards.data(), is_over.data(), illegal.data(), losses.data());
}

void write_seats(SharedSeats& seats, const Array<Cell>& rows, const Array<bool>& legal) {
  seats->write(rows.data(), legal.data());
}

}  // namespace

void bind_seats(nb::module_& module) {
  using nb::arg;
  nb::class_<TwoPlayers>(module, "TwoPlayers")
      .def("__init__", &make_two_players, arg(), arg(), arg().none(), arg(), nb::keep_alive<1, 2>())
      .def("most_total", &TwoPlayers::most_total);
  nb::class_<SharedSeats>(module, "Seats")
      .def("__init__", &make_seats, arg(), arg(), arg(), arg().none(), nb::keep_alive<1, 2>())
      .def("start", &start_seats, arg(), arg(), arg().none(), Unlocked())
      .def("step", &step_seats, arg(), arg().none(), arg(), arg(), arg(), arg(), Unlocked())
      .def("write", &write_seats, Unlocked());
}

}  // namespace rollwise::python
