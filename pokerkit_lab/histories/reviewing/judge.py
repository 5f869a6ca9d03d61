"""Reviewing a decision: price it under what is assumed, and then under other facts and ranges.

Most decisions are far from close, so each is solved roughly first, and finely only in doubt.
"""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from ..._core.algebra import one_thread
from ..._core.checks import brief
from ..._core.exceptions import Argument, InputError
from ..._views import words
from ...cards import HAND_OF, combo_index
from ...game.table import NothingAtStake
from ...game.tree import Line
from ..reading.hand import HandHistory
from .assumptions import Assumptions, Fact, assumptions_for
from .model import LOOSE, TIGHT, USUAL, Appraisal, Model, Solved
from .options import Options
from .pricing import Comparison, compare, priced, unpriced
from .result import Review
from .situation import NotDescribed, Situation
from .summary import VERDICT_WORDS, with_summary

_Appraise = Callable[..., Appraisal]  # takes `is_fine`
_REPLIES = Fact(
    "how the others reply", "against the solution's replies", "To settle it, lock their replies"
)


class Case(NamedTuple):
    """A decision that the model describes."""

    situation: Situation
    assumed: Assumptions
    line: Line

    @property
    def spot(self) -> bytes:
        """The same for any two that differ only in names, cards and the player's own action."""
        facts = (self.assumed.keywords, self.assumed.trials)
        return pickle.dumps((facts, self.situation.dropped, self.situation.away, self.line[:-1]))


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


def seat_of(hand: HandHistory, player: object) -> int:
    """The same, or an error that names the players."""
    seat = find_seat(hand, player)
    if seat is not None:
        return seat
    names = f": it has {', '.join(map(repr, hand.players))}"
    if player is None:
        raise InputError(f"hand #{hand.number} has no hero, so name a ", Argument("player"), names)
    raise InputError(f"hand #{hand.number} has no player {brief(player)}{names}")


def case_of(situation: Situation, options: Options) -> Case | Review:
    """What is to be solved; or a review that says why nothing is. This is quick."""
    assumed = assumptions_for(situation, options)
    try:
        situation.check(options.deepest)
        return Case(situation, assumed, Model(situation, assumed.keywords, options, {}).line)
    except (NotDescribed, NothingAtStake) as error:
        return without_verdict(situation, str(error))


def without_verdict(situation: Situation, reason: str) -> Review:
    return with_summary(situation, unpriced(situation, words.capitalised(reason)), {})


class _Trial(NamedTuple):
    """Another case that may well be the true one."""

    fact: Fact
    case: str  # such as "on the bubble"
    appraise: _Appraise | None  # None if nothing would be at stake


class Judge:
    """The solves of one action at one spot, which serve any cards."""

    def __init__(self, case: Case, options: Options, solved: Solved) -> None:
        self._case, self._options, self._solved = case, options, solved
        self._model = Model(case.situation, case.assumed.keywords, options, solved)
        self._appraise = _kept(self._model.appraise, USUAL)
        self._trials: dict[bool, list[_Trial]] = {}  # by whether the first answer was fine

    @one_thread()
    def review(self, case: Case, *, with_solution: bool) -> Review:
        """The verdict, which is firm only if no trial changes whether it was a mistake."""
        situation, model = case.situation, self._model
        held = int(HAND_OF[combo_index(situation.cards)]) if situation.cards else None
        is_fine = with_solution or model.is_exact
        if held is not None and not is_fine:
            is_fine = compare(self._appraise(is_fine=False), held).may_be_a_mistake
        first = self._appraise(is_fine=is_fine)
        review = priced(situation, model, first, held, with_solution=with_solution)
        if held is None:
            return with_summary(situation, review, {})

        if is_fine not in self._trials:
            self._trials[is_fine] = [*self._other_facts(), *self._other_ranges(is_fine=is_fine)]
        trials, is_a_mistake = self._trials[is_fine], review.verdict == "mistake"
        reversals: dict[Fact, str] = {}  # each is such as "right on the bubble"
        for trial in trials:
            if trial.fact not in reversals:
                found = _compare_in(trial, held, may_refine=is_a_mistake or model.is_exact)
                verdict = found.verdict if found else "close"
                if (verdict == "mistake") != is_a_mistake:
                    reversals[trial.fact] = f"{VERDICT_WORDS[verdict]} {trial.case}"
                elif found and found.contradicts(compare(first, held)):
                    reversals[trial.fact] = f"the opposite mistake {trial.case}"

        notes = [*case.assumed.notes, *review.notes, *(fact.cure for fact in reversals)]
        if trials and not reversals and review.verdict != "close":
            kind = "a mistake" if is_a_mistake else "no mistake"
            notes.append(f"It is also {kind} {', or '.join(trial.case for trial in trials)}")
        review = with_summary(situation, replace(review, notes=tuple(notes)), reversals)
        depends_on = tuple(fact.name for fact in reversals)
        return (
            replace(review, depends_on=depends_on, loss=0.0, loss_bb=0.0) if reversals else review
        )

    def _other_facts(self) -> Iterator[_Trial]:
        situation, assumed, _ = self._case
        for fact, cases in assumed.trials.items():
            for case, changes in cases.items():
                try:
                    model = Model(
                        situation, assumed.keywords | changes, self._options, self._solved
                    )
                    yield _Trial(fact, case, _kept(model.appraise, USUAL))
                except NothingAtStake:
                    yield _Trial(fact, case, None)

    def _other_ranges(self, *, is_fine: bool) -> Iterator[_Trial]:
        model, first = self._model, self._appraise(is_fine=is_fine)
        own = self._case.situation.name
        if first.guesses:
            seats = [seat for seat in first.guesses if seat != own]
            name = {0: _REPLIES.name, 1: f"{''.join(seats)}'s range"}.get(len(seats))
            name = name or f"the ranges of {words.listed(seats)}"
            fact = Fact(name, _if_holding(first, own), f"To settle it, give {name}")
            for guess in (TIGHT, LOOSE):
                appraise = _kept(model.appraise, guess)
                yield _Trial(fact, _if_holding(appraise(is_fine=False), own), appraise)
        if model.is_never_taken(first, is_fine=is_fine):
            appraise = _kept(model.with_other_replies, USUAL)
            yield _Trial(_REPLIES, _if_holding(appraise(is_fine=False), own), appraise)


def _kept(appraise: _Appraise, guess: int) -> _Appraise:
    return cache(partial(appraise, guess))


def _if_holding(appraisal: Appraisal, own: str) -> str:
    """The player's own range matters only as what the others believe."""
    cases = [
        f"they put {seat} on {hands}" if seat == own else f"{seat} holds {hands}"
        for seat, hands in appraisal.guesses.items()
    ]
    return f"if {words.listed(cases)}"


def _compare_in(trial: _Trial, held: int, *, may_refine: bool) -> Comparison | None:
    """It is solved finely only if that could change whether it is a mistake."""
    if trial.appraise is None:
        return None
    rough = compare(trial.appraise(is_fine=False), held)
    if may_refine and rough.may_be_a_mistake and rough.verdict != "mistake":
        return compare(trial.appraise(is_fine=True), held)
    return rough
