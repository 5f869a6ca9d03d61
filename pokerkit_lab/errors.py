"""What the package raises, and the checks on plain arguments that every layer shares."""

import numbers
import reprlib
from collections.abc import Collection
from typing import Any


class InputError(ValueError):
    """Bad input. The message names the card, token or argument at fault, and the cure."""


class DataError(RuntimeError):
    """One of the package's tables is missing or damaged. The message gives the command that rebuilds it."""


class NotationWarning(UserWarning):
    """Range text that has one reading here, and another in some other tools."""


def brief(value: object) -> str:
    """A value as an error message quotes it: on one line, and cut short if long."""
    return " ".join(reprlib.repr(value).split())


def _is_real(value: object) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int within bounds. A float such as 1e6 will do; True will not."""
    if _is_real(value) and abs(value) < 2**128 and value % 1 == 0:
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    bounds = f"of at least {least}" if most is None else f"from {least} to {most}"
    raise InputError(f"{name} must be a whole number {bounds}, not {brief(value)}")


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    """`value`, if it is among `choices`."""
    if isinstance(value, str) and value in choices:
        return value
    raise InputError(f"{name} must be one of {', '.join(map(repr, choices))}, not {brief(value)}")
