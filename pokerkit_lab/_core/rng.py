"""Random numbers inside kernels, where numpy's generator would cost more than the work.

A generator, `rng`, is an array of one unsigned 64-bit integer: the state of SplitMix64 (Steele, Lea
and Flood, "Fast splittable pseudorandom number generators", 2014).

A *fraction* is a number from 0 to under 1, held as an unsigned integer with 58 binary places.
Multiplying it by n leaves a choice from `range(n)` above the point and a new fraction below it, so
one fraction serves several draws, with no division.

Numba turns a mixture of signed and unsigned integers into a float, hence every `np.uint64` here.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .arrays import Ints
from .jit import inline, wide

_PLACES = 58  # so that a fraction times 52 fits in 64 bits
_BELOW_THE_POINT = np.uint64((1 << _PLACES) - 1)
_FLOAT_PLACES = 53
_COARSE_PLACES = 44  # so that a fraction times 2**20 fits in 64 bits

# The fractional parts of the square roots of the first 23 primes: one for each player there can be.
_PRIMES = [n for n in range(2, 84) if all(n % divisor for divisor in range(2, n))]
_ROOTS = [math.isqrt(prime << (2 * _PLACES)) for prime in _PRIMES]
_WEYL_STEPS = np.array([root % (1 << _PLACES) for root in _ROOTS], dtype=np.uint64)


@contextmanager
def stream(seed: int, *chunk: int) -> Iterator[Ints]:
    """The generator for one chunk of a seeded job. A chunk is named by one or more numbers."""
    with np.errstate(over="ignore"):  # the generator wraps around by design
        yield np.random.SeedSequence(seed, spawn_key=chunk).generate_state(1, np.uint64)


@inline
def next_fraction(rng: Ints) -> np.uint64:
    """A random fraction. The constants are SplitMix64's."""
    bits = rng[0] + np.uint64(0x9E3779B97F4A7C15)
    rng[0] = bits
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    bits = bits ^ (bits >> np.uint64(31))
    return np.uint64(bits >> np.uint64(64 - _PLACES))


@inline
def uniform(rng: Ints) -> float:
    """A random float from 0 to under 1."""
    digits = next_fraction(rng) >> np.uint64(_PLACES - _FLOAT_PLACES)
    return wide(digits) * 2.0**-_FLOAT_PLACES


@inline
def integer_below(fraction: np.uint64, count: int) -> np.uint64:
    """The whole part of `fraction * count`, for a count of at most 2**20."""
    coarse = fraction >> np.uint64(_PLACES - _COARSE_PLACES)
    return np.uint64((coarse * np.uint64(count)) >> np.uint64(_COARSE_PLACES))


@inline
def weyl_step(fraction: np.uint64, dimension: int) -> np.uint64:
    """The next point of a Weyl sequence: add an irrational number, and drop the whole part.

    From a random start, each point is uniformly random, yet any run of them is evenly spread.
    """
    return np.uint64((fraction + _WEYL_STEPS[dimension]) & _BELOW_THE_POINT)


@inline
def draw(deck: Ints, left: int, fraction: np.uint64) -> tuple[int, np.uint64]:
    """Take one of the first `left` cards, and swap it to the end of them: a Fisher-Yates step.

    Also returns what remains of the fraction. A fresh one is good for five draws: they are then
    uniform to within 52**5 / 2**58, about one part in a billion.
    """
    scaled = fraction * np.uint64(left)
    place = scaled >> np.uint64(_PLACES)
    last = np.uint64(left - 1)
    card = deck[place]
    deck[place], deck[last] = deck[last], card
    return wide(card), scaled & _BELOW_THE_POINT
