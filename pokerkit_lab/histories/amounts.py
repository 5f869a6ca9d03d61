"""Amounts as the sites print them: 1,430 or 1.430 or 1 430; $0.25 or 0,25€; 15.52k.

No site prints more than two decimals, so a mark that three digits follow is between thousands.
Amounts are held as whole cents, hundredths of a chip, so that sums are exact.
"""

import functools
import re
from typing import NamedTuple

from .._views import words

CENTS = 100

_CURRENCY = r"(?:R?\$|[^\x00-\x7f\s\d]{1,3})"  # a wrong code page turns € into other letters
_DIGITS = r"[0-9](?:[0-9]|[.,'\s][0-9]){0,24}"

#: Whatever stands where an amount should.
AMOUNT = rf"{_CURRENCY}?{_DIGITS}[km]?(?:\s?{_CURRENCY})?"

_NUMBER = re.compile(f"{_DIGITS}[km]?")
_IN_FULL = re.compile(
    r"(?P<whole>[0-9]+|[1-9][0-9]{0,2}(?P<mark>[.,'\s])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:[.,](?P<decimals>[0-9]{1,2}))?(?P<suffix>)"
)
_SHORTENED = re.compile(r"(?P<whole>[0-9]+)(?:[.,](?P<decimals>[0-9]{1,3}))?(?P<suffix>[km])")
_SUFFIXES = {"": 1, "k": 1000, "m": 1_000_000}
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
    found = _IN_FULL.fullmatch(number) or _SHORTENED.fullmatch(number)
    if found is None:
        return None
    decimals = found["decimals"] or ""
    digits = "".join(filter(str.isdigit, found["whole"])) + decimals
    precision = CENTS * _SUFFIXES[found["suffix"]] // 10 ** len(decimals)
    cents = int(digits) * precision
    return Amount(cents, precision) if cents <= _LARGEST else None


def spelled(cents: float) -> str:
    """An amount as a message gives it."""
    return words.chips(round(cents) / CENTS)
