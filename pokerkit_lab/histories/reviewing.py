"""Reviewing one decision: price it by the model that describes it, and put that price on trial."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from .._core.checks import brief
from .._views import words
from ..errors import InputError
from ..pushfold.table import ROUGH_TOLERANCE, SAMPLED_TOLERANCE, NothingAtStake, table_for
from ..pushfold.tree import MOST_EXACT
from .options import Options
from .pricing import Price, add_locks, price_push_fold, verdict_on
from .reshove import price_reshove
from .review import Reversal, Review, review_of
from .situation import Situation
from .spot import Spot, spot_of

if TYPE_CHECKING:
    from .hand import PlayedHand

_Model = Callable[[dict[str, Any]], Price]  # is given the solver's keywords


def review_hand(hand: "PlayedHand", player: object, options: Options) -> Review:
    """The review of a player's first decision."""
    seat = find_seat(hand, player)
    if seat is None:
        fault = "no hero, so name a player" if player is None else f"no player {brief(player)}"
        names = ", ".join(map(repr, hand.players))
        raise InputError(f"hand #{hand.number} has {fault}: it has {names}")
    situation = Situation(hand, seat)
    spot = spot_of(situation, options)
    reason = situation.why_not_push_fold(options.deepest)
    if not reason:
        add_locks(spot, situation, options)
        return _judge(situation, spot, partial(price_push_fold, situation), options.tolerance_bb)
    if situation.small_raise is None or situation.why_not_all_in_or_fold():
        return review_of(situation, Price(reason))
    if options.opens is None or options.raiser_calls is None:
        cure = "To price an all-in against it, give the ranges that the raiser opens and calls with"
        if options.calls is not None:
            cure += ": calls is for the players behind, and raiser_calls for the raiser"
        return review_of(situation, Price(f"{reason}. {cure}"))
    if options.calls is not None:
        spot.notes.append("The range for the players behind is not used over a small raise")
    model = partial(price_reshove, situation, options.opens, options.raiser_calls)
    return _judge(situation, spot, model, options.tolerance_bb)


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


def _judge(situation: Situation, spot: Spot, model: _Model, tolerance_bb: float | None) -> Review:
    """The verdict on a spot, which is firm only if no trial changes whether it was a mistake."""
    try:
        price = _priced(model, spot.keywords, tolerance_bb)
    except NothingAtStake as error:
        return review_of(situation, Price(words.capitalised(str(error))))
    if price.gain is None or price.table is None:
        return review_of(situation, price, spot.notes)
    if spot.keywords.get("tolerance") is not None:
        tolerance_bb = spot.keywords["tolerance"] / price.table.big_blind_worth

    is_a_mistake = verdict_on(situation, price) == "mistake"
    reversals: dict[str, Reversal] = {}  # by the fact
    for trial in spot.trials:
        if trial.fact.name in reversals:
            continue
        keywords = spot.keywords | trial.changes | {"tolerance": None}
        try:
            verdict = _verdict_in_a_trial(situation, model, keywords, tolerance_bb)
        except NothingAtStake:
            verdict = "close"
        if verdict is None or (verdict == "mistake") != is_a_mistake:
            reversals[trial.fact.name] = Reversal(trial, verdict)

    notes = spot.notes + [reversal.trial.fact.cure for reversal in reversals.values()]
    if spot.trials and not reversals and verdict_on(situation, price) != "close":
        kind = "a mistake" if is_a_mistake else "no mistake"
        notes.append(f"It is also {kind} {words.listed([trial.case for trial in spot.trials])}")
    return review_of(situation, price, notes, tuple(reversals.values()))


def _verdict_in_a_trial(
    situation: Situation, model: _Model, keywords: dict[str, Any], tolerance_bb: float | None
) -> str | None:
    """A full table is solved roughly first, and in full only if that leaves a doubt."""
    is_sampled = situation.stakes.players > MOST_EXACT
    if is_sampled and (tolerance_bb or SAMPLED_TOLERANCE) < ROUGH_TOLERANCE:
        verdict = verdict_on(situation, _priced(model, keywords, ROUGH_TOLERANCE))
        if verdict in ("right", "mistake"):
            return verdict
    return verdict_on(situation, _priced(model, keywords, tolerance_bb))


def _priced(model: _Model, keywords: dict[str, Any], tolerance_bb: float | None) -> Price:
    if tolerance_bb is None:
        return model(keywords)
    return model(keywords | {"tolerance": tolerance_bb * table_for(keywords).big_blind_worth})
