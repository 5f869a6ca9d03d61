"""Any number of players, deal by deal.

`outcomes` splits a deal's result into a part that depends on ranks alone and a correction for each suit. Deals with
the same ranks share the first, and share a correction whenever the same cards are of its suit. So most deals
cost a few look-ups.
"""

import math
from contextlib import closing

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints
from ..._core.jit import count_bits, kernel
from ...cards import COMBO_MASKS, COMBOS, RANK_PAIR_OF, mask_of
from ...evaluator.lookup import COMBO_KEYS, SUIT, key_of, lookup_table
from ..spot import Spot
from . import deals, outcomes

# Which of a combo's ranks are held in each suit: 1 for the higher, 2 for the lower.
_high, _low = (np.arange(4)[:, None, None] == COMBOS % 4).transpose(2, 0, 1)
_IN_SUIT = np.where(COMBOS[:, 0] // 4 == COMBOS[:, 1] // 4, _high | _low, _high + 2 * _low)
_MEMORY = 4099  # a prime, and room for every correction of five players
_PART_SECONDS = {5: 6e-5, 2: 1.2e-6, 1: 3e-7, 0: 1e-7}  # by cards to come
_FEW_DEALS = 30


def seconds(spot: Spot) -> float:
    """A fixed estimate of the cost."""
    return _estimate(spot, deals.tree_of(spot.combos))[1]


def tally(spot: Spot, workers: int) -> Floats:
    """The tally over every deal."""
    table, tree = lookup_table(), deals.tree_of(spot.combos)
    expected, cost = _estimate(spot, tree)
    board, gone = mask_of(spot.board), mask_of(spot.board + spot.dead)

    def work(block: Ints) -> tuple[int, Floats]:
        out = np.zeros((spot.players, 1326, spot.players + 1))
        _score(table, block, spot.weights, board, gone, spot.runouts, out)
        return len(block), out

    size = int(np.clip(2 * runtime.CHUNK_SECONDS * expected / cost, 100, 1 << 18))
    total, done = np.zeros((spot.players, 1326, spot.players + 1)), 0
    with (
        runtime.progress("Enumerating deals") as report,
        closing(runtime.in_order(work, deals.blocks(tree, size), workers)) as results,
    ):
        for count, out in results:
            total += out
            done += count
            report(done / expected)
    return total


def _estimate(spot: Spot, tree: deals.Tree) -> tuple[float, float]:
    """The number of deals, and the seconds that they take."""
    most = math.prod(map(len, spot.combos))
    size = deals.Size(most, most, most) if most <= _FEW_DEALS else deals.size_of(tree)
    board, gone = mask_of(spot.board), mask_of(spot.board + spot.dead)
    lanes = {(board >> shift & SUIT, gone >> shift & SUIT) for shift in range(0, 64, 16)}
    suits = sum(count_bits(shared) + spot.to_come >= 3 for shared, _ in lanes)
    # A player's cards fall in or out of a suit in 2 ways if they pair or are suited, and otherwise in 3 or 4.
    choices = [
        len(combos) / np.count_nonzero(ranks >= 0)
        for combos, ranks in zip(sorted(spot.combos, key=len), tree.ranks, strict=True)
    ]
    corrections = min(4 * size.deals, size.patterns * suits * math.prod(min(4, 1.3 + ways / 6) for ways in choices))
    parts = (size.patterns + corrections) * _PART_SECONDS[spot.to_come] * (0.7 + 0.1 * spot.players)
    return max(size.deals, 1), 1e-4 + 3e-9 * size.steps + parts + size.deals * 1e-9 * (20 + 3 * spot.players**2)


@kernel
def _score(table: Ints, block: Ints, weights: Floats, board: int, gone: int, runouts: int, out: Floats) -> None:
    """Add each deal of the block to the tally."""
    players, to_come = block.shape[1], 5 - count_bits(board)
    width, space = players * (players + 1), outcomes.scratch(table)
    keys, suited, free = np.empty(players, np.int64), np.empty(players, np.int64), np.empty(13, np.int64)
    plain, fresh, outcome = np.empty(width), np.empty(width), np.empty(width)
    # A correction is remembered at a place chosen by its name, until the ranks change or another takes the place.
    names, since = np.empty(_MEMORY, np.int64), np.zeros(_MEMORY, np.int64)
    remembered = np.empty((_MEMORY, width))
    kinds = np.zeros(4, np.int64)  # the first suit that has the same board and dead cards
    for suit in range(4):
        while (
            (board >> 16 * suit ^ board >> 16 * kinds[suit]) | (gone >> 16 * suit ^ gone >> 16 * kinds[suit])
        ) & SUIT:
            kinds[suit] += 1
    pattern = rows = 0
    for deal in range(len(block)):
        weight, taken, changed = 1.0, gone, deal == 0
        for player in range(players):
            combo = block[deal, player]
            weight *= weights[player, combo]
            taken |= COMBO_MASKS[combo]
            changed |= RANK_PAIR_OF[combo] != RANK_PAIR_OF[block[max(deal - 1, 0), player]]
        if changed:
            pattern += 1
            for player in range(players):
                keys[player] = key_of(board) + COMBO_KEYS[block[deal, player]]
            for rank in range(13):
                free[rank] = 4 - count_bits(taken >> rank & 0x1000100010001)
            plain.fill(0)
            for player in range(players):
                plain[player * (players + 1)] = runouts
            rows = outcomes.count_plain(table, space, keys, free, to_come, plain)
        for cell in range(width):
            outcome[cell] = plain[cell]
        for suit in range(4):
            if count_bits(board >> 16 * suit & SUIT) + to_come < 3:
                continue
            name = kinds[suit]
            for player in range(players):
                name = 4 * name + _IN_SUIT[suit, block[deal, player]]
            place = np.uint64(name) % np.uint64(_MEMORY)
            if since[place] != pattern or names[place] != name:
                since[place], names[place] = pattern, name
                for player in range(players):
                    suited[player] = (board | COMBO_MASKS[block[deal, player]]) >> 16 * suit & SUIT
                fresh.fill(0)
                outcomes.count_flushes(table, space, rows, suited, ~taken >> 16 * suit & SUIT, free, to_come, fresh)
                for cell in range(width):
                    remembered[place, cell] = fresh[cell]
            for cell in range(width):
                outcome[cell] += remembered[place, cell]
        for player in range(players):
            for sharing in range(players + 1):
                out[player, block[deal, player], sharing] += weight * outcome[player * (players + 1) + sharing]
