"""The steps of counterfactual regret minimisation (CFR), for one player on one board.

Each hand keeps a *regret* for each action: how much more it would have won by always taking it.
It plays its actions in proportion to their positive regrets. The players update in turn, and their
average plans approach an equilibrium (Zinkevich, Johanson, Bowling and Piccione, NeurIPS 2007).

Three things speed that up. Old regrets and plans are discounted (Brown and Sandholm, AAAI 2019). A
hand expects a little of its latest regret to recur (Farina, Kroer and Sandholm, AAAI 2021). And an
action is credited at once with part of what the decisions after it have just learnt, so that news
from the river need not take an iteration for each step back. No theorem covers that mixture, which
is why an answer is only ever accepted by the judge.
"""

from typing import NamedTuple

from ..._core.arrays import Bools
from ..._core.jit import inline, kernel, wide
from ..._core.lanes import Table, filled, if_above, load, prefetch, store, store_rounded
from ..heads_up import EMPTY
from .payoffs import Workspace
from .sequences import Boards, Side

# A search over random rivers, turns and flops, with 1.5 to 90 pots behind, chose these. The
# benchmarks' spots were not in it.
# Iteration t keeps t**power / (t**power + delay) of a regret.
_POSITIVE_POWER, _POSITIVE_DELAY = 1.74, 8.0
_NEGATIVE_POWER, _NEGATIVE_DELAY = 0.36, 0.42
_AVERAGE_POWER = 3.3  # iteration t has a weight of about t**power in the average
_RECURRING = 0.18
# Of what a decision's new strategy gains over its old one. With a half or more, deep stacks with
# several sizes of raise can take ten times the iterations.
CREDITED = 0.35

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

    positive_kept: float  # the share of a positive regret
    negative_kept: float
    fresh: float  # the latest plan's share of the average
    rounding: float  # it varies, so that small changes to a table of 16 bits are not all lost


class _Choice(NamedTuple):
    """One decision on one board. Each table is [action, block of hands, lane], but for the last."""

    regret: Table
    strategy: Table
    values: Table
    is_locked: bool
    before: Table  # [block of hands, lane]: the values of the sequence that leads to it


@inline
def rates_at(iteration: int) -> Rates:
    """The first iteration is 1."""
    return Rates(
        1 / (1 + _POSITIVE_DELAY / iteration**_POSITIVE_POWER),
        1 / (1 + _NEGATIVE_DELAY / iteration**_NEGATIVE_POWER),
        (1 + _AVERAGE_POWER) / (iteration + _AVERAGE_POWER),
        iteration * _GOLDEN_RATIO % 1,
    )


@inline
def _next_board(side: Side, street: int) -> int:
    """How far ahead the next board has the same hands, in blocks: we prefetch from there."""
    first_sequence = side.layout.first_sequence
    return int(first_sequence[street + 1] - first_sequence[street]) * len(side.weights)


@inline
def find_plan(
    side: Side, learner: Learner, board: int, street: int, plan: Table, rates: Rates, counts: bool
) -> None:
    """Extend a plan to the sequences of a board. If it `counts`, move the average towards it."""
    decisions, offset = side.decisions, side.layout.offset[board]
    ahead = _next_board(side, street)
    fresh = filled(plan[EMPTY], rates.fresh)
    for decision in range(decisions.start[street], decisions.start[street + 1]):
        before = plan[decisions.before[decision]]
        for action in range(decisions.first[decision], decisions.stop[decision]):
            strategy, average = learner.strategy[offset + action], learner.average[offset + action]
            tremble = filled(before, _TREMBLE if learner.is_locked[offset + action] else 0.0)
            for block in range(len(side.weights)):
                prefetch(strategy, block + ahead)
                prefetch(average, block + ahead)
                latest = load(before, block) * (load(strategy, block) + tremble)
                store(plan[action], block, latest)
                if counts:
                    old = load(average, block)
                    store_rounded(average, block, old + fresh * (latest - old), rates.rounding)


@inline
def update_regrets(
    side: Side, learner: Learner, board: int, street: int, space: Workspace, rates: Rates
) -> None:
    """Work back from a board's last decision, and leave each with the strategy of its regrets."""
    decisions, offset = side.decisions, side.layout.offset[board]
    ahead = _next_board(side, street)
    for decision in range(decisions.start[street + 1] - 1, decisions.start[street] - 1, -1):
        first = decisions.first[decision]
        actions = decisions.stop[decision] - first
        choice = _Choice(
            learner.regret[offset + first :],
            learner.strategy[offset + first :],
            space.values[first:],
            learner.is_locked[offset + first],
            space.values[decisions.before[decision], : len(side.weights)],
        )
        # Told the number of actions, the compiler makes each of these much the quicker.
        if actions == 2:
            _learn(choice, wide(2), space.amounts, ahead, rates)
        elif actions == 3:
            _learn(choice, wide(3), space.amounts, ahead, rates)
        else:
            _learn(choice, actions, space.amounts, ahead, rates)


@inline
def _learn(choice: _Choice, actions: int, amounts: Table, ahead: int, rates: Rates) -> None:
    """Update one decision, and hand its value up. `amounts` has room for a row an action."""
    regret, strategy, values, is_locked, before = choice
    zero, least = filled(amounts, 0.0), filled(amounts, _NEGLIGIBLE)
    positive_kept = filled(amounts, rates.positive_kept)
    negative_kept = filled(amounts, rates.negative_kept)
    for block in range(len(before)):
        expected = zero
        for action in range(actions):
            prefetch(strategy[action], block + ahead)
            expected = expected + load(strategy[action], block) * load(values[action], block)
        if not is_locked:
            total = gained = zero
            for action in range(actions):
                prefetch(regret[action], block + ahead)
                latest = load(values[action], block) - expected
                old = load(regret[action], block)
                new = if_above(old, zero, positive_kept, negative_kept) * old + latest
                store_rounded(regret[action], block, new - least, rates.rounding)
                foreseen = new + filled(amounts, _RECURRING) * latest
                amount = if_above(foreseen, least, foreseen, least)
                store(amounts, action, amount)
                total = total + amount
                gained = gained + amount * latest
            scale = filled(amounts, 1.0) / total
            for action in range(actions):
                store_rounded(strategy[action], block, scale * load(amounts, action), _NEAREST)
            expected = expected + filled(amounts, CREDITED) * scale * gained
        store(before, block, load(before, block) + expected)


@kernel
def adopt(side: Side, boards: Boards, learner: Learner, space: Workspace, noise: float) -> None:
    """Play the average plan, without what a hand does less often than `noise`.

    Where that leaves a hand no way to get to a decision, it keeps its latest strategy there.
    Learning may go on afterwards: the next iteration plays by the regrets again.
    """
    decisions, plan = side.decisions, space.plan
    zero, least = filled(space.amounts, 0.0), filled(space.amounts, _NEGLIGIBLE)
    for board, street in enumerate(boards.street):
        offset = side.layout.offset[board]
        for decision in range(decisions.start[street], decisions.start[street + 1]):
            first, stop = decisions.first[decision], decisions.stop[decision]
            for block in range(len(side.weights)):
                before = load(plan[decisions.before[decision]], block)
                total = kept = zero
                for action in range(first, stop):
                    total = total + load(learner.average[offset + action], block)
                rarest = filled(space.amounts, noise) * total
                for action in range(first, stop):
                    amount = load(learner.average[offset + action], block)
                    amount = if_above(before, zero, if_above(amount, rarest, amount, zero), zero)
                    store(plan[action], block, amount)
                    kept = kept + amount
                if learner.is_locked[offset + first]:
                    continue
                for action in range(first, stop):
                    shares = learner.strategy[offset + action]
                    share = load(plan[action], block) / if_above(kept, least, kept, least)
                    share = if_above(kept, least, share, load(shares, block))
                    store_rounded(shares, block, share, _NEAREST)
