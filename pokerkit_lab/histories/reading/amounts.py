"""A history's amounts, held as whole cents, hundredths of a chip, so that sums are exact."""

import functools
import re
from typing import NamedTuple

from ..._core.numerals import read_money
from ..._views import words
from ...errors import InputError

CENTS = 100

_CURRENCY = r"(?:R?\$|[^\x00-\x7f\s\d]{1,3})"  # a wrong code page turns € into other letters
_NUMBER = r"[0-9](?:[0-9]|[.,'\s][0-9]){0,24}[km]?"
_MOST_DIGITS = 12  # of whole chips, so that a float holds a whole table's cents exactly

#: Whatever stands where an amount should.
AMOUNT = rf"{_CURRENCY}?{_NUMBER}(?:\s?{_CURRENCY})?"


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
    if text.isdigit() and len(text) <= _MOST_DIGITS:  # as most are
        return Amount(CENTS * int(text), CENTS)
    try:
        value = read_money(re.findall(_NUMBER, text.lower())[0])
    except InputError:
        return None
    precision = CENTS * 10 ** int(value.as_tuple().exponent)
    if precision < 1 or value > 10**_MOST_DIGITS:
        return None
    return Amount(round(CENTS * float(value)), round(precision))


def spelled(cents: float) -> str:
    """An amount as a message gives it."""
    return words.chips(round(cents) / CENTS)
