"""How a hand's equity varies from one final board to another."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.checks import one_of, whole_number
from ..cards import Cards, unblocked
from ..ranges import RangeLike
from ..showdown import sweep
from ..showdown.spot import Spot, read_spot
from ..showdown.sweep import runouts
from .tables import per_hand


def equity_squared(
    hands: RangeLike = "random",
    *,
    opponent: RangeLike = "random",
    board: Cards = "",
    dead: Cards = "",
    by: str = "hand",
    workers: int | None = None,
) -> pd.DataFrame:
    """By "hand" or "combo": its `weight`, its `equity`, and the mean over final boards of the square of its equity.

    Each board counts by how likely it is, given the combo and the opponent's range.

    >>> equity_squared("9h8h, 55", board="Th 7h 2c").round(3)
          weight  equity  equity_squared
    hand
    98s    0.143   0.677           0.592
    55     0.857   0.564           0.344
    """

    def sums(_: Ints, met: Floats, won: Floats) -> Floats:
        return np.column_stack([met.sum(axis=0), won.sum(axis=0), np.einsum("ij,ij->j", won, _equities(met, won))])

    one_of("by", by, ("hand", "combo"))
    spot, total = _spot(hands, opponent, board, dead), np.zeros((1, 1326, 3))
    total[0, spot.combos[0]] = runtime.total(_sweep(spot, sums, workers))
    met, won, squared = runouts.spread(total, spot.symmetries)[0].T
    weight = spot.weights[0] * unblocked(spot.weights[1])
    return per_hand(by, weight, equity=_equities(met, won), equity_squared=_equities(met, squared))


def equity_spread(
    hands: RangeLike,
    *,
    opponent: RangeLike = "random",
    board: Cards = "",
    dead: Cards = "",
    bins: int = 20,
    workers: int | None = None,
) -> pd.Series:
    """The chance that our equity on the final board falls in each of `bins` equal parts, labelled by their middles."""

    def counts(_: Ints, met: Floats, won: Floats) -> Floats:
        places = np.minimum(_equities(met, won) * bins + 1e-9, bins - 1).astype(np.int64)
        return np.bincount(places.ravel(), np.maximum(met, 0).ravel(), bins).astype(np.float64)

    bins = whole_number("bins", bins, 1, 100_000)
    total = runtime.total(_sweep(_spot(hands, opponent, board, dead), counts, workers))
    return pd.Series(total / total.sum(), pd.Index((np.arange(bins) + 0.5) / bins, name="equity"), name="chance")


def _spot(hands: RangeLike, opponent: RangeLike, board: Cards, dead: Cards) -> Spot:
    return read_spot({"hands": hands, "opponent": opponent}, board, dead)


def _sweep(spot: Spot, reduce: Callable[[Ints, Floats, Floats], Floats], workers: int | None) -> Iterator[Floats]:
    boards, counts = runouts.full_boards(spot.board, spot.deck, spot.symmetries)
    return sweep.each_board(spot, boards, counts, reduce, runtime.worker_count(workers))


def _equities(met: Floats, won: Floats) -> Floats:
    """Where nothing is met, both are 0 but for rounding."""
    return np.asarray(np.clip(won / np.maximum(met, 1e-300), 0, 1))
