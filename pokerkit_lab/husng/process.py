"""A match against a fixed opponent, as a Markov decision process.

In each state we choose, for each of the 169 hands, to fold or to go all-in. That fixes the chance
of each ending, and so a Markov chain (see `chain`).
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core import runtime
from .._core.arrays import Floats, Ints
from ..game.push_fold import ALL_IN, FOLD
from ..showdown.preflop import heads_up
from .states import BB, LOSE, SB, THEY_FOLD, TIE, WE_FOLD, WIN, States, with_the_end
from .strategies import MatchStrategy

_STATES_A_BLOCK = 256  # few enough to stay in the cache
_TIES_AS_HALVES = np.array([[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]])  # [real ending, counted as]


class DecisionProcess:
    """What our strategy is up against. The opponent's strategy is by their own state.

    States are of one *kind* if our seat and the opponent's play are the same. Their hands end with
    the same chances, and against a pair of ranges there are only a few kinds.
    """

    def __init__(self, states: States, opponent: MatchStrategy, ties: bool) -> None:
        self.states = states
        self.opponent = opponent
        self.ties = ties
        their_row = opponent.row_of[::-1]
        kinds, self.kind_of = np.unique(2 * their_row + states.seat, return_inverse=True)
        self.odds = self._odds(*np.divmod(kinds, 2))
        # Each block is some states of one kind, and that kind's odds.
        ends = np.bincount(self.kind_of).cumsum()
        by_kind = np.split(np.argsort(self.kind_of, kind="stable"), ends[:-1])
        self._blocks = [
            (alike[some], odds)
            for alike, odds in zip(by_kind, self.odds, strict=True)
            for some in runtime.spans(len(alike), _STATES_A_BLOCK)
        ]

    def _odds(self, their_row: Ints, seat: Ints) -> Floats:
        """[kind, action, hand, ending]: the chance of the hand, and of that ending if so played."""
        theirs = self.opponent.rows[their_row]  # [kind, their hand]: how often it is all-in
        chances = heads_up.chances()  # [our hand, their hand, win or tie or loss]
        showdown = np.tensordot(theirs, chances, (1, 1))  # [kind, our hand, win or tie or loss]
        if not self.ties:
            showdown = showdown @ _TIES_AS_HALVES
        they_go = showdown.sum(axis=2)  # [kind, our hand]
        they_fold = (1 - theirs) @ chances.sum(axis=2).T

        odds = np.zeros((len(seat), 2, 169, 5))
        odds[:, ALL_IN][..., [WIN, TIE, LOSE]] = showdown
        odds[:, ALL_IN, :, THEY_FOLD] = they_fold
        odds[:, FOLD, :, WE_FOLD] = they_go
        # If both would fold, the small blind does so first.
        odds[seat == SB, FOLD, :, WE_FOLD] += they_fold[seat == SB]
        odds[seat == BB, FOLD, :, THEY_FOLD] = they_fold[seat == BB]
        return odds

    def endings(self, strategy: NDArray[Any]) -> Floats:
        """[state, ending]: how a hand ends under a strategy, which is [state, hand]."""
        endings = np.empty((self.states.count, 5))
        for block, odds in self._blocks:
            played = strategy[block].astype(np.float64)
            endings[block] = played @ odds[ALL_IN] + (1 - played) @ odds[FOLD]
        return endings

    def gains(self, win: Floats) -> Floats:
        """[state, hand]: what all-in adds to our chance over folding, times the hand's chance."""
        change = with_the_end(win)[self.states.moves] - win[:, None]  # [state, ending]
        gains = np.empty((self.states.count, 169))
        for block, odds in self._blocks:
            gains[block] = change[block] @ (odds[ALL_IN] - odds[FOLD]).T
        gains[self.states.forced] = 0
        return gains

    def residual(self, strategy: NDArray[Any], win: Floats) -> float:
        """The Bellman residual: the most that perfect play of one hand would change `win` by."""
        gains = self.gains(win)
        as_played = (self.endings(strategy) * with_the_end(win)[self.states.moves]).sum(axis=1)
        regret = (np.maximum(gains, 0) - gains * strategy).sum(axis=1)
        return float(np.abs(as_played + regret - win).max())
