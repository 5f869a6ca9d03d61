"""Listing every legal deal of hole cards, so that deals with the same ranks come together.

The deals are the leaves of a tree, which is walked depth first. With n players, its first n levels
give each player in turn a pair of ranks: together, a *pattern*. The next n levels give each a combo
of those ranks. Players with fewer combos take the earlier turns, which meets dead ends sooner.

A pattern is a dead end if it takes more cards of a rank than there are. To see that in one step,
the *rank counters* pack four bits for each rank into one integer. A rank's counter starts at 7 less
its number of cards, so taking one too many brings it to 8, which sets its top bit.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Bools, Floats, Ints
from ..._core.jit import kernel
from ...cards import COMBO_MASKS, COMBOS, RANK_PAIR_OF, RANK_PAIRS

END = -1  # follows the last of a list of choices
_BEFORE_FIRST = -1  # a place in a list of choices, until one is tried
_MOST_COMBOS_A_PAIR = 16

_ONE_OF_RANK = 1 << (4 * np.arange(13))  # [rank]: adds one to its counter
_PAIR_TAKES = _ONE_OF_RANK[RANK_PAIRS].sum(axis=1)  # [pair of ranks]: adds one to each
_FULL = 7
_TOP_BITS = int((_FULL + 1) * _ONE_OF_RANK.sum())

_STEPS_A_BLOCK = 20_000_000  # so that a walk through dead ends still returns, and Ctrl-C is felt
_PROBES = 256


class DealTree(NamedTuple):
    """The choices at each level. Each list of choices is followed by `END`."""

    players: Ints  # [turn]: who chooses
    ranks: Ints  # [turn, choice]: a pair of ranks
    combos: Ints  # [turn, pair of ranks, choice]: a combo
    counters: int  # the rank counters before anyone chooses


class Size(NamedTuple):
    """How large a tree is."""

    steps: float  # choices tried in walking it
    patterns: float
    deals: float


def tree_of(held: list[Ints]) -> DealTree:
    """The tree for players who can hold these combos."""
    players = np.argsort([len(combos) for combos in held], kind="stable")
    ranks = np.full((len(held), len(RANK_PAIRS) + 1), END)
    combos = np.full((len(held), len(RANK_PAIRS), _MOST_COMBOS_A_PAIR + 1), END)
    for turn, player in enumerate(players):
        by_pair = held[player][np.argsort(RANK_PAIR_OF[held[player]], kind="stable")]
        pairs = RANK_PAIR_OF[by_pair]
        place_in_pair = np.arange(len(pairs)) - np.searchsorted(pairs, pairs)
        combos[turn, pairs, place_in_pair] = by_pair
        distinct_pairs = pairs[place_in_pair == 0]
        ranks[turn, : len(distinct_pairs)] = distinct_pairs

    in_a_range = np.bincount(COMBOS[np.concatenate(held)].ravel(), minlength=52) > 0  # [card]
    cards_of_rank = in_a_range.reshape(13, 4).sum(axis=1)
    counters = int((_FULL - cards_of_rank) @ _ONE_OF_RANK)
    return DealTree(players, ranks, combos, counters)


def blocks(tree: DealTree, size: int) -> Iterator[Ints]:
    """Every legal deal, at most `size` at a time. A block is [deal, player], and may be empty."""
    players = len(tree.players)
    # Where the walk has got to, which it keeps from one block to the next.
    level = 0
    path = np.full(2 * players, _BEFORE_FIRST)  # [level]: the place of its current choice
    counters = np.full(players + 1, tree.counters)  # [turn]: the rank counters before it
    dealt = np.zeros(players, dtype=np.int64)  # [turn]: the mask of the cards dealt before it
    while level >= 0:
        block = np.empty((size, players), dtype=np.uint16)
        level, found = _walk(
            tree.players, tree.ranks, tree.combos, level, path, counters, dealt, block
        )
        yield block[:found]


@kernel
def _walk(
    players: Ints,
    ranks: Ints,
    combos: Ints,
    level: int,
    path: Ints,
    counters: Ints,
    dealt: Ints,
    out: Ints,
) -> tuple[int, int]:
    """Walk on from `level`, putting deals in `out`. Returns the level reached, and how many.

    The walk is over when it backs out of the root, to level -1.
    """
    turns = len(players)
    found = 0
    for _ in range(_STEPS_A_BLOCK):
        if level < 0 or found == len(out):
            break
        path[level] += 1
        turn = level - turns  # below 0 while ranks are being chosen
        if turn < 0:
            choice = ranks[level, path[level]]
        else:
            choice = combos[turn, ranks[turn, path[turn]], path[level]]

        if choice == END:  # back up
            path[level] = _BEFORE_FIRST
            level -= 1
        elif turn < 0:  # a pair of ranks: go down, if there are cards enough
            counted = counters[level] + _PAIR_TAKES[choice]
            if (counted & _TOP_BITS) == 0:
                counters[level + 1] = counted
                level += 1
        elif (dealt[turn] & COMBO_MASKS[choice]) == 0:  # a combo whose cards are free
            if turn < turns - 1:
                dealt[turn + 1] = dealt[turn] | COMBO_MASKS[choice]
                level += 1
            else:  # a leaf: read the deal off the path
                for each in range(turns):
                    pair = ranks[each, path[each]]
                    out[found, players[each]] = combos[each, pair, path[turns + each]]
                found += 1
    return level, found


def size_of(tree: DealTree) -> Size:
    """Knuth's estimate of the size of a backtracking search, with a fixed seed.

    A *probe* goes down the tree at random. The product of the numbers of legal choices that it has
    met is an unbiased estimate of the number of nodes at its level. All the probes go down at once.
    """
    turns = len(tree.players)
    draws = np.random.default_rng(0).random((2 * turns, _PROBES))  # [level, probe]
    counters = np.full(_PROBES, tree.counters)  # [probe]
    dealt = np.zeros(_PROBES, dtype=np.int64)  # [probe]: a mask of cards
    tried = np.empty(draws.shape)  # [level, probe]: how many choices it met
    branches = np.empty(draws.shape)  # [level, probe]: how many of them were legal
    for turn, level in enumerate(range(turns, 2 * turns)):
        pairs = tree.ranks[turn][tree.ranks[turn] != END]  # [choice]
        legal = ((counters[:, None] + _PAIR_TAKES[pairs]) & _TOP_BITS) == 0  # [probe, choice]
        tried[turn] = len(pairs)
        places, branches[turn] = _choose(legal, draws[turn])
        counters += _PAIR_TAKES[pairs[places]]

        combos = tree.combos[turn, pairs[places]]  # [probe, choice]
        legal = (combos != END) & ((dealt[:, None] & COMBO_MASKS[combos]) == 0)
        tried[level] = (combos != END).sum(axis=1)
        places, branches[level] = _choose(legal, draws[level])
        dealt |= COMBO_MASKS[combos[np.arange(_PROBES), places]]
    nodes = branches.cumprod(axis=0)  # [level, probe]: its estimate for the level below
    steps = tried[0] + (nodes[:-1] * tried[1:]).sum(axis=0)
    return Size(steps=steps.mean(), patterns=nodes[turns - 1].mean(), deals=nodes[-1].mean())


def _choose(legal: Bools, draws: Floats) -> tuple[Ints, Ints]:
    """For each probe, the place of a legal choice, by its draw from 0 to 1; and how many it had."""
    legal_so_far = legal.cumsum(axis=1)  # [probe, choice]
    branches = legal_so_far[:, -1]
    return (legal_so_far > (draws * branches)[:, None]).argmax(axis=1), branches
