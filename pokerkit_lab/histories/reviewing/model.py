"""The game in which a decision is priced, and the ranges with which the others got there.

Each earlier action has the range that the solution takes it with. If the solution hardly takes it,
or would only because the model flatters it, the range is *unknown*. It is then guessed, all that
led to it is locked, and the rest is solved again.
"""

from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..._core.arrays import Floats
from ...betting.table.calculate import game_of, read_rules, usual_tolerance
from ...betting.table.result import PreflopGame
from ...cards import HAND_CHANCES, mean_by_hand
from ...game.amounts import Amounts, given_amounts
from ...game.lines import ALL_IN_NAME, read_line
from ...game.posting import MAX_SEATS
from ...game.push_fold import MOST_EXACT
from ...game.table import Table
from ...game.tree import Line, Position, Tree
from ...ranges import Range
from .opponents import only
from .options import Options
from .situation import Situation
from .stages import Stages, Worths

SAMPLED_TOLERANCE = 0.02  # big blinds
USUAL, TIGHT, LOOSE, _READ = range(4)  # a guess at an unknown range; the last is of the player's
_RARE_ENTRY = 0.05  # of the hands that go on in any way
_RARE_FOLD = 0.001  # of all hands
_EVERY_HAND = np.ones(len(HAND_CHANCES))

RAISES = ("raise", ALL_IN_NAME)  # how their names begin

# [guess]: how many hands a raiser has, over how many the solution raises with, to any size.
_RAISERS = (1, 0.2, 2, 0.5)
_FEWEST_RAISERS = 8  # per cent of hands, for the usual guess
# [earlier raises][guess]: a caller's top so many per cent, and how many of the best are left out.
_CALLERS = (
    ((45, 8), (15, 0), (85, 15), (45, 8)),
    ((25, 4), (8, 0), (55, 6), (25, 4)),
    ((12, 2), (4, 0), (30, 3), (12, 2)),
)

Solved: TypeAlias = dict[object, Stages]  # by game


class Appraisal(NamedTuple):
    """What the actions at the player's decision are worth, and what that rests on."""

    stages: Stages
    node: int
    action: int  # the place of the player's own
    worths: Worths
    guesses: dict[str, str]  # by seat, each unknown range in words
    ranges: list[Floats]  # [step before the player's, hand]: how often it was taken


class Model:
    """One decision, under one set of facts. Nothing here depends on the player's cards."""

    def __init__(
        self, situation: Situation, keywords: dict[str, Any], options: Options, solved: Solved
    ) -> None:
        self._options, self._solved = options, solved
        self._away = [seat - situation.dropped for seat in situation.away]
        self.keywords = keywords = _without_the_first(situation.dropped, keywords)
        self.table = Table.read(**keywords)
        rules = read_rules(self.table.stakes, **keywords, calls="usual", played="fold")
        self._rules = replace(rules, played=situation.line(rules))
        self.line = self._rules.played
        self.is_exact = self.table.players <= MOST_EXACT
        self.opponents = options.opponents
        in_big_blinds = options.tolerance and options.tolerance / self.table.big_blind_worth
        self._tolerance = in_big_blinds or options.tolerance_bb or SAMPLED_TOLERANCE
        if self.is_exact:  # a user's may loosen only what is sampled
            self._tolerance = min(self._tolerance, usual_tolerance(self.table.players))
        self._hero = situation.seat - situation.dropped
        self._asked: dict[object, Stages] = {}
        self._rare: set[tuple[Stages, int]] = set()  # each solve, and a step that it hardly takes

    def with_other_replies(self, guess: int, *, is_fine: bool) -> Appraisal:
        """The same, if the others guess at the player's own range, as `guesses` says.

        The solution's reply to an action that it never takes is only one of many that deter it.
        """
        first = self.appraise(guess, is_fine=is_fine)
        hands, in_words = self._guess(len(first.ranges), _READ, first.stages)
        stages = self._stages(self.line, [*first.ranges, hands])
        second = stages.worths(read_line(stages.game.tree, self.line[:-1]).node, is_fine=is_fine)
        is_taken = (np.arange(len(second.values)) == first.action)[:, None]
        mixed = (np.where(is_taken, *both) for both in zip(second, first.worths, strict=True))
        return first._replace(
            worths=Worths(*mixed), guesses={self.table.seats[self._hero]: in_words}
        )

    def is_never_taken(self, appraisal: Appraisal, *, is_fine: bool) -> bool:
        """Whether others must answer the player's action, and the solution hardly takes it."""
        tree = appraisal.stages.game.tree
        child = tree.first_child[appraisal.node] + appraisal.action
        is_answered = appraisal.action > 0 and len(tree.actions(child)) > 1
        last = len(self.line) - 1
        return is_answered and self._taken(appraisal.stages, last, is_fine=is_fine) is None

    def locks_used(self, appraisal: Appraisal) -> list[str]:
        """Those of the user's that fit."""
        tree = appraisal.stages.game.tree
        return self.opponents.locks(tree, _path(tree, self.line), self._hero)[1]

    def assumed(self, appraisal: Appraisal) -> list[str]:
        """A sentence for each opponent's play that was given, or guessed at."""
        return [
            *self.opponents.in_words(self.locks_used(appraisal)),
            *(f"{self.table.seats[seat]} is sitting out" for seat in self._away),
            *(f"{seat} is assumed to hold {hands}" for seat, hands in appraisal.guesses.items()),
        ]

    def appraise(self, guess: int, *, is_fine: bool) -> Appraisal:
        """With this guess at every unknown range."""
        ranges, given, guesses = self._ranges_so_far(guess, is_fine=is_fine)
        stages = self._stages(self.line, ranges[:given])
        node, action = _path(stages.game.tree, self.line)[-1]
        worths = stages.worths(node, is_fine=is_fine)
        return Appraisal(stages, node, action, worths, guesses, ranges)

    def _ranges_so_far(
        self, guess: int, *, is_fine: bool
    ) -> tuple[list[Floats], int, dict[str, str]]:
        """Each earlier step's range; how many of those are to be locked; and the guesses in words.

        A *surprise* is a step that the usual rules leave out. Earlier ones are solved without it.
        """
        *before, _ = self._rules.steps.values()
        seats, said = [state.player for state in self._rules.steps], self._said()
        surprises = [n for n, step in enumerate(before) if not step.is_usual and n not in said]
        ranges: list[Floats] = []
        guesses: dict[str, str] = {}
        given = 0
        for number, step in enumerate(before):
            surprise = next((later for later in surprises if later >= number), None)
            is_a_first_fold = set(self.line[: number + 1]) == {"fold"}
            is_moot = is_a_first_fold or (step.name == "fold" and surprise is not None)
            taken = _EVERY_HAND if is_moot else said.get(number)
            stages = None
            if taken is None and step.is_usual:
                line = self.line if surprise is None else (*self.line[:surprise], "fold")
                stages = self._stages(line, ranges[:given])
                taken = self._taken(stages, number, is_fine=is_fine and surprise is None)
            is_fixed = taken is None or not step.is_usual or is_a_first_fold
            given = number + 1 if is_fixed else given
            if taken is None and step.name != "fold":  # the guess replaces the seat's earlier range
                seat = seats[number]
                taken, guesses[self.table.seats[seat]] = self._guess(number, guess, stages)
                ranges = [
                    _EVERY_HAND if by == seat else own
                    for by, own in zip(seats, ranges, strict=False)
                ]
            ranges.append(_EVERY_HAND if taken is None else taken)
        return ranges, given, guesses

    def _said(self) -> dict[int, Floats]:
        """By step, the hands that the user says take it."""
        if not self.opponents.given:
            return {}
        game = self._game(self.line, given=len(self.line))
        taking = {
            number: game.locks[Position(node)][action]
            for number, (node, action) in enumerate(_path(game.tree, self.line))
            if Position(node) in game.locks
        }
        return {number: hands for number, hands in taking.items() if hands.any()}

    def _taken(self, stages: Stages, number: int, *, is_fine: bool) -> Floats | None:
        """[hand]: how often a solution takes a step; or None if it is rare, at either stage."""
        step = self.line[number]
        for stage in sorted({False, is_fine}):
            strategy, shares = self._play_at(stages, number, is_fine=stage)
            going_on = sum(share for action, share in shares.items() if action != "fold")
            least = _RARE_FOLD * sum(shares.values()) if step == "fold" else _RARE_ENTRY * going_on
            if shares[step] <= least or (stages, number) in self._rare:
                self._rare.add((stages, number))  # so that a rough trial finds it too
                return None
        return strategy[step]

    def _play_at(
        self, stages: Stages, number: int, *, is_fine: bool
    ) -> tuple[dict[str, Floats], dict[str, float]]:
        """By action at a step: how often each hand takes it, and the share of all hands that do."""
        game, strategy = stages.game, stages.strategy(is_fine=is_fine)
        node = read_line(game.tree, self.line[:number]).node
        rows = dict(zip(game.tree.actions(node), game.rows_at(node), strict=True))
        shares = game.reach(strategy) @ HAND_CHANCES
        by_hand = {action: strategy[row] for action, row in rows.items()}
        return by_hand, {action: shares[row] for action, row in rows.items()}

    def _guess(self, number: int, guess: int, stages: Stages | None) -> tuple[Floats, str]:
        """A step's unknown range, as [hand] and in words. A raise's follows from a solve."""
        if stages is None or self.line[number] == "call":
            raises = sum(step.startswith(RAISES) for step in self.line[:number])
            top, left_out = _CALLERS[min(raises, len(_CALLERS) - 1)][guess]
        else:
            _, shares = self._play_at(stages, number, is_fine=False)
            raising = sum(share for action, share in shares.items() if action.startswith(RAISES))
            if set(self.line[:number]) <= {"fold"}:  # many raise where the solution limps
                raising += shares.get("call", 0) / 2
            width = _RAISERS[guess] * max(100 * raising, _FEWEST_RAISERS)
            top, left_out = min(round(width), 100), 0
        hands = mean_by_hand(Range(f"{top}%").weights - Range(f"{left_out}%").weights)
        return hands, f"the top {top}%" + (f" less the top {left_out}%" if left_out else "")

    def _stages(self, line: Line, ranges: list[Floats]) -> Stages:
        """The game with room for a line, whose first steps are taken with these ranges."""
        key = (line, *(hands.tobytes() for hands in ranges))
        if key not in self._asked:
            game = self._game(line, given=len(ranges))
            fixed = {
                Position(node): only(action, hands, len(game.tree.actions(node)))
                for (node, action), hands in zip(_path(game.tree, line), ranges, strict=False)
            }
            self._asked[key] = self._solve(replace(game, locks={**game.locks, **fixed}))
        return self._asked[key]

    def _solve(self, game: PreflopGame) -> Stages:
        """Lines that end in different actions often have one game."""
        locks = [(position, play.tobytes()) for position, play in sorted(game.locks.items())]
        key = (game.words, game.tree.step, game.prices.payoffs.tobytes(), *locks)
        if key not in self._solved:
            options = self._options
            self._solved[key] = Stages(game, self._tolerance, options.seed, options.threads)
        return self._solved[key]

    def _game(self, line: Line, given: int) -> PreflopGame:
        """With the user's locks, and with folds for those who are sitting out."""
        rules = replace(self._rules, played=line, given=given)
        after_flop = self.keywords.get("after_flop", "realised")
        game = game_of(self.table, rules, after_flop)
        if callers := self.opponents.callers(game.tree, self._hero):
            game = game_of(self.table, replace(rules, callers=callers), after_flop)
        tree = game.tree
        locks, _ = self.opponents.locks(tree, _path(tree, line), self._hero)
        for node in np.flatnonzero(np.isin(tree.player, self._away) & (tree.player >= 0)).tolist():
            locks[node] = only(0, _EVERY_HAND, len(tree.actions(node)))
        return replace(game, locks={Position(node): play for node, play in locks.items()})


def _path(tree: Tree, line: Line) -> list[tuple[int, int]]:
    """Each node of a line, with the place of the action that is taken there."""
    return tree.path(read_line(tree, line).node)


def _without_the_first(dropped: int, keywords: dict[str, Any]) -> dict[str, Any]:
    """A table's keywords, with some of its first seats among the `folded`."""
    stacks = keywords["stacks"]
    others = given_amounts("folded", keywords.get("folded", ()), 0, MAX_SEATS, positive=True)
    folded = [*stacks[:dropped], *others.in_chips(keywords["blinds"][1])]
    changed = {"stacks": Amounts(stacks[dropped:], stacks.unit), "folded": folded}
    if (bounties := keywords.get("bounties")) is not None:
        dealt_in = np.roll(bounties[: len(stacks)], -dropped)
        changed["bounties"] = [*dealt_in, *bounties[len(stacks) :]]
    return keywords | changed
