"""A list of prizes by place, such as `1st $500` and `4th-6th $120`."""

import re

from ..._core.checks import brief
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
# A line's first column, where no suffix shows that it is a place.
_FIRST_COLUMN = re.compile(r"(\d+(?:-\d+)?)(?:[\t;|]| (?=[$€£]))(?=.*\d)", re.ASCII)
_EDGES = " \t\r\n,;/|:="
_FILLER = re.compile(r"\A[-\u2013\u2014]\s| each\Z")  # as in 2nd-3rd - 500 each


def are_marked(text: str) -> bool:
    """Whether the text names places."""
    text = _with_column_marked(text)
    return not _are_decimal_points(text, *_marks_and_prizes(text))


def cut(text: str) -> list[str]:
    """The text of each place's prize, from first place down, where places `are_marked`.

    Whatever comes before the first place is a title.
    """
    text = _with_column_marked(text)
    marks, prizes = _marks_and_prizes(text)
    title = text[: marks[0].start()]
    if re.search(r"\d", title) and not any(map(str.isalpha, title)):
        raise InputError(f"{brief(title.strip())} has no place before it")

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


def _marks_and_prizes(text: str) -> tuple[list[re.Match[str]], list[str]]:
    """What may be a place, and the text that follows each."""
    marks = list(_PLACE.finditer(text))
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    prizes = [text[mark.end() : end].strip(_EDGES) for mark, end in zip(marks, ends, strict=False)]
    return marks, prizes


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if re.search(r"\w", line)]


def _with_column_marked(text: str) -> str:
    """Write a spreadsheet's first column as `1)` and `2)`, if it has a first place."""
    cells = [_FIRST_COLUMN.match(line) for line in _lines(text)]
    found = [cell for cell in cells if cell]
    if len(cells) < 2 or len(found) < len(cells) or all(cell[1] != "1" for cell in found):
        return text
    return "\n".join(f"{cell[1]}) {cell.string[cell.end() :]}" for cell in found)


def _are_decimal_points(text: str, marks: list[re.Match[str]], prizes: list[str]) -> bool:
    """Whether any marks are just points that end numbers, as numpy prints `500. 300.`."""
    if any(mark["mark"] != "." for mark in marks):
        return False
    if len(marks) < 2 or not all(prizes) or prizes[-1].endswith("."):
        return True
    starts_at_the_top = [mark["first"] for mark in marks[:2]] == ["1", "2"]
    return not starts_at_the_top and len(marks) != len(_lines(text))


def _places_in(mark: re.Match[str]) -> range:
    first = int(mark["first"])
    last = int(mark["last"] or first)
    if not 1 <= first <= last <= _MOST_PLACES:
        raise InputError(f"{mark[0]} is no place, or span of them, from 1 to {_MOST_PLACES:,}")
    return range(first, last + 1)
