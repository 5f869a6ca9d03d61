"""Three ranges before the flop, from the table of every three starting hands.

The table has a row for each triple of hands `a >= b >= c`, and a column for each of the 13 finishing orders.
"""

import functools
import math
from itertools import permutations, product

import numpy as np

from ..._core import store
from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel, wide
from ...cards import HAND_OF, HAND_SIZES
from ..spot import Spot
from .heads_up import ROW_COMBOS, ignores_suits

TRIPLES = math.comb(171, 3)
DEALS = 1326 * 1225 * 1128 * math.comb(46, 5)

#: [order, player]: 1 for the best hand, and otherwise one more than the number of better hands.
PLACES = np.unique([[1 + sum(b > a for b in hands) for a in hands] for hands in product(range(3), repeat=3)], axis=0)
#: [a, b, c, order]: the same finish, if the players who were listed as a, b, c are listed as 0, 1, 2.
RELISTED = np.zeros((3, 3, 3, 13), dtype=np.uint8)
for _listing in permutations(range(3)):
    RELISTED[_listing] = (PLACES[:, None, _listing] == PLACES).all(axis=2).argmax(axis=1)

_BY_SIGNS = np.zeros(27, dtype=np.uint8)
_BY_SIGNS[(np.sign(PLACES[:, [1, 2, 2]] - PLACES[:, [0, 0, 1]]) + 1) @ [9, 3, 1]] = range(13)
_SHARING = (PLACES == 1) * (PLACES == 1).sum(axis=1, keepdims=True)


@functools.cache
def counts() -> Ints:
    """The table. It is stored byte by byte, the lowest bytes of a column together, which compresses far better."""
    planes = store.load.__wrapped__("three_way")["bytes"]
    return np.ascontiguousarray(planes.transpose(2, 0, 1)).view("<u4").reshape(TRIPLES, 13)


@functools.cache
def cube() -> Ints:
    """[hand, hand, hand, order]: the table for the hands in any order. It takes 250 MB."""
    out = np.empty((169, 169, 169, 13), dtype=np.uint32)
    _expand(counts(), out)
    return out


def seconds(spot: Spot) -> float:
    """A fixed estimate of the cost. The table knows nothing of suits, so each hand's combos must have one weight."""
    if spot.players != 3 or spot.board or spot.dead or not ignores_suits(spot.weights):
        return math.inf
    return 1e-9 * math.prod(np.count_nonzero(spot.weights[:, ROW_COMBOS], axis=1).tolist())


def tally(spot: Spot, workers: int) -> Floats:
    """Every player's tally."""
    orders = np.zeros((3, 169, 13))
    _add_up(counts(), np.ascontiguousarray(spot.weights[:, ROW_COMBOS]), orders)
    columns = (_SHARING.T[:, :, None] == np.arange(4)) | (np.arange(4) == 0)
    return np.asarray((orders @ columns / HAND_SIZES[:, None])[:, HAND_OF])


@inline
def order_of(first: int, second: int, third: int) -> int:
    """The finishing order of three strengths."""
    ab = wide(first >= second) + wide(first > second)
    ac, bc = wide(first >= third) + wide(first > third), wide(second >= third) + wide(second > third)
    return wide(_BY_SIGNS[9 * ab + 3 * ac + bc])


@inline
def find(a: int, b: int, c: int) -> tuple[int, Ints]:
    """The row of three hands, and the column that it has for each of their finishing orders."""
    first, second, third = 0, 1, 2
    if a < b:
        a, b, first, second = b, a, second, first
    if b < c:
        b, c, second, third = c, b, third, second
    if a < b:
        a, b, first, second = b, a, second, first
    return a * (a + 1) * (a + 2) // 6 + b * (b + 1) // 2 + c, RELISTED[first, second, third]


@kernel
def _expand(table: Ints, out: Ints) -> None:
    for a in range(169):
        for b in range(169):
            for c in range(169):
                row, columns = find(a, b, c)
                for order in range(13):
                    out[a, b, c, order] = table[row, columns[order]]


@kernel
def _add_up(table: Ints, weights: Floats, out: Floats) -> None:
    seconds, thirds = np.flatnonzero(weights[1]), np.flatnonzero(weights[2])
    for a in np.flatnonzero(weights[0]):
        for b in seconds:
            for c in thirds:
                row, columns = find(wide(a), wide(b), wide(c))
                weight = weights[0, a] * weights[1, b] * weights[2, c]
                for order in range(13):
                    deals = weight * table[row, columns[order]]
                    out[0, a, order] += deals
                    out[1, b, order] += deals
                    out[2, c, order] += deals
