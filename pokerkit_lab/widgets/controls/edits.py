"""A control that the page edits by asking, so that a slow reply can never undo a newer edit.

The page numbers its edits, and keeps sending those that are not yet applied. The kernel applies
each once, in order, and says how far it has got. Until it has caught up, the page shows its own.
"""

from typing import Any

import anywidget
import traitlets

from ..base import style_sheet


class Edited(anywidget.AnyWidget):
    """A labelled box of text, over a body that unfolds."""

    _css = style_sheet("controls.css")

    description = traitlets.Unicode().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    expanded = traitlets.Bool().tag(sync=True)
    _text = traitlets.Unicode().tag(sync=True)  # what the box holds
    _edits = traitlets.List(traitlets.Dict()).tag(sync=True, echo_update=False)
    _applied = traitlets.Int(0).tag(sync=True)  # the number of the last edit that was applied

    def _apply(self, edit: dict[str, Any]) -> None:
        raise NotImplementedError

    @traitlets.observe("_edits")
    def _apply_new_edits(self, _change: object) -> None:
        """Observers hear only of the outcome, however many edits have queued up."""
        with self.hold_sync(), self.hold_trait_notifications():
            for edit in self._edits:
                if edit["number"] > self._applied:
                    self._applied = edit["number"]
                    self._apply(edit)
