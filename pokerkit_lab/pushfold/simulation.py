"""Dealing real cards to a strategy, to check its values."""

from dataclasses import dataclass

import numpy as np

from .. import dealer
from .._core import rng, runtime
from .._core.arrays import Floats, Ints
from .._core.jit import kernel, wide
from .._views.table import ShownAsTable
from ..cards import HAND_OF
from ..evaluator.lookup import lookup_table
from ..showdown.preflop.three_way import order_of
from .table import DECISIONS, Table

_SECONDS_A_HAND = 6e-8


@dataclass(frozen=True, eq=False, repr=False)
class Simulation(ShownAsTable):
    """What happened in many hands."""

    seats: tuple[str, ...]
    ev: Floats  #: each seat's mean gain
    stderr: Floats
    hands: int

    def _table(self) -> tuple[list[list[str]], str]:
        rows = [
            [seat, f"{ev:+.5f}", f"{error:.5f}"]
            for seat, ev, error in zip(self.seats, self.ev, self.stderr, strict=True)
        ]
        return [["seat", "ev", "± s.e."], *rows], f"{self.hands:,} hands dealt"


def simulate(table: Table, strategy: Floats, hands: int, seed: int, workers: int) -> Simulation:
    """Deal so many hands."""
    runtime.refuse_if_long(hands * _SECONDS_A_HAND, "the simulation", "ask for fewer hands")
    after = np.ones((8, 169))  # by the actions so far, as bits behind a leading 1
    for row, history in zip(strategy, DECISIONS[table.players].values(), strict=True):
        after[int("".join(map(str, (1, *history))), 2)] = row

    def work(some: slice) -> Floats:
        counts = np.zeros(table.payoffs.shape[:2])
        with rng.stream(seed, some.start) as luck:
            _deal(lookup_table(), after, table.players, some.stop - some.start, luck, counts)
        return counts

    jobs = runtime.spans(hands, runtime.CHUNK_SECONDS / _SECONDS_A_HAND)
    shares = runtime.total(runtime.run("Dealing", work, jobs, workers)) / hands
    ev = np.tensordot(shares, table.payoffs)
    return Simulation(table.seats, ev, np.sqrt(np.tensordot(shares, (table.payoffs - ev) ** 2) / hands), hands)


@kernel
def _deal(table: Ints, after: Floats, players: int, hands: int, luck: Ints, counts: Floats) -> None:
    """Count the hands by line and finishing order."""
    deck, held = np.arange(52), np.zeros(3, np.int64)
    for _ in range(hands):
        actions = 1
        for seat in range(players):
            held[seat] = dealer.deal_combo(luck, deck, seat)
            actions = 2 * actions + wide(rng.uniform(luck) < after[actions, HAND_OF[held[seat]]])
        key, board = dealer.deal_board(luck, deck, players)
        for seat in range(players):
            held[seat] = dealer.strength_with(table, key, board, held[seat])
        order = order_of(held[0], held[1], held[2]) if players == 3 else 1 + np.sign(held[1] - held[0])
        counts[actions - (1 << players) - 1, order] += 1
