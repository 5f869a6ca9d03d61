"""CandyPoker's measures of a solution, and its three ways to improve one."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..._core.arrays import Floats
from ..game import Game, Nearby, regrets

_NOISE = 1e-12
_MOST_CHECKS = 1000
_MOST_HANDS = 60  # that single-permutation tries at a time


class Quality(NamedTuple):
    """Smaller is better, from left to right."""

    level: int
    total: int
    error: float


class Candidate(NamedTuple):
    """A strategy and how good it is."""

    quality: Quality
    strategy: Floats


def gamma(strategy: Floats, gains: Floats, free: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The hands that do not play the pure best response. Every mixed hand is one."""
    return np.asarray(np.where(strategy == 1, gains < -_NOISE, (strategy > 0) | (gains > _NOISE)) & free[:, None])


def measure(game: Game, strategy: Floats, free: NDArray[np.bool_]) -> Candidate:
    """A strategy with its quality."""
    return _best(strategy[None], game.gains(game.deals(strategy))[None], free)[0]


def simple_numeric(
    game: Game, start: Candidate, free: NDArray[np.bool_], *, factor: float = 0.05, stride: int = 20, ttl: int = 10
) -> Iterator[Candidate]:
    """Blend in the best response by `factor`, and check every `stride` steps, until `ttl` checks find no better."""
    strategy, best, waited = start.strategy, start.quality, 0
    for _ in range(_MOST_CHECKS):
        for _ in range(stride):
            response = game.gains(game.deals(strategy)) > 0
            strategy = np.where(free[:, None], strategy + factor * (response - strategy), strategy)
        strategy = np.where(free[:, None] & (np.abs(strategy - strategy.round()) < 1e-3), strategy.round(), strategy)
        yield (found := measure(game, strategy, free))
        best, waited = min(best, found.quality), 0 if found.quality < best else waited + 1
        if waited == ttl:
            return


def single_permutation(game: Game, start: Candidate, free: NDArray[np.bool_]) -> Iterator[Candidate]:
    """Force one hand of Gamma to push or to fold, whichever does most good, for as long as that improves things."""
    near = Nearby(game, game.terms, start.strategy)
    while len(entries := _gamma_of(near, free)[::-1][:_MOST_HANDS]):
        columns, entries = np.repeat([near.column(entry) for entry in entries], 2, axis=0), entries.repeat(2)
        strategies, pure = np.tile(near.strategy, (len(entries), 1)), np.resize([0, 1], len(entries))
        strategies[range(len(entries)), entries] = pure
        gains = near.gains + (pure - near.strategy[entries])[:, None] * columns
        found, best = _best(strategies, gains, free)
        near.strategy, near.gains = strategies[best], gains[best]
        yield found
        if not found.quality < start.quality._replace(error=start.quality.error - _NOISE):
            return
        start = found


def permutation(
    game: Game, start: Candidate, free: NDArray[np.bool_], *, grid: int = 10, max_candidates: int = 20_000
) -> Iterator[Candidate]:
    """Leave one hand of Gamma in each decision mixed, in steps of 1 / `grid`, and try the rest pure, in every way.

    If that makes more than `max_candidates`, the hands that are furthest from indifferent play their best response.
    """
    near = Nearby(game, game.terms, start.strategy)
    entries = varied = _gamma_of(near, free)
    while math.prod(2**n + n * 2**n // 2 * (grid - 1) for n in np.bincount(varied // 169).tolist()) > max_candidates:
        varied = varied[:-1]
    if len(entries):
        settled = near.strategy.copy()
        settled[entries] = near.gains[entries] > 0
        varied = np.sort(varied)
        ways = [_ways(count, grid) for count in np.bincount(varied // 169, minlength=1).tolist()]
        rows = np.array([sum(choice, ()) for choice in itertools.product(*ways)], dtype=np.float64)
        yield _try(Nearby(game, game.terms, settled), varied, rows, free)


def _ways(hands: int, grid: int) -> list[tuple[float, ...]]:
    """Every way to play so many hands with at most one of them mixed."""
    pure = list(itertools.product((0.0, 1.0), repeat=hands))
    steps = [step / grid for step in range(1, grid)]
    return pure + [(*way[:at], mix, *way[at + 1 :]) for way in pure for at in range(hands) if way[at] for mix in steps]


def _gamma_of(near: Nearby, free: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Gamma's entries in the flattened strategy, the nearest to indifferent first."""
    entries = np.flatnonzero(gamma(near.strategy.reshape(-1, 169), near.gains.reshape(-1, 169), free))
    return entries[np.argsort(np.abs(near.gains[entries]), kind="stable")]


def _try(near: Nearby, entries: NDArray[np.int64], rows: Floats, free: NDArray[np.bool_]) -> Candidate:
    """The best of the strategies that give the entries each row of frequencies."""
    for entry in entries.tolist():
        near.add(entry)
    found = []
    for some in np.array_split(rows, len(rows) // 500 + 1):
        strategies = np.tile(near.strategy, (len(some), 1))
        strategies[:, entries] = some
        gains = near.gains_after(some - near.strategy[entries])
        found.append(_best(strategies, gains, free)[0])
    return min(found, key=lambda candidate: candidate.quality)


def _best(strategies: Floats, gains: Floats, free: NDArray[np.bool_]) -> tuple[Candidate, int]:
    """The best of some strategies, and which it is."""
    strategies, gains = (each.reshape(len(each), -1, 169) for each in (strategies, gains))
    counts, errors = gamma(strategies, gains, free).sum(axis=2), regrets(strategies, gains) @ free
    best = int(np.lexsort((errors, counts.sum(axis=1), counts.max(axis=1)))[0])
    quality = Quality(int(counts[best].max()), int(counts[best].sum()), float(errors[best]))
    return Candidate(quality, strategies[best].copy()), best
