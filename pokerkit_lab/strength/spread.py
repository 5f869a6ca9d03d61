"""How a hand's equity varies from one final board to another.

A sweep gives two arrays, both [board, place among our combos]: `dealt`, the weight of the deals in
which we hold that combo on that board, and `won`, the weight of the pots that it wins there.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.checks import one_of, whole_number
from .._views.columns import Quantity, describe
from ..cards import Cards, unblocked
from ..ranges import RangeLike
from ..showdown import sweep
from ..showdown.spot import Spot, read_spot
from ..showdown.sweep import runouts
from .tables import ROW_KINDS, per_hand

_MOST_BINS = 100_000
_EDGE_ROUNDING = 1e-9  # keeps an equity on the edge of two bins in the upper one
_NEARLY_ZERO = 1e-300  # a divisor in place of 0


def equity_squared(
    hands: RangeLike = "random",
    *,
    opponent: RangeLike = "random",
    board: Cards = "",
    dead: Cards = "",
    by: str = "hand",
    workers: int | None = None,
) -> pd.DataFrame:
    """The mean over final boards of the square of each hand's equity.

    Each board counts by how likely it is, given the combo and the opponent's range. Of two hands
    with the same equity, the one whose equity varies more has the higher mean square.

    Parameters
    ----------
    hands
        Our range.
    opponent
        The range that they hold.
    board
        The 0, 3, 4 or 5 shared cards.
    dead
        Cards that nobody can be dealt.
    by
        "hand" for a row a starting hand, or "combo" for a row a combo.
    workers
        How many threads to use, up to 1,024; all cores by default.

    Returns
    -------
    A table of `weight`, the chance that we hold the hand, `equity` and `equity_squared`. All are
    from 0 to 1.

    Examples
    --------
    >>> equity_squared("9h8h, 55", board="Th 7h 2c").round(3)
          weight  equity  equity_squared
    hand
    98s    0.143   0.677           0.592
    55     0.857   0.564           0.344
    """
    one_of("by", by, ROW_KINDS)
    spot = read_spot({"hands": hands, "opponent": opponent}, board, dead)
    moments = np.zeros((1, 1326, 3))  # [player, combo, exponent], for the first player only
    moments[0, spot.combos[0]] = _sum_over_boards(spot, _moments, workers)
    dealt, won, squared = runouts.spread(moments, spot.symmetries)[0].T
    weight = spot.weights[0] * unblocked(spot.weights[1])
    table = per_hand(by, weight, equity=_share(won, dealt), equity_squared=_share(squared, dealt))
    return describe(
        table,
        spot.words,
        equity=Quantity("The equity of each hand", "Equity", "% of pot"),
        equity_squared=Quantity("The mean square of each hand's equity", "Equity squared"),
    )


def equity_spread(
    hands: RangeLike,
    *,
    opponent: RangeLike = "random",
    board: Cards = "",
    dead: Cards = "",
    bins: int = 20,
    workers: int | None = None,
) -> pd.Series:
    """The distribution of the equity that our combo will have on the final board.

    Parameters
    ----------
    hands
        Our range.
    opponent
        The range that they hold.
    board
        The 0, 3, 4 or 5 shared cards.
    dead
        Cards that nobody can be dealt.
    bins
        How many equal parts to cut the equities from 0 to 1 into: 1 to 100,000.
    workers
        How many threads to use, up to 1,024; all cores by default.

    Returns
    -------
    The chance that the equity falls in each bin, labelled by the bin's middle. They add up to 1.

    Examples
    --------
    A draw mostly ends as a very good hand or a very bad one.

    >>> equity_spread("9h8h", board="Th 7h 2c", bins=4).round(2).to_dict()
    {0.125: 0.29, 0.375: 0.01, 0.625: 0.14, 0.875: 0.56}
    """
    bins = whole_number("bins", bins, 1, _MOST_BINS)
    spot = read_spot({"hands": hands, "opponent": opponent}, board, dead)
    weights = _sum_over_boards(spot, partial(_histogram, bins), workers)
    middles = pd.Index((np.arange(bins) + 0.5) / bins, name="equity")
    chances = pd.Series(weights / weights.sum(), index=middles, name="chance")
    return describe(
        chances, spot.words, Quantity("Equity on the final board, by the middle of a bin")
    )


def _sum_over_boards(
    spot: Spot, summarise: Callable[[Ints, Floats, Floats], Floats], workers: int | None
) -> Floats:
    """Sweep the final boards in batches, and add up `summarise(boards, dealt, won)` of each."""
    boards, counts = runouts.full_boards(spot.board, spot.deck, spot.symmetries)
    threads = runtime.worker_count(workers)
    return runtime.total(sweep.each_board(spot, boards, counts, summarise, threads))


def _moments(_boards: Ints, dealt: Floats, won: Floats) -> Floats:
    """[place among our combos, k]: the sum over boards of weight * equity**k, for k of 0, 1, 2."""
    # For each combo, the sum over boards of what it wins times its equity.
    squared = np.einsum("bc,bc->c", won, _share(won, dealt))
    return np.column_stack([dealt.sum(axis=0), won.sum(axis=0), squared])


def _histogram(bins: int, _boards: Ints, dealt: Floats, won: Floats) -> Floats:
    """[bin]: the weight of the deals in which our equity falls there."""
    scaled = _share(won, dealt) * bins + _EDGE_ROUNDING
    bin_of = np.minimum(scaled, bins - 1).astype(np.int64)
    weights = np.maximum(dealt, 0)  # rounding can leave a weight of 0 just below it
    return np.bincount(bin_of.ravel(), weights.ravel(), minlength=bins).astype(np.float64)


def _share(part: Floats, whole: Floats) -> Floats:
    """`part / whole`, kept from 0 to 1. Where there is no deal, both are 0 but for rounding."""
    return np.asarray(np.clip(part / np.maximum(whole, _NEARLY_ZERO), 0, 1))
