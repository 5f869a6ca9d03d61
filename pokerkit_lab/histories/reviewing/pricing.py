"""What all-in gains over a fold at a decision, by the push/fold solver."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...game.table import Table
from ...pushfold import Solution, solve
from ...pushfold.views import NO_RAISES, arises
from ...solvers.evaluation import CLEAR
from .result import Review, starting_hand
from .situation import Situation

_EVERY_HAND = 0.9999  # as a share, but for rounding
_ALL_BUT_A_SLIP = "random:0.99"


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


def priced(review: Review, table: Table, gain: float, error: float) -> Review:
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
    return priced(review, table, gain, _error(solution, decision, held))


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
