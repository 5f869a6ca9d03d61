"""A history's amounts, held as whole cents, hundredths of a chip, so that sums are exact.

The number reader takes them as money: no site prints a third decimal, so 1.430 is in thousands.
"""

import functools
import re
from typing import NamedTuple

from .._views import words
from ..errors import InputError
from ..game.amounts.numerals import numeral, values_of

CENTS = 100

_CURRENCY = r"(?:R?\$|[^\x00-\x7f\s\d]{1,3})"  # a wrong code page turns € into other letters
_DIGITS = r"[0-9](?:[0-9]|[.,'\s][0-9]){0,24}"

#: Whatever stands where an amount should.
AMOUNT = rf"{_CURRENCY}?{_DIGITS}[km]?(?:\s?{_CURRENCY})?"

_NUMBER = re.compile(f"{_DIGITS}[km]?")
_LARGEST = 10**12 * CENTS  # so that a float holds a whole table's cents exactly
_PLAINLY_SMALL = 12  # digits


class Amount(NamedTuple):
    """A printed amount, in cents."""

    cents: int
    precision: int  # what its last digit stands for

    def agrees_with(self, least: float, most: float | None = None) -> bool:
        """Whether an amount, or one in a span, could have been printed so."""
        rounding = self.precision / 2
        return least - rounding <= self.cents <= (least if most is None else most) + rounding


@functools.lru_cache(4096)
def read_amount(text: str) -> Amount | None:
    """The amount in text that matches `AMOUNT`; or None if its marks or its size make no sense."""
    if text.isdigit() and len(text) <= _PLAINLY_SMALL:  # as most are
        return Amount(CENTS * int(text), CENTS)
    [number] = _NUMBER.findall(text.lower())
    try:
        [value] = values_of([numeral(" ".join(number.split()))], is_money=True)
    except InputError:
        return None
    _sign, digits, exponent = value.as_tuple()
    if int(exponent) < -2:  # a part of a cent
        return None
    precision = 10 ** (int(exponent) + 2)
    cents = int("".join(map(str, digits))) * precision
    return Amount(cents, precision) if cents <= _LARGEST else None


def spelled(cents: float) -> str:
    """An amount as a message gives it."""
    return words.chips(round(cents) / CENTS)
