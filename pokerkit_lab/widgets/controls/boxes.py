"""Boxes for a number, for a list of stacks, weights or bet sizes, and for any text."""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, Literal

import ipywidgets as ui
import traitlets

from ..._core import checks
from ..._core.decimals import in_full
from ..._views import words
from ...betting.sizes import read_shares
from ...betting.toys.calculate import MOST_RANKS
from ...errors import InputError
from ...game import amounts, fields
from ...game.lines import ALL_IN_NAME
from ...game.rules import POSTFLOP_STREETS
from ..base import script
from ..recipes import postflop, preflop
from .edits import Edit, Edited, GivenValue, State

Unit = Literal["", "bb", "%"]  # chips, money or a count; big blinds; a share

_UNIT_WORDS = {"": "a plain amount", "bb": "in big blinds", "%": "a share, such as 0.5 or 50%"}
_STEP_DECIMALS = 9  # so that steps of 0.05 come to 0.15, and not to 0.15000000000000002
_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")

# A comma between two digits belongs to the number, unless the text has nothing else to divide it.
_BETWEEN_WEIGHTS = re.compile(r"[\s;\[\]()]+|,(?!\d)|(?<!\d),")


def read_number(text: str) -> float:
    """Read a single number, as `read_numbers` reads each of many.

    Parameters
    ----------
    text
        Such as "1,500", "0,5" or "2.5k". By itself, a percentage is a share.

    Returns
    -------
    The number.

    Examples
    --------
    >>> read_number("2.5K"), read_number("8,5"), read_number("50%")
    (2500.0, 8.5, 0.5)
    """
    if not isinstance(text, str):
        raise InputError(
            f"text must be a number as text, such as '1,500', not {checks.brief(text)}"
        )
    return amounts.read_number(text)


def read_numbers(text: str, *, strict: bool = True) -> list[float]:
    """Read the stacks or prizes that were typed in a box, or pasted from a lobby.

    Parameters
    ----------
    text
        A list of numbers, or a table with a place or a name for each. They may have a currency,
        `k`, `m`, `%`, `bb`, and marks between thousands.
    strict
        Whether bare numbers with two readings, such as "15.500", raise an `InputError`. If not,
        they are read as they stand, with a `NotationWarning`.

    Returns
    -------
    The numbers, in order. Empty text has none, and "50%" is 50. The list keeps their `unit`, so
    that `pushfold.solve` can turn big blinds into chips, and refuse to add per cent to money.

    Notes
    -----
    A space marks thousands only where a currency or a group such as "000" shows that it does. A
    point is a decimal mark before `k`, `m`, `%` or `bb`. Places may be written as "1st", "1.", "1)"
    or "#1". A share or a number of big blinds beside an amount is ignored.

    Examples
    --------
    >>> read_numbers("900/400, 2.5")
    [900.0, 400.0, 2.5]
    >>> read_numbers("1st $1,500  2nd-3rd $900")
    [1500.0, 900.0, 900.0]
    """
    return amounts.read_amounts(text, strict=checks.flag("strict", strict))


def as_text(numbers: Iterable[float]) -> str:
    """Text that can be read only as these numbers."""
    spelled = [in_full(Decimal(repr(number))) for number in numbers]
    return " / ".join(f"{each}0" if _LIKE_THOUSANDS.fullmatch(each) else each for each in spelled)


def _path_text(given: object) -> str:
    if not isinstance(given, os.PathLike):
        raise InputError(f"it must be text, not {checks.brief(given)}")
    return str(given)


class TextBox(Edited):
    """`value` is the text. `read` may refuse it, and `explain` says how it was understood.

    `write` gives the text for any other value that a program sets.
    """

    _esm = script("controls/text_box.js")

    placeholder = traitlets.Unicode().tag(sync=True)
    _rows = traitlets.Int(1).tag(sync=True)  # the fewest

    def __init__(
        self,
        description: str,
        *,
        read: Callable[[str], object] = str,
        explain: Callable[[str], str] = lambda _text: "",
        write: Callable[[Any], str] = _path_text,
        placeholder: str = "",
        rows: int = 1,
        if_too_long: str = "",
    ) -> None:
        super().__init__(description=description, placeholder=placeholder, _rows=rows)
        self._read = read
        self._explain = explain
        self._write = write
        self._too_long = words.clauses(self._too_long, if_too_long)

    def _given(self, given: Any) -> State:
        """A program's text is kept even if it is refused, for the user to mend."""
        text = given if isinstance(given, str) else self._write(given)
        try:
            return self._typed(text)
        except InputError as error:
            return {"value": text, "_text": text, "error": str(error)}

    def _typed(self, text: str) -> State:
        self._read(text)
        return {"value": text, "_text": text, "_reading": self._explain(text)}


def list_box(description: str, placeholder: str = "") -> TextBox:
    """A box for a list of numbers."""
    return TextBox(description, explain=_list_reading, write=list_text, placeholder=placeholder)


def _list_reading(text: str) -> str:
    """How a list's text is understood, or "" if it has only plain numbers."""
    reading = as_text(read_numbers(text))
    return "" if reading.replace("/", " ").split() == text.replace("/", " ").split() else reading


def list_text(numbers: Any) -> str:
    if numbers is None:
        return ""
    return as_text(checks.amounts("amounts", numbers, 0, fields.MAX_PLAYERS))


class StacksBox(TextBox):
    """A table's stacks. `value` is their text; or one number, which each has heads-up."""

    def _given(self, given: Any) -> State:
        if isinstance(given, str):
            return self._typed(given)
        is_a_list = checks.has_items(given)
        return self._typed(list_text(given) if is_a_list else as_text([checks.number("it", given)]))

    def _typed(self, text: str) -> State:
        state = {"value": text, "_text": text, "_reading": _list_reading(text)}
        stacks = amounts.read_amounts(text)
        if len(stacks) == 1 and not stacks.unit and not state["_reading"]:
            return state | {"value": stacks[0], "_reading": "heads-up; type more for a table"}
        return state


class ValueMenu(ui.Dropdown):  # type: ignore[misc]
    """A menu whose values are plain data, and so are stored in place of their labels."""


class NumberBox(Edited):
    """`value` is a number, which may be set as text too. The arrow keys move it by `step`.

    A box with a `placeholder` may be left empty, and then has the value `if_empty`. One with a
    `most` counts from 1 up to that. `ends` gives it a slider, and limits the dragging alone.
    """

    _esm = script("controls/number_box.js")

    value = GivenValue().tag(sync=True)  # for the slider
    placeholder = traitlets.Unicode().tag(sync=True)
    step = traitlets.Float().tag(sync=True)
    ends = traitlets.Tuple().tag(sync=True)

    def __init__(
        self,
        description: str,
        *,
        unit: Unit = "",
        step: float = 1,
        ends: tuple[float, ...] = (),
        most: int | None = None,
        placeholder: str = "",
        if_empty: float | None = 0,
    ) -> None:
        super().__init__(description=description, step=step, ends=ends, placeholder=placeholder)
        self._unit = unit
        self._most = most
        self._if_empty = if_empty

    def _given(self, given: Any) -> State:
        if isinstance(given, str):
            return self._typed(given)
        number = None if given is None and self.placeholder else self._checked(given)
        if number is None or (self.placeholder and number == self._if_empty):
            return self._typed("")
        return {"value": number, "_text": as_text([number])}

    def _typed(self, text: str) -> State:
        if not text.strip():
            if not self.placeholder:
                raise InputError("it is empty; type a number")
            return {"value": self._if_empty, "_text": text}
        number = self._checked(self._read(text))
        plain = as_text([number])
        return {"value": number, "_text": text, "_reading": "" if plain == text.strip() else plain}

    def _edited(self, edit: Edit) -> State:
        match edit:
            case {"slid": number}:
                return self._given(number)
            case {"steps": steps}:
                return self._given(self._stepped(steps))
        return super()._edited(edit)

    def _read(self, text: str) -> float:
        """The number in a text, unless it is written in another unit than the box's."""
        number, unit = amounts.read_amount(text)
        kind = unit if unit in ("bb", "%") else ""
        if unit and kind != self._unit:
            raise InputError(f"it must be {_UNIT_WORDS[self._unit]}, not {checks.brief(text)}")
        return number

    def _checked(self, given: Any) -> float:
        if self._most is not None:
            return checks.whole_number("it", given, 1, self._most)
        number = checks.number("it", given)
        return int(number) if self.step == 1 and number.is_integer() else number

    def _stepped(self, steps: int) -> float:
        number: float = round((self.value or 0) + steps * self.step, _STEP_DECIMALS)
        return max(number, 0) if self._most is None else min(max(number, 1), self._most)


class WeightsEditor(Edited):
    """`value` is a list of numbers, the lowest rank first. It may be set as text too."""

    _esm = script("controls/weights.js")

    value = GivenValue().tag(sync=True)  # for the bars

    def _given(self, given: Any) -> State:
        if isinstance(given, str):
            return self._typed(given)
        weights = checks.amounts("weights", given, 1, MOST_RANKS)
        return self._typed(as_text(weights).replace(" / ", " "))

    def _typed(self, text: str) -> State:
        items = list(filter(None, _BETWEEN_WEIGHTS.split(text)))
        if len(items) == 1:
            items = items[0].split(",")
        if not 1 <= len(items) <= MOST_RANKS:
            raise InputError(f"type a weight for each of up to {MOST_RANKS:,} ranks, such as 1 0 1")
        weights = [checks.amount("a weight", read_number(item)) for item in items]
        return {"value": weights, "_text": text, "_reading": words.counted(len(weights), "rank")}


class SizesRow(ui.Box):  # type: ignore[misc]
    """A box for each street. `value` is their text if they agree, or else a dict by street."""

    value = GivenValue("")

    def __init__(self, description: str, placeholder: str = "none", *, is_first: bool = False):
        self.description = description
        self.boxes = {
            street: sizes_box(f"{description} on the {street}", placeholder)
            for street in POSTFLOP_STREETS
        }
        for box in self.boxes.values():
            box.observe(self._read_boxes, "value")
        headings = ["% of the pot", *map(str.capitalize, POSTFLOP_STREETS)] if is_first else []
        labels = map(ui.Label, [*headings, description])
        super().__init__([*labels, *self.boxes.values()], _dom_classes=["lab-wide", "lab-sizes"])

    def _given(self, given: Any) -> dict[str, str]:
        """Each box's text, from the sizes for all streets or a dict of them by street."""
        if not isinstance(given, Mapping):
            given = dict.fromkeys(POSTFLOP_STREETS, given)
        texts = dict.fromkeys(POSTFLOP_STREETS, "")
        for street, sizes in given.items():
            texts[checks.one_of("a street", street, POSTFLOP_STREETS)] = _sizes_text(sizes)
        return texts

    def _give(self, texts: dict[str, str]) -> None:
        with self.hold_trait_notifications():
            for street, text in texts.items():
                self.boxes[street].value = text

    def _read_boxes(self, _change: object) -> None:
        texts = {street: box.value or "" for street, box in self.boxes.items()}
        self.set_trait("value", texts["river"] if len(set(texts.values())) == 1 else texts)


def sizes_box(description: str, placeholder: str = "none") -> TextBox:
    """A box for one street's sizes, in per cent of the pot. It has no room to explain them."""
    return TextBox(description, read=postflop.sizes, write=_sizes_text, placeholder=placeholder)


def _sizes_text(sizes: Any) -> str:
    """Shares of the pot as they are typed: in per cent."""
    if sizes is None or isinstance(sizes, str):
        return sizes or ""
    shares, second_players = read_shares("sizes", sizes)
    if shares != second_players:
        raise InputError(f"it must be one list of sizes, not {checks.brief(sizes)}")
    spelled = [ALL_IN_NAME if share == math.inf else f"{100 * share:g}%" for share in shares]
    return " ".join(spelled) or "none"


def raises_box(description: str, placeholder: str) -> TextBox:
    """A box for the totals that may be raised to before the flop, or "usual", or "none"."""
    return TextBox(
        description,
        explain=_raises_reading,
        write=lambda totals: list_text(totals) or "none",
        placeholder=placeholder,
    )


def _raises_reading(text: str) -> str:
    """The usual sizes say what else may be typed."""
    return "" if preflop.raises(text, "", "") else "auto; or type sizes, or none"
