"""A spot: the players' ranges, the board and the dead cards, checked and ready for the kernels."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import brief, first_items
from .._core.exceptions import Argument, InputError
from .._views.words import range_words, showdown_words
from ..cards import (
    CARD_MASKS,
    COMBO_MASKS,
    RENAMED_CARDS,
    RENAMED_COMBOS,
    Cards,
    mask_of,
    read_board,
    text_of,
)
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from .legal import check_a_deal_exists

MAX_PLAYERS = 23  # with a board, they take 51 of the 52 cards
_IN_DECK, ON_BOARD, _DEAD = range(3)  # where a card can be


@dataclass(frozen=True, eq=False)
class Spot:
    """What an equity is asked about.

    Attributes
    ----------
    ranges
        Each player's range.
    texts
        Each range as it was typed, or None if it was not given as text.
    weights
        [player, combo]: the ranges, with no weight on a combo that holds a board or dead card, and
        each row divided by its largest.
    scale
        The product of those divisors.
    board
        The cards on the board so far.
    dead
        The cards that nobody can be dealt.
    """

    ranges: tuple[Range, ...]
    texts: tuple[str | None, ...]
    weights: Floats
    scale: float
    board: tuple[int, ...]
    dead: tuple[int, ...]

    @property
    def players(self) -> int:
        """How many players there are."""
        return len(self.weights)

    @property
    def to_come(self) -> int:
        """How many cards the board still needs."""
        return 5 - len(self.board)

    @cached_property
    def deck(self) -> Ints:
        """The cards that can still be dealt."""
        return np.flatnonzero(self.card_places == _IN_DECK)

    @property
    def runouts(self) -> int:
        """The ways to finish the board once every player has cards."""
        cards_left = 52 - len(self.board) - len(self.dead) - 2 * self.players
        return math.comb(cards_left, self.to_come)

    @cached_property
    def scaled_ranges(self) -> list[Range]:
        """`weights` as ranges, whose products cannot all be too small for a float."""
        return [Range(row) for row in self.weights]

    @cached_property
    def combos(self) -> list[Ints]:
        """What each player can hold."""
        return [row.nonzero()[0].astype(np.uint16) for row in self.weights > 0]

    @cached_property
    def weighted(self) -> bool:
        """Whether some legal deals are likelier than others."""
        return bool(((self.weights > 0) & (self.weights < 1)).any())

    @cached_property
    def card_places(self) -> Ints:
        """[card]: whether it is in the deck, on the board or dead."""
        places = np.full(52, _IN_DECK, dtype=np.int8)
        places[list(self.board)] = ON_BOARD
        places[list(self.dead)] = _DEAD
        return places

    @cached_property
    def symmetries(self) -> Ints:
        """The renamings of the suits that change nothing.

        They are numbered as the rows of `cards.RENAMINGS`, so the identity comes first.
        """
        places = self.card_places
        identity, *others = np.flatnonzero((places[RENAMED_CARDS] == places).all(axis=1))
        kept = [identity]
        for renaming in others:
            if (self.weights.take(RENAMED_COMBOS[renaming], axis=1) == self.weights).all():
                kept.append(renaming)
        return np.array(kept)

    @property
    def range_words(self) -> list[str]:
        """Each range in a few words."""
        return list(map(range_words, self.ranges, self.texts))

    @property
    def words(self) -> str:
        """The whole spot, as a figure's subtitle gives it."""
        return showdown_words(text_of(self.board), text_of(self.dead), self.range_words)


def name_players(ranges: Iterable[RangeLike]) -> dict[str, RangeLike]:
    """A user's list of ranges, each under the name that errors will call it by."""
    wanted = "a list with one range a player, such as ['AA', 'KK']"
    if isinstance(ranges, Range):
        raise InputError(Argument("ranges"), f" must be {wanted}, not {brief(ranges)}")
    given = first_items("ranges", ranges, MAX_PLAYERS + 1, wanted)
    if not 2 <= len(given) <= MAX_PLAYERS:
        count = len(given) if len(given) < 2 else "more"
        wanted = f"2 to {MAX_PLAYERS} players"
        raise InputError(
            Argument("ranges"), f" must hold {wanted}, not {count}; 'random' is any two cards"
        )
    return {f"ranges[{player}]": source for player, source in enumerate(given)}


def read_spot(players: Mapping[str, RangeLike], board: Cards = "", dead: Cards = "") -> Spot:
    """Check that the cards fit together and that at least one deal is legal.

    `players` has each player's range, under the name to use in errors.
    """
    ranges = {name: read_range(name, source) for name, source in players.items()}
    board, dead = read_board(board, dead)
    if 2 * len(ranges) + 5 + len(dead) > 52:
        asked = f"{len(ranges)} players, a full board and {len(dead)} dead cards"
        raise InputError(f"{asked} need more than 52 cards")

    gone = board + dead
    weights = np.array([hands.weights for hands in ranges.values()])  # [player, combo]
    if gone:
        weights *= (COMBO_MASKS & mask_of(gone)) == 0
    largest = weights.max(axis=1)  # [player]
    for name, weight in zip(ranges, largest, strict=True):
        if weight == 0:
            raise _no_combo_left(Argument(name), ranges[name], gone)

    spot = Spot(
        ranges=tuple(ranges.values()),
        texts=tuple(source if isinstance(source, str) else None for source in players.values()),
        weights=weights / largest[:, None],
        scale=math.prod(largest.tolist()),
        board=board,
        dead=dead,
    )
    check_a_deal_exists(dict(zip(ranges, spot.combos, strict=True)))
    return spot


def _no_combo_left(name: Argument, hands: Range, gone: tuple[int, ...]) -> InputError:
    """The error for a range that has nothing left once these cards are gone."""
    if not hands:
        return InputError(name, " is empty; give it a hand, or 'random' for any two cards")
    held = np.bitwise_or.reduce(COMBO_MASKS[hands.weights > 0])
    blockers = text_of(card for card in gone if held & CARD_MASKS[card])
    return InputError(
        "no legal deal: every combo of ", name, f" holds a board or dead card ({blockers})"
    )
