"""The reader of numbers as people and sites write them: `1,500`, `€1.500,50`, `12.5k`, `50%`.

Only a mark before exactly three digits, as in `1.500`, has two readings. What the number is for
decides between them:

- `read_money` takes the mark for thousands, since no site prints a third decimal.
- `read_decimal` takes it for a decimal mark, as in a weight or a score.
- `values_of` goes by the other numbers of the same text, and refuses if they do not show it.
"""

import functools
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from .checks import brief
from .decimals import in_full, shift_point
from .exceptions import InputError

CURRENCY = r"(?:[a-z]{0,2}\$|[€£¥₹₽]|(?:usd|eur|gbp|cad|aud|chf)(?![a-z]))"
SCALE = r"(?:k|m|thousand|million)(?![a-z])"
UNIT = rf"(?:{CURRENCY}|%|(?:bbs?|chips)(?![a-z]))"
DIGITS = r"(?:[0-9]++(?:[.,'][0-9]++)*+|\.[0-9]++)"
SPACED = r"[1-9][0-9]{0,2}(?: [0-9]{3}){1,5}+(?![0-9])(?:[.,][0-9]++)?"  # 1 500, or 1 500,25

_NUMERAL = re.compile(
    rf"(?P<before>{CURRENCY})? ?(?P<sign>-?)(?P<digits>{SPACED}|{DIGITS})\.?"
    rf"(?:e(?P<exponent>[-+]?[0-9]{{1,4}})| ?(?P<scale>{SCALE}))? ?(?P<after>{UNIT})?",
    re.IGNORECASE,
)
_POWER_OF = {"": 0, "k": 3, "thousand": 3, "m": 6, "million": 6}  # of ten
_SAME_UNIT = {"usd": "$", "us$": "$", "eur": "€", "gbp": "£", "bbs": "bb"}
_LONGEST = 400  # characters: any float can be written out in full


def _style(decimal_mark: str, thousands_marks: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?P<mark>[{thousands_marks}])\d{{3}}(?:(?P=mark)\d{{3}})*"
    return re.compile(rf"(?P<whole>0?|[1-9]\d*|{grouped})(?:[{decimal_mark}](?P<decimals>\d+))?")


_STYLES = {".": _style(".", ",' "), ",": _style(",", ".' ")}  # by their decimal mark


class Numeral(NamedTuple):
    """A number's text, understood but for its decimal mark."""

    text: str
    readings: dict[str, Decimal]  # by each decimal mark with which it makes sense
    unit: str  # a currency, "%", "bb", "chips" or ""
    is_scaled: bool  # as by k or m

    @property
    def is_money(self) -> bool:
        """Whether it is a currency or chips, which have no third decimal."""
        return self.unit not in ("", "%", "bb")


def is_numeral(text: str) -> bool:
    """Whether a text has the form of one number, though its marks may make no sense."""
    return len(text) <= _LONGEST and bool(_NUMERAL.fullmatch(text))


def numeral(text: str) -> Numeral:
    """One number's text, in parts. It has no readings if its marks make no sense."""
    found = _NUMERAL.fullmatch(text) if len(text) <= _LONGEST else None
    if found is None:
        raise InputError(f"{brief(text)} is not one amount, such as 1500, $1,500 or 1.5k")
    power = int(found["exponent"] or _POWER_OF[(found["scale"] or "").lower()])
    readings = {}
    for decimal_mark, style in _STYLES.items():
        if parts := style.fullmatch(found["digits"]):
            whole = re.sub(r"\D", "", parts["whole"])
            plain = f"{found['sign']}{whole}.{parts['decimals'] or ''}"
            readings[decimal_mark] = shift_point(plain, power)
    unit = (found["before"] or found["after"] or "").lower()
    return Numeral(text, readings, _SAME_UNIT.get(unit, unit), is_scaled=power != 0)


def read_money(text: str) -> Decimal:
    """An amount of money or chips, with as many digits as were written.

    >>> read_money("1.430"), read_money("0,50 €"), read_money("1.2K")
    (Decimal('1430'), Decimal('0.50'), Decimal('1.2E+3'))
    """
    [value] = values_of([numeral(" ".join(text.split()))], is_money=True)
    return value


@functools.lru_cache(4096)  # a range has many weights, and few different ones
def read_decimal(text: str) -> float:
    """A weight or a score, whose one point or comma is a decimal mark. 50% is 0.5.

    >>> read_decimal("1.000"), read_decimal("0,125"), read_decimal("+33,3 %")
    (1.0, 0.125, 0.333)
    """
    written = numeral(re.sub(r"\A\+?(?:0+(?=[0-9]))?", "", text))  # less a plus, or zeros that pad
    value = _possible_values(written)[0]
    return float(shift_point(str(value), -2 if written.unit == "%" else 0))


def values_of(numerals: Sequence[Numeral], *, is_money: bool = False) -> list[Decimal]:
    """The numbers of one text, each with as many digits as were written.

    Only `1.500` and `1,500` have two readings, and the others' decimal mark settles those.
    """
    marks_shown = {mark for each in numerals if len(each.readings) == 1 for mark in each.readings}
    is_money = is_money or any(each.is_money for each in numerals)
    return [_value(each, marks_shown, is_money) for each in numerals]


def _value(written: Numeral, marks_shown: set[str], is_money: bool) -> Decimal:
    values = _possible_values(written)
    as_decimal, in_thousands = values[0], values[-1]
    if as_decimal == in_thousands:
        return as_decimal
    if len(marks_shown) == 1:
        return written.readings[min(marks_shown)]
    is_a_small_number = written.is_scaled or written.unit in ("%", "bb")
    has_a_comma = "," in written.text
    if not marks_shown and is_a_small_number and not has_a_comma:
        return as_decimal
    if not marks_shown and not is_a_small_number and (has_a_comma or is_money):
        return in_thousands
    readings = f"{in_full(in_thousands)} or {in_full(as_decimal)}"
    cure = "leave out the mark for thousands, or write a fourth decimal"
    raise InputError(f"{written.text} could be {readings}; {cure}")


def _possible_values(written: Numeral) -> list[Decimal]:
    """What a numeral may mean, the nearer to 0 first."""
    if not written.readings:
        cure = "write each amount with no gap or leading zero, and a point before any decimals"
        raise InputError(f"the digits and marks of {brief(written.text)} make no number; {cure}")
    return sorted(written.readings.values(), key=Decimal.copy_abs)
