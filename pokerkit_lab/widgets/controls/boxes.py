"""Boxes for a number, and for text such as a list of stacks."""

import os
from collections.abc import Callable
from typing import Any, Literal

import traitlets

from ..._core import checks
from ..._views import words
from ...errors import InputError
from ...game.amounts import read_amount
from ..base import script
from .amounts import as_text
from .edits import Edit, Edited, State

Unit = Literal["", "bb", "%"]  # chips, money or a count; big blinds; a share

_UNIT_WORDS = {"": "a plain amount", "bb": "in big blinds", "%": "a share, such as 0.5 or 50%"}
_STEP_DECIMALS = 9  # so that steps of 0.05 come to 0.15, and not to 0.15000000000000002


def _path_text(given: object) -> str:
    if not isinstance(given, os.PathLike):
        raise InputError(f"it must be text, not {checks.brief(given)}")
    return str(given)


class TextBox(Edited):
    """`value` is the text. `read` refuses it, or says how it was understood.

    `write` gives the text for any other value that a program sets.
    """

    _esm = script("controls/text_box.js")

    placeholder = traitlets.Unicode().tag(sync=True)
    _rows = traitlets.Int(1).tag(sync=True)  # the fewest

    def __init__(
        self,
        description: str,
        *,
        read: Callable[[str], str] = lambda _text: "",
        write: Callable[[Any], str] = _path_text,
        placeholder: str = "",
        rows: int = 1,
        if_too_long: str = "",
    ) -> None:
        super().__init__(description=description, placeholder=placeholder, _rows=rows)
        self._read = read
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
        return {"value": text, "_text": text, "_reading": self._read(text)}


class NumberBox(Edited):
    """`value` is a number, which may be set as text too. The arrow keys move it by `step`.

    A box with a `placeholder` may be left empty, and then has the value `if_empty`. One with a
    `most` counts from 1 up to that. `ends` gives it a slider, and limits the dragging alone.
    """

    _esm = script("controls/number_box.js")

    placeholder = traitlets.Unicode().tag(sync=True)
    step = traitlets.Float().tag(sync=True)
    ends = traitlets.Tuple().tag(sync=True)
    _position = traitlets.Float().tag(sync=True)  # of the slider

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
        number, unit = read_amount(text)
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
        if self._most is None:
            return max(number, 0)
        return min(max(number, 1), self._most)

    @traitlets.observe("value")
    def _move_slider(self, _change: object) -> None:
        self._position = self.value or 0
