"""The buttons that take an answer out of an explorer."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import ipywidgets as ui
import traitlets

from ..errors import InputError
from ..plots.sizing import SIZES
from .base import script, style_sheet


class _Outcome(anywidget.AnyWidget):
    """Says what a button did. It puts code on the clipboard, or shows it if that is refused."""

    _esm = script("outcome.js")
    _css = style_sheet("frame.css")

    words = traitlets.Unicode().tag(sync=True)
    is_error = traitlets.Bool().tag(sync=True)
    code = traitlets.Unicode().tag(sync=True)

    def say(self, words: str = "", *, is_error: bool = False, code: str = "") -> None:
        with self.hold_sync():
            self.words = words
            self.is_error = is_error
            self.code = code
        if code:
            self.send({"copy": code})


class Toolbar(ui.Box):  # type: ignore[misc]
    """Each button is given the function behind it."""

    def __init__(
        self,
        code: Callable[[], str],
        call: Callable[[], str],
        export: Callable[[], list[Path]],
        memory: ui.Widget,
    ) -> None:
        self.outcome = _Outcome()
        self.code_button = self._button(
            "Copy as code",
            "A cell that computes and draws this tab",
            lambda: self.outcome.say(code=code()),
        )
        self.call_button = self._button(
            "Copy the set-up",
            "A cell that opens this explorer as it is",
            lambda: self.outcome.say(code=call()),
        )
        self.export_button = self._button(
            "Export", "Save this tab as SVG, PDF, PNG and CSV", lambda: self._save(export)
        )
        buttons = [self.code_button, self.call_button, self.export_button]
        sizes = [("at its own size", "")] + [(f"for a {size}", size) for size in SIZES]
        self.size = ui.Dropdown(options=sizes)
        super().__init__([*buttons, self.size, self.outcome, memory])
        self.add_class("lab-toolbar")

    def reset(self, *, has_code: bool, has_figure: bool) -> None:
        """Make ready for a new answer."""
        self.offer(has_code=has_code, has_figure=has_figure)
        self.outcome.say()

    def offer(self, *, has_code: bool, has_figure: bool) -> None:
        self.code_button.disabled = not has_code
        self.export_button.disabled = not has_figure

    def _button(self, label: str, tooltip: str, action: Callable[[], None]) -> ui.Button:
        def on_click(button: ui.Button) -> None:
            try:
                if button.disabled:  # the click ended some typing, and the page did not know yet
                    raise InputError("the answer on screen is out of date")
                action()
            except InputError as error:
                self.outcome.say(f"{label}: {error}", is_error=True)

        button = ui.Button(description=label, tooltip=tooltip)
        button.on_click(on_click)
        return button

    def _save(self, export: Callable[[], list[Path]]) -> None:
        self.outcome.say("Saving…")
        first, *others = export()
        self.outcome.say(f"Saved {first}, with {', '.join(path.suffix for path in others)}")
