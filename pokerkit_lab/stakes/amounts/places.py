"""A list of prizes by place, such as `1st $500` and `4th-6th $120`."""

import re

from ...errors import InputError

_MOST_PLACES = 100_000
_SUFFIX = r"(?:st|nd|rd|th)"
_SPAN = rf"\#?(?P<first>\d{{1,9}}) (?:{_SUFFIX}?\ ?(?:[-\u2013]|to)\ ?(?P<last>\d{{1,9}}))?"
_PLACE = re.compile(
    rf"""(?<![^\s,;/|]) (?P<hash>(?=\#))? {_SPAN}
    (?P<mark> {_SUFFIX}\b\.? | \) | [.:](?!\d) | (?(hash)\b|(?!)) )
    (?:\ (?:place|prize)s?\b)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_EDGES = " \t\r\n,;/|:="
_FILLER = re.compile(r"\A[-\u2013\u2014]\s| each\Z")  # as in 2nd-3rd - 500 each


def cut(text: str) -> list[str]:
    """The text of each place's prize, from first place down. Empty if the text names no places.

    Whatever comes before the first place is a title.
    """
    marks = list(_PLACE.finditer(text))
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    prizes = [text[mark.end() : end].strip(_EDGES) for mark, end in zip(marks, ends, strict=False)]
    if _are_decimal_points(marks, prizes):
        return []

    by_place: dict[int, str] = {}
    for mark, prize in zip(marks, prizes, strict=True):
        if not prize:
            raise InputError(f"{mark[0]} has no amount after it")
        for place in _places_in(mark):
            if place in by_place:
                raise InputError(f"place {place} is given twice")
            by_place[place] = _FILLER.sub("", prize).strip()
    places = range(1, len(by_place) + 1)
    for place in places:
        if place not in by_place:
            raise InputError(f"place {place} is missing; list every place from the first")
    return [by_place[place] for place in places]


def _are_decimal_points(marks: list[re.Match[str]], prizes: list[str]) -> bool:
    """Whether the only marks are points that end numbers, as numpy prints `500. 300.`."""
    if any(mark["mark"] != "." for mark in marks):
        return False
    firsts = [mark["first"] for mark in marks[:2]]
    return firsts != ["1", "2"] or not all(prizes) or prizes[-1].endswith(".")


def _places_in(mark: re.Match[str]) -> range:
    first = int(mark["first"])
    last = int(mark["last"] or first)
    if not 1 <= first <= last <= _MOST_PLACES:
        raise InputError(f"{mark[0]} is no place, or span of them, from 1 to {_MOST_PLACES:,}")
    return range(first, last + 1)
