"""Making an explorer's controls from its keywords."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets as ui

from ..._core import checks
from ...cards import Cards
from ...ranges import RangeLike
from ...ranges.readers import read_range
from ...stakes.fields import MAX_PLAYERS
from .amounts import AmountsBox, NumberBox, as_text
from .cards import CardPicker
from .ranges import RangeEditor
from .slider import Slider


class Form:
    """Controls by name, in their order on screen.

    Each method takes a keyword's name, its value and its label. A value of the wrong kind is
    refused at once, under the keyword's name. One that makes no sense shows on screen.
    """

    def __init__(self) -> None:
        self.controls: dict[str, ui.Widget] = {}

    def add(self, name: str, control: Any) -> Any:
        self.controls[name] = control
        return control

    def wording(
        self, *names: str, phrases: Mapping[str, str] | None = None
    ) -> Callable[[], dict[str, str]]:
        """For `Steps`: the labels of these controls by their names, and some other phrases."""
        labels = {name: f"“{self.controls[name].description}”" for name in names}
        for name, control in self.controls.items():
            if isinstance(control, CardPicker):  # whose names are also ordinary words
                labels[f"{name}:"] = f"{control.description}:"
                labels[f"{name} must"] = f"“{control.description}” must"
        return lambda: labels | dict(phrases or {})

    def number(self, name: str, value: float, label: str, *, step: float = 1) -> None:
        self.add(name, ui.FloatText(checks.number(name, value), description=label, step=step))

    def number_if_known(self, name: str, value: float | str | None, label: str) -> None:
        """A box that may be left empty, since 0 is an answer too."""
        box = NumberBox(description=label, continuous_update=False, placeholder="not known")
        if value is not None:
            box.value = value if isinstance(value, str) else as_text([checks.number(name, value)])
        self.add(name, box)

    def count(self, name: str, value: int, label: str, *, most: int) -> ui.BoundedIntText:
        """A whole number from 1 up."""
        value = checks.whole_number(name, value, 1, most)
        return self.add(name, ui.BoundedIntText(value, min=1, max=most, description=label))

    def slider(
        self, name: str, value: float, label: str, *, ends: tuple[float, float], step: float = 1
    ) -> None:
        slider = self.add(name, Slider(description=label, min=ends[0], max=ends[1], step=step))
        slider.value = checks.number(name, value)

    def tick(self, name: str, value: bool, label: str) -> ui.Checkbox:
        box = ui.Checkbox(checks.flag(name, value), description=label, indent=False)
        return self.add(name, box.add_class("lab-wide"))

    def choice(self, name: str, value: str, label: str, options: Iterable[str]) -> ui.Dropdown:
        options = list(options)
        value = checks.one_of(name, value, options)
        return self.add(name, ui.Dropdown(options=options, value=value, description=label))

    def amounts(self, name: str, value: "str | Iterable[float]", label: str) -> AmountsBox:
        """Numbers, or text that holds them."""
        if not isinstance(value, str):
            numbers = checks.amounts(name, value, 0, MAX_PLAYERS)
            value = as_text(numbers)
        box = AmountsBox(description=label, continuous_update=False)
        box.value = value
        self.add(name, box.add_class("lab-wide"))
        return box

    def cards(
        self, name: str, value: Cards, label: str, *, most: int, expanded: bool = False
    ) -> CardPicker:
        with checks.about(name):
            picker = CardPicker(value, description=label, most=most, expanded=expanded)
        picker._must_be_whole = True
        self.add(name, picker)
        return picker

    def range(
        self, name: str, value: RangeLike, label: str, *, expanded: bool = False
    ) -> RangeEditor:
        editor = RangeEditor(read_range(name, value), description=label, expanded=expanded)
        self.add(name, editor)
        return editor
