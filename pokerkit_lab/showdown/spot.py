"""A spot: the players' ranges, the board and the dead cards, checked and ready for the kernels."""

import math
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..cards import (
    CARD_MASKS,
    CARD_NAMES,
    COMBO_MASKS,
    RENAMED_CARDS,
    RENAMED_COMBOS,
    Cards,
    Floats,
    Ints,
    mask_of,
    parse,
    text_of,
)
from ..errors import InputError, about, brief
from ..ranges import Range, RangeLike
from .legal import check_a_deal_exists

MAX_PLAYERS = 23


@dataclass(frozen=True, eq=False)
class Spot:
    """What an equity is asked about."""

    weights: Floats  # (players, 1326): none on blocked combos, and each row divided by its largest
    scale: float  # the product of those divisors
    board: tuple[int, ...]
    dead: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.weights)

    @property
    def to_come(self) -> int:
        return 5 - len(self.board)

    @property
    def deck(self) -> Ints:
        """The cards that can still be dealt."""
        return np.flatnonzero(CARD_MASKS & mask_of(self.board + self.dead) == 0)

    @property
    def runouts(self) -> int:
        """The ways to finish the board once every player has cards."""
        return math.comb(52 - len(self.board) - len(self.dead) - 2 * self.players, self.to_come)

    @cached_property
    def combos(self) -> list[Ints]:
        """What each player can hold."""
        return [row.nonzero()[0].astype(np.uint16) for row in self.weights > 0]

    @cached_property
    def weighted(self) -> bool:
        """Whether some legal deals are likelier than others."""
        return bool(((self.weights > 0) & (self.weights < 1)).any())

    @cached_property
    def symmetries(self) -> Ints:
        """The renamings of the suits that change nothing: rows of `cards.RENAMINGS`, the identity first."""
        places = np.zeros(52, dtype=np.int8)
        places[list(self.board)], places[list(self.dead)] = 1, 2
        kept = np.flatnonzero((places[RENAMED_CARDS] == places).all(axis=1))
        for row in self.weights:
            kept = kept[(row[RENAMED_COMBOS[kept]] == row).all(axis=1)]
        return kept

    def swapped(self) -> "Spot":
        """The same spot with the players in the opposite order."""
        return replace(self, weights=self.weights[::-1].copy())


def read_ranges(ranges: Iterable[RangeLike]) -> tuple[tuple[Range, ...], tuple[str | None, ...]]:
    """Each player's range, and its text where it was given as text."""
    if isinstance(ranges, str | Range | Mapping | Set) or not isinstance(ranges, Iterable):
        raise InputError(f"ranges must be a list with one range a player, such as ['AA', 'KK'], not {brief(ranges)}")
    given = [source for _, source in zip(range(MAX_PLAYERS + 1), ranges, strict=False)]
    if not 2 <= len(given) <= MAX_PLAYERS:
        count = len(given) if len(given) < 2 else "more"
        raise InputError(f"ranges must hold 2 to {MAX_PLAYERS} players, not {count}; 'random' is any two cards")
    read = [read_range(f"ranges[{player}]", source) for player, source in enumerate(given)]
    return tuple(read), tuple(source if isinstance(source, str) else None for source in given)


def make_spot(ranges: tuple[Range, ...], board: Cards, dead: Cards) -> Spot:
    """Check that the cards fit together and that at least one deal is legal."""
    shared, gone = read_board(board, dead)
    if 2 * len(ranges) + 5 + len(gone) > 52:
        raise InputError(f"{len(ranges)} players, a full board and {len(gone)} dead cards need more than 52 cards")
    weights = np.array([each.weights for each in ranges])
    if shared or gone:
        weights *= COMBO_MASKS & mask_of(shared + gone) == 0
    largest = weights.max(axis=1)
    if not largest.all():
        player = int(largest.argmin())
        if not ranges[player]:
            raise InputError(f"ranges[{player}] is empty; give it a hand, or 'random' for any two cards")
        held = np.bitwise_or.reduce(COMBO_MASKS[ranges[player].weights > 0])
        blockers = text_of(card for card in shared + gone if held & CARD_MASKS[card])
        raise InputError(f"no legal deal: every combo of ranges[{player}] holds a board or dead card ({blockers})")
    spot = Spot(weights / largest[:, None], math.prod(largest.tolist()), shared, gone)
    check_a_deal_exists(spot.combos)
    return spot


def read_board(board: Cards, dead: Cards, sizes: tuple[int, ...] = (0, 3, 4, 5)) -> tuple[tuple[int, ...], ...]:
    """A board of one of these sizes, and dead cards that are not on it."""
    shared, gone = read_cards("board", board), read_cards("dead", dead)
    if len(shared) not in sizes:
        allowed = f"{', '.join(map(str, sizes[:-1]))} or {sizes[-1]}"
        raise InputError(f"board must have {allowed} cards, and {text_of(shared)!r} has {len(shared)}")
    for card in set(shared) & set(gone):
        raise InputError(f"card {CARD_NAMES[card]} is both on the board and dead; leave it out of one")
    return shared, gone


def read_range(name: str, source: RangeLike) -> Range:
    """A range, with the argument's name on any error."""
    with about(name):
        return Range(source)


def read_cards(name: str, cards: Cards) -> tuple[int, ...]:
    """Cards, with the argument's name on any error."""
    with about(name):
        return tuple(parse(cards))
