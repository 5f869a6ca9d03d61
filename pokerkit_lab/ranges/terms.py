"""One term of range notation, such as `TT+`, `A5s-A2s`, `Kx` or `As*`, as a set of combos.

Errors here give only the cause; the parser adds where it was found.
"""

import re
from typing import NamedTuple, TypeAlias

from ..cards import COMBO_OF, RANKS, SUITS
from ..errors import InputError

Combos: TypeAlias = frozenset[int]

EVERYTHING: Combos = frozenset(range(1326))

_RANK = {letter: rank for rank, letter in enumerate(RANKS.lower())}
_COMBO_OF = COMBO_OF.tolist()
_SUIT_PAIRS = {
    "": [(a, b) for a in range(4) for b in range(4)],
    "s": [(a, a) for a in range(4)],
    "o": [(a, b) for a in range(4) for b in range(4) if a != b],
} | {x + y: [(a, b)] for a, x in enumerate(SUITS) for b, y in enumerate(SUITS)}

_R, _S = "[2-9tjqka]", "[cdhs]"
_RANKS_THEN_SUITS = re.compile(f"({_R})({_R})([so]?|{_S}{_S})")  # AK, AKs, AKhh
TWO_CARDS = re.compile(f"({_R})({_S})({_R})({_S})")
_ANY_KICKER = re.compile(f"({_R})x([so]?)([+]?)")
_WILDCARDS = re.compile(f"({_R}|[*x])({_S}?)({_R}|[*x])({_S}?)")
CARD = re.compile(f"{_R}{_S}")

# What a word that is no hand was probably meant to be. The first match speaks.
_DIAGNOSES = [
    (re.compile(pattern), cause)
    for pattern, cause in [
        (f"(?:{_R}{_S}){{3}}", "three cards in one hand; a hand has two"),
        (f"(?:{_R}{_S}){{4,}}", "more than two cards in one hand; put a comma between hands"),
        (f"(?:{_R}{_R}[so]?[+]?){{2,}}", "missing separator; put a comma between hands"),
        (f"{_R}{_S}{_R}", "the second card has no suit; give both suits, or neither"),
        (f"{_R}{_R}[cdh]", "only one card has a suit; give both (AhKh), or write s for suited or o for offsuit"),
        (f"{_R}{_S}", "one card is not a hand; write As* for every hand with that card, or Axs for suited aces"),
        ("[+].*", "a + belongs directly after its hand, as in TT+; separate hands with commas"),
        (r"[01]|\d*[.]\d+|\d0|100", "a number is not a hand; attach a weight with a colon, as in AA:0.5"),
        (_R, "one rank is not a hand; write AA for the pair, or A* for every hand with that rank"),
        (f"{_R}x{_R}[xy]|x[xy]", "tools disagree on whether x fixes a suit; write AK, AKs, AKo or random"),
        (f"{_R}?{_S}?1.*", "unknown rank 1; write T or 10 for a ten, and A for an ace"),
        (f"{_R}{_R}[a-z]", "unknown suitedness; write s for suited or o for offsuit"),
    ]
]


class _Shape(NamedTuple):
    """Two ranks, the higher first, and a key of `_SUIT_PAIRS`."""

    high: int
    low: int
    suits: str


def normal(word: str) -> str:
    """A word in lower case, with tens as t."""
    return word.lower().replace("10", "t")


def is_hand(word: str) -> bool:
    """Whether a word that looks like a number, such as 99 or 102, could be a hand."""
    return _RANKS_THEN_SUITS.fullmatch(normal(word)) is not None


def combos_of(word: str) -> Combos:
    """The combos that a term names."""
    word = normal(word)
    if word in ("random", "any", "any2", "atc", "*"):
        return EVERYTHING
    if "++" in word:
        raise InputError("repeated +; one is enough")
    if "-" in word:
        return _expand(_span(word))
    if match := _ANY_KICKER.fullmatch(word):
        rank, suits, plus = match.groups()
        highs = range(_RANK[rank], 13 if plus else _RANK[rank] + 1)
        if not (shapes := [_Shape(high, low, suits) for high in highs for low in range(high)]):
            raise InputError("x stands for a lower kicker, and a two has none; write 2* for every hand with a two")
        return _expand(shapes)
    if ("*" in word or "x" in word) and word != "xx" and (match := _WILDCARDS.fullmatch(word)):
        return _wildcards(*match.groups())
    high, low, suits = _shape(word.removesuffix("+"))
    if not word.endswith("+"):
        return _expand([_Shape(high, low, suits)])
    if high == low:
        return _expand([_Shape(rank, rank, suits) for rank in range(low, 13)])
    return _expand([_Shape(high, kicker, suits) for kicker in range(low, high)])


def ladder_warning(word: str) -> str | None:
    """What to say of a connector with a plus, whose kicker has nowhere to rise."""
    if not word.endswith("+") or not (match := _RANKS_THEN_SUITS.fullmatch(normal(word[:-1]))):
        return None
    high, low, suits = _shape(match[0])
    if high - low != 1 or high == 12:
        return None
    hand = RANKS[high] + RANKS[low] + suits
    return (
        f"{word} raises only the kicker, as in PokerStove, so it means just {hand}. "
        f"Some tools read it as a ladder of connectors: for that, write AK{suits}-{hand}."
    )


def _shape(word: str) -> _Shape:
    if match := _RANKS_THEN_SUITS.fullmatch(word):
        first, second, suits = match.groups()
    elif match := TWO_CARDS.fullmatch(word):
        first, second, suits = match[1], match[3], match[2] + match[4]
    else:
        raise InputError(_diagnose(word))
    if first == second and suits == "s":
        raise InputError(f"a pair cannot be suited; write {2 * first.upper()}")
    if first == second and len(suits) == 2 and suits[0] == suits[1]:
        raise InputError(f"card {first.upper()}{suits[0]} is used twice")
    a, b = _RANK[first], _RANK[second]
    if a == b:
        return _Shape(a, b, "".join(sorted(suits.strip("o"))))
    return _Shape(a, b, suits) if a > b else _Shape(b, a, suits[::-1])


def _diagnose(word: str) -> str:
    for pattern, cause in _DIAGNOSES:
        if pattern.fullmatch(word):
            return cause
    if match := re.fullmatch(f"{_R}(?:([^cdhs]){_R}.|{_S}{_R}([^cdhs]))", word):
        return f"unknown suit {match[1] or match[2]}; the suits are {', '.join(SUITS)}"
    if match := re.fullmatch(f"(?:{_R}{_S}?)?([^2-9tjqka*x+])(?:[cdhso]?|{_S}?{_R}[cdhso]?)[+]?", word):
        return f"unknown rank {match[1].upper()}; the ranks are {RANKS}"
    return "not a hand; write terms such as AKs, TT+, A5s-A2s, AhKh or 15%"


def _span(word: str) -> list[_Shape]:
    ends = word.split("-")
    if len(ends) > 2 or "+" in word:
        raise InputError("a span has two plain ends, as in A5s-A2s")
    if not all(ends):
        raise InputError(f"the span has no {'end' if ends[0] else 'start'}; write both, as in A5s-A2s")
    bottom, top = sorted(map(_shape, ends))
    if (bottom.high == bottom.low) != (top.high == top.low):
        raise InputError("the span mixes a pair and a non-pair")
    if bottom.suits != top.suits:
        raise InputError("the ends of the span differ in suitedness")
    if bottom.high == top.high:
        return [_Shape(top.high, low, top.suits) for low in range(bottom.low, top.low + 1)]
    gap = top.high - top.low
    if bottom.high - bottom.low != gap:
        raise InputError("the ends of the span share neither top card (A5s-A2s) nor gap (KQs-87s)")
    return [_Shape(high, high - gap, top.suits) for high in range(bottom.high, top.high + 1)]


def _expand(shapes: list[_Shape]) -> Combos:
    pairs = [(4 * high + a, 4 * low + b) for high, low, suits in shapes for a, b in _SUIT_PAIRS[suits]]
    return frozenset([_COMBO_OF[a][b] for a, b in pairs if a != b])


def _wildcards(rank_a: str, suit_a: str, rank_b: str, suit_b: str) -> Combos:
    """ProPokerTools' patterns, where * is any rank and a card without a suit has any suit."""
    if (suit_a, suit_b) == ("", "s") and rank_b not in _RANK:
        raise InputError("the s could mean suited or spades; write Axs for suited aces, or As*s for spades")
    if rank_a == "x" and not suit_a:
        raise InputError("x stands for a lower kicker, so it goes second, as in Kx; write K* for any king")

    def cards(rank: str, suit: str) -> list[int]:
        ranks = [_RANK[rank]] if rank in _RANK else range(13)
        return [4 * r + s for r in ranks for s in range(4) if suit in ("", SUITS[s])]

    return frozenset(_COMBO_OF[a][b] for a in cards(rank_a, suit_a) for b in cards(rank_b, suit_b) if a != b)
