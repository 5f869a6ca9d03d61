"""From a review's options and what the hand's text tells, to the solver's keywords."""

import inspect
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

from .. import pushfold
from .._core.checks import amount, amounts, brief
from .._views import words
from ..errors import InputError
from ..pushfold.decisions import read_decision
from ..ranges import RangeLike
from ..ranges.readers import read_range
from ..stakes.payouts import MAX_PLAYERS, read_payouts
from .amounts import CENTS
from .sites.grammar import pattern
from .situation import Situation

if TYPE_CHECKING:
    from .hand import PlayedHand

_FROM_THE_HAND = ("stacks", "blinds", "ante", "bb_ante")
_OF_SOLVE = tuple(inspect.signature(pushfold.solve).parameters)
_OF_THE_SPOT = tuple(inspect.signature(pushfold.big_blind_worth).parameters)

# What a heading says of a knockout tournament: its name, or a buy-in in three parts.
_KNOCKOUT = pattern(r"bounty|knockout|\bP?KO\b|\d\+{unused}\+{unused}")


class Options(NamedTuple):
    """The arguments of `PlayedHand.review`, checked as far as they can be without a hand."""

    opens: "RangeLike | None"
    calls: "RangeLike | None"
    deepest: float
    tolerance_bb: float | None
    for_solver: dict[str, Any]


def read_options(
    opens: Any, calls: Any, deepest: object, tolerance_bb: object, for_solver: dict[str, Any]
) -> Options:
    """Refuse what would be wrong for any hand, whether or not this one gets a verdict."""
    for name in for_solver:
        if name in _FROM_THE_HAND:
            raise InputError(f"{name} comes from the hand; to change it, use pushfold.solve")
        if name not in _OF_SOLVE:
            known = ", ".join(each for each in _OF_SOLVE if each not in _FROM_THE_HAND)
            raise InputError(f"{brief(name)} is not an option; those of solve are {known}")
    if for_solver.get("payouts") is not None:
        for_solver = for_solver | {"payouts": read_payouts(for_solver["payouts"])}
    if tolerance_bb is not None and for_solver.get("tolerance") is not None:
        raise InputError("give tolerance or tolerance_bb, not both")
    return Options(
        _checked_range("opens", opens),
        _checked_range("calls", calls),
        amount("deepest", deepest, positive=True),
        None if tolerance_bb is None else amount("tolerance_bb", tolerance_bb, positive=True),
        for_solver,
    )


def _checked_range(name: str, hands: Any) -> "RangeLike | None":
    """A range or None. Text stays text, so that a caption can say "the top 20%"."""
    if hands is None:
        return None
    checked = read_range(name, hands)
    return hands if isinstance(hands, str) else checked


def solver_keywords(situation: Situation, options: Options) -> tuple[dict[str, Any], list[str]]:
    """All the arguments of `pushfold.solve`, and notes on what was assumed or left out."""
    hand = situation.hand
    keywords = {name: getattr(hand, name) for name in _FROM_THE_HAND} | options.for_solver
    notes = [
        _add_bounties(keywords, hand),
        _add_those_waiting(keywords, hand),
        *_add_locks(keywords, situation, options),
    ]
    if options.tolerance_bb is not None:
        spot = {name: keywords[name] for name in _OF_THE_SPOT if name in keywords}
        keywords["tolerance"] = options.tolerance_bb * pushfold.big_blind_worth(**spot)
    return keywords, notes


def _add_bounties(keywords: dict[str, Any], hand: "PlayedHand") -> str:
    """With prizes, the text's bounties count unless the user gave some, or None."""
    has_prizes = keywords.get("payouts") is not None
    if has_prizes and "bounties" not in keywords and hand.bounties is not None:
        keywords["bounties"] = hand.bounties
        if not keywords.get("progressive"):
            return "Bounties are paid in full here, though a progressive event pays half at once"
    if keywords.get("bounties") is not None:
        return ""

    # So that one set of options serves a file in which only some hands have bounties.
    keywords.pop("progressive", None)
    keywords.pop("field_bounties", None)
    if hand.bounties is None and not _KNOCKOUT.search(hand._heading):
        return ""
    if not has_prizes:
        return "Bounties are ignored, since without prizes the game is for chips"
    if hand.bounties is None:
        return "Bounties are ignored, since the text does not give them"
    return "Bounties are ignored, as asked"


def _add_those_waiting(keywords: dict[str, Any], hand: "PlayedHand") -> str:
    """A player who is seated but not dealt in still has a claim on the prizes."""
    if keywords.get("payouts") is None or not hand._waiting:
        return ""
    field = amounts("field", keywords.get("field", ()), 0, MAX_PLAYERS, positive=True)
    keywords["field"] = [*field, *hand.waiting.values()]
    if keywords.get("bounties") is not None:
        elsewhere = amount("field_bounties", keywords.get("field_bounties", 0))
        on_their_heads = sum(seat.bounty or 0 for seat in hand._waiting) / CENTS
        keywords["field_bounties"] = elsewhere + on_their_heads
    waiting = words.counted(len(hand._waiting), "player")
    return f"The field includes {waiting} at this table who had no cards"


def _add_locks(keywords: dict[str, Any], situation: Situation, options: Options) -> list[str]:
    """Lock the decisions that `opens` and `calls` stand for. The user's own locks come first."""
    locks: dict[str, Any] = {}
    notes = []
    if options.opens is not None:
        locks |= dict.fromkeys(situation.earlier_decisions[:1], options.opens)
        if not situation.earlier_decisions:
            notes.append("The opening range is not used, as nobody came in before")
    if options.calls is not None:
        locks |= dict.fromkeys(situation.next_calls, options.calls)
        if not situation.next_calls:
            notes.append("The calling range is not used, as nobody acts afterwards")

    own = keywords.get("locked")
    if locks and own is None:
        keywords["locked"] = locks
    elif locks and isinstance(own, Mapping | pd.DataFrame):  # the solver refuses anything else
        for name, hands in own.items():
            locks[read_decision("a decision in locked", name, situation.stakes.players)] = hands
        keywords["locked"] = locks
    return notes
