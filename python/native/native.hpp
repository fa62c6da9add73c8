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

// The module rollwise._native, which rollwise/_native.pyi describes. It passes tuples and flat arrays; names,
// defaults and the checking of shapes are in Python.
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

}  // namespace rollwise::python
