"""Three ranges before the flop, from the table of every three starting hands.

The table has a row for each triple of hands `a >= b >= c`, and a column for each of the 13 orders
in which three players can finish, ties included. An entry counts the deals that end so, over all
the hands' combos and all boards. Hands that come in another order are sorted to find their row,
and the columns are rearranged to match.
"""

import functools
import math
from itertools import permutations, product

import numpy as np

from ..._core import store
from ..._core.arrays import Floats, Ints, Singles
from ..._core.jit import inline, kernel, wide
from ...cards import HAND_OF, HAND_SIZES
from ..spot import Spot
from .heads_up import ROW_COMBOS, ignores_suits

ORDERS = 13
TRIPLES = math.comb(169 + 2, 3)  # three hands, with repeats
DEALS = 1326 * math.comb(50, 2) * math.comb(48, 2) * math.comb(46, 5)
_SECONDS_A_TRIPLE = 1e-9

# [order, player]: 1 for the best hand, and otherwise one more than the number of better.
_strengths = np.array(list(product(range(3), repeat=3)))  # [showdown, player]
PLACES = np.unique(1 + (_strengths[:, None] > _strengths[..., None]).sum(axis=2), axis=0)


def _relisted() -> Ints:
    """[a, b, c, order]: the same finish, if the players listed as a, b, c are listed as 0, 1, 2.

    For example, with the first two swapped, the places 1, 2, 3 become 2, 1, 3:

    >>> order = PLACES.tolist().index([1, 2, 3])
    >>> PLACES[RELISTED[1, 0, 2, order]].tolist()
    [2, 1, 3]
    """
    orders = np.zeros((3, 3, 3, ORDERS), dtype=np.uint8)
    for listing in permutations(range(3)):
        same_places = (PLACES[:, None, listing] == PLACES).all(axis=2)  # [old order, new order]
        orders[listing] = same_places.argmax(axis=1)
    return orders


RELISTED = _relisted()

# [player, order, column]: whether a finish counts in that column of the player's tally.
_WINS = PLACES.T == 1  # [player, order]
_COUNTS_IN_COLUMN = _WINS[..., None] & (_WINS.sum(axis=0)[:, None] == np.arange(4))
_COUNTS_IN_COLUMN[..., 0] = True


@functools.cache
def counts() -> Ints:
    """[row, order]: the table.

    It is stored as [order, byte, row]: with the like bytes of a column together, it compresses far
    better.
    """
    stored = store.load.__wrapped__("three_way")["bytes"]  # uncached, so that it is not held twice
    by_row = np.ascontiguousarray(stored.transpose(2, 0, 1))  # [row, order, byte]
    return by_row.view("<u4").reshape(TRIPLES, ORDERS)


def seconds(spot: Spot) -> float:
    """A fixed estimate of the cost.

    The table knows nothing of suits, so all the combos of a hand must have one weight.
    """
    if spot.players != 3 or spot.board or spot.dead or not ignores_suits(spot.weights):
        return math.inf
    hands = np.count_nonzero(spot.weights[:, ROW_COMBOS], axis=1)  # [player]
    return _SECONDS_A_TRIPLE * math.prod(hands.tolist())


def tally(spot: Spot, workers: int) -> Floats:
    """Every player's tally."""
    weights = np.ascontiguousarray(spot.weights[:, ROW_COMBOS])  # [player, hand]
    finishes = np.zeros((3, 169, ORDERS))  # [player, hand, order]
    _add_up(counts(), weights, finishes)
    by_hand = finishes @ _COUNTS_IN_COLUMN  # [player, hand, column]
    for_one_combo = by_hand / HAND_SIZES[:, None]
    return np.asarray(for_one_combo[:, HAND_OF])


@inline
def find(a: int, b: int, c: int) -> tuple[int, Ints]:
    """The row of three hands, and the column that it has for each of their finishing orders."""
    # Sort the hands from the highest, keeping track of who holds each.
    holds_a = 0
    holds_b = 1
    holds_c = 2
    if a < b:
        a, b = b, a
        holds_a, holds_b = holds_b, holds_a
    if b < c:
        b, c = c, b
        holds_b, holds_c = holds_c, holds_b
    if a < b:
        a, b = b, a
        holds_a, holds_b = holds_b, holds_a
    rows_before_a = a * (a + 1) * (a + 2) // 6
    rows_before_b = b * (b + 1) // 2
    row = rows_before_a + rows_before_b + c
    return row, RELISTED[holds_a, holds_b, holds_c]


@kernel
def spell_out(table: Ints, first: int, seconds: Ints, out: Floats | Singles) -> None:
    """Fill in the counts of one first hand, as [place in `seconds`, third hand, order]."""
    for place in range(len(seconds)):
        for third in range(169):
            row, columns = find(first, seconds[place], third)
            for order in range(ORDERS):
                out[place, third, order] = table[np.uint64(row), columns[order]]


@kernel
def _add_up(table: Ints, weights: Floats, out: Floats) -> None:
    """Add the weighted deals of every three hands to `out`, [player, hand, order]."""
    first_hands = np.flatnonzero(weights[0])
    second_hands = np.flatnonzero(weights[1])
    third_hands = np.flatnonzero(weights[2])
    for a in first_hands:
        for b in second_hands:
            for c in third_hands:
                row, columns = find(wide(a), wide(b), wide(c))
                weight = weights[0, a] * weights[1, b] * weights[2, c]
                for order in range(ORDERS):
                    deals = weight * table[row, columns[order]]
                    out[0, a, order] += deals
                    out[1, b, order] += deals
                    out[2, c, order] += deals
