"""Where an answer shows, the tabs above it, and the buttons that take it away."""

import json
from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets as ui
import traitlets

from .._core.checks import one_of
from ..errors import InputError
from ..plots.sizing import SIZES
from .base import Checked, script, style_sheet

Action = Callable[[], dict[str, str]]  # of a button; it gives what `_Outcome` is sent

CANCELLED = "Cancelled"  # the error of an answer that the user did not wait for


class Screen(anywidget.AnyWidget):
    """An answer, drawn by the page. It is marked as stale under an `error`, a `prompt` or `busy`.

    While a draft is being refined it stays clear, and the progress is in a corner. Its buttons
    send a `press`: "cancel" while it is busy, and after that "start". A table's row sends a `link`.
    """

    _esm = script("screen/screen.js")
    _css = style_sheet("screen.css")

    # As text, which ipywidgets passes on as it is. It would walk through a dict's every item.
    page = traitlets.Unicode("{}").tag(sync=True)
    remarks = traitlets.List(traitlets.Unicode()).tag(sync=True)  # the controls' own
    error = traitlets.Unicode().tag(sync=True)
    prompt = traitlets.Unicode().tag(sync=True)
    busy = traitlets.Unicode().tag(sync=True)
    is_refining = traitlets.Bool().tag(sync=True)
    _cancelled = traitlets.Unicode(CANCELLED).tag(sync=True)

    def show(self, page: dict[str, Any], *, error: str, prompt: str) -> None:
        """Show a page. Under an error or a prompt, the last one stays."""
        with self.hold_sync():
            if not error and not prompt:
                self.page = json.dumps(page, separators=(",", ":"))
            self.error = error
            self.prompt = prompt
            self.busy = ""


class Tabs(anywidget.AnyWidget):
    """A control whose `value` is the title of the tab that is showing."""

    _esm = script("screen/tabs.js")

    value = Checked("").tag(sync=True)
    options = traitlets.List(traitlets.Unicode()).tag(sync=True)

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return one_of("it", proposal.value, self.options)


class _Outcome(anywidget.AnyWidget):
    """Says what a button did. It is sent `words`, an `error`, code to `copy`, or nothing."""

    _esm = script("outcome.js")
    _css = style_sheet("frame.css")  # for the whole explorer, since a page shares its styles


class Toolbar(ui.Box):  # type: ignore[misc]
    """The row above an explorer. Each button is given the function behind it."""

    def __init__(
        self, code: Callable[[], str], call: Callable[[], str], export: Action, memory: ui.Widget
    ) -> None:
        self.outcome = _Outcome()
        self.code_button = self._button(
            "Copy as code", "A cell that computes and draws this tab", lambda: {"copy": code()}
        )
        self.call_button = self._button(
            "Copy the set-up", "A cell that opens this explorer as it is", lambda: {"copy": call()}
        )
        self.export_button = self._button(
            "Export", "Save this tab as SVG, PDF, PNG and CSV", export, "Saving…"
        )
        self.size = ui.Dropdown(
            options={"at its own size": ""} | {f"for a {size}": size for size in SIZES}
        )
        buttons = [self.code_button, self.call_button, self.export_button]
        super().__init__([*buttons, self.size, self.outcome, memory], _dom_classes=["lab-toolbar"])

    def offer(self, *, has_code: bool, has_figure: bool) -> None:
        """Make ready for a new answer, or for none."""
        self.code_button.disabled = not has_code
        self.export_button.disabled = not has_figure

    def add(self, label: str, tooltip: str, action: Action, doing: str = "Saving…") -> ui.Button:
        """A button of one explorer's own, which works whenever its answer can be copied."""
        button = self._button(label, tooltip, action, doing)
        traitlets.directional_link((self.code_button, "disabled"), (button, "disabled"))
        self.children: tuple[ui.Widget, ...] = (*self.children[:-2], button, *self.children[-2:])
        return button

    def _button(self, label: str, tooltip: str, action: Action, doing: str = "") -> ui.Button:
        """A button that says what it is `doing`, and then the action's outcome."""

        def on_click(button: ui.Button) -> None:
            try:
                if button.disabled:  # the click ended some typing, and the page did not know yet
                    raise InputError("the answer on screen is out of date")
                self.outcome.send({"words": doing})
                self.outcome.send(action())
            except InputError as error:
                self.outcome.send({"error": f"{label}: {error}"})

        button = ui.Button(description=label, tooltip=tooltip)
        button.on_click(on_click)
        return button
