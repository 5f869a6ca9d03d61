"""The 169 starting hands, measured and put in order."""

import pandas as pd

from ._core import store
from .cards import HAND_NAMES, HAND_SIZES
from .ranges import orderings

__all__ = ["ordering", "table"]


def table() -> pd.DataFrame:
    """A row for each hand, in grid order. The first six columns are the built-in orderings; higher is better.

    `equity`, `four_handed` and `full_ring` are against one, three and nine random hands. `equity_squared` is the mean
    over boards of the square of `equity`. `sklansky_chubukov` is the most chips behind, at blinds of 1 and 2, that
    can be shoved face up. `evolved` is equity against the best of five other hands.

    `vs_1` to `vs_9` are equity by the number of random opponents. From four up they are sampled, and have a column
    such as `vs_4_stderr`. Everything else is exact. `combos` is how many combos the hand has.

    >>> table().loc["ATo", ["equity", "combos"]].round(5).tolist()
    [0.62722, 12.0]
    """
    stored = store.load("starting_hands") | store.load("rankings")
    stored |= {"vs_1": stored["equity"], "vs_3": stored["four_handed"], "vs_9": stored["full_ring"]}
    names = [*orderings.BUILT_IN, *(f"vs_{n}" for n in range(1, 10)), *(f"vs_{n}_stderr" for n in range(4, 10))]
    columns = {name: stored[name] for name in names} | {"combos": HAND_SIZES}
    return pd.DataFrame(columns, index=pd.Index(HAND_NAMES, name="hand"), copy=True)


def ordering(ordering: orderings.Ordering = orderings.DEFAULT) -> list[str]:
    """The 169 hands, best first: by a built-in ordering's name, as listed, or from the `Path` of a file.

    >>> ordering("equity_squared")[:4]
    ['AA', 'KK', 'QQ', 'JJ']
    """
    return [HAND_NAMES[hand] for hand in orderings.best_first(orderings.checked(ordering))]
