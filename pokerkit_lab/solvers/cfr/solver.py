"""Running CFR until the strategies are good enough."""

import math

import numpy as np

from ..._core import runtime
from ...game.strategy import Strategy
from ...game.tree import ROOT
from ..zero_sum import ZeroSumGame
from . import regrets
from .sequences import Side, sequence_form

MOST_ITERATIONS = 200_000
_LONGEST_SECONDS = 600  # by the fixed estimate; then we stop, and report how far we got
_SECONDS_A_NODE_AND_HAND = 3e-9  # of an iteration, for the hands of both players together
_LONGEST_CHUNK = 0.1  # seconds

_FIRST_CHECK = 20  # iterations
_LEAST_GROWTH, _MOST_GROWTH = 1.08, 2  # of the iterations, from one check to the next
_ROUNDING = 1e-6  # we stop this share short of the tolerance, lest the judge round differently
_LOUDEST_NOISE = 1e-3  # a frequency that is dropped from the average as a relic of early play

# How often a locked player slips, while the other learns. It changes no value, but it teaches a
# sensible reply to the actions that the lock rules out.
_TREMBLE = 1e-15


def solve(game: ZeroSumGame, locked: Strategy, tolerance: float) -> tuple[Strategy, int]:
    """A strategy that is exploitable by at most `tolerance` chips, and the iterations taken."""
    tree, deal = game.tree, game.deal
    sides = sequence_form(game, locked)
    learners = (_beginner(sides[0], locked), _beginner(sides[1], locked))
    averages = (np.zeros_like(learners[0].plan), np.zeros_like(learners[1].plan))
    noise = min(tolerance / tree.pot(ROOT), _LOUDEST_NOISE)
    goal = tolerance * deal.total * (1 - _ROUNDING)

    seconds = _SECONDS_A_NODE_AND_HAND * len(tree) * sum(map(len, deal.weights))  # an iteration
    most = min(MOST_ITERATIONS, int(_LONGEST_SECONDS / seconds))
    chunk = math.ceil(_LONGEST_CHUNK / seconds)
    done = 0
    next_check = foreseen = _FIRST_CHECK
    with runtime.progress("Solving") as report:
        while True:
            while done < next_check:
                stop = min(done + chunk, next_check)
                regrets.iterate(sides, learners, done + 1, stop + 1)
                done = stop
                report(done / (foreseen if done > _FIRST_CHECK else most))
            gap = regrets.average_and_gap(sides, learners, noise, averages)
            if gap <= goal or done >= most:
                break
            # The gap tends to fall as the square of the iterations, or somewhat more slowly.
            growth = max(math.sqrt(gap / goal), _LEAST_GROWTH)
            foreseen = math.ceil(min(done * growth, most))
            next_check = min(foreseen, done * _MOST_GROWTH)

    strategies = {}
    for side, average in zip(sides, averages, strict=True):
        for node, actions in side.decisions.actions().items():
            strategies[node] = average[actions]
    return strategies | dict(locked), done


def _beginner(side: Side, locked: Strategy) -> regrets.Learner:
    """A player who takes every action equally often, except where locked."""
    shape = (side.decisions.stop.max(initial=1), len(side.weights))
    learner = regrets.Learner(*(np.zeros(shape) for _ in regrets.Learner._fields))
    for node, actions in side.decisions.actions().items():
        evenly = 1 / (actions.stop - actions.start)
        learner.strategy[actions] = locked[node] + _TREMBLE if node in locked else evenly
    regrets.find_plan(side, learner.strategy, learner.plan)
    return learner
