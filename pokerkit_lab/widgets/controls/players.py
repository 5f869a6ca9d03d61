"""Several players, each with a name and a range."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import ipywidgets as ui
import pandas as pd
import traitlets

from ..._core import checks
from ...errors import InputError
from ...ranges import Range, RangeLike
from ...ranges.readers import read_range
from ...showdown.spot import MAX_PLAYERS, name_players
from ..base import Checked
from .ranges import RangeEditor, inner_editor

_FEWEST_PLAYERS = 2


class RangeList(ui.Box):  # type: ignore[misc]
    """An editor for each player, with buttons to add and remove one.

    `value` is a tuple of their ranges. Their names are a control of their own, `names`.
    """

    value = Checked(())
    taken = traitlets.Any("")
    description = "Ranges"

    def __init__(self, ranges: Iterable[RangeLike], names: Iterable[str]) -> None:
        self.editors: list[RangeEditor] = []
        self.add = ui.Button(description="Add a player")
        self.add.on_click(self._on_add)
        self.remove = ui.Button(description="Remove the last")
        self.remove.on_click(self._on_remove)
        self.names = _Names(self.editors)
        self.names.observe(self._write_names, "value")
        self._removed: list[tuple[Range, str]] = []  # "Add a player" brings these back
        self._numbers_of: Callable[[int], pd.Series | None] = lambda _seat: None
        self._overlay_label = ""
        self._writing = False  # while true, a change in an editor is ours and not the user's
        super().__init__()
        self.add_class("lab-group")
        self.value = ranges
        self.names.value = names

    def overlay(self, numbers_of: Callable[[int], "pd.Series | None"], label: str) -> None:
        """Write numbers on each player's grid. They are asked for only once it is open."""
        self._numbers_of = numbers_of
        self._overlay_label = label
        self._write_overlays()

    def _write_overlays(self, _change: object = None) -> None:
        for seat, editor in enumerate(self.editors):
            numbers = self._numbers_of(seat) if editor.expanded else None
            editor.overlay(numbers, label=self._overlay_label)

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
        self._writing = True
        self._keep_editors(len(self.value))
        for editor, hands in zip(self.editors, self.value, strict=True):
            if editor.value != hands:  # or else any text that was refused stays, to be mended
                editor.value = hands
            editor.taken = self.taken
        self.children = (*self.editors, self.add, self.remove)
        self.add.disabled = len(self.editors) == MAX_PLAYERS
        self.remove.disabled = len(self.editors) == _FEWEST_PLAYERS
        self._writing = False
        self.names.value = self.names.value[: len(self.editors)]

    def _keep_editors(self, count: int) -> None:
        """Close editors, or make new ones, until there are so many."""
        while len(self.editors) > count:
            self.editors.pop().close()
        while len(self.editors) < count:
            editor = inner_editor("", "", expanded=not self.editors)
            editor._is_a_player = True
            editor.observe(self._read_editors, "value")
            editor.observe(self._read_names, "description")
            editor.observe(self._write_overlays, "expanded")
            self.editors.append(editor)

    def _read_editors(self, _change: object) -> None:
        if not self._writing:
            self.value = tuple(editor.value for editor in self.editors)

    def _read_names(self, _change: object) -> None:
        if not self._writing:
            self.names.value = [editor.description for editor in self.editors]
            self._write_names()  # even if they are unchanged, to fill a box that was emptied

    def _write_names(self, _change: object = None) -> None:
        self._writing = True
        for editor, name in zip(self.editors, self.names.value, strict=True):
            editor.description = name
        self._writing = False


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
        given = checks.first_items("names", proposal.value, count + 1, wanted)
        if len(given) > count:
            raise InputError(f"names must be {wanted}, not {checks.brief(proposal.value)}")
        names: list[str] = []
        for number, name in enumerate([*given, *[""] * (count - len(given))], 1):
            name = " ".join(checks.text("a name", name).split()) or f"Player {number}"
            while name in names:
                name = f"{name} ({number})"
            names.append(name)
        return tuple(names)
