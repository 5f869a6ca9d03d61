"""One term of range notation, such as `TT+`, `A5s-A2s`, `Kx` or `As*`, as a set of combos.

Errors here give only the cause; the parser adds where it was found.
"""

import functools
import itertools
import re
from typing import NamedTuple, TypeAlias

from ..cards import COMBO_OF, RANKS, SUITS
from ..errors import InputError

Combos: TypeAlias = frozenset[int]

EVERYTHING: Combos = frozenset(range(1326))

_MOST_TERMS_KEPT = 1024  # ranges are many, but the terms that they are written in are few

_RANK_OF = {letter: rank for rank, letter in enumerate(RANKS.lower())}
_ACE = _RANK_OF["a"]
_COMBO_OF = COMBO_OF.tolist()  # [card][card]: lists are quicker than an array, an entry at a time

# For each way to end a hand, as in AK, AKs, AKo and AKhd, the suits that its two cards may have.
_ANY_SUITS = [(first, second) for first in range(4) for second in range(4)]
_SUIT_PAIRS: dict[str, list[tuple[int, int]]] = {
    "": _ANY_SUITS,
    "s": [(first, second) for first, second in _ANY_SUITS if first == second],
    "o": [(first, second) for first, second in _ANY_SUITS if first != second],
    **{SUITS[first] + SUITS[second]: [(first, second)] for first, second in _ANY_SUITS},
}

# These patterns match words that have been through `normal`.
_RANK = "[2-9tjqka]"
_SUIT = "[cdhs]"
_CARD = _RANK + _SUIT
CARD = re.compile(_CARD)
TWO_CARDS = re.compile(f"({_RANK})({_SUIT})({_RANK})({_SUIT})")  # AhKd
_RANKS_THEN_SUITS = re.compile(f"({_RANK})({_RANK})([so]?|{_SUIT}{_SUIT})")  # AK, AKs, AKhh
_ANY_KICKER = re.compile(f"({_RANK})x([so]?)([+]?)")  # Kx, Axs, Qxo+
_WILDCARDS = re.compile(f"({_RANK}|[*x])({_SUIT}?)({_RANK}|[*x])({_SUIT}?)")  # A*, As*, *h*h

# What a word that is no hand was probably meant to be. The first pattern that matches is used.
_DIAGNOSES = {
    f"(?:{_CARD}){{3}}": "three cards in one hand; a hand has two",
    f"(?:{_CARD}){{4,}}": "more than two cards in one hand; put a comma between hands",
    f"(?:{_RANK}{_RANK}[so]?[+]?){{2,}}": "missing separator; put a comma between hands",
    f"{_CARD}{_RANK}": "the second card has no suit; give both suits, or neither",
    f"{_RANK}{_RANK}[cdh]": (
        "only one card has a suit; give both (AhKh), or write s for suited or o for offsuit"
    ),
    _CARD: (
        "one card is not a hand; write As* for every hand with that card, or Axs for suited aces"
    ),
    "[+].*": "a + belongs directly after its hand, as in TT+; separate hands with commas",
    r"[01]|\d*[.]\d+|\d0|100": "a number is not a hand; attach a weight with a colon, as in AA:0.5",
    _RANK: "one rank is not a hand; write AA for the pair, or A* for every hand with that rank",
    f"{_RANK}x{_RANK}[xy]|xy": (
        "tools disagree on whether x fixes a suit; write AK, AKs, AKo or random"
    ),
    f"{_RANK}?{_SUIT}?1.*": "unknown rank 1; write T or 10 for a ten, and A for an ace",
    f"{_RANK}{_RANK}[a-z]": "unknown suitedness; write s for suited or o for offsuit",
}
# Hands but for one character, which a group captures: AzKh or AhKz; ZK, KZs or AhZd.
_ONE_BAD_SUIT = f"{_RANK}(?:([^cdhs]){_RANK}.|{_SUIT}{_RANK}([^cdhs]))"
_ONE_BAD_RANK = f"(?:{_RANK}{_SUIT}?)?([^2-9tjqka*x+])(?:[cdhso]?|{_SUIT}?{_RANK}[cdhso]?)[+]?"


class Shape(NamedTuple):
    """Two ranks, the higher first, and a key of `_SUIT_PAIRS`."""

    high: int
    low: int
    suits: str


def normal(word: str) -> str:
    """A word in lower case, with tens as t."""
    return word.lower().replace("10", "t")


def is_term(word: str) -> bool:
    """Whether a word names some hands."""
    try:
        combos_of(word)
    except InputError:
        return False
    return True


def is_wildcard(word: str) -> bool:
    """Whether a term has a card of any rank, as A* does. The x of Kx is only a lower kicker."""
    word = normal(word)
    return ("*" in word or "x" in word) and not _ANY_KICKER.fullmatch(word)


def shape_or_none(word: str) -> Shape | None:
    """The shape of a word that is one plain hand."""
    try:
        return _shape(normal(word))
    except InputError:
        return None


@functools.lru_cache(_MOST_TERMS_KEPT)
def combos_of(word: str) -> Combos:
    """The combos that a term names."""
    word = normal(word)
    if re.fullmatch(r"random|any(?:(?:two|2)(?:cards)?)?|atc|\*|xx", word):
        return EVERYTHING
    if "++" in word:
        raise InputError("repeated +; one is enough")
    if word.endswith("-") and (shape := shape_or_none(word.removesuffix("-"))):
        return _expand(_or_worse(shape))
    if "-" in word:
        return _expand(_span(word))
    if match := _ANY_KICKER.fullmatch(word):
        return _expand(_any_kicker(*match.groups()))
    if is_wildcard(word) and (match := _WILDCARDS.fullmatch(word)):
        return _wildcards(*match.groups())
    if word.endswith("+"):
        return _expand(_or_better(_shape(word.removesuffix("+"))))
    return _expand([_shape(word)])


def _shape(word: str) -> Shape:
    """One hand, such as AK, AKs or AhKd. Every spelling of it gives the same shape."""
    if match := _RANKS_THEN_SUITS.fullmatch(word):
        first, second, suits = match.groups()
    elif match := TWO_CARDS.fullmatch(word):
        first, first_suit, second, second_suit = match.groups()
        suits = first_suit + second_suit
    else:
        raise InputError(_diagnose(word))
    first_rank, second_rank = _RANK_OF[first], _RANK_OF[second]
    if first_rank > second_rank:
        return Shape(first_rank, second_rank, suits)
    if first_rank < second_rank:
        return Shape(second_rank, first_rank, suits[::-1])
    return Shape(first_rank, first_rank, _suits_of_pair(first.upper(), suits))


def _suits_of_pair(rank: str, suits: str) -> str:
    """A pair's suits in their one spelling: AAo is AA, and AsAh is AhAs."""
    if suits == "s":
        raise InputError(f"a pair cannot be suited; write {rank}{rank}")
    if suits in ("", "o"):
        return ""
    if suits[0] == suits[1]:
        raise InputError(f"card {rank}{suits[0]} is used twice")
    return "".join(sorted(suits))


def _diagnose(word: str) -> str:
    """Why a word is no hand, and what to write instead."""
    for pattern, cause in _DIAGNOSES.items():
        if re.fullmatch(pattern, word):
            return cause
    if match := re.fullmatch(_ONE_BAD_SUIT, word):
        return f"unknown suit {match[1] or match[2]}; the suits are {', '.join(SUITS)}"
    if match := re.fullmatch(_ONE_BAD_RANK, word):
        return f"unknown rank {match[1].upper()}; the ranks are {RANKS}"
    return "not a hand; write terms such as AKs, TT+, A5s-A2s, AhKh or 15%, and # before a title"


def _or_better(shape: Shape) -> list[Shape]:
    """What a plus means: a pair rises to aces, and a kicker to just below the top card."""
    high, low, suits = shape
    if high == low:
        return [Shape(rank, rank, suits) for rank in range(low, 13)]
    return [Shape(high, kicker, suits) for kicker in range(low, high)]


def _or_worse(shape: Shape) -> list[Shape]:
    """What a minus means: a pair or a kicker falls to twos."""
    high, low, suits = shape
    if high == low:
        return [Shape(rank, rank, suits) for rank in range(low + 1)]
    return [Shape(high, kicker, suits) for kicker in range(low + 1)]


def _any_kicker(rank: str, suits: str, plus: str) -> list[Shape]:
    """Kx is a king with any lower card, and Kx+ adds Ax."""
    lowest = _RANK_OF[rank]
    highest = _ACE if plus else lowest
    top_cards = range(lowest, highest + 1)
    shapes = [Shape(high, low, suits) for high in top_cards for low in range(high)]
    if not shapes:
        cure = "write 2* for every hand with a two"
        raise InputError(f"x stands for a lower kicker, and a two has none; {cure}")
    return shapes


def _span(word: str) -> list[Shape]:
    """The hands between two ends that share a top card (A5s-A2s) or a gap (KQs-87s, 55-22)."""
    ends = word.split("-")
    if len(ends) > 2 or "+" in word:
        raise InputError("a span has two plain ends, as in A5s-A2s")
    if not all(ends):
        missing = "end" if ends[0] else "start"
        raise InputError(f"the span has no {missing}; write both, as in A5s-A2s")
    first, last = map(_shape, ends)
    if not first.suits and last.suits in ("s", "o"):  # in KQ-65s, the last suffix covers both
        first = first._replace(suits=last.suits)
    bottom, top = sorted([first, last])
    bottom_is_pair = bottom.high == bottom.low
    top_is_pair = top.high == top.low
    if bottom_is_pair != top_is_pair:
        raise InputError("the span mixes a pair and a non-pair")
    if bottom.suits != top.suits:
        raise InputError("the ends of the span differ in suitedness")
    if bottom.high == top.high:
        return [Shape(top.high, low, top.suits) for low in range(bottom.low, top.low + 1)]
    gap = top.high - top.low
    if bottom.high - bottom.low != gap:
        raise InputError("the ends of the span share neither top card (A5s-A2s) nor gap (KQs-87s)")
    return [Shape(high, high - gap, top.suits) for high in range(bottom.high, top.high + 1)]


def _expand(shapes: list[Shape]) -> Combos:
    """Every combo of these shapes."""
    combos = []
    for high, low, suits in shapes:
        for high_suit, low_suit in _SUIT_PAIRS[suits]:
            first, second = 4 * high + high_suit, 4 * low + low_suit
            if first != second:
                combos.append(_COMBO_OF[first][second])
    return frozenset(combos)


def _wildcards(first_rank: str, first_suit: str, second_rank: str, second_suit: str) -> Combos:
    """ProPokerTools' patterns, where * is any rank and a card without a suit has any suit."""
    if not first_suit and second_rank not in _RANK_OF and second_suit == "s":  # A*s
        cure = "write Axs for suited aces, or As*s for spades"
        raise InputError(f"the s could mean suited or spades; {cure}")
    if first_rank == "x" and not first_suit:
        cure = "write K* for any king"
        raise InputError(f"x stands for a lower kicker, so it goes second, as in Kx; {cure}")
    firsts = _cards_matching(first_rank, first_suit)
    seconds = _cards_matching(second_rank, second_suit)
    pairs = itertools.product(firsts, seconds)
    return frozenset(_COMBO_OF[first][second] for first, second in pairs if first != second)


def _cards_matching(rank_letter: str, suit_letter: str) -> list[int]:
    """The cards of a rank or a wildcard, in one suit or, if none is given, in all."""
    ranks = [_RANK_OF[rank_letter]] if rank_letter in _RANK_OF else range(13)
    suits = [SUITS.index(suit_letter)] if suit_letter else range(4)
    return [4 * rank + suit for rank in ranks for suit in suits]
