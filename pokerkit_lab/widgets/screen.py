"""Where an answer shows, and the tabs above it."""

import json
from typing import Any

import anywidget
import traitlets

from .._core.checks import one_of
from .base import Checked, script, style_sheet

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
