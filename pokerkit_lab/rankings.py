"""The 169 starting hands, measured and put in order."""

import pandas as pd

from . import store
from .cards import HAND_NAMES, HAND_SIZES
from .ranges import orderings

__all__ = ["ordering", "table"]


def table() -> pd.DataFrame:
    """A row for each hand, in grid order. Every figure is exact.

    `equity` is against one random hand and `four_handed` against three. `equity_squared` is the mean over boards
    of the square of the equity against one random hand. `combos` is how many combos the hand has.

    >>> table().loc["ATo", ["equity", "combos"]].round(5).tolist()
    [0.62722, 12.0]
    """
    measures = {name: store.load("starting_hands")[name] for name in orderings.BUILT_IN}
    return pd.DataFrame({**measures, "combos": HAND_SIZES}, index=pd.Index(HAND_NAMES, name="hand"), copy=True)


def ordering(ordering: orderings.Ordering = orderings.DEFAULT) -> list[str]:
    """The 169 hands, best first, by a measure of `table` or as listed.

    >>> ordering("equity_squared")[:4]
    ['AA', 'KK', 'QQ', 'JJ']
    """
    return [HAND_NAMES[hand] for hand in orderings.best_first(orderings.checked(ordering))]
