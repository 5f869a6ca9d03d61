"""Picking a push/fold decision, among those of the table whose stacks are typed in a box."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import anywidget
import ipywidgets as ui
import traitlets

from ..._views import words
from ...errors import InputError
from ...pushfold.decisions import read_decision
from ...pushfold.tree import DECISIONS, SEATS
from ..base import Checked, script, style_sheet
from .amounts import read_numbers


class _Picker(ui.DOMWidget):  # type: ignore[misc]
    """It keeps a decision that the table has no place for, since the stacks may be half typed."""

    def __init__(self, stacks: ui.Widget, **traits: Any) -> None:
        super().__init__(description="Decision", _dom_classes=["lab-wide"], **traits)
        self._wanted: dict[str, str] = {}  # by the decision that stands in for it
        stacks.observe(self._on_stacks, "value")

    def _on_stacks(self, change: Any) -> None:
        with suppress(InputError):  # which the box shows
            self._seat(read_numbers(change.new))

    def _among(self, decisions: Collection[str]) -> str:
        """The decision to show at a new table: the user's if it is there, or else the first."""
        wanted: str = self._wanted.get(self.value) or self.value
        chosen = wanted if wanted in decisions else next(iter(decisions))
        self._wanted = {chosen: wanted or chosen}
        return chosen


class DecisionMenu(_Picker, ui.Dropdown):  # type: ignore[misc]
    """A menu of the decisions of two or three players."""

    def __init__(self, stacks: ui.Widget) -> None:
        super().__init__(stacks, options=tuple(DECISIONS[3]), value="SB")

    def _seat(self, stacks: list[float]) -> None:
        if len(stacks) in (2, 3):
            chosen = self._among(DECISIONS[len(stacks)])
            self.options = tuple(DECISIONS[len(stacks)])  # which, if new, picks the first of them
            self.value = chosen


class Seats(_Picker, anywidget.AnyWidget):
    """Seats to click. `value` is the decision that the clicks have led to, such as "BB vs CO"."""

    _esm = script("controls/seats.js")
    _css = style_sheet("frame.css")

    value = Checked("").tag(sync=True)
    description = traitlets.Unicode()
    _seats = traitlets.List(list(SEATS[max(SEATS)])).tag(sync=True)
    _stacks = traitlets.List([""] * max(SEATS)).tag(sync=True)

    def _seat(self, stacks: list[float]) -> None:
        if len(stacks) in SEATS:
            with self.hold_sync():
                self._seats = list(SEATS[len(stacks)])
                self._stacks = [words.rounded(stack, 6) for stack in stacks]
                self.value = self._among(DECISIONS[len(stacks)])

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        decision = self._seats[0] if proposal.value is None else proposal.value
        return read_decision("it", decision, len(self._seats))
