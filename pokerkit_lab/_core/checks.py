"""The readers of plain arguments. Each is told the name to use in its error.

They give Python's own types and float64 arrays, so that no arithmetic is done in a narrow dtype.
"""

import itertools
import math
import numbers
import re
import reprlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .arrays import Floats
from .exceptions import Argument, InputError

LARGEST_NUMBER = 1e300  # so that a sum of many is still finite
_WHOLE_NUMBER_LIMIT = 2**128  # keeps out inf and nan, and has room for a 128-bit seed
_LARGEST_AMOUNT = 1e15  # below 2**53, so a float holds any whole number of chips exactly
_MOST_AXES = 32  # of an array: as many as numpy can broadcast
_LONGEST_TEXT = 10_000  # characters
_WIDEST_FORMAT = 100  # its width, and its precision


@contextmanager
def about(name: object) -> Iterator[None]:
    """Start any `InputError` with the name of what was being read, unless it starts so already."""
    try:
        yield
    except InputError as error:
        start = next(iter(error.parts), "")
        if isinstance(start, Argument) and start.partition("[")[0] == name:
            raise
        raise InputError(Argument(name), ": ", *error.parts) from None


class _Quoter(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        try:
            return super().repr_int(x, level)
        except ValueError:  # Python will not print thousands of digits
            return "<a huge number>"


def brief(value: object) -> str:
    """A value as an error message quotes it: on one line, and cut short if long."""
    return " ".join(_Quoter().repr(value).split())


def _unwrapped(value: Any) -> Any:
    """A numpy number or boolean as Python's own, which cannot overflow. Anything else as it is."""
    is_numpy_scalar = isinstance(value, np.generic | np.ndarray) and value.ndim == 0
    if is_numpy_scalar and value.dtype.kind in "biuf" and not np.ma.is_masked(value):
        return value.item()
    return value


def _is_real(value: object) -> bool:
    """Whether a value is a real number. Python counts True as one, and numpy a span of time."""
    return isinstance(value, numbers.Real) and not isinstance(value, bool | np.timedelta64)


def is_within(value: Any, least: float, most: float) -> bool:
    """Whether a value is a real number from `least` to `most`. NaN never is."""
    value = _unwrapped(value)
    return _is_real(value) and bool(least <= value <= most)


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int within bounds. A float such as 1e6 will do; True will not."""
    largest = _WHOLE_NUMBER_LIMIT - 1 if most is None else most
    if is_within(value, least, largest) and _unwrapped(value) % 1 == 0:
        return int(value)
    bounds = f"from {least} to {most}"
    if most is None:
        is_huge = is_within(value, _WHOLE_NUMBER_LIMIT, math.inf)
        bounds = "below 2**128" if is_huge else f"of at least {least}"
    raise InputError(Argument(name), f" must be a whole number {bounds}, not {brief(value)}")


def number(name: str, value: Any) -> float:
    """`value` as a finite float of either sign."""
    if is_within(value, -LARGEST_NUMBER, LARGEST_NUMBER):
        return float(value)
    raise InputError(
        Argument(name), f" must be a number within ±{LARGEST_NUMBER:g}, not {brief(value)}"
    )


def amount(
    name: str, value: Any, *, most: float = _LARGEST_AMOUNT, positive: bool = False
) -> float:
    """`value` as a float from 0 to `most`, such as a number of chips or a share."""
    if is_within(value, 0, most) and (float(value) > 0 or not positive):
        return float(value)
    bounds = f"above 0, and at most {most:g}" if positive else f"from 0 to {most:g}"
    raise InputError(Argument(name), f" must be a number {bounds}, not {brief(value)}")


def has_items(values: object) -> bool:
    """Whether iterating gives what a value holds. A DataFrame gives its columns' names instead."""
    if isinstance(values, str | bytes | bytearray) or hasattr(type(values), "columns"):
        return False
    return np.iterable(values)


def first_items(name: str, values: Any, count: int, wanted: str) -> list[Any]:
    """Up to `count` items of something that has an order, even if it is endless."""
    if isinstance(values, Mapping | Set) or not has_items(values):
        raise InputError(Argument(name), f" must be {wanted}, not {brief(values)}")
    return list(itertools.islice(values, count))


def list_of(
    name: str, values: Any, wanted: str, most: int, *, fewest: int = 1, kind: Any = object
) -> list[Any]:
    """`values` as a list of `fewest` to `most` things of one `kind`, which `wanted` describes."""
    listed = first_items(name, values, most + 1, wanted)
    if not fewest <= len(listed) <= most or not all(isinstance(each, kind) for each in listed):
        raise InputError(Argument(name), f" must be {wanted}, not {brief(values)}")
    return listed


def at_most(most: int, items: Iterable[Any], refusal: str) -> list[Any]:
    """Items as a list. If they are too many, or endless, `refusal` is the error's message."""
    listed = list(itertools.islice(items, most + 1))
    if len(listed) > most:
        raise InputError(refusal)
    return listed


def amounts(
    name: str, values: Any, fewest: int, most: int, *, positive: bool = False
) -> list[float]:
    """`values` as a list of `fewest` to `most` amounts."""
    listed = first_items(name, values, most + 1, "a list of numbers")
    if not fewest <= len(listed) <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most:,}"
        raise InputError(Argument(name), f" must hold {wanted} numbers, not {brief(values)}")
    return [amount(f"{name}[{i}]", value, positive=positive) for i, value in enumerate(listed)]


def shape_of(name: str, values: Any) -> tuple[int, ...]:
    """The shape that `values` would have as an array, going by first items. Nothing is copied."""
    shape: list[int] = []
    while isinstance(values, Sequence) and not isinstance(values, str | bytes | memoryview):
        if len(shape) == _MOST_AXES:
            raise InputError(Argument(name), f" has lists within lists more than {_MOST_AXES} deep")
        try:
            shape.append(len(values))
        except OverflowError:
            raise InputError(Argument(name), f" is too long to count: {brief(values)}") from None
        values = next(iter(values), None)
    if hasattr(type(values), "__array__") or isinstance(values, memoryview):
        shape += np.shape(values)
    return tuple(shape)


def array(name: str, values: Any, most: int) -> NDArray[Any]:
    """`values` as an array of any dtype, with at most `most` entries."""
    if isinstance(values, bytearray):  # which numpy would read as its characters' codes
        raise InputError(Argument(name), f" must hold numbers, not {brief(values)}")
    shape = shape_of(name, values)
    if math.prod(shape) > most:
        raise InputError(
            Argument(name), f" may hold at most {most:,} numbers, and has shape {shape}"
        )
    try:
        return np.asarray(values)
    except ValueError:
        raise InputError(
            Argument(name), " must have the same number of items in every row"
        ) from None


def floats(name: str, values: Any, most: int, *, loosely: bool = False) -> Floats:
    """A number, or at most `most` of them, as float64. None, NA and masked entries become NaN.

    If `loosely`, then True, False and text such as "1.5" are numbers too.
    """
    given = array(name, values, most)
    if given.dtype.kind in ("biuf" if loosely else "iuf"):  # booleans, integers, floats
        converted = given.astype(np.float64)
    elif given.dtype.kind in "OU":  # objects, text
        entries = [_entry(name, entry, loosely) for entry in given.ravel().tolist()]
        converted = np.array(entries, dtype=np.float64).reshape(given.shape)
    else:
        raise InputError(Argument(name), f" must hold numbers, not {brief(values)}")
    if np.ma.isMaskedArray(values):
        converted[np.ma.getmaskarray(values)] = np.nan
    return converted


def _entry(name: str, entry: Any, loosely: bool) -> float:
    """One entry of an array of objects."""
    entry = _unwrapped(entry)
    if entry is None or type(entry).__name__ == "NAType":  # by name, as pandas is slow to import
        return math.nan
    is_number = _is_real(entry) or isinstance(entry, Decimal)
    if is_number or (loosely and isinstance(entry, bool | str)):
        with suppress(ValueError, OverflowError):
            return float(entry)
    raise InputError(Argument(name), f" must hold numbers, not {brief(entry)}")


def flag(name: str, value: object) -> bool:
    """`value`, if it is True, False, 1 or 0."""
    plain = _unwrapped(value)
    if isinstance(plain, int | float) and plain in (0, 1):
        return bool(plain)
    raise InputError(Argument(name), f" must be True or False, not {brief(value)}")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    """`value`, if it is among `choices`."""
    if isinstance(value, str) and value in choices:
        return value
    raise InputError(
        Argument(name), f" must be one of {', '.join(map(repr, choices))}, not {brief(value)}"
    )


def text(name: str, value: object) -> str:
    """A title or a label: `value` as it prints. None and False are no text."""
    if value is None or value is False:
        return ""
    with suppress(ValueError, RecursionError):  # too many digits, or too deep, to print
        printed = str(value)
        if len(printed) <= _LONGEST_TEXT:
            return printed
    wanted = f"text of at most {_LONGEST_TEXT:,} characters"
    raise InputError(Argument(name), f" must be {wanted}, not {brief(value)}")


def number_format(name: str, value: object) -> str:
    """What `format` takes for a float, such as ".1f". None and False are the empty format."""
    if value is None or value is False:
        return ""
    if isinstance(value, str):
        with suppress(ValueError):
            if all(int(digits) <= _WIDEST_FORMAT for digits in re.findall(r"\d+", value)):
                format(1.0, value)
                return value
    wanted = "a format for a float, such as '.1f' or '.0%'"
    limit = f"a width and a precision of at most {_WIDEST_FORMAT}"
    raise InputError(Argument(name), f" must be {wanted}, with {limit}, not {brief(value)}")
