"""How often starting hands finish in each order: all that push/fold needs to know about cards.

We look from one player's seat, at a *first* and a *second* opponent, who keep their order of
action. A finishing order lists the first opponent, the second, and then us. The cards know nothing
of seats, so one table serves every player:

    M[a, b, h, o] = the chance that the opponents hold starting hands a and b, and that the three
                    finish in order o, given that we hold h

Heads-up, the second opponent is a stand-in who has a single hand and no place in the order. The
same formulas then serve two players and three.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from ..cards import HAND_SIZES
from ..showdown.preflop import heads_up, three_way

HAND_CHANCES = HAND_SIZES / 1326  # [hand]: of being dealt it

_COLUMNS_A_BLOCK = 169  # of the three-way counts, turned into floats at once: they fit in the cache


class Matchups:
    """M, as `counts[a, b, h, o] * unit[h]`. Three-way counts stay integers, to halve their size."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.counts: NDArray[Any]
        self.unit: Floats
        if players == 3:
            self.counts = three_way.cube()
            self.unit = 1 / HAND_CHANCES / three_way.DEALS
        else:
            # That table's first hand is our opponent here, so in order 0 it is they who win.
            self.counts = heads_up.chances()[:, None]
            self.unit = 1 / HAND_CHANCES

    def seen_from(self, seat: int) -> Ints:
        """[order]: the number that each order of the seats has once this seat is listed last."""
        if self.players == 2:
            return np.array([0, 1, 2] if seat == 1 else [2, 1, 0])
        first, second = (other for other in range(3) if other != seat)
        return np.asarray(three_way.RELISTED[first, second, seat])

    def against(self, firsts: Floats, seconds: Floats) -> Floats:
        """[u, v, hand, order]: M summed over two lists of ranges, which are [range, hand].

        That is, the sum over a and b of `firsts[u, a] * seconds[v, b] * M[a, b, h, o]`.
        """
        by_first = self._sum_over_first(firsts)  # [u, b, (hand, order)]
        by_both = seconds @ by_first  # [u, v, (hand, order)]
        return by_both.reshape(len(firsts), len(seconds), 169, -1) * self.unit[:, None]

    def against_hand(self, first: int, seconds: Floats) -> Floats:
        """[v, hand, order]: `against`, where the first opponent holds one starting hand."""
        counts = self.counts[first].astype(np.float64)  # [b, hand, order]
        by_second: Floats = seconds @ counts.reshape(len(counts), -1)
        return by_second.reshape(len(seconds), 169, -1) * self.unit[:, None]

    def against_hands(self, first: int, seconds: Ints) -> Floats:
        """[place in `seconds`, hand, order]: M itself, where each opponent holds one hand."""
        return np.asarray(self.counts[first, seconds] * self.unit[:, None])

    def _sum_over_first(self, firsts: Floats) -> Floats:
        flat = self.counts.reshape(169, -1)  # [a, (b, hand, order)]
        if self.players == 2:
            sums: Floats = firsts @ flat
        else:
            sums = np.empty((len(firsts), flat.shape[1]))
            for start in range(0, flat.shape[1], _COLUMNS_A_BLOCK):
                block = slice(start, start + _COLUMNS_A_BLOCK)
                sums[:, block] = firsts @ flat[:, block].astype(np.float64)
        return sums.reshape(len(firsts), self.counts.shape[1], -1)
