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
    """Says what a button did. It is sent `words`, an `error`, code to `copy`, or nothing."""

    _esm = script("outcome.js")
    _css = style_sheet("frame.css")  # for the whole explorer, since a page shares its styles


class Toolbar(ui.Box):  # type: ignore[misc]
    """The row above an explorer. Each button is given the function behind it."""

    def __init__(
        self,
        code: Callable[[], str],
        call: Callable[[], str],
        export: Callable[[], list[Path]],
        memory: ui.Widget,
    ) -> None:
        self.outcome = _Outcome()
        self.code_button = self._button(
            "Copy as code", "A cell that computes and draws this tab", lambda: {"copy": code()}
        )
        self.call_button = self._button(
            "Copy the set-up", "A cell that opens this explorer as it is", lambda: {"copy": call()}
        )
        self.export_button = self._button(
            "Export", "Save this tab as SVG, PDF, PNG and CSV", lambda: self._save(export)
        )
        buttons = [self.code_button, self.call_button, self.export_button]
        sizes = [("at its own size", "")] + [(f"for a {size}", size) for size in SIZES]
        self.size = ui.Dropdown(options=sizes)
        super().__init__([*buttons, self.size, self.outcome, memory])
        self.add_class("lab-toolbar")

    def offer(self, *, has_code: bool, has_figure: bool) -> None:
        """Make ready for a new answer, or for none."""
        self.code_button.disabled = not has_code
        self.export_button.disabled = not has_figure

    def hide_code(self) -> None:
        """For an answer that no cell could give again."""
        self.code_button.layout.display = self.call_button.layout.display = "none"

    def add(self, label: str, tooltip: str, action: Callable[[], dict[str, str]]) -> ui.Button:
        """A button of one explorer's own, which works whenever its answer can be copied."""
        button = self._button(label, tooltip, action)
        traitlets.directional_link((self.code_button, "disabled"), (button, "disabled"))
        self.children: tuple[ui.Widget, ...] = (*self.children[:-2], button, *self.children[-2:])
        return button

    def _button(self, label: str, tooltip: str, action: Callable[[], dict[str, str]]) -> ui.Button:
        def on_click(button: ui.Button) -> None:
            try:
                if button.disabled:  # the click ended some typing, and the page did not know yet
                    raise InputError("the answer on screen is out of date")
                self.outcome.send(action())
            except InputError as error:
                self.outcome.send({"error": f"{label}: {error}"})

        button = ui.Button(description=label, tooltip=tooltip)
        button.on_click(on_click)
        return button

    def _save(self, export: Callable[[], list[Path]]) -> dict[str, str]:
        self.outcome.send({"words": "Saving…"})
        first, *others = export()
        return {"words": f"Saved {first}, with {', '.join(path.suffix for path in others)}"}
