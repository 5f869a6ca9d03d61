"""Stacks and prizes as people type or paste them.

A text is one of the `tables` that have a header, or a place or a name for each amount; or else one
of the plain `lists`. `_core.numerals` reads each number, and `docs/tournaments.md` has the rules.
"""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from ..._core.checks import about, amounts, brief
from ..._core.exceptions import InputError, warn
from ..._core.numerals import Numeral, numeral, values_of
from . import lines, lists, places, tables

AmountsLike: TypeAlias = Sequence[float] | str

_LONGEST_TEXT = 300_000  # characters: enough for 10,000 stacks with all their decimals
# Programs put these between thousands. Anywhere else they are spaces like any other.
_FIXED_GAP = re.compile(r"(?<![0-9]{4})(?<=[0-9])[\u00a0\u202f\u2009’](?=[0-9]{3}(?![0-9]))")
# The same amount again, as a share or in big blinds: $900 (50%).
_ASIDE = re.compile(r"(?i)(?<=[0-9k€$£]) ?\([0-9.,]{1,12} ?(?:%|bbs?)\)")
_BARE_NUMBER = re.compile(r"(?i)[-+]?(?:[0-9]{1,200}(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")


class Amounts(list[float]):
    """Numbers that remember their `unit`: a currency, "%", "bb", "chips", or "" for none."""

    def __init__(self, numbers: Iterable[float] = (), unit: str = "") -> None:
        super().__init__(numbers)
        self.unit = unit

    def in_chips(self, big_blind: float) -> list[float]:
        """The same as stacks, which may have been written in big blinds."""
        return [stack * big_blind for stack in self] if self.unit == "bb" else list(self)

    def has_its_unit(self, big_blind: float) -> bool:
        """Whether these stacks say that they are big blinds, or chips beside blinds in chips."""
        return self.unit == "bb" or (self.unit == "chips" and big_blind != 1)

    @property
    def is_cash(self) -> bool:
        """Whether they are in a currency."""
        return self.unit not in ("", "%", "bb", "chips")


def read_amounts(text: object, *, strict: bool = True) -> Amounts:
    """The numbers in a text. Unless `strict`, bare ones with two readings stand as written."""
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise InputError(
            f"amounts must be text of at most {_LONGEST_TEXT:,} characters, "
            f"such as '1500 1000 500', not {brief(text)}"
        )
    try:
        return _read(_plain(text))
    except InputError as error:
        words = re.findall(r"[^\s,;/]+", text)
        if strict or not all(map(_BARE_NUMBER.fullmatch, words)):
            raise InputError(
                f"cannot read {brief(text)} as a list of numbers: ", *error.parts
            ) from None
        numbers = list(map(float, words))
        warn(f"{brief(text)} is read as {brief(numbers)}, but {error}")
        return Amounts(numbers)


def read_amount(text: str) -> tuple[float, str]:
    """The one number in a text, and its unit. A comma or a gap can part nothing. 50% is 0.5."""
    read = _amounts_of([numeral(_plain(text))])
    return read[0] / 100 if read.unit == "%" else read[0], read.unit


def read_number(text: str) -> float:
    """The same, for a caller who does not know what a big blind is."""
    number, unit = read_amount(text)
    if unit == "bb":
        raise InputError(f"write {brief(text)} as a plain number, in the unit of the stacks")
    return number


def given_amounts(
    name: str, given: Any, fewest: int, most: int, *, positive: bool = False
) -> Amounts:
    """An argument that is a list of `fewest` to `most` amounts, or the text of one."""
    if isinstance(given, str):
        with about(name):
            given = read_amounts(given)
    unit = given.unit if isinstance(given, Amounts) else ""
    return Amounts(amounts(name, given, fewest, most, positive=positive), unit)


def _plain(text: str) -> str:
    """The text with ordinary spaces, and no byte-order mark."""
    text = _FIXED_GAP.sub("'", text.replace("\ufeff", ""))
    return re.sub(r"[^\S\t\r\n]", " ", text).strip(" \r\n")


def _read(text: str) -> Amounts:
    if text[:1] + text[-1:] in ("[]", "()"):  # as Python and numpy print a list
        return _amounts_of(lists.list_of(" ".join(text[1:-1].split())))
    text = _ASIDE.sub("", text)
    body = lines.without_titles(text)
    rows = tables.under_a_header(text) or tables.rows_of(body)
    if not rows:
        return _amounts_of(lists.list_of(body or text))
    bands = [place for place, _ in rows]
    written = [lines.amount_in(rest) for _, rest in rows]
    read = _amounts_of(written)
    bare = [each.text for each in written if not each.unit]
    if read.unit and bare and (read.unit in ("%", "bb") or not all(bands)):
        raise InputError(f"some rows are in {read.unit}, and {bare[0]} is not; use one unit")
    return Amounts(places.by_place(bands, read), read.unit) if any(bands) else read


def _amounts_of(numerals: list[Numeral]) -> Amounts:
    units = sorted({each.unit for each in numerals} - {""})
    if len(units) > 1:
        raise InputError(f"it mixes {' and '.join(units)}; give every amount in one")
    numbers = [float(value) for value in values_of(numerals)]
    if not all(map(math.isfinite, numbers)):
        raise InputError("each must be finite")
    return Amounts(numbers, *units)
