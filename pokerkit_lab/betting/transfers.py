"""The stored model of what the betting after the flop is worth, over all flops.

Each player has a *transfer* for each starting hand: a share of the pot that the opponent pays them,
on top of equity. So with hands `i` and `j`, the first player gains `first[i] - second[j]`, and the
second loses as much. A transfer is linear in the hand's `features`, some of which depend on the
ranges. The coefficients are stored by player, for a few stack-to-pot ratios.

Here `ranges` are [player, hand]: the weight of each of its combos. Neither may be empty, and the
first player is out of position.
"""

import functools
from typing import NamedTuple

import numpy as np

from .._core import store
from .._core.arrays import Floats
from .._core.exceptions import Argument, InputError
from ..cards import HAND_NAMES, HAND_OF, RANKS
from ..showdown.preflop import heads_up

LEAST_WIDTH = 30  # about that of the narrowest range that the model is fitted to
HAND_ERROR = 0.03  # of the pot, for one hand: the root mean square of the held-out errors
_USUAL_WIDTH = 400  # so that the feature is near 0
_CLIPS = 20  # each round leaves a small part of the last one's excess

_HIGH, _LOW = (np.array([RANKS.index(name[card]) for name in HAND_NAMES]) for card in (0, 1))
_IS_PAIR = _HIGH == _LOW
_CLOSENESS = np.maximum(5 - (_HIGH - _LOW), 0) / 4  # 1 for connectors, 0 if no straight has both
# [feature][hand]. All features are scaled to about 1, as the fit's ridge treats them alike.
_SHAPE = (
    np.ones(169),
    _HIGH / 12,
    _LOW / 12,
    _IS_PAIR,
    _IS_PAIR * _HIGH / 12,
    np.char.endswith(HAND_NAMES, "s"),
    ~_IS_PAIR * _CLOSENESS,
    RANKS.index("A") == _HIGH,
    ~_IS_PAIR & (RANKS.index("T") <= _LOW),
)


class Matchup(NamedTuple):
    """How each hand, in its range or not, meets the other range before the flop."""

    meets: Floats  # [player, hand, their hand]: the chance of theirs, given ours
    share: Floats  # [player, hand]: the chance of holding it
    equity: Floats  # [player, hand]


def transfers(ratio: float, ranges: Floats) -> Floats:
    """[player, hand] at a stack-to-pot ratio, for hands outside the ranges too.

    Each hand's value is clipped to what it can be: no less than by checking and folding, and no
    more than the pot and the opponent's stack.
    """
    model = store.load("realisation")
    deepest = deepest_ratio()
    if ratio > deepest and not np.isclose(ratio, deepest, rtol=1e-12):
        raise InputError(
            Argument("stack"),
            f" is {ratio:g} times the pot, and the realisation model is fitted only up to "
            f"{deepest:g}: solve deeper stacks flop by flop, with lab.betting.postflop",
        )
    coefficients = np.tensordot(blend(ratio, model["ratios"]), model["coefficients"], axes=1)
    meets, share, equity = matchup(ranges)
    paid = np.vecdot(features(ranges, share, equity), coefficients[:, None])
    for _ in range(_CLIPS):  # clipping one player's hands moves the other's values
        worthless = np.vecdot(meets, paid[::-1, None]) - equity
        paid, unclipped = np.clip(paid, worthless, worthless + 1 + ratio), paid
        if np.array_equal(paid, unclipped):
            break
    return np.asarray(paid)


def transfers_at_any_depth(ratio: float, ranges: Floats) -> Floats:
    """The same, but a flop that is deeper than the model knows counts as the deepest."""
    return transfers(min(ratio, deepest_ratio()), ranges)


def deepest_ratio() -> float:
    """The largest stack-to-pot ratio that the model is fitted to."""
    return float(store.load("realisation")["ratios"][-1])


def typical_error() -> float:
    """For a whole range, as a share of the pot: the root mean square of the held-out errors."""
    return float(np.sqrt(np.mean(store.load("realisation")["errors"] ** 2)))


def matchup(ranges: Floats) -> Matchup:
    """Two ranges against each other, with card removal."""
    meeting, winning = _pairs_of_hands()
    meetings = meeting * ranges[::-1, None]
    met = meetings.sum(axis=2)
    return Matchup(
        meets=meetings / met[..., None],
        share=ranges * met / np.vecdot(ranges, met)[:, None],
        equity=np.vecdot(winning, ranges[::-1, None]) / met,
    )


@functools.cache
def _pairs_of_hands() -> tuple[Floats, Floats]:
    """Each [hand, their hand]: the chance that they meet, and that times our equity."""
    wins, ties, losses = np.moveaxis(heads_up.chances(), -1, 0)
    return wins + ties + losses, wins + ties / 2


def features(ranges: Floats, share: Floats, equity: Floats) -> Floats:
    """[player, hand, feature], given the `share` and the `equity` of the ranges' `Matchup`."""
    measures = store.load("starting_hands")
    against_random = (
        5 * (measures["equity"] - 0.5),
        20 * (measures["equity_squared"] - measures["equity"] ** 2),
        5 * (measures["four_handed"] - 0.25),
    )
    edge = 5 * (equity - 0.5)
    range_edge = np.vecdot(share, edge)[:, None]
    widths = np.maximum([[width(own[HAND_OF])] for own in ranges], LEAST_WIDTH)
    of_the_ranges = (
        edge,
        edge**2,
        edge**3,
        edge * range_edge,
        edge**2 * range_edge,
        np.log(widths / _USUAL_WIDTH),
    )
    return np.stack(np.broadcast_arrays(*_SHAPE, *against_random, *of_the_ranges), axis=-1)


def width(weights: Floats) -> float:
    """A range's effective number of combos: 1 over the chance that two draws give the same one."""
    chances = weights / weights.sum()
    return float(1 / (chances @ chances))


def blend(ratio: float, ratios: Floats) -> Floats:
    """The part that each of some ratios has in another, interpolating in log(1 + ratio)."""
    units = np.eye(len(ratios))
    return np.array([np.interp(np.log1p(ratio), np.log1p(ratios), unit) for unit in units])
