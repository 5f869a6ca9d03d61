"""Cards, combos and starting hands: how they are numbered, named and read.

A card is `4 * rank + suit`, so 2c is 0 and As is 51. A combo is two cards, numbered in PioSOLVER's order.
A starting hand is one of the 169 cells of the grid, row by row.

>>> COMBO_NAMES[:4], HAND_NAMES[:3], HAND_NAMES[13]
(('2d2c', '2h2c', '2h2d', '2s2c'), ('AA', 'AKs', 'AQs'), 'AKo')
"""

import itertools
import numbers
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._core.arrays import Floats
from ._core.checks import about, brief
from .errors import InputError

__all__ = ["CARD_NAMES", "COMBOS", "COMBO_NAMES", "HAND_NAMES", "HAND_OF", "RANKS", "SUITS", "combo_index", "parse"]


class CardObject(Protocol):
    """A card of another library, such as PokerKit: its rank and suit print as "A" and "s"."""

    @property
    def rank(self) -> object: ...
    @property
    def suit(self) -> object: ...


Cards: TypeAlias = "str | int | CardObject | Iterable[Cards]"

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)

COMBOS = np.column_stack(np.tril_indices(52, -1)).astype(np.int64)  # (1326, 2): higher card, lower card
COMBO_NAMES = tuple(CARD_NAMES[high] + CARD_NAMES[low] for high, low in COMBOS.tolist())
# The same as two columns for kernels, where an unsigned index needs no check for wrapping.
HIGH_CARD, LOW_CARD = np.ascontiguousarray(COMBOS.T, dtype=np.uint16)
COMBO_OF = np.full((52, 52), -1)  # two cards in either order -> combo
COMBO_OF[COMBOS[:, 0], COMBOS[:, 1]] = COMBO_OF[COMBOS[:, 1], COMBOS[:, 0]] = np.arange(1326)

HAND_NAMES = tuple(
    a + b if row == column else a + b + "s" if row < column else b + a + "o"
    for row, a in enumerate(RANKS[::-1])
    for column, b in enumerate(RANKS[::-1])
)
_high, _low = (12 - COMBOS // 4).T
HAND_OF = np.where(COMBOS[:, 0] % 4 == COMBOS[:, 1] % 4, 13 * _high + _low, 13 * _low + _high)  # combo -> hand
HAND_SIZES = np.bincount(HAND_OF)  # 6, 4 or 12 combos

# Without its suits, a combo is one of 91 pairs of ranks.
RANK_PAIRS = np.column_stack(np.tril_indices(13)).astype(np.int64)  # (91, 2): higher rank, lower rank
RANK_PAIR_OF = (12 - _high) * (13 - _high) // 2 + 12 - _low  # combo -> pair of ranks

# A set of cards is a mask with 16 bits a suit, so that one shift gives the ranks held in that suit.
BITS_A_SUIT = 16
CARD_MASKS = np.array([1 << (BITS_A_SUIT * (card % 4) + card // 4) for card in range(52)], dtype=np.int64)
COMBO_MASKS = CARD_MASKS[COMBOS].sum(axis=1)

# The 24 ways to rename the suits, the identity first, and the combo that each combo becomes under each.
RENAMINGS = np.array(list(itertools.permutations(range(4))), dtype=np.int64)
RENAMED_CARDS = np.arange(52) // 4 * 4 + RENAMINGS[:, np.arange(52) % 4]
RENAMED_COMBOS = COMBO_OF[RENAMED_CARDS[:, COMBOS[:, 0]], RENAMED_CARDS[:, COMBOS[:, 1]]]

for _shared in (COMBOS, HAND_OF):
    _shared.flags.writeable = False

_CARD_OF = {name.lower(): card for card, name in enumerate(CARD_NAMES)}
_PLAIN = str.maketrans(
    dict(zip("♣♧♦♢♥♡♠♤", "ccddhhss", strict=True))
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’“”", '"')
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f", "")
)
_CARD_TEXT = re.compile(r"(?:10|[^\s,;\[\](){}'\"|-])[^\s,;\[\](){}'\"|-]?")


def plain_text(text: str) -> str:
    """Pasted text with suit symbols as letters, typographic marks as ASCII, and invisible characters gone."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN))


def parse(cards: Cards) -> list[int]:
    """Distinct cards as numbers, from text, numbers, PokerKit's cards, or lists of any of these.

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
    if isinstance(cards, str):
        for word in _CARD_TEXT.finditer(plain_text(cards)):
            card = _CARD_OF.get(word[0].lower().replace("10", "t"))
            if card is None:
                raise InputError(
                    f"{word[0]!r} in {brief(cards)} is not a card: write a rank ({RANKS}), then a suit ({SUITS})"
                )
            yield card
    elif isinstance(cards, numbers.Integral) and not isinstance(cards, bool):
        if not 0 <= int(cards) < 52:
            raise InputError(f"card number {cards} is not between 0 (2c) and 51 (As)")
        yield int(cards)
    elif hasattr(cards, "rank") and hasattr(cards, "suit"):
        yield from _each_card("".join(str(getattr(part, "value", part)) for part in (cards.rank, cards.suit)))
    elif isinstance(cards, Iterable) and not isinstance(cards, bytes):
        for item in cards:
            yield from _each_card(item)
    else:
        raise InputError(f"{brief(cards)} is not a card: write cards as text, such as 'Ah Kd'")


def combo_index(cards: Cards) -> int:
    """The number of a two-card combo.

    >>> combo_index("AhAs")
    1325
    """
    pair = parse(cards)
    if len(pair) != 2:
        raise InputError(f"a combo is two cards, not {len(pair)}: {text_of(pair)!r}")
    return int(COMBO_OF[pair[0], pair[1]])


def read_cards(name: str, cards: Cards) -> tuple[int, ...]:
    """Cards, with the argument's name on any error."""
    with about(name):
        return tuple(parse(cards))


def read_combo(name: str, cards: Cards) -> int:
    """Two cards as a combo, with the argument's name on any error."""
    with about(name):
        return combo_index(cards)


def read_board(board: Cards, dead: Cards, sizes: tuple[int, ...] = (0, 3, 4, 5)) -> tuple[tuple[int, ...], ...]:
    """A board of one of these sizes, and dead cards that are not on it."""
    shared, gone = read_cards("board", board), read_cards("dead", dead)
    if len(shared) not in sizes:
        allowed = f"{', '.join(map(str, sizes[:-1]))} or {sizes[-1]}"
        raise InputError(f"board must have {allowed} cards, and {text_of(shared)!r} has {len(shared)}")
    for card in set(shared) & set(gone):
        raise InputError(f"card {CARD_NAMES[card]} is both on the board and dead; leave it out of one")
    return shared, gone


def sum_by_hand(values: NDArray[Any]) -> Floats:
    """Rows by combo, added up into rows by starting hand."""
    sums = np.zeros((169, *values.shape[1:]))
    np.add.at(sums, HAND_OF, values)
    return sums


def mean_by_hand(weights: Floats) -> Floats:
    """1,326 numbers as their mean for each starting hand."""
    return np.asarray(sum_by_hand(weights) / HAND_SIZES)


def unblocked(weights: Floats) -> Floats:
    """For each combo, the weight of a range that shares no card with it. With no subtraction, 0 is exactly 0."""
    held = np.flatnonzero(weights)
    return np.asarray(np.einsum("ij,j->i", COMBO_MASKS[:, None] & COMBO_MASKS[held] == 0, weights[held]))


def text_of(cards: Iterable[int]) -> str:
    """Card numbers as text."""
    return " ".join(CARD_NAMES[card] for card in cards)


def mask_of(cards: Iterable[int]) -> int:
    """Distinct card numbers as a mask."""
    return sum(int(CARD_MASKS[card]) for card in cards)
