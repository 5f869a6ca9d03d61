"""The steps of counterfactual regret minimisation (CFR), for one player on one board.

Each hand keeps a *regret* for each action: how much more it would have won by always taking it.
It plays its actions in proportion to their positive regrets. The players update in turn, and their
average plans approach an equilibrium (Zinkevich, Johanson, Bowling and Piccione, NeurIPS 2007).

Two things speed that up. Old regrets and plans are discounted (Brown and Sandholm, AAAI 2019). And
a hand expects a little of its latest regret to recur (Farina, Kroer and Sandholm, AAAI 2021).
"""

from typing import NamedTuple

from ..._core.arrays import Bools
from ..._core.jit import inline, kernel
from ..._core.lanes import Table, add, clear, filled, if_above, load, prefetch, store, store_rounded
from ..heads_up import EMPTY
from .payoffs import Workspace
from .sequences import Boards, Side

# A search over nine river spots chose these. `benchmarks/betting.py` tries them on others.
_POWER, _DELAY = 1.4, 2.5  # iteration t keeps t**power / (t**power + delay) of a positive regret
_NEGATIVE_KEPT = 0.85
_RECURRING = 0.15
_AVERAGE_POWER = 3.0  # iteration t has a weight of about t**3 in the average

# How often a locked player slips, while the other learns. It changes no value, but it teaches a
# sensible reply to the actions that the lock rules out.
_TREMBLE = 1e-15
_NEGLIGIBLE = 1e-30  # keeps sums clear of subnormal numbers, which are slow and have no reciprocal
_NEAREST = 0.5  # as a rounding
_GOLDEN_RATIO = (1 + 5**0.5) / 2  # its multiples spread most evenly between whole numbers


class Learner(NamedTuple):
    """What one player has learnt. Each table is [row, block of hands, lane]."""

    regret: Table
    strategy: Table  # the chance of the sequence's last action, given the ones before
    average: Table  # of the plans: the chance of all its actions
    is_locked: Bools  # [row]


class Rates(NamedTuple):
    """How one iteration changes what is stored."""

    kept: float  # the share of a positive regret
    fresh: float  # the latest plan's share of the average
    rounding: float  # it varies, so that small changes to a table of 16 bits are not all lost


@inline
def rates_at(iteration: int) -> Rates:
    """The first iteration is 1."""
    return Rates(
        iteration**_POWER / (iteration**_POWER + _DELAY),
        (1 + _AVERAGE_POWER) / (iteration + _AVERAGE_POWER),
        iteration * _GOLDEN_RATIO % 1,
    )


@inline
def _next_board(side: Side, street: int) -> int:
    """How far ahead the next board has the same hands, in blocks: we prefetch from there."""
    first_sequence = side.layout.first_sequence
    return int(first_sequence[street + 1] - first_sequence[street]) * len(side.weights)


@inline
def find_plan(side: Side, learner: Learner, board: int, street: int, plan: Table) -> None:
    """Extend a plan to the sequences of a board."""
    decisions, offset = side.decisions, side.layout.offset[board]
    ahead = _next_board(side, street)
    for decision in range(decisions.start[street], decisions.start[street + 1]):
        before = plan[decisions.before[decision]]
        for action in range(decisions.first[decision], decisions.stop[decision]):
            strategy, after = learner.strategy[offset + action], plan[action]
            tremble = filled(after, _TREMBLE if learner.is_locked[offset + action] else 0.0)
            for block in range(len(side.weights)):
                prefetch(strategy, block + ahead)
                store(after, block, load(before, block) * (load(strategy, block) + tremble))


@inline
def add_to_average(
    side: Side, learner: Learner, board: int, street: int, plan: Table, rates: Rates
) -> None:
    """Move the average towards the plan, for the sequences of a board."""
    layout, ahead = side.layout, _next_board(side, street)
    fresh = filled(plan[EMPTY], rates.fresh)
    for sequence in range(layout.first_sequence[street], layout.first_sequence[street + 1]):
        average, latest = learner.average[layout.offset[board] + sequence], plan[sequence]
        for block in range(len(side.weights)):
            prefetch(average, block + ahead)
            old = load(average, block)
            store_rounded(average, block, old + fresh * (load(latest, block) - old), rates.rounding)


@inline
def update_regrets(
    side: Side, learner: Learner, board: int, street: int, space: Workspace, rates: Rates
) -> None:
    """Work back from a board's last decision, and leave each with the strategy of its regrets."""
    decisions, offset = side.decisions, side.layout.offset[board]
    blocks, ahead = len(side.weights), _next_board(side, street)
    values, expected = space.values, space.sums[:blocks]
    for decision in range(decisions.start[street + 1] - 1, decisions.start[street] - 1, -1):
        first, stop = decisions.first[decision], decisions.stop[decision]
        clear(expected)
        for action in range(first, stop):
            strategy, after = learner.strategy[offset + action], values[action]
            for block in range(blocks):
                prefetch(strategy, block + ahead)
                added = load(strategy, block) * load(after, block)
                store(expected, block, load(expected, block) + added)
        add(expected, values[decisions.before[decision]])
        if not learner.is_locked[offset + first]:
            for action in range(first, stop):
                _add_regrets(
                    learner.regret[offset + action], values[action], expected, ahead, rates
                )
            strategy = learner.strategy[offset + first : offset + stop]
            _play_in_proportion(values[first:stop], expected, strategy)


@inline
def _add_regrets(regret: Table, values: Table, expected: Table, ahead: int, rates: Rates) -> None:
    """Update an action's regrets, and replace its values by the positive regrets foreseen."""
    zero, nearest_zero = filled(values, 0.0), filled(values, -_NEGLIGIBLE)
    for block in range(len(regret)):
        prefetch(regret, block + ahead)
        latest = load(values, block) - load(expected, block)
        old = load(regret, block)
        negative = filled(values, _NEGATIVE_KEPT) * old
        negative = if_above(nearest_zero, negative, negative, nearest_zero)
        new = if_above(old, zero, filled(values, rates.kept) * old, negative) + latest
        store_rounded(regret, block, new, rates.rounding)
        foreseen = new + filled(values, _RECURRING) * latest
        store(values, block, if_above(foreseen, zero, foreseen, zero))


@inline
def _play_in_proportion(amounts: Table, scale: Table, strategy: Table) -> None:
    """The first and last are [action, block, lane]. A hand with no amounts keeps its strategy."""
    zero, one, least = filled(scale, 0.0), filled(scale, 1.0), filled(scale, _NEGLIGIBLE)
    clear(scale)
    for action in range(len(amounts)):
        add(amounts[action, : len(scale)], scale)
    for block in range(len(scale)):
        total = load(scale, block)
        inverse = one / if_above(total, least, total, one)
        store(scale, block, if_above(total, least, inverse, zero))
    for action in range(len(amounts)):
        amount, shares = amounts[action], strategy[action]
        for block in range(len(scale)):
            factor = load(scale, block)
            share = if_above(factor, zero, factor * load(amount, block), load(shares, block))
            store_rounded(shares, block, share, _NEAREST)


@kernel
def adopt(side: Side, boards: Boards, learner: Learner, space: Workspace, noise: float) -> None:
    """Play the average plan, without what a hand does less often than `noise`.

    Where that leaves a hand no way to get to a decision, it keeps its latest strategy there.
    """
    decisions, plan, sums = side.decisions, space.plan, space.sums[: len(side.weights)]
    zero = filled(sums, 0.0)
    for board, street in enumerate(boards.street):
        offset = side.layout.offset[board]
        for decision in range(decisions.start[street], decisions.start[street + 1]):
            first, stop = decisions.first[decision], decisions.stop[decision]
            before = plan[decisions.before[decision]]
            clear(sums)
            for action in range(first, stop):
                add(learner.average[offset + action], sums)
            for action in range(first, stop):
                for block in range(len(sums)):
                    least = filled(sums, noise) * load(sums, block)
                    amount = load(learner.average[offset + action], block)
                    amount = if_above(amount, least, amount, zero)
                    store(plan[action], block, if_above(load(before, block), zero, amount, zero))
            if not learner.is_locked[offset + first]:
                strategy = learner.strategy[offset + first : offset + stop]
                _play_in_proportion(plan[first:stop], sums, strategy)


@kernel
def resume(side: Side, boards: Boards, learner: Learner, space: Workspace) -> None:
    """Play in proportion to the positive regrets, where a hand has any."""
    decisions, values, sums = side.decisions, space.values, space.sums[: len(side.weights)]
    zero = filled(sums, 0.0)
    for board, street in enumerate(boards.street):
        offset = side.layout.offset[board]
        for decision in range(decisions.start[street], decisions.start[street + 1]):
            first, stop = decisions.first[decision], decisions.stop[decision]
            for action in range(first, stop):
                for block in range(len(sums)):
                    regret = load(learner.regret[offset + action], block)
                    store(values[action], block, if_above(regret, zero, regret, zero))
            if not learner.is_locked[offset + first]:
                strategy = learner.strategy[offset + first : offset + stop]
                _play_in_proportion(values[first:stop], sums, strategy)
