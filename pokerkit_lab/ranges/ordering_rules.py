"""Whether a table's rows are a ranking as they stand, and how to sort them if not."""

import itertools
import math
import re
from collections.abc import Iterable

import numpy as np

from .._core import store
from .._core.arrays import Floats, Ints
from .._core.checks import brief
from .._core.exceptions import warn
from ..cards import HAND_NAMES, RANKS
from ..errors import InputError
from .ordering_sources import Column, Listing

_ACES = HAND_NAMES.index("AA")
_PLACES = np.arange(1, 170)
# Of rank correlation with equity. Published orderings have 0.8 to 1, and a shuffle about 0.
_LEAST_LIKENESS = 0.6
_FEWEST_LEVELS = 50  # different scores; fewer leave many hands tied
_ORNAMENTS = re.compile(r"[#()$€£%\s]|bb$|\.$", re.IGNORECASE)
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
        return _sorted_by_scores(hands, listing.columns, fault)
    for scores in _scores_in(hands, map(_numbers, listing.columns)):
        if (values_are_scores or _are_ranks(scores)) and not _is_ascending(scores):
            reading = "The ordering is taken row by row, but its numbers rank the hands otherwise"
            warn(f"{reading}. Sort by them, or give just the list of hands.")
            break
    return hands


def _why_no_ranking(hands: Ints) -> str:
    """What makes this order plainly no ranking, if anything does."""
    if _is_by_name(hands):
        return "the rows are sorted by name or by kind of hand"
    if hands.tolist().index(_ACES) > len(hands) / 2:
        return "aces are in the lower half"
    if _likeness(hands) < _LEAST_LIKENESS:
        return "the rows are in no order of strength"
    return ""


def _is_by_name(hands: Ints) -> bool:
    """Whether the hands are grouped by kind, or those of a kind by one card, as in a grid."""
    names = [HAND_NAMES[hand] for hand in hands]
    groupings = [[name[2:] for name in names]]
    for suffix, card in itertools.product("so", (0, 1)):
        groupings.append([name[card] for name in names if name.endswith(suffix)])
    return any(len(list(itertools.groupby(keys))) == len(set(keys)) for keys in groupings)


def _likeness(hands: Ints) -> float:
    """Spearman's correlation of this order with the order of equity against three hands."""
    equities = store.load("starting_hands")["four_handed"][hands]
    ranks_by_equity = np.argsort(np.argsort(-equities))
    return float(np.corrcoef(_PLACES, ranks_by_equity)[0, 1])


def _sorted_by_scores(hands: Ints, columns: list[Column], fault: str) -> Ints:
    """Sort by the one column of scores. Columns that agree, but for ties, count as one."""
    as_numbers = [_numbers(column) for column in columns]
    for column, numbers in zip(columns, as_numbers, strict=True):
        _check_no_gap(hands, column, numbers, fault)
    aces_first = _scores_in(hands, as_numbers)
    candidates = [scores for scores in aces_first if _measures_strength(scores, hands)]
    candidates = candidates or list(filter(_are_ranks, aces_first))
    if not candidates:
        raise InputError(f"{fault}, and no column of scores puts aces first; {_CURE}")

    finest = max(candidates, key=lambda scores: len(set(scores)))
    rows = np.lexsort([*candidates, finest])
    do_agree = all(_is_ascending(scores[rows]) for scores in candidates)
    if not do_agree or any(_is_rival(hands, numbers) for numbers in as_numbers):
        raise InputError(f"{fault}, and several columns of scores disagree; keep one, or {_CURE}")
    levels = len(set(finest))
    if levels < _FEWEST_LEVELS:
        tied = f"The ordering has only {levels} different scores"
        warn(f"{tied}, and hands that tie keep the order of their rows, which is no ranking.")
    return hands[rows]


def _is_rival(hands: Ints, numbers: Floats) -> bool:
    """Whether it is much like a column of scores, though aces are at neither end of it."""
    if np.isnan(numbers).any() or _scores_in(hands, [numbers]):
        return False
    order = _sorted_by(numbers, hands)
    return not _is_by_name(order) and abs(_likeness(order)) >= _LEAST_LIKENESS


def _check_no_gap(hands: Ints, column: Column, numbers: Floats, fault: str) -> None:
    """Refuse a column that is nearly one of numbers: it may be the one that was meant."""
    gaps = np.flatnonzero(np.isnan(numbers))
    with_digits = sum(any(map(str.isdigit, cell)) for cell in column)
    are_card_ranks = set(column) <= {*RANKS, "10"}
    if gaps.size and with_digits > len(column) / 2 and not are_card_ranks:
        cell = f"{brief(column[gaps[0]])} beside {HAND_NAMES[hands[gaps[0]]]}"
        raise InputError(f"{fault}, and {cell} is not a number to sort by; mend it, or {_CURE}")


def _scores_in(hands: Ints, columns: Iterable[Floats]) -> list[Floats]:
    """Each column of numbers with aces at one end, negated if need be so that they are lowest."""
    found = []
    for numbers in columns:
        [aces] = numbers[hands == _ACES]
        least, most = numbers.min(), numbers.max()
        if least < most and aces in (least, most):
            found.append(numbers if aces == least else -numbers)
    return found


def _numbers(column: Column) -> Floats:
    """[row]: NaN where a cell is no number. If only some are in brackets, those are negative."""
    numbers = np.array([_number(cell) for cell in column])
    is_bracketed = np.array(["(" in cell for cell in column])
    return numbers if is_bracketed.all() else np.where(is_bracketed, -numbers, numbers)


def _number(cell: str) -> float:
    """A score or a rank such as `0,85`, `85%`, `$6.38`, `#3` or `3.`; NaN if it is neither."""
    digits = _ORNAMENTS.sub("", cell).replace(",", ".")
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
    return np.array_equal(np.sort(np.abs(scores)), _PLACES)


def _is_ascending(scores: Floats) -> bool:
    return bool((scores[:-1] <= scores[1:]).all())


def _sorted_by(scores: Floats, hands: Ints) -> Ints:
    """The hands, lowest score first. Ties keep the order of their rows."""
    return hands[np.argsort(scores, kind="stable")]
