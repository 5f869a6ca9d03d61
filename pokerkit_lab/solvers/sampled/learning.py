"""Regret matching on sampled gains.

Every hand at every decision keeps a *regret* for each action: how much better that action would
have done so far than what was played. It plays the actions in proportion to their regrets, where
those are above 0. Each round has fresh deals, and round t counts t times, so that the poor play of
the first rounds is soon outweighed. That is Linear CFR, from Brown and Sandholm, "Solving
imperfect-information games via discounted regret minimization" (2019).

The answer is the mean of the rounds' strategies, weighted in the same way. Each of those knew only
the deals before it, so a hand is then nudged towards the action that gained more over all of them.
That takes about a quarter off the exploitability.

With more than two players nothing promises an equilibrium, so `measuring` has the last word.
"""

import functools
import math

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats, Ints, Singles
from ...cards import HAND_CHANCES
from ...game.push_fold import ALL_IN, FOLD
from ...showdown.preflop import heads_up
from .endings import Prices
from .sampler import allocation, sample, to_begin

_FEWEST_DEALS = 32  # a decision that is owed fewer waits for a later round
_DEALING = 4  # what it costs to deal the cards, where each decision that they serve costs 1
_COST_A_CHUNK = 30_000  # which is a few milliseconds
_NUDGE = 0.3  # of frequency, for each standard error of gain; from 0.2 to 0.5 does as well
_TINY = 1e-30  # so that nothing is divided by 0
_NEARLY_PURE = 0.1  # the answer's frequencies are tenths; within this of 0 or 1, they are pure

# The rule of thumb: the share of hands that it plays first in, the part of that which is left after
# each all-in, and the least. A hand gains so many big blinds for each unit of equity above the cut.
_FIRST_IN, _TIGHTENING, _TIGHTEST = 0.3, 0.45, 0.04
_GAIN_BY_EQUITY = 40
_THUMB_DEALS = 40  # what it is worth at each decision


class Learner:
    """Learns the `free` nodes of a strategy that starts as `frequencies`, [node, hand].

    The gains of a rule of `thumb` count as a few more deals at every decision.
    """

    def __init__(
        self, prices: Prices, frequencies: Floats, free: Bools, thumb: Floats, key: tuple[int, ...]
    ) -> None:
        self.rounds = 0  # played so far
        self._prices = prices
        self._free = free
        self._thumb = np.where(free[:, None], thumb, 0).astype(np.float32)
        self._key = key
        self._first = frequencies
        self._current = frequencies.astype(np.float32)
        self._mean = frequencies.astype(np.float32)
        self._weight_in_mean = np.zeros(len(free), np.float32)  # [node]
        self._owed = np.zeros(len(free))  # [node]: deals
        self._regrets = np.zeros((2, *frequencies.shape), np.float32)  # [action, node, hand]
        self._squares = np.full(frequencies.shape, _TINY, np.float32)  # of the rounds' gains

    @property
    def strategy(self) -> Floats:
        """[node, hand]: the answer so far."""
        lead = self._regrets[ALL_IN] - self._regrets[FOLD]
        nudged = self._mean + _NUDGE * lead / np.sqrt(self._squares)
        mean = np.clip(nudged, 0, 1, dtype=np.float64)
        rounded = np.where(np.abs(mean - mean.round()) < _NEARLY_PURE, mean.round(), mean.round(1))
        return np.where(self._free[:, None], rounded, self._first)

    def assume(self, gains: Floats, margin: Floats, weights: Floats) -> None:
        """Begin as if deals of these `weights`, [node], had shown these `gains`, [node, hand].

        Add `margin` to the regret of each hand's starting action, so that noise does not flip it.
        """
        all_in, folds = self._current, 1 - self._current
        self._regrets[ALL_IN] += weights[:, None] * (all_in * margin + folds * gains)
        self._regrets[FOLD] += weights[:, None] * (folds * margin - all_in * gains)

    def play(self, label: str, rounds: int, effort: float, threads: int) -> None:
        """So many more rounds, with `effort` deals in all for each unit of `allocation`."""
        by_thumb = _THUMB_DEALS / rounds * self._thumb  # all at once, it would sway early rounds
        with runtime.progress(label) as report, runtime.threads(threads) as workers:
            for done in range(rounds):
                report(done / rounds)
                self.rounds += 1
                wanted = effort / rounds * allocation(self._mean, self._free)
                gains, weights = self._sample(wanted, workers)
                self._update(self.rounds * (gains + by_thumb), self.rounds * weights.sum(axis=1))

    def _sample(self, wanted: Floats, workers: runtime.Workers) -> Singles:
        """What `sample` gives for one round, in which each node has its `wanted` deals."""
        self._owed += to_begin(self._current, wanted)
        deals = np.where(self._owed >= _FEWEST_DEALS, self._owed, 0).astype(np.int64)
        self._owed -= deals

        def play(job: tuple[int, Ints]) -> Singles:
            chunk, its_deals = job
            key = (*self._key, self.rounds, chunk)
            return sample(self._prices, self._current, self._free, its_deals, key)

        return functools.reduce(np.add, runtime.in_order(play, enumerate(_chunks(deals)), workers))

    def _update(self, gains: Singles, weights: Singles) -> None:
        """Match the regrets, after deals of these `weights`, [node], have shown these `gains`."""
        self._squares += gains**2
        as_played = self._current * gains
        self._regrets[ALL_IN] += gains - as_played
        self._regrets[FOLD] -= as_played
        positive = np.maximum(self._regrets, 0)
        total = positive[ALL_IN] + positive[FOLD]
        np.divide(positive[ALL_IN], total, out=self._current, where=total > 0)

        self._weight_in_mean += weights
        step = weights / (self._weight_in_mean + _TINY)
        self._mean += step[:, None] * (self._current - self._mean)


def _chunks(deals: Ints) -> Ints:
    """[chunk, node]: the deals, in runs of equal cost. An even number keeps two cores busy."""
    _, seats_so_far = np.frexp(np.arange(len(deals)))  # [node], with the one to act
    cost = _DEALING + seats_so_far[-1] - seats_so_far + 1  # [node]: of one deal that begins there
    spent_before = np.cumsum(cost * deals) - cost * deals
    count = 2 * math.ceil(max(cost @ deals, 1) / _COST_A_CHUNK / 2)
    cuts = np.linspace(0, cost @ deals, count + 1)
    before_cut = np.clip((cuts[:, None] - spent_before) // cost, 0, deals)  # [cut, node]
    return np.asarray(np.diff(before_cut, axis=0), np.int64)


def rule_of_thumb(players: int) -> Floats:
    """[node, hand]: rough gains, by which the best hands play, and fewer after each all-in.

    They are where learning starts, and they steady the hands that few deals reach.
    """
    wins, ties, _ = heads_up.chances().sum(axis=1).T / HAND_CHANCES
    equity = wins + ties / 2  # [hand]: against a random one
    best_first = np.argsort(-equity)
    already_all_in = np.array([node.bit_count() - 1 for node in range(2**players)])
    share = np.maximum(_FIRST_IN * _TIGHTENING**already_all_in, _TIGHTEST)
    cut = np.interp(share, np.cumsum(HAND_CHANCES[best_first]), equity[best_first])
    return np.asarray(_GAIN_BY_EQUITY * (equity - cut[:, None]))
