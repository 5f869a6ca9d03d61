"""Ranges that hold a push/fold decision fixed. Editing one locks it."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as ui
import traitlets

from ..._core.checks import brief, one_of
from ...errors import InputError
from ...pushfold.tree import DECISIONS
from ...ranges import Range, RangeLike
from ...ranges.readers import read_range
from ..base import Checked
from .ranges import RangeEditor, inner_editor


def lock_on_edit(editor: RangeEditor, lock: ui.Checkbox) -> None:
    """Tick the box when the range changes, and dim the range while the box is not ticked."""

    def tick(_change: object) -> None:
        lock.value = True

    editor.observe(tick, "value")
    traitlets.directional_link((lock, "value"), (editor, "_is_idle"), lambda ticked: not ticked)


class Locks(ui.Box):  # type: ignore[misc]
    """One editor for whichever decision a menu shows. `value` is the locked ranges, by decision.

    A free decision shows its solved range, as a start for the user's own; or their own, if they
    have unlocked it.
    """

    value = Checked({})
    error = traitlets.Unicode()
    description = "Its range"

    def __init__(self, locked: Mapping[str, RangeLike], menu: ui.Dropdown) -> None:
        self._menu = menu
        self._solved: Mapping[str, Range] = {}
        self._own: dict[str, Range] = {}  # every range that has been locked, by decision
        self._shown = Range()  # what we last put in the editor; anything else is the user's edit
        self.editor = inner_editor("", self.description)
        self.lock = ui.Checkbox(description="Lock it (an edit does so too)", indent=False)
        self.lock.add_class("lab-wide")
        super().__init__([self.editor, self.lock])
        self.add_class("lab-group")
        self.value = locked
        self._show()
        menu.observe(self._show, "value")
        self.editor.observe(self._on_edit, "value")
        self.lock.observe(self._on_tick, "value")
        traitlets.directional_link((self.editor, "error"), (self, "error"))

    def follow(self, solved: Mapping[str, Range]) -> None:
        """Take the ranges of a new solution."""
        self._solved = solved
        self._show()

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> dict[str, Range]:
        if not isinstance(proposal.value, Mapping):
            wanted = "a dict from decisions to ranges, such as {'BTN': '50%'}"
            raise InputError(f"locked must be {wanted}, not {brief(proposal.value)}")
        locked = {}
        for decision, hands in proposal.value.items():
            one_of("a decision in locked", decision, DECISIONS[3])
            locked[decision] = read_range(f"locked[{decision!r}]", hands)
        return locked

    @traitlets.observe("value")
    def _show(self, _change: object = None) -> None:
        decision = self._menu.value
        self._own |= self.value
        self._shown = self._own.get(decision, self._solved.get(decision, Range()))
        self.editor._subject = decision
        self.editor.value = self._shown
        self.editor._is_idle = decision not in self.value
        self.lock.value = decision in self.value

    def _on_edit(self, _change: object) -> None:
        if self.editor.value != self._shown:
            self.value = self.value | {self._menu.value: self.editor.value}

    def _on_tick(self, _change: object) -> None:
        decision = self._menu.value
        if self.lock.value:
            self.value = {decision: self.editor.value} | self.value
        else:
            self.value = {name: hands for name, hands in self.value.items() if name != decision}
