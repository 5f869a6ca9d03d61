"""The order of a table's hands: that of its rows, or of its column of scores."""

import itertools
import math
import re

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import brief
from .._core.exceptions import warn
from .._core.numerals import read_decimal
from ..cards import HAND_NAMES, RANKS
from ..errors import InputError
from .ordering_sources import Column

_ACES = HAND_NAMES.index("AA")
_FEWEST_LEVELS = 50  # different scores; fewer leave many hands tied
_CURE = "give just the hands, best first, or each beside one rank or score, as in AA,1 and KK,2"


def ranked(hands: Ints, columns: list[Column], *, must_sort: bool = False) -> Ints:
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
        reading = "The ordering is taken row by row, but its numbers rank the hands otherwise"
        warn(f"{reading}. Sort by them, or give just the list of hands.")
    return hands


def _sorted_by(scores: list[Floats], hands: Ints) -> Ints:
    """Sort by the one column of scores. Columns that agree, but for ties, count as one."""
    fault = "the rows are sorted by name or kind, or do not start with AA"
    if not any(each[hands == _ACES] == each.min() for each in scores):
        raise InputError(f"{fault}, and no column of scores puts aces first; {_CURE}")
    rows = np.lexsort(scores)
    if not all(_is_ascending(each[rows]) for each in scores):
        raise InputError(f"several columns of scores disagree; {_CURE}")
    levels = max(len(set(each)) for each in scores)
    if levels < _FEWEST_LEVELS:
        tied = f"The ordering has only {levels} different scores"
        warn(f"{tied}, and hands that tie keep the order of their rows, which is no ranking.")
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
        cell = f"{brief(column[gaps[0]])} beside {HAND_NAMES[hands[gaps[0]]]}"
        raise InputError(f"{cell} is not a number to sort by; mend it, or {_CURE}")


def _are_places(scores: Floats) -> bool:
    """Whether the numbers are 1 to 169."""
    return np.array_equal(np.sort(np.abs(scores)), np.arange(1, 170))


def _is_ascending(scores: Floats) -> bool:
    return bool((scores[:-1] <= scores[1:]).all())
