"""Two ways to the best response. Each returns a pure strategy, its chances of winning, and its trace."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import blas

from .._core import runtime
from .._core.algebra import one_thread
from .._core.arrays import Floats
from ..errors import InputError
from .game import Game, expected, transitions
from .rules import LOSE, TIE, WIN

MAX_SEARCH_UNITS = 1000  # the search keeps a dense inverse
_MOST_ROUNDS = 200
_NOISE = 1e-16  # a gain this small could be rounding


class Found(NamedTuple):
    """What an optimiser ends with."""

    strategy: NDArray[np.bool_]
    win: Floats
    trace: list[tuple[int, float]]  # strategies tried so far, and the sum of `win`


def policy_iteration(game: Game) -> Found:
    """Solve the equations, switch every hand in every state to what those values favour, and repeat."""
    strategy, win = np.ones((game.rules.states, 169), dtype=bool), None
    trace: list[tuple[int, float]] = []
    with runtime.progress("Policy iteration") as report:
        while True:
            win = expected(game.rules, game.endings(strategy), guess=win)
            trace.append((len(trace) + 1, float(win.sum())))
            gains = game.gains(win)
            wrong = np.where(strategy, gains < -_NOISE, gains > _NOISE)
            if not wrong.any() or len(trace) == _MOST_ROUNDS or (len(trace) > 1 and trace[-1][1] <= trace[-2][1]):
                return Found(strategy, win, trace)
            strategy ^= wrong
            report(1 - np.log1p(wrong.sum()) / np.log1p(wrong.size))


@one_thread()
def coordinate_search(game: Game, seed: int) -> Found:
    """Play the top k hands by equity in each state. Move one k at a time, at random, while that raises the sum.

    A move changes one row of the matrix, so the Sherman-Morrison formula updates the solution without a new solve.
    """
    rules, rng = game.rules, np.random.default_rng(seed)
    if rules.total > MAX_SEARCH_UNITS:
        raise InputError(
            f"coordinate search takes at most {MAX_SEARCH_UNITS:,} steps of chips in all, and this match has "
            f"{rules.total:,}; use method='policy-iteration'"
        )
    fold, all_in = game.odds.swapaxes(0, 1)
    equity = (all_in[..., WIN] + all_in[..., TIE] / 2) / (all_in[..., : LOSE + 1].sum(axis=2) + 1e-300)
    order, extra = np.argsort(-equity, axis=1, kind="stable"), all_in - fold
    place = order.argsort(axis=1)[game.kind_of]
    tops = np.where(rules.forced, 169, 85)
    trace: list[tuple[int, float]] = []
    tried = 1
    with runtime.progress("Coordinate search") as report:
        while True:
            moving, won = transitions(rules, game.endings(place < tops[:, None]))
            inverse = np.zeros((rules.states + 2, rules.states), order="F")  # two more rows: lost and won
            inverse[:-2] = np.linalg.inv(np.eye(rules.states) - moving)
            win = np.append(inverse[:-2] @ won, [0, 1])
            trace, before = trace or [(tried, float(win[:-2].sum()))], len(trace) or 1
            for state in rng.permutation(np.flatnonzero(~rules.forced)):
                kind, moves = game.kind_of[state], rules.moves[state]
                for step, edge in ((1, tops[state]), (-1, tops[state] - 1)):
                    if 0 <= edge < 169:
                        tried += 1
                        change = step * extra[kind, order[kind, edge]]
                        if (gain := change @ (win[moves] - win[state])) > _NOISE:
                            row = change @ inverse[moves]
                            column = inverse[:, state] / (1 - row[state])
                            win += gain * column
                            blas.dger(1.0, column, row, a=inverse, overwrite_a=True)
                            tops[state] += step
                            trace.append((tried, float(win[:-2].sum())))
                            break
            if len(trace) == before:
                return Found(place < tops[:, None], win[:-2], [*trace, (tried, trace[-1][1])])
            report(1 - (len(trace) - before) / rules.states)
