"""Plain ipywidgets controls, with labels that are never cut short."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets as ui
import traitlets

from .._core.checks import flag
from ..stakes.amounts import read_amounts

_LETTER_PIXELS = 7  # the width allowed for each letter of a label


def _look(width: str) -> dict[str, Any]:
    """The keywords for a control of this CSS width, label included."""
    return {
        "style": {"description_width": "initial"},
        "layout": {"width": width, "margin": "2px 14px 2px 2px"},
    }


def _width_for(description: str, box_pixels: int) -> str:
    """The CSS width of a box and its label."""
    return f"{box_pixels + _LETTER_PIXELS * len(description)}px"


def css_display(visible: bool) -> str | None:
    """The value of a layout's `display` that shows or hides its widget."""
    return None if visible else "none"


def number(description: str, value: float, step: float = 1) -> ui.FloatText:
    """Any number: the recipe says what is wrong with a bad one."""
    look = _look(_width_for(description, box_pixels=90))
    return ui.FloatText(value, description=description, step=step, **look)


def count(description: str, value: int, most: int) -> ui.BoundedIntText:
    """A whole number from 1 up."""
    look = _look(_width_for(description, box_pixels=70))
    return ui.BoundedIntText(value, min=1, max=most, description=description, **look)


def slider(description: str, value: float, least: float, most: float, step: float = 1) -> ui.Widget:
    """A slider that answers when it is let go. It gives ints if all these numbers are ints."""
    is_whole = all(isinstance(each, int) for each in (value, least, most, step))
    kind = ui.IntSlider if is_whole else ui.FloatSlider
    stops = {"min": least, "max": most, "step": step}
    return kind(value, description=description, continuous_update=False, **stops, **_look("340px"))


def text(description: str, value: str) -> ui.Text:
    """A box that answers on Enter."""
    return ui.Text(value, description=description, continuous_update=False, **_look("280px"))


def read_numbers(text: str, *, strict: bool = False) -> list[float]:
    """Read the stacks or prizes that were typed in a box, or pasted from a lobby.

    Parameters
    ----------
    text
        Numbers between spaces, lines, slashes, semicolons or commas. They may have a currency, `k`,
        `m`, `%`, marks between thousands, and places such as `1st` or `4th-6th`.
    strict
        What to do with bare numbers that were probably meant otherwise, such as "15.500" or
        "2 000": raise an `InputError` if true, or else read them as they stand, with a
        `NotationWarning`.

    Returns
    -------
    The numbers, in order. Empty text has none, and "50%" is 50.

    Examples
    --------
    >>> read_numbers("900/400, 2.5")
    [900.0, 400.0, 2.5]
    >>> read_numbers("1st $1,500  2nd-3rd $900")
    [1500.0, 900.0, 900.0]
    """
    return read_amounts(text, strict=flag("strict", strict))


def choice(description: str, options: Iterable[Any]) -> ui.Dropdown:
    """A menu, at its first option."""
    return ui.Dropdown(options=list(options), description=description, **_look("max-content"))


def tick(description: str, value: bool) -> ui.Checkbox:
    """A tick box."""
    return ui.Checkbox(value, description=description, indent=False, **_look("max-content"))


class Ticks(ui.VBox):  # type: ignore[misc]
    """A column of tick boxes. `value` is the names that are ticked."""

    value = traitlets.Tuple()

    def __init__(self, description: str, names: Iterable[str], ticked: Iterable[str]) -> None:
        self.boxes = {name: tick(name, False) for name in names}
        for box in self.boxes.values():
            box.layout.height = "19px"
            box.observe(self._read_boxes, "value")
        self._writing = False  # while true, a change in a box is ours and not the user's
        heading = ui.Label(description, style={"font_weight": "bold"})
        super().__init__([heading, *self.boxes.values()])
        self.layout.width = "280px"
        self.value = tuple(ticked)

    def show(self, notes: Mapping[str, str]) -> None:
        """Show only these boxes, each with a note beside its name."""
        self.layout.display = css_display(bool(notes))
        for name, box in self.boxes.items():
            box.layout.display = css_display(name in notes)
            box.description = f"{name} {notes.get(name, '')}"

    def _read_boxes(self, _change: object) -> None:
        if not self._writing:
            self.value = tuple(name for name, box in self.boxes.items() if box.value)

    @traitlets.observe("value")
    def _write_boxes(self, _change: object) -> None:
        self._writing = True
        for name, box in self.boxes.items():
            box.value = name in self.value
        self._writing = False
