"""Solving a game roughly, and finely if need be, with the errors of a decision's values.

Amounts are in big blinds, or what they are worth.
"""

from typing import NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats
from ...betting import PreflopSolution
from ...betting.table.result import PreflopGame
from ...betting.table.solving import solution_of
from ...betting.transfers import HAND_ERROR, typical_error
from ...game.push_fold import MOST_EXACT
from ...solvers.table import solver
from ...solvers.table.learner import REALISED_AT, TINY, Learner
from ...solvers.table.sensitivity import MOST_ITERATIONS, sensitivity

_ROUGH_ITERATIONS = REALISED_AT[-1]  # the fewest in which the game stands still
_NOISE = 1e-3  # a frequency that is a relic of early play
_ROUGH_ERROR = 0.04  # of the pots that an action leads to
_LEAST_ERROR = 0.003  # likewise: a range can be a little off, and hardly exploitable
_COARSER = 4  # the tolerance of the last stage but one, over that of the last
# The most iterations in each of those, by whether it is exact. With prizes, play may never settle.
_PATIENCE = {True: 1500, False: 150}
_MOVES = 2  # the last stage is taken to be off by so many times what it moved
# Of an even share of a pot of three or more: about what a weak hand fails to realise heads-up.
_CHECK_DOWN_ERROR = 0.3


class Worths(NamedTuple):
    """A decision's actions. Tables are [action, hand]."""

    strategy: Floats
    values: Floats  # over the first action's
    noise: Floats  # the solver's error in each
    doubt: Floats  # the model's error in this hand's part of the pots that each leads to
    drift: Floats  # what each gains, if the model is off for whole ranges

    def model_errors(self, action: int) -> Floats:
        """Of each action's lead over this one."""
        for_the_hand = np.hypot(self.doubt, self.doubt[action])
        return np.asarray(for_the_hand + np.abs(self.drift - self.drift[action]))

    def solver_errors(self, action: int) -> Floats:
        """Likewise."""
        return np.asarray(np.hypot(self.noise, self.noise[action]))


class Stages:
    """A game, which is solved only as far as it is asked about."""

    def __init__(self, game: PreflopGame, tolerance: float, seed: int, threads: int) -> None:
        self.game = game
        self._tolerance, self._seed, self._threads = tolerance, seed, threads
        self._learner = learner = Learner.new(game)
        with runtime.progress("Solving roughly") as report:
            for iteration in learner.iterate(_ROUGH_ITERATIONS):
                report(iteration / _ROUGH_ITERATIONS)
        self._strategy = strategy = learner.average(_NOISE)
        self._values = solver.best_values(game, strategy, *learner.payoffs(strategy))
        self._fine: tuple[Floats, PreflopSolution] | None = None

    def solution(self) -> PreflopSolution:
        """The fine answer."""
        return self._refined()[1]

    def strategy(self, *, is_fine: bool) -> Floats:
        """[row, hand]."""
        return self.solution().learnt.strategy if is_fine else self._strategy

    def worths(self, node: int, *, is_fine: bool) -> Worths:
        """The worths at a decision."""
        game, rows, strategy = self.game, self.game.rows_at(node), self.strategy(is_fine=is_fine)
        payoffs, weights = self._learner.payoffs(strategy)

        def over_the_first(by_row: Floats) -> Floats:
            return np.asarray(by_row[rows] - by_row[rows[0]])

        def expected(by_ending: Floats) -> Floats:
            gained = self._learner.payoffs(strategy, by_ending)[0] - payoffs
            return np.asarray((game.values(strategy, gained) / (weights + TINY))[rows])

        on_flops, checked_down = expected(game.pots_on_flops), expected(game.checked_down_shares)
        doubt = HAND_ERROR * on_flops + _CHECK_DOWN_ERROR * checked_down
        pots = expected(game.pots)
        if not is_fine:
            values, drift = over_the_first(self._values), typical_error() * on_flops
            return Worths(strategy[rows], values, _ROUGH_ERROR * pots, doubt, drift)

        coarse, solution = self._refined()
        found = solution.learnt
        moved = np.abs(over_the_first(found.values - coarse))
        moved = np.maximum(moved, np.sqrt(np.mean(moved**2, axis=1, keepdims=True)))
        exploitability = solution.exploitability / game.table.big_blind_worth
        unlearnt = exploitability / max(found.chances[node], TINY)
        noise = np.minimum(_MOVES * moved + unlearnt + _LEAST_ERROR * pots, _ROUGH_ERROR * pots)
        drift = found.sensitivity.drift[rows]
        return Worths(strategy[rows], over_the_first(found.values), noise, doubt, drift)

    def _refined(self) -> tuple[Floats, PreflopSolution]:
        """The values at the last stage but one, and the last stage."""
        if self._fine is None:
            worth = self.game.table.big_blind_worth
            is_exact = self.game.table.players <= MOST_EXACT
            patience = _PATIENCE[is_exact]
            coarse, found = (
                solver.solve(self._learner, tolerance, self._seed, self._threads, patience)
                for tolerance in (_COARSER * self._tolerance, self._tolerance)
            )
            most = MOST_ITERATIONS if is_exact else _ROUGH_ITERATIONS
            errors = sensitivity(found, typical_error(), HAND_ERROR, self._threads, most)
            unlocked = np.nan if self.game.locks else worth * found.measured.ev
            solution = solution_of(self.game, found, worth * self._tolerance, errors, unlocked)
            self._fine = coarse.values, solution
        return self._fine
