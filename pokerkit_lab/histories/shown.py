"""The cards that a hand's text shows, checked against each other."""

import functools
from typing import NamedTuple

from ..cards import CARD_NAMES, STREETS, parse
from ..errors import InputError
from .events import Event, Fault, Record

BOARD_SIZES = {street: size for size, street in STREETS.items()}


class Shown(NamedTuple):
    """Cards, as numbers."""

    hero: str | None
    holdings: dict[str, tuple[int, ...]]  # by player, for those whose two cards are known
    board: tuple[int, ...]


def read_cards(record: Record) -> Shown:
    """Every card that the record names. None may be in two places."""
    holdings: dict[str, tuple[int, ...]] = {}
    board: tuple[int, ...] = ()
    for event in record.events:
        if not event.cards:
            continue
        cards = _cards_of(event)
        if event.player:
            _add_holding(event, cards, holdings)
        else:
            board = _board_after(event, cards, board)
        seen = [*board, *(card for holding in holdings.values() for card in holding)]
        if len(set(seen)) < len(seen):
            twice = max(seen, key=seen.count)
            raise Fault(event.line, f"the card {CARD_NAMES[twice]} is dealt twice")
    # Some converters deal everyone's cards face up, and then nobody is the hero.
    dealt = {
        event.player
        for event in record.of_kind("dealt")
        if event.player in holdings and event.cards
    }
    return Shown(dealt.pop() if len(dealt) == 1 else None, holdings, board)


def _cards_of(event: Event) -> tuple[int, ...]:
    try:
        return _parsed(event.cards)
    except InputError as error:
        raise Fault(event.line, str(error)) from None


@functools.lru_cache(8192)
def _parsed(text: str) -> tuple[int, ...]:
    return tuple(parse(text))


def _add_holding(
    event: Event, cards: tuple[int, ...], holdings: dict[str, tuple[int, ...]]
) -> None:
    """Note a player's two cards. One alone is passed over."""
    if len(cards) > 2 or (event.kind == "dealt" and len(cards) == 1):
        raise Fault(event.line, f"a hold'em player has two cards, not {len(cards)}")
    if event.player in holdings and not set(cards) <= set(holdings[event.player]):
        raise Fault(event.line, "this player had other cards before")
    if len(cards) == 2:
        holdings.setdefault(event.player, cards)


def _board_after(event: Event, cards: tuple[int, ...], board: tuple[int, ...]) -> tuple[int, ...]:
    """The board with a line's new cards. Most sites repeat the old ones, in any order."""
    new = tuple(card for card in cards if card not in board)
    size = BOARD_SIZES.get(event.kind, len(board))
    if len(board) + len(new) != size or len(cards) not in (len(new), size):
        raise Fault(event.line, "these cards do not fit the board so far")
    return board + new
