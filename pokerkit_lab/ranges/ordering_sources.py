"""The hands that a user's ordering lists, and the columns beside them. Titles play no part."""

import itertools
import re
from collections.abc import Iterable, MappingView, Sequence, Set
from typing import Any, TypeAlias

import numpy as np

from .._core import checks
from .._core.arrays import Ints
from .._core.cells import DELIMITERS, cells_of
from .._core.checks import brief
from ..cards import HAND_NAMES, plain_text
from ..errors import InputError

Column: TypeAlias = Sequence[str]
# [row]: each of the 169 hands once, by number; and the other columns, of which a list has none.
Listing: TypeAlias = tuple[Ints, list[Column]]

_NUMBER_OF = {
    spelling.lower(): number
    for number, name in enumerate(HAND_NAMES)
    for spelling in (name, name[1] + name[0] + name[2:])
}
_WORD = re.compile(r"""[^\s,;|:=>/"'\[\]{}]+""")
_RANK_TOUCHING_HAND = re.compile(r"(?im)^( *\d+[.)])(?=[2-9tjqka]{2}[so]?\s*$)")  # 1.AA
_FULL_COLUMN = 100  # different hands, of the 169 that it should have
_MOST_ROWS = 1000
_MOST_COLUMNS = 100
_TOO_MANY = f"an ordering has at most {_MOST_ROWS:,} rows and {_MOST_COLUMNS} columns"


def from_object(source: Any) -> Listing:
    """A list of hands or of rows, a dict, a Series or a DataFrame."""
    if isinstance(source, Set) and not isinstance(source, MappingView):
        raise InputError("a set has no order; give the ordering as a list, best hand first")
    is_series_of_hands = hasattr(source, "iloc") and _variety(_texts(source)) > _FULL_COLUMN
    if hasattr(source, "columns"):
        source = source.itertuples()
    elif hasattr(source, "items") and not is_series_of_hands:
        source = source.items()
    items = checks.at_most(_MOST_ROWS, source, _TOO_MANY)
    if items and all(isinstance(item, tuple | list) for item in items):
        return _from_rows([_texts(item, _MOST_COLUMNS) for item in items])
    return _hands_named(_texts(items)), []


def from_text(text: str) -> Listing:
    """A file's list or table. A line that names no hand is a title or a note."""
    lines = _RANK_TOUCHING_HAND.sub(r"\1 ", plain_text(text)).splitlines()
    lines = [line for line in lines if _variety(_words(line))]
    lines = checks.at_most(_MOST_ROWS, lines, _TOO_MANY)
    words = _words("\n".join(lines))
    if not words:
        raise InputError("it lists no starting hands")

    # Of the ways to cut the lines, take the first that puts the most hands in one column.
    tables = [[cells_of(line, delimiter) for line in lines] for delimiter in DELIMITERS + " "]
    rows = max(*tables, list(map(_words, lines)), key=lambda rows: max(_varieties(rows)))
    if max(_varieties(rows)) >= _FULL_COLUMN and not all(map(_is_hand, words)):
        return _from_rows(rows)
    if _count_numbers(words) > _FULL_COLUMN:  # hands and numbers in turn, several to a line
        return _from_rows([words[place : place + 2] for place in range(0, len(words), 2)])
    if _count_numbers(_words(text)) >= len(HAND_NAMES):
        raise InputError("its numbers are not beside their hands; give each hand a row")
    return _hands_named(words), []


def _texts(items: Iterable[Any], most: int = _MOST_ROWS) -> list[str]:
    """Each item as it prints, since a spreadsheet may hold a pair such as 99 as a number."""
    listed = checks.at_most(most, items, _TOO_MANY)
    return [checks.text("an item of the ordering", item) for item in listed]


def _words(text: str) -> list[str]:
    """The words, less the dashes and bullets between them."""
    return [word for word in _WORD.findall(text) if re.search(r"\w", word)]


def _from_rows(rows: list[list[str]]) -> Listing:
    """A table's column of hands, and its others. A row with no hand there is a title or a note."""
    place = int(np.argmax(_varieties(rows)))
    columns = _columns([row for row in rows if any(map(_is_hand, row[place : place + 1]))])
    hands = _hands_named(columns[place] if columns else [])
    lists = [column for column in columns if _variety(column) >= _FULL_COLUMN]
    if any(list(map(_hand_number, column)) != hands.tolist() for column in lists):
        raise InputError("two columns list the hands, in different orders; keep one")
    return hands, [column for column in columns if any(column) and column not in lists]


def _columns(rows: list[list[str]]) -> list[Column]:
    return list(itertools.islice(itertools.zip_longest(*rows, fillvalue=""), _MOST_COLUMNS))


def _varieties(rows: list[list[str]]) -> list[int]:
    return [_variety(column) for column in _columns(rows)] or [0]


def _variety(column: Column) -> int:
    """How many different hands there are: a column of numbers can pass for a few pairs."""
    return len(set(map(_hand_number, set(column))) - {None})


def _hand_number(name: str) -> int | None:
    """A starting hand's place in the grid, in either letter case and with either card first."""
    return _NUMBER_OF.get(name.strip(" \t\r\n\"':,").lower().replace("10", "t"))


def _is_hand(word: str) -> bool:
    return _hand_number(word) is not None


def _count_numbers(words: list[str]) -> int:
    return sum(not _is_hand(word) and any(map(str.isdigit, word)) for word in words)


def _hands_named(names: Sequence[str]) -> Ints:
    """[row]: each hand's number, if all 169 are named once."""
    if others := [name for name in names if not _is_hand(name)]:
        wanted = "a starting hand, such as 'AA', 'AKs' or 'AKo'"
        raise InputError(f"{brief(others[0])} in the ordering is not {wanted}")
    hands = list(map(_hand_number, names))
    counts = {name: hands.count(hand) for hand, name in enumerate(HAND_NAMES)}
    repeated = [name for name, count in counts.items() if count > 1]
    missing = [name for name, count in counts.items() if count == 0]
    if repeated or missing:
        faults = {"repeats": repeated, "lacks": missing}
        said = " and ".join(f"{verb} {brief(which)}" for verb, which in faults.items() if which)
        raise InputError(f"an ordering lists each of the 169 hands once; this one {said}")
    return np.array(hands)
