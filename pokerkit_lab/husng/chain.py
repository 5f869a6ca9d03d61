"""A match between two fixed strategies, as an absorbing Markov chain.

If P[i, j] is the chance that a hand leads from state i to state j, and r[i] the chance that it wins
the match at once, then the chances of winning solve v = r + P v. With r = 1 instead, v is the
expected number of hands to come. Every function takes `endings[state, ending]`, the chance of each.
"""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph, linalg

from .._core.arrays import Floats
from ..errors import InputError
from .rules import LOSE, THEY_FOLD, TIE, WE_FOLD, WIN, Rules

_SMALL_MOVES = [TIE, THEY_FOLD, WE_FOLD]
_ALL_INS = [WIN, LOSE]

_SETTLED = 1e-16  # a change this small is rounding
_RAREST_ENDING = 1e-9  # a match that must wait for a rarer one would leave too few digits


def transitions(
    rules: Rules, endings: Floats, which: list[int] | slice = slice(None)
) -> tuple[Any, Floats]:
    """P, as a sparse array, and r: the parts of them that are due to some of the endings."""
    chances = endings[:, which]
    moves = rules.moves[:, which]
    goes_on = (moves < rules.states) & (chances > 0)
    states, _ = goes_on.nonzero()
    shape = (rules.states, rules.states)
    matrix = sparse.csr_array((chances[goes_on], (states, moves[goes_on])), shape=shape)
    return matrix, chances.sum(axis=1, where=moves == rules.won)


def win_chances(rules: Rules, endings: Floats, guess: Floats | None = None) -> Floats:
    """[state]: the chance of winning the match. A good `guess` saves time."""
    small_moves, won_by_a_fold = transitions(rules, endings, _SMALL_MOVES)
    all_ins, won_all_in = transitions(rules, endings, _ALL_INS)
    return np.clip(_solve(small_moves, all_ins, won_by_a_fold + won_all_in, guess), 0, 1)


def hands_to_come(rules: Rules, endings: Floats) -> Floats:
    """[state]: the expected number of hands until the match ends."""
    small_moves, _ = transitions(rules, endings, _SMALL_MOVES)
    all_ins, _ = transitions(rules, endings, _ALL_INS)
    return _solve(small_moves, all_ins, np.ones(rules.states), None)


def _solve(small_moves: Any, all_ins: Any, reward: Floats, guess: Floats | None) -> Floats:
    """v = r + P v, where P is the sum of the two matrices, by a matrix splitting.

    Folds and ties move the stack a little, so their part is a band that factorises without filling
    in. All-ins jump far and would fill it, so they are iterated: each round plays on through one
    more all-in. Every all-in can end the match, so the error shrinks by a fixed ratio whatever the
    size, until rounding stops it.
    """
    band = (sparse.eye_array(len(reward)) - small_moves).tocsc()
    factors = linalg.splu(band, relax=1, panel_size=1)  # there are no dense blocks to look for
    values = np.zeros(len(reward)) if guess is None else guess
    last_change = np.inf
    while True:
        improved = factors.solve(reward + all_ins @ values)
        change = np.abs(improved - values).max()
        if not _SETTLED < change < last_change:
            return np.asarray(improved)
        values = improved
        last_change = change


def check_it_ends(rules: Rules, endings: Floats) -> None:
    """Raise if the blinds could go back and forth for ever, or nearly so."""
    # Search backwards from the end of the match, with lost and won as one node.
    over = rules.lost
    states, ending = (endings > _RAREST_ENDING).nonzero()
    following = np.minimum(rules.moves[states, ending], over)
    shape = (over + 1, over + 1)
    backwards = sparse.csr_array((np.ones(len(states)), (following, states)), shape=shape)
    can_end, _ = csgraph.breadth_first_order(backwards, over)
    stuck = np.setdiff1d(np.arange(rules.states), can_end)
    if len(stuck):
        stack, seat = rules.index[stuck[0]]
        raise InputError(
            f"the match never ends from a stack of {stack} in the {seat}: both players just fold"
        )
