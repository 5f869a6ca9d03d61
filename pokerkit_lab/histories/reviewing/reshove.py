"""A shove or a fold over one small raise, priced against the raiser's ranges."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..._core.arrays import Floats
from ..._views import words
from ...cards import COMBO_NAMES, combo_index, unblocked
from ...game.settlement import FOLDED, settle
from ...game.table import Table
from ...ranges import Range, RangeLike
from ...showdown import equity
from .pricing import priced, unpriced
from .result import Review
from .situation import ALL_IN_SHARE, Move, Situation

_ROUNDING = 1e-9  # big blinds: the price is exact, for the ranges given
# Our place and the raiser's, when we fold, when they do, and when we win, tie and lose.
_ENDINGS = [(FOLDED, 1), (1, FOLDED), (1, 2), (1, 1), (2, 1)]


def price_reshove(
    opens: RangeLike,
    calls: RangeLike,
    situation: Situation,
    table: Table,
    _keywords: dict[str, Any],
) -> Review:
    """The review of a situation that has a `small_raise`. Everyone behind folds."""
    stakes, seat = table.stakes, situation.seat
    opening = situation.small_raise
    assert opening is not None
    name, raiser = situation.name, situation.hand.seats[opening.seat]
    if situation.cards is None:
        return unpriced(situation, f"The cards of {name} were not shown")
    if any(stakes.posted[other] >= stakes.all_in[other] for other in situation.later):
        return unpriced(situation, f"{raiser} raised, and a blind was all-in from posting")

    effective_stack = min(stakes.all_in[seat], stakes.all_in[opening.seat])
    can_fold = opening.bet < ALL_IN_SHARE * effective_stack
    opened = Range(opens)
    chances = _chances(opened, opened & Range(calls) if can_fold else opened)
    if_we_fold, *if_we_shove = _worths(table, seat, opening)
    gains = chances @ if_we_shove - if_we_fold
    combo = combo_index(situation.cards)
    if np.isnan(gains[combo]):
        return unpriced(situation, f"{name}'s cards block all of {raiser}'s opening range")

    notes = [f"{raiser} has put in too much of the effective stack to fold"]
    ranges = f"{raiser} raises with {opened._words(opens)}"
    if can_fold:
        folds = f"{raiser} folds {chances[combo, 0]:.0%} of the time, by the ranges given"
        notes = [folds, "A call or a smaller raise may be better than both choices"]
        ranges += f", and calls with {Range(calls)._words(calls)}"
    notes.append("It leaves out what the folded hands block")
    if situation.has_players_behind:
        notes.append("It takes everyone behind to fold, which flatters most shoves")
    decision = f"{name} vs {raiser}'s raise"
    review = replace(
        unpriced(situation),
        decision=decision,
        notes=tuple(notes),
        spot=words.clauses(table.describe(), ranges),
        ranges={decision: Range(gains > 0)},
        _reshove_gains=gains,
    )
    return priced(review, table, float(gains[combo]), _ROUNDING * table.big_blind_worth)


def _chances(opened: Range, calling: Range) -> Floats:
    """[combo, ending]: after our shove, of a fold, a win, a tie and a loss. NaN if never dealt."""
    dealt = unblocked(opened.weights)
    called = unblocked(calling.weights) / np.where(dealt > 0, dealt, np.nan)
    win = tie = np.zeros(len(COMBO_NAMES))
    if calling.combos:
        showdowns = equity(["random", calling]).by_combo(0).reindex(COMBO_NAMES, fill_value=0)
        win, tie = showdowns[["win", "tie"]].fillna(0).to_numpy().T
    return np.column_stack([1 - called, called * win, called * tie, called * (1 - win - tie)])


def _worths(table: Table, seat: int, opening: Move) -> Floats:
    """[ending]: what our seat is worth after each of `_ENDINGS`."""
    stakes = table.stakes
    places = np.full((len(_ENDINGS), stakes.seats), FOLDED)
    places[:, [seat, opening.seat]] = _ENDINGS
    if_folded = stakes.posted.copy()
    if_folded[opening.seat] = opening.bet
    bets = np.where(places == FOLDED, if_folded, stakes.all_in)
    return table.value(settle(stakes, places, bets))[:, seat]
