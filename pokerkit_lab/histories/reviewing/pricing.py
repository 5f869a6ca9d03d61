"""What all-in gains over a fold at a decision, by either of two models.

One is the push/fold solver. The other prices a shove over one small raise, by the raiser's ranges.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from ..._core.arrays import Floats
from ..._views import words
from ...cards import COMBO_NAMES, combo_index, unblocked
from ...game.settlement import FOLDED, settle
from ...game.table import Table
from ...pushfold import Solution, solve
from ...pushfold.views import NO_RAISES, arises
from ...ranges import Range, RangeLike
from ...showdown import equity
from ...solvers.evaluation import CLEAR
from .result import Review, starting_hand
from .situation import ALL_IN_SHARE, Move, Situation

_EVERY_HAND = 0.9999  # as a share, but for rounding
_ALL_BUT_A_SLIP = "random:0.99"

_ROUNDING = 1e-9  # big blinds: the price is exact, for the ranges given
# Our place and the raiser's, when we fold, when they do, and when we win, tie and lose.
_ENDINGS = [(FOLDED, 1), (1, FOLDED), (1, 2), (1, 1), (2, 1)]


def unpriced(situation: Situation, reason: str = "") -> Review:
    """A review with no verdict, from which every model starts."""
    return Review(
        player=situation.hand.players[situation.seat],
        cards=situation.cards,
        applies=False,
        reason=reason,
        decision=None,
        action=situation.action,
        gain=None,
        loss=None,
        loss_bb=None,
        error=None,
        notes=(),
        solution=None,
        seat=situation.name,
        effective_bb=situation.effective_bb,
    )


def _priced(review: Review, table: Table, gain: float, error: float) -> Review:
    """A review with what all-in gains, and so with a verdict."""
    loss = max(0.0, gain if review.action == "fold" else -gain)
    return replace(
        review,
        applies=True,
        gain=gain,
        error=error,
        loss=loss,
        loss_bb=loss / table.big_blind_worth,
        unit=table.value.unit or "chips",
        big_blind_worth=table.big_blind_worth,
    )


def price_push_fold(situation: Situation, table: Table, keywords: dict[str, Any]) -> Review:
    """The review of a decision that push/fold describes."""
    solution = solve(**keywords)
    notes = []
    if slips := _unexpected_folds(situation, solution):
        locks = keywords["locked"] | dict.fromkeys(slips, _ALL_BUT_A_SLIP)
        solution = solve(**keywords | {"locked": locks})
        notes.append(
            "The equilibrium never makes an earlier fold, so that is taken for a rare slip"
        )
    if situation.could_raise or situation.is_deep:
        notes.append(f"It holds {NO_RAISES}: at this depth, a smaller bet may beat both choices")
    if not situation.hand.blinds[0]:
        notes.append("There was no small blind, so the seat called SB posts nothing")
    if not solution.converged:
        notes.append("The solver stopped short of an equilibrium")
    decision = situation.decision_of(situation.seat)
    shown = [decision, *map(situation.decision_of, [*situation.entries, *situation.later])]
    review = replace(
        unpriced(situation),
        decision=decision,
        notes=tuple(notes),
        solution=solution,
        spot=solution.spot,
        ranges={name: solution.range(name) for name in shown if arises(solution, name)},
    )

    if situation.cards is None:
        return replace(review, reason=f"The cards of {situation.name} were not shown")
    held = starting_hand(situation.cards)
    gain = float(solution.gain[decision][held])
    if np.isnan(gain):
        cause = f"The solution gets to {decision} too rarely to price {held} there"
        return replace(review, reason=f"{cause}. Lock the earlier players' ranges to get a verdict")
    return _priced(review, table, gain, _error(solution, decision, held))


def _unexpected_folds(situation: Situation, solution: Solution) -> list[str]:
    """The earlier decisions at which a player folded, though the solution goes in with every hand.

    The solution says nothing of what follows such a fold, until the fold is given some chance.
    """
    folded = [seat for seat in range(situation.seat) if seat not in situation.earlier]
    free = [name for name in map(situation.decision_of, folded) if name not in solution.locked]
    return [name for name in free if solution.share[name] > _EVERY_HAND]


def _error(solution: Solution, decision: str, held: str) -> float:
    """How far a gain may be from the equilibrium's own, in its unit."""
    if not solution.exact:
        return CLEAR * float(solution.gain_stderr[decision][held]) + solution.exploitability
    least = max(solution.exploitability, solution.table.tolerance)
    is_mixed = 0 < solution.strategy[decision][held] < 1 and decision not in solution.locked
    # A hand is mixed only where it gains nothing, so whatever it seems to gain is error.
    return max(least, abs(float(solution.gain[decision][held]))) if is_mixed else least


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
    ranges = f"{raiser} raises with {words.range_words(opened, opens)}"
    if can_fold:
        folds = f"{raiser} folds {chances[combo, 0]:.0%} of the time, by the ranges given"
        notes = [folds, "A call or a smaller raise may be better than both choices"]
        ranges += f", and calls with {words.range_words(Range(calls), calls)}"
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
    return _priced(review, table, float(gains[combo]), _ROUNDING * table.big_blind_worth)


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
