"""Reviewing one decision: price it by the model that describes it, and then try other facts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..._core.checks import brief
from ..._core.exceptions import Argument, InputError
from ..._views import words
from ...game.push_fold import MOST_EXACT, ROUGH_TOLERANCE, SAMPLED_TOLERANCE, PushFoldTable
from ...game.table import NothingAtStake, Table
from ..reading.hand import Details, HandHistory
from .assumptions import Assumptions, Fact, assumptions_for
from .options import Options
from .pricing import price_push_fold, price_reshove, unpriced
from .result import Review
from .situation import Situation
from .summary import VERDICT_WORDS, with_summary

_Model = Callable[[Situation, Table, dict[str, Any]], Review]  # the last is the solver's keywords


def review_hand(hand: HandHistory, details: Details, player: object, options: Options) -> Review:
    """The review of a player's first decision."""
    seat = find_seat(hand, player)
    if seat is None:
        names = f": it has {', '.join(map(repr, hand.players))}"
        if player is None:
            raise InputError(
                f"hand #{hand.number} has no hero, so name a ", Argument("player"), names
            )
        raise InputError(f"hand #{hand.number} has no player {brief(player)}{names}")
    situation = Situation(hand, details, seat)
    assumed = assumptions_for(situation, options)
    if reason := situation.why_not_all_in_or_fold():
        return with_summary(situation, unpriced(situation, reason), {})
    reason = situation.why_not_push_fold(options.deepest)
    if not reason:
        assumed.lock_opponents(options)
        return _judge(situation, assumed, price_push_fold, options.tolerance_bb)
    if situation.small_raise:
        if options.opens is not None and options.raiser_calls is not None:
            if options.calls is not None:
                assumed.notes.append(
                    "The range for the players behind is not used over a small raise"
                )
            model = partial(price_reshove, options.opens, options.raiser_calls)
            return _judge(situation, assumed, model, options.tolerance_bb)
        reason += (
            ". To price an all-in against it, give the ranges that the raiser opens and calls with"
        )
        if options.calls is not None:
            reason += ": calls is for the players behind, and raiser_calls for the raiser"
    return with_summary(situation, unpriced(situation, reason), {})


def find_seat(hand: HandHistory, player: object) -> int | None:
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


def _judge(
    situation: Situation, assumed: Assumptions, model: _Model, tolerance_bb: float | None
) -> Review:
    """The verdict on a spot, which is firm only if no trial changes whether it was a mistake."""
    try:
        review = _price(situation, model, assumed.keywords, tolerance_bb)
    except NothingAtStake as error:
        reason = words.capitalised(str(error))
        return with_summary(situation, unpriced(situation, reason), {})
    trials = assumed.trials if review.applies else {}
    if "tolerance" in assumed.keywords:
        tolerance_bb = assumed.keywords["tolerance"] / review.big_blind_worth

    is_a_mistake = review.verdict == "mistake"
    reversals: dict[Fact, str] = {}  # each is such as "right on the bubble"
    for fact, cases in trials.items():
        for case, changes in cases.items():
            keywords = assumed.keywords | changes | {"tolerance": None}
            verdict = _verdict_in_a_trial(situation, model, keywords, tolerance_bb)
            if verdict is None or (verdict == "mistake") != is_a_mistake:
                reversals[fact] = f"{VERDICT_WORDS[verdict]} {case}"
                break

    notes = assumed.notes + [fact.cure for fact in reversals]
    if trials and not reversals and review.verdict != "close":
        kind = "a mistake" if is_a_mistake else "no mistake"
        notes.append(
            f"It is also {kind} {words.listed([case for fact in trials for case in trials[fact]])}"
        )
    review = with_summary(situation, replace(review, notes=(*notes, *review.notes)), reversals)
    depends_on = tuple(fact.name for fact in reversals)
    return replace(review, depends_on=depends_on, loss=0.0, loss_bb=0.0) if reversals else review


def _verdict_in_a_trial(
    situation: Situation, model: _Model, keywords: dict[str, Any], tolerance_bb: float | None
) -> str | None:
    """A full table is solved roughly first, and in full only if that leaves a doubt."""
    is_sampled = situation.stakes.players > MOST_EXACT
    try:
        if is_sampled and (tolerance_bb or SAMPLED_TOLERANCE) < ROUGH_TOLERANCE:
            verdict = _price(situation, model, keywords, ROUGH_TOLERANCE).verdict
            if verdict in ("right", "mistake"):
                return verdict
        return _price(situation, model, keywords, tolerance_bb).verdict
    except NothingAtStake:
        return "close"


def _price(
    situation: Situation, model: _Model, keywords: dict[str, Any], tolerance_bb: float | None
) -> Review:
    table = PushFoldTable.read(**keywords)
    if tolerance_bb is not None:
        keywords = keywords | {"tolerance": tolerance_bb * table.big_blind_worth}
    return model(situation, table, keywords)
