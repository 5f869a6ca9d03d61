"""Regret matching on sampled gains.

Every hand at every decision keeps a *regret* for each action: how much better that action would
have done so far than what was played. It plays the actions in proportion to their regrets, where
those are above 0. Each round has fresh deals, and round t counts t times, so that the poor play of
the first rounds is soon outweighed. That is Linear CFR, from Brown and Sandholm, "Solving
imperfect-information games via discounted regret minimization" (2019).

The answer is the mean of the rounds' strategies, weighted in the same way. With more than two
players nothing promises that it is an equilibrium, which is why `measuring` has the last word.
"""

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats
from ...cards import HAND_CHANCES
from ...game.push_fold import ALL_IN, FOLD
from ...showdown.preflop import heads_up
from .deals import Prices
from .sampler import allocation, sample

_FEWEST_DEALS = 32  # a decision that is owed fewer waits for a later round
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
        self._thumb = thumb
        self._key = key
        self._current = frequencies.copy()
        self._mean = frequencies.copy()
        self._weight_in_mean = np.zeros(len(free))  # [node]
        self._owed = np.zeros(len(free))  # [node]: deals
        self._thumb_owed = np.zeros(len(free))  # [node]: deals' worth
        self._regrets = np.zeros((2, *frequencies.shape))  # [action, node, hand]

    @property
    def strategy(self) -> Floats:
        """[node, hand]: the answer so far."""
        pure = self._mean.round()
        rounded = np.where(np.abs(self._mean - pure) < _NEARLY_PURE, pure, self._mean.round(1))
        return np.where(self._free[:, None], rounded, self._mean)

    def assume(self, gains: Floats, margin: Floats, weights: Floats) -> None:
        """Begin as if deals of these `weights`, [node], had shown these `gains`, [node, hand].

        Add `margin` to the regret of each hand's starting action, so that noise does not flip it.
        """
        all_in, folds = self._current, 1 - self._current
        self._regrets[ALL_IN] += weights[:, None] * (all_in * margin + folds * gains)
        self._regrets[FOLD] += weights[:, None] * (folds * margin - all_in * gains)

    def play(self, label: str, rounds: int, effort: float, threads: int) -> None:
        """So many more rounds, with `effort` deals in all for each unit of `allocation`."""
        with runtime.progress(label) as report, runtime.threads(threads) as workers:
            for done in range(rounds):
                report(done / rounds)
                self._owed += effort / rounds * allocation(self._mean, self._free)
                self._thumb_owed += _THUMB_DEALS / rounds  # all at once, it would sway early rounds
                self._play_round(workers)

    def _play_round(self, workers: runtime.Workers) -> None:
        self.rounds += 1
        deals = np.where(self._owed >= _FEWEST_DEALS, self._owed, 0).astype(np.int64)
        self._owed -= deals
        sums = sample(self._prices, self._current, deals, (*self._key, self.rounds), workers)

        nodes = np.flatnonzero(deals)
        by_thumb = self._thumb_owed[nodes, None] * self._thumb[nodes]
        self._thumb_owed[nodes] = 0
        gains = self.rounds * (sums.gains[nodes] + by_thumb)
        played = self._current[nodes]
        self._regrets[ALL_IN, nodes] += (1 - played) * gains
        self._regrets[FOLD, nodes] -= played * gains
        positive = np.maximum(self._regrets[:, nodes], 0)
        total = positive.sum(axis=0)
        self._current[nodes] = np.divide(positive[ALL_IN], total, out=played, where=total > 0)

        weights = self.rounds * deals[nodes]
        self._weight_in_mean[nodes] += weights
        step = weights / self._weight_in_mean[nodes]
        self._mean[nodes] += step[:, None] * (self._current[nodes] - self._mean[nodes])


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
