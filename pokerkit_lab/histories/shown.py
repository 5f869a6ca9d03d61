"""The cards that a hand's text shows, checked against each other."""

import functools
from typing import NamedTuple

from ..cards import CARD_NAMES, STREETS, parse
from ..errors import InputError
from .events import Event, Fault, Record

Numbers = tuple[int, ...]  # of some cards

BOARD_SIZES = {street: size for size, street in STREETS.items()}


class Shown(NamedTuple):
    """Cards, as numbers."""

    hero: str | None
    holdings: dict[str, Numbers]  # by player, for those whose two cards are known
    board: Numbers


def read_shown(record: Record) -> Shown:
    """Every card that the record names. None may be in two places."""
    holdings: dict[str, Numbers] = {}
    board: Numbers = ()
    seen: set[int] = set()
    for event in [event for event in record.events if event.cards]:
        cards = _cards_of(event)
        if event.player:
            new = _new_holding(event, cards, holdings.get(event.player))
            if new:
                holdings[event.player] = new
        else:
            new = _new_on_board(event, cards, board)
            board += new
        if twice := seen.intersection(new):
            raise Fault(event.line, f"the card {CARD_NAMES[twice.pop()]} is dealt twice")
        seen.update(new)
    # Some converters deal everyone's cards face up, and then nobody is the hero.
    dealt = {event.player for event in record.of_kind("dealt") if event.cards}
    return Shown(dealt.pop() if len(dealt) == 1 else None, holdings, board)


def _cards_of(event: Event) -> Numbers:
    try:
        return _parsed(event.cards)
    except InputError as error:
        raise Fault(event.line, str(error)) from None


@functools.lru_cache(8192)
def _parsed(text: str) -> Numbers:
    return tuple(parse(text))


def _new_holding(event: Event, cards: Numbers, known: Numbers | None) -> Numbers:
    """A player's two cards, if they were not `known`. One alone is passed over."""
    if len(cards) > 2 or (event.kind == "dealt" and len(cards) == 1):
        raise Fault(event.line, f"a hold'em player has two cards, not {len(cards)}")
    if known is None:
        return cards if len(cards) == 2 else ()
    if not set(cards) <= set(known):
        raise Fault(event.line, "this player had other cards before")
    return ()


def _new_on_board(event: Event, cards: Numbers, board: Numbers) -> Numbers:
    """The cards that a line adds to the board. Most sites repeat the old ones, in any order."""
    new = tuple([card for card in cards if card not in board])
    size = BOARD_SIZES.get(event.kind, len(board))
    if len(board) + len(new) != size or len(cards) not in (len(new), size):
        raise Fault(event.line, "these cards do not fit the board so far")
    return new
