"""Whether a table's rows are a ranking as they stand, and how to sort them if not."""

import itertools
import math

import numpy as np

from .._core import store
from .._core.arrays import Floats, Ints
from .._core.checks import brief
from .._core.exceptions import warn
from ..cards import HAND_NAMES
from ..errors import InputError
from .ordering_sources import Column, Listing

_ACES = HAND_NAMES.index("AA")
_RANKS = np.arange(1, 170)
# Of rank correlation with equity. Published orderings have 0.8 to 1, and a shuffle about 0.
_LEAST_LIKENESS = 0.6
_CURE = "sort the rows best first, or give just the list of hands"


def ranked(listing: Listing, *, values_are_scores: bool = False) -> Ints:
    """[place]: the hands' numbers, best first.

    A table's other columns may be mere notes. With `values_are_scores`, as in a dict, they are not.
    """
    hands = np.array(listing.hands)
    if not listing.columns:
        return hands
    fault = _why_no_ranking(hands)
    if fault:
        scores = _the_scores(hands, listing.columns, fault)
        return _sorted_by(scores, hands)
    for scores in _scores_in(hands, listing.columns):
        if (values_are_scores or _are_ranks(scores)) and not _is_ascending(scores):
            reading = "The ordering is taken row by row, but its numbers rank the hands otherwise"
            warn(f"{reading}. Sort by them, or give just the list of hands.")
            break
    return hands


def _why_no_ranking(hands: Ints) -> str:
    """What makes this order plainly no ranking, if anything does."""
    if _is_by_name(hands):
        return "the rows are sorted by name"
    if hands.tolist().index(_ACES) > len(hands) / 2:
        return "aces are in the lower half"
    if _likeness(hands) < _LEAST_LIKENESS:
        return "the rows are in no order of strength"
    return ""


def _is_by_name(hands: Ints) -> bool:
    """Whether suited hands, or offsuit ones, are grouped by one card, as in an index or a grid."""
    names = [HAND_NAMES[hand] for hand in hands]
    for suffix, card in itertools.product("so", (0, 1)):
        ranks = [name[card] for name in names if name.endswith(suffix)]
        runs = list(itertools.groupby(ranks))
        if len(runs) == len(set(ranks)):
            return True
    return False


def _likeness(hands: Ints) -> float:
    """Spearman's correlation of this order with the order of equity against three hands."""
    equities = store.load("starting_hands")["four_handed"][hands]
    ranks_by_equity = np.argsort(np.argsort(-equities))
    return float(np.corrcoef(_RANKS, ranks_by_equity)[0, 1])


def _the_scores(hands: Ints, columns: list[Column], fault: str) -> Floats:
    """The one column to sort by, lowest first. Columns that agree, but for ties, count as one."""
    for column in columns:
        _check_no_gap(hands, column, fault)
    every_column = _scores_in(hands, columns)
    candidates = [scores for scores in every_column if _measures_strength(scores, hands)]
    candidates = candidates or list(filter(_are_ranks, every_column))
    if not candidates:
        raise InputError(f"{fault}, and no column of scores puts aces first; {_CURE}")
    finest = max(candidates, key=lambda scores: len(set(scores)))
    rows = np.lexsort([*candidates, finest])
    if not all(_is_ascending(scores[rows]) for scores in candidates):
        raise InputError(f"{fault}, and several columns of scores disagree; keep one, or {_CURE}")
    return np.argsort(rows).astype(np.float64)


def _check_no_gap(hands: Ints, column: Column, fault: str) -> None:
    """Refuse a column that is nearly all numbers: it may be the one that was meant."""
    gaps = np.flatnonzero(np.isnan(_numbers(column)))
    if 0 < len(gaps) < len(column) / 2:
        cell = f"{brief(column[gaps[0]])} beside {HAND_NAMES[hands[gaps[0]]]}"
        raise InputError(f"{fault}, and {cell} is not a number to sort by; mend it, or {_CURE}")


def _scores_in(hands: Ints, columns: list[Column]) -> list[Floats]:
    """Each column of numbers with aces at one end, negated if need be so that they are lowest."""
    found = []
    for numbers in map(_numbers, columns):
        [aces] = numbers[hands == _ACES]
        least, most = numbers.min(), numbers.max()
        if least < most and aces in (least, most):
            found.append(numbers if aces == least else -numbers)
    return found


def _numbers(column: Column) -> Floats:
    return np.array([_number(cell) for cell in column])


def _number(cell: str) -> float:
    """A score or a rank such as `0,85`, `(85%)`, `#3` or `3.`; NaN if it is neither."""
    digits = cell.lstrip("#(").rstrip(".)% ").replace(",", ".")
    try:
        return float(digits) / (100 if "%" in cell else 1)
    except ValueError:
        return math.nan


def _measures_strength(scores: Floats, hands: Ints) -> bool:
    """Whether it is more than an index, or a mark on some kind of hand."""
    order = _sorted_by(scores, hands)
    return not _is_by_name(order) and _likeness(order) > 0


def _are_ranks(scores: Floats) -> bool:
    """Whether the numbers are 1 to 169."""
    return np.array_equal(np.sort(np.abs(scores)), _RANKS)


def _is_ascending(scores: Floats) -> bool:
    return bool((scores[:-1] <= scores[1:]).all())


def _sorted_by(scores: Floats, hands: Ints) -> Ints:
    """The hands, lowest score first. Ties keep the order of their rows."""
    return hands[np.argsort(scores, kind="stable")]
