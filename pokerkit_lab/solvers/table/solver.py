"""Learn, measure and correct, until a strategy is good enough or we give up.

How much of each is done follows from the tolerance and the game, and never from the clock.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats
from ..._core.exceptions import Argument
from ...game.push_fold import MOST_EXACT
from .game import TableGame
from .learner import REALISED_AT, TINY, TRUST, Learner
from .measuring import Exact, Measured, by_sampling

MOST_ITERATIONS = 200_000
_LONGEST_SECONDS = 600  # of learning, by the fixed estimate; then we report how far we got
_SECONDS_A_ROW = 5e-6  # of an iteration
_SECONDS_A_SEAT = 1.6e-7  # for each seat in a deal

_GROWTH = 1.2  # of the iterations, from one look at the regret to the next
_MOST_GROWTH = 3  # from one measurement to the next, since a stale correction can make play cycle
_FIRST_GOAL = 0.02  # for the regret, before the first measurement
_GOAL_FALLS = 6  # each later goal is the latest exploitability over this, down to the last goal
_LAST_GOAL = {"exact": 0.7, "sampled": 0.25}  # of the tolerance

_DEALS_TIMES_TOLERANCE = 12_500  # for each seat, in a full measurement
_FIRST_SHARES = (1 / 8, 1 / 2)  # of that, in the first measurements
_FEWEST_DEALS = 200_000
_MOST_SAMPLINGS = 14

_LOUDEST_NOISE = 1e-3  # a frequency that is dropped from the average as a relic of early play
_HARDLY = 1e-100  # what the rough model's weights count for, beside exact ones


class Found(NamedTuple):
    """A strategy and its worth. Tables are [row, hand]."""

    learner: Learner
    strategy: Floats
    values: Floats  # of the row's action, given that it is chosen, and the best play after it
    weights: Floats  # in proportion, along a row, to the chance that the others let the hand choose
    measured: Measured


class Stopped(KeyboardInterrupt):
    """Ctrl-C, with what had been found by then."""

    found: Found


def solve(
    learner: Learner, tolerance: float, seed: int, threads: int, patience: int | None = None
) -> Found:
    """Go on from what a learner knows, to an exploitability of `tolerance` if the limits allow.

    A caller in a hurry gives its `patience`: the most iterations to add. Any measurement that meets
    the tolerance will then do, though it is on too few deals to be sure.
    """
    game = learner.game
    is_exact = game.table.players <= MOST_EXACT
    deals = _DEALS_TIMES_TOLERANCE / tolerance
    if not is_exact:
        seconds = 3 * deals * len(game.rows) * game.table.players * _SECONDS_A_SEAT
        cure = ("ask for a larger ", Argument("tolerance"))
        runtime.refuse_if_long(seconds, "sampling so finely", *cure)
    most = min(MOST_ITERATIONS, math.ceil(_LONGEST_SECONDS / _SECONDS_A_ROW / game.shape[0]))
    most = learner.iterations + min(most, patience or most)
    most_measurements = math.inf if is_exact else learner.measurements + _MOST_SAMPLINGS
    last_goal = _LAST_GOAL["exact" if is_exact else "sampled"] * tolerance
    average = partial(learner.average, min(tolerance / 10, _LOUDEST_NOISE))

    with runtime.threads(threads) as workers:
        exact = Exact(game, workers) if is_exact else None

        def measure(strategy: Floats, deals: float) -> Found:
            if exact:
                measured = exact.measure(strategy, learner.transfers)
            else:
                key, count = (seed, learner.measurements), max(round(deals), _FEWEST_DEALS)
                measured = by_sampling(game, strategy, learner.transfers, count, key, workers)
            learner.correct(strategy, measured)
            return _found(learner, strategy, measured)

        goal = _FIRST_GOAL
        try:
            while True:
                latest = min(max(_MOST_GROWTH * learner.iterations, REALISED_AT[-1]), most)
                strategy = _learn(learner, average, max(goal, last_goal), latest)
                shares = _FIRST_SHARES[learner.measurements :]
                found = measure(strategy, deals * min(shares, default=1))
                exploitability = found.measured.exploitability
                is_full = not shares or found.measured.deals > deals
                is_sure = is_full or bool(patience) or found.measured.bounds[1] <= tolerance
                is_spent = learner.iterations >= most or learner.measurements >= most_measurements
                if (is_sure and exploitability <= tolerance) or is_spent:
                    return found
                goal = exploitability / _GOAL_FALLS
        except KeyboardInterrupt:
            stopped = Stopped()
            stopped.found = measure(average(), _FEWEST_DEALS)
            raise stopped from None


def _learn(learner: Learner, average: Callable[[], Floats], goal: float, most: int) -> Floats:
    """A strategy whose regret is down to a goal, or else that after the `most` iterations.

    The regret is the exploitability in the corrected model.
    """
    regret = math.inf
    with runtime.progress(f"Solving, round {learner.measurements + 1}") as report:
        while True:
            next_check = max(math.ceil(_GROWTH * learner.iterations), REALISED_AT[-1])
            for _ in learner.iterate(min(next_check, most)):
                report(math.sqrt(goal / max(regret, goal)))
            strategy = average()
            payoffs, _ = learner.payoffs(strategy)
            regret = learner.game.exploitability(strategy, payoffs)
            if regret <= goal or learner.iterations >= most:
                return strategy


def _found(learner: Learner, strategy: Floats, measured: Measured) -> Found:
    """The rough model stands in wherever the measurement saw too little."""
    game = learner.game
    payoffs, weights = learner.payoffs(strategy)
    values = best_values(game, strategy, payoffs, weights)
    if not measured.deals:
        exact = best_values(game, strategy, measured.payoffs, measured.weights)
        values = np.where(measured.weights > 0, exact, values)
    guessed = weights / np.maximum(weights.mean(axis=1, keepdims=True), _HARDLY)
    guessed *= TRUST / measured.deals if measured.deals else _HARDLY
    return Found(learner, strategy, values, measured.weights + guessed, measured)


def best_values(game: TableGame, strategy: Floats, payoffs: Floats, weights: Floats) -> Floats:
    """[row, hand]: its worth, given that it is chosen, with the best play after it."""
    return game.values(game.response(strategy, payoffs), payoffs) / (weights + TINY)
