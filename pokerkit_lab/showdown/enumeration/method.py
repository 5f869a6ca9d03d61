"""Running the enumeration over a spot's deals, and estimating what that will cost."""

import functools
import math
from contextlib import closing

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints
from ...cards import mask_of
from ...evaluator.lookup import lookup_table
from ..spot import ON_BOARD, Spot
from . import deals, scoring

# A block of deals is one job for a thread.
_SECONDS_A_BLOCK = 2 * runtime.CHUNK_SECONDS
_SMALLEST_BLOCK = 100
_LARGEST_BLOCK = 1 << 18

# The estimate of cost. A *part* is a plain count or one suit's correction.
_FEW_DEALS = 30  # up to this many, take every deal to be legal instead of probing the tree
_SECONDS_TO_START = 1e-4
_SECONDS_A_STEP = 3e-9  # of the walk through the tree
_SECONDS_A_PART = {5: 6e-5, 2: 1.2e-6, 1: 3e-7, 0: 1e-7}  # by cards to come, for three players
_PART_FIXED_SHARE = 0.7
_PART_SHARE_A_PLAYER = 0.1
_NS_A_DEAL = 20
_NS_A_CELL = 3  # of a deal's outcome, which has about players**2

# A player's two ranks can fall in or out of a suit in up to four ways, and do so in more of them
# the more combos they have. This line gives about 2 for a pair or a suited hand, 3 for an offsuit
# hand, and 4 for all sixteen combos.
_MOST_SUIT_WAYS = 4
_SUIT_WAYS_INTERCEPT = 1.3
_COMBOS_A_SUIT_WAY = 6


def seconds(spot: Spot) -> float:
    """A fixed estimate of the cost."""
    _, _, cost = _estimate(spot)
    return cost


def tally(spot: Spot, workers: int) -> Floats:
    """Every player's tally, over every deal."""
    table = lookup_table()
    board = mask_of(spot.board)
    gone = mask_of(spot.board + spot.dead)
    flush_suits = _flush_suits(spot)
    shape = (spot.players, 1326, spot.players + 1)  # [player, combo, number of winners]

    def work(block: Ints) -> tuple[int, Floats]:
        out = np.zeros(shape)
        scoring.score(table, block, spot.weights, board, gone, flush_suits, spot.runouts, out)
        return len(block), out

    tree, expected_deals, cost = _estimate(spot)
    deals_a_block = _SECONDS_A_BLOCK * expected_deals / cost
    blocks = deals.blocks(tree, int(np.clip(deals_a_block, _SMALLEST_BLOCK, _LARGEST_BLOCK)))

    total = np.zeros(shape)
    done = 0
    with (
        runtime.progress("Enumerating deals") as report,
        closing(runtime.in_order(work, blocks, workers)) as results,
    ):
        for count, out in results:
            total += out
            done += count
            report(done / expected_deals)
    return total


@functools.lru_cache(1)  # a spot is asked about to choose a method, and then to run it
def _estimate(spot: Spot) -> tuple[deals.DealTree, float, float]:
    """The tree of deals, their number, and the seconds that they take."""
    tree = deals.tree_of(spot.combos)
    most_deals = math.prod(map(len, spot.combos))
    if most_deals <= _FEW_DEALS:
        size = deals.Size(steps=most_deals, patterns=most_deals, deals=most_deals)
    else:
        size = deals.size_of(tree)

    parts = size.patterns + _corrections(spot, tree, size)
    for_players = _PART_FIXED_SHARE + _PART_SHARE_A_PLAYER * spot.players
    walking = _SECONDS_A_STEP * size.steps
    counting = parts * _SECONDS_A_PART[spot.to_come] * for_players
    adding_up = size.deals * 1e-9 * (_NS_A_DEAL + _NS_A_CELL * spot.players**2)
    return tree, max(size.deals, 1), _SECONDS_TO_START + walking + counting + adding_up


def _corrections(spot: Spot, tree: deals.DealTree, size: deals.Size) -> float:
    """About how many corrections must be counted, because they are not in the cache."""
    suit_ways = 1.0
    for player, pairs in zip(tree.players.tolist(), tree.ranks, strict=True):
        combos_a_pair = len(spot.combos[player]) / np.count_nonzero(pairs != deals.END)
        suit_ways *= min(_MOST_SUIT_WAYS, _SUIT_WAYS_INTERCEPT + combos_a_pair / _COMBOS_A_SUIT_WAY)
    unlike_suits = len(set(_flush_suits(spot)[:, 1]))
    signatures = size.patterns * unlike_suits * suit_ways
    return min(4 * size.deals, signatures)  # a deal needs at most one for each suit


def _flush_suits(spot: Spot) -> Ints:
    """A row for each suit that can still make a flush: it, and the first suit that is like it.

    Suits are alike if they have the same ranks on the board, and the same dead.
    """
    places = spot.card_places.reshape(13, 4).T.tolist()  # [suit, rank]
    rows = []
    for suit, of_suit in enumerate(places):
        if of_suit.count(ON_BOARD) + spot.to_come >= 3:  # two hole cards can make three a flush
            rows.append((suit, places.index(of_suit)))
    return np.array(rows, dtype=np.int64).reshape(-1, 2)
