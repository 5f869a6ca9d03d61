"""Cards, combos and starting hands: how they are numbered, named and read.

A card is `4 * rank + suit`, so 2c is 0 and As is 51. A combo is two cards, numbered in PioSOLVER's
order. A starting hand is one of the 169 cells of the grid, row by row.

>>> COMBO_NAMES[:4], HAND_NAMES[:3], HAND_NAMES[13]
(('2d2c', '2h2c', '2h2d', '2s2c'), ('AA', 'AKs', 'AQs'), 'AKo')
"""

import itertools
import numbers
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._core.arrays import Floats, Ints
from ._core.checks import about, brief, has_items
from ._core.exceptions import Argument, InputError

__all__ = [
    "CARD_NAMES",
    "COMBOS",
    "COMBO_NAMES",
    "HAND_NAMES",
    "HAND_OF",
    "RANKS",
    "SUITS",
    "combo_index",
    "parse",
]


class CardObject(Protocol):
    """A card of another library, such as PokerKit: its rank and suit print as "A" and "s"."""

    @property
    def rank(self) -> object: ...
    @property
    def suit(self) -> object: ...


Cards: TypeAlias = "str | int | CardObject | Iterable[Cards]"

#: The ranks, from the lowest.
RANKS = "23456789TJQKA"
#: Clubs, diamonds, hearts and spades, in the order of their numbers.
SUITS = "cdhs"
#: Each card's name, by its number, which is `4 * rank + suit`.
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # by the cards on the board
_RANK_OF, _SUIT_OF = np.divmod(np.arange(52), 4)  # each [card]

#: An array `[combo, 2]`: the higher card, then the lower.
COMBOS = np.column_stack(np.tril_indices(52, -1)).astype(np.int64)
COMBOS.flags.writeable = False
#: Each combo's name, in PioSOLVER's order.
COMBO_NAMES: tuple[str, ...] = tuple(
    CARD_NAMES[high] + CARD_NAMES[low] for high, low in COMBOS.tolist()
)

# Each [combo]: the same two columns for kernels, where an unsigned index needs no check for
# wrapping.
HIGH_CARD, LOW_CARD = np.ascontiguousarray(COMBOS.T, dtype=np.uint16)

# [card, card]: the combo of two cards in either order, or -1 for the same card twice.
COMBO_OF = np.full((52, 52), -1)
COMBO_OF[HIGH_CARD, LOW_CARD] = COMBO_OF[LOW_CARD, HIGH_CARD] = np.arange(1326)


def _hand_name(row: int, column: int) -> str:
    """A cell of the grid. Aces come first, and suited hands lie above the diagonal of pairs."""
    high, low = RANKS[12 - min(row, column)], RANKS[12 - max(row, column)]
    if row == column:
        return high + low
    return high + low + ("s" if row < column else "o")


_HIGH_RANK, _LOW_RANK = _RANK_OF[HIGH_CARD], _RANK_OF[LOW_CARD]  # each [combo]
IS_SUITED = _SUIT_OF[HIGH_CARD] == _SUIT_OF[LOW_CARD]  # [combo]
_CELL_OF = np.flip(np.arange(169).reshape(13, 13))  # [the row's rank, the column's rank]

#: The 169 starting hands, row by row of the grid.
HAND_NAMES = tuple(_hand_name(row, column) for row in range(13) for column in range(13))
#: An array `[combo]`: the place of its starting hand in `HAND_NAMES`.
HAND_OF: Ints = np.where(
    IS_SUITED, _CELL_OF[_HIGH_RANK, _LOW_RANK], _CELL_OF[_LOW_RANK, _HIGH_RANK]
)
HAND_OF.flags.writeable = False
HAND_SIZES = np.bincount(HAND_OF)  # [hand]: 6 combos for a pair, 4 if suited, 12 if offsuit
HAND_CHANCES = HAND_SIZES / 1326  # [hand]: of being dealt it

# Without its suits, a combo is one of 91 pairs of ranks.
# [pair of ranks, 2]: the higher rank, then the lower.
RANK_PAIRS = np.column_stack(np.tril_indices(13)).astype(np.int64)
# [combo]: its pair of ranks. Those whose higher rank is r start at 1 + 2 + ... + r.
RANK_PAIR_OF = _HIGH_RANK * (_HIGH_RANK + 1) // 2 + _LOW_RANK

# A set of cards is a mask with 16 bits a suit, so that one shift gives the ranks held in that suit.
BITS_A_SUIT = 16
CARD_MASKS = np.int64(1) << (BITS_A_SUIT * _SUIT_OF + _RANK_OF)  # [card]
COMBO_MASKS = CARD_MASKS[COMBOS].sum(axis=1)  # [combo]

# The 24 ways to rename the suits, the identity first, and what each thing becomes under each.
RENAMINGS = np.array(list(itertools.permutations(range(4))), dtype=np.int64)  # [renaming, suit]
RENAMED_CARDS = 4 * _RANK_OF + RENAMINGS[:, _SUIT_OF]  # [renaming, card]
# [renaming, combo]
RENAMED_COMBOS = COMBO_OF[RENAMED_CARDS.take(HIGH_CARD, 1), RENAMED_CARDS.take(LOW_CARD, 1)]

_CARD_OF = {name.lower(): card for card, name in enumerate(CARD_NAMES)}

# The byte-order mark, zero-width and direction marks, the soft hyphen, and emoji selectors.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f"
_TO_PLAIN = str.maketrans(
    dict(zip("♣♧♦♢♥♡♠♤", "ccddhhss", strict=True))
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’“”", '"')
    | dict.fromkeys(_INVISIBLE, "")
)

# Whatever stands where a rank and a suit should, so that a mistake can be quoted.
_NOT_A_SEPARATOR = r"[^\s,;\[\](){}'\"|-]"
_CARD_TEXT = re.compile(f"(?:10|{_NOT_A_SEPARATOR}){_NOT_A_SEPARATOR}?")

_MOST_ITEMS = 1000  # in a list of cards and any lists within it, which may be endless


def plain_text(text: str) -> str:
    """Pasted text with suit symbols as letters, typography as ASCII, and nothing invisible."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text.translate(_TO_PLAIN))


def parse(cards: Cards) -> list[int]:
    """Distinct cards as numbers.

    Parameters
    ----------
    cards
        Text, a card's number, a PokerKit card, or a list of any of these. In text, letter case is
        free, a ten is T or 10, and suits may be symbols. No card may come twice. Lists may
        hold 1,000 items in all.

    Returns
    -------
    A number for each card, from 0 (2c) to 51 (As), in the order given.

    Examples
    --------
    >>> parse("2c A♠ 10h")
    [0, 51, 34]
    """
    found: list[int] = []
    for card in _each_card(cards):
        if card in found:
            raise InputError(f"card {CARD_NAMES[card]} is used twice")
        found.append(card)
    return found


def _each_card(cards: object) -> Iterator[int]:
    """The number of each card, however it is written or nested."""
    unread: list[Any] = [cards]  # the next is last
    item_count = 0
    while unread:
        item = unread.pop()
        if isinstance(item, str):
            yield from _cards_in_text(item)
        elif isinstance(item, numbers.Integral) and not isinstance(item, bool | np.timedelta64):
            number = int(item)
            if not 0 <= number < 52:
                raise InputError(f"card number {brief(number)} is not between 0 (2c) and 51 (As)")
            yield number
        elif hasattr(item, "rank") and hasattr(item, "suit"):
            rank = getattr(item.rank, "value", item.rank)  # either may be an enum
            suit = getattr(item.suit, "value", item.suit)
            yield from _cards_in_text(str(rank) + str(suit))
        elif has_items(item) and not _is_text_by_number(item):
            items = list(itertools.islice(item, _MOST_ITEMS + 1))
            item_count += len(items)
            if item_count > _MOST_ITEMS:
                raise InputError(
                    f"a list of cards may hold at most {_MOST_ITEMS:,} items, "
                    f"and {brief(cards)} has more"
                )
            unread += reversed(items)
        else:
            raise InputError(f"{brief(item)} is not a card: write cards as text, such as 'Ah Kd'")


def _is_text_by_number(item: object) -> bool:
    """Whether it is a dict like {0: "Ah", 1: "Kd"}, whose keys would be misread as cards."""
    pairs = item.items() if isinstance(item, Mapping) else ()
    return any(isinstance(value, str) and not isinstance(key, str) for key, value in pairs)


def _cards_in_text(text: str) -> Iterator[int]:
    for word in _CARD_TEXT.findall(plain_text(text)):
        card = _CARD_OF.get(word.lower().replace("10", "t"))
        if card is None:
            raise InputError(
                f"{word!r} in {brief(text)} is not a card: "
                f"write a rank ({RANKS}), then a suit ({SUITS})"
            )
        yield card


def combo_index(cards: Cards) -> int:
    """The number of a two-card combo.

    Parameters
    ----------
    cards
        Two different cards, in either order and in any form that `parse` reads.

    Returns
    -------
    Its place in `COMBO_NAMES` and in a range's weights, from 0 to 1325.

    Examples
    --------
    >>> combo_index("AhAs")
    1325
    >>> COMBO_NAMES[combo_index("Kd Ah")]
    'AhKd'
    """
    held = parse(cards)
    if len(held) != 2:
        raise InputError(f"a combo is two cards, not {len(held)}: {text_of(held)!r}")
    return int(COMBO_OF[held[0], held[1]])


def read_cards(name: str, cards: Cards) -> tuple[int, ...]:
    """Cards, with the argument's name on any error."""
    with about(name):
        return tuple(parse(cards))


def read_combo(name: str, cards: Cards) -> int:
    """Two cards as a combo, with the argument's name on any error."""
    with about(name):
        return combo_index(cards)


def read_board(
    board: Cards, dead: Cards, sizes: tuple[int, ...] = (0, 3, 4, 5)
) -> tuple[tuple[int, ...], ...]:
    """A board of one of these sizes, and dead cards that are not on it."""
    board_cards = read_cards("board", board)
    dead_cards = read_cards("dead", dead)
    if len(board_cards) not in sizes:
        *fewer, most = map(str, sizes)
        allowed = f"{', '.join(fewer)} or {most}" if fewer else most
        raise InputError(
            Argument("board"),
            f" must have {allowed} cards, and {text_of(board_cards)!r} has {len(board_cards)}",
        )
    if in_both := set(board_cards) & set(dead_cards):
        raise InputError(
            f"card {CARD_NAMES[in_both.pop()]} is both on the board and dead; leave it out of one"
        )
    return board_cards, dead_cards


def sum_by_hand(values: NDArray[Any]) -> Floats:
    """[hand, ...]: rows by combo, added up into rows by starting hand."""
    sums = np.zeros((169, *values.shape[1:]))
    np.add.at(sums, HAND_OF, values)
    return sums


def mean_by_hand(weights: Floats) -> Floats:
    """[hand]: 1,326 numbers as their mean for each starting hand."""
    return np.asarray(sum_by_hand(weights) / HAND_SIZES)


def unblocked(weights: Floats) -> Floats:
    """[combo]: the weight of a range that shares no card with it.

    Nothing is subtracted, so a combo that blocks the whole range gets exactly 0.
    """
    held = np.flatnonzero(weights)
    shares_no_card = (COMBO_MASKS[:, None] & COMBO_MASKS[held]) == 0  # [combo, held combo]
    # For each combo, add up the weights of the held combos that it leaves possible.
    return np.asarray(np.einsum("ij,j->i", shares_no_card, weights[held]))


def text_of(cards: Iterable[int]) -> str:
    """Card numbers as text."""
    return " ".join(CARD_NAMES[card] for card in cards)


def mask_of(cards: Iterable[int]) -> int:
    """Distinct card numbers as a mask."""
    return sum(int(CARD_MASKS[card]) for card in cards)
