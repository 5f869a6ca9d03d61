"""A match between two fixed strategies, as an absorbing Markov chain.

If P[i, j] is the chance that a hand leads from state i to state j, and r[i] the chance that it wins
the match at once, then the chances of winning solve v = r + P v. With r = 1 instead, v is the
expected number of hands to come. Every function takes `endings[state, ending]`, the chance of each.
`Equations` is the same system, written out for a reader.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse import csgraph, linalg

from .._core.arrays import Floats
from .._core.checks import brief
from .._views.columns import describe
from .._views.table import ShownAsTable
from ..errors import InputError
from .states import LOSE, THEY_FOLD, TIE, WE_FOLD, WIN, States

_SETTLED = 1e-16  # a change this small is rounding
_RAREST_ENDING = 1e-9  # a match that must wait for a rarer one would leave too few digits

_LARGEST_FRAME = 2000  # equations
_LARGEST_MATRIX_SHOWN = 20
_EQUATIONS_SHOWN = 10  # in place of a larger matrix


def transitions(states: States, endings: Floats, which: list[int] | slice = slice(None)) -> Any:
    """P, as a sparse array; or the part of it that is due to some of the endings."""
    chances = endings[:, which]
    moves = states.moves[:, which]
    goes_on = (moves < states.count) & (chances > 0)
    origins, _ = goes_on.nonzero()
    return sparse.csr_array(
        (chances[goes_on], (origins, moves[goes_on])), shape=(states.count, states.count)
    )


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
    backwards = sparse.csr_array(
        (np.ones(len(origins)), (following, origins)), shape=(states.lost + 1, states.lost + 1)
    )
    can_end, _ = csgraph.breadth_first_order(backwards, states.lost)
    stuck = np.setdiff1d(np.arange(states.count), can_end)
    if len(stuck):
        stack, seat = states.index[stuck[0]]
        raise InputError(
            f"the match never ends from a stack of {stack} in the {seat}: both players just fold"
        )


@dataclass(frozen=True, eq=False, repr=False)
class Equations(ShownAsTable):
    """The system Ax = b whose solution is our chance of winning from each state.

    Attributes
    ----------
    A
        A scipy sparse array: the identity, less the chances of going from state to state.
    b
        The chance of winning the match in this very hand.
    labels
        Of the rows and the columns: "b1", "s1", "b2"... for our seat and stack.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> system = lab.husng.equations(2, "random")
    >>> system.A.shape, system.labels.tolist()
    ((6, 6), ['b1', 's1', 'b2', 's2', 'b3', 's3'])
    """

    A: Any
    b: Floats
    labels: pd.Index

    def frame(self) -> pd.DataFrame:
        """The system written out in full, if it has at most 2,000 equations.

        Returns
        -------
        DataFrame
            `A` with its labels, and `b` as a last column.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.husng.equations(2, "random", ties=False).frame().loc["s3"].round(2).to_dict()
        {'b1': 0.0, 's1': 0.0, 'b2': -0.5, 's2': 0.0, 'b3': 0.0, 's3': 1.0, 'b': 0.5}
        """
        if len(self.b) > _LARGEST_FRAME:
            raise InputError(
                f"{len(self.b):,} equations are too many to write in full; use the sparse .A and .b"
            )
        return pd.DataFrame(self.A.toarray(), self.labels, self.labels).assign(b=self.b)

    def equation(self, label: str) -> str:
        """One row, as a weighted sum.

        Parameters
        ----------
        label
            One of `labels`, such as "s3".

        Returns
        -------
        str
            That unknown in terms of the others.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.husng.equations(2, "random", ties=False).equation("s3")
        's3 = 0.5000 + 0.5000 b2'
        """
        if not isinstance(label, str) or label not in self.labels:
            first, last = self.labels[0], self.labels[-1]
            raise InputError(f"the unknowns run from {first} to {last}, so none is {brief(label)}")
        row = self.labels.tolist().index(label)
        chances = -self.A[[row]].toarray()[0]
        following = np.flatnonzero(chances > 0).tolist()
        terms = [f"{chances[state]:.4f} {self.labels[state]}" for state in following]
        if self.b[row] != 0 or not terms:
            terms.insert(0, f"{self.b[row]:.4f}")
        return f"{label} = {' + '.join(terms)}"

    def _printed(self) -> pd.DataFrame:
        return describe(self.frame(), "The equations Ax = b for our chance of winning the match")

    def _table(self) -> tuple[list[list[str]], str]:
        caption = f"{len(self.b):,} equations, with {self.A.nnz:,} entries of A that are not zero"
        if len(self.b) > _LARGEST_MATRIX_SHOWN:
            rows = [self.equation(label).split(" = ") for label in self.labels[:_EQUATIONS_SHOWN]]
            return [["unknown", "equals"], *rows], caption
        cells = self.frame().map(_cell)
        return [["", *cells], *cells.reset_index().to_numpy().tolist()], caption


def _cell(entry: float) -> str:
    return {0.0: "·", 1.0: "1"}.get(entry, f"{entry:.3f}")
