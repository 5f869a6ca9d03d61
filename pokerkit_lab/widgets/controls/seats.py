"""The seats of a table, in which a click says who has folded and who is all-in."""

from contextlib import suppress
from typing import Any

import anywidget
import traitlets

from ..._views import words
from ...errors import InputError
from ...game.posting import SEATS
from ...game.push_fold import decisions_for
from ...pushfold.decisions import read_decision
from ..base import Checked, script, style_sheet
from .amounts import read_numbers
from .boxes import TextBox


class Seats(anywidget.AnyWidget):
    """`value` is the decision that the clicks have led to, such as "BB vs CO".

    The table follows a box of stacks, as long as that has from 2 to `most`.
    """

    _esm = script("controls/seats.js")
    _css = style_sheet("frame.css")

    value = Checked("").tag(sync=True)
    seats = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _stacks = traitlets.List(traitlets.Unicode()).tag(sync=True)
    description = "Decision"

    def __init__(self, stacks: TextBox, most: int) -> None:
        super().__init__(seats=list(SEATS[most]), _stacks=[""] * most, _dom_classes=["lab-wide"])
        self._most = most
        self._wanted: dict[str, str] = {}  # by the decision that stands in for it
        stacks.observe(self._on_stacks, "value")

    def _on_stacks(self, change: Any) -> None:
        with suppress(InputError), self.hold_sync():  # the box shows any error
            stacks = read_numbers(change.new)
            if 2 <= len(stacks) <= self._most:
                self._seat(stacks)

    def _seat(self, stacks: list[float]) -> None:
        """Lay the table. If it has no place for the decision, the first seat is to act.

        The decision is kept for later, since the stacks may be half typed.
        """
        self.seats = list(SEATS[len(stacks)])
        self._stacks = [words.rounded(stack, 6) for stack in stacks]
        wanted: str = self._wanted.get(self.value) or self.value
        chosen = wanted if wanted in decisions_for(len(stacks)) else self.seats[0]
        self._wanted = {chosen: wanted}
        self.value = chosen

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        decision = self.seats[0] if proposal.value is None else proposal.value
        return read_decision("it", decision, len(self.seats))
