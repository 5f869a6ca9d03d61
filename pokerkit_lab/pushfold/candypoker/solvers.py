"""CandyPoker's three ways to improve a strategy. Each yields candidates, better or not.

It measures them by *Gamma*, which is, for each decision, the hands that do not play the pure best
response, so every mixed hand is in it. *Level* is its largest count in one decision, and *Total*
the sum of its counts.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Bools, Floats, Ints
from ...solvers.exact.expansion import Expansion
from ...solvers.exact.gains import NOISE, ExactGame, regrets

_MOST_CHECKS = 1000  # of simple-numeric
_MOST_HANDS = 60  # that single-permutation tries at a time
_CANDIDATES_AT_ONCE = 500  # which bounds the memory that permutation takes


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


def simple_numeric(
    game: ExactGame,
    start: Candidate,
    free: Bools,
    *,
    factor: float = 0.05,
    stride: int = 20,
    ttl: int = 10,
    clamp_epsilon: float = 1e-3,
    sequence_type: str = BY_ALL_MEASURES,
    delta: float = 0,
    min_level: int | None = None,
) -> Iterator[Candidate]:
    """Blend in the best response by `factor`, and check the result every `stride` steps.

    A check rounds the frequencies that are within `clamp_epsilon` of 0 or 1, and ranks the result
    by `sequence_type`. It stops when `ttl` checks in a row have found nothing better, or when the
    best has a Level of `min_level` or less. For `delta`, see `_forced_response`.
    """
    rank = RANKINGS[sequence_type]
    strategy = start.strategy
    best = start.quality
    waited = 0
    for _ in range(_MOST_CHECKS):
        if min_level is not None and best.level <= min_level:
            return
        for _ in range(stride):
            response = _forced_response(strategy, game.score(strategy).gains, delta)
            blended = strategy + factor * (response - strategy)
            strategy = np.where(free[:, None], blended, strategy)
        is_near = np.abs(strategy - strategy.round()) < clamp_epsilon
        strategy = np.where(free[:, None] & is_near, strategy.round(), strategy)
        found = measure(game, strategy, free)
        yield found
        waited = 0 if rank(found.quality) < rank(best) else waited + 1
        best = min(best, found.quality, key=rank)
        if waited == ttl:
            return


def _forced_response(strategy: Floats, gains: Floats, delta: float) -> Ints:
    """[decision, hand]: the best response, if each hand has a bonus for what it mostly does now.

    For a pure hand the bonus is `delta` times the decision's largest gain, and for an even mix it
    is 0. So hands that are nearly indifferent settle on one side.
    """
    largest_gain = np.maximum(gains.max(axis=1, keepdims=True), 0)  # [decision, 1]
    leaning = 2 * strategy - 1  # from -1 for a fold to 1 for all-in
    return np.where(gains + delta * largest_gain * leaning > 0, 1, 0)


def single_permutation(game: ExactGame, start: Candidate, free: Bools) -> Iterator[Candidate]:
    """Force one hand of Gamma to push or to fold, whichever does most good, while that helps."""
    expansion = Expansion(game, game.coefficients, start.strategy)
    quality = start.quality
    while True:
        entries = _gamma_entries(expansion, free)[::-1][:_MOST_HANDS]
        if len(entries) == 0:
            return
        found = _best_single_change(expansion, entries, free)
        yield found
        to_beat = quality._replace(error=quality.error - NOISE)
        if found.quality >= to_beat:
            return
        quality = found.quality
        expansion.strategy = found.strategy.ravel()
        expansion.gains = found.gains.ravel()


def permutation(
    game: ExactGame, start: Candidate, free: Bools, *, grid: int = 10, max_candidates: int = 20_000
) -> Iterator[Candidate]:
    """Leave one hand of Gamma in each decision mixed, in steps of 1 / `grid`, and the rest pure.

    Every such strategy is tried. If there are more than `max_candidates`, the hands that are
    furthest from indifferent just play their best response.
    """
    expansion = Expansion(game, game.coefficients, start.strategy)
    entries = _gamma_entries(expansion, free)
    if len(entries) == 0:
        return
    responding = expansion.strategy.copy()
    responding[entries] = expansion.gains[entries] > 0

    varied = entries
    while math.prod(_count_ways(hands, grid) for hands in _by_decision(varied)) > max_candidates:
        varied = varied[:-1]
    ways = [_ways(hands, grid) for hands in _by_decision(varied)]
    choices = [sum(choice, ()) for choice in itertools.product(*ways)]  # each joins its tuples
    expansion = Expansion(game, game.coefficients, responding.reshape(-1, 169))
    yield _best_choice(expansion, np.sort(varied), np.array(choices, dtype=np.float64), free)


def _gamma_entries(expansion: Expansion, free: Bools) -> Ints:
    """Gamma's entries in the flattened strategy, the nearest to indifferent first."""
    in_gamma = gamma(expansion.strategy.reshape(-1, 169), expansion.gains.reshape(-1, 169), free)
    entries = np.flatnonzero(in_gamma)
    return entries[np.argsort(np.abs(expansion.gains[entries]), kind="stable")]


def _best_single_change(expansion: Expansion, entries: Ints, free: Bools) -> Candidate:
    """The best of the strategies that make one of these entries pure."""
    strategies = []
    gains = []
    for entry in entries.tolist():
        slopes = expansion.slopes(entry)
        for frequency in (0, 1):
            strategy = expansion.strategy.copy()
            strategy[entry] = frequency
            strategies.append(strategy)
            gains.append(expansion.gains + (frequency - expansion.strategy[entry]) * slopes)
    return best_of(np.array(strategies), np.array(gains), free)


def _by_decision(entries: Ints) -> list[int]:
    """How many of the entries each decision has."""
    return list(map(int, np.bincount(entries // 169, minlength=1)))


def _ways(hands: int, grid: int) -> list[tuple[float, ...]]:
    """Every way to play so many hands with at most one of them mixed."""
    ways = list(itertools.product((0.0, 1.0), repeat=hands))
    mixes = [step / grid for step in range(1, grid)]
    for pure in ways.copy():
        for hand in np.flatnonzero(pure):  # the way in which it folds would give the same again
            ways += [(*pure[:hand], mix, *pure[hand + 1 :]) for mix in mixes]
    return ways


def _count_ways(hands: int, grid: int) -> int:
    """The length of `_ways`, which may be too long to list."""
    pure: int = 2**hands
    return pure + hands * (grid - 1) * pure // 2


def _best_choice(expansion: Expansion, entries: Ints, choices: Floats, free: Bools) -> Candidate:
    """The best of the strategies that give the entries one row of `choices` as frequencies."""
    for entry in entries.tolist():
        expansion.choose(entry)
    found = []
    for some in np.array_split(choices, len(choices) // _CANDIDATES_AT_ONCE + 1):
        strategies = np.tile(expansion.strategy, (len(some), 1))
        strategies[:, entries] = some
        gains = expansion.gains_after(some - expansion.strategy[entries])
        found.append(best_of(strategies, gains, free))
    return min(found, key=lambda candidate: candidate.quality)
