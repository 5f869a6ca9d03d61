"""Finding the hands in a file that lists them in order, however it was saved."""

import csv
import re
from collections.abc import Sequence
from typing import TypeAlias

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
# A first line such as AKx is a mistyped hand, and no header.
_SLIP = re.compile(r"\W*[2-9tjqka]{2}\w?\W*", re.IGNORECASE)
_RANK_TOUCHING_HAND = re.compile(r"(?im)^(\s*\d+[.)])(?=[2-9tjqka]{2}[so]?\s*$)")  # 1.AA
_STRAY_BYTE = "\ufffd"  # as `files.read_text` gives it; it must not hide a title such as rank

_PLAIN_LIST_SHARE = 0.75  # when more of the words than this are hands, the file is no table
_WORDS_IN_A_LONG_ROW = 20
_ROWS_IN_A_FULL_TABLE = 100  # of the 169 that it should have
_RANKS_IN_A_FULL_COLUMN = 150  # likewise

Column: TypeAlias = tuple[str, ...]


def hand_number(name: str) -> int | None:
    """A starting hand's place in the grid, in either letter case and with either card first."""
    return _NUMBER_OF.get(name.strip().lower().replace("10", "t"))


def names_in(text: str) -> list[str]:
    """The hands of a plain list, or of a table's column, in the order of any ranks that it has."""
    text = _RANK_TOUCHING_HAND.sub(r"\1 ", plain_text(text))
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    header = ""
    while lines and not _count_hands(_WORD.findall(lines[0])) and not _SLIP.fullmatch(lines[0]):
        header = lines.pop(0)
    words = _WORD.findall("\n".join(lines))
    if not words:
        raise InputError("it lists no starting hands")
    if _count_hands(words) > _PLAIN_LIST_SHARE * len(words):
        return words

    delimiter = _delimiter(lines)
    titles = _cells(header.replace(_STRAY_BYTE, ""), delimiter)
    rows = [_cells(line, delimiter) for line in lines]
    if len(rows) < min(len(words) / _WORDS_IN_A_LONG_ROW, _ROWS_IN_A_FULL_TABLE):
        # Ranks and hands come in turn, many to a line.
        titles = []
        rows = [words[place : place + 2] for place in range(0, len(words), 2)]
    return _names_in_table(titles, rows, delimiter)


def _names_in_table(titles: list[str], rows: list[list[str]], delimiter: str | None) -> list[str]:
    """The column with the most different hands, in the order of any ranks."""

    def variety_in(column: int) -> int:
        return _variety([row[column] for row in rows if column < len(row)])

    hands_at = max(range(len(rows[0])), key=variety_in)
    for row in rows:
        if len(row) <= hands_at:
            raise InputError(f"the row {brief(' '.join(row))} has fewer columns than the first")
    columns = list(zip(*rows, strict=False))
    if len(titles) > 1 and len(titles) == len(columns) - 1:  # as pandas prints an index
        titles = ["", *titles]
    aligned = len(titles) == len(columns) and (delimiter or "hand" in titles[hands_at].lower())
    others = [
        (titles[at] if aligned else None, column)
        for at, column in enumerate(columns)
        if at != hands_at
    ]
    names = columns[hands_at]
    if ranks := _ranks(others):
        return [names[row] for row in _rows_by_rank(ranks)]
    return list(names)


def _count_hands(words: Sequence[str]) -> int:
    """How many of the words are hands."""
    return sum(hand_number(word) is not None for word in words)


def _variety(words: list[str]) -> int:
    """How many different hands there are: a column of numbers can pass for a few pairs."""
    return len({hand_number(word) for word in words} - {None})


def _delimiter(lines: list[str]) -> str | None:
    """The mark that cuts the lines into the most different hands; None to cut them into words."""

    def variety_with(mark: str | None) -> int:
        return _variety([cell for line in lines for cell in _cells(line, mark)])

    marks = [mark for mark in "\t;,|" if all(mark in line for line in lines)]
    return max([*marks, None], key=variety_with)


def _cells(line: str, delimiter: str | None) -> list[str]:
    """A line cut at a delimiter, or into words."""
    if delimiter is None:
        return _WORD.findall(line)
    cells = next(csv.reader([line], delimiter=delimiter))
    return [cell.strip() for cell in cells]


def _ranks(columns: list[tuple[str | None, Column]]) -> list[float]:
    """The ranks, if a column has them.

    With titles, only a title can say so: an index or a score looks the same.
    """
    candidates = []
    for title, column in columns:
        numbers = [float(rank[1]) for rank in map(_RANK.fullmatch, column) if rank]
        if title is None:
            if _are_shuffled_ranks(numbers, len(column)):
                candidates.append(numbers)
        elif _RANK_TITLE.fullmatch(title):
            if others := [cell for cell in column if not _RANK.fullmatch(cell)]:
                raise InputError(f"the rank {brief(others[0])} is not a number")
            candidates.append(numbers)
    if len({_rows_by_rank(ranks) for ranks in candidates}) > 1:
        raise InputError("several columns are ranks, and they disagree; keep one")
    return candidates[0] if candidates else []


def _are_shuffled_ranks(numbers: list[float], row_count: int) -> bool:
    """Whether a column with no title gives the rows another order. Raises if it is unclear."""
    ascending = sorted(numbers)
    possible_ranks = set(numbers) & set(range(170))
    if len(possible_ranks) <= _RANKS_IN_A_FULL_COLUMN or numbers == ascending:
        return False
    if ascending != list(range(1, row_count + 1)) or numbers == ascending[::-1]:
        cure = "give the columns titles, such as rank"
        raise InputError(f"a column of numbers may or may not be the rank; {cure}")
    return True


def _rows_by_rank(ranks: list[float]) -> tuple[int, ...]:
    """The rows' numbers, lowest rank first."""
    return tuple(sorted(range(len(ranks)), key=ranks.__getitem__))
