"""The one reader of numbers: for stacks and prizes as people type or paste them, and for histories.

`numerals` reads a single number. Once its `titles` are passed over, a text is one of the plain
`lists`, or else `tables` cuts it into `rows`, by their `places`, their names or `headers`.
`docs/interface.md` states the rules.
"""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from ..._core.checks import about, amounts, brief
from ..._core.exceptions import warn
from ...errors import InputError
from . import lists, places, tables, titles
from .numerals import Numeral, numeral, values_of

AmountsLike: TypeAlias = Sequence[float] | str

_LONGEST_TEXT = 300_000  # characters: enough for 10,000 stacks with all their decimals
# Programs put these between thousands. Anywhere else they are spaces like any other.
_FIXED_GAP = re.compile(r"(?<![0-9]{4})(?<=[0-9])[\u00a0\u202f\u2009’](?=[0-9]{3}(?![0-9]))")
# The same amount again, as a share or in big blinds: $900 (50%).
_ASIDE = re.compile(r"(?<=[0-9k€$£]) ?\([0-9.,]{1,12} ?(?:%|bbs?)\)", re.IGNORECASE)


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
    """The numbers in a text. Unless `strict`, doubtful bare ones are taken as they stand."""
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        wanted = f"text of at most {_LONGEST_TEXT:,} characters, such as '1500 1000 500'"
        raise InputError(f"amounts must be {wanted}, not {brief(text)}")
    with about(f"cannot read {brief(text)} as a list of numbers"):
        try:
            return _read(_plain(text))
        except InputError as doubt:
            numbers = None if strict else _as_they_stand(text)
            if numbers is None:
                raise
            warn(f"{brief(text)} is read as {brief(numbers)}, but {doubt}")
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
    rows = tables.rows_of(text)
    if not rows:
        return _amounts_of(lists.list_of(titles.without_label(titles.without_titles(text)) or text))
    read = _amounts_of([row.amount for row in rows])
    has_places = all(row.place for row in rows)
    bare = [row.amount.text for row in rows if not row.amount.unit]
    if read.unit and bare and (read.unit in ("%", "bb") or not has_places):
        raise InputError(
            f"some rows are in {read.unit}, and {bare[0]} is not; give all in one unit"
        )
    if not has_places and any(row.place for row in rows):
        raise InputError("some rows have a place and some have none; give each one its place")
    if not has_places:
        return read
    return Amounts(places.by_place([row.place for row in rows], read), read.unit)


def _amounts_of(numerals: list[Numeral]) -> Amounts:
    units = sorted({each.unit for each in numerals} - {""})
    if len(units) > 1:
        raise InputError(f"it mixes {' and '.join(units)}; give every amount in one")
    numbers = [float(value) for value in values_of(numerals)]
    if not all(map(math.isfinite, numbers)):
        raise InputError("each must be finite")
    return Amounts(numbers, *units)


def _as_they_stand(text: str) -> list[float] | None:
    """Each word as Python reads it, if they are all numbers."""
    with suppress(ValueError):
        numbers = [float(word) for word in re.findall(r"[^\s,;/]+", text)]
        if all(map(math.isfinite, numbers)):
            return numbers
    return None
