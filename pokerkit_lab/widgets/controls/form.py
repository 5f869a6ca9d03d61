"""Making an explorer's controls from its keywords."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets as ui

from ..._core import checks
from ...cards import Cards
from ...game.fields import MAX_PLAYERS
from ...ranges import RangeLike
from ...ranges.readers import read_range
from .amounts import as_text, list_reading
from .boxes import NumberBox, TextBox
from .cards import CardPicker
from .ranges import RangeEditor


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

    def number(self, name: str, value: float | str | None, label: str, **options: Any) -> NumberBox:
        """A number, or its text. The options are those of `NumberBox`."""
        box = NumberBox(label, **options)
        with checks.about(name):
            box.value = value
        self.add(name, box)
        return box

    def tick(self, name: str, value: bool, label: str) -> ui.Checkbox:
        box = ui.Checkbox(checks.flag(name, value), description=label, indent=False)
        return self.add(name, box.add_class("lab-wide"))

    def choice(self, name: str, value: str, label: str, options: Iterable[str]) -> ui.Dropdown:
        options = list(options)
        value = checks.one_of(name, value, options)
        return self.add(name, ui.Dropdown(options=options, value=value, description=label))

    def text(self, name: str, value: str, label: str, **options: Any) -> TextBox:
        """The options are those of `TextBox`."""
        box = TextBox(label, **options)
        box.value = value
        self.add(name, box)
        return box

    def amounts(
        self, name: str, value: "str | Iterable[float]", label: str, placeholder: str = ""
    ) -> TextBox:
        """Numbers, or text that holds them."""
        if not isinstance(value, str):
            value = as_text(checks.amounts(name, value, 0, MAX_PLAYERS))
        return self.text(name, value, label, read=list_reading, placeholder=placeholder)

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
        hands = value if isinstance(value, str) else read_range(name, value)
        with checks.about(name):
            editor = RangeEditor(hands, description=label, expanded=expanded)
        self.add(name, editor)
        return editor
