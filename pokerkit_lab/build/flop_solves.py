"""Rough solves of the spots of `flop_spots`, each kept as a few numbers for each starting hand."""

import numpy as np

from .._core.arrays import Floats
from ..betting import postflop
from ..cards import HAND_OF
from ..ranges import Range
from . import flop_spots

BETS = {"flop": [0.33], "turn": [0.75], "river": [0.75]}
RAISES = ["all-in"]
TOLERANCE = 0.03
MOST_COMBOS = 160


def thinned(hands, flop, rng):
    weights = Range(hands[HAND_OF]).without(flop).weights
    if np.count_nonzero(weights) <= MOST_COMBOS:
        return weights
    order = np.lexsort((rng.random(1326), HAND_OF))
    running = weights[order].cumsum() / weights.sum()
    marks = (np.arange(MOST_COMBOS) + rng.random()) / MOST_COMBOS
    counts = np.bincount(order[running.searchsorted(marks)], minlength=1326)
    return counts / counts.max()
