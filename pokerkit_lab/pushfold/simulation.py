"""Dealing real cards to a strategy, to check its values. It reads no table of match-ups."""

from dataclasses import dataclass, field

import numpy as np

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.driver import Driver
from .._core.jit import kernel, wide
from .._core.rng import uniform
from .._views.table import ShownAsTable
from ..cards import HAND_OF
from ..dealer import deal_board, deal_combo, strength_with
from ..evaluator.lookup import lookup_table
from ..showdown.preflop.three_way import order_of
from .table import Table
from .tree import DECISIONS, LINES, Actions

_SECONDS_A_HAND = 6e-8
_ROOT = 1  # the node at which nobody has acted


@dataclass(frozen=True, eq=False, repr=False)
class Simulation(ShownAsTable):
    """What happened in many hands.

    Attributes
    ----------
    seats
        The players to act, in order, and then those who folded.
    ev
        Each seat's mean gain, in chips or in prize money.
    stderr
        The standard error of each.
    hands
        The number dealt.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> dealt = lab.pushfold.solve([10, 10]).simulate(10_000)
    >>> dealt.hands, dealt.stderr.round(2).tolist()
    (10000, [0.05, 0.05])
    """

    seats: tuple[str, ...]
    ev: Floats
    stderr: Floats
    hands: int
    _unit: str = field(default="chips", kw_only=True)

    def _table(self) -> tuple[list[list[str]], str]:
        rows = [["seat", f"ev ({self._unit})", "± s.e."]]
        for seat, ev, error in zip(self.seats, self.ev, self.stderr, strict=True):
            rows.append([seat, f"{ev:+.5f}", f"{error:.5f}"])
        return rows, f"{self.hands:,} hands dealt"


def simulate(table: Table, strategy: Floats, hands: int, seed: int, workers: int) -> Simulation:
    """Deal so many hands to a strategy, [decision, hand]."""
    runtime.refuse_if_long(hands * _SECONDS_A_HAND, "the simulation", "ask for fewer hands")
    players = table.players
    # [node, hand]. At the one node that is no decision, the big blind has a walk, and stays in.
    frequencies = np.ones((2**players, 169))
    frequencies[[_node(history) for history in DECISIONS[players].values()]] = strategy
    leaves = [_node(line) for line in LINES[players]]
    orders = table.payoffs.shape[1]

    def play(rng: Ints, count: int) -> Floats:
        counts = np.zeros((2 ** (players + 1), orders))  # [node, order]
        _deal(lookup_table(), frequencies, players, count, rng, counts)
        return counts[leaves]

    driver = Driver("Dealing", play, seed, workers)
    shares = driver.run(hands, runtime.CHUNK_SECONDS / _SECONDS_A_HAND) / hands  # [line, order]
    ev = np.tensordot(shares, table.payoffs, axes=2)
    variance = np.tensordot(shares, (table.payoffs - ev) ** 2, axes=2)
    return Simulation(table.seats, ev, np.sqrt(variance / hands), hands, _unit=table.unit)


def _node(actions: Actions) -> int:
    """The tree is numbered like a binary heap: from node n, fold leads to 2n, all-in to 2n + 1."""
    node = _ROOT
    for action in actions:
        node = 2 * node + action
    return node


@kernel
def _deal(
    lookup: Ints, frequencies: Floats, players: int, hands: int, rng: Ints, counts: Floats
) -> None:
    """Count the hands by the node at which they end, and by their finishing order."""
    deck = np.arange(52)
    combos = np.zeros(players, np.int64)
    strengths = np.zeros(players, np.int64)
    for _ in range(hands):
        node = _ROOT
        for seat in range(players):
            combos[seat] = deal_combo(rng, deck, 52 - 2 * seat)
            all_in = uniform(rng) < frequencies[node, HAND_OF[combos[seat]]]
            node = 2 * node + wide(all_in)  # branch-free
        key, mask = deal_board(rng, deck, 52 - 2 * players, 5)
        for seat in range(players):
            strengths[seat] = strength_with(lookup, key, mask, combos[seat])
        if players == 3:
            order = order_of(strengths[0], strengths[1], strengths[2])
        else:  # 0 if the small blind wins, 1 for a tie, 2 if the big blind wins
            order = 1 + np.sign(strengths[1] - strengths[0])
        counts[node, order] += 1
