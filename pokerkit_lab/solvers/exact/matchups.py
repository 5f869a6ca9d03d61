"""How often starting hands finish in each order: all that push/fold needs to know about cards.

We look from one player's seat, at a *first* and a *second* opponent, who keep their order of
action. A finishing order lists the first opponent, the second, and then us. The cards know nothing
of seats, so one table serves every player:

    M[a, b, h, o] = the chance that the opponents hold starting hands a and b, and that the three
                    finish in order o, given that we hold h

Heads-up, the second opponent is a stand-in who has a single hand and no place in the order. The
same formulas then serve two players and three.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ...cards import HAND_CHANCES
from ...showdown.preflop import heads_up, three_way
from . import triples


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
            return triples.against_ranges(ranges) * self.unit[:, None]
        # That table's first hand is our opponent here, so in order 0 it is they who win.
        sums: Floats = ranges @ heads_up.chances().reshape(169, -1)
        return sums.reshape(len(ranges), 1, 169, -1) * self.unit[:, None]

    def against_hand(self, first: int, ranges: Floats) -> Floats:
        """[v, hand, order]: the sum over b of `ranges[v, b] * M[first, b, h, o]`.

        Heads-up, the stand-in's one hand is the only v.
        """
        if self.players == 2:
            return heads_up.chances()[first, None] * self.unit[:, None]
        table = triples.against_hands(first, np.arange(169))  # [b, hand, order]
        sums: Floats = ranges @ table.reshape(169, -1)
        return sums.reshape(len(ranges), 169, -1) * self.unit[:, None]

    def against_hands(self, first: int, seconds: Ints) -> Floats:
        """[place in `seconds`, hand, order]: M itself, for three players."""
        return triples.against_hands(first, seconds) * self.unit[:, None]
