"""Ranges to paint or type."""

import warnings
from collections.abc import Iterable
from typing import Any

import anywidget
import ipywidgets as ui
import numpy as np
import pandas as pd
import traitlets

from .._core.checks import brief
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF, parse, text_of
from ..errors import InputError, NotationWarning
from ..ranges import Range, RangeLike, orderings
from ..ranges.readers import read_range
from ..showdown.spot import MAX_PLAYERS, name_players
from .base import asset, script


class RangeEditor(anywidget.AnyWidget):
    """The 13x13 grid, a text box and a top-x% slider, all in step. `value` is a `Range`: read, set or observe it.

    `ordering` names what the slider and a typed percentage go by. Combos that hold a `taken` card are hatched.
    """

    _esm, _css = script("ranges.js"), asset("widgets.css")

    value = traitlets.Any(Range())
    description = traitlets.Unicode().tag(sync=True)
    ordering = traitlets.Enum(orderings.BUILT_IN, orderings.DEFAULT).tag(sync=True)
    taken = traitlets.Any("").tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)  #: why what was typed could not be read; `value` then stays as it was
    expanded = traitlets.Bool().tag(sync=True)
    _weights = traitlets.List([0.0] * 1326).tag(sync=True)
    _text = traitlets.Unicode().tag(sync=True)
    _warning = traitlets.Unicode().tag(sync=True)
    _answered = traitlets.Any().tag(sync=True)  # the ticket of the last request from the page
    _overlay = traitlets.Any().tag(sync=True)
    _orderings = traitlets.List(list(orderings.BUILT_IN)).tag(sync=True)

    def __init__(self, value: RangeLike = "", *, description: str = "Range", expanded: bool = True) -> None:
        super().__init__(description=description, expanded=expanded)
        self._typing = False
        self.value = value
        self.on_msg(self._hear)

    def overlay(self, values: "pd.Series | None", *, label: str = "", fmt: str = ".0%") -> None:
        """Write a number on each hand, from a Series by hand or by combo; None clears them."""
        if values is None:
            self._overlay = None
            return
        if not isinstance(values, pd.Series) or not values.index.isin(HAND_NAMES + COMBO_NAMES).all():
            raise InputError(f"an overlay is a Series labelled by hand or by combo, not {brief(values)}")
        of_hand = values.reindex(HAND_NAMES).to_numpy(float)[HAND_OF]
        combos = pd.Series(values.reindex(COMBO_NAMES).to_numpy(float)).fillna(pd.Series(of_hand))
        hands, each = (
            ["" if np.isnan(number) else format(number, fmt) for number in numbers]
            for numbers in (combos.groupby(HAND_OF).mean(), combos)
        )
        self._overlay = {"label": label, "hands": hands, "combos": each}

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> Range:
        return Range(proposal.value, ordering=self.ordering)

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    @traitlets.observe("value")
    def _show(self, _: Any = None) -> None:
        with self.hold_sync():
            self._weights = self.value.weights.tolist()
            if not self._typing:  # what is being typed is left as it is
                self._text, self.error, self._warning = str(self.value).replace(",", ", "), "", ""

    def _hear(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """The page only asks, and the kernel decides, so that the two cannot drift apart."""
        with self.hold_sync():
            self._answered = message.get("ticket")
            if "text" in message:
                self._type(message["text"])
            else:
                self.value = message["weights"] if "weights" in message else f"{message['top']}%"
                self._show()

    def _type(self, text: str) -> None:
        self._text, self._typing = text, True
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", NotationWarning)
                typed = Range(text, ordering=self.ordering)
        except InputError as error:
            self.error, self._warning = str(error), ""
        else:
            self.value, self.error, self._warning = typed, "", " ".join(str(each.message) for each in caught)
        finally:
            self._typing = False


class RangeList(ui.Box):  # type: ignore[misc]
    """An editor for each player, with buttons to add and remove one. `value` is a tuple of their ranges."""

    value = traitlets.Tuple()
    taken = traitlets.Any("")
    error = traitlets.Unicode()
    description = "Ranges"

    def __init__(self, ranges: Iterable[RangeLike]) -> None:
        self.editors: list[RangeEditor] = []
        self.add, self.remove = ui.Button(description="Add a player"), ui.Button(description="Remove the last")
        self.add.on_click(lambda _: setattr(self, "value", (*self.value, Range("random"))))
        self.remove.on_click(lambda _: setattr(self, "value", self.value[:-1]))
        self._buttons, self._setting = ui.HBox([self.add, self.remove], layout={"width": "100%"}), False
        super().__init__(layout={"flex_flow": "row wrap", "align_items": "flex-start", "width": "100%"})
        self.value = tuple(ranges)

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> tuple[Range, ...]:
        return tuple(read_range(*player) for player in name_players(proposal.value).items())

    @traitlets.observe("value", "taken")
    def _write(self, _: Any) -> None:
        self._setting = True
        while len(self.editors) > len(self.value):
            self.editors.pop().close()
        for number in range(len(self.editors) + 1, len(self.value) + 1):
            self.editors.append(RangeEditor(description=f"Player {number}", expanded=number <= 2))
            self.editors[-1].observe(self._read, ["value", "error"])
        for editor, hands in zip(self.editors, self.value, strict=True):
            editor.value, editor.taken = hands, self.taken
        self.children = (*self.editors, self._buttons)
        self.add.disabled, self.remove.disabled = len(self.editors) == MAX_PLAYERS, len(self.editors) == 2
        self._setting = False
        self._read()

    def _read(self, _: Any = None) -> None:
        if not self._setting:
            self.value = tuple(editor.value for editor in self.editors)
            self.error = next((f"{each.description}: {each.error}" for each in self.editors if each.error), "")
