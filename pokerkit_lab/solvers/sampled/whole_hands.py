"""Dealing whole hands to a strategy, with real cards. It reads no table of match-ups."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints
from ..._core.driver import Driver
from ..._core.flags import pop_flag
from ..._core.jit import count_bits, kernel, wide
from ..._core.rng import uniform
from ...cards import HAND_OF
from ...dealer import deal_board, deal_combo, strength_with
from ...evaluator.lookup import lookup_table
from ...game.posting import Stakes
from ...game.settlement import Outcome
from ...game.table import Table
from . import endings
from .endings import ending_of
from .heap import TOP

_SECONDS_A_SEAT = 2e-8  # for one hand
_FEWEST_SEATS = 3  # that a hand costs as much as, since it has a board too


@dataclass(frozen=True, eq=False)
class Dealt:
    """The endings of many hands."""

    stakes: Stakes
    counts: Ints  # [ending]
    workers: int

    def mean(self, value: Callable[[Outcome], Floats]) -> tuple[Floats, Floats]:
        """[seat]: the mean of a value over the hands, and its standard error."""
        seen = np.flatnonzero(self.counts)
        hands = self.counts.sum()
        shares = self.counts[seen] / hands
        values = endings.price(self.stakes, value, seen, self.workers)  # [ending, seat]
        mean = shares @ values
        variance = shares @ (values - mean) ** 2
        return mean, np.sqrt(variance / hands)


def deal(table: Table, frequencies: Floats, hands: int, seed: int, workers: int) -> Dealt:
    """Deal so many hands to a strategy that is [node, hand], and count their endings."""
    turns = endings.turns(table.stakes)

    def play(rng: Ints, count: int) -> Ints:
        counts = np.zeros(endings.count(table.players), np.int64)
        _deal(lookup_table(), frequencies, turns, count, rng, counts)
        return counts

    driver = Driver("Dealing", play, seed, workers)
    counts = driver.run(hands, runtime.CHUNK_SECONDS / seconds_a_hand(table))
    return Dealt(table.stakes, counts, workers)


def seconds_a_hand(table: Table) -> float:
    """A fixed estimate, for one core."""
    return _SECONDS_A_SEAT * max(table.players, _FEWEST_SEATS)


@kernel
def _deal(
    lookup: Ints, frequencies: Floats, turns: Ints, hands: int, rng: Ints, counts: Ints
) -> None:
    """Count the hands by their ending."""
    players = len(turns)
    deck = np.arange(52)
    combos = np.zeros(players, np.int64)  # [turn]
    strengths = np.zeros(players, np.int64)  # [turn]
    for _ in range(hands):
        node = TOP
        all_in = 0  # a bit for each turn
        for seat, turn in enumerate(turns):
            combo = deal_combo(rng, deck, 52 - 2 * seat)
            plays = wide(uniform(rng) < frequencies[node, HAND_OF[combo]])  # branch-free
            node = 2 * node + plays
            all_in |= plays << turn
            combos[turn] = combo
        if count_bits(all_in) > 1:
            key, mask = deal_board(rng, deck, 52 - 2 * players, 5)
            to_show = all_in
            while to_show:
                turn, to_show = pop_flag(to_show)
                strengths[turn] = strength_with(lookup, key, mask, combos[turn])
        counts[ending_of(all_in, strengths)] += 1
