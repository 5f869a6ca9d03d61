"""The three-way table: how every three starting hands finish, over all their combos and all boards.

As in `showdown/enumeration/outcomes.py`, a deal's result is a plain count that depends on ranks
alone, plus a correction for each suit that depends only on which of the six cards are of it. So
three pairs of ranks need one plain count and at most 64 corrections, whatever their suits. Over all
the combos of three hands the four suits are alike, so we correct for clubs and multiply by four.

`showdown/preflop/three_way.py` describes the table, and reads it.
"""

import shutil
from typing import TypeAlias

import numpy as np

from .._core import runtime, store
from .._core.arrays import Ints
from .._core.jit import FINGERPRINT, count_bits, inline, kernel, wide
from ..cards import COMBO_MASKS, HAND_OF, IS_SUITED, RANK_PAIR_OF, RANK_PAIRS
from ..errors import DataError
from ..evaluator.lookup import (
    COMBO_KEYS,
    flush_strength,
    lookup_table,
    place_of,
    plain_strength,
    ranks_in_suit,
)
from ..showdown.enumeration import deals
from ..showdown.enumeration.outcomes import Scratch, new_scratch
from ..showdown.enumeration.rank_sets import MOST_SETS, ONE_SUIT, list_rank_sets, rank_bits
from ..showdown.enumeration.scoring import count_free, signature_of, starts_a_pattern
from ..showdown.preflop.three_way import ORDERS, PLACES, TRIPLES, find

_Job: TypeAlias = tuple[int, int]  # the first two players' pairs of ranks

_JOBS_A_PART = 100  # a part is saved to disk when it is finished
_MOST_DEALS = 16 * 16 * 1326  # in a job
_CLUBS = 0
_SIGNATURES = 4**3  # each player holds clubs of neither rank, the higher, the lower or both

# [first v second, first v third, second v third]: the order, from what `_compare` gives.
_ORDER_OF = np.zeros((3, 3, 3), dtype=np.uint8)
_ORDER_OF[*(1 + np.sign(PLACES[:, [1, 2, 2]] - PLACES[:, [0, 0, 1]])).T] = range(ORDERS)


def build(workers: runtime.Workers) -> store.Table:
    """Compute the table. Parts stay on disk until the end, so that an interrupted build resumes."""
    folder = store.folder() / ".parts"
    parts = _parts()
    table = np.zeros((TRIPLES, ORDERS), dtype="<u4")
    with runtime.progress("Three-way table") as report:
        for number, jobs in enumerate(parts):
            report(number / len(parts))
            path = folder / f"{FINGERPRINT}-{number}.npz"
            try:
                part = store.read(path)
            except DataError:
                done = list(runtime.in_order(count, jobs, workers))
                part = {name: np.concatenate([each[name] for each in done]) for name in done[0]}
                store.write(path, part)
            table[part["rows"]] = part["counts"]
    shutil.rmtree(folder, ignore_errors=True)

    as_bytes = table.view(np.uint8).reshape(TRIPLES, ORDERS, 4)  # [row, order, byte]
    return {"bytes": np.ascontiguousarray(as_bytes.transpose(1, 2, 0))}


def _parts() -> list[list[_Job]]:
    """Every job, dealt out into parts in turn, so that the parts take equally long."""
    jobs = [(first, second) for first in range(len(RANK_PAIRS)) for second in range(first + 1)]
    parts = len(jobs) // _JOBS_A_PART
    return [jobs[part::parts] for part in range(parts)]


def count(job: _Job) -> store.Table:
    """The rows and their counts for two pairs of ranks, with each third pair that is no higher."""
    first, second = job
    can_hold = [first == RANK_PAIR_OF, second == RANK_PAIR_OF, second >= RANK_PAIR_OF]
    tree = deals.tree_of([np.flatnonzero(combos) for combos in can_hold])
    block = np.concatenate(list(deals.blocks(tree, _MOST_DEALS)))  # [deal, player]
    # Each is [whether the first is suited, whether the second is, the third's hand].
    rows = np.zeros((2, 2, 169), dtype=np.int32)
    counts = np.zeros((2, 2, 169, ORDERS), dtype=np.int64)
    _count(lookup_table(), block, rows, counts)
    is_dealt = counts.any(axis=3)
    return {"rows": rows[is_dealt], "counts": counts[is_dealt].astype(np.uint32)}


@kernel
def _count(table: Ints, block: Ints, rows: Ints, counts: Ints) -> None:
    """Fill `rows` and `counts`, as `count` lays them out, from every deal of the block."""
    space = new_scratch(table)
    strengths = np.empty((MOST_SETS, 3), np.int32)  # [row of `space`, player], without flushes
    free = np.empty(13, np.int64)  # [rank]: how many cards are left
    plain = np.empty(ORDERS, np.int64)  # [order]
    corrections = np.empty((_SIGNATURES, ORDERS), np.int64)  # [signature, order]
    is_counted = np.empty(_SIGNATURES, np.bool_)  # [signature]

    for deal in range(len(block)):
        a, b, c = block[deal, 0], block[deal, 1], block[deal, 2]
        if starts_a_pattern(block, deal):
            count_free(COMBO_MASKS[a] | COMBO_MASKS[b] | COMBO_MASKS[c], free)
            _count_plain(table, space, block[deal], free, strengths, plain)
            is_counted[:] = False
        signature = signature_of(block, deal, _CLUBS, _CLUBS)
        if not is_counted[signature]:
            _count_club_flushes(table, space, block[deal], free, strengths, corrections[signature])
            is_counted[signature] = True
        hands = (wide(IS_SUITED[a]), wide(IS_SUITED[b]), HAND_OF[c])
        rows[hands], columns = find(HAND_OF[a], HAND_OF[b], HAND_OF[c])
        for order in range(ORDERS):
            counts[(*hands, columns[order])] += plain[order] + 4 * corrections[signature, order]


@inline
def _count_plain(
    table: Ints, space: Scratch, deal: Ints, free: Ints, strengths: Ints, out: Ints
) -> None:
    """Set `out` to the number of boards that end in each order, if there were no flushes.

    It fills `strengths`, and keeps each row's order in `space.winners`.
    """
    out[:] = 0
    boards = space.rank_sets
    list_rank_sets(boards, free, 0, 5)
    for row in range(boards.lengths[5]):
        key = boards.keys[5, row]
        for player in range(3):
            strengths[row, player] = plain_strength(table, key + COMBO_KEYS[deal[player]])
        order = _order_of(strengths[row, 0], strengths[row, 1], strengths[row, 2])
        space.row_of[place_of(table, key)] = row
        space.winners[row] = order
        out[order] += boards.ways[5, row]


@inline
def _count_club_flushes(
    table: Ints, space: Scratch, deal: Ints, free: Ints, strengths: Ints, out: Ints
) -> None:
    """Set `out` to the change in the boards that end in each order, once club flushes count."""
    out[:] = 0
    clubs_a = ranks_in_suit(COMBO_MASKS[deal[0]], _CLUBS)
    clubs_b = ranks_in_suit(COMBO_MASKS[deal[1]], _CLUBS)
    clubs_c = ranks_in_suit(COMBO_MASKS[deal[2]], _CLUBS)
    held = clubs_a | clubs_b | clubs_c
    needed = 5 - max(count_bits(clubs_a), count_bits(clubs_b), count_bits(clubs_c))

    # A board is some clubs, enough to give someone a flush, and the rest from the other suits.
    clubs, others = space.suited_sets, space.rank_sets
    list_rank_sets(clubs, ONE_SUIT, held, 5)
    list_rank_sets(others, free, ~held, 5 - needed)
    for size in range(needed, 5 + 1):
        for index in range(clubs.lengths[size]):
            key = clubs.keys[size, index]
            flush_a = flush_strength(table, clubs_a | rank_bits(key))
            flush_b = flush_strength(table, clubs_b | rank_bits(key))
            flush_c = flush_strength(table, clubs_c | rank_bits(key))
            for other in range(others.lengths[5 - size]):
                row = space.row_of[place_of(table, key + others.keys[5 - size, other])]
                best_a = max(flush_a, strengths[row, 0])
                best_b = max(flush_b, strengths[row, 1])
                best_c = max(flush_c, strengths[row, 2])
                ways = others.ways[5 - size, other]
                out[np.uint64(space.winners[row])] -= ways
                out[_order_of(best_a, best_b, best_c)] += ways


@inline
def _order_of(first: int, second: int, third: int) -> int:
    """The finishing order of three strengths."""
    return wide(_ORDER_OF[_compare(first, second), _compare(first, third), _compare(second, third)])


@inline
def _compare(ours: int, theirs: int) -> int:
    """0 if our strength loses, 1 if it ties and 2 if it wins. It is hot, so has no branch."""
    return wide(ours >= theirs) + wide(ours > theirs)
