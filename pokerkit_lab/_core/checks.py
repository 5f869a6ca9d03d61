"""The readers of plain arguments. Each is told the name to use in its error."""

import itertools
import numbers
import reprlib
from collections.abc import Collection, Iterator, Mapping, Set
from contextlib import contextmanager
from typing import Any

import numpy as np

from .exceptions import InputError

_WHOLE_NUMBER_LIMIT = 2**128  # keeps out inf and nan, and has room for a 128-bit seed
_LARGEST_AMOUNT = 1e15  # below 2**53, so a float holds any whole number of chips exactly


@contextmanager
def about(name: object) -> Iterator[None]:
    """Start any `InputError` with the name of what was being read."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def brief(value: object) -> str:
    """A value as an error message quotes it: on one line, and cut short if long."""
    return " ".join(reprlib.repr(value).split())


def _is_real(value: object) -> bool:
    """Whether a value is a real number. Python counts True as one, and we do not."""
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int within bounds. A float such as 1e6 will do; True will not."""
    if _is_real(value) and abs(value) < _WHOLE_NUMBER_LIMIT and value % 1 == 0:
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    bounds = f"of at least {least}" if most is None else f"from {least} to {most}"
    raise InputError(f"{name} must be a whole number {bounds}, not {brief(value)}")


def amount(
    name: str, value: Any, *, most: float = _LARGEST_AMOUNT, positive: bool = False
) -> float:
    """`value` as a float from 0 to `most`, such as a number of chips or a share."""
    if _is_real(value) and 0 <= value <= most and (float(value) > 0 or not positive):
        return float(value)
    bounds = f"above 0, and at most {most:g}" if positive else f"from 0 to {most:g}"
    raise InputError(f"{name} must be a number {bounds}, not {brief(value)}")


def amounts(
    name: str, values: Any, fewest: int, most: int, *, positive: bool = False
) -> list[float]:
    """`values` as a list of `fewest` to `most` amounts."""
    if isinstance(values, str | bytes | Mapping | Set) or not np.iterable(values):
        raise InputError(f"{name} must be a list of numbers, not {brief(values)}")
    listed = list(itertools.islice(values, most + 1))  # stops even if `values` is endless
    if not fewest <= len(listed) <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        raise InputError(f"{name} must hold {wanted} numbers, not {brief(values)}")
    return [amount(f"{name}[{i}]", value, positive=positive) for i, value in enumerate(listed)]


def flag(name: str, value: object) -> bool:
    """`value`, if it is True or False."""
    if isinstance(value, bool | np.bool_):
        return bool(value)
    raise InputError(f"{name} must be True or False, not {brief(value)}")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    """`value`, if it is among `choices`."""
    if isinstance(value, str) and value in choices:
        return value
    raise InputError(f"{name} must be one of {', '.join(map(repr, choices))}, not {brief(value)}")
