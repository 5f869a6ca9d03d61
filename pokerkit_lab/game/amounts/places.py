"""The places in a list of prizes, such as `1st`, `4th-6th` and `10 - 18`."""

import re
from collections.abc import Sequence
from typing import TypeVar

from ...errors import InputError

Prize = TypeVar("Prize")

_MOST_PLACES = 100_000
_NUMBER = r"(?:[0-9]{1,2},[0-9]{3}(?![0-9])|[0-9]{1,9})"
_ORDINAL = r"(?:(?:st|nd|rd|th|er|e|ème)\b|[º°])"
_TO = r"(?:[-~–—−]|to| (?:[-~–−]|to) )"  # a long dash with gaps comes before a prize
_BAND = rf"{_NUMBER}(?:(?:{_ORDINAL}|\.)?{_TO}{_NUMBER})?"

#: A place or a band that says what it is: `1st`, `2nd-9th`, `1)`, `1:` or `#1`.
MARKED = rf"(?:{_BAND}(?:{_ORDINAL}\.?|\)|:(?![0-9]))|#{_NUMBER}(?:{_TO}#?{_NUMBER})?\.?)"
#: A band that needs no mark among places that have one: `2-9`, or at a line's start `2 - 9`.
PLAIN_BAND = rf"(?:{_NUMBER}(?:[-–]| to ){_NUMBER}|(?<=\n){_NUMBER}{_TO}{_NUMBER})(?=\s)"
#: One that only the layout can show to be a place. In a CSV file, a comma ends it.
BARE = rf"{_BAND}\.?"
BARE_IN_A_CSV = rf"[0-9]{{1,9}}(?:{_TO}[0-9]{{1,9}})?\.?"


def is_a_band(place: str) -> bool:
    return len(re.findall(_NUMBER, place)) > 1


def places_in(place: str) -> range:
    """The places that a text such as "2nd-9th" stands for."""
    ends = [int(number.replace(",", "")) for number in re.findall(_NUMBER, place)]
    if not 1 <= ends[0] <= ends[-1] <= _MOST_PLACES:
        raise InputError(f"{place} is no place, or span of them, from 1 to {_MOST_PLACES:,}")
    return range(ends[0], ends[-1] + 1)


def by_place(places: Sequence[str], prizes: Sequence[Prize]) -> list[Prize]:
    """A prize for each place, from the first down. None may be missing, or given twice."""
    prize_for: dict[int, Prize] = {}
    for band, prize in zip(places, prizes, strict=True):
        for place in places_in(band):
            if place in prize_for:
                raise InputError(f"place {place} is given twice")
            prize_for[place] = prize
    in_order = range(1, len(prize_for) + 1)
    for place in in_order:
        if place not in prize_for:
            raise InputError(f"place {place} is missing; list every place from the first")
    return [prize_for[place] for place in in_order]
