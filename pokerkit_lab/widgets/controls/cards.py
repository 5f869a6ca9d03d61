"""A picker for a hand, a board or dead cards."""

from typing import Any

import traitlets

from ..._core.checks import flag, text, whole_number
from ..._views import words
from ...cards import Cards, parse, text_of
from ...errors import InputError
from ..base import Checked, script
from .edits import Edited

_HAND = 2
_FLOP = 3
_BOARD = 5


class CardPicker(Edited):
    """Slots to fill from a deck, and a box to type cards in.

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

    _esm = script("controls/card_picker.js")

    value = Checked("").tag(sync=True)
    taken = Checked("").tag(sync=True)
    _most = traitlets.Int(52).tag(sync=True)
    _slots = traitlets.List(traitlets.Unicode()).tag(sync=True)  # a card in each, or "" for a gap
    _prompt = traitlets.Unicode()  # what is still to pick, if the page has left it half done

    def __init__(
        self, value: Cards = "", *, description: str = "Cards", most: int = 5, expanded: bool = True
    ) -> None:
        most = whole_number("most", most, 1, 52)
        description = text("description", description)
        expanded = flag("expanded", expanded)
        super().__init__(description=description, _most=most, expanded=expanded)
        self._must_be_whole = False  # whether a half-picked value is never worth a try
        self._needs_a_flop = False
        self._last_whole = ""
        self.value = value

    @property
    def _kept(self) -> str:
        """The value that is worth keeping. Half a board could pass for an earlier street."""
        return self._last_whole if self._must_be_whole and self._prompt else self.value

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return self._read(proposal.value)

    def _read(self, cards: Cards) -> str:
        numbers = parse(cards)
        if len(numbers) > self._most:
            raise InputError(f"{len(numbers)} cards are too many; pick at most {self._most}")
        return text_of(numbers)

    @traitlets.observe("value")
    def _show(self, _change: object) -> None:
        """Show a value that a program has set. One from the page is in the slots already."""
        if self.value.split() != [card for card in self._slots if card]:
            with self.hold_sync(), self.hold_trait_notifications():
                self._slots = self.value.split()
                self._text = self.value
                self._prompt = ""
                self._take(self._slots)

    @traitlets.observe("taken")
    def _check_again(self, _change: object) -> None:
        """A card that was refused may be free now, and one that was picked may not be."""
        if self.error:
            self._apply({"text": self._text})
        else:
            self._take(self._slots)

    def _apply(self, edit: dict[str, Any]) -> None:
        """An edit holds typed `text`, or the `slots` after a click."""
        self._text = edit["text"] if "text" in edit else " ".join(filter(None, edit["slots"]))
        try:
            cards = self._read(self._text).split()
        except InputError as error:
            self.error = str(error)
            return
        self._last_whole = self._kept
        self._take(edit.get("slots", cards))
        self._prompt = self._what_is_missing()

    def _take(self, slots: list[str]) -> None:
        """Make these cards the value, unless one is in use elsewhere."""
        in_use = [card for card in slots if card in self.taken.split()]
        if in_use:
            self.error = f"{' '.join(in_use)} is already in use"
            return
        self._slots = slots
        self.value = " ".join(filter(None, slots))
        self.error = ""

    def _what_is_missing(self) -> str:
        """What a hand or a board lacks. They are told from other cards by their size."""
        picked = len(self.value.split())
        if self._most == _HAND:
            missing = _HAND - picked
        elif self._most == _BOARD and (picked or self._needs_a_flop):
            missing = max(_FLOP, len(self._slots)) - picked
        else:
            missing = 0
        return f"pick {words.counted(missing, 'more card')}" if missing else ""
