"""Ranges to paint or type."""

import warnings
from collections.abc import Iterable
from typing import Any

import anywidget
import ipywidgets as ui
import numpy as np
import pandas as pd
import traitlets

from .._core import checks
from .._core.checks import brief
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF, parse, text_of
from ..errors import InputError, NotationWarning
from ..ranges import Range, RangeLike, orderings
from ..ranges.readers import read_range
from ..showdown.spot import MAX_PLAYERS, name_players
from .base import Checked, script, style_sheet

_FEWEST_PLAYERS = 2
_GRIDS_SHOWN = 2  # later players' editors begin with their grids folded away


class RangeEditor(anywidget.AnyWidget):
    """The 13x13 grid, a text box and a top-x% slider, all in step.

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
        Why what was typed could not be read, or an empty string. `value` then stays as it was.

    Examples
    --------
    >>> editor = RangeEditor("QQ+", description="Villain")
    >>> editor.observe(lambda change: print(len(change.new), "combos"), "value")
    >>> editor.value = "QQ+, AK"
    34 combos
    """

    _esm = script("ranges.js")
    _css = style_sheet()

    value = Checked(Range())
    description = traitlets.Unicode().tag(sync=True)
    ordering = traitlets.Enum(orderings.BUILT_IN, orderings.DEFAULT).tag(sync=True)
    taken = Checked("").tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    expanded = traitlets.Bool().tag(sync=True)
    _weights = traitlets.List([0.0] * 1326).tag(sync=True)  # [combo]: `value`, for the page
    _text = traitlets.Unicode().tag(sync=True)
    _warning = traitlets.Unicode().tag(sync=True)
    _answered = traitlets.Any().tag(sync=True)  # the ticket of the last request from the page
    _overlay = traitlets.Any().tag(sync=True)
    _orderings = traitlets.List(list(orderings.BUILT_IN)).tag(sync=True)

    def __init__(
        self, value: RangeLike = "", *, description: str = "Range", expanded: bool = True
    ) -> None:
        description = checks.text("description", description)
        expanded = checks.flag("expanded", expanded)
        super().__init__(description=description, expanded=expanded)
        self._typing = False
        self.value = value
        self.on_msg(self._on_request)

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
            self._overlay = None
            return
        if not _is_by_hand_or_combo(values):
            wanted = "a Series labelled by hand or by combo, with no label twice"
            raise InputError(f"an overlay is {wanted}, not {brief(values)}")
        label = checks.text("label", label)
        fmt = checks.number_format("fmt", fmt)
        numbers = checks.floats("values", values, most=len(values), loosely=True)
        values = pd.Series(numbers, values.index)

        # Each is [combo]. A combo that has no number of its own takes its hand's.
        own = values.reindex(COMBO_NAMES).to_numpy()
        of_its_hand = values.reindex(HAND_NAMES).to_numpy()[HAND_OF]
        by_combo = pd.Series(np.where(np.isnan(own), of_its_hand, own))
        by_hand = by_combo.groupby(HAND_OF).mean()
        self._overlay = {
            "label": label,
            "hands": _formatted(by_hand, fmt),
            "combos": _formatted(by_combo, fmt),
        }

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> Range:
        return Range(proposal.value, ordering=self.ordering)

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    @traitlets.observe("value")
    def _show(self, _change: object = None) -> None:
        with self.hold_sync():
            self._weights = self.value.weights.tolist()
            if not self._typing:  # what is being typed is left as it is
                self._text = str(self.value).replace(",", ", ")
                self.error = ""
                self._warning = ""

    def _on_request(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """The page only asks, and the kernel decides, so that the two cannot drift apart.

        A message holds typed `text`, painted `weights`, or the slider's `top` percentage.
        """
        with self.hold_sync():
            self._answered = message.get("ticket")
            if "text" in message:
                self._read_typed(message["text"])
                return
            if "weights" in message:
                self.value = message["weights"]
            else:
                self.value = f"{message['top']}%"
            self._show()  # even if the value is unchanged, to clear any error

    def _read_typed(self, text: str) -> None:
        """Make this text the value, or else say what is wrong with it."""
        self._text = text
        self._typing = True
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", NotationWarning)
                typed = Range(text, ordering=self.ordering)
        except InputError as error:
            self.error = str(error)
            self._warning = ""
        else:
            self.value = typed
            self.error = ""
            self._warning = " ".join(str(warning.message) for warning in caught)
        finally:
            self._typing = False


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

    `value` is a tuple of their ranges, and `error` is the first of the editors' errors.
    """

    value = traitlets.Tuple()
    taken = traitlets.Any("")
    error = traitlets.Unicode()
    description = "Ranges"

    def __init__(self, ranges: Iterable[RangeLike]) -> None:
        self.editors: list[RangeEditor] = []
        self.add = ui.Button(description="Add a player")
        self.add.on_click(self._on_add)
        self.remove = ui.Button(description="Remove the last")
        self.remove.on_click(self._on_remove)
        self._buttons = ui.HBox([self.add, self.remove], layout={"width": "100%"})
        self._writing = False  # while true, a change in an editor is ours and not the user's
        wrapping = {"flex_flow": "row wrap", "align_items": "flex-start", "width": "100%"}
        super().__init__(layout=wrapping)
        self.value = tuple(ranges)

    def _on_add(self, _button: object) -> None:
        self.value = (*self.value, Range("random"))

    def _on_remove(self, _button: object) -> None:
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
            editor.value = hands
            editor.taken = self.taken
        self.children = (*self.editors, self._buttons)
        self.add.disabled = len(self.editors) == MAX_PLAYERS
        self.remove.disabled = len(self.editors) == _FEWEST_PLAYERS
        self._writing = False
        self._read_editors()

    def _keep_editors(self, count: int) -> None:
        """Close editors, or make new ones, until there are so many."""
        while len(self.editors) > count:
            self.editors.pop().close()
        while len(self.editors) < count:
            number = len(self.editors) + 1
            editor = RangeEditor(description=f"Player {number}", expanded=number <= _GRIDS_SHOWN)
            editor.observe(self._read_editors, ["value", "error"])
            self.editors.append(editor)

    def _read_editors(self, _change: object = None) -> None:
        if not self._writing:
            self.value = tuple(editor.value for editor in self.editors)
            self.error = self._first_error()

    def _first_error(self) -> str:
        for editor in self.editors:
            if editor.error:
                return f"{editor.description}: {editor.error}"
        return ""
