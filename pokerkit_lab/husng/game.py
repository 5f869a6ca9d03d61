"""A match against a fixed opponent, as a Markov decision process.

In each state we choose, for each of the 169 hands, to fold or to go all-in. That fixes the chance
of each ending, and so a Markov chain (see `chain`).
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core import runtime
from .._core.arrays import Floats, Ints
from ..pushfold.tree import ALL_IN, FOLD
from ..showdown.preflop import heads_up
from .rules import BB, LOSE, SB, THEY_FOLD, TIE, WE_FOLD, WIN, Rules, with_the_end
from .strategies import Strategy

_STATES_A_BLOCK = 256  # few enough to stay in the cache
_TIES_AS_HALVES = np.array([[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]])  # [real ending, counted as]


class _Block(NamedTuple):
    """Some states of one kind, and that kind's `Game.odds`."""

    states: Ints
    if_fold: Floats  # [hand, ending]
    if_all_in: Floats  # [hand, ending]


@dataclass(frozen=True, eq=False)
class Game:
    """What our strategy is up against.

    States are of one *kind* if our seat and the opponent's play are the same. Their hands end with
    the same chances, and against a pair of ranges there are only a few kinds.
    """

    rules: Rules
    opponent: Strategy  # by their own state
    ties: bool

    @property
    def kind_of(self) -> Ints:
        """[state]"""
        return self._kinds[1]

    @cached_property
    def odds(self) -> Floats:
        """[kind, action, hand, ending]: the chance of the hand, and of that ending if so played."""
        their_row, seat = np.divmod(self._kinds[0], 2)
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
        endings = np.empty((self.rules.states, 5))
        for states, if_fold, if_all_in in self._blocks:
            played = strategy[states].astype(np.float64)
            endings[states] = played @ if_all_in + (1 - played) @ if_fold
        return endings

    def gains(self, win: Floats) -> Floats:
        """[state, hand]: what all-in adds to our chance over folding, times the hand's chance."""
        change = with_the_end(win)[self.rules.moves] - win[:, None]  # [state, ending]
        gains = np.empty((self.rules.states, 169))
        for states, if_fold, if_all_in in self._blocks:
            gains[states] = change[states] @ (if_all_in - if_fold).T
        gains[self.rules.forced] = 0
        return gains

    def residual(self, strategy: NDArray[Any], win: Floats) -> float:
        """The Bellman residual: the most that perfect play of one hand would change `win` by."""
        gains = self.gains(win)
        as_played = (self.endings(strategy) * with_the_end(win)[self.rules.moves]).sum(axis=1)
        regret = (np.maximum(gains, 0) - gains * strategy).sum(axis=1)
        return float(np.abs(as_played + regret - win).max())

    @cached_property
    def _kinds(self) -> tuple[Ints, Ints]:
        """Each kind, as twice the opponent's row plus our seat; and each state's kind."""
        their_row = self.opponent.row_of[::-1]
        return np.unique(2 * their_row + self.rules.seat, return_inverse=True)

    @cached_property
    def _blocks(self) -> list[_Block]:
        sorted_by_kind = np.argsort(self.kind_of, kind="stable")
        ends = np.bincount(self.kind_of).cumsum()
        blocks = []
        for states, odds in zip(np.split(sorted_by_kind, ends[:-1]), self.odds, strict=True):
            for some in runtime.spans(len(states), _STATES_A_BLOCK):
                blocks.append(_Block(states[some], odds[FOLD], odds[ALL_IN]))
        return blocks
