"""A picker for a hand, a board or dead cards."""

from typing import Any

import anywidget
import traitlets

from .._core.checks import flag, text, whole_number
from ..cards import Cards, parse, text_of
from ..errors import InputError
from .base import Checked, script, style_sheet


class CardPicker(anywidget.AnyWidget):
    """A deck to click on, and a box to type cards in.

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

    Examples
    --------
    >>> board = CardPicker("jc7d2h", description="Board")
    >>> board.value
    'Jc 7d 2h'
    >>> board.taken = "Jc"
    >>> board.error
    'Jc is already in use'
    """

    _esm = script("cards.js")
    _css = style_sheet()

    description = traitlets.Unicode().tag(sync=True)
    value = Checked("").tag(sync=True)
    taken = Checked("").tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    expanded = traitlets.Bool().tag(sync=True)
    _most = traitlets.Int(52).tag(sync=True)
    _text = traitlets.Unicode().tag(sync=True)  # what the box holds, which the page may change

    def __init__(
        self, value: Cards = "", *, description: str = "Cards", most: int = 5, expanded: bool = True
    ) -> None:
        most = whole_number("most", most, 1, 52)
        description = text("description", description)
        expanded = flag("expanded", expanded)
        super().__init__(description=description, _most=most, expanded=expanded)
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
    def _show(self, _change: object) -> None:
        self._text = self.value

    @traitlets.observe("_text", "taken")
    def _read_text(self, _change: object) -> None:
        """Make the text in the box the value, or else say what is wrong with it."""
        try:
            in_use = set(parse(self._text)) & set(parse(self.taken))
            if in_use:
                raise InputError(f"{text_of(sorted(in_use))} is already in use")
            self.value = self._text
            self.error = ""
        except InputError as error:
            self.error = str(error)
