"""1,326 weights to text, in our notation and other tools'. All of it parses back to exactly the same weights."""

from decimal import Decimal
from itertools import groupby

import numpy as np

from .._core.arrays import Floats
from .._core.checks import one_of
from ..cards import CARD_NAMES, COMBO_NAMES, COMBOS, HAND_NAMES, HAND_OF, HAND_SIZES, RANKS

NOTATIONS = ("standard", "pio", "equilab", "flopzilla")

# The lines along which hands join into spans, each from its best hand down: pairs, AKs to A2s, and so on.
_LINES = [[rank + rank for rank in RANKS[::-1]]] + [
    [RANKS[high] + low + suits for low in RANKS[:high][::-1]] for suits in "so" for high in range(12, 0, -1)
]


def to_text(weights: Floats, notation: str) -> str:
    """The range in one of `NOTATIONS`."""
    if one_of("notation", notation, NOTATIONS) == "standard":
        return min(_standard(weights), _by_blockers(weights), key=len)
    groups = _by_weight(weights, spans=notation != "pio", plus=notation == "equilab")
    if notation == "pio":
        return ",".join(t if w == 1 else f"{t}:{_decimal(w, 0)}" for w, terms in groups for t in terms)
    lists = [(_decimal(weight, 2), ",".join(terms)) for weight, terms in groups]
    if notation == "flopzilla":
        return ",".join(hands if percent == "100" else f"[{percent}]{hands}[/{percent}]" for percent, hands in lists)
    if [percent for percent, _ in lists] == ["100"]:
        return lists[0][1]
    # The decimal point tells a weight from a hand: 75:99 has two readings, and 75.0:99 has one.
    return ",".join(f"{p if p == '100' or '.' in p else p + '.0'}:{hands}" for p, hands in lists)


def _decimal(weight: float, shift: int) -> str:
    """The shortest digits that give back this float, times a power of ten, with no exponent."""
    return f"{Decimal(repr(weight)).scaleb(shift).normalize():f}"


def _standard(weights: Floats) -> str:
    groups = _by_weight(weights, spans=True, plus=True)
    if weights.min() == weights.max() > 0:
        groups = [(groups[0][0], ["random"])]
    return ",".join(term if weight == 1 else f"{term}:{weight!r}" for weight, terms in groups for term in terms)


def _by_blockers(weights: Floats) -> str:
    """A range that has lost some cards, as its whole hands less those cards: `(TT+,AKs)!As*`."""
    absent = np.bincount(COMBOS.ravel(), np.repeat(weights, 2), minlength=52) == 0
    blocked = absent[COMBOS].any(axis=1)
    most = np.zeros(169)
    np.maximum.at(most, HAND_OF, weights)
    ragged = np.bincount(HAND_OF, ~blocked & (weights != most[HAND_OF])) > 0
    whole = np.where(ragged[HAND_OF], weights, most[HAND_OF])
    lost = [card for card in np.unique(COMBOS[whole != weights])[::-1] if absent[card]]
    text = _standard(whole)
    return (f"({text})" if lost and ("," in text or ":" in text) else text) + "".join(
        f"!{CARD_NAMES[card]}*" for card in lost
    )


def _by_weight(weights: Floats, *, spans: bool, plus: bool) -> list[tuple[float, list[str]]]:
    """Each weight, heaviest first, with the terms that have it."""
    groups = []
    for weight in np.unique(weights[weights > 0])[::-1].tolist():
        held = weights == weight
        is_whole = np.bincount(HAND_OF, held) == HAND_SIZES
        whole = {HAND_NAMES[hand] for hand in np.flatnonzero(is_whole)}
        terms = [term for line in _LINES for term in _runs(line, whole, spans, plus)] if whole else []
        loose = np.flatnonzero(held & ~is_whole[HAND_OF])[::-1]
        groups.append((weight, terms + [COMBO_NAMES[combo] for combo in sorted(loose, key=HAND_OF.__getitem__)]))
    return groups


def _runs(line: list[str], whole: set[str], spans: bool, plus: bool) -> list[str]:
    terms = []
    for run in (list(hands) for held, hands in groupby(line, whole.__contains__) if held):
        if len(run) == 1 or not spans:
            terms += run
        else:
            terms.append(f"{run[-1]}+" if plus and run[0] == line[0] else f"{run[0]}-{run[-1]}")
    return terms
