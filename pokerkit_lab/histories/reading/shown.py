"""The cards that a hand's text shows, checked against each other."""

import functools
import re

from ...cards import CARD_NAMES, STREETS, parse
from ...errors import InputError
from ...evaluator.rows import strength_of
from .record import Event, Fault, Record

BOARD_SIZES = {street: size for size, street in STREETS.items()}
_UNSEEN = re.compile(r"\bxx?\b|\?\?", re.IGNORECASE)


class Shown:
    """Every card that a record names. None may be in two places."""

    def __init__(self, record: Record) -> None:
        self.holdings: dict[str, tuple[str, ...]] = {}  # by player, if both cards are known
        self.boards: list[list[str]] = [[]]  # one for each run
        seen: set[str] = set()
        for event in [event for event in record.events if event.cards]:
            try:
                cards = _card_names(event.cards)
            except InputError as error:
                raise Fault(event.line, str(error)) from None
            new = self._add_holding(event, cards) if event.player else self._add_board(event, cards)
            if twice := seen.intersection(new):
                raise Fault(event.line, f"the card {min(twice)} is dealt twice")
            seen.update(new)
        if len({len(board) for board in self.boards}) > 1:
            raise Fault(record.end, "one of the boards lacks a card: a line is missing")
        # Some converters deal everyone's cards face up, and then nobody is the hero.
        dealt = {event.player for event in record.of_kind["dealt"] if event.cards}
        self.hero = dealt.pop() if len(dealt) == 1 else None

    def strength(self, player: str, board: list[str]) -> int:
        """That of a known hand at the showdown. `evaluate` would check the cards all over again."""
        return strength_of([CARD_NAMES.index(card) for card in (*self.holdings[player], *board)])

    def _add_holding(self, event: Event, cards: tuple[str, ...]) -> tuple[str, ...]:
        """Take a player's cards, and give those that are new. One alone is passed over."""
        if len(cards) > 2 or (event.kind == "dealt" and len(cards) == 1):
            raise Fault(event.line, f"a hold'em player has two cards, not {len(cards)}")
        if not set(cards) <= set(self.holdings.get(event.player, cards)):
            raise Fault(event.line, "this player had other cards before")
        if event.player in self.holdings or len(cards) < 2:
            return ()
        self.holdings[event.player] = cards
        return cards

    def _add_board(self, event: Event, cards: tuple[str, ...]) -> tuple[str, ...]:
        """The same for a board. Most sites repeat the old cards, in any order."""
        size = BOARD_SIZES.get(event.kind, len(self.boards[0]))
        if event.run >= len(self.boards) and set(cards) <= set(self.boards[0]):
            return ()  # a street that the boards share, written again
        while len(self.boards) <= event.run:  # it shares the streets before this one
            self.boards.append([] if event.kind == "flop" else self.boards[0][: size - 1])
        board = self.boards[event.run]
        new = tuple(card for card in cards if card not in board)
        board += new
        if len(board) != size or len(cards) not in (len(new), size):
            raise Fault(event.line, "these cards do not fit the board so far")
        return new


@functools.lru_cache(8192)
def _card_names(text: str) -> tuple[str, ...]:
    return tuple(CARD_NAMES[card] for card in parse(_UNSEEN.sub(" ", text)))
