"""From a spot that has been read, and the user's `locked` and `start`, to a `Solution`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import about, brief
from .._core.exceptions import Argument, InputError
from ..cards import COMBO_MASKS, RENAMED_CARDS, RENAMED_COMBOS, mask_of
from ..game.lines import read_decision, where
from ..game.names import as_line
from ..game.strategy import Decision, Hands, Strategy, read_locks
from ..game.tree import Position, Tree
from ..showdown.spot import Spot
from ..solvers import equilibrium
from ..solvers.cfr.solver import Learnt
from ..solvers.heads_up import Locks
from ..solvers.runouts import IDENTITY
from .result import HeadsUpBetting
from .solution import Solution

S = TypeVar("S", bound=Solution)

_SAME_LOCK = 1e-4  # frequencies that differ by less may have been one, before they were stored


def read_locked(
    locked: Any, tree: Tree, spot: Spot | None = None, ranks: Hands | None = None
) -> Strategy:
    """A user's locks, each as [action, combo]; or with no `spot`, by rank or by starting hand."""
    if not isinstance(locked, Mapping | None):
        wanted = "a dict from lines to plays, such as {('check', 'bet 15'): {'call': 'TT+'}}"
        raise InputError(f"locked must be {wanted}, not {brief(locked)}")

    def hands_at(position: Position) -> Hands:
        if spot is None:
            return ranks or Hands()
        combos = spot.combos[tree.player[position.node]]
        return Hands(combos[(COMBO_MASKS[combos] & mask_of(position.cards)) == 0])

    def read_key(line: Any) -> Decision:
        with about("locked"):
            board = spot.board if spot else ()
            position = read_decision(tree, as_line(tree, line, board), board)
        return Decision(tree, position, hands_at(position), where(tree.line(*position)))

    locks = read_locks("locked", locked or {}, read_key)
    if spot is None:
        return locks
    return {at: np.array(list(map(hands_at(at).by_combo, locks[at]))) for at in sorted(locks)}


def alike_suits(spot: Spot, locks: Strategy) -> Ints:
    """The renamings of the suits that change neither the board, nor a range, nor any lock."""
    if not spot.to_come:  # there is nothing to merge
        return np.array([IDENTITY])

    def keeps(renaming: int, position: Position, strategy: Floats) -> bool:
        cards = tuple(RENAMED_CARDS[renaming, list(position.cards)].tolist())
        image = locks.get(Position(position.node, cards))
        return image is not None and np.array_equal(image[:, RENAMED_COMBOS[renaming]], strategy)

    return np.array(
        [each for each in spot.symmetries if all(keeps(each, *lock) for lock in locks.items())]
    )


def solved(
    kind: type[S],
    game: HeadsUpBetting,
    locked: Strategy,
    tolerance: float,
    workers: int = 1,
    start: Any = None,
) -> S:
    """Solve a game to a tolerance in chips. Ctrl-C carries the `solution` so far."""
    locks = _as_merged(game, locked)

    def solution(found: equilibrium.Equilibrium) -> S:
        return kind(
            game=game,
            players=game.rules.players,
            locked=tuple(game.tree.line(*position) for position in locked),
            learnt=found.learnt,
            iterations=found.learnt.iterations,
            ev=found.ev + game.tree.dead,
            exploitability=found.exploitability,
            tolerance=tolerance,
        )

    try:
        return solution(
            equilibrium.solve(game, locks, tolerance, workers, _read_start(start, game, locks))
        )
    except equilibrium.Stopped as stopped:
        # `river` and `toy`, which have one board, take no start.
        raise Interrupted(solution(stopped.found), is_a_start=game.streets > 1) from None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the `solution` so far."""

    def __init__(self, solution: Solution, *, is_a_start: bool = True) -> None:
        super().__init__(solution)
        self.solution = solution
        self.is_a_start = is_a_start

    def __str__(self) -> str:
        so_far = self.solution
        error = f"exploitable by {so_far.exploitability:.2g} {so_far.game.unit}"
        kept = "The solution so far is `sys.last_value.solution`"
        go_on = "; to go on, give it as `start`" if self.is_a_start else ""
        return f"stopped after {so_far.iterations:,} iterations, {error}. {kept}{go_on}"


def _as_merged(game: HeadsUpBetting, locked: Strategy) -> Locks:
    """Locks on the boards that the solver keeps, for all the hands of its tables."""
    locks = {}
    for position, by_combo in locked.items():
        player = game.tree.player[position.node]
        situation, columns, hands = game.locate(position, player)
        places = len(game.deal.holdings[player].weights)
        locks[situation] = np.full((len(by_combo), places), 1 / len(by_combo))
        locks[situation][:, columns] = list(map(hands.by_hand, by_combo))
    return locks


def _read_start(start: Any, game: HeadsUpBetting, locks: Locks) -> Learnt | None:
    """What can be kept of an earlier solution."""
    if start is None:
        return None
    if not isinstance(start, Solution) or not start.game.board:
        wanted = "what lab.betting.postflop returns"
        raise InputError(Argument("start"), f" must be {wanted}, not {brief(start)}")
    earlier = start.game

    def have_the_same(part: Callable[[HeadsUpBetting], Any]) -> bool:
        return np.array_equal(part(game), part(earlier))

    fits = {
        "another board": have_the_same(lambda each: sorted(each.board)),
        "other combos in a range": have_the_same(lambda each: each.deal.holdings[0].combos)
        and have_the_same(lambda each: each.deal.holdings[1].combos),
        "other chips or sizes": game.rules == earlier.rules,
    }
    for difference, is_alike in fits.items():
        if not is_alike:
            raise InputError(Argument("start"), f" is for {difference}: leave it out")
    if not have_the_same(lambda each: each.deal.runouts.following):
        return None  # a lock or a weight has changed which suits are alike
    is_the_same_game = (
        game.rake == earlier.rake
        and have_the_same(lambda each: np.hstack([ours.weights for ours in each.deal.holdings]))
        and _has_these_locks(start, locks)
    )
    # The regrets are still a fair guess, but the average must begin again.
    return start.learnt if is_the_same_game else Learnt(start.learnt.learners, iterations=0)


def _has_these_locks(start: Solution, locks: Locks) -> bool:
    plays = start.learnt.plays
    rows_locked = sum(play.is_locked.sum() for play in plays)
    return rows_locked == sum(map(len, locks.values())) and all(
        np.allclose(start.game.strategy(plays, situation), strategy, rtol=0, atol=_SAME_LOCK)
        for situation, strategy in locks.items()
    )
