"""From the worths of a decision's actions to a `Review` of the one that was taken."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..._views import words
from ..._views.columns import Quantity, describe
from ...betting.table.result import PreflopGame
from ...cards import HAND_OF
from ...game import names
from ...game.lines import ALL_IN_NAME
from ...game.push_fold import decision_name
from ...game.strategy import Hands
from ...ranges import Range
from .model import Appraisal, Model
from .opponents import replies_to_a_shove
from .result import Review, verdict_of
from .situation import Move, Situation


class Comparison(NamedTuple):
    """One hand's action, against the other that decides its verdict. Amounts are in big blinds."""

    rival: int
    lead: float  # of the action over its rival
    error: float
    better: frozenset[int]  # the actions that are surely so
    may_be_a_mistake: bool  # whether a finer solve could well show that it is

    @property
    def verdict(self) -> str:
        return verdict_of(self.lead, self.error)

    def contradicts(self, first: "Comparison") -> bool:
        """Whether both find a mistake, but one would fold or check, and the other put in more."""
        is_opposite = (self.rival == 0) != (first.rival == 0)
        return bool(first.better and self.better) and is_opposite and first.rival not in self.better


def compare(appraisal: Appraisal, held: int) -> Comparison:
    """The rival is the best action that is surely better; or else that may be; or else any."""
    worths, action = appraisal.worths, appraisal.action
    kinds = kinds_of(appraisal.stages.game, appraisal.node)
    is_other = np.array([kind != kinds[action] or kind == "raise" for kind in kinds])
    is_other[action] = False
    gains = worths.values[:, held] - worths.values[action, held]
    of_the_model = worths.model_errors(action)[:, held]
    of_the_solver = worths.solver_errors(action)[:, held]
    errors = of_the_model + of_the_solver
    ranks = [
        (gain > error, gain >= -error, gain) for gain, error in zip(gains, errors, strict=True)
    ]
    rival = max(np.flatnonzero(is_other).tolist(), key=ranks.__getitem__)
    may_be_a_mistake = (gains + of_the_solver / 3 > of_the_model)[is_other].any()
    better = frozenset(np.flatnonzero(is_other & (gains > errors)).tolist())
    lead, error = float(-gains[rival]), float(errors[rival])
    return Comparison(rival, lead, error, better, bool(may_be_a_mistake))


def kinds_of(game: PreflopGame, node: int) -> list[str]:
    """What a review calls each action at a decision."""
    tree, seat, stakes = game.tree, game.tree.player[node], game.table.stakes
    stacks = np.where(tree.folded[node], 0, stakes.all_in)
    effective_stack = min(stacks[seat], np.delete(stacks, seat).max())
    is_raised = any(step not in ("fold", "call") for step in tree.line(node))
    kinds = {"call": "call" if is_raised else "limp"}
    bets = tree.bets[tree.children(node), seat] + game.rules.antes[seat]
    return [
        Move(seat, kinds.get(step, step.split()[0]), bet, bet, effective_stack).action
        for step, bet in zip(tree.actions(node), bets, strict=True)
    ]


def unpriced(situation: Situation, reason: str = "") -> Review:
    """A review with no verdict."""
    return Review(
        player=situation.hand.players[situation.seat],
        cards=situation.cards,
        applies=False,
        reason=reason,
        decision=None,
        action=situation.move.action if situation.move else None,
        gain=None,
        loss=None,
        loss_bb=None,
        error=None,
        notes=(),
        solution=None,
        seat=situation.name,
        effective_bb=situation.effective_bb,
    )


def priced(
    situation: Situation, model: Model, found: Appraisal, held: int | None, *, with_solution: bool
) -> Review:
    """The review of the hand at this place among the 169, if it is known, before any trial."""
    game, worths, worth = found.stages.game, found.worths, model.table.big_blind_worth
    actions = pd.Index(game.tree.actions(found.node), name="action")
    kinds = kinds_of(game, found.node)
    used = model.locks_used(found)
    review = replace(
        unpriced(situation),
        decision=_name_of(game, found.node),
        notes=_notes(situation, model, found, used),
        spot=words.sentences(game.words, *model.assumed(found)),
        line=model.line,
        kinds=tuple(kinds),
        strategy=Hands().table(worths.strategy, actions),
        values=Hands().table(worth * worths.values, actions),
        locks_used=tuple(used),
    )
    unit, noise = model.table.value.unit or "chips", float(worth * np.median(worths.noise[1:]))
    gain = Quantity(f"The gain over a {actions[0]}: {review.decision}", unit=unit, error=noise)
    describe(review.values, review.spot, gain)
    describe(review.strategy, review.spot, Quantity(f"The strategy: {review.decision}"))
    if with_solution:
        solution, setup = found.stages.solution(), _setup(model, found)
        review = replace(review, solution=solution, ranges=_ranges(found), setup=setup)
    if held is None:
        return replace(review, reason=f"The cards of {situation.name} were not shown")

    rival, lead, error, *_ = compare(found, held)
    values = worths.values[:, held]
    loss = -lead if lead < -error else 0.0
    return replace(
        review,
        applies=True,
        gain=float(worth * (values[found.action] if found.action else values[1:].max())),
        rival=actions[rival],
        best=kinds[rival if lead < 0 else found.action],
        lead=worth * lead,
        error=worth * error,
        loss=worth * loss,
        loss_bb=loss,
        unit=unit,
        big_blind_worth=worth,
    )


def _notes(
    situation: Situation, model: Model, found: Appraisal, used: list[str]
) -> tuple[str, ...]:
    seats = situation.hand.seats
    unplayed = "Neither the solution nor a lock plays" if used else "The solution does not play"
    notes = [f"{seats[seat]} was sitting out, and so always folds" for seat in situation.away]
    notes += [
        f"{unplayed} as {seat} did, so we put {seat} on {hands}"
        for seat, hands in found.guesses.items()
    ]
    notes.append(model.opponents.misfits(used))
    if not situation.hand.blinds[0]:
        notes.append("There was no small blind, so the seat called SB is the button")
    return tuple(filter(None, notes))


def _name_of(game: PreflopGame, node: int) -> str:
    """Such as "BB vs CO open". If all who have entered are all-in, it is as in push/fold."""
    tree = game.tree
    own, *faced = name = names.names_in(tree)[0][node]
    entries = [(at, action) for at, action in tree.path(node) if tree.actions(at)[action] != "fold"]
    if all(kinds_of(game, at)[action] == ALL_IN_NAME for at, action in entries):
        return decision_name(own.seat, [deed.seat for deed in faced])
    return names.text_of(name)


def _ranges(found: Appraisal) -> dict[str, Range]:
    """The hands that go on: the player's, the earlier entrants', and those against a shove."""
    game, strategy = found.stages.game, found.stages.strategy(is_fine=True)
    tree, reach = game.tree, game.reach(strategy)
    entries = {at: [action] for at, action in tree.path(found.node) if action}
    shown: dict[int, Any] = {found.node: slice(1, None), **entries}
    shown |= dict.fromkeys(replies_to_a_shove(tree, found.node), slice(1, None))
    return {
        _name_of(game, node): Range(
            reach[game.rows_at(node)[actions]].sum(axis=0).clip(0, 1)[HAND_OF]
        )
        for node, actions in shown.items()
    }


def _setup(model: Model, found: Appraisal) -> dict[str, Any]:
    """The keywords of `betting.preflop`. Its tree is whole, so only the locks that matter carry."""
    game, before = found.stages.game, model.line[:-1]
    tree = game.tree
    locked = {}
    for (node, _), play in game.locks.items():
        line, actions = tree.line(node), tree.actions(node)
        is_below = line[: len(before)] == before and line[len(before) :][:1] != ("fold",)
        if (is_below or line == before[: len(line)]) and len(actions) > 1:
            locked[line] = Hands().table(play, pd.Index(actions))
    # No keyword adds one call alone, so a locked call that the usual rules lack needs them all.
    calls = "all" if locked.keys() & game.rules.callers else "usual"
    keywords = model.keywords | {"calls": calls, "played": model.line, "locked": locked}
    return {"stack": keywords.pop("stacks"), **keywords}
