"""The three-way table as a user sees it, for building a game of their own."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from .._core.checks import list_of, one_of
from .._views.columns import Quantity, describe
from ..cards import HAND_NAMES
from ..game.posting import SEATS
from ..ranges.range import RangeLike
from ..ranges.readers import read_frequencies
from ..showdown.preflop.three_way import PLACES
from ..solvers.exact.matchups import Matchups


def finishing_orders(opponents: Sequence[RangeLike], *, seat: str) -> pd.DataFrame:
    """How often each of our hands meets two ranges and the three finish in each order, exactly.

    Parameters
    ----------
    opponents
        The ranges of the other two seats, in order of action. They count by starting hand, as
        strategies do, so AhKh is a quarter of AKs.
    seat
        Ours: "BTN", "SB" or "BB".

    Returns
    -------
    A row for each of our 169 hands, and a column for each of the 13 orders. A column's label is
    the places of the button, the small blind and the big blind, where 1 is best and tied hands
    share the better place. An entry is the chance, given our hand, that the opponents are dealt
    hands of their ranges and a showdown of all three ends in that order. So a row adds up to the
    chance of meeting those ranges.

    Examples
    --------
    >>> chances = finishing_orders(["KK", "QQ"], seat="BTN").loc["AA"]
    >>> round(float(chances[1, 2, 3] / chances.sum()), 4)
    0.6343
    """
    our_seat = SEATS[3].index(one_of("seat", seat, SEATS[3]))
    listed = list_of("opponents", opponents, "a list of two ranges", 2, fewest=2)
    first, second = (read_frequencies(f"opponents[{i}]", each) for i, each in enumerate(listed))

    matchups = Matchups(players=3)
    with_us_last = matchups.against(np.array([first, second]))[0, 1]  # [hand, order]
    by_seat = with_us_last[:, matchups.seen_from(our_seat)]
    hands = pd.Index(HAND_NAMES, name="hand")
    orders = pd.MultiIndex.from_arrays(PLACES.T.tolist(), names=SEATS[3])
    held = Quantity(f"The chance that the {seat} meets both ranges, and of each order of places")
    return describe(pd.DataFrame(by_seat, hands, orders), "", held)
