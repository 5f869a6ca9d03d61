"""Finding the hands in a file that lists them in order, however it was saved."""

import csv
import re

from ..cards import HAND_NAMES, plain_text
from ..errors import InputError, brief

_NUMBER_OF = {
    spelling.lower(): number
    for number, name in enumerate(HAND_NAMES)
    for spelling in (name, name[1] + name[0] + name[2:])
}
_WORD = re.compile(r"""[^\s,;|"'\[\]]+""")
_RANK = re.compile(r"#?(\d{1,6})(?:\.0+|[.):])?", re.ASCII)
_RANK_TITLE = re.compile(r"(hand.?)?(rank(ing)?|pos(ition)?|place|order|no\.?|#)\d*", re.IGNORECASE)


def hand_number(name: str) -> int | None:
    """A starting hand's place in the grid, in either letter case and with either card first."""
    return _NUMBER_OF.get(name.strip().lower().replace("10", "t"))


def names_in(text: str) -> list[str]:
    """The hands of a plain list, or of a table's column, in the order of its ranks if it has them."""
    lines = [line for line in plain_text(text).splitlines() if _WORD.search(line)]
    header = ""
    while lines and _is_header(lines[0]):
        header = lines.pop(0)
    words = _WORD.findall("\n".join(lines))
    if 4 * _count_hands(words) > 3 * len(words):
        return words
    delimiter = next((mark for mark in "\t;,|" if all(mark in line for line in lines)), None)
    titles, *rows = (_cells(line, delimiter) for line in [header, *lines])
    if 0 < len(rows) < min(len(words) / 20, 100):  # ranks and hands in turn, many to a line
        titles, rows = [], [words[place : place + 2] for place in range(0, len(words), 2)]
    for row in rows:
        if len(row) < len(rows[0]):
            raise InputError(f"the row {brief(' '.join(row))} has fewer columns than the first")
    columns = list(zip(*rows, strict=False))
    if not columns:
        raise InputError("it lists no starting hands")
    hands = max(columns, key=_count_hands)
    ranks = _ranks(columns, titles if len(titles) == len(columns) else [""] * len(columns), hands)
    return [hands[row] for row in sorted(range(len(hands)), key=ranks.__getitem__)]


def _count_hands(words: list[str] | tuple[str, ...]) -> int:
    return sum(hand_number(word) is not None for word in words)


def _is_header(line: str) -> bool:
    """A line of words that names no hand. A lone slip such as AKx is no header, and is reported."""
    words = _WORD.findall(line)
    return not _count_hands(words) and bool(re.search(r"[a-z]{4}|^#|^sep=|^[,;\t]", line, re.IGNORECASE))


def _cells(line: str, delimiter: str | None) -> list[str]:
    return (
        [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))] if delimiter else _WORD.findall(line)
    )


def _ranks(columns: list[tuple[str, ...]], titles: list[str], hands: tuple[str, ...]) -> list[int]:
    """The column that is titled as the rank, or else any that counts the rows in another order than the file's."""
    in_file_order, candidates = list(range(len(hands))), []
    for column, title in zip(columns, titles, strict=True):
        found = [int(rank[1]) for rank in map(_RANK.fullmatch, column) if rank]
        if column is not hands and _RANK_TITLE.fullmatch(title):
            if len(found) < len(hands):
                raise InputError(
                    f"the rank {brief(next(c for c in column if not _RANK.fullmatch(c)))} is no whole number"
                )
            return found
        if found and sorted(counted := [rank - min(found) for rank in found]) == in_file_order != counted:
            candidates.append(counted)
    if any(candidate != candidates[0] for candidate in candidates):
        raise InputError("several columns could be the rank; give the right one the title 'rank'")
    return candidates[0] if candidates else in_file_order
