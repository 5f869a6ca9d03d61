"""The buttons that take an answer out of an explorer."""

from collections.abc import Callable
from html import escape
from pathlib import Path

import anywidget
import ipywidgets as ui
import traitlets

from ..errors import InputError
from ..plots.sizing import SIZES
from .base import script, style_sheet


class _CodeBox(anywidget.AnyWidget):
    """Shows code, and puts it on the clipboard when told to."""

    _esm = script("code.js")
    _css = style_sheet("frame.css")
    code = traitlets.Unicode().tag(sync=True)


class Toolbar(ui.Box):  # type: ignore[misc]
    """Each button is given the function behind it. With no `call`, there is no button for one."""

    def __init__(
        self,
        code: Callable[[], str],
        call: Callable[[], str] | None,
        export: Callable[[], list[Path]],
        memory: ui.Widget,
    ) -> None:
        self._export = export
        self.code_button = _button("Copy as code", "A cell that computes and draws this tab")
        self.code_button.on_click(lambda _button: self._copy(code()))
        self.call_button = _button("Copy the set-up", "A cell that opens this explorer as it is")
        if call is None:
            self.call_button.layout.display = "none"
        else:
            self.call_button.on_click(lambda _button: self._copy(call()))
        self.export_button = _button("Export", "Save this tab as SVG, PDF, PNG and CSV")
        self.export_button.on_click(self._on_export)
        sizes = [("at its own size", "")] + [(f"for a {size}", size) for size in SIZES]
        self.size = ui.Dropdown(options=sizes)
        self.status = ui.HTML()
        self.code_box = _CodeBox()
        buttons = [self.code_button, self.call_button, self.export_button]
        super().__init__([*buttons, self.size, self.status, memory, self.code_box])
        self.add_class("lab-toolbar")

    def reset(self, *, has_code: bool, has_figure: bool) -> None:
        """Make ready for a new answer."""
        self.code_button.disabled = not has_code
        self.export_button.disabled = not has_figure
        self.status.value = ""
        self.code_box.code = ""

    def _copy(self, code: str) -> None:
        self.code_box.code = code
        self.code_box.send({"copy": code})

    def _on_export(self, _button: object) -> None:
        self.status.value = "Saving…"
        try:
            first, *others = self._export()
        except InputError as error:
            self.status.value = f'<span class="lab-error" role="alert">{escape(str(error))}</span>'
        else:
            endings = ", ".join(path.suffix for path in others)
            self.status.value = escape(f"Saved {first}, with {endings}")


def _button(label: str, tooltip: str) -> ui.Button:
    return ui.Button(description=label, tooltip=tooltip)
