"""Listing every legal deal of hole cards, so that deals with the same ranks come together.

The deals are the leaves of a tree. Its first levels give each player a pair of ranks; the rest give each a combo
of those ranks. Players with fewer combos choose first, which meets dead ends sooner.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints
from ..._core.jit import kernel
from ...cards import COMBO_MASKS, COMBOS, RANK_PAIR_OF, RANK_PAIRS

# Cards taken are counted four bits a rank, from a start that sets a rank's top bit when it has run out.
_RANKS_TAKEN = (1 << 4 * RANK_PAIRS).sum(axis=1)
_RUN_OUT = int("8" * 13, 16)
_STEPS_A_BLOCK = 20_000_000
_PROBES = 256


class Tree(NamedTuple):
    """The choices at each level, for the players in their order of choosing."""

    players: Ints  # who chooses first, second, ...
    ranks: Ints  # [turn, choice]: a pair of ranks, or -1 past the last
    combos: Ints  # [turn, pair of ranks, choice]: a combo, or -1 past the last
    start: int  # the count of cards taken before anyone chooses


class Size(NamedTuple):
    """How large a tree is."""

    steps: float
    patterns: float  # of ranks
    deals: float


def tree_of(held: list[Ints]) -> Tree:
    """The tree for players who can hold these combos."""
    players = np.argsort([len(combos) for combos in held], kind="stable")
    ranks, combos = np.full((len(held), 92), -1), np.full((len(held), 91, 17), -1)
    for turn, player in enumerate(players):
        ordered = held[player][np.argsort(RANK_PAIR_OF[held[player]], kind="stable")]
        pairs = RANK_PAIR_OF[ordered]
        places = np.arange(len(pairs)) - np.searchsorted(pairs, pairs)
        combos[turn, pairs, places] = ordered
        ranks[turn, : np.count_nonzero(places == 0)] = pairs[places == 0]
    wanted = np.bincount(COMBOS[np.concatenate(held)].ravel(), minlength=52) > 0
    return Tree(players, ranks, combos, int((7 - wanted.reshape(13, 4).sum(axis=1) << 4 * np.arange(13)).sum()))


def blocks(tree: Tree, size: int) -> Iterator[Ints]:
    """Every legal deal, as rows of combos by player, at most `size` at a time. A block may be empty."""
    state = np.zeros((2, 2 * len(tree.players) + 1), dtype=np.int64)
    state[0], state[1, 0] = -1, tree.start
    level = 0
    while level >= 0:
        block = np.empty((size, len(tree.players)), dtype=np.uint16)
        level, found = _walk(tree.players, tree.ranks, tree.combos, level, state[0], state[1], block)
        yield block[:found]


def size_of(tree: Tree) -> Size:
    """Knuth's estimate: go down at random, multiplying the numbers of choices met. The seed is fixed."""
    players, probes = len(tree.players), np.arange(_PROBES)
    luck = np.random.default_rng(0).random((2 * players, _PROBES))
    taken, cards = np.full(_PROBES, tree.start), np.zeros(_PROBES, dtype=np.int64)
    nodes, steps, pairs = [np.ones(_PROBES)], 0.0, np.empty((players, _PROBES), dtype=np.int64)
    for level in range(2 * players):
        if level < players:
            choices = np.tile(tree.ranks[level][tree.ranks[level] >= 0], (_PROBES, 1))
            open_ = (taken[:, None] + _RANKS_TAKEN[choices]) & _RUN_OUT == 0
        else:
            choices = tree.combos[level - players, pairs[level - players]]
            open_ = (choices >= 0) & (cards[:, None] & COMBO_MASKS[choices] == 0)
        passed = open_.cumsum(axis=1)
        chosen = choices[probes, (passed > luck[level, :, None] * passed[:, -1:]).argmax(axis=1)]
        steps += nodes[-1] @ (choices >= 0).sum(axis=1) / _PROBES
        nodes.append(nodes[-1] * passed[:, -1])
        if level < players:
            pairs[level] = chosen
            taken += _RANKS_TAKEN[chosen]
        else:
            cards |= COMBO_MASKS[chosen]
    return Size(float(steps), float(nodes[players].mean()), float(nodes[-1].mean()))


@kernel
def _walk(players: Ints, ranks: Ints, combos: Ints, level: int, at: Ints, used: Ints, out: Ints) -> tuple[int, int]:
    """Go on from `level`, with `at` the choice and `used` the ranks or cards taken at each. Ends at level -1."""
    count, found = len(players), 0
    for _ in range(_STEPS_A_BLOCK):
        if level < 0 or found == len(out):
            break
        at[level] += 1
        turn = level - count
        choice = ranks[level, at[level]] if turn < 0 else combos[turn, ranks[turn, at[turn]], at[level]]
        if choice < 0:
            at[level] = -1
            level -= 1
        elif turn < 0:
            if (used[level] + _RANKS_TAKEN[choice]) & _RUN_OUT == 0:
                used[level + 1] = used[level] + _RANKS_TAKEN[choice] if turn < -1 else 0
                level += 1
        elif used[level] & COMBO_MASKS[choice] == 0:
            if turn < count - 1:
                used[level + 1] = used[level] | COMBO_MASKS[choice]
                level += 1
            else:
                for turn in range(count):
                    out[found, players[turn]] = combos[turn, ranks[turn, at[turn]], at[count + turn]]
                found += 1
    return level, found
