"""A match's linear equations, for reading."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._core.checks import brief
from .._views.table import ShownAsTable
from ..errors import InputError

_LARGEST_FRAME = 2000  # equations
_LARGEST_MATRIX_SHOWN = 20
_EQUATIONS_SHOWN = 10  # in place of a larger matrix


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

    def _table(self) -> tuple[list[list[str]], str]:
        caption = f"{len(self.b):,} equations, with {self.A.nnz:,} entries of A that are not zero"
        if len(self.b) > _LARGEST_MATRIX_SHOWN:
            rows = [self.equation(label).split(" = ") for label in self.labels[:_EQUATIONS_SHOWN]]
            return [["unknown", "equals"], *rows], caption
        cells = self.frame().map(_cell)
        return [["", *cells], *cells.reset_index().to_numpy().tolist()], caption


def _cell(entry: float) -> str:
    if entry == 0:
        return "·"
    return "1" if entry == 1 else f"{entry:.3f}"
