"""Numbers by combo as a labelled table, by combo or by starting hand."""

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._core.checks import one_of
from ..cards import COMBO_NAMES, HAND_NAMES, sum_by_hand


def per_hand(by: str, weight: Floats, **columns: Floats) -> pd.DataFrame:
    """A row for each hand or combo that has weight: its share of the weight, and the weighted mean of each column."""
    sums = weight[:, None] * np.column_stack([np.ones(1326), *columns.values()])
    sums, names = (
        (sums, COMBO_NAMES) if one_of("by", by, ("hand", "combo")) == "combo" else (sum_by_hand(sums), HAND_NAMES)
    )
    held = sums[:, 0] > 0
    table = pd.DataFrame(sums[held] / sums[held, :1], pd.Index(names, name=by)[held], ["weight", *columns])
    return table.assign(weight=sums[held, 0] / weight.sum())
