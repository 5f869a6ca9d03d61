"""Evaluating hands, one at a time and in batches."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core import runtime
from .._core.checks import about, whole_number
from ..cards import CARD_NAMES, Cards, parse, text_of
from ..errors import InputError
from .ladder import describe, ladder
from .lookup import STRENGTHS, evaluate_rows, lookup_table

_ROWS_A_CHUNK = 1 << 18


@dataclass(frozen=True, order=True)
class Hand:
    """What five to seven cards are worth. Hands compare by strength alone, so equal hands split a pot."""

    strength: int  #: from 1 to 7462; higher wins
    cards: tuple[str, ...] = field(compare=False)  #: all the cards, as given

    @property
    def category(self) -> str:
        """One of `CATEGORIES`, such as "two pair"."""
        return category_of(self.strength)

    @property
    def description(self) -> str:
        """The hand in words, with every rank that could decide a showdown."""
        return describe(self.strength)

    @property
    def best_five(self) -> tuple[str, ...]:
        """The five cards that play, those that matter most first."""
        category, ranks = ladder()[self.strength - 1]
        left = parse(self.cards)
        if "flush" in category:
            suits = [card % 4 for card in left]
            left = [card for card in left if suits.count(card % 4) >= 5]
        return tuple(CARD_NAMES[left.pop([card // 4 for card in left].index(rank))] for rank in ranks)

    def __str__(self) -> str:
        return self.description

    def __repr__(self) -> str:
        return f"<{' '.join(self.best_five)}: {self.description}>"


def category_of(strength: int) -> str:
    """The category of a strength, such as one from `evaluate_many`.

    >>> category_of(7462)
    'straight flush'
    """
    return ladder()[whole_number("strength", strength, 1, STRENGTHS) - 1][0]


def evaluate(cards: Cards) -> Hand:
    """The best hand in five to seven cards.

    >>> evaluate("4c 4d 2h 5h 7h 7c Ts")
    <7h 7c 4c 4d Ts: two pair, sevens and fours, ten kicker>
    """
    held = parse(cards)
    if not 5 <= len(held) <= 7:
        raise InputError(f"a hand needs 5 to 7 cards, and {text_of(held)!r} has {len(held)}")
    strength = np.empty(1, dtype=np.uint16)
    evaluate_rows(lookup_table(), np.array(held, dtype=np.int64), strength)
    return Hand(int(strength[0]), tuple(CARD_NAMES[card] for card in held))


def evaluate_many(cards: ArrayLike, *, workers: int | None = None) -> NDArray[np.uint16]:
    """Strengths of many hands. In: card numbers, shape (n, 5), (n, 6) or (n, 7). Out: shape (n,).

    >>> evaluate_many([[51, 47, 43, 39, 35], [0, 4, 8, 12, 21]]).tolist()
    [7462, 1]
    """
    try:
        hands = np.asarray(cards)
    except ValueError:
        raise InputError("cards must have the same number of cards in every row") from None
    if hands.ndim != 2 or not 5 <= hands.shape[1] <= 7:
        raise InputError(f"cards must have shape (n, 5), (n, 6) or (n, 7), not {hands.shape}")
    if hands.dtype.kind not in "iu":
        raise InputError(f"cards must be integers from 0 to 51, not {hands.dtype.name}; lab.cards.parse reads text")
    table, strengths = lookup_table(), np.empty(len(hands), dtype=np.uint16)

    def work(rows: slice) -> None:
        flat = np.ascontiguousarray(hands[rows], dtype=hands.dtype.newbyteorder("=")).ravel()
        bad = evaluate_rows(table, flat, strengths[rows])
        if bad >= 0:
            with about(f"row {rows.start + bad} of cards"):
                parse(hands[rows][bad])  # raises, naming the card

    for _ in runtime.run("Evaluating", work, runtime.spans(len(hands), _ROWS_A_CHUNK), runtime.worker_count(workers)):
        pass
    return strengths
