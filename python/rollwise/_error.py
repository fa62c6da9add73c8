"""The one exception, and the checks that turn Python's values into the engine's."""

import functools
import operator
from collections.abc import Callable
from typing import Any, NoReturn, ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

P = ParamSpec("P")
R = TypeVar("R")
Integer = TypeVar("Integer", bound=np.integer[Any])


class Error(ValueError):
    """Bad input, a failed read, or work that would not fit in memory.

    Attributes:
        code: The kind of fault, such as "dice.not-a-face".
        cause: What is wrong, without the place.
        file: The file at fault; empty when the input was not a file.
        line: The line at fault, from 1; 0 when no single line is.
    """

    __module__ = "rollwise"

    def __init__(self, message: str, code: str = "", cause: str = "", file: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.cause = cause
        self.file = file
        self.line = line


def fail(code: str, *terms: object) -> NoReturn:
    _native.fail(code, [str(term) for term in terms])


def checked(call: Callable[P, R]) -> Callable[P, R]:
    """Reports an argument that the engine cannot take as an `Error`, like all other bad input."""

    @functools.wraps(call)
    def checking(*args: P.args, **keywords: P.kwargs) -> R:
        try:
            return call(*args, **keywords)
        except (TypeError, AttributeError) as fault:
            if fault.__traceback__ and not fault.__traceback__.tb_next:
                raise  # the call itself was miswritten
            fail("batch.wrong-type", call.__name__)

    return checking


def whole_number(name: str, value: Any, least: int, most: int = 2**64 - 1) -> int:
    if not isinstance(value, (int, np.integer)) or not least <= operator.index(value) <= most:
        fail("batch.not-integer", name, least, most)
    return int(value)


def integers(
    name: str, value: ArrayLike, kind: type[Integer], last_axes: tuple[int, ...]
) -> NDArray[Integer]:
    """As a contiguous array. Any axes may stand before `last_axes`."""
    try:
        array = np.asarray(value)
    except ValueError:  # it is ragged
        array = np.asarray(None)
    if array.dtype != kind and array.size > 0:
        limits = np.iinfo(kind)
        if array.dtype.kind not in "iu" or array.min() < limits.min or array.max() > limits.max:
            fail("batch.not-integers", name, limits.min, limits.max)
    if last_axes and array.shape[-len(last_axes) :] != last_axes:
        fail("batch.shape", name, f"(..., {', '.join(map(str, last_axes))})", array.shape)
    return np.asarray(array, kind, order="C")


def one_action_each(actions: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = integers("actions", actions, np.int64, ())
    if array.shape != shape:
        fail("batch.shape", "actions", shape, array.shape)
    return array
