"""Two ways to the best response: policy iteration, and coordinate search."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import blas

from .._core import runtime
from .._core.algebra import one_thread
from .._core.arrays import Bools, Floats
from ..errors import InputError
from ..pushfold.tree import ALL_IN, FOLD
from .chain import transitions, win_chances
from .game import Game
from .rules import LOSE, TIE, WIN, with_the_end

MAX_SEARCH_UNITS = 1000  # the search keeps a dense inverse
_MOST_ROUNDS = 200
_NOISE = 1e-16  # a gain this small could be rounding
_FIRST_TOP = 85  # the search starts with the better half of the hands
_TINY = 1e-300  # keeps 0 / 0 at 0, for a hand that is never called


class Progress(NamedTuple):
    """A point on an optimiser's way."""

    tried: int  # strategies so far
    total: float  # the sum of `win`


class Found(NamedTuple):
    """What an optimiser ends with."""

    strategy: Bools  # [state, hand]: whether it is all-in
    win: Floats  # [state]
    trace: list[Progress]


def policy_iteration(game: Game) -> Found:
    """Solve the equations, switch every hand to the action that those values favour, and repeat."""
    strategy = np.ones((game.rules.states, 169), dtype=bool)
    win = None
    trace: list[Progress] = []
    with runtime.progress("Policy iteration") as report:
        while True:
            win = win_chances(game.rules, game.endings(strategy), guess=win)
            total = float(win.sum())
            stalled = len(trace) > 0 and total <= trace[-1].total  # only rounding is left
            trace.append(Progress(len(trace) + 1, total))
            gains = game.gains(win)
            wrong = np.where(strategy, gains < -_NOISE, gains > _NOISE)
            if stalled or not wrong.any() or len(trace) == _MOST_ROUNDS:
                return Found(strategy, win, trace)
            strategy ^= wrong
            report(1 - np.log1p(wrong.sum()) / np.log1p(wrong.size))


@one_thread()
def coordinate_search(game: Game, seed: int) -> Found:
    """Play the top k hands by equity in each state, and move one k at a time while that helps."""
    rules = game.rules
    if rules.total > MAX_SEARCH_UNITS:
        raise InputError(
            f"coordinate search takes at most {MAX_SEARCH_UNITS:,} steps of chips in all, and "
            f"this match has {rules.total:,}; use method='policy-iteration'"
        )
    rng = np.random.default_rng(seed)
    with runtime.progress("Coordinate search") as report:
        search = _Search(game)
        trace = [search.progress()]
        while True:
            moves = 0
            for state in rng.permutation(np.flatnonzero(~rules.forced)):
                if search.try_step(state, +1) or search.try_step(state, -1):
                    trace.append(search.progress())
                    moves += 1
            if moves == 0:
                trace.append(Progress(search.tried, trace[-1].total))
                return Found(search.strategy(), search.win[: rules.states], trace)
            report(1 - moves / rules.states)
            search.solve_afresh()


class _Search:
    """Coordinate search's strategy, with its chances and the inverse of I - P.

    A move changes one row of P, so the Sherman-Morrison formula updates both without a new solve.
    They have two more rows, for the match lost and won, so that `Rules.moves` can index them.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        if_fold, if_all_in = game.odds[:, FOLD], game.odds[:, ALL_IN]  # [kind, hand, ending]
        called = if_all_in[..., [WIN, TIE, LOSE]].sum(axis=2)
        equity = (if_all_in[..., WIN] + if_all_in[..., TIE] / 2) / (called + _TINY)
        self.best_first = np.argsort(-equity, axis=1, kind="stable")  # [kind, rank]: a hand
        self.rank = self.best_first.argsort(axis=1)[game.kind_of]  # [state, hand]
        self.effect = if_all_in - if_fold  # of playing one more hand, on the endings
        self.top = np.where(game.rules.forced, 169, _FIRST_TOP)  # [state]: k
        self.tried = 1
        self.solve_afresh()

    def strategy(self) -> Bools:
        return self.rank < self.top[:, None]

    def progress(self) -> Progress:
        return Progress(self.tried, float(self.win[: self.game.rules.states].sum()))

    def solve_afresh(self) -> None:
        """Clear the rounding that updates pile up."""
        states = self.game.rules.states
        moving, won = transitions(self.game.rules, self.game.endings(self.strategy()))
        self.inverse = np.zeros((states + 2, states), order="F")  # as BLAS needs to work in place
        self.inverse[:states] = np.linalg.inv(np.eye(states) - moving)
        self.win = with_the_end(self.inverse[:states] @ won)

    def try_step(self, state: int, step: int) -> bool:
        """Play one hand more (+1) or fewer (-1) in a state, if that helps. Says whether it did."""
        rank = self.top[state] if step > 0 else self.top[state] - 1  # of the hand that changes
        if not 0 <= rank < 169:
            return False
        self.tried += 1
        kind = self.game.kind_of[state]
        moves = self.game.rules.moves[state]
        change = step * self.effect[kind, self.best_first[kind, rank]]  # [ending]
        gain = change @ (self.win[moves] - self.win[state])
        if gain <= _NOISE:
            return False
        row = change @ self.inverse[moves]
        column = self.inverse[:, state] / (1 - row[state])
        self.win += gain * column
        blas.dger(1.0, column, row, a=self.inverse, overwrite_a=True)  # adds their outer product
        self.top[state] += step
        return True
