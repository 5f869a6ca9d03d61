"""Dealing real cards to a strategy, to check its values."""

from dataclasses import dataclass, field

from .._core import runtime
from .._core.arrays import Floats
from .._views.table import ShownAsTable
from ..game.table import Table
from ..solvers.sampled.heap import by_node
from ..solvers.sampled.whole_hands import deal, seconds_a_hand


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
            rows.append([seat, f"{ev:+z.5f}", f"{error:.5f}"])
        return rows, f"{self.hands:,} hands dealt"


def simulate(table: Table, strategy: Floats, hands: int, seed: int, workers: int) -> Simulation:
    """Deal so many hands to a strategy, [decision, hand]."""
    seconds = hands * seconds_a_hand(table)
    runtime.refuse_if_long(seconds, "the simulation", "ask for fewer hands")
    dealt = deal(table, by_node(strategy, table.players), hands, seed, workers)
    after, stderr = dealt.mean(table.value)
    return Simulation(table.seats, after - table.before, stderr, hands, _unit=table.unit)
