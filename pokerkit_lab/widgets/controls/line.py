"""A betting tree to click down, and its decisions as the lock control takes them."""

from typing import Any

import anywidget
import traitlets

from ..._core.checks import brief
from ..._views import words
from ...betting import Solution, views
from ...errors import InputError
from ...game.lines import line_text, plain_action, typed_actions
from ...game.strategy import read_hands
from ...ranges import Range
from ..base import Checked, script, style_sheet
from .locks import DECIMALS, Decision, Play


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
        return _read_line(proposal.value)


def decision_at(solved: Solution, line: tuple[str, ...]) -> Decision:
    """The decision at the end of a line. If no hand gets there, all the player's are shown."""
    player = len(line) % 2
    play = {}
    if len(solved.actions(line)) > 1:
        strategy = solved.strategy(line).round(DECIMALS)
        play = {action: Range(strategy[action]) for action in strategy.columns}
    reach = solved.ranges(line)[player].weights.round(DECIMALS)
    is_held = (reach if reach.any() else solved.ranges()[player].weights) > 0
    return Decision(line_text(line), play, solved.players[player], is_held)


def read_lock(line: Any, play: Any) -> tuple[str, Play]:
    """A line, and the play there: an action, or a range or a frequency for some actions."""
    if isinstance(play, str):
        play = {play: 1}
    if not hasattr(play, "items") or not all(isinstance(action, str) for action, _ in play.items()):
        raise InputError(f"a play is an action, or a dict by action, not {brief(play)}")
    ranges = {plain_action(action): Range(read_hands(hands)) for action, hands in play.items()}
    return _read_line(line), ranges


def _read_line(line: Any) -> str:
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
