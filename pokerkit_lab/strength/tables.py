"""Numbers by combo as a labelled table, by combo or by starting hand."""

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._core.checks import one_of
from ..cards import COMBO_NAMES, HAND_NAMES, sum_by_hand

ROW_KINDS = ("hand", "combo")  # what the argument `by` may be


def per_hand(by: str, weight: Floats, **columns: Floats) -> pd.DataFrame:
    """A row for each hand or combo that has weight: its share of the weight, and weighted means.

    `weight` and each of `columns` have an entry for each of the 1,326 combos.
    """
    # [row, column]: the weight, and then each of the others times it
    sums = np.column_stack([weight, *(weight * values for values in columns.values())])
    if one_of("by", by, ROW_KINDS) == "hand":
        sums = sum_by_hand(sums)
    held = sums[:, 0] > 0
    shares = sums[held, 0] / weight.sum()
    means = sums[held, 1:] / sums[held, :1]
    index = pd.Index(HAND_NAMES if by == "hand" else COMBO_NAMES, name=by)[held]
    return pd.DataFrame(np.column_stack([shares, means]), index=index, columns=["weight", *columns])
