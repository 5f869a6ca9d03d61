"""Sampling the gains of a strategy: how many deals each decision gets, and running them.

An error of e in the gains at a decision costs about `reach * e**2` of exploitability, where the
*reach* is the chance that the decision comes up. As e**2 falls with one over the deals, the total
is least when a decision's deals go with the square root of its reach. So a decision that comes up
once in 10,000 hands gets a hundredth of the deals of the first, and not a ten-thousandth.

The decisions to shove first in get more than that. They are the ranges that people read, and many
hands in them are so close that a small error moves the range's edge a long way. A small table has
so few other decisions that it can afford more for the rare ones too.

A deal goes on from its decision to later ones, so only what those still lack need begin with them.
"""

import numpy as np

from ..._core.arrays import Bools, Floats, Ints, Singles
from ..._core.rng import stream
from ...cards import HAND_CHANCES
from .deals import add_up_gains
from .endings import Prices
from .every_hand import strength_tables, usual_combos
from .heap import TOP

_LEAST_REACH = 1e-4  # a rarer decision is sampled as if it were this common, so that it is learnt
_FIRST_IN_SHARES = 20  # split between the first-in shoves, so a small table can afford more each
_MOST_FOR_ONE = 4
_SPARE_SHARES = 64  # over 4**players, the least for a decision: from seven seats on it adds nothing


def _passed_down(all_in: Floats, least: Floats) -> Floats:
    """[node]: the deals that come to it from the node before, if each is topped up to its `least`.

    `all_in` is the chance of that action at each node.
    """
    by_action = np.column_stack([1 - all_in, all_in])
    passed = np.zeros(len(all_in))
    first = TOP  # of one seat's nodes
    while 2 * first < len(passed):
        nodes = slice(first, 2 * first)
        deals = np.maximum(passed[nodes], least[nodes])
        passed[2 * first : 4 * first] = (deals[:, None] * by_action[nodes]).ravel()
        first *= 2
    return passed


def reach_of(all_in: Floats) -> Floats:
    """[node]: the chance that it comes up, from the chance of an all-in at each node."""
    one_deal = np.where(np.arange(len(all_in)) == TOP, 1.0, 0.0)
    return one_deal + _passed_down(all_in, one_deal)


def _all_in_chances(frequencies: Floats | Singles) -> Floats:
    """[node]: the chance of an all-in there. Card removal is left out."""
    return np.asarray(frequencies @ HAND_CHANCES.astype(frequencies.dtype), float).clip(0, 1)


def allocation(frequencies: Floats | Singles, sampled: Bools) -> Floats:
    """[node]: its relative share of the deals, if it is `sampled`."""
    by_reach = np.sqrt(reach_of(_all_in_chances(frequencies)) + _LEAST_REACH)
    players = len(by_reach).bit_length() - 1
    shares = np.maximum(by_reach, _SPARE_SHARES / 4**players)
    first_in = 2 ** np.arange(players)  # there have been only folds
    shares[first_in] = min(_FIRST_IN_SHARES / (players - 1), _MOST_FOR_ONE)
    return np.where(sampled, shares, 0)


def to_begin(frequencies: Floats | Singles, wanted: Floats) -> Floats:
    """[node]: how many deals must begin there, for the `wanted` number to come to each."""
    return np.maximum(wanted - _passed_down(_all_in_chances(frequencies), wanted), 0)


def sample(
    prices: Prices, frequencies: Floats | Singles, sampled: Bools, deals: Ints, key: tuple[int, ...]
) -> Singles:
    """Begin so many `deals`, [node]. The `key` fixes the cards: a seed, and more.

    Returns [2, node, hand], for the `sampled` nodes: the sums of weight times gain, and of weight.
    A hand's *weight* in a deal is the number of its combos that are left, over the usual number.
    """
    strategy = np.asarray(frequencies, np.float32)
    with stream(*key) as rng:
        sums = add_up_gains(strength_tables(), prices, strategy, deals, sampled, rng)
    usual_half_combos = 2 * usual_combos(rivals=len(prices.turns) - 1)
    return np.asarray(sums[..., :169] / usual_half_combos.astype(np.float32))
