"""A betting tree to click down, and a menu of the actions at the decision on screen."""

from typing import Any

import anywidget
import ipywidgets as ui
import traitlets

from ..._core.checks import brief, text
from ..._views import words
from ...betting import Solution, views
from ...betting.lines import line_text, plain_action, typed_actions
from ...errors import InputError
from ..base import Checked, script, style_sheet


class LinePicker(anywidget.AnyWidget):
    """`value` is the actions that have been clicked, such as "check, bet 15"."""

    _esm = script("controls/line.js")
    _css = style_sheet("frame.css")

    value = Checked("").tag(sync=True)
    _turns = traitlets.List(traitlets.Dict()).tag(sync=True)
    description = "Line"

    def follow(self, solved: Solution, line: tuple[str, ...]) -> None:
        """Show each decision along a line of a new solution, and the one after it."""
        turns = []
        for depth in range(len(line) + 1):
            before = line[:depth]
            if solved.actions(before):
                taken = line[depth] if depth < len(line) else None
                turns.append(_turn(solved, before) | {"taken": taken})
        self._turns = turns

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return read_line_text(proposal.value)


class ActionMenu(ui.Box):  # type: ignore[misc]
    """`value` is the action last chosen. Where there is no such action, `menu` shows the last."""

    value = Checked("")
    description = "Action"

    def __init__(self, action: str) -> None:
        self.menu = ui.Dropdown(description=self.description)
        self._writing = False  # while true, a change in the menu is ours and not the user's
        super().__init__([self.menu])
        self.add_class("lab-group")
        self.value = action
        self.menu.observe(self._read_menu, "value")

    def offer(self, actions: tuple[str, ...]) -> None:
        """List the actions of a decision."""
        self._writing = True
        self.menu.options = actions
        if actions:
            self.menu.value = self.value if self.value in actions else actions[-1]
        self.menu.layout.display = None if len(actions) > 1 else "none"
        self._writing = False

    def _read_menu(self, _change: object) -> None:
        if not self._writing:
            self.value = self.menu.value

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return plain_action(text("action", proposal.value))


def read_line_text(line: Any) -> str:
    """A line as text in our own spelling. Whether it is in the tree shows on screen."""
    actions = typed_actions(line)
    if not all(isinstance(action, str) for action in actions):
        raise InputError(f"a line must be actions, such as 'check, bet 15', not {brief(line)}")
    return line_text(tuple(map(plain_action, actions)))


def _turn(solved: Solution, line: tuple[str, ...]) -> dict[str, Any]:
    """One decision, as `static/controls/line.js` draws it."""
    frequencies = solved.frequencies(line).fillna(0)
    names = list(frequencies.index)
    actions = [
        {
            "name": name,
            "line": line_text((*line, name)),
            "share": words.percent(share),
            "color": color,
        }
        for name, share, color in zip(names, frequencies, views.colors(names), strict=True)
    ]
    return {
        "player": solved.players[len(line) % 2],
        "line": line_text(line),
        "isLocked": line in solved.locked,
        "actions": actions,
    }
