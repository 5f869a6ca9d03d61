"""CandyPoker's measures of how far a strategy is from an equilibrium.

*Gamma* is, for each decision, the hands that do not play the pure best response, so every mixed
hand is in it. *Level* is its largest count in one decision, and *Total* the sum of its counts.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Bools, Floats
from ...solvers.exact.gains import NOISE, ExactGame, regrets


class Quality(NamedTuple):
    """Smaller is better, from left to right."""

    level: int
    total: int
    error: float  # the exploitability, in units of `ExactGame.scale`


# What a step of a chain makes smaller, by its "sequence-type". The names are CandyPoker's.
BY_ALL_MEASURES = "special"
RANKINGS: dict[str, Callable[[Quality], tuple[float, ...]]] = {
    BY_ALL_MEASURES: lambda quality: quality,
    "level-sequence": lambda quality: (quality.level,),
    "total-sequence": lambda quality: (quality.total,),
    "norm-sequence": lambda quality: (quality.error,),
}


class Candidate(NamedTuple):
    """A strategy and how good it is."""

    quality: Quality
    strategy: Floats  # [decision, hand]
    gains: Floats  # [decision, hand]


def gamma(strategy: Floats, gains: Floats, free: Bools) -> Bools:
    """[..., decision, hand]: whether the hand is in Gamma. Only `free` decisions have any."""
    is_mixed = (strategy > 0) & (strategy != 1)
    should_fold = (strategy == 1) & (gains < -NOISE)
    should_go_all_in = (strategy != 1) & (gains > NOISE)
    return np.asarray((is_mixed | should_fold | should_go_all_in) & free[:, None])


def measure(game: ExactGame, strategy: Floats, free: Bools) -> Candidate:
    """A strategy with its quality."""
    return best_of(strategy[None], game.score(strategy).gains[None], free)


def best_of(strategies: Floats, gains: Floats, free: Bools) -> Candidate:
    """The best of some strategies. Each, like its gains, is [decision, hand] or flattened."""
    strategies = strategies.reshape(len(strategies), -1, 169)
    gains = gains.reshape(strategies.shape)
    counts = gamma(strategies, gains, free).sum(axis=2)  # [strategy, decision]
    levels = counts.max(axis=1)
    totals = counts.sum(axis=1)
    errors = regrets(strategies, gains) @ free
    best = np.lexsort((errors, totals, levels))[0]  # the last key comes first
    quality = Quality(int(levels[best]), int(totals[best]), float(errors[best]))
    return Candidate(quality, strategies[best].copy(), gains[best].copy())
