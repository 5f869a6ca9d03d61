"""Sums over the three-way table, in the order in which it is stored.

The table has a row only for hands a >= b >= c. Spelt out for every order of the hands it would be
six times the size, and slow both to make and to read. So we read each row once, and let each of its
three hands take a turn at being ours. In what is returned, an order lists the players as `matchups`
does: the first opponent, the second, and us.
"""

from itertools import permutations

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ..._core.lanes import filled, load, store
from ...showdown.preflop.three_way import ORDERS, RELISTED, counts, find

_FIRST, _SECOND, _US = range(3)  # the players
_A, _B, _C = range(3)  # the hands of a row

# There are six *listings*: ways to give a row's hands to the players. If two of the hands are the
# same, only three are distinct, and if all are, only one. [how many of a = b and b = c hold]
_LISTINGS = 6
_DISTINCT_LISTINGS = np.array([6.0, 3.0, 1.0])

# In the kernel, a row's 13 counts are padded to two *parts*, each a set of lanes.
_PARTS, _LANES = 2, 8
_PADDED = _PARTS * _LANES


def against_hands(first: int, seconds: Ints) -> Floats:
    """[place in `seconds`, our hand, order]: the counts, when each opponent holds one hand."""
    out = np.empty((len(seconds), 169, ORDERS))
    _look_up(counts(), int(first), seconds.astype(np.int64), out)
    return out


def against_ranges(ranges: Floats) -> Floats:
    """[u, v, our hand, order]: the counts, summed over the opponents' hands.

    Of the `ranges`, [range, hand], the first opponent has number u, and the second number v.
    """
    size, hands = ranges.shape
    # [which of the row's hands is ours, that hand, u, v, the table's column]. Of the other two
    # hands, the higher is weighed by range u, and the lower by range v.
    sums = np.zeros((3, hands, size, size, _PADDED))
    _add_up(counts(), np.ascontiguousarray(ranges), sums.reshape(3, hands, size, -1, _LANES))

    total = np.zeros((hands, size, size, ORDERS))
    for holders in permutations((_FIRST, _SECOND, _US)):  # of a, b and c
        listed = sums[holders.index(_US)]
        if holders.index(_SECOND) < holders.index(_FIRST):
            listed = listed.swapaxes(1, 2)
        total += listed[..., RELISTED[holders]]
    return np.moveaxis(total, 0, 2) / _LISTINGS


@kernel
def _look_up(table: Ints, first: int, seconds: Ints, out: Floats) -> None:
    for place in range(len(seconds)):
        for ours in range(169):
            row, columns = find(first, seconds[place], ours)
            for order in range(ORDERS):
                out[place, ours, order] = table[np.uint64(row), columns[order]]


@kernel
def _add_up(table: Ints, ranges: Floats, sums: Floats) -> None:
    """Fill the `sums` of `against_ranges`, whose last axes here are [(v, part), lane].

    Each row counts once for each of its distinct listings. The caller goes through all six, and so
    divides by six.
    """
    size, hands = ranges.shape
    block = np.zeros((hands * _PARTS, _LANES))  # [(c, part), lane]: the rows of one a and b
    over_b = np.empty((size, hands * _PARTS, _LANES))  # [v, (c, part), lane]: of one a
    over_c = np.empty((size * _PARTS, _LANES))  # [(v, part), lane]: of one a and b

    for a in range(hands):
        over_b[:, : (a + 1) * _PARTS] = 0
        for b in range(a + 1):
            _read_block(table, a, b, block)
            rows = block[: (b + 1) * _PARTS]
            for v in range(size):
                _add_times(ranges[v, b], rows, over_b[v])
                _weigh_rows(ranges[v], rows, over_c[v * _PARTS :])
            for u in range(size):
                _add_times(ranges[u, b], over_c, sums[_A, a, u])
                _add_times(ranges[u, a], over_c, sums[_B, b, u])
        for c in range(a + 1):
            for v in range(size):
                row = over_b[v, c * _PARTS : (c + 1) * _PARTS]
                for u in range(size):
                    _add_times(ranges[u, a], row, sums[_C, c, u, v * _PARTS :])


@inline
def _read_block(table: Ints, a: int, b: int, block: Floats) -> None:
    """Copy the rows of hands a and b, each times the number of its distinct listings."""
    first_row, _ = find(a, b, 0)
    for c in range(b + 1):
        listings = _DISTINCT_LISTINGS[(a == b) + (b == c)]
        counted = table[np.uint64(first_row + c)]
        for order in range(ORDERS):
            block[c * _PARTS + order // _LANES, order % _LANES] = listings * counted[order]


@inline
def _add_times(factor: float, parts: Floats, out: Floats) -> None:
    """Add a multiple of some parts to the start of `out`."""
    if factor == 0:  # as it is for most hands, in most ranges
        return
    factors = filled(out, factor)
    for part in range(len(parts)):
        store(out, part, load(out, part) + factors * load(parts, part))


@inline
def _weigh_rows(weights: Floats, rows: Floats, out: Floats) -> None:
    """Put the weighted sum of some rows at the start of `out`. Each part has its own register."""
    first = second = filled(out, 0.0)
    for row in range(len(rows) // _PARTS):
        weight = filled(out, weights[row])
        first = first + weight * load(rows, row * _PARTS)
        second = second + weight * load(rows, row * _PARTS + 1)
    store(out, 0, first)
    store(out, 1, second)
