"""What all-in gains over a fold at a decision, by the push/fold solver."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from ..pushfold import Solution, solve
from ..pushfold.appraisal import CLEAR
from ..pushfold.decisions import read_decision
from ..pushfold.table import DEEPEST, Table
from ..pushfold.views import NO_RAISES
from .options import Options
from .situation import Situation
from .spot import Fact, Spot, Trial

_EVERY_HAND = 0.9999  # as a share, but for rounding
_ALL_BUT_A_SLIP = "random:0.99"
_DEEP_SHOVES = ("5%", "50%")  # a tight and a wild range, for one who had better moves


class Reshoves(NamedTuple):
    """What a shove over a small raise gains, and against what."""

    gains: Floats  # [combo]
    spot: str


class Price(NamedTuple):
    """What a model makes of a decision: a `gain`, or else the `reason` for none."""

    reason: str = ""
    decision: str | None = None
    gain: float | None = None
    error: float | None = None
    table: Table | None = None
    notes: tuple[str, ...] = ()
    solution: Solution | None = None
    reshoves: Reshoves | None = None


def verdict_on(situation: Situation, price: Price) -> str | None:
    """What one price says of the player's choice: "right", "mistake" or "close"; or None."""
    if price.gain is None or price.error is None:
        return None
    if abs(price.gain) <= price.error:
        return "close"
    return "mistake" if loss_of(situation, price.gain) else "right"


def loss_of(situation: Situation, gain: float) -> float:
    return max(0.0, gain if situation.action == "fold" else -gain)


def add_locks(spot: Spot, situation: Situation, options: Options) -> None:
    """Lock what is known of the opponents. Later locks replace earlier ones."""
    locks: dict[str, Any] = {}
    if options.opens is not None:
        locks |= dict.fromkeys(situation.earlier_decisions[:1], options.opens)
        if not situation.earlier_decisions:
            spot.notes.append("The opening range is not used, as nobody came in before")
    if options.calls is not None:
        locks |= dict.fromkeys(situation.next_calls, options.calls)
        if not situation.next_calls:
            spot.notes.append("The calling range is not used, as nobody acts afterwards")
    for seat in situation.away:
        locks |= dict.fromkeys(situation.decisions_of(seat), "")
        spot.notes.append(f"{situation.hand.seats[seat]} was sitting out, and so always folds")

    own = spot.keywords.get("locked")
    if own is not None and not isinstance(own, Mapping | pd.DataFrame):
        return  # the solver refuses it
    for name, hands in ({} if own is None else own).items():
        locks[read_decision("a decision in locked", name, situation.stakes.players)] = hands
    spot.keywords["locked"] = locks
    _try_deep_shoves(spot, situation)


def _try_deep_shoves(spot: Spot, situation: Situation) -> None:
    """A deep stack could have raised instead, so the solver's range may not be the player's."""
    locks = spot.keywords["locked"]
    for entry, decision in zip(situation.entries, situation.earlier_decisions, strict=True):
        if entry.effective_stack > DEEPEST * situation.stakes.big_blind and decision not in locks:
            name = situation.hand.seats[entry.seat]
            cure = f"{name} went in for over {DEEPEST} bb, so give their range"
            fact = Fact(f"{name}'s range", "against the solved one", cure)
            for hands in _DEEP_SHOVES:
                changes = {"locked": locks | {decision: hands}}
                spot.trials.append(Trial(fact, f"if {name} holds the top {hands}", changes))


def price_push_fold(situation: Situation, keywords: dict[str, Any]) -> Price:
    """The price of a decision that push/fold describes, with these keywords for the solver."""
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
    decision = situation.decision
    solved = Price(decision=decision, table=solution._table, notes=tuple(notes), solution=solution)

    held = situation.starting_hand
    if held is None:
        return solved._replace(reason=f"The cards of {situation.name} were not shown")
    gain = float(solution.gain[decision][held])
    if np.isnan(gain):
        cause = f"The solution gets to {decision} too rarely to price {held} there"
        return solved._replace(reason=f"{cause}. Lock the earlier players' ranges to get a verdict")
    return solved._replace(gain=gain, error=_error(solution, decision, held))


def _unexpected_folds(situation: Situation, solution: Solution) -> list[str]:
    """The earlier decisions at which a player folded, though the solution goes in with every hand.

    The solution says nothing of what follows such a fold, until the fold is given some chance.
    """
    shares = solution.share
    free = [name for name in situation.earlier_folds if name not in solution.locked]
    return [name for name in free if shares[name] > _EVERY_HAND]


def _error(solution: Solution, decision: str, held: str) -> float:
    """How far a gain may be from the equilibrium's own, in its unit."""
    if not solution.exact:
        return CLEAR * float(solution.gain_stderr[decision][held]) + solution.exploitability
    least = max(solution.exploitability, solution._table.tolerance)
    is_mixed = 0 < solution.strategy[decision][held] < 1 and decision not in solution.locked
    # A hand is mixed only where it gains nothing, so whatever it seems to gain is error.
    return max(least, abs(float(solution.gain[decision][held]))) if is_mixed else least
