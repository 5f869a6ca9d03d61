"""A review in words: a headline, what was faced and done, and any notes."""

import math
from dataclasses import replace
from itertools import groupby

from ..._views import words
from ...game.lines import ALL_IN_NAME, raise_total
from .assumptions import Fact
from .result import Review
from .situation import Move, Situation

VERDICT_WORDS = {"right": "right", "mistake": "a mistake", "close": "close"}
_DOING = {
    "fold": "folding",
    "check": "checking",
    "limp": "limping",
    "call": "calling with",
    "raise": "raising",
}
_DID = {"fold": "folded", "check": "checked", "limp": "limped", "call": "called"}


def with_summary(situation: Situation, review: Review, reversals: dict[Fact, str]) -> Review:
    """A review with its `summary`. `reversals` says what else it is, if a fact is otherwise."""
    story = words.sentences(
        _what_was_faced(situation, review),
        review.reason,
        _what_it_gains(situation, review, reversals),
    )
    lines = [_headline(situation, review, reversals), story, words.sentences(*review.notes)]
    return replace(review, summary="\n".join(filter(None, lines)))


def _headline(situation: Situation, review: Review, reversals: dict[Fact, str]) -> str:
    """Such as "A mistake: folding A♥K♦ cost 1.2 bb"."""
    move, verdict = situation.move, review.verdict
    if review.lead is None or move is None or verdict is None:
        return "No verdict"
    is_a_shove = move.action == ALL_IN_NAME and move.kind == "raise"
    done = f"{'shoving' if is_a_shove else _DOING[move.kind]} {words.faces(review.cards or '')}"
    if reversals:
        first, *_ = reversals
        both = f"{VERDICT_WORDS[verdict]} {first.assumed}, and {reversals[first]}"
        return f"It depends on {words.listed([fact.name for fact in reversals])}: {done} is {both}"
    if verdict == "close":
        return f"Close: {done} cannot be told from {_noun(situation, review, review.rival)}"
    size = f"{words.rounded(abs(review.lead) / review.big_blind_worth, 2)} bb"
    if review.unit != "chips":
        size = f"{words.rounded(abs(review.lead), 3)} in prize money"
    if verdict == "mistake":
        return f"A mistake: {done} cost {size}"
    return f"Right: {done} {'saved' if review.action == 'fold' else 'gained'} {size}"


def _what_was_faced(situation: Situation, review: Review) -> str:
    """Such as "Ann (BB) had 9.5 bb effective, faced an all-in from CO, and folded"."""
    who = f"{review.player} ({review.seat})"
    move = situation.move
    if review.decision is None or move is None:
        return (
            f"{who} held {words.faces(review.cards)}" if review.cards else f"{who} showed no cards"
        )
    parts = [f"had {situation.big_blinds(move.effective_stack)} effective"]
    for is_own, entries in groupby(situation.entries, lambda entry: entry.seat == move.seat):
        moves = [(_did if is_own else _a_move_from)(situation, entry) for entry in entries]
        parts.append(("" if is_own else "faced ") + words.listed(moves))
    parts += [] if situation.entries else ["was first in"]
    return f"{who} {', '.join(parts)}, and {_did(situation, move)}"


def _did(situation: Situation, move: Move) -> str:
    if move.kind != "raise":
        return _DID[move.kind]
    if move.bet >= move.effective_stack:
        return "went all-in"
    commits = ", which is as good as all-in" if move.action == ALL_IN_NAME else ""
    return f"raised to {situation.big_blinds(move.to)}{commits}"


def _a_move_from(situation: Situation, move: Move) -> str:
    """Such as "a limp from CO"."""
    noun = f"a {move.kind}"
    if move.kind == "raise":
        is_all_in = move.action == ALL_IN_NAME
        noun = "an all-in" if is_all_in else f"a raise to {situation.big_blinds(move.to)}"
    return f"{noun} from {situation.hand.seats[move.seat]}"


def _noun(situation: Situation, review: Review, step: str) -> str:
    """One of the player's actions, such as "a raise to 2 bb"."""
    if total := raise_total(step):
        return f"a raise to {situation.big_blinds(total)}"
    if step == "call" and "limp" in review.kinds:
        return "a limp"
    return step if step == ALL_IN_NAME else f"a {step}"


def _what_it_gains(situation: Situation, review: Review, reversals: dict[Fact, str]) -> str:
    """Such as "All-in is worth 120 ± 14 chips (1.2 bb) more than a fold"."""
    if review.lead is None or review.error is None:
        return ""
    steps = [review.line[-1], review.rival]
    better, worse = (
        _noun(situation, review, step) for step in steps[:: -1 if review.lead < 0 else 1]
    )
    size = abs(review.lead)
    error = max(review.error, size / 1000, review.big_blind_worth / 10_000)
    decimals = 1 - math.floor(math.log10(error))  # to the error's second figure
    estimate = " ± ".join(words.chips(round(each, decimals)) for each in (size, error))
    in_big_blinds = f"{words.rounded(size / review.big_blind_worth, 2)} bb"
    amount = f"{estimate} chips ({in_big_blinds})"
    if review.unit != "chips":
        amount = f"{estimate} in prize money (the worth of {in_big_blinds})"
    assumed = f"{next(iter(reversals)).assumed}, " if reversals else ""
    if size < error / 10:
        return words.capitalised(f"{assumed}{better} and {worse} are worth about the same")
    return words.capitalised(f"{assumed}{better} is worth {amount} more than {worse}")
