"""A column of tick boxes, for the holdings that go on from a street."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import ipywidgets as ui
import traitlets

from ...boards import DRAWS, MADE_HANDS
from ...boards.holdings import read_holdings
from ..base import Checked


class Ticks(ui.VBox):  # type: ignore[misc]
    """`value` is the names that are ticked."""

    value = Checked(())

    def __init__(self, description: str) -> None:
        self.description = description
        names = MADE_HANDS + DRAWS
        self.boxes = {name: ui.Checkbox(description=name, indent=False) for name in names}
        for name, box in self.boxes.items():
            box.observe(partial(self._read_box, name), "value")
        super().__init__([ui.Label(description), *self.boxes.values()], _dom_classes=["lab-ticks"])

    def show(self, notes: Mapping[str, str]) -> None:
        """Show only these boxes, each with a note beside its name."""
        self.layout.display = None if notes else "none"
        for name, box in self.boxes.items():
            box.layout.display = None if name in notes else "none"
            if name in notes:
                box.description = f"{name} {notes[name]}"

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> tuple[str, ...]:
        return read_holdings("it", proposal.value)

    def _read_box(self, name: str, change: Any) -> None:
        if change.new != (name in self.value):  # or else the change is our own
            self.value = [each for each, box in self.boxes.items() if box.value]

    @traitlets.observe("value")
    def _write_boxes(self, _change: object) -> None:
        for name, box in self.boxes.items():
            box.value = name in self.value
