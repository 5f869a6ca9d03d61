"""A picker for a hand, a board or dead cards."""

from typing import Any

import traitlets

from ..._core.checks import flag, text, whole_number
from ..._views import words
from ...cards import Cards, parse, text_of
from ...errors import InputError
from ..base import Checked, script
from .edits import Edit, Edited, State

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

    Notes
    -----
    While a hand or a board is half picked, an explorer says what is missing and keeps its last
    answer. One of your own does so if its function refuses the cards. Cards that a program sets are
    taken as they are, so too few are an error.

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
    _undone = (*Edited._undone, "_slots")

    taken = Checked("").tag(sync=True)
    _most = traitlets.Int(52).tag(sync=True)
    _slots = traitlets.List(traitlets.Unicode()).tag(sync=True)  # a card in each, or "" for a gap

    def __init__(
        self, value: Cards = "", *, description: str = "Cards", most: int = 5, expanded: bool = True
    ) -> None:
        most = whole_number("most", most, 1, 52)
        description = text("description", description)
        expanded = flag("expanded", expanded)
        super().__init__(description=description, _most=most, expanded=expanded)
        self._must_be_whole = False  # a user's own function may take any number of cards
        self._needs_a_flop = False
        self.value = value

    @traitlets.validate("taken")
    def _read_taken(self, proposal: Any) -> str:
        return text_of(parse(proposal.value))

    def _given(self, given: Cards) -> State:
        numbers = parse(given)
        if len(numbers) > self._most:
            raise InputError(f"{len(numbers)} cards are too many; pick at most {self._most}")
        cards = text_of(numbers)
        return {"value": cards, "_text": cards, "_slots": cards.split()}

    def _typed(self, text: str) -> State:
        return self._picked(self._given(text)["_slots"]) | {"_text": text}

    def _edited(self, edit: Edit) -> State:
        return self._picked(edit["slots"]) if "slots" in edit else super()._edited(edit)

    def _picked(self, slots: list[str]) -> State:
        """The state with these cards, unless one is in use elsewhere."""
        cards = [card for card in slots if card]
        in_use = [card for card in cards if card in self.taken.split()]
        if in_use:
            raise InputError(f"{' '.join(in_use)} is already in use")
        missing = self._missing(len(cards), len(slots))
        prompt = f"pick {words.counted(missing, 'more card')}" if missing else ""
        return self._given(" ".join(cards)) | {"_slots": slots, "_prompt": prompt}

    def _missing(self, picked: int, slots: int) -> int:
        """How many cards a hand or a board lacks. They are told from other cards by their size."""
        if self._most == _HAND:
            return _HAND - picked
        if self._most == _BOARD and (picked or self._needs_a_flop):
            return max(_FLOP, slots) - picked
        return 0

    @traitlets.observe("taken", "value", "_text")
    def _check_again(self, _change: object) -> None:
        """A card that was refused may be free now, and one that was picked may not be."""
        try:
            state = self._typed(self._text)
        except InputError as error:
            self.error = str(error)
        else:
            if self.error:
                self._become(state)
