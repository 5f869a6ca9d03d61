"""The seats of a table, in which a click says who has folded and who is all-in."""

from collections.abc import Collection
from typing import Any

import anywidget
import traitlets

from ..._views import words
from ...pushfold.decisions import read_decision
from ...pushfold.tree import DECISIONS, SEATS
from ..base import Checked, script, style_sheet


class StandIn:
    """Keeps a decision that a table has no place for, since its stacks may be half typed."""

    def __init__(self) -> None:
        self._wanted: dict[str, str] = {}  # by the decision that stands in for it

    def among(self, decisions: Collection[str], current: str) -> str:
        """The decision to show at a new table: the user's if it is there, or else the first."""
        wanted = self._wanted.get(current, current)
        chosen = wanted if wanted in decisions else next(iter(decisions))
        self._wanted = {chosen: wanted or chosen}
        return chosen


class Seats(anywidget.AnyWidget):
    """`value` is the decision that the clicks have led to, such as "BB vs CO"."""

    _esm = script("controls/seats.js")
    _css = style_sheet("frame.css")

    value = Checked("").tag(sync=True)
    _seats = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _stacks = traitlets.List(traitlets.Unicode()).tag(sync=True)
    description = "Decision"

    def __init__(self) -> None:
        super().__init__()
        self._stand_in = StandIn()

    def seat(self, stacks: list[float]) -> None:
        """Lay the table. If it has no place for the decision, the first seat is to act."""
        with self.hold_sync():
            self._seats = list(SEATS[len(stacks)])
            self._stacks = [words.rounded(stack, 6) for stack in stacks]
            self.value = self._stand_in.among(DECISIONS[len(stacks)], self.value)

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return read_decision("decision", proposal.value, len(self._seats))
