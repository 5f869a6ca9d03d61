"""Picking a decision by clicks: along the seats of a table, or down a betting tree."""

from contextlib import suppress
from typing import Any

import anywidget
import traitlets

from ..._core.checks import brief
from ..._views import palette, words
from ...betting import Solution
from ...betting.points import point_at
from ...cards import CARD_NAMES, parse
from ...errors import InputError
from ...game.lines import chips_text, line_text, plain_action, typed_actions
from ...game.posting import SEATS
from ...game.push_fold import decisions_for
from ...game.rules import POSTFLOP_STREETS
from ...game.tree import Line
from ...pushfold.decisions import read_decision
from ..base import Checked, script
from ..recipes import tree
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
    """`value` is the actions and cards that have been clicked, such as "bet 15, call, 2h"."""

    _esm = script("controls/line.js")

    value = Checked("").tag(sync=True)
    _turns = traitlets.List(traitlets.Dict()).tag(sync=True)
    _ahead = traitlets.List(traitlets.Dict()).tag(sync=True)  # the later seats that folds lead to
    _pot = traitlets.Unicode().tag(sync=True)  # at the end of the line
    description = "Line"
    _solved: Solution | None = None
    _drawn: tuple[Solution, str] | None = None  # the solution and the value that are on show

    def follow(self, solved: Solution) -> None:
        """Take a new solution. Until the next, clicks go down this one."""
        self._solved = solved
        self._draw()

    @traitlets.observe("value")
    def _draw(self, _change: object = None) -> None:
        """Show each decision and card along the line, and the one after it."""
        solved, value = self._solved, self.value
        if solved is None or (solved, value) == self._drawn:
            return
        line = tree.here(solved, value)
        turns = []
        for depth in range(len(line) + 1):
            before, taken = line[:depth], line[depth] if depth < len(line) else None
            turn = {"line": line_text(before), "taken": taken}
            if solved.actions(before) == ("fold",):  # which is no choice
                continue
            if solved.to_act(before) is not None:
                turns.append(turn | _decision(solved, before))
            elif solved.actions(before):
                turns.append(turn | _deal(solved, before, after=line[depth + 1 :]))
        with self.hold_sync():
            self._drawn = solved, value
            self._turns = turns
            self._ahead = _folded_to(solved, line)
            self._pot = chips_text(solved.game.tree.pot(point_at(solved, line).node))

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return plain_line(proposal.value)


def plain_line(line: Any) -> str:
    """A line as text in our own spelling. Whether it is in the tree shows on screen."""
    actions = typed_actions(line)
    if not all(isinstance(action, str) for action in actions):
        raise InputError(f"a line must be actions, such as 'check, bet 15', not {brief(line)}")
    return line_text(tuple(map(_plain_step, actions)))


def _plain_step(typed: str) -> str:
    try:
        (card,) = parse(typed)
    except ValueError:
        return plain_action(typed)
    return CARD_NAMES[card]


def _folded_to(solved: Solution, line: Line) -> list[dict[str, str]]:
    """Each later seat that has a choice if those before it fold, and the line to it."""
    seats = []
    while "fold" in solved.actions(line):
        line += ("fold",)
        if len(solved.actions(line)) > 1:
            player = solved.players[solved.to_act(line) or 0]
            seats.append({"player": player, "line": line_text(line)})
    return seats


def _deal(solved: Solution, line: Line, after: Line) -> dict[str, Any]:
    """A card to come, and the line that each leads to. That goes on as before, as far as it can."""
    lines = {
        card: line_text((*line, card, *(after[: after.index(card)] if card in after else after)))
        for card in solved.actions(line)
    }
    street = POSTFLOP_STREETS[len(solved.board(line).split()) - 2]
    return {"street": street.capitalize(), "cards": lines, "isReached": solved.reach(line) > 0}


def _decision(solved: Solution, line: tuple[str, ...]) -> dict[str, Any]:
    """One decision, as `static/controls/line.js` draws it."""
    frequencies = solved.frequencies(line).fillna(0)
    names = list(frequencies.index)
    actions = [
        {
            "name": name,
            "line": line_text((*line, name)),
            "share": words.percent(share) if share else "never",
            "color": color,
            "isReached": solved.reach(line, name) > 0,
        }
        for name, share, color in zip(names, frequencies, palette.action_colors(names), strict=True)
    ]
    return {
        "player": solved.players[solved.to_act(line) or 0],
        "isLocked": line in solved.locked,
        "actions": actions,
    }
