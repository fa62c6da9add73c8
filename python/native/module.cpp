#include <chrono>

#include "native.hpp"

namespace rollwise::python {
namespace {

// Lets Python run its signal handlers. Taking its lock can mean a wait, so that is seldom done.
bool no_signal_came(std::string_view /*task*/, double /*done*/) {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point next;
  if (Clock::now() < next) return true;
  const nb::gil_scoped_acquire lock;
  next = Clock::now() + std::chrono::milliseconds(50);
  return PyErr_CheckSignals() == 0;
}

nb::object text_of(const std::string& bytes) {
  return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
}

void raise_in_python(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const impl::Cancelled&) {
    return;  // the signal's handler has raised its exception
  } catch (const Error& error) {
    const nb::object type = nb::module_::import_("rollwise._error").attr("Error");
    const nb::object raised = type(text_of(error.what()), error.code(), text_of(error.cause()),
                                   text_of(error.file()), error.line());
    PyErr_SetObject(type.ptr(), raised.ptr());
  }
}

void fail_with(const std::string& code, const std::vector<std::string>& terms) {
  impl::Message message(code);
  for (const std::string& term : terms) message.terms.emplace_back(term);
  impl::fail(message);
}

std::vector<std::string> box_ids(const Rules& rules) {
  return impl::ids_of(RulesAccess::of(rules).card().boxes());
}

void bind_rules(nb::module_& module) {
  nb::class_<Rules>(module, "Rules")
      .def_static("load", [](const nb::bytes& name) { return Rules::load({name.c_str(), name.size()}); })
      .def_static("parse", &Rules::parse)
      .def("name", &Rules::name)
      .def("shipped_name", [](const Rules& rules) { return RulesAccess::of(rules).shipped_name(); })
      .def("flattened", [](const Rules& rules) { return RulesAccess::of(rules).flattened(); })
      .def("dice", [](const Rules& rules) { return RulesAccess::of(rules).hands().kind().count; })
      .def("sides", [](const Rules& rules) { return RulesAccess::of(rules).hands().kind().sides; })
      .def("boxes", &box_ids);
}

}  // namespace
}  // namespace rollwise::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): the macro's
  using namespace rollwise::python;
  rollwise::may_go_on = no_signal_came;
  nb::set_leak_warnings(false);  // a program may well hold its games to the end
  nb::register_exception_translator(raise_in_python);
  module.def("fail", &fail_with);
  module.def("version", &rollwise::version);
  module.def("rank", &rollwise::rank);
  module.def("score", &rollwise::score);
  module.def("expected_score", &rollwise::expected_score, Unlocked());
  module.def("best_card", &rollwise::best_card, Unlocked());
  bind_rules(module);
  bind_play(module);
  bind_batches(module);
  bind_seats(module);
}
