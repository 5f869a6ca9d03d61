"""The places in a list of prizes, such as `1st`, `4th-6th` and `10 - 18`."""

import re

from ...errors import InputError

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


def by_place(bands: list[str], prizes: list[float]) -> list[float]:
    """A prize for each place, from the first down. None may be missing, or given twice."""
    if not all(bands):
        raise InputError("some rows have a place and some have none; give each one its place")
    ends = [[int(end.replace(",", "")) for end in re.findall(_NUMBER, band)] for band in bands]
    in_order: list[float] = []
    for numbers, band, prize in sorted(zip(ends, bands, prizes, strict=True)):
        first, last = numbers[0], numbers[-1]
        if not 1 <= first <= last <= _MOST_PLACES:
            raise InputError(f"{band} is no place, or span of them, from 1 to {_MOST_PLACES:,}")
        if first <= len(in_order):
            raise InputError(f"place {first} is given twice")
        if first > len(in_order) + 1:
            raise InputError(f"place {len(in_order) + 1} is missing; list each from the first")
        in_order += [prize] * (last - first + 1)
    return in_order
