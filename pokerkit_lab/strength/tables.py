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
    sums = weight[:, None] * np.column_stack(list(columns.values()))  # [row, column]
    row_weights = weight
    names = COMBO_NAMES
    if one_of("by", by, ROW_KINDS) == "hand":
        sums = sum_by_hand(sums)
        row_weights = sum_by_hand(weight)
        names = HAND_NAMES
    held = row_weights > 0
    shares = row_weights[held] / weight.sum()
    means = sums[held] / row_weights[held, None]
    index = pd.Index(names, name=by)[held]
    return pd.DataFrame(np.column_stack([shares, means]), index=index, columns=["weight", *columns])
