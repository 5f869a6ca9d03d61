"""Several players, each with a name and a range."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as ui
import traitlets

from ..._core import checks
from ...errors import InputError
from ...ranges import Range
from ...ranges.readers import read_range
from ...showdown import Equity
from ...showdown.spot import MAX_PLAYERS, name_players
from ..base import Checked
from .ranges import RangeEditor

_FEWEST_PLAYERS = 2


class RangeList(ui.Box):  # type: ignore[misc]
    """An editor for each player, with buttons to add and remove one.

    `value` is a tuple of their ranges. Their names are a control of their own, `names`.
    """

    value = Checked(())
    taken = traitlets.Any("")
    description = "Ranges"

    def __init__(self) -> None:
        self.editors: list[RangeEditor] = []
        self.add = ui.Button(description="Add a player")
        self.add.on_click(self._on_add)
        self.remove = ui.Button(description="Remove the last")
        self.remove.on_click(self._on_remove)
        self.names = _Names(self.editors)
        self.names.observe(self._write_names, "value")
        self._removed: list[tuple[Range, str]] = []  # "Add a player" brings these back
        self._result: Equity | None = None
        super().__init__(_dom_classes=["lab-group"])

    def show_equities(self, result: Equity | None) -> None:
        """Write each combo's equity on its player's grid, once that is open."""
        self._result = result
        for seat, editor in enumerate(self.editors):
            equities = None
            if result is not None and seat < len(result.ranges) and editor.expanded:
                equities = result.by_combo(seat).equity
            editor.overlay(equities, label="equity")

    def _on_add(self, _button: object) -> None:
        hands, name = self._removed.pop() if self._removed else (Range("random"), "")
        self.value = (*self.value, hands)
        self.names.value = (*self.names.value[:-1], name)

    def _on_remove(self, _button: object) -> None:
        if len(self.value) > _FEWEST_PLAYERS:
            self._removed.append((self.value[-1], self.names.value[-1]))
            self.value = self.value[:-1]

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> tuple[Range, ...]:
        players = name_players(proposal.value)
        return tuple(read_range(name, hands) for name, hands in players.items())

    @traitlets.observe("value", "taken")
    def _write_editors(self, _change: object) -> None:
        while len(self.editors) > len(self.value):
            self.editors.pop().close()
        while len(self.editors) < len(self.value):
            self.editors.append(self._new_editor())
        for editor, hands in zip(self.editors, self.value, strict=True):
            if editor.value != hands:  # or else any text that was refused stays, to be mended
                editor.value = hands
            editor.taken = self.taken
        self.names.value = self.names.value[: len(self.editors)]
        self.children = (*self.editors, self.add, self.remove)
        self.add.disabled = len(self.editors) == MAX_PLAYERS
        self.remove.disabled = len(self.editors) == _FEWEST_PLAYERS

    def _new_editor(self) -> RangeEditor:
        editor = RangeEditor(description="", expanded=not self.editors)
        editor._kind = ""  # it is remembered with its explorer
        editor._is_a_player = True
        editor.observe(self._read_editor, "value")
        editor.observe(self._read_name, "description")
        editor.observe(lambda _change: self.show_equities(self._result), "expanded")
        return editor

    def _read_editor(self, change: Any) -> None:
        if change.new != self.value[self.editors.index(change.owner)]:  # or else it is our own
            self.value = [editor.value for editor in self.editors]

    def _read_name(self, change: Any) -> None:
        if change.new != self.names.value[self.editors.index(change.owner)]:
            self.names.value = [editor.description for editor in self.editors]
            self._write_names()  # even if they are unchanged, to fill a box that was emptied

    def _write_names(self, _change: object = None) -> None:
        for editor, name in zip(self.editors, self.names.value, strict=True):
            editor.description = name


class _Names(ui.Widget):  # type: ignore[misc]
    """A different name for each player. It has no view: names are typed in the editors."""

    value = Checked(())

    def __init__(self, editors: Sequence[RangeEditor]) -> None:
        super().__init__()
        self._editors = editors

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> tuple[str, ...]:
        count = len(self._editors)
        wanted = f"a list with a name for each of the {count} players"
        given = checks.first_items("it", proposal.value, count + 1, wanted)
        if len(given) > count:
            raise InputError(f"it must be {wanted}, not {checks.brief(proposal.value)}")
        names: list[str] = []
        for number, name in enumerate([*given, *[""] * (count - len(given))], 1):
            name = " ".join(checks.text("a name", name).split()) or f"Player {number}"
            while name in names:
                name = f"{name} ({number})"
            names.append(name)
        return tuple(names)
