"""Plain ipywidgets controls, with labels that are never cut short."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets as ui
import traitlets

from .._core.checks import brief
from ..errors import InputError


def _look(width: str) -> dict[str, Any]:
    return {"style": {"description_width": "initial"}, "layout": {"width": width, "margin": "2px 14px 2px 2px"}}


def number(description: str, value: float, step: float = 1) -> ui.FloatText:
    """Any number: the recipe says what is wrong with a bad one."""
    return ui.FloatText(value, description=description, step=step, **_look(f"{90 + 7 * len(description)}px"))


def count(description: str, value: int, most: int) -> ui.BoundedIntText:
    """A whole number from 1 up."""
    return ui.BoundedIntText(value, min=1, max=most, description=description, **_look(f"{70 + 7 * len(description)}px"))


def slider(description: str, value: float, least: float, most: float, step: float = 1) -> ui.Widget:
    """A slider that answers when it is let go."""
    kind = ui.IntSlider if all(isinstance(each, int) for each in (value, least, most, step)) else ui.FloatSlider
    return kind(
        value, min=least, max=most, step=step, description=description, continuous_update=False, **_look("340px")
    )


def text(description: str, value: str) -> ui.Text:
    """A box that answers on Enter."""
    return ui.Text(value, description=description, continuous_update=False, **_look("280px"))


def read_numbers(text: str) -> list[float]:
    """Numbers typed in a box, between spaces, slashes, semicolons or commas.

    >>> read_numbers("900/400, 2.5")
    [900.0, 400.0, 2.5]
    """
    if unclear := re.search(r"(?<![\d.])\d{1,3},\d{3}(?!\d)", text):
        raise InputError(f"{unclear[0]} could be one number or two; drop the comma, or put a space after it")
    try:
        return [float(word) for word in re.findall(r"[^\s,;/]+", text)]
    except ValueError:
        raise InputError(f"{brief(text)} is not a list of numbers, such as 1500 1000 500") from None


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
            box.observe(self._read, "value")
        self._setting = False
        super().__init__([ui.Label(description, style={"font_weight": "bold"}), *self.boxes.values()])
        self.layout.width = "280px"
        self.value = tuple(ticked)

    def show(self, notes: Mapping[str, str]) -> None:
        """Show only these boxes, each with a note beside its name."""
        self.layout.display = None if notes else "none"
        for name, box in self.boxes.items():
            box.layout.display, box.description = None if name in notes else "none", f"{name} {notes.get(name, '')}"

    def _read(self, _: object) -> None:
        if not self._setting:
            self.value = tuple(name for name, box in self.boxes.items() if box.value)

    @traitlets.observe("value")
    def _write(self, _: Any) -> None:
        self._setting = True
        for name, box in self.boxes.items():
            box.value = name in self.value
        self._setting = False
