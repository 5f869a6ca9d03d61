"""What a strategy's gains are, and how far it is from an equilibrium, on deals never seen before.

A best response to sampled gains looks better than it is, since it takes noise for a gain. So that
figure is too high. A response that is chosen on some deals and scored on others is truly worth
what it scores, but it is not the best, so that figure is too low. We find both. The deals come in
batches, and each batch scores the response that all the others would choose. The spread between
the batches gives every standard error.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats, Singles
from ...cards import HAND_CHANCES
from .endings import Prices
from .sampler import reach_of, sample, to_begin

_BATCHES = 24
_MOST_DEALS = 4000  # for a decision, in a job: Ctrl-C is soon felt, and its sums keep four figures
_FEWEST_DEALS = 10  # for a decision, in a job
_LEAST_WEIGHT = 50  # a hand that was met in fewer deals' worth has no gain that we can state
_MARGIN = 3  # standard errors, by which each bound is moved outwards


class Measured(NamedTuple):
    """A strategy's measure, in big blinds or their worth."""

    gain: Floats  # [node, hand]: NaN where it is not known
    gain_stderr: Floats  # [node, hand]
    reach: Floats  # [node]
    regret: Floats  # [node]: what a best response adds there, midway between the two figures
    bounds: tuple[float, float]  # on the exploitability
    deals: int

    @property
    def exploitability(self) -> float:
        return sum(self.bounds) / 2


def measure(
    prices: Prices,
    frequencies: Floats,
    wanted: Floats,
    *,
    chosen: Bools,
    free: Bools,
    key: tuple[int, ...],
    workers: runtime.Workers,
) -> Measured:
    """Measure a strategy, [node, hand], with about the `wanted` number of deals at each node.

    The `chosen` nodes are those at which a player has a choice, and the `free` ones are those at
    which a best response may change it.
    """
    gains, weights, deals = sample_batches(prices, frequencies, wanted, _BATCHES, key, workers)
    chance_a_weight, reach = _chances(frequencies, weights.sum(axis=0, dtype=np.float64), chosen)
    too_low, too_high = free * chance_a_weight * _two_responses(frequencies, gains)
    bounds = (max(_total(too_low, -_MARGIN), 0.0), max(_total(too_high, +_MARGIN), 0.0))

    gain, gain_stderr = mean_gains(gains, weights)
    gain[reach == 0] = gain_stderr[reach == 0] = np.nan
    regret = (too_low + too_high).sum(axis=0) / 2
    return Measured(gain, gain_stderr, reach, regret, bounds, deals)


def sample_batches(
    prices: Prices,
    frequencies: Floats,
    wanted: Floats,
    count: int,
    key: tuple[int, ...],
    workers: runtime.Workers,
) -> tuple[Singles, Singles, int]:
    """About the `wanted` deals, [node], in equal batches.

    Gives the two sums of `sample`, each [batch, node, hand], and the number of deals in all.
    """
    jobs = count * max(1, math.ceil(wanted.max() / _MOST_DEALS / count))
    in_a_job = np.where(wanted > 0, np.maximum(wanted / jobs, _FEWEST_DEALS), 0)
    deals = to_begin(frequencies, in_a_job).round().astype(np.int64)
    work = partial(sample, prices, frequencies.astype(np.float32), wanted > 0, deals)
    keys = [(*key, job) for job in range(jobs)]
    batches = np.zeros((2, count, *frequencies.shape), np.float32)
    for job, sums in enumerate(runtime.run("Measuring", work, keys, workers)):
        batches[:, job % count] += sums
    return batches[0], batches[1], jobs * int(deals.sum())


def mean_gains(gains: Singles, weights: Singles) -> tuple[Floats, Floats]:
    """[node, hand]: the gain over all the batches, and its standard error; NaN if too rare."""
    in_all = weights.sum(axis=0)
    in_all[in_all < _LEAST_WEIGHT] = np.nan
    gain = gains.sum(axis=0) / in_all
    residuals = gains - gain * weights
    squares = np.einsum("bnh,bnh->nh", residuals, residuals)  # summed over the batches
    stderr = np.sqrt(squares * len(gains) / (len(gains) - 1)) / in_all
    return gain.astype(np.float64), stderr.astype(np.float64)


def _chances(frequencies: Floats, weights: Floats, chosen: Bools) -> tuple[Floats, Floats]:
    """[node]: the chance that a unit of weight there stands for, and the node's reach.

    The chance that the player at a node holds a hand goes with its weight, times its combos.
    """
    total = weights @ HAND_CHANCES
    was_dealt = total > 0
    playing = (weights * frequencies) @ HAND_CHANCES
    all_in = np.divide(playing, total, out=np.ones(len(total)), where=was_dealt)
    reach = reach_of(all_in) * (was_dealt | ~chosen)
    return np.divide(reach, total, out=np.zeros(len(total)), where=was_dealt), reach


def _two_responses(frequencies: Floats, gains: Singles) -> Floats:
    """[2, batch, node]: what a response adds, if chosen without that batch and if chosen with it.

    `gains` is [batch, node, hand], and each hand counts by its chance.
    """
    in_all = gains.sum(axis=0)
    as_played = frequencies.astype(np.float32)
    responses = (in_all > gains, in_all > 0)
    chances = HAND_CHANCES.astype(np.float32)
    return np.array([((response - as_played) * gains) @ chances for response in responses])


def _total(parts: Floats, errors: float) -> float:
    """The sum of [batch, node], plus so many of its standard errors."""
    by_batch = parts.sum(axis=1)
    stderr = math.sqrt(_BATCHES) * by_batch.std(ddof=1)
    return float(by_batch.sum() + errors * stderr)
