"""The evaluator's look-up table, from the rules. `evaluator/lookup.py` describes the layout."""

from itertools import combinations_with_replacement

import numpy as np

from .._core.runtime import Workers
from .._core.store import Table
from ..evaluator.ladder import ladder
from ..evaluator.lookup import FLUSH, HIGH, LOW, LOW_RANKS, PLAIN, RANK_KEYS

Ranks = tuple[int, ...]


def _up_to_seven(fives: dict[Ranks, int], copies: int) -> dict[Ranks, int]:
    """Add the six- and seven-card hands: each is worth the best hand that it can drop one card to reach."""
    strengths = dict(fives)
    for size in (5, 6):
        for ranks in [ranks for ranks in strengths if len(ranks) == size]:
            for extra in range(13):
                if ranks.count(extra) < copies:
                    larger = tuple(sorted((*ranks, extra)))
                    strengths[larger] = max(strengths.get(larger, 0), strengths[ranks])
    return strengths


def _multisets(ranks: range) -> list[Ranks]:
    """Every way to hold up to seven cards of these ranks, fewest cards first."""
    held = (some for size in range(8) for some in combinations_with_replacement(ranks, size))
    return [some for some in held if all(some.count(rank) <= 4 for rank in some)]


def build(workers: Workers) -> Table:
    """Compute the table. It takes a second, so it has no use for `workers`."""
    plain: dict[Ranks, int] = {}
    suited: dict[Ranks, int] = {}
    for strength, (category, ranks) in enumerate(ladder(), 1):
        (suited if "flush" in category else plain)[tuple(sorted(ranks))] = strength
    plain = _up_to_seven(plain, copies=4)

    index = np.zeros(PLAIN, dtype=np.uint16)
    for ranks, strength in _up_to_seven(suited, copies=1).items():
        index[FLUSH + sum(1 << rank for rank in ranks)] = strength

    # Each set of low cards owns a block with a place for each set of high cards that fits beside it.
    highs = _multisets(range(LOW_RANKS, 13))
    for place, high in enumerate(highs):
        index[HIGH + (RANK_KEYS[list(high)].sum() >> 17)] = place
    blocks: list[int] = []
    for low in _multisets(range(LOW_RANKS)):
        index[LOW + RANK_KEYS[list(low)].sum()] = len(blocks) // 2  # halved, to fit 16 bits
        blocks += [plain.get(low + high, 0) for high in highs if len(low) + len(high) <= 7]
        blocks += [0] * (len(blocks) % 2)
    blocks += [0] * len(highs)  # room for impossible keys
    return {"lookup": np.concatenate([index, np.array(blocks, dtype=np.uint16)])}
