"""The 169 starting hands, measured and put in order."""

import pandas as pd

from ._core import store
from ._views.columns import Quantity, describe
from .cards import HAND_NAMES, HAND_SIZES
from .ranges import orderings

__all__ = ["ordering", "table"]

_OPPONENTS = range(1, 10)
_SAMPLED_OPPONENTS = range(4, 10)
# The columns that are stored under the name of their ordering.
_STORED_AS = {"vs_1": "equity", "vs_3": "four_handed", "vs_9": "full_ring"}


def table() -> pd.DataFrame:
    """Every measure of the 169 starting hands.

    Returns
    -------
    A row for each hand, in grid order. The first six columns are the built-in orderings, in which
    higher is better. Equities are shares of the pot, from 0 to 1.

    - `equity`, `four_handed` and `full_ring` are equity against one, three and nine random hands.
    - `equity_squared` is the mean over boards of the square of `equity`.
    - `sklansky_chubukov` is the most chips behind, at blinds of 1 and 2, that can be shoved
      face up.
    - `evolved` is equity against the best of five other hands.
    - `vs_1` to `vs_9` are equity by the number of random opponents. From four up they are sampled,
      as is `full_ring`, and have a column such as `vs_4_stderr`. Everything else is exact.
    - `combos` is how many combos the hand has.

    Examples
    --------
    >>> table().loc["ATo", ["equity", "combos"]].round(5).tolist()
    [0.62722, 12.0]
    """
    stored = store.load("starting_hands") | store.load("rankings")
    names = [
        *orderings.BUILT_IN,
        *(f"vs_{opponents}" for opponents in _OPPONENTS),
        *(f"vs_{opponents}_stderr" for opponents in _SAMPLED_OPPONENTS),
    ]
    columns = {name: stored[_STORED_AS.get(name, name)] for name in names} | {"combos": HAND_SIZES}
    measures = pd.DataFrame(columns, index=pd.Index(HAND_NAMES, name="hand"), copy=True)
    errors = {n: measures[f"vs_{n}_stderr"].copy() for n in _SAMPLED_OPPONENTS}
    against = {
        f"vs_{n}": Quantity(name=f"Equity against {n}", unit="% of pot", stderr=errors.get(n))
        for n in _OPPONENTS
    }
    return describe(
        measures,
        "Starting hands against random hands",
        equity_squared=Quantity(name="Equity squared"),
        four_handed=against["vs_3"],
        full_ring=against["vs_9"],
        sklansky_chubukov=Quantity(name="Sklansky-Chubukov number", unit="chips", error=0.1),
        evolved=Quantity(name="Equity against the best of 5", unit="% of pot"),
        **against,
        **{f"vs_{n}_stderr": Quantity(name=f"Standard error against {n}") for n in errors},
    )


def ordering(ordering: orderings.Ordering = orderings.DEFAULT) -> list[str]:
    """The 169 starting hands, best first.

    Parameters
    ----------
    ordering
        The name of a built-in ordering, which is one of the first six columns of `table`; a list of
        the 169 hands, best first; a dict or Series of their scores; a DataFrame; or the `Path` of a
        file with such a list or table. A list is taken as given, and so are a table's rows if they
        start with "AA" and are not sorted by name. Any other table, one whose rows go against its
        ranks from 1 to 169, and a dict or Series are sorted by their one column of scores.

    Returns
    -------
    The hands' names, such as "AKs".

    Notes
    -----
    Scores are sorted in the direction that puts aces first, and ties keep their order. The words in
    a file's titles and headers play no part.

    Examples
    --------
    >>> ordering("equity_squared")[:4]
    ['AA', 'KK', 'QQ', 'JJ']
    """
    hands = orderings.best_first(orderings.checked(ordering))
    return [HAND_NAMES[hand] for hand in hands]
