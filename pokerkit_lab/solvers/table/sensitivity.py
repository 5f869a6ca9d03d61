"""How far a table's answer moves if the realisation model is wrong.

We solve the corrected rough model twice more: once as if whoever acts first after the flop took
more of every pot, and once as if they took less. Half the difference is the answer's error. For a
seat's value those effects may cancel by chance, so its error is at least what it would gain by
taking more of every pot that it plays. One hand's part is less sure than a range's, so we also ask
what that alone would do to the value of each action.
"""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats
from ...cards import HAND_CHANCES
from .learner import TINY, Learner
from .solver import Found, best_values

MOST_ITERATIONS = 250
_BURST = 20  # iterations between two reports of progress
_NOISE = 1e-3
_FLIPPED = 0.5  # a change in a hand's frequency


class Sensitivity(NamedTuple):
    """What the model's error could change."""

    ev: Floats  # [seat]
    frequencies: Floats  # [row]
    values: Floats  # [row, hand]: what the action gains if the hand realises more
    drift: Floats  # [row, hand]: what it gains if the first to act on the flop realises more
    flips: Bools  # [row, hand]: whether the hand mostly takes it in one solve and not in the other

    @classmethod
    def filled(cls, found: Found, error: float) -> "Sensitivity":
        """0 if the model plays no part, or NaN if there was no time to look."""
        shape = found.strategy.shape
        by_seat, by_row = np.full(len(found.measured.ev), error), np.full(shape[0], error)
        return cls(by_seat, by_row, np.zeros(shape), np.zeros(shape), np.zeros(shape, bool))


def sensitivity(
    found: Found, range_error: float, hand_error: float, threads: int, most: int = MOST_ITERATIONS
) -> Sensitivity:
    """The errors are shares of the pot. `most` limits each solve's iterations."""
    learner, game = found.learner, found.learner.game
    if not len(game.flops.nodes):
        return Sensitivity.filled(found, 0.0)
    to_the_first = np.array([[range_error], [0]])  # [position, any hand]
    known: dict[str, Any] = {"realise": None, "corrections": learner.corrections}
    shifted = [
        replace(Learner.new(game), transfers=learner.transfers + sign * to_the_first, **known)
        for sign in (1, -1)
    ]

    def go_on(other: Learner) -> int:
        return max(other.iterate(other.iterations + _BURST))

    iterations = min(learner.iterations, most)
    with runtime.progress("Trying the model's error") as report, runtime.threads(threads) as pool:
        for _ in range(iterations // _BURST):
            done, _ = runtime.side_by_side(go_on, iter(shifted), pool)
            report(done / iterations)

    more, less = map(_answer, shifted)
    gained, weights = learner.gains(found.strategy, hand_error * game.pots_on_flops)
    at_stake = game.ev(found.strategy, gained) * range_error / hand_error
    return Sensitivity(
        ev=np.maximum(np.abs(more.ev - less.ev) / 2, at_stake),
        frequencies=np.abs(more.frequencies - less.frequencies) / 2,
        values=game.values(found.strategy, gained) / (weights + TINY),
        drift=(more.values - less.values) / 2,
        flips=np.abs(more.strategy - less.strategy) > _FLIPPED,
    )


class _Answer(NamedTuple):
    strategy: Floats  # [row, hand]
    values: Floats  # [row, hand]
    ev: Floats  # [seat]
    frequencies: Floats  # [row]


def _answer(learner: Learner) -> _Answer:
    game = learner.game
    strategy = learner.average(_NOISE)
    payoffs, weights = learner.payoffs(strategy)
    values = best_values(game, strategy, payoffs, weights)
    shares = game.reach(strategy) @ HAND_CHANCES
    frequencies = shares / np.where(shares[game.before] > 0, shares[game.before], np.nan)
    return _Answer(strategy, values, game.ev(strategy, payoffs), frequencies)
