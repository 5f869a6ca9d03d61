"""Two ways to the best response: policy iteration, and coordinate search."""

import numpy as np
from scipy.linalg import blas

from .._core import runtime
from .._core.algebra import one_thread
from .._core.arrays import Bools, Floats
from ..errors import InputError
from ..game.push_fold import ALL_IN, FOLD
from .chain import transitions, win_chances, wins_at_once
from .process import DecisionProcess
from .states import LOSE, TIE, WIN, with_the_end

MAX_SEARCH_UNITS = 1000  # the search keeps a dense inverse
_MOST_ROUNDS = 200
_NOISE = 1e-16  # a gain this small could be rounding
_FIRST_TOP = 85  # the search starts with the better half of the hands
_TINY = 1e-300  # keeps 0 / 0 at 0, for a hand that is never called

Trace = dict[int, float]  # the sum of `win`, by the number of strategies tried
Found = tuple[Bools, Floats, Trace]  # [state, hand]: whether it is all-in; [state]: `win`


def policy_iteration(process: DecisionProcess) -> Found:
    """Solve the equations, switch every hand to the action that those values favour, and repeat."""
    strategy = np.ones((process.states.count, 169), dtype=bool)
    win = None
    trace: Trace = {}
    with runtime.progress("Policy iteration") as report:
        while True:
            win = win_chances(process.states, process.endings(strategy), guess=win)
            tried = len(trace) + 1
            trace[tried] = float(win.sum())
            stalled = tried > 1 and trace[tried] <= trace[tried - 1]  # only rounding is left
            gains = process.gains(win)
            wrong = np.where(strategy, gains < -_NOISE, gains > _NOISE)
            if stalled or not wrong.any() or tried == _MOST_ROUNDS:
                return strategy, win, trace
            strategy ^= wrong
            report(1 - np.log1p(wrong.sum()) / np.log1p(wrong.size))


@one_thread()
def coordinate_search(process: DecisionProcess, seed: int) -> Found:
    """Play the top k hands by equity in each state, and move one k at a time while that helps."""
    states = process.states
    if states.total > MAX_SEARCH_UNITS:
        raise InputError(
            f"coordinate search takes at most {MAX_SEARCH_UNITS:,} steps of chips in all, and "
            f"this match has {states.total:,}; use method='policy-iteration'"
        )
    rng = np.random.default_rng(seed)
    with runtime.progress("Coordinate search") as report:
        search = _Search(process)
        trace = {search.tried: float(search.win[: states.count].sum())}
        while True:
            moves = 0
            for state in rng.permutation(np.flatnonzero(~states.forced)):
                if search.try_step(state, +1) or search.try_step(state, -1):
                    trace[search.tried] = float(search.win[: states.count].sum())
                    moves += 1
            if moves == 0:
                trace[search.tried] = max(trace.values())
                return search.strategy(), search.win[: states.count], trace
            report(1 - moves / states.count)
            search.solve_afresh()


class _Search:
    """Coordinate search's strategy, with its chances and the inverse of I - P.

    A move changes one row of P, so the Sherman-Morrison formula updates both without a new solve.
    They have two more rows, for the match lost and won, so that `States.moves` can index them.
    """

    def __init__(self, process: DecisionProcess) -> None:
        self.process = process
        if_fold, if_all_in = process.odds[:, FOLD], process.odds[:, ALL_IN]  # [kind, hand, ending]
        called = if_all_in[..., [WIN, TIE, LOSE]].sum(axis=2)
        equity = (if_all_in[..., WIN] + if_all_in[..., TIE] / 2) / (called + _TINY)
        self.best_first = np.argsort(-equity, axis=1, kind="stable")  # [kind, rank]: a hand
        self.rank = self.best_first.argsort(axis=1)[process.kind_of]  # [state, hand]
        self.effect = if_all_in - if_fold  # of playing one more hand, on the endings
        self.top = np.where(process.states.forced, 169, _FIRST_TOP)  # [state]: k
        self.tried = 1
        self.solve_afresh()

    def strategy(self) -> Bools:
        return self.rank < self.top[:, None]

    def solve_afresh(self) -> None:
        """Clear the rounding that updates pile up."""
        count = self.process.states.count
        endings = self.process.endings(self.strategy())
        self.inverse = np.zeros((count + 2, count), order="F")  # as BLAS needs to work in place
        self.inverse[:count] = np.linalg.inv(
            np.eye(count) - transitions(self.process.states, endings)
        )
        self.win = with_the_end(self.inverse[:count] @ wins_at_once(self.process.states, endings))

    def try_step(self, state: int, step: int) -> bool:
        """Play one hand more (+1) or fewer (-1) in a state, if that helps. Says whether it did."""
        rank = self.top[state] if step > 0 else self.top[state] - 1  # of the hand that changes
        if not 0 <= rank < 169:
            return False
        self.tried += 1
        kind = self.process.kind_of[state]
        moves = self.process.states.moves[state]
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
