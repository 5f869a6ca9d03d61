"""A review in words: a headline, what was faced and done, and any notes."""

import math
from dataclasses import replace

from ..._views import words
from ...pushfold.views import NO_RAISES
from .assumptions import Fact
from .result import Review
from .situation import Situation

VERDICT_WORDS = {
    "right": "right",
    "mistake": "a mistake",
    "close": "close",
    None: "too rare to price",
}


def with_summary(situation: Situation, review: Review, reversals: dict[Fact, str]) -> Review:
    """A review with its `summary`. `reversals` says what else it is, if a fact is otherwise."""
    story = words.sentences(
        _what_was_faced(situation, review), review.reason, _what_it_gains(review, reversals)
    )
    lines = [_headline(situation, review, reversals), story, words.sentences(*review.notes)]
    return replace(review, summary="\n".join(filter(None, lines)))


def _headline(situation: Situation, review: Review, reversals: dict[Fact, str]) -> str:
    """Such as "A mistake: folding A♥K♦ cost 1.2 bb"."""
    if review.gain is None or situation.move is None:
        return "No verdict"
    is_call = situation.move.kind == "call" or (review.solution is not None and situation.earlier)
    all_in = "calling with" if is_call else "shoving"
    done = f"{'folding' if review.action == 'fold' else all_in} {words.faces(review.cards or '')}"
    if reversals:
        first, *_ = reversals
        both = f"{VERDICT_WORDS[review.verdict]} {first.assumed}, and {reversals[first]}"
        return f"It depends on {words.listed([fact.name for fact in reversals])}: {done} is {both}"
    if review.verdict == "close":
        return f"Close: {done} is within the solver's error of the other choice"
    size = f"{words.rounded(abs(review.gain) / review.big_blind_worth, 2)} bb"
    if review.unit != "chips":
        size = f"{words.rounded(abs(review.gain), 3)} in prize money"
    proviso = _proviso(situation, review)
    if review.verdict == "mistake":
        return f"A mistake{proviso}: {done} cost {size}"
    return f"Right{proviso}: {done} {'saved' if review.action == 'fold' else 'gained'} {size}"


def _proviso(situation: Situation, review: Review) -> str:
    """What the model leaves out that could reverse a verdict, as the end of a clause; or ""."""
    if review.solution is None:
        return ", if everyone behind folds" if situation.has_players_behind else ""
    could_do_better = situation.could_raise and review.verdict == "right"
    return f", {NO_RAISES}" if situation.is_deep or could_do_better else ""


def _what_was_faced(situation: Situation, review: Review) -> str:
    """Such as "Ann (BB) had 9.5 bb effective, faced an all-in from CO, and folded"."""
    who = f"{review.player} ({review.seat})"
    move = situation.move
    if review.decision is None or move is None:
        return (
            f"{who} held {words.faces(review.cards)}" if review.cards else f"{who} showed no cards"
        )
    rivals = words.listed([situation.hand.seats[seat] for seat in situation.earlier] or [""])
    faced = f"faced an all-in from {rivals}" if rivals else "was first in"
    if opening := situation.small_raise:
        faced = f"faced a raise to {situation.big_blinds(opening.to)} from {rivals}"
    done = {"fold": "folded", "call": "called", "raise": "went all-in"}[move.kind]
    if move.kind == "raise" and move.bet < move.effective_stack:
        done = f"raised to {situation.big_blinds(move.to)}, which is as good as all-in"
    return f"{who} had {situation.big_blinds(move.effective_stack)} effective, {faced}, and {done}"


def _what_it_gains(review: Review, reversals: dict[Fact, str]) -> str:
    """Such as "All-in is worth 120 chips (1.2 bb) more than a fold"."""
    if review.gain is None or review.error is None:
        return ""
    size = abs(review.gain)
    is_sampled = review.solution is not None and not review.solution.exact
    all_in = words.capitalised(
        f"{next(iter(reversals)).assumed}, all-in" if reversals else "all-in"
    )
    if size <= review.error and not is_sampled:
        return f"{all_in} and a fold are worth the same"
    estimate = words.rounded(size, 3)
    if is_sampled and review.error:
        decimals = 1 - math.floor(math.log10(review.error))  # to the error's second figure
        estimate = " ± ".join(words.chips(round(each, decimals)) for each in (size, review.error))
    in_big_blinds = f"{words.rounded(size / review.big_blind_worth, 2)} bb"
    amount = f"{estimate} chips ({in_big_blinds})"
    if review.unit != "chips":
        amount = f"{estimate} in prize money (the worth of {in_big_blinds})"
    return f"{all_in} is worth {amount} {'more' if review.gain > 0 else 'less'} than a fold"
