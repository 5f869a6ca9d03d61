"""A toy game: checking a user's, and solving it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._core.checks import amounts, brief, first_items, flag, list_of, text, whole_number
from ..._core.exceptions import Argument, InputError
from ...game.rules import POSTFLOP_STREETS, Postflop, Toy, street_names
from ...game.tree import ROOT
from ...solvers.deal import rank_deal
from ..calculate import LEAST_TOLERANCE, at_least, read_betting
from ..sizes import read_streets
from ..solving import read_locked, solved
from .result import Ranks, ToyGame
from .solution import ToySolution

MOST_RANKS = 2000
MOST_STREETS = 10
_KUHN_STACK = 1
_DEFAULT_TOLERANCE = 1e-5  # of the pot, which gives most frequencies to two or three decimals
# The share of all pairs of hands that must be legal deals. The others are counted and then
# subtracted, so with fewer than this, rounding would be as large as the finest tolerance.
_FEWEST_LEGAL = 1e-5


def toy(
    ranges: Iterable[Iterable[float]],
    *,
    pot: float = 2,
    stack: float | None = None,
    bets: Any = (0.5,),
    raises: Any = (),
    streets: int = 1,
    ties: bool = False,
    names: Iterable[str | int] | None = None,
    locked: Mapping[Any, Any] | None = None,
    tolerance: float | None = None,
) -> ToySolution:
    """Solve a toy game: the betting of `postflop`, with one rank for each player's cards.

    The higher rank wins at a showdown, and no rank changes from one street to the next.

    Parameters
    ----------
    ranges
        The weights of the first player, who is out of position (OOP), and of the second (IP). Each
        has one for every rank, the lowest first, and there may be up to 2,000 ranks. A DataFrame
        may have a column for each player, or a row.
    pot, stack
        The chips in the middle, and behind. The defaults are Kuhn poker's 2 and 1. A game that has
        raises, more streets, or a bet of over 1 chip must give its `stack`.
    bets, raises
        Sizes as shares of the pot, or a pair of such lists, as for `postflop`. With up to three
        streets, a dict may give each its own. The last is the "river".
    streets
        How many rounds of betting there are, up to 10. A line goes straight from one to the next.
    ties
        Whether the two may hold the same rank, and so are dealt independently. By default they
        never do, as if the deck had one card of each rank.
    names
        What tables and figures call the ranks. By default that is the ranges' index, if they are
        Series, and otherwise they are numbered from 0.
    locked
        Decisions to hold fixed, by line, as for `postflop`. The hands that take an action are one
        frequency for all, a list with one for each rank, or a dict by rank.
    tolerance
        The exploitability to reach, as a share of the pot: at least 1e-10, and by default 1e-5.

    Returns
    -------
    A `ToySolution`, whose `ev` is each player's part of the pot.

    Examples
    --------
    In Kuhn poker, the first player gets back 17/18 of an ante:

    >>> kuhn = toy([[1, 1, 1], [1, 1, 1]], pot=2, stack=1, bets=[0.5])
    >>> (18 * kuhn.ev).round(3).tolist()
    [17.0, 19.0]

    The nuts or nothing against a bluff-catcher, with a bet of the pot on each of two streets:

    >>> two = toy([[3, 0, 1], [0, 1, 0]], pot=1, stack=4, bets=[1], streets=2)
    >>> two.frequencies().round(2).to_dict()
    {'check': 0.44, 'bet 1': 0.56}
    """
    game = read_toy_game(ranges, pot, stack, bets, raises, streets, ties, names)
    if tolerance is None:
        tolerance = _DEFAULT_TOLERANCE
    tolerance = at_least(LEAST_TOLERANCE, "tolerance", tolerance)
    locks = read_locked(locked, game.tree, ranks=game.ranks)
    return solved(ToySolution, game, locks, tolerance * game.tree.pot(ROOT))


def read_toy_game(
    ranges: Any, pot: Any, stack: Any, bets: Any, raises: Any, streets: Any, ties: Any, names: Any
) -> ToyGame:
    """The game that `toy`'s arguments give."""
    given = _two_ranges(ranges)
    index, weights = _index_of(given), _read_weights(given)
    count = weights.shape[1]
    ranks = Ranks(count=count, labels=_read_names(index if names is None else names, count))
    ties = flag("ties", ties)
    chances = weights / weights.sum(axis=1, keepdims=True)
    deal = rank_deal(chances, ties=ties)
    if deal.total < _FEWEST_LEGAL:
        raise InputError(
            "both players hold the same rank in all deals, or nearly all: "
            "widen a range, or allow that with ",
            Argument("ties"),
        )

    streets = whole_number("streets", streets, 1, MOST_STREETS)
    _check_named_streets("bets", bets, streets)
    _check_named_streets("raises", raises, streets)
    behind = _KUHN_STACK if stack is None else stack
    rules, tree = read_betting(street_names(streets), pot, behind, bets, raises, Toy)
    if stack is None and _needs_a_stack(rules):
        raise InputError(Argument("stack"), " is needed for these bets: give the chips behind")
    on_one_board = replace(tree, street=np.zeros_like(tree.street))  # since no card comes
    return ToyGame(on_one_board, deal, rules, weights, ranks, ties)


def _two_ranges(ranges: Any) -> list[Any]:
    """What was given for each player. A table may have the players either way."""
    wanted = "two lists of weights, the lowest rank first, such as [[1, 0, 1], [0, 1, 0]]"
    if isinstance(ranges, pd.DataFrame):
        table = ranges.set_index("rank") if "rank" in ranges else ranges
        for by_player in (table, table.T):
            named = by_player.rename(columns=lambda name: str(name).strip().upper())
            if sorted(named.columns) == sorted(Postflop.players):
                return [named[player] for player in Postflop.players]
        if table.shape == (2, 2):
            raise InputError(f"the players could be the table's rows or its columns: give {wanted}")
        ranges = [weights for _, weights in (table.T if len(table) == 2 else table).items()]
    return list_of("ranges", ranges, wanted, 2, fewest=2)


def _read_weights(given: list[Any]) -> Floats:
    """[player, rank]."""
    first, second = (_read_range(f"ranges[{player}]", given[player]) for player in (0, 1))
    if len(first) != len(second):
        raise InputError(
            Argument("ranges[0]"),
            f" has {len(first):,} ranks and ",
            Argument("ranges[1]"),
            f" has {len(second):,}: give both the same, with 0 for a rank that is never held",
        )
    return np.array([first, second])


def _read_range(name: str, given: Any) -> list[float]:
    weights = amounts(name, given, 1, MOST_RANKS)
    if not any(weights):
        raise InputError(Argument(name), " has no hands: give some rank a weight above 0")
    return weights


def _index_of(given: list[Any]) -> pd.Index | None:
    """What any Series among the ranges call the ranks, unless they only number them from 0."""
    indexes = [each.index for each in given if isinstance(each, pd.Series)]
    if not indexes:
        return None
    index = indexes[0]
    if not index.equals(indexes[-1]):
        raise InputError(
            "the two ranges have different ranks in their indexes: "
            "line them up, as with pd.DataFrame({'OOP': first, 'IP': second}).fillna(0)"
        )
    if pd.api.types.is_numeric_dtype(index) and not index.is_monotonic_increasing:
        raise InputError("a range must have its lowest rank first: sort its index")
    return None if index.equals(pd.RangeIndex(len(index))) else index


def _read_names(names: Any, count: int) -> tuple[str | int, ...] | None:
    if names is None:
        return None
    wanted = f"a list of {count:,} different names, one for each rank"
    labels = tuple(
        int(each) if isinstance(each, int | np.integer) else text("a name", each)
        for each in first_items("names", names, count + 1, wanted)
    )
    if not len(labels) == len(set(labels)) == count:
        raise InputError(Argument("names"), f" must be {wanted}, not {brief(labels)}")
    return labels


def _check_named_streets(name: str, sizes: Any, streets: int) -> None:
    """Refuse sizes by street that leave a street no name, or are for one that is not played."""
    if not isinstance(sizes, Mapping):
        return
    if streets > len(POSTFLOP_STREETS):
        raise InputError(Argument(name), " can go by street only if there are at most three")
    unplayed = read_streets(name, sizes, POSTFLOP_STREETS)[:-streets]
    if any(map(any, unplayed)):
        cause = f" names a street before the first, which is the {POSTFLOP_STREETS[-streets]}"
        raise InputError(Argument(name), cause, ": give more ", Argument("streets"))


def _needs_a_stack(rules: Postflop) -> bool:
    """Whether a stack of 1 could cut the betting short."""
    first, second = rules.bets[0]
    largest = max((*first, *second), default=0) * sum(rules.dead)
    return largest > _KUHN_STACK or len(rules.bets) > 1 or any(rules.raises[0])
