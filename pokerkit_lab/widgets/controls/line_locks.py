"""Holding a decision of a betting tree fixed. Editing the hands that take an action locks it."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as ui
import numpy as np
import traitlets

from ..._core.checks import about, brief
from ...betting import Solution
from ...betting.lines import line_text, plain_action
from ...betting.locks import read_hands, with_frequency
from ...cards import parse
from ...errors import InputError
from ...ranges import Range, printer
from ..base import Checked
from .line import read_line_text
from .ranges import inner_editor

_DECIMALS = 3  # of a frequency

Play = dict[str, Range]  # the hands that take each action


class LineLocks(ui.Box):  # type: ignore[misc]
    """One editor, for one action of the decision on screen. `value` is the locked plays, by line.

    `menu` picks the action. It belongs to another control.
    """

    value = Checked({})
    taken = traitlets.Any("")
    error = traitlets.Unicode()
    description = "Its hands"

    def __init__(self, locked: Mapping[Any, Any], menu: ui.Dropdown) -> None:
        self._menu = menu
        self._line = ""
        self._is_unused = False  # whether the solution on screen leaves that decision free
        self._solved: Play = {}  # at the decision on screen; empty if there is no choice
        self._shown = Range()  # what we last put in the editor; anything else is the user's edit
        self.editor = inner_editor("", self.description)
        self.lock = ui.Checkbox(description="Lock this decision (an edit does too)", indent=False)
        self.lock.add_class("lab-wide")
        self.clear = ui.Button(description="Unlock all")
        super().__init__([self.editor, self.lock, self.clear])
        self.add_class("lab-group")
        self.value = locked
        self._show()
        menu.observe(self._show, "value")
        self.editor.observe(self._on_edit, "value")
        self.lock.observe(self._on_tick, "value")
        self.clear.on_click(lambda _button: self.set_trait("value", {}))
        traitlets.directional_link((self.editor, "error"), (self, "error"))
        traitlets.directional_link((self, "taken"), (self.editor, "taken"))

    def follow(self, solved: Solution, line: tuple[str, ...]) -> None:
        """Take the play at the end of a line, from a new solution."""
        self._line = line_text(line)
        self._is_unused = line not in solved.locked
        self._solved = {}
        if len(solved.actions(line)) > 1:
            strategy = solved.strategy(line).round(_DECIMALS)
            self._solved = {action: Range(strategy[action]) for action in strategy.columns}
        self._show()

    @property
    def _is_locked(self) -> bool:
        return self._line in self.value and not self._is_unused

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> dict[str, Play]:
        locked = proposal.value
        if not isinstance(locked, Mapping):
            wanted = "a dict from lines to ranges by action, such as {'all-in': {'call': 'TT+'}}"
            raise InputError(f"locked must be {wanted}, not {brief(locked)}")
        with about("locked"):
            return {read_line_text(line): _read_play(play) for line, play in locked.items()}

    @traitlets.observe("value")
    def _show(self, _change: object = None) -> None:
        hands = self._solved.get(self._menu.value, Range())
        self._shown = Range(printer.to_text_given(hands.weights, parse(self.taken)))  # more legible
        self.editor._subject = f"{self._line}: {self._menu.value}"
        self.editor.value = self._shown
        self.editor._is_idle = not self._is_locked
        self.editor.layout.display = None if self._solved else "none"
        self.lock.layout.display = self.editor.layout.display
        self.lock.value = self._is_locked
        self.clear.layout.display = None if self.value else "none"

    def _on_edit(self, _change: object) -> None:
        if self.editor.value == self._shown or self._menu.value not in self._solved:
            return
        actions = list(self._solved)
        before = np.array([hands.weights for hands in self._solved.values()])
        after = with_frequency(before, actions.index(self._menu.value), self.editor.value.weights)
        after[:, ~before.any(axis=0)] = 0  # combos that are not in the range
        self._solved = dict(zip(actions, map(Range, after.round(_DECIMALS)), strict=True))
        self._lock()

    def _on_tick(self, _change: object) -> None:
        if self.lock.value == self._is_locked:
            return
        if self.lock.value:
            self._lock()
        else:
            self.value = {line: play for line, play in self.value.items() if line != self._line}

    def _lock(self) -> None:
        """Hold the play on screen. It names every action, so that it fits only these combos."""
        self._is_unused = False
        self.value = self.value | {self._line: self._solved}
        self._show()


def _read_play(play: Any) -> Play:
    if isinstance(play, str):
        return {plain_action(play): Range("random")}
    if not hasattr(play, "items") or not all(isinstance(action, str) for action, _ in play.items()):
        raise InputError(f"a play is an action, or a dict by action, not {brief(play)}")
    return {plain_action(action): Range(read_hands(hands)) for action, hands in play.items()}
