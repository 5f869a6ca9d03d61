"""Reading chances from a tally, whose layout `showdown/__init__.py` gives."""

from typing import NamedTuple

import numpy as np

from .._core.arrays import Floats
from ..errors import InputError

_SMALLEST_WEIGHT = 1e-140  # its square is still well within the range of a float


class Shares(NamedTuple):
    """How the showdowns in each row of a tally end."""

    equity: Floats  # [row]
    win: Floats  # [row]
    tie: Floats  # [row]
    split: Floats  # [row, k]: the chance of being one of k winners; 0 for k = 0


def over_combos(tally: Floats) -> Floats:
    """[player, k]: the sums over each player's combos."""
    return np.ones(1326) @ tally  # several times quicker than `sum`


def shares(rows: Floats) -> Shares:
    """The chances in rows of a tally, [row, k]. Rounding is kept from taking any outside 0 to 1."""
    split = np.minimum(np.maximum(rows / rows[:, :1], 0), 1)
    split[:, 0] = 0
    part_of_the_pot = 1 / np.arange(1, split.shape[1])
    return Shares(
        equity=np.minimum(split[:, 1:] @ part_of_the_pot, 1),
        win=split[:, 1],
        tie=np.minimum(split[:, 2:].sum(axis=1), 1),
        split=split,
    )


def check_weight(weight: float) -> None:
    """Refuse a total weight so small that its square is lost to floating point."""
    if not weight > _SMALLEST_WEIGHT:
        raise InputError(
            "every legal deal needs combos whose weights are too small to multiply; "
            "raise those weights"
        )
