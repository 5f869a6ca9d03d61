"""The evaluator's look-up table, from the rules. `evaluator/lookup.py` describes the layout."""

from itertools import chain, combinations_with_replacement, product

import numpy as np

from .._core import runtime, store
from .._core.arrays import Ints
from ..evaluator.lookup import FLUSH, HIGH, LOW, LOW_RANKS, PLAIN, RANK_KEYS
from ..evaluator.ranked_hands import ranked_hands

Ranks = tuple[int, ...]  # the rank of each card in a hand, from low to high

_MOST_CARDS = 7  # two hole cards and a board
_HIGH_UNIT = RANK_KEYS[LOW_RANKS]  # the lowest bit of a key's field of high ranks


def build(workers: runtime.Workers) -> store.Table:
    """Compute the table. It takes a second, so it has no use for `workers`."""
    index = np.zeros(PLAIN, dtype=np.uint16)  # all that comes before the suit-free strengths
    for ranks, strength in _strengths(suited=True).items():
        index[FLUSH + sum(1 << rank for rank in ranks)] = strength
    blocks = _lay_out_blocks(_strengths(suited=False), index)
    return {"lookup": np.concatenate([index, blocks])}


def _strengths(*, suited: bool) -> dict[Ranks, int]:
    """The strength of any five to seven ranks, when they are all of one suit or when none counts.

    Six or seven cards are worth the best hand that they can drop one card to reach.
    """
    strengths = {
        tuple(sorted(ranks)): strength
        for strength, (category, ranks) in enumerate(ranked_hands(), 1)
        if ("flush" in category) == suited
    }
    copies = 1 if suited else 4  # of a rank
    for size in range(5, _MOST_CARDS):
        hands = [ranks for ranks in strengths if len(ranks) == size]
        for ranks, extra in product(hands, range(13)):
            if ranks.count(extra) < copies:
                larger = tuple(sorted((*ranks, extra)))
                strengths[larger] = max(strengths.get(larger, 0), strengths[ranks])
    return strengths


def _lay_out_blocks(strengths: dict[Ranks, int], index: Ints) -> Ints:
    """The suit-free strengths in one array. Writes where each is to be found into `index`.

    Each set of low cards owns a block, with a place for each set of high cards that fits beside it.
    """
    highs = _multisets(range(LOW_RANKS, 13))
    for place, high in enumerate(highs):
        index[HIGH + _key(high) // _HIGH_UNIT] = place

    blocks: list[int] = []
    for low in _multisets(range(LOW_RANKS)):
        index[LOW + _key(low)] = len(blocks) // 2  # halved, to fit 16 bits
        fitting = [high for high in highs if len(low) + len(high) <= _MOST_CARDS]
        blocks += [strengths.get(low + high, 0) for high in fitting]
        if len(blocks) % 2 == 1:
            blocks.append(0)  # so that the next start can be halved
    blocks += [0] * len(highs)  # room for impossible keys
    return np.array(blocks, dtype=np.uint16)


def _multisets(ranks: range) -> list[Ranks]:
    """Every way to hold up to seven cards of these ranks, fewest cards first."""
    by_size = (combinations_with_replacement(ranks, size) for size in range(_MOST_CARDS + 1))
    return [hand for hand in chain(*by_size) if max(map(hand.count, ranks)) <= 4]


def _key(ranks: Ranks) -> int:
    """The key of cards without their suits."""
    return int(RANK_KEYS[list(ranks)].sum())
