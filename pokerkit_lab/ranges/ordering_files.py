"""Finding the hands in a file that lists them in order, however it was saved."""

import csv
import re

from .._core.checks import brief
from ..cards import HAND_NAMES, plain_text
from ..errors import InputError

_NUMBER_OF = {
    spelling.lower(): number
    for number, name in enumerate(HAND_NAMES)
    for spelling in (name, name[1] + name[0] + name[2:])
}
_WORD = re.compile(r"""[^\s,;|"'\[\]]+""")
_RANK = re.compile(r"#?(\d{1,6}(?:\.\d+)?(?:e\+?\d\d?)?)[.):]?", re.ASCII | re.IGNORECASE)
_RANK_TITLE = re.compile(r".*rank.*|pos(ition)?|place|order|no\.?|#", re.IGNORECASE)
_SLIP = re.compile(r"\W*[2-9tjqka]{2}\w?\W*", re.IGNORECASE)  # a first line such as AKx is no header


def hand_number(name: str) -> int | None:
    """A starting hand's place in the grid, in either letter case and with either card first."""
    return _NUMBER_OF.get(name.strip().lower().replace("10", "t"))


def names_in(text: str) -> list[str]:
    """The hands of a plain list, or of a table's column, in the order of its ranks if it has them."""
    text = re.sub(r"(?im)^(\s*\d+[.)])(?=[2-9tjqka]{2}[so]?\s*$)", r"\1 ", plain_text(text))  # 1.AA
    lines, header = [line for line in text.splitlines() if re.search(r"\w", line)], ""
    while lines and not _count_hands(_WORD.findall(lines[0])) and not _SLIP.fullmatch(lines[0]):
        header = lines.pop(0)
    words = _WORD.findall("\n".join(lines))
    if not words:
        raise InputError("it lists no starting hands")
    if 4 * _count_hands(words) > 3 * len(words):
        return words
    marks = [mark for mark in "\t;,|" if all(mark in line for line in lines)]
    delimiter = max([*marks, None], key=lambda mark: _variety([cell for line in lines for cell in _cells(line, mark)]))
    titles, *rows = (_cells(line, delimiter) for line in [header, *lines])
    if len(rows) < min(len(words) / 20, 100):  # ranks and hands in turn, many to a line
        titles, rows = [], [words[place : place + 2] for place in range(0, len(words), 2)]
    width = 1 + max(range(len(rows[0])), key=lambda at: _variety([row[at] for row in rows if at < len(row)]))
    for row in rows:
        if len(row) < width:
            raise InputError(f"the row {brief(' '.join(row))} has fewer columns than the first")
    columns = list(zip(*rows, strict=False))
    titles = [""] * (len(titles) == len(columns) - 1 > 1) + titles  # as pandas prints an index
    aligned = len(titles) == len(columns) and (delimiter or "hand" in titles[width - 1].lower())
    others = [(titles[at] if aligned else None, column) for at, column in enumerate(columns) if at != width - 1]
    ranks = _ranks(others) or list(range(len(rows)))
    return [columns[width - 1][row] for row in sorted(range(len(rows)), key=ranks.__getitem__)]


def _count_hands(words: list[str] | tuple[str, ...]) -> int:
    return sum(hand_number(word) is not None for word in words)


def _variety(words: list[str]) -> int:
    """How many different hands there are: a column of numbers can pass for a few pairs."""
    return len({hand_number(word) for word in words} - {None})


def _cells(line: str, delimiter: str | None) -> list[str]:
    return (
        [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))] if delimiter else _WORD.findall(line)
    )


def _ranks(columns: list[tuple[str | None, tuple[str, ...]]]) -> list[float]:
    """The ranks, if a column has them. With titles, only a title can say so: an index or a score looks the same."""
    candidates = []
    for title, column in columns:
        found = [float(rank[1]) for rank in map(_RANK.fullmatch, column) if rank]
        if title is not None and _RANK_TITLE.fullmatch(title):
            for cell in (cell for cell in column if not _RANK.fullmatch(cell)):
                raise InputError(f"the rank {brief(cell)} is not a number")
            candidates.append(found)
        elif title is None and len(set(found) & set(range(170))) > 150 and found != sorted(found):
            if sorted(found) != list(range(1, len(column) + 1)) or found == sorted(found, reverse=True):
                raise InputError(
                    "a column of numbers may or may not be the rank; give the columns titles, such as rank"
                )
            candidates.append(found)
    if len({tuple(sorted(range(len(ranks)), key=ranks.__getitem__)) for ranks in candidates}) > 1:
        raise InputError("several columns are ranks, and they disagree; keep one")
    return candidates[0] if candidates else []
