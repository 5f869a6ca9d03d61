"""A range to paint, type or load; and a list of them, with a name for each player."""

import base64
import json
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import ipywidgets as ui
import numpy as np
import pandas as pd
import traitlets

from ..._core import checks, files
from ...cards import COMBO_NAMES, HAND_NAMES, HAND_OF, parse, text_of
from ...errors import InputError, NotationWarning
from ...ranges import Range, RangeLike, orderings
from ...ranges.range import MOST_FILE_BYTES
from ...ranges.readers import read_range
from ...showdown import Equity
from ...showdown.spot import MAX_PLAYERS, name_players
from ..base import Checked, script
from ..remembered import Remembered
from .edits import Edit, Edited, State

_FEWEST_PLAYERS = 2


class RangeEditor(Edited, Remembered):
    """The 13x13 grid, a text box and a top-x% slider, all in step. It loads and saves files.

    Parameters
    ----------
    value
        The range to begin with, or its text.
    description
        The label beside the box.
    expanded
        Whether the grid is shown at first, as well as the box.

    Attributes
    ----------
    value
        A `Range`. Read, set or observe it.
    ordering
        The name of the ordering of hands that the slider and a typed percentage go by.
    taken
        Cards that are in use elsewhere. Combos that hold one are left blank.
    error
        Why what was typed could not be read, or an empty string. `value` is then what it was
        before the typing began.

    Examples
    --------
    >>> editor = RangeEditor("QQ+", description="Villain")
    >>> editor.observe(lambda change: print(len(change.new), "combos"), "value")
    >>> editor.value = "QQ+, AK"
    34 combos
    """

    _esm = script("controls/range_editor.js")
    _undone = (*Edited._undone, "ordering")

    ordering = traitlets.Enum(orderings.BUILT_IN, orderings.DEFAULT).tag(sync=True)
    taken = Checked("").tag(sync=True)
    _weights = traitlets.Bytes(Range().weights.tobytes()).tag(sync=True)  # `value`, as float64
    _overlay = traitlets.Unicode("null").tag(sync=True)  # JSON
    _orderings = traitlets.List(list(orderings.BUILT_IN)).tag(sync=True)
    _most_file_bytes = traitlets.Int(MOST_FILE_BYTES).tag(sync=True)
    _is_a_player = traitlets.Bool(False).tag(sync=True)  # whose name can be typed over

    def __init__(
        self, value: RangeLike = "", *, description: str = "Range", expanded: bool = True
    ) -> None:
        super().__init__(
            description=checks.text("description", description),
            expanded=checks.flag("expanded", expanded),
        )
        self.value = value
        self._remember_as(f"range/{self.description}", {"value": self.value})

    def overlay(self, values: "pd.Series | None", *, label: str = "", fmt: str = ".0%") -> None:
        """Write a number on each hand of the grid.

        Parameters
        ----------
        values
            Numbers labelled by hand ("AKs") or by combo ("AhKh"), or None to clear them. A hand
            shows the mean of its combos that have one.
        label
            What the numbers are, such as "equity".
        fmt
            The format in which to print them. Its width and precision are at most 100.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> editor = RangeEditor("QQ+, AK")
        >>> equities = lab.equity([editor.value, "JJ"]).by_hand(0).equity
        >>> editor.overlay(equities, label="equity against jacks")
        """
        if values is None:
            self._overlay = "null"
            return
        if not _is_by_hand_or_combo(values):
            wanted = "a Series labelled by hand or by combo, with no label twice"
            raise InputError(f"an overlay is {wanted}, not {checks.brief(values)}")
        label = checks.text("label", label)
        fmt = checks.number_format("fmt", fmt)
        numbers = checks.floats("values", values, most=len(values), loosely=True)
        values = pd.Series(numbers, values.index)

        # Each is [combo]. A combo that has no number of its own takes its hand's.
        own = values.reindex(COMBO_NAMES).to_numpy()
        of_its_hand = values.reindex(HAND_NAMES).to_numpy()[HAND_OF]
        by_combo = pd.Series(np.where(np.isnan(own), of_its_hand, own))
        by_hand = by_combo.groupby(HAND_OF).mean()
        self._overlay = json.dumps(
            {"label": label, "hands": _formatted(by_hand, fmt), "combos": _formatted(by_combo, fmt)}
        )

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    @traitlets.observe("value")
    def _on_value(self, _change: object) -> None:
        self._weights = self.value.weights.tobytes()
        if self._kind:
            self._remember({"value": self.value})

    @traitlets.observe("ordering")
    def _on_ordering(self, change: Any) -> None:
        """A program has changed it, if the value is no longer what the text says."""
        state = self._reordered(change.new)
        if state["value"] != self.value:
            self._give(state)

    def _given(self, given: Any) -> State:
        state = showing(Range(given, ordering=self.ordering))
        is_a_percentage = isinstance(given, str) and "%" in given  # for the ordering to act on
        return state | {"_text": given} if is_a_percentage else state

    def _typed(self, text: str) -> State:
        return _parsed(text, self.ordering)

    def _edited(self, edit: Edit) -> State:
        """The page only asks, and the kernel decides, so that the two cannot drift apart."""
        match edit:
            case {"combos": combos, "weight": weight}:
                weights = self.value.weights.copy()
                weights[combos] = weight
                return showing(Range(weights))
            case {"top": percent}:
                return self._typed(f"{percent}%")
            case {"ordering": ordering}:
                return self._reordered(ordering)
            case {"file": name, "base64": data}:
                return self._loaded(name, base64.b64decode(data))
            case {"save": True}:
                return self._saved(edit["number"])
            case {"text": text, "stage": "key"} if not text.strip():
                return self._snapshot() | {"_text": text}  # to make room for another range
        return super()._edited(edit)

    def _reordered(self, ordering: str) -> State:
        """The state under another ordering, in which a percentage means other hands."""
        state = self._snapshot() if self.error or self._prompt else _parsed(self._text, ordering)
        return state | {"ordering": ordering}

    def _loaded(self, name: str, data: bytes) -> State:
        """A file's range. A bad file changes nothing."""
        try:
            text = files.decoded(name, data, limit=MOST_FILE_BYTES)
            if not text:
                raise InputError(f"{name} is empty")
            with checks.about(name):
                read = self._typed(text)
        except InputError as error:
            return self._snapshot() | {"_remark": f"Not loaded: {error}"}
        return read | showing(read["value"])

    def _saved(self, number: int) -> State:
        """Send the page a file to download, unless the box says something else."""
        if self.error:
            return self._snapshot() | {"_remark": "Not saved: mend the text first"}
        self.send({"number": number, "file": self.value._file_text()})
        return self._snapshot()


def showing(hands: Range) -> State:
    """The state of an editor that spells this range out."""
    return {"value": hands, "_text": str(hands).replace(",", ", ")}


def _parsed(text: str, ordering: str) -> State:
    """The range in some text, with any warnings about its notation."""
    with warnings.catch_warnings(record=True, action="always", category=NotationWarning) as caught:
        hands = Range(text, ordering=ordering)
    remark = " ".join(str(warning.message) for warning in caught)
    return {"value": hands, "_text": text, "_remark": remark}


def _is_by_hand_or_combo(values: object) -> bool:
    """Whether this is a Series whose labels are different hands or combos."""
    if not isinstance(values, pd.Series):
        return False
    labels = values.index.to_flat_index()
    return bool(labels.isin(HAND_NAMES + COMBO_NAMES).all()) and not labels.has_duplicates


def _formatted(numbers: Iterable[float], fmt: str) -> list[str]:
    """Each number as text, with none for NaN."""
    return ["" if np.isnan(number) else format(number, fmt) for number in numbers]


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
            if result is not None and seat < len(result.ranges) and editor.expanded:
                editor.overlay(result.by_combo(seat).equity, label="equity")
            else:
                editor.overlay(None)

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
        return tuple(read_range(*player) for player in name_players(proposal.value).items())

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
        given = checks.list_of("it", proposal.value, wanted, count, fewest=0)
        names: list[str] = []
        for number, name in enumerate([*given, *[""] * (count - len(given))], 1):
            name = " ".join(checks.text("a name", name).split()) or f"Player {number}"
            while name in names:
                name = f"{name} ({number})"
            names.append(name)
        return tuple(names)
