"""A picker for a hand, a board or dead cards."""

from typing import Any

import anywidget
import traitlets

from .._core.checks import whole_number
from ..cards import Cards, parse, text_of
from ..errors import InputError
from .base import asset, script


class CardPicker(anywidget.AnyWidget):
    """Click or type up to `most` cards. `value` is their text, in the order picked; `taken` cards are greyed out."""

    _esm, _css = script("cards.js"), asset("widgets.css")

    description = traitlets.Unicode().tag(sync=True)
    value = traitlets.Any("").tag(sync=True)
    taken = traitlets.Any("").tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)  #: why what was typed could not be read
    expanded = traitlets.Bool().tag(sync=True)
    _most = traitlets.Int(52).tag(sync=True)
    _text = traitlets.Unicode().tag(sync=True)

    def __init__(self, value: Cards = "", *, description: str = "Cards", most: int = 5, expanded: bool = True) -> None:
        super().__init__(description=description, _most=whole_number("most", most, 1, 52), expanded=expanded)
        self.value = value

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        cards = parse(proposal.value)
        if len(cards) > self._most:
            raise InputError(f"{len(cards)} cards are too many; pick at most {self._most}")
        return text_of(cards)

    @traitlets.observe("value")
    def _show(self, _: Any) -> None:
        self._text = self.value

    @traitlets.observe("_text", "taken")
    def _read_text(self, _: Any) -> None:
        try:
            if clash := set(parse(self._text)) & set(parse(self.taken)):
                raise InputError(f"{text_of(sorted(clash))} is already in use")
            self.value, self.error = self._text, ""
        except InputError as error:
            self.error = str(error)
