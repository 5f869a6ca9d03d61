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

_MOST_TERMS_KEPT = 2048  # room for a solver's list of all 1,326 combos, and the usual terms too

_RANK_OF = {letter: rank for rank, letter in enumerate(RANKS.lower())}
_ACE = _RANK_OF["a"]
_COMBO_OF = COMBO_OF.tolist()  # [card][card]: lists are quicker than an array, an entry at a time
_SAME_CARD_TWICE = {-1}  # in that table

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
TWO_CARDS = re.compile(_CARD * 2)  # AhKd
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
    # Hands but for one character, which a group captures: AzKh or AhKz; ZK, KZs or AhZd.
    f"{_RANK}(?:([^cdhs]){_RANK}.|{_SUIT}{_RANK}([^cdhs]))": (
        rf"unknown suit \1\2; the suits are {', '.join(SUITS)}"
    ),
    f"(?:{_RANK}{_SUIT}?)?([^2-9tjqka*x+])(?:[cdhso]?|{_SUIT}?{_RANK}[cdhso]?)[+]?": (
        rf"unknown rank \1; the ranks are {RANKS}"
    ),
}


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


@functools.lru_cache(_MOST_TERMS_KEPT)
def combos_of(word: str) -> Combos:
    """The combos that a term names."""
    word = normal(word)
    if re.fullmatch(r"random|any(?:(?:two|2)(?:cards)?)?|atc|\*|xx", word):
        return frozenset(range(1326))
    if "++" in word:
        raise InputError("repeated +; one is enough")
    if match := _ANY_KICKER.fullmatch(word):
        return _any_kicker(*match.groups())
    if is_wildcard(word) and (match := _WILDCARDS.fullmatch(word)):
        return _wildcards(*match.groups())
    return _between(*_ends(word))


def _ends(word: str) -> list[Shape]:
    """The lowest and the highest hand of a term.

    With a plus, a pair rises to aces, and a kicker to just below the top card. With a minus, either
    falls to twos.
    """
    if "-" in word[:-1] or word == "-":
        return _ends_of_span(word)
    hand = shape_of(re.sub("[-+]$", "", word))
    high, low, suits = hand
    if word.endswith("+"):
        return [hand, Shape(_ACE, _ACE, suits) if high == low else Shape(high, high - 1, suits)]
    if word.endswith("-"):
        return [Shape(0 if high == low else high, 0, suits), hand]
    return [hand, hand]


def shape_of(word: str) -> Shape:
    """One hand, such as ak, aks or ahkd. Every spelling of it gives the same shape."""
    ranks_first = word[::2] + word[1::2] if TWO_CARDS.fullmatch(word) else word  # ahkd is akhd
    match = _RANKS_THEN_SUITS.fullmatch(ranks_first)
    if match is None:
        raise InputError(_diagnose(word))
    first, second, suits = match.groups()
    first_rank, second_rank = _RANK_OF[first], _RANK_OF[second]
    if first_rank > second_rank:
        return Shape(first_rank, second_rank, suits)
    if first_rank < second_rank:
        return Shape(second_rank, first_rank, suits[::-1])
    if suits == "s":
        raise InputError(f"a pair cannot be suited; write {first.upper() * 2}")
    if len(suits) == 2 and suits[0] == suits[1]:
        raise InputError(f"card {first.upper()}{suits[0]} is used twice")
    return Shape(first_rank, first_rank, "".join(sorted(suits.strip("o"))))  # AAo is AA


def _diagnose(word: str) -> str:
    """Why a word is no hand, and what to write instead."""
    for pattern, cause in _DIAGNOSES.items():
        if match := re.fullmatch(pattern, word.upper(), re.IGNORECASE):
            return match.expand(cause)
    return "not a hand; write terms such as AKs, TT+, A5s-A2s, AhKh or 15%, and # before a title"


def _any_kicker(rank: str, suits: str, plus: str) -> Combos:
    """Kx is a king with any lower card, and Kx+ adds Ax."""
    lowest = _RANK_OF[rank]
    top_cards = range(lowest, (_ACE if plus else lowest) + 1)
    if combos := _expand([(high, low) for high in top_cards for low in range(high)], suits):
        return combos
    raise InputError("x stands for a lower kicker, and a two has none; write 2* for any deuce")


def _ends_of_span(word: str) -> list[Shape]:
    """Two ends that share a top card (A5s-A2s) or a gap (KQs-87s, 55-22), the lower first."""
    ends = word.split("-")
    if len(ends) > 2 or "+" in word:
        raise InputError("a span has two plain ends, as in A5s-A2s")
    if not ends[0]:
        raise InputError("the span has no start; write both ends, as in A5s-A2s")
    first, last = map(shape_of, ends)
    if not first.suits and last.suits in ("s", "o"):  # in KQ-65s, the last suffix covers both
        first = first._replace(suits=last.suits)
    if (first.high == first.low) != (last.high == last.low):
        raise InputError("the span mixes a pair and a non-pair")
    if first.suits != last.suits:
        raise InputError("the ends of the span differ in suitedness")
    if first.high != last.high and first.high - first.low != last.high - last.low:
        raise InputError("the ends of the span share neither top card (A5s-A2s) nor gap (KQs-87s)")
    return sorted([first, last])


def _between(bottom: Shape, top: Shape) -> Combos:
    """The hands from one end to the other. The top card moves with the kicker, or not at all."""
    kickers = range(bottom.low, top.low + 1)
    if bottom.high == top.high:
        return _expand([(top.high, low) for low in kickers], top.suits)
    return _expand([(low + top.high - top.low, low) for low in kickers], top.suits)


def _expand(rank_pairs: list[tuple[int, int]], suits: str) -> Combos:
    """Every combo that has one of these pairs of ranks, and such suits."""
    both = itertools.product(rank_pairs, _SUIT_PAIRS[suits])
    combos = (
        _COMBO_OF[4 * high + first][4 * low + second] for (high, low), (first, second) in both
    )
    return frozenset(combos) - _SAME_CARD_TWICE


def _wildcards(first_rank: str, first_suit: str, second_rank: str, second_suit: str) -> Combos:
    """ProPokerTools' patterns, where * is any rank and a card without a suit has any suit."""
    if not first_suit and second_rank not in _RANK_OF and second_suit == "s":  # A*s
        raise InputError("s could mean suited or spades; write Axs for suited aces, or As*s")
    if first_rank == "x" and not first_suit:
        raise InputError("x is a lower kicker, so it goes second, as in Kx; write K* for any king")
    firsts = _cards_matching(first_rank, first_suit)
    seconds = _cards_matching(second_rank, second_suit)
    return frozenset(COMBO_OF[firsts][:, seconds].ravel().tolist()) - _SAME_CARD_TWICE


def _cards_matching(rank_letter: str, suit_letter: str) -> list[int]:
    """The cards of a rank or a wildcard, in one suit or, if none is given, in all."""
    ranks = [_RANK_OF[rank_letter]] if rank_letter in _RANK_OF else range(13)
    suits = [SUITS.index(suit_letter)] if suit_letter else range(4)
    return [4 * rank + suit for rank in ranks for suit in suits]
