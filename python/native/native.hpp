#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <mutex>

#include "engine/api/rules_access.hpp"
#include "rollwise/play.hpp"

// This is the module rollwise._native, which rollwise/_native.pyi describes. It passes the package's
// dataclasses and flat arrays. The names of arguments, their defaults and the checking of shapes are in
// Python.
namespace rollwise::python {

namespace nb = nanobind;

// Every call that may work, or wait for a lock, goes without the interpreter's.
using Unlocked = nb::call_guard<nb::gil_scoped_release>;

// What the engine allows only one thread at a time. Python's threads take turns at it.
template <class Value>
class Guarded {
 public:
  explicit Guarded(const Value& value) : value_(value) {}

  // Holds the lock until the end of the expression.
  struct Turn {
    std::unique_lock<std::mutex> lock;
    Value* value;
    Value* operator->() const { return value; }
  };
  Turn operator->() { return {std::unique_lock(mutex_), &value_}; }
  Value copy() { return *operator->().value; }

 private:
  std::mutex mutex_;
  Value value_;
};

void bind_play(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_seats(nb::module_& module);

// Gives the name of the dataclass that stands for a struct of the C++ API, or null for any other type.
template <class Record>
constexpr const char* dataclass_name() {
  if (std::is_same_v<Record, BoxScore>) return "BoxScore";
  if (std::is_same_v<Record, BestCard>) return "BestCard";
  if (std::is_same_v<Record, Move>) return "Move";
  if (std::is_same_v<Record, Position>) return "Position";
  if (std::is_same_v<Record, Option>) return "Option";
  if (std::is_same_v<Record, PlayerReview::Decision>) return "Decision";
  return std::is_same_v<Record, PlayerReview> ? "PlayerReview" : nullptr;
}

// Calls the dataclass with the record's fields. Only a position has them in another order there. C++20 can
// count the fields of the rest only by trying how many initializers they take.
template <class Record>
nb::object make_dataclass(nb::handle type, const Record& record) {
  if constexpr (std::is_same_v<Record, Position>) {
    return type(record.card, record.roll, record.rolls_left, record.extra, record.saved, record.announced,
                record.by_hand);
  } else if constexpr (requires { Record{{}, {}, {}, {}, {}, {}, {}}; }) {
    const auto& [a, b, c, d, e, f, g] = record;
    return type(a, b, c, d, e, f, g);
  } else if constexpr (requires { Record{{}, {}, {}, {}, {}}; }) {
    const auto& [a, b, c, d, e] = record;
    return type(a, b, c, d, e);
  } else {
    const auto& [a, b, c] = record;
    return type(a, b, c);
  }
}

// Fails with a C++ exception if the object is no position.
Position position_from(nb::handle object);

}  // namespace rollwise::python

// Each of those structs reaches Python as its dataclass, and a position also comes from there.
template <class Record>
struct nanobind::detail::type_caster<
    Record, nanobind::detail::enable_if_t<rollwise::python::dataclass_name<Record>() != nullptr>> {
  NB_TYPE_CASTER(Record, const_name("object"))

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept try {
    value = rollwise::python::position_from(source);
    return true;
  } catch (const std::exception&) {
    return false;
  }

  static handle from_cpp(const Record& record, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept try {
    static handle type;  // The interpreter's lock guards it.
    if (!type)
      type = getattr(module_::import_("rollwise"), rollwise::python::dataclass_name<Record>()).release();
    return rollwise::python::make_dataclass(type, record).release();
  } catch (python_error& error) {
    error.restore();
    return {};
  }
};
