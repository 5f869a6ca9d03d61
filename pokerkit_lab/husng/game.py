"""A match against a fixed opponent as a Markov decision process: its equations, and what each all-in gains."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph, linalg

from .._core import runtime
from .._core.arrays import Floats, Ints
from ..errors import InputError
from ..showdown.preflop import heads_up
from .rules import LOSE, THEY_FOLD, TIE, WE_FOLD, WIN, Rules
from .strategies import Strategy

_SMALL_MOVES, _ALL_INS = [TIE, THEY_FOLD, WE_FOLD], [WIN, LOSE]


@dataclass(frozen=True, eq=False)
class Game:
    """What our strategy is up against."""

    rules: Rules
    opponent: Strategy  # by their own state, which is ours in reverse order
    ties: bool

    @cached_property
    def _kinds(self) -> tuple[Ints, Ints]:
        """States are of one *kind* if our seat and the opponent's play are the same."""
        return np.unique(2 * self.opponent.row_of[::-1] + self.rules.seat, return_inverse=True)

    @property
    def kind_of(self) -> Ints:
        return self._kinds[1]

    @cached_property
    def _blocks(self) -> list[tuple[Ints, Floats, Floats]]:
        """States of one kind, few enough to stay in cache, with their odds on folding and on going all-in."""
        members = np.split(np.argsort(self.kind_of, kind="stable"), np.bincount(self.kind_of).cumsum()[:-1])
        return [
            (states[some], fold, all_in)
            for states, (fold, all_in) in zip(members, self.odds, strict=True)
            for some in runtime.spans(len(states), 256)
        ]

    @cached_property
    def odds(self) -> Floats:
        """[kind, fold or all-in, hand, ending]: the chance that we hold the hand, and that so playing it ends so."""
        row, seat = np.divmod(self._kinds[0], 2)
        chances, theirs = heads_up.chances(), self.opponent.rows[row]
        showdown = np.tensordot(theirs, chances, (1, 1))
        if not self.ties:
            showdown = showdown @ np.array([[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]])
        met, missed = showdown.sum(axis=2), (1 - theirs) @ chances.sum(axis=2).T
        odds = np.zeros((len(row), 2, 169, 5))
        odds[:, 1, :, :3], odds[:, 1, :, THEY_FOLD] = showdown, missed
        odds[:, 0, :, THEY_FOLD] = missed * (seat == 0)[:, None]  # the big blind folds only to a shove
        odds[:, 0, :, WE_FOLD] = met + missed * (seat == 1)[:, None]
        return odds

    def endings(self, strategy: NDArray[Any]) -> Floats:
        """[state, ending]: how a hand ends under a strategy of shape (states, 169)."""
        out = np.empty((self.rules.states, 5))
        for states, fold, all_in in self._blocks:
            played = strategy[states].astype(np.float64)
            out[states] = played @ all_in + (1 - played) @ fold
        return out

    def gains(self, win: Floats) -> Floats:
        """[state, hand]: what all-in adds to our chance over folding, times the chance of the hand."""
        ahead, out = np.append(win, [0, 1])[self.rules.moves] - win[:, None], np.empty((self.rules.states, 169))
        for states, fold, all_in in self._blocks:
            out[states] = ahead[states] @ (all_in - fold).T
        out[self.rules.forced] = 0
        return out

    def residual(self, strategy: NDArray[Any], win: Floats) -> float:
        """The most by which playing one hand perfectly would change any entry of `win`."""
        gains = self.gains(win)
        as_played = (self.endings(strategy) * np.append(win, [0, 1])[self.rules.moves]).sum(axis=1)
        best = as_played + (np.maximum(gains, 0) - gains * strategy).sum(axis=1)
        return float(np.abs(best - win).max())


def transitions(rules: Rules, endings: Floats, which: list[int] | slice = slice(None)) -> tuple[Any, Floats]:
    """The chances of going from state to state by these endings, and of winning the match by them at once."""
    chances, moves, size = endings[:, which], rules.moves[:, which], rules.states
    inside = (moves < size) & (chances > 0)
    matrix = sparse.csr_array((chances[inside], (inside.nonzero()[0], moves[inside])), shape=(size, size))
    return matrix, (chances * (moves > size)).sum(axis=1)


def expected(rules: Rules, endings: Floats, *, hands: bool = False, guess: Floats | None = None) -> Floats:
    """From each state, the chance of winning the match, or else the number of hands to come.

    Folds and ties move the stack a little, so their part of the matrix is a band that factorises without filling in.
    All-ins jump far and would fill it, so they are iterated: each round plays on through one more all-in. Every
    all-in can end the match, so the error shrinks by a fixed ratio whatever the size, until rounding stops it.
    """
    (near, by_fold), (far, by_all_in) = (transitions(rules, endings, which) for which in (_SMALL_MOVES, _ALL_INS))
    band = linalg.splu((sparse.eye_array(rules.states) - near).tocsc(), relax=1, panel_size=1)  # no dense blocks here
    reward = np.ones(rules.states) if hands else by_fold + by_all_in
    values, last = np.zeros(rules.states) if guess is None else guess, np.inf
    while True:
        values, before = band.solve(reward + far @ values), values
        change = np.abs(values - before).max()
        if not 1e-16 < change < last:
            return np.asarray(values if hands else np.clip(values, 0, 1))
        last = change


def check_it_ends(rules: Rules, endings: Floats) -> None:
    """Raise if the blinds could go back and forth for ever, or for so long that no digits would be left."""
    state, ending = (endings > 1e-9).nonzero()
    over = rules.states
    links = (np.ones(len(state)), (np.minimum(rules.moves[state, ending], over), state))
    ending_states = csgraph.breadth_first_order(sparse.csr_array(links, shape=(over + 1, over + 1)), over)[0]
    for stuck in np.setdiff1d(np.arange(over), ending_states)[:1]:
        stack, seat = rules.index[stuck]
        raise InputError(f"the match never ends from a stack of {stack} in the {seat}: both players just fold")
