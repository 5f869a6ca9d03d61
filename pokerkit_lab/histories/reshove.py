"""A shove or a fold over one small raise, priced against the raiser's ranges."""

import numpy as np

from ..cards import COMBO_NAMES, combo_index
from ..ranges import RangeLike
from ..strength import shove
from .review import Review, review_of
from .situation import ALL_IN_SHARE, Situation

_ROUNDING = 1e-9  # big blinds: the price is exact, for the ranges given


def review_reshove(
    situation: Situation, opens: RangeLike, calls: RangeLike, *, has_prizes: bool
) -> Review:
    """The review of a situation that has a `small_raise`, and a move that is all-in or a fold."""
    hand, stakes, seat = situation.hand, situation.stakes, situation.seat
    opening = situation.small_raise
    assert opening is not None
    name, raiser = situation.name, hand.seats[opening.seat]
    later = range(seat + 1, stakes.players)
    cards = situation.cards
    if cards is None:
        return review_of(situation, reason=f"The cards of {name} were not shown")
    if any(stakes.posted[other] >= stakes.all_in[other] for other in later):
        return review_of(situation, reason=f"{raiser} raised, and a blind was all-in from posting")

    effective_stack = min(stakes.all_in[seat], stakes.all_in[opening.seat])
    bets = stakes.posted.copy()
    bets[opening.seat] = opening.bet
    bets = np.minimum(bets, effective_stack)  # what a player has bet beyond that is not at stake
    can_fold = opening.bet < ALL_IN_SHARE * effective_stack
    spot = {
        "pot": bets.sum() + stakes.dead.sum(),
        "risk": effective_stack - bets[seat],
        "price": bets[opening.seat] - bets[seat],
        "opponent": opens,
        "calls": calls if can_fold else "random",
    }
    by_combo = shove(**spot, by="combo")
    combo = COMBO_NAMES[combo_index(cards)]
    if combo not in by_combo.index:
        return review_of(situation, reason=f"{name}'s cards block all of {raiser}'s opening range")

    notes = [f"{raiser} has put in too much of the effective stack to fold"]
    if can_fold:
        folds = f"{raiser} folds {by_combo.fold[combo]:.0%} of the time, by the ranges given"
        notes = [folds, "A call or a smaller raise may be better than both choices"]
    notes += [
        "The price is in chips, and leaves out the prizes and any bounties" if has_prizes else "",
        "It leaves out what the folded hands block",
        "It takes everyone behind to fold, which flatters most shoves" if later else "",
    ]
    return review_of(
        situation,
        decision=f"{name} vs {raiser}'s raise",
        gain=float(by_combo.value[combo]),
        error=_ROUNDING * stakes.big_blind,
        big_blind_worth=stakes.big_blind,
        notes=notes,
        shoves=by_combo,
    )
