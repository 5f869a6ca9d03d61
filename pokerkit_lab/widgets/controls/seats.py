"""The seats of a table, in which a click says who has folded and who is all-in."""

from typing import Any

import anywidget
import traitlets

from ..._views import words
from ...pushfold.decisions import read_decision
from ...pushfold.tree import DECISIONS, SEATS
from ..base import Checked, script, style_sheet


class Seats(anywidget.AnyWidget):
    """`value` is the decision that the clicks have led to, such as "BB vs CO"."""

    _esm = script("controls/seats.js")
    _css = style_sheet("frame.css")

    value = Checked("").tag(sync=True)
    _seats = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _stacks = traitlets.List(traitlets.Unicode()).tag(sync=True)
    description = "Decision"

    def seat(self, stacks: list[float]) -> None:
        """Lay the table. If it has no place for the decision, the first seat is to act."""
        with self.hold_sync():
            self._seats = list(SEATS[len(stacks)])
            self._stacks = [words.rounded(stack, 6) for stack in stacks]
            if self.value not in DECISIONS[len(stacks)]:
                self.value = self._seats[0]

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return read_decision("decision", proposal.value, len(self._seats))
