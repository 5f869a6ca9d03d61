"""A slider with a box for an exact number.

ipywidgets' own would move a value that lies between its stops, or past its ends, without a word.
"""

from typing import Any

import anywidget
import traitlets

from ..._core.checks import number
from ..base import Checked, script, style_sheet


class Slider(anywidget.AnyWidget):
    """Answers while it is dragged. `min`, `max` and `step` limit the dragging alone."""

    _esm = script("controls/slider.js")
    _css = style_sheet("controls.css")

    description = traitlets.Unicode().tag(sync=True)
    value = Checked(0).tag(sync=True)
    min = traitlets.Float().tag(sync=True)
    max = traitlets.Float().tag(sync=True)
    step = traitlets.Float().tag(sync=True)

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> float:
        value = number(self.description, proposal.value)
        return int(value) if self.step == 1 and value.is_integer() else value
