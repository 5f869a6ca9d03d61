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
from .states import LOSE, THEY_FOLD, TIE, WE_FOLD, WIN, States

_SETTLED = 1e-16  # a change this small is rounding
_RAREST_ENDING = 1e-9  # a match that must wait for a rarer one would leave too few digits


def transitions(states: States, endings: Floats, which: list[int] | slice = slice(None)) -> Any:
    """P, as a sparse array; or the part of it that is due to some of the endings."""
    chances = endings[:, which]
    moves = states.moves[:, which]
    goes_on = (moves < states.count) & (chances > 0)
    origins, _ = goes_on.nonzero()
    shape = (states.count, states.count)
    return sparse.csr_array((chances[goes_on], (origins, moves[goes_on])), shape=shape)


def wins_at_once(states: States, endings: Floats) -> Floats:
    """[state]: r, the chance that this hand wins the match."""
    return np.asarray(endings.sum(axis=1, where=states.moves == states.won))


def win_chances(states: States, endings: Floats, guess: Floats | None = None) -> Floats:
    """[state]: the chance of winning the match. A good `guess` saves time."""
    return np.clip(total_reward(states, endings, wins_at_once(states, endings), guess), 0, 1)


def total_reward(
    states: States, endings: Floats, reward: Floats, guess: Floats | None = None
) -> Floats:
    """[state]: the v for which v = r + P v, by a matrix splitting.

    Folds and ties move the stack a little, so their part is a band that factorises without filling
    in. All-ins jump far and would fill it, so they are iterated: each round plays on through one
    more all-in. Every all-in can end the match, so the error shrinks by a fixed ratio whatever the
    size, until rounding stops it.
    """
    all_ins = transitions(states, endings, [WIN, LOSE])
    small_moves = transitions(states, endings, [TIE, THEY_FOLD, WE_FOLD])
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


def check_it_ends(states: States, endings: Floats) -> None:
    """Raise if the blinds could go back and forth for ever, or nearly so."""
    # Search backwards from the end of the match, with lost and won as one node.
    origins, ending = (endings > _RAREST_ENDING).nonzero()
    following = np.minimum(states.moves[origins, ending], states.lost)
    shape = (states.lost + 1, states.lost + 1)
    backwards = sparse.csr_array((np.ones(len(origins)), (following, origins)), shape=shape)
    can_end, _ = csgraph.breadth_first_order(backwards, states.lost)
    stuck = np.setdiff1d(np.arange(states.count), can_end)
    if len(stuck):
        stack, seat = states.index[stuck[0]]
        raise InputError(
            f"the match never ends from a stack of {stack} in the {seat}: both players just fold"
        )
