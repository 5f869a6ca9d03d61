"""Picking a decision by clicks: along the seats of a table, or down a betting tree."""

from contextlib import suppress
from typing import Any

import anywidget
import traitlets

from ..._core.checks import brief
from ..._views import words
from ...betting import Solution, views
from ...errors import InputError
from ...game.lines import line_text, plain_action, typed_actions
from ...game.posting import SEATS
from ...game.push_fold import decisions_for
from ...pushfold.decisions import read_decision
from ..base import Checked, script
from .boxes import TextBox, read_numbers


class Seats(anywidget.AnyWidget):
    """`value` is the decision that the clicks have led to, such as "BB vs CO".

    The table follows a box of stacks, as long as that has from 2 to `most`.
    """

    _esm = script("controls/seats.js")

    value = Checked("").tag(sync=True)
    seats = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _stacks = traitlets.List(traitlets.Unicode()).tag(sync=True)
    description = "Decision"

    def __init__(self, stacks: TextBox, most: int) -> None:
        super().__init__(seats=list(SEATS[most]), _stacks=[""] * most, _dom_classes=["lab-wide"])
        self._most = most
        self._wanted: dict[str, str] = {}  # by the decision that stands in for it
        stacks.observe(self._on_stacks, "value")

    def _on_stacks(self, change: Any) -> None:
        with suppress(InputError), self.hold_sync():  # the box shows any error
            stacks = read_numbers(change.new)
            if 2 <= len(stacks) <= self._most:
                self._seat(stacks)

    def _seat(self, stacks: list[float]) -> None:
        """Lay the table. If it has no place for the decision, the first seat is to act.

        The decision is kept for later, since the stacks may be half typed.
        """
        self.seats = list(SEATS[len(stacks)])
        self._stacks = [words.rounded(stack, 6) for stack in stacks]
        wanted: str = self._wanted.get(self.value) or self.value
        chosen = wanted if wanted in decisions_for(len(stacks)) else self.seats[0]
        self._wanted = {chosen: wanted}
        self.value = chosen

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        decision = self.seats[0] if proposal.value is None else proposal.value
        return read_decision("it", decision, len(self.seats))


class LinePicker(anywidget.AnyWidget):
    """`value` is the actions that have been clicked, such as "check, bet 15"."""

    _esm = script("controls/line.js")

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
        return plain_line(proposal.value)


def plain_line(line: Any) -> str:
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
