"""Stacks or prizes, typed in a box or pasted from a lobby."""

import re
from collections.abc import Iterable
from decimal import Decimal

from ..._core.checks import brief, flag
from ..._core.decimals import in_full
from ...errors import InputError
from ...game import amounts

_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


def as_text(numbers: Iterable[float]) -> str:
    """Text that can be read only as these numbers."""
    spelled = [in_full(Decimal(repr(number))) for number in numbers]
    return " / ".join(f"{each}0" if _LIKE_THOUSANDS.fullmatch(each) else each for each in spelled)


def list_reading(text: str) -> str:
    """How a list's text is understood, or "" if it has only plain numbers."""
    reading = as_text(read_numbers(text))
    return "" if reading.replace("/", " ").split() == text.replace("/", " ").split() else reading


def read_number(text: str) -> float:
    """Read a single number, as `read_numbers` reads each of many.

    Parameters
    ----------
    text
        Such as "1,500", "0,5" or "2.5k". By itself, a percentage is a share.

    Returns
    -------
    The number.

    Examples
    --------
    >>> read_number("2.5K"), read_number("8,5"), read_number("50%")
    (2500.0, 8.5, 0.5)
    """
    if not isinstance(text, str):
        raise InputError(f"text must be a number as text, such as '1,500', not {brief(text)}")
    return amounts.read_number(text)


def read_numbers(text: str, *, strict: bool = True) -> list[float]:
    """Read the stacks or prizes that were typed in a box, or pasted from a lobby.

    Parameters
    ----------
    text
        A list of numbers, or a table with a place or a name for each. They may have a currency,
        `k`, `m`, `%`, `bb`, and marks between thousands.
    strict
        Whether bare numbers with two readings, such as "15.500", raise an `InputError`. If not,
        they are read as they stand, with a `NotationWarning`.

    Returns
    -------
    The numbers, in order. Empty text has none, and "50%" is 50. The list keeps their `unit`, so
    that `pushfold.solve` can turn big blinds into chips, and refuse to add per cent to money.

    Examples
    --------
    >>> read_numbers("900/400, 2.5")
    [900.0, 400.0, 2.5]
    >>> read_numbers("1st $1,500  2nd-3rd $900")
    [1500.0, 900.0, 900.0]
    """
    return amounts.read_amounts(text, strict=flag("strict", strict))
