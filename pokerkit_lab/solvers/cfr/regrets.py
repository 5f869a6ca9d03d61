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
from ..._core.lanes import Lanes, Table, filled, if_above, load, prefetch, store, store_rounded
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
    """How many blocks on the same hands are, on the next board. Memory is slow unless forewarned."""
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
    side: Side, learner: Learner, board: int, street: int, values: Table, rates: Rates
) -> None:
    """Work back from a board's last decision, and leave each with the strategy of its regrets."""
    decisions, offset = side.decisions, side.layout.offset[board]
    ahead = _next_board(side, street)
    for decision in range(decisions.start[street + 1] - 1, decisions.start[street] - 1, -1):
        first, stop = decisions.first[decision], decisions.stop[decision]
        before, after = values[decisions.before[decision]], values[first:stop]
        regret = learner.regret[offset + first : offset + stop]
        strategy = learner.strategy[offset + first : offset + stop]
        is_locked = learner.is_locked[offset + first]
        for block in range(len(side.weights)):
            expected = filled(before, 0.0)
            for action in range(len(after)):
                prefetch(strategy[action], block + ahead)
                prefetch(regret[action], block + ahead)
                expected = expected + load(strategy[action], block) * load(after[action], block)
            store(before, block, load(before, block) + expected)
            if not is_locked:
                total = _add_regrets(regret, after, block, expected, rates)
                _play_in_proportion(after, total, block, strategy)


@inline
def _add_regrets(regret: Table, values: Table, block: int, expected: Lanes, rates: Rates) -> Lanes:
    """Update a decision's regrets, replace its values by the positive regrets foreseen, and add."""
    like = values[0]
    total = zero = filled(like, 0.0)
    nearest_zero = filled(like, -_NEGLIGIBLE)
    for action in range(len(values)):
        latest = load(values[action], block) - expected
        old = load(regret[action], block)
        negative = filled(like, _NEGATIVE_KEPT) * old
        negative = if_above(nearest_zero, negative, negative, nearest_zero)
        new = if_above(old, zero, filled(like, rates.kept) * old, negative) + latest
        store_rounded(regret[action], block, new, rates.rounding)
        foreseen = new + filled(like, _RECURRING) * latest
        foreseen = if_above(foreseen, zero, foreseen, zero)
        store(values[action], block, foreseen)
        total = total + foreseen
    return total


@inline
def _play_in_proportion(amounts: Table, total: Lanes, block: int, strategy: Table) -> None:
    """Both tables are [action, block, lane]. A hand that has no amounts keeps its strategy."""
    least = filled(amounts[0], _NEGLIGIBLE)
    scale = if_above(total, least, filled(amounts[0], 1.0) / total, least)  # one division for all
    for action in range(len(amounts)):
        new, old = load(amounts[action], block) * scale, load(strategy[action], block)
        share = if_above(total, least, new, old)
        store_rounded(strategy[action], block, share, _NEAREST)


@kernel
def adopt(side: Side, boards: Boards, learner: Learner, space: Workspace, noise: float) -> None:
    """Play the average plan, without what a hand does less often than `noise`.

    Where that leaves a hand no way to get to a decision, it keeps its latest strategy there.
    """
    decisions, plan = side.decisions, space.plan
    zero = filled(plan[EMPTY], 0.0)
    for board, street in enumerate(boards.street):
        offset = side.layout.offset[board]
        for decision in range(decisions.start[street], decisions.start[street + 1]):
            first, stop = decisions.first[decision], decisions.stop[decision]
            before, amounts = plan[decisions.before[decision]], plan[first:stop]
            average = learner.average[offset + first : offset + stop]
            for block in range(len(side.weights)):
                least = total = zero
                for action in range(len(average)):
                    least = least + filled(before, noise) * load(average[action], block)
                for action in range(len(average)):
                    amount = load(average[action], block)
                    amount = if_above(amount, least, amount, zero)
                    amount = if_above(load(before, block), zero, amount, zero)
                    store(amounts[action], block, amount)
                    total = total + amount
                if not learner.is_locked[offset + first]:
                    strategy = learner.strategy[offset + first : offset + stop]
                    _play_in_proportion(amounts, total, block, strategy)


@kernel
def resume(side: Side, boards: Boards, learner: Learner, space: Workspace) -> None:
    """Play in proportion to the positive regrets, where a hand has any."""
    decisions = side.decisions
    zero = filled(space.won, 0.0)
    for board, street in enumerate(boards.street):
        offset = side.layout.offset[board]
        for decision in range(decisions.start[street], decisions.start[street + 1]):
            first, stop = decisions.first[decision], decisions.stop[decision]
            if learner.is_locked[offset + first]:
                continue
            amounts = space.values[first:stop]
            regret = learner.regret[offset + first : offset + stop]
            strategy = learner.strategy[offset + first : offset + stop]
            for block in range(len(side.weights)):
                total = zero
                for action in range(len(regret)):
                    amount = load(regret[action], block)
                    store(amounts[action], block, if_above(amount, zero, amount, zero))
                    total = total + load(amounts[action], block)
                _play_in_proportion(amounts, total, block, strategy)
