"""1,326 weights to text, in our notation and other tools'.

All of it parses back to exactly the same weights. Every notation groups the combos by weight and
names each group with terms. They differ in how they join hands, and where they put the weight:

    standard    QQ+,A5s-A4s:0.25
    pio         AA,KK,QQ,A5s:0.25,A4s:0.25
    equilab     100:QQ+,25.0:A5s-A4s
    flopzilla   AA-QQ,[25]A5s-A4s[/25]
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal, TypeAlias

import numpy as np

from .._core.arrays import Bools, Floats
from .._core.checks import one_of
from .._core.decimals import in_full, shift_point
from ..cards import CARD_NAMES, COMBO_NAMES, COMBOS, HAND_NAMES, HAND_OF, HAND_SIZES, RANKS

# How to write neighbouring hands: AA,KK,QQ or AA-QQ or QQ+. Where a plus cannot say it, as for
# KK-JJ, "plus" writes a span too.
Joining: TypeAlias = Literal["apart", "span", "plus"]


# The hands that can join into spans, each best first: AA to 22, AKs to A2s, and so on.
_FAMILIES = [[name for name in HAND_NAMES if len(name) == 2]] + [
    [name for name in HAND_NAMES if name[0] == high and name[2:] == suitedness]
    for suitedness in "so"
    for high in reversed(RANKS)
]


def to_text(weights: Floats, notation: str) -> str:
    """The range in our notation, or another tool's."""
    writers = {"standard": _shortest, "pio": _pio, "equilab": _equilab, "flopzilla": _flopzilla}
    return writers[one_of("notation", notation, writers)](weights)


def to_text_given(weights: Floats, gone: Sequence[int]) -> str:
    """The range for a reader who knows that these cards are gone, so that hands stay whole."""
    absent = _absent_cards(weights) & np.isin(np.arange(52), gone)
    return _standard(_with_cards_restored(weights, absent))


def _pio(weights: Floats) -> str:
    """Each hand apart, with its weight after it."""
    return _with_trailing_weights(_terms_by_weight(weights, "apart"), _digits)


def _with_trailing_weights(groups: dict[float, list[str]], spell: Callable[[float], str]) -> str:
    items = []
    for weight, terms in groups.items():
        items += terms if weight == 1 else [f"{term}:{spell(weight)}" for term in terms]
    return ",".join(items)


def _equilab(weights: Floats) -> str:
    """Each percentage before its hands, unless all are held in full."""
    groups = _terms_by_weight(weights, "plus")
    if list(groups) == [1]:
        return ",".join(groups[1])
    items = []
    for weight, terms in groups.items():
        percent = _digits(weight, shift=2)
        # A decimal point tells a weight from a hand: 75:99 has two readings, and 75.0:99 has one.
        if weight != 1 and "." not in percent:
            percent += ".0"
        items.append(f"{percent}:{','.join(terms)}")
    return ",".join(items)


def _flopzilla(weights: Floats) -> str:
    """Hands that are held in part go between tags that give the percentage."""
    items = []
    for weight, terms in _terms_by_weight(weights, "span").items():
        hands = ",".join(terms)
        percent = _digits(weight, shift=2)
        items.append(hands if weight == 1 else f"[{percent}]{hands}[/{percent}]")
    return ",".join(items)


def _digits(weight: float, shift: int = 0) -> str:
    """The shortest digits that give back this float, times `10**shift`, with no exponent."""
    return in_full(shift_point(repr(weight), shift))


def _standard(weights: Floats) -> str:
    """Each term with its weight after it."""
    all_alike = weights.min() == weights.max() > 0
    groups = {float(weights[0]): ["random"]} if all_alike else _terms_by_weight(weights, "plus")
    return _with_trailing_weights(groups, repr)


def _shortest(weights: Floats) -> str:
    """Our notation: plain, or if it is shorter, as whole hands less some cards: `(TT+,AK)!As*`."""
    absent = _absent_cards(weights)
    restored = _with_cards_restored(weights, absent)
    text = _standard(restored)

    cards_of_restored_combos = np.unique(COMBOS[restored != weights])
    lost = [card for card in cards_of_restored_combos[::-1] if absent[card]]
    if lost and ("," in text or ":" in text):  # "!" applies only to the term just before it
        text = f"({text})"
    less_cards = text + "".join(f"!{CARD_NAMES[card]}*" for card in lost)
    return min(_standard(weights), less_cards, key=len)


def _absent_cards(weights: Floats) -> Bools:
    """[card]: whether no combo that has weight holds it."""
    return np.asarray(np.bincount(COMBOS.ravel(), np.repeat(weights, 2), minlength=52) == 0)


def _with_cards_restored(weights: Floats, absent: Bools) -> Floats:
    """[combo]: the weights with each hand made whole, if absent cards are all that it lacks."""
    heaviest = np.zeros(169)  # [hand]
    np.maximum.at(heaviest, HAND_OF, weights)
    if_whole = heaviest[HAND_OF]  # [combo]
    blocked = absent[COMBOS].any(axis=1)  # [combo]
    unexplained = (weights != if_whole) & ~blocked  # [combo]
    stays_uneven = np.bincount(HAND_OF, unexplained) > 0  # [hand]
    return np.where(stays_uneven[HAND_OF], weights, if_whole)


def _terms_by_weight(weights: Floats, joining: Joining) -> dict[float, list[str]]:
    """Each weight above 0, heaviest first, with the terms that have it."""
    heaviest_first = np.unique(weights[weights > 0])[::-1].tolist()
    return {weight: _terms(weights == weight, joining) for weight in heaviest_first}


def _terms(held: Bools, joining: Joining) -> list[str]:
    """Terms for a set of combos: its whole starting hands, then the combos that are left over."""
    is_whole = np.bincount(HAND_OF, held) == HAND_SIZES  # [hand]
    whole_hands = {HAND_NAMES[hand] for hand in np.flatnonzero(is_whole)}
    terms = _join_hands(whole_hands, joining) if whole_hands else []

    left_over = np.flatnonzero(held & ~is_whole[HAND_OF])[::-1]  # highest cards first
    in_grid_order = sorted(left_over, key=lambda combo: HAND_OF[combo])
    return terms + [COMBO_NAMES[combo] for combo in in_grid_order]


def _join_hands(hands: set[str], joining: Joining) -> list[str]:
    """Terms for whole hands, where each unbroken run within a family may become one term."""
    terms = []
    for family in _FAMILIES:
        runs = [list(run) for is_held, run in groupby(family, hands.__contains__) if is_held]
        for run in runs:
            if len(run) == 1 or joining == "apart":
                terms += run
            elif joining == "plus" and run[0] == family[0]:
                terms.append(f"{run[-1]}+")
            else:
                terms.append(f"{run[0]}-{run[-1]}")
    return terms
