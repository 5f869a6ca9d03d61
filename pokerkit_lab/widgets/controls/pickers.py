"""Picking by clicks: cards, holdings, a seat at a table, or a line down a betting tree."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import anywidget
import ipywidgets as ui
import traitlets

from ..._core.checks import brief, flag, text, whole_number
from ..._views import palette, words
from ...betting import Solution
from ...betting.points import point_at
from ...boards import DRAWS, MADE_HANDS
from ...boards.holdings import read_holdings
from ...cards import CARD_NAMES, Cards, parse, text_of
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
from .edits import Edit, Edited, State

_HAND = 2
_FLOP = 3
_BOARD = 5


class CardPicker(Edited):
    """Slots to fill from a deck, and a box to type cards in.

    Parameters
    ----------
    value
        The cards that are picked at first, such as "Ah Kd".
    description
        The label beside the box.
    most
        How many cards may be picked, from 1 to 52.
    expanded
        Whether the deck is shown at first, as well as the box.

    Attributes
    ----------
    value
        The cards as text, in the order picked. Read, set or observe it.
    taken
        Cards that are in use elsewhere, and so are greyed out.
    error
        Why what was typed could not be read, or an empty string.

    Notes
    -----
    While a hand or a board is half picked, an explorer says what is missing and keeps its last
    answer. One of your own does so if its function refuses the cards. Cards that a program sets are
    taken as they are, so too few are an error.

    Examples
    --------
    >>> board = CardPicker("jc7d2h", description="Board")
    >>> board.value
    'Jc 7d 2h'
    >>> board.taken = "Jc"
    >>> board.error
    'Jc is already in use'
    """

    _esm = script("controls/card_picker.js")
    _undone = (*Edited._undone, "_slots")

    taken = Checked("").tag(sync=True)
    _most = traitlets.Int(52).tag(sync=True)
    _slots = traitlets.List(traitlets.Unicode()).tag(sync=True)  # a card in each, or "" for a gap

    def __init__(
        self, value: Cards = "", *, description: str = "Cards", most: int = 5, expanded: bool = True
    ) -> None:
        super().__init__(
            _most=whole_number("most", most, 1, 52),
            description=text("description", description),
            expanded=flag("expanded", expanded),
        )
        self._must_be_whole = False  # a user's own function may take any number of cards
        self._needs_a_flop = False
        self.value = value

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    def _given(self, given: Cards) -> State:
        numbers = parse(given)
        if len(numbers) > self._most:
            raise InputError(f"{len(numbers)} cards are too many; pick at most {self._most}")
        cards = text_of(numbers)
        return {"value": cards, "_text": cards, "_slots": cards.split()}

    def _typed(self, text: str) -> State:
        return self._picked(self._given(text)["_slots"]) | {"_text": text}

    def _edited(self, edit: Edit) -> State:
        return self._picked(edit["slots"]) if "slots" in edit else super()._edited(edit)

    def _picked(self, slots: list[str]) -> State:
        """The state with these cards, unless one is in use elsewhere."""
        cards = [card for card in slots if card]
        in_use = [card for card in cards if card in self.taken.split()]
        if in_use:
            raise InputError(f"{' '.join(in_use)} is already in use")
        missing = self._missing(len(cards), len(slots))
        prompt = f"pick {words.counted(missing, 'more card')}" if missing else ""
        return self._given(" ".join(cards)) | {"_slots": slots, "_prompt": prompt}

    def _missing(self, picked: int, slots: int) -> int:
        """How many cards a hand or a board lacks. They are told from other cards by their size."""
        if self._most == _HAND:
            return _HAND - picked
        if self._most == _BOARD and (picked or self._needs_a_flop):
            return max(_FLOP, slots) - picked
        return 0

    @traitlets.observe("taken", "value", "_text")
    def _check_again(self, _change: object) -> None:
        """A card that was refused may be free now, and one that was picked may not be."""
        try:
            state = self._typed(self._text)
        except InputError as error:
            self.error = str(error)
        else:
            if self.error:
                self._become(state)


class Ticks(ui.VBox):  # type: ignore[misc]
    """`value` is the names that are ticked."""

    value = Checked(())

    def __init__(self, description: str) -> None:
        self.description = description
        self.boxes = {
            name: ui.Checkbox(description=name, indent=False) for name in MADE_HANDS + DRAWS
        }
        for name, box in self.boxes.items():
            box.observe(partial(self._read_box, name), "value")
        super().__init__([ui.Label(description), *self.boxes.values()], _dom_classes=["lab-ticks"])

    def show(self, notes: Mapping[str, str]) -> None:
        """Show only these boxes, each with a note beside its name."""
        self.layout.display = None if notes else "none"
        for name, box in self.boxes.items():
            box.layout.display = None if name in notes else "none"
            box.description = f"{name} {notes.get(name, '')}"

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> tuple[str, ...]:
        return read_holdings("it", proposal.value)

    def _read_box(self, name: str, change: Any) -> None:
        if change.new != (name in self.value):  # or else the change is our own
            self.value = [each for each, box in self.boxes.items() if box.value]

    @traitlets.observe("value")
    def _write_boxes(self, _change: object) -> None:
        for name, box in self.boxes.items():
            box.value = name in self.value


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
