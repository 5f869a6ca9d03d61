"""Learn a strategy, measure it, and go on learning until it is good enough or we give up."""

import math
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Bools, Floats
from ...game.push_fold import PushFoldTable
from ..evaluation import CLEAR, Evaluation
from .heap import by_node
from .job import LEARNING, Job, Settings
from .learning import Learner, rule_of_thumb
from .sampler import allocation

_ROUNDS = 400  # at the default tolerance
_FEWEST_ROUNDS = 50
_MOST_EFFORTS = 16  # each miss doubles the learning, until it is so many times the usual

_LEAST_WORTH = 1e-6  # of a chip, so that the rule of thumb outweighs rounding errors
_WARM_SHARE = 0.2  # of the usual learning, after a `start`
_TRUST = 0.25  # in a `start`'s gains, as a share of that learning


class Start(NamedTuple):
    """A solution to set out from. Each array is [decision, hand]."""

    strategy: Floats
    gain: Floats  # in big blinds or their worth; 0 where it is not known
    gain_stderr: Floats


def solve(
    table: PushFoldTable, fixed: Floats, free: Bools, settings: Settings, start: Start | None
) -> Evaluation:
    """An equilibrium in the `free` decisions, with the others `fixed`, [decision, hand]."""
    job = Job(table, free, settings)
    thumb = rule_of_thumb(table.players)
    first = thumb[job.nodes] > 0 if start is None else start.strategy
    frequencies = by_node(np.where(free[:, None], first, fixed), table.players)

    job.refuse_if_long(frequencies)
    usual_effort = job.effort(frequencies)
    share = 1 if start is None else _WARM_SHARE
    effort = share * usual_effort
    rounds = max(round(_ROUNDS * math.sqrt(share * job.fineness)), _FEWEST_ROUNDS)
    learner = _new_learner(job, frequencies, thumb, start, effort, rounds)

    learnt = 0.0
    attempt = 0
    while True:
        learner.play("Refining" if attempt else "Solving", rounds, effort, settings.threads)
        learnt += effort
        thoroughness = max(learnt, usual_effort)
        strategy = job.without_blunders(learner.strategy, thoroughness, attempt)
        measured = job.measure(strategy, thoroughness, attempt)
        if job.is_met_by(measured) or learnt >= _MOST_EFFORTS * usual_effort:
            return job.evaluate(strategy, measured)
        attempt += 1
        rounds = learner.rounds
        effort = max(learnt, usual_effort / 2)


def score(table: PushFoldTable, strategy: Floats, settings: Settings) -> Evaluation:
    """What a strategy, [decision, hand], is worth."""
    job = Job(table, ~table.forced, settings)
    frequencies = by_node(strategy, table.players)
    job.refuse_if_long(frequencies)
    measured = job.measure(frequencies, 2 * job.effort(frequencies), attempt=0)
    return job.evaluate(frequencies, measured)


def seconds_to_solve(table: PushFoldTable, settings: Settings) -> float:
    """About how long `solve` takes on one core."""
    by_thumb = np.where(rule_of_thumb(table.players) > 0, 1.0, 0.0)
    return Job(table, ~table.forced, settings).seconds(by_thumb)


def _new_learner(
    job: Job, frequencies: Floats, thumb: Floats, start: Start | None, effort: float, rounds: int
) -> Learner:
    """A learner that knows the rule of thumb and any `start`, and will play these rounds first."""
    rough_gains = _worth_of_chips_at_stake(job) * thumb
    learner = Learner(job.prices, frequencies, job.free, rough_gains, (job.settings.seed, LEARNING))
    if start is not None:
        gains = by_node(start.gain, job.table.players)
        margin = CLEAR * by_node(start.gain_stderr, job.table.players)
        deals = _TRUST * effort * allocation(frequencies, job.free)
        middle_round = rounds / 2  # what a deal of those rounds counts for, on average
        learner.assume(gains, margin, deals * middle_round)
    return learner


def _worth_of_chips_at_stake(job: Job) -> float:
    """How far the payoffs can swing, over how far the chips can: 1 when playing for chips.

    It is far less on a flat ladder of prizes, where most of the money is safe whatever happens.
    """
    stakes = job.table.stakes
    stacks = stakes.stacks[: stakes.players] / stakes.big_blind
    chip_swings = np.minimum.outer(stacks, stacks).sum(axis=1)  # from losing all to winning all
    payoff_swings = np.ptp(job.prices.payoffs, axis=1)
    return max(float(payoff_swings.sum() / chip_swings.sum()), _LEAST_WORTH)
