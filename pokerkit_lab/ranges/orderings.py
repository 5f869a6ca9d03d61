"""Orderings of the 169 starting hands, which give "15%" its meaning.

A user's own is read in two steps. `_from_object` or `_from_text` finds the hands that it lists, and
the columns beside them. Titles play no part. Then `_ranked` orders the hands: as the rows stand, or
by the column of scores.
"""

import itertools
import math
import os
import re
from collections.abc import Iterable, MappingView, Sequence, Set
from typing import Any, TypeAlias

import numpy as np

from .._core import checks, files, store
from .._core.arrays import Floats, Ints
from .._core.cells import DELIMITERS, cells_of
from .._core.checks import about, brief, one_of
from .._core.exceptions import InputError, warn
from .._core.numerals import read_decimal
from ..cards import HAND_NAMES, HAND_OF, HAND_SIZES, RANKS, plain_text

Ordering: TypeAlias = str | Iterable[str] | os.PathLike[str]

# Each built-in ordering, and the table that holds its measure.
TABLE_OF = {
    "equity": "starting_hands",
    "equity_squared": "starting_hands",
    "four_handed": "starting_hands",
    "full_ring": "rankings",
    "sklansky_chubukov": "rankings",
    "evolved": "rankings",
}
BUILT_IN = tuple(TABLE_OF)
DEFAULT = "four_handed"  # PokerStove's: equity against three random hands
_LARGEST_FILE = 200_000  # bytes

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

_ACES = HAND_NAMES.index("AA")
_FEWEST_LEVELS = 50  # different scores; fewer leave many hands tied
_CURE = "give just the hands, best first, or each beside one rank or score, as in AA,1 and KK,2"


def checked(ordering: Ordering) -> str | Ints:
    """A built-in ordering's name as it is, or the numbers of a user's 169 hands, best first."""
    if isinstance(ordering, os.PathLike):
        text = files.read_text(ordering, limit=_LARGEST_FILE)
        with about(os.fspath(ordering)):
            return _ranked(*_from_text(text))
    if isinstance(ordering, str) or not np.iterable(ordering):
        argument = "ordering, unless it is a list of hands or a pathlib.Path,"
        return one_of(argument, ordering, BUILT_IN)
    has_values = hasattr(ordering, "items") and not hasattr(ordering, "columns")
    return _ranked(*_from_object(ordering), must_sort=has_values)


def best_first(ordering: str | Ints) -> Ints:
    """[place]: the hands' numbers in a checked ordering."""
    if isinstance(ordering, str):
        measure = store.load(TABLE_OF[ordering])[ordering]  # [hand]: higher is better
        return np.argsort(-measure, kind="stable")
    return ordering


def band(start: float, end: float, ordering: str | Ints) -> list[int]:
    """The combos from one percentage of the 1,326 to another, counting from the best hand.

    Each end goes to the nearest whole hand. Of two counts that are as near, it takes the fewer.
    """
    hands = best_first(ordering)
    # [count of hands, from 0 to 169]: how many combos they have
    combo_counts = np.concatenate([[0], HAND_SIZES[hands].cumsum()])
    distances = np.abs(100 * combo_counts - [[1326 * start], [1326 * end]])  # [end, count]
    first, last = distances.argmin(axis=1).tolist()
    chosen = np.zeros(169, dtype=bool)  # [hand]
    chosen[hands[first:last]] = True
    return np.flatnonzero(chosen[HAND_OF]).tolist()


def _from_object(source: Any) -> Listing:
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


def _from_text(text: str) -> Listing:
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
        raise InputError(
            f"{brief(others[0])} in the ordering is not a starting hand, "
            "such as 'AA', 'AKs' or 'AKo'"
        )
    hands = list(map(_hand_number, names))
    counts = {name: hands.count(hand) for hand, name in enumerate(HAND_NAMES)}
    faults = {
        "repeats": [name for name, count in counts.items() if count > 1],
        "lacks": [name for name, count in counts.items() if count == 0],
    }
    if any(faults.values()):
        said = " and ".join(f"{verb} {brief(which)}" for verb, which in faults.items() if which)
        raise InputError(f"an ordering lists each of the 169 hands once; this one {said}")
    return np.array(hands)


def _ranked(hands: Ints, columns: list[Column], *, must_sort: bool = False) -> Ints:
    """[place]: the hands' numbers, best first.

    Rows that start with aces, and are not sorted by name, stand. Only ranks from 1 to 169 overrule
    them; or with `must_sort`, as for a dict's values, any scores.
    """
    numbers = [np.array([_number(cell) for cell in column]) for column in columns]
    scores = [_aces_low(each, hands) for each in numbers if _are_scores(each, hands)]
    look_ranked = hands[0] == _ACES and not _is_by_name(hands)
    if not columns or (look_ranked and any(map(_is_ascending, scores))):
        return hands
    for column, values in zip(columns, numbers, strict=True):
        _check_no_gap(hands, column, values)
    if not look_ranked or (must_sort and scores) or any(map(_are_places, scores)):
        return _sorted_by(scores, hands)
    if scores:
        warn(
            "The ordering is taken row by row, but its numbers rank the hands otherwise. "
            "Sort by them, or give just the list of hands."
        )
    return hands


def _sorted_by(scores: list[Floats], hands: Ints) -> Ints:
    """Sort by the one column of scores. Columns that agree, but for ties, count as one."""
    if not any(each[hands == _ACES] == each.min() for each in scores):
        raise InputError(
            "the rows are sorted by name or kind, or do not start with AA, "
            f"and no column of scores puts aces first; {_CURE}"
        )
    rows = np.lexsort(scores)
    if not all(_is_ascending(each[rows]) for each in scores):
        raise InputError(f"several columns of scores disagree; {_CURE}")
    levels = max(len(set(each)) for each in scores)
    if levels < _FEWEST_LEVELS:
        warn(
            f"The ordering has only {levels} different scores, "
            "and hands that tie keep the order of their rows, which is no ranking."
        )
    return hands[rows]


def _number(cell: str) -> float:
    """A score or a rank such as `0,85`, `85%`, `-$6.38`, `(6.38)`, `#3` or `inf`; or else NaN."""
    digits = re.sub(r"""[#)$€£\s"':]|,$""", "", cell).replace("(", "-").replace("--", "-")
    try:
        return float(digits) if digits.lower().endswith("inf") else read_decimal(digits)
    except ValueError:
        return math.nan


def _are_scores(numbers: Floats, hands: Ints) -> bool:
    """Whether a column is all numbers, and more than a count of the rows or of a hand's combos."""
    if np.isnan(numbers).any() or len(set(numbers)) == 1:
        return False
    is_a_pandas_index = np.array_equal(numbers, np.arange(169))
    counts_the_rows = np.array_equal(numbers, np.arange(1, 170))
    if is_a_pandas_index or (counts_the_rows and _ACES not in hands[[0, -1]]):
        return False
    are_given_places = _are_places(numbers) and not counts_the_rows
    return are_given_places or not _is_by_name(hands[np.argsort(numbers, kind="stable")])


def _is_by_name(hands: Ints) -> bool:
    """Whether the hands are grouped by kind, or those of a kind by one card, as in a grid."""
    names = [HAND_NAMES[hand] for hand in hands]
    groupings = [[name[2:] for name in names]]
    for suffix, card in itertools.product("so", (0, 1)):
        groupings.append([name[card] for name in names if name.endswith(suffix)])
    return any(len(list(itertools.groupby(keys))) == len(set(keys)) for keys in groupings)


def _aces_low(scores: Floats, hands: Ints) -> Floats:
    """The scores, negated if need be so that lower is better."""
    [aces] = scores[hands == _ACES]
    return scores if (scores < aces).sum() < (scores > aces).sum() else -scores


def _check_no_gap(hands: Ints, column: Column, numbers: Floats) -> None:
    """Refuse a column that is partly numbers, and more than card ranks: it may be the scores."""
    gaps = np.flatnonzero(np.isnan(numbers))
    if gaps.size and len(set(np.delete(numbers, gaps))) > len(RANKS):
        raise InputError(
            f"{brief(column[gaps[0]])} beside {HAND_NAMES[hands[gaps[0]]]} "
            f"is not a number to sort by; mend it, or {_CURE}"
        )


def _are_places(scores: Floats) -> bool:
    """Whether the numbers are 1 to 169."""
    return np.array_equal(np.sort(np.abs(scores)), np.arange(1, 170))


def _is_ascending(scores: Floats) -> bool:
    return bool((scores[:-1] <= scores[1:]).all())
