"""The kernels of counterfactual regret minimisation (CFR), on the sequence form.

Each hand keeps a *regret* for each action: how much more it would have won by always taking it.
It plays its actions in proportion to their positive regrets. The players update in turn, and their
average plans approach an equilibrium (Zinkevich, Johanson, Bowling and Piccione, NeurIPS 2007).

Two things speed that up. Old regrets and plans are discounted (Brown and Sandholm, AAAI 2019). And
a hand expects a little of its latest regret to recur (Farina, Kroer and Sandholm, AAAI 2021).
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats
from ..._core.jit import allocating, inline, kernel
from .payoffs import find_payoffs
from .sequences import EMPTY, Side

# A search over nine river spots chose these. `benchmarks/betting.py` tries them on others.
_POWER, _DELAY = 1.4, 2.5  # iteration t keeps t**power / (t**power + delay) of a positive regret
_NEGATIVE_KEPT = 0.85
_RECURRING = 0.15
_AVERAGE_POWER = 3.0  # iteration t has weight t**3 in the average

_NEGLIGIBLE = 1e-200  # keeps sums clear of subnormal numbers, which are slow and have no reciprocal


class Learner(NamedTuple):
    """What one player has learnt. Each array is [sequence, hand]."""

    regret: Floats
    strategy: Floats  # the chance of the sequence's last action, given the ones before
    plan: Floats  # the hand's weight, times the chance of all of them
    plan_sum: Floats  # over the iterations, each with its weight
    values: Floats  # working space


Sides = tuple[Side, Side]
Learners = tuple[Learner, Learner]


@kernel
def iterate(sides: Sides, learners: Learners, start: int, stop: int) -> None:
    """Run the iterations that are numbered from `start` up to `stop`. The first of all is 1."""
    for iteration in range(start, stop):
        kept = iteration**_POWER / (iteration**_POWER + _DELAY)
        weight = iteration**_AVERAGE_POWER
        for player in range(2):
            side, learner = sides[player], learners[player]
            find_payoffs(side, learners[1 - player].plan, learner.values)
            _update_regrets(side, learner, kept)
            find_plan(side, learner.strategy, learner.plan)
            _add_multiple(learner.plan_sum.ravel(), weight, learner.plan.ravel())


@allocating
def _update_regrets(side: Side, learner: Learner, kept: float) -> None:
    """Work back from the last decision, and leave each with the strategy that its regrets give."""
    regret, strategy, values = learner.regret, learner.strategy, learner.values
    decisions = side.decisions
    expected = np.empty(len(side.weights))  # [hand]
    scale = np.empty(len(side.weights))
    for decision in range(len(decisions.first) - 1, -1, -1):
        first, stop = decisions.first[decision], decisions.stop[decision]
        _find_expected(strategy[first:stop], values[first:stop], expected)
        _add_multiple(values[decisions.before[decision]], 1.0, expected)
        if decisions.is_locked[decision]:
            continue
        for action in range(first, stop):
            _add_regret(regret[action], values[action], expected, kept)
        _in_proportion(values[first:stop], strategy[first:stop], scale)


@inline
def _add_regret(regret: Floats, values: Floats, expected: Floats, kept: float) -> None:
    """Update one action's regrets, and replace its values by the positive regrets foreseen."""
    for hand in range(len(regret)):
        latest = values[hand] - expected[hand]
        old = regret[hand]
        discounted = kept * old if old > 0 else min(_NEGATIVE_KEPT * old, -_NEGLIGIBLE)
        new = discounted + latest
        regret[hand] = new
        values[hand] = max(new + _RECURRING * latest, 0.0)


@inline
def _find_expected(strategy: Floats, values: Floats, out: Floats) -> None:
    """Each hand's value at a decision, from arrays that are [action, hand]."""
    for hand in range(len(out)):
        out[hand] = 0
    for action in range(len(strategy)):
        for hand in range(len(out)):
            out[hand] += strategy[action, hand] * values[action, hand]


@inline
def _in_proportion(amounts: Floats, strategy: Floats, scale: Floats) -> None:
    """Play in proportion to amounts, [action, hand]. A hand that has none keeps its strategy."""
    for hand in range(len(scale)):
        scale[hand] = 0
    for action in range(len(amounts)):
        _add_multiple(scale, 1.0, amounts[action])
    for hand in range(len(scale)):
        scale[hand] = 1 / scale[hand] if scale[hand] > _NEGLIGIBLE else 0.0
    for action in range(len(amounts)):
        for hand in range(len(scale)):
            stays = 0.0 if scale[hand] > 0 else 1.0  # a factor, as a store under an `if` is slow
            share = amounts[action, hand] * scale[hand]
            strategy[action, hand] = share + stays * strategy[action, hand]


@inline
def _add_multiple(total: Floats, factor: float, amounts: Floats) -> None:
    for place in range(len(total)):
        total[place] += factor * amounts[place]


@kernel
def find_plan(side: Side, strategy: Floats, plan: Floats) -> None:
    """Fill in the plan of a strategy."""
    decisions = side.decisions
    for hand in range(len(side.weights)):
        plan[EMPTY, hand] = side.weights[hand]
    for decision in range(len(decisions.first)):
        before = decisions.before[decision]
        for action in range(decisions.first[decision], decisions.stop[decision]):
            for hand in range(len(side.weights)):
                plan[action, hand] = plan[before, hand] * strategy[action, hand]


@kernel
def average_and_gap(
    sides: Sides, learners: Learners, noise: float, averages: tuple[Floats, Floats]
) -> float:
    """Fill in each player's average strategy, and give the duality gap.

    The gap is the sum of the best responses' values, which is 0 at an equilibrium. It tells the
    solver when to stop, and no user sees it.
    """
    gap = 0.0
    for player in range(2):
        side, learner = sides[player], learners[player]
        _find_average(side, learner, noise, averages[player])
        plan = np.empty_like(learner.plan)
        find_plan(side, averages[player], plan)
        their_side, their_learner = sides[1 - player], learners[1 - player]
        find_payoffs(their_side, plan, their_learner.values)
        gap += _best_value(their_side, their_learner.strategy, their_learner.values)
    return gap


@allocating
def _find_average(side: Side, learner: Learner, noise: float, average: Floats) -> None:
    """The average plan as a strategy, without what a hand does less often than `noise`.

    Where that leaves a hand no way to get to a decision, it has its latest strategy there.
    """
    plan_sum, amounts = learner.plan_sum, learner.values
    decisions = side.decisions
    scale = np.empty(len(side.weights))
    for decision in range(len(decisions.first)):
        first, stop = decisions.first[decision], decisions.stop[decision]
        before = decisions.before[decision]
        for action in range(first, stop):
            for hand in range(len(scale)):
                amount = plan_sum[action, hand]
                is_clear = amount > noise * plan_sum[before, hand]
                gets_here = (before == EMPTY) | (average[before, hand] > 0)
                amounts[action, hand] = amount if is_clear & gets_here else 0.0
                average[action, hand] = learner.strategy[action, hand]
        if not decisions.is_locked[decision]:
            _in_proportion(amounts[first:stop], average[first:stop], scale)


@allocating
def _best_value(side: Side, strategy: Floats, values: Floats) -> float:
    """What the best response wins, given the payoffs of its sequences. It keeps to any locks."""
    decisions = side.decisions
    best = np.empty(len(side.weights))
    for decision in range(len(decisions.first) - 1, -1, -1):
        first, stop = decisions.first[decision], decisions.stop[decision]
        _find_expected(strategy[first:stop], values[first:stop], best)
        if not decisions.is_locked[decision]:
            for action in range(first, stop):
                for hand in range(len(best)):
                    best[hand] = max(best[hand], values[action, hand])
        _add_multiple(values[decisions.before[decision]], 1.0, best)
    total = 0.0
    for hand in range(len(best)):
        total += side.weights[hand] * values[EMPTY, hand]
    return total
