"""Finding strategies: the best response, by either of two methods, and the equilibrium."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import blas

from .._core import runtime
from .._core.algebra import one_thread
from .._core.arrays import Bools, Floats
from ..errors import InputError
from ..game.push_fold import ALL_IN, FOLD, places_at_endings
from ..game.settlement import settle
from ..solvers.exact import solver as exact
from ..solvers.exact.gains import ExactGame
from ..solvers.exact.guess import guess
from .chain import transitions, win_chances, wins_at_once
from .process import DecisionProcess
from .states import BB, LOSE, SB, TIE, WIN, States, state_of, with_the_end
from .strategies import row_a_state

MAX_SEARCH_UNITS = 1000  # the search keeps a dense inverse
_MOST_ROUNDS = 200
_NOISE = 1e-16  # a gain this small could be rounding
_FIRST_TOP = 85  # the search starts with the better half of the hands
_TINY = 1e-300  # keeps 0 / 0 at 0, for a hand that is never called

_MOST_EQUILIBRIUM_UNITS = 2000
_MOST_NEWTON_ROUNDS = 50
_SETTLED = 1e-12  # the Bellman residual at which we stop
_BAR_LEFT_A_ROUND = 0.4  # the number of rounds is unknown, so each fills most of what is left

Trace = dict[int, float]  # the sum of `win`, by the number of strategies tried
Found = tuple[Bools, Floats, Trace]  # [state, hand]: whether it is all-in; [state]: `win`


def policy_iteration(process: DecisionProcess, win: Floats | None = None) -> Found:
    """Solve the equations, switch every hand to the action that those values favour, and repeat.

    It begins all-in with every hand, or with those that a guess at `win` favours.
    """
    strategy = np.ones((process.states.count, 169), dtype=bool)
    if win is not None:
        strategy[:, 1:] = process.gains(win)[:, 1:] >= 0  # but aces stay in, so the match must end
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


def find_equilibrium(
    states: States, win: Floats | None = None
) -> tuple[DecisionProcess, Floats, Trace]:
    """The process whose opponent plays the equilibrium, and [state]: what that play is worth.

    Two steps alternate. Solve every hand as a push/fold game, whose payoffs are what the stacks are
    now thought to be worth. Then solve the Markov chain, to see what that play makes them worth. It
    is Newton's method on the values, so a few rounds are enough. Without a guess at `win`, it
    begins with the share of the chips.
    """
    if states.total > _MOST_EQUILIBRIUM_UNITS:
        raise InputError(
            f"an equilibrium takes at most {_MOST_EQUILIBRIUM_UNITS:,} steps of chips in all, and "
            f"this match has {states.total:,}; use a larger step, or round the chips to a larger "
            "common unit"
        )
    if win is None:
        win = np.repeat(np.arange(1, states.total) / states.total, 2)
    table: Floats | None = None
    trace: Trace = {}
    with runtime.progress("Solving the match") as report:

        def report_round(share: float) -> None:
            report(1 - _BAR_LEFT_A_ROUND ** (len(trace) + share))

        for tried in range(1, _MOST_NEWTON_ROUNDS + 1):
            table = _solve_hands(states, win, table, report_round)
            process = DecisionProcess(states, row_a_state(table), ties=True)
            win = win_chances(states, process.endings(table), guess=win)
            trace[tried] = float(win.sum())
            if process.residual(table, win) < _SETTLED:
                break
    return process, win, trace


def _solve_hands(
    states: States, win: Floats, last_round: Floats | None, report: Callable[[float], None]
) -> Floats:
    """[state, hand]: each hand's equilibrium, starting from the last round's if there was one."""
    payoffs = _payoffs(states, win)
    table = np.ones((states.count, 169))
    for stack in range(1, states.total):  # the small blind's
        report(stack / states.total)
        pair = [state_of(stack, SB), state_of(states.total - stack, BB)]  # the two decisions
        free = ~states.forced[pair]
        game = ExactGame(payoffs[:, :, stack - 1], players=2)
        start = guess(game, table[pair], free) if last_round is None else last_round[pair]
        table[pair] = exact.solve(game, start, free, goal=_SETTLED).strategy
    return table


def _payoffs(states: States, win: Floats) -> Floats:
    """[line, order, hand of `States.stakes`, seat]: the change in each player's chance."""
    outcome = settle(states.stakes, places_at_endings(players=2, seats=2)[:, :, None])
    # The small blind, in the first seat, is the big blind of the next hand.
    in_big_blind = np.concatenate([[0], win[BB::2], [1]])  # [stack]: the chance of the match
    gain = in_big_blind[outcome.after[..., 0].astype(np.int64)] - win[SB::2]
    return np.stack([gain, -gain], axis=-1)
