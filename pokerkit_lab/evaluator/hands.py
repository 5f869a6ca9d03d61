"""Evaluating hands, one at a time and in batches."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core import runtime
from .._core.arrays import Ints
from .._core.checks import about, array, shape_of, whole_number
from ..cards import CARD_NAMES, Cards, parse, text_of
from ..errors import InputError
from .lookup import STRENGTHS, lookup_table
from .ranked_hands import describe, ranked_hands
from .rows import ALL_ROWS_VALID, WIDTH, evaluate_packed, evaluate_rows, strength_of

_ROWS_A_CHUNK = 2**18  # a few milliseconds of work
_MOST_ROWS = 10**9  # whose strengths take 2 GB


@dataclass(frozen=True, order=True)
class Hand:
    """What five to seven cards are worth, as `evaluate` gives it.

    Hands compare by strength alone, so equal hands split a pot.

    Attributes
    ----------
    strength
        From 1 (seven high) to 7462 (a royal flush); higher wins.
    cards
        The names of all the cards, in the order given.

    Examples
    --------
    >>> hand = evaluate("Ac 2d 3h 4s 5c Kd")
    >>> hand.description, hand.best_five
    ('straight, five high', ('5c', '4s', '3h', '2d', 'Ac'))
    >>> hand > evaluate("Ac Ad Ah Ks Qc")
    True
    """

    strength: int
    cards: tuple[str, ...] = field(compare=False)

    @property
    def category(self) -> str:
        """One of `CATEGORIES`, such as "two pair"."""
        return category_of(self.strength)

    @property
    def description(self) -> str:
        """The hand in words, with every rank that could decide a showdown."""
        return describe(_read_strength(self.strength))

    @property
    def best_five(self) -> tuple[str, ...]:
        """The five cards that play, those that matter most first."""
        category, ranks = ranked_hands()[_read_strength(self.strength) - 1]
        candidates = parse(self.cards)
        if "flush" in category:
            suits = [card % 4 for card in candidates]
            candidates = [card for card in candidates if suits.count(card % 4) >= 5]
        playing = []
        for rank in dict.fromkeys(ranks):
            playing += [card for card in candidates if card // 4 == rank][: ranks.count(rank)]
        return tuple(CARD_NAMES[card] for card in playing)

    def __str__(self) -> str:
        return self.description

    def __repr__(self) -> str:
        return f"<{' '.join(self.best_five)}: {self.description}>"


def category_of(strength: int) -> str:
    """The category of a strength.

    Parameters
    ----------
    strength
        From 1 to 7462, such as one from `evaluate_many`.

    Returns
    -------
    One of `CATEGORIES`.

    Examples
    --------
    >>> category_of(1), category_of(7462)
    ('high card', 'straight flush')
    """
    category, _ranks = ranked_hands()[_read_strength(strength) - 1]
    return category


def _read_strength(strength: int) -> int:
    return whole_number("strength", strength, 1, STRENGTHS)


def evaluate(cards: Cards) -> Hand:
    """The best hand in five to seven cards.

    Parameters
    ----------
    cards
        Hole cards and board together, in any order and in any form that `lab.cards.parse` reads.

    Returns
    -------
    A `Hand`, which compares with others as it would at showdown.

    Examples
    --------
    >>> evaluate("4c 4d 2h 5h 7h 7c Ts")
    <7h 7c 4c 4d Ts: two pair, sevens and fours, ten kicker>
    """
    held = parse(cards)
    if not 5 <= len(held) <= 7:
        raise InputError(f"a hand needs 5 to 7 cards, and {text_of(held)!r} has {len(held)}")
    names = tuple(CARD_NAMES[card] for card in held)
    return Hand(strength_of(held), names)


def evaluate_many(cards: ArrayLike, *, workers: int | None = None) -> NDArray[np.uint16]:
    """The strengths of many hands at once.

    Parameters
    ----------
    cards
        Card numbers from 0 (2c) to 51 (As), a row for each hand: shape (n, 5), (n, 6) or (n, 7).
        No row may hold a card twice, and n is at most a billion. Seven a row are evaluated quickest
        as `numpy.uint8`.
    workers
        How many threads to use, up to 1,024. By default, one for each core that we may run on.

    Returns
    -------
    A strength for each row, from 1 to 7462; higher wins. Shape (n,).

    Examples
    --------
    A royal flush, and 7-5-4-3-2:

    >>> evaluate_many([[51, 47, 43, 39, 35], [0, 4, 8, 12, 21]]).tolist()
    [7462, 1]
    """
    hands = _read_rows(cards)
    table = lookup_table()
    strengths = np.empty(len(hands), dtype=np.uint16)  # [row]
    native_type = hands.dtype.newbyteorder("=")  # kernels read only this machine's byte order
    is_packed = hands.dtype == np.uint8 and hands.shape[1] == WIDTH

    def evaluate_chunk(rows: slice) -> None:
        end_to_end = np.ascontiguousarray(hands[rows], dtype=native_type).ravel()
        if is_packed and evaluate_packed(table, end_to_end, strengths[rows]):
            return
        bad_row = evaluate_rows(table, end_to_end, strengths[rows])
        if bad_row != ALL_ROWS_VALID:
            with about(f"row {rows.start + bad_row} of cards"):
                parse(hands[rows][bad_row])  # raises, naming the card

    chunks = runtime.spans(len(hands), _ROWS_A_CHUNK)
    for _ in runtime.run("Evaluating", evaluate_chunk, chunks, runtime.worker_count(workers)):
        pass  # each chunk fills its own part of `strengths`
    return strengths


def _read_rows(cards: ArrayLike) -> Ints:
    """[row, card]: integers, five to seven a row. The kernel checks that they are cards."""
    shape = shape_of("cards", cards)
    if len(shape) != 2 or not 5 <= shape[1] <= 7:
        raise InputError(f"cards must have shape (n, 5), (n, 6) or (n, 7), not {shape}")
    if shape[0] > _MOST_ROWS:
        raise InputError(f"cards may have a billion rows, not {shape[0]:,}; evaluate it in parts")
    hands = array("cards", cards, most=_MOST_ROWS * shape[1])
    if hands.dtype == object and all(isinstance(card, int | np.integer) for card in hands.flat):
        hands = np.array(hands.tolist())  # pandas' nullable integers come as objects
    if np.ma.is_masked(cards):
        raise InputError("cards has masked entries; leave out their rows")
    if hands.dtype.kind not in "iu":  # signed or unsigned integers
        fault = f"cards must be integers from 0 to 51, not {hands.dtype.name}"
        raise InputError(f"{fault}; lab.cards.parse reads text")
    return hands
