"""The decisions that an explorer holds fixed: one editor for them all, and a list of them."""

from collections.abc import Mapping
from typing import Any

import anywidget
import ipywidgets as ui
import traitlets

from ..._core.checks import brief, one_of
from ...errors import InputError
from ...pushfold.tree import DECISIONS
from ...ranges import Range, RangeLike
from ...ranges.readers import read_range
from ..base import Checked, script, style_sheet
from .lock_editor import LockEditor


class _LockList(anywidget.AnyWidget):
    """Names every lock, above the answer. Its buttons send the decisions to unlock."""

    _esm = script("controls/lock_list.js")
    _css = style_sheet("frame.css")

    locks = traitlets.List(traitlets.Dict()).tag(sync=True)


class Locks(ui.Box):  # type: ignore[misc]
    """`value` is the locks, by decision. The editor is on the one that a menu or a line shows.

    A free decision shows its solved hands, as a start for the user's own.
    """

    value = Checked({})

    def __init__(self, description: str, locked: Any, menu: ui.Dropdown) -> None:
        self.description = description
        self._menu = menu
        self.editor = LockEditor(description, "Lock it (an edit does too)", lock_of=self._lock_of)
        self.list = _LockList()
        self._unused: set[str] = set()  # the locks that do not fit the spot on screen
        super().__init__([self.editor])
        self.add_class("lab-group")
        self.value = locked
        self._show()
        menu.observe(self._show, "value")
        self.editor.observe(self._on_lock, ["lock", "_is_own"])
        self.list.on_msg(lambda _widget, message, _buffers: self.unlock(message["unlock"]))

    def unlock(self, decisions: list[str]) -> None:
        """Free these decisions. The editor starts again if it is on one, or if all are gone."""
        with self.hold_trait_notifications():
            self.value = {name: lock for name, lock in self.value.items() if name not in decisions}
            if self._decision in decisions or not self.value:
                self.editor.release()

    @property
    def _decision(self) -> str:
        raise NotImplementedError

    def _hands(self) -> Range:
        """What the editor shows, unless the user has typed or painted in it."""
        raise NotImplementedError

    def _words(self, decision: str) -> tuple[str, str]:
        """A locked decision's name, and what is done there."""
        raise NotImplementedError

    def _lock_of(self, hands: Range) -> object:
        return hands

    @property
    def _lock(self) -> Any:
        """The one in force at the editor's decision, or None."""
        return None if self._decision in self._unused else self.value.get(self._decision)

    @traitlets.observe("value")
    def _show(self, _change: object = None) -> None:
        self.editor.follow((self._decision, self._menu.value), self._hands(), self._lock)
        self.list.locks = [
            {"decision": name, "words": self._words(name), "isUsed": name not in self._unused}
            for name in self.value
        ]

    def _on_lock(self, _change: object) -> None:
        lock = self.editor.lock
        if lock != self._lock and lock != self.value.get(self._decision):
            self._unused.discard(self._decision)
            locks = self.value | {self._decision: lock}
            self.value = {name: each for name, each in locks.items() if each is not None}
        self._show()


class RangeLocks(Locks):
    """Push or fold, where a lock is the range that goes all-in. The menu picks the decision."""

    def __init__(self, locked: Mapping[str, RangeLike], menu: ui.Dropdown) -> None:
        self._solved: Mapping[str, Range] = {}
        super().__init__("Its range", locked, menu)

    def follow(self, solved: Mapping[str, Range]) -> None:
        """Take the ranges of a new solution."""
        self._solved = solved
        self._unused = set(self.value) - set(self._menu.options)
        self._show()

    @property
    def _decision(self) -> str:
        return str(self._menu.value)

    def _hands(self) -> Range:
        hands: Range = self.value.get(self._decision, self._solved.get(self._decision, Range()))
        return hands

    def _words(self, decision: str) -> tuple[str, str]:
        return decision, str(self.value[decision]) or "nothing"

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
