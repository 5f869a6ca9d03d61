"""The generator against its published output, and its uses against exact arithmetic."""

import math

import numba
import numpy as np
import pytest

from pokerkit_lab._core import rng as random

ONE = 2**58
FRACTIONS = [0, 1, ONE // 3, ONE // 2, ONE - 1, *np.random.default_rng(0).integers(ONE, size=50)]

# The first outputs of Vigna's splitmix64.c from a state of 0.
SPLITMIX64 = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def compiled(function):
    """An inline function can be called only from compiled code."""
    return numba.njit(lambda *arguments: function(*arguments))


def test_the_generator_is_splitmix64():
    next_fraction, uniform = compiled(random.next_fraction), compiled(random.uniform)
    rng = np.zeros(1, np.uint64)
    assert [next_fraction(rng) for _ in range(3)] == [bits >> 6 for bits in SPLITMIX64]
    rng = np.zeros(1, np.uint64)
    assert [uniform(rng) for _ in range(3)] == [(bits >> 11) / 2**53 for bits in SPLITMIX64]


@pytest.mark.parametrize("count", [1, 7, 1024, 2**20])
def test_a_fraction_picks_its_share_of_a_count(count):
    integer_below = compiled(random.integer_below)
    for fraction in map(int, FRACTIONS):
        assert integer_below(np.uint64(fraction), count) == fraction * count // ONE


def test_a_weyl_step_adds_the_root_of_a_prime():
    weyl_step = compiled(random.weyl_step)
    for dimension, prime in [(0, 2), (1, 3), (2, 5), (22, 83)]:
        stepped = weyl_step(np.uint64(3 * ONE // 4), dimension) / ONE
        assert stepped == pytest.approx((0.75 + math.sqrt(prime)) % 1, abs=1e-14)


def test_a_draw_is_a_step_of_a_shuffle():
    draw = compiled(random.draw)
    for fraction in map(int, FRACTIONS):
        deck = np.arange(52)
        card, rest = draw(deck, 40, np.uint64(fraction))
        assert (card, rest) == divmod(40 * fraction, ONE)
        assert deck[39:].tolist() == [card, *range(40, 52)]
        assert sorted(deck) == list(range(52))
