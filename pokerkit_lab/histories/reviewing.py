"""Reviewing one decision: find the player, and ask the model that describes what they faced."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from .._core.checks import brief
from ..errors import InputError
from ..pushfold import Solution, solve
from ..pushfold.appraisal import CLEAR
from .options import Options, solver_keywords
from .reshove import review_reshove
from .review import Review, review_of
from .situation import Situation

if TYPE_CHECKING:
    from .hand import PlayedHand

DEEPEST = 20  # big blinds: where the usual push/fold charts end
_OTHER_PLAYS_MATTER = 12  # big blinds: past this, the first player in has good smaller bets
_EVERY_HAND = 0.9999  # as a share, but for rounding
_ALL_BUT_A_SLIP = "random:0.99"


def review_hand(hand: "PlayedHand", player: object, options: Options) -> Review:
    """The review of a player's first decision."""
    seat = find_seat(hand, player)
    if seat is None:
        fault = "no hero, so name a player" if player is None else f"no player {brief(player)}"
        names = ", ".join(map(repr, hand.players))
        raise InputError(f"hand #{hand.number} has {fault}: it has {names}")
    situation = Situation(hand, seat)
    reason = situation.why_not_push_fold(options.deepest)
    if not reason:
        return _review_push_fold(situation, options)
    if situation.small_raise is None or situation.why_not_all_in_or_fold():
        return review_of(situation, reason=reason)
    if options.opens is None or options.calls is None:
        cure = "To price an all-in against it, give the ranges that the raiser opens and calls with"
        return review_of(situation, reason=f"{reason}. {cure}")
    has_prizes = options.for_solver.get("payouts") is not None
    return review_reshove(situation, options.opens, options.calls, has_prizes=has_prizes)


def find_seat(hand: "PlayedHand", player: object) -> int | None:
    """The seat of a player, given by name or by seat, in any letter case; or else the hero's."""
    wanted = hand.hero if player is None else player
    if not isinstance(wanted, str):
        return None
    if wanted in hand.players:
        return hand.players.index(wanted)
    plain = wanted.strip().casefold()
    for names in (hand.players, hand.seats):
        found = [seat for seat, name in enumerate(names) if name.casefold() == plain]
        if len(found) == 1:
            return found[0]
    return None


def _review_push_fold(situation: Situation, options: Options) -> Review:
    keywords, notes = solver_keywords(situation, options)
    solution = solve(**keywords)
    if slips := _unexpected_folds(situation, solution):
        locks = dict(keywords["locked"]) if solution.locked else {}
        keywords["locked"] = locks | dict.fromkeys(slips, _ALL_BUT_A_SLIP)
        solution = solve(**keywords)
        notes.append(
            "The equilibrium never makes an earlier fold, so that is taken for a rare slip"
        )
    notes += _strains_on_the_model(situation, solution, options.deepest)
    decision = situation.decision
    solved = partial(review_of, situation, decision=decision, solution=solution, notes=notes)

    held = situation.starting_hand
    if held is None:
        return solved(reason=f"The cards of {situation.name} were not shown")
    gain = float(solution.gain[decision][held])
    if np.isnan(gain):
        cause = f"The solution gets to {decision} too rarely to price {held} there"
        return solved(reason=f"{cause}. Lock the earlier players' ranges to get a verdict")
    worth = solution._table.big_blind_worth
    return solved(gain=gain, error=_error(solution, decision, held), big_blind_worth=worth)


def _unexpected_folds(situation: Situation, solution: Solution) -> list[str]:
    """The earlier decisions at which a player folded, though the solution goes in with every hand.

    The solution says nothing of what follows such a fold, until the fold is given some chance.
    """
    shares = solution.share
    free = [name for name in situation.earlier_folds if name not in solution.locked]
    return [name for name in free if shares[name] > _EVERY_HAND]


def _strains_on_the_model(situation: Situation, solution: Solution, deepest: float) -> list[str]:
    """Notes on where this hand fits the model badly, though well enough for a verdict."""
    assert situation.move is not None
    small_blind, big_blind = situation.hand.blinds
    locked_seats = {decision.split()[0] for decision in solution.locked}
    notes = []
    for entry in situation.entries:
        name = situation.hand.seats[entry.seat]
        if entry.effective_stack > deepest * big_blind and name not in locked_seats:
            notes.append(
                f"{name} went in for over {deepest:g} bb, too deep to trust their solved range"
            )
    if not situation.entries and situation.move.effective_stack > _OTHER_PLAYS_MATTER * big_blind:
        depth = f"Past {_OTHER_PLAYS_MATTER} bb"
        notes.append(f"{depth}, a small raise or a limp may beat both all-in and a fold")
    if not small_blind:
        notes.append("There was no small blind, so the seat called SB posts nothing")
    if not solution.converged:
        notes.append("The solver stopped short of an equilibrium")
    return notes


def _error(solution: Solution, decision: str, held: str) -> float:
    """How far a gain may be from the equilibrium's own, in its unit."""
    if not solution.exact:
        return CLEAR * float(solution.gain_stderr[decision][held]) + solution.exploitability
    least = max(solution.exploitability, solution._table.tolerance)
    is_mixed = 0 < solution.strategy[decision][held] < 1 and decision not in solution.locked
    # A hand is mixed only where it gains nothing, so whatever it seems to gain is error.
    return max(least, abs(float(solution.gain[decision][held]))) if is_mixed else least
