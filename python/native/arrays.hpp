#pragma once

#include <algorithm>

#include "engine/api/batches.hpp"
#include "native.hpp"

namespace rollwise::python {

using impl::BatchGame;
using impl::Cell;

template <class Number>
using Array = nb::ndarray<Number, nb::c_contig, nb::device::cpu>;

template <class Number>
std::span<Number> span_of(const Array<Number>& array) {
  return {array.data(), array.size()};
}

// Python gets copies, which it may keep or change.
template <class Number>
nb::object copied_matrix(const Number* values, std::size_t rows, std::size_t columns) {
  return nb::ndarray<nb::numpy, Number>(const_cast<Number*>(values), {rows, columns})
      .cast(nb::rv_policy::copy);
}

// Lets the engine ask a Python function for actions.
inline impl::Policy policy_of(nb::handle decide, std::size_t columns, std::size_t actions) {
  return [=](const impl::PolicyQuestion& question) {
    const nb::gil_scoped_acquire lock;
    const auto answers =
        nb::cast<Array<const std::int64_t>>(decide(copied_matrix(question.rows, question.count, columns),
                                                   copied_matrix(question.legal, question.count, actions)));
    std::copy_n(answers.data(), question.count, question.actions);
  };
}

}  // namespace rollwise::python
