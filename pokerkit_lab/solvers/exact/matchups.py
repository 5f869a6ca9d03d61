"""How often starting hands finish in each order: all that push/fold needs to know about cards.

We look from one player's seat, at a *first* and a *second* opponent, who keep their order of
action. A finishing order lists the first opponent, the second, and then us. The cards know nothing
of seats, so one table serves every player:

    M[a, b, h, o] = the chance that the opponents hold starting hands a and b, and that the three
                    finish in order o, given that we hold h

Heads-up, the second opponent is a stand-in who has a single hand and no place in the order. The
same formulas then serve two players and three.

The three-way table has a row only for hands a >= b >= c. Spelt out for every order of the hands it
would be six times the size, and slow both to make and to read. So to sum over ranges we read each
row once, and let each of its three hands take a turn at being ours.
"""

from itertools import permutations

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ..._core.lanes import filled, load, store
from ...cards import HAND_CHANCES
from ...showdown.preflop import heads_up, three_way

_FIRST, _SECOND, _US = range(3)  # the players
_A, _B, _C = range(3)  # the hands of a row

# There are six *listings*: ways to give a row's hands to the players. If two of the hands are the
# same, only three are distinct, and if all are, only one. [how many of a = b and b = c hold]
_LISTINGS = 6
_DISTINCT_LISTINGS = np.array([6.0, 3.0, 1.0])

# In the kernel, a row's 13 counts are padded to two *parts*, each a set of lanes.
_PARTS, _LANES = 2, 8
_PADDED = _PARTS * _LANES


class Matchups:
    """M, which is a stored table times `unit[h]`."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.unit: Floats = 1 / HAND_CHANCES / (three_way.DEALS if players == 3 else 1)

    def seen_from(self, seat: int) -> Ints:
        """[order]: the number that each order of the seats has once this seat is listed last."""
        if self.players == 2:
            return np.array([0, 1, 2] if seat == 1 else [2, 1, 0])
        first, second = (other for other in range(3) if other != seat)
        return np.asarray(three_way.RELISTED[first, second, seat])

    def against(self, ranges: Floats) -> Floats:
        """[u, v, hand, order]: M summed over each two of some ranges, which are [range, hand].

        That is, the sum over a and b of `ranges[u, a] * ranges[v, b] * M[a, b, h, o]`. Heads-up,
        the stand-in's one hand is the only v.
        """
        if self.players == 3:
            return sum_over_ranges(ranges) * self.unit[:, None]
        # That table's first hand is our opponent here, so in order 0 it is they who win.
        sums: Floats = ranges @ heads_up.chances().reshape(169, -1)
        return sums.reshape(len(ranges), 1, 169, -1) * self.unit[:, None]

    def against_hand(self, first: int, ranges: Floats) -> Floats:
        """[v, hand, order]: the sum over b of `ranges[v, b] * M[first, b, h, o]`.

        Heads-up, the stand-in's one hand is the only v.
        """
        if self.players == 2:
            return heads_up.chances()[first, None] * self.unit[:, None]
        table = counts_of(first, np.arange(169))  # [b, hand, order]
        sums: Floats = ranges @ table.reshape(169, -1)
        return sums.reshape(len(ranges), 169, -1) * self.unit[:, None]

    def against_hands(self, first: int, seconds: Ints) -> Floats:
        """[place in `seconds`, hand, order]: M itself, for three players."""
        return counts_of(first, seconds) * self.unit[:, None]


def counts_of(first: int, seconds: Ints) -> Floats:
    """[place in `seconds`, our hand, order]: the counts, when each opponent holds one hand."""
    out = np.empty((len(seconds), 169, three_way.ORDERS))
    three_way.spell_out(three_way.counts(), int(first), seconds.astype(np.int64), out)
    return out


def sum_over_ranges(ranges: Floats) -> Floats:
    """[u, v, our hand, order]: the counts, summed over the opponents' hands.

    Of the `ranges`, [range, hand], the first opponent has number u, and the second number v.
    """
    size, hands = ranges.shape
    # [which of the row's hands is ours, that hand, u, v, the table's column]. Of the other two
    # hands, the higher is weighed by range u, and the lower by range v.
    sums = np.zeros((3, hands, size, size, _PADDED))
    _add_up(
        three_way.counts(), np.ascontiguousarray(ranges), sums.reshape(3, hands, size, -1, _LANES)
    )

    total = np.zeros((hands, size, size, three_way.ORDERS))
    for holders in permutations((_FIRST, _SECOND, _US)):  # of a, b and c
        listed = sums[holders.index(_US)]
        if holders.index(_SECOND) < holders.index(_FIRST):
            listed = listed.swapaxes(1, 2)
        total += listed[..., three_way.RELISTED[holders]]
    return np.moveaxis(total, 0, 2) / _LISTINGS


@kernel
def _add_up(table: Ints, ranges: Floats, sums: Floats) -> None:
    """Fill the `sums` of `sum_over_ranges`, whose last axes here are [(v, part), lane].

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
    first_row, _ = three_way.find(a, b, 0)
    for c in range(b + 1):
        listings = _DISTINCT_LISTINGS[(a == b) + (b == c)]
        counted = table[np.uint64(first_row + c)]
        for order in range(three_way.ORDERS):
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
