"""A range to paint, type or load."""

import base64
import json
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
import traitlets

from ..._core import checks, files
from ...cards import COMBO_NAMES, HAND_NAMES, HAND_OF, parse, text_of
from ...errors import InputError, NotationWarning
from ...ranges import Range, RangeLike, orderings
from ...ranges.range import MOST_FILE_BYTES
from ..base import Checked, script
from ..remembered import Remembered
from .edits import Edit, Edited, State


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
        description = checks.text("description", description)
        expanded = checks.flag("expanded", expanded)
        super().__init__(description=description, expanded=expanded)
        self.value = value
        self._remember_as(f"range/{description}", {"value": self.value})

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
