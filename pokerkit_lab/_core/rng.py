"""Random numbers inside kernels, where numpy's generator would cost more than the work."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .arrays import Ints
from .jit import inline, wide

_PLACES = 58  # binary places of a random fraction: times at most 52, it fits 64 bits
_PRIMES = [n for n in range(2, 84) if all(n % d for d in range(2, n))]
_STEPS = np.array([math.isqrt(prime << 2 * _PLACES) % (1 << _PLACES) for prime in _PRIMES], dtype=np.uint64)


@contextmanager
def stream(seed: int, chunk: int) -> Iterator[Ints]:
    """The generator's state for one chunk of a seeded job."""
    with np.errstate(over="ignore"):  # the generator wraps around by design
        yield np.random.SeedSequence(seed, spawn_key=(chunk,)).generate_state(1, np.uint64)


@inline
def fraction(state: Ints) -> np.uint64:
    """The next random fraction, by SplitMix64 (Steele, Lea and Flood, 2014)."""
    bits = state[0] = state[0] + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.uint64((bits ^ bits >> np.uint64(31)) >> np.uint64(64 - _PLACES))


@inline
def uniform(state: Ints) -> float:
    """A float from 0 to under 1."""
    return wide(fraction(state) >> np.uint64(_PLACES - 53)) * 2.0**-53


@inline
def below(luck: np.uint64, count: int) -> np.uint64:
    """A fraction as a whole number from 0 to under `count`, which is at most 2**20."""
    return np.uint64((luck >> np.uint64(_PLACES - 44)) * np.uint64(count) >> np.uint64(44))


@inline
def stepped(luck: np.uint64, which: int) -> np.uint64:
    """A fraction moved on by one of 23 irrational steps. Each is as random as the first, and a run spreads evenly."""
    return np.uint64(luck + _STEPS[which] & np.uint64((1 << _PLACES) - 1))


@inline
def draw(deck: Ints, left: int, luck: np.uint64) -> tuple[int, np.uint64]:
    """Take one of the first `left` cards and put it after the rest. The fraction returned is good for four more."""
    scaled = luck * np.uint64(left)
    place = scaled >> np.uint64(_PLACES)
    card = deck[place]
    deck[place], deck[np.uint64(left - 1)] = deck[np.uint64(left - 1)], card
    return wide(card), scaled & np.uint64((1 << _PLACES) - 1)
