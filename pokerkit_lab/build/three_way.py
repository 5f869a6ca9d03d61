"""The three-way table: how every three starting hands finish, over all their combos and all boards.

As in `showdown/enumeration/outcomes.py`, a deal's result is a plain count that depends on ranks
alone, plus a correction for each suit that depends only on which of the six cards are of it. So
three pairs of ranks need one plain count and at most 64 corrections, whatever their suits. Over all
the combos of three hands the four suits are alike, so we correct for clubs and multiply by four.

`showdown/preflop/three_way.py` describes the table, and reads it.
"""

import shutil
from typing import NamedTuple, TypeAlias

import numpy as np

from .._core import runtime, store
from .._core.arrays import Ints
from .._core.jit import FINGERPRINT, count_bits, inline, kernel
from ..cards import COMBO_MASKS, COMBOS, HAND_OF, RANK_PAIR_OF, RANK_PAIRS
from ..errors import DataError
from ..evaluator.lookup import (
    PLAIN,
    flush_strength,
    lookup_table,
    place_of,
    plain_strength,
    ranks_in_suit,
)
from ..showdown.enumeration.rank_sets import (
    MOST_SETS,
    RankSets,
    SuitedSets,
    list_rank_sets,
    list_suited_sets,
    new_lists,
)
from ..showdown.enumeration.scoring import HELD_IN_SUIT
from ..showdown.preflop.three_way import ORDERS, TRIPLES, find, order_of
from ..showdown.sweep.levels import PAIR_KEYS

_Job: TypeAlias = tuple[int, int]  # the first two players' pairs of ranks
_Three: TypeAlias = tuple[int, int, int]  # something for each player

_JOBS_A_PART = 100  # a part is saved to disk when it is finished
_CLUBS = 0
_SIGNATURES = 4**3  # each player holds clubs of neither rank, the higher, the lower or both
_SUITINGS = 2**3  # each player is suited or not, so three pairs of ranks make up to 8 triples
_NO_HAND = -1

_SUITED = (COMBOS[:, 0] % 4 == COMBOS[:, 1] % 4).astype(np.int64)  # [combo]: 1 if so, or 0
_COMBO_COUNTS = np.bincount(RANK_PAIR_OF)  # [pair of ranks]: 6 or 16
# [pair of ranks, place]: its combos. A pocket pair's six repeat to fill the row.
_COMBOS_OF = np.array(
    [np.resize(np.flatnonzero(pair == RANK_PAIR_OF), 16) for pair in range(len(RANK_PAIRS))]
)


class _Scratch(NamedTuple):
    """Working space. `_count_plain` fills a row for each set of five ranks."""

    row_of: Ints  # [`place_of` a set's key]
    strengths: Ints  # [row, player], without flushes
    orders: Ints  # [row]: how those strengths finish
    rank_sets: RankSets
    suited_sets: SuitedSets


def build(workers: runtime.Workers) -> store.Table:
    """Compute the table. Parts stay on disk until the end, so that an interrupted build resumes."""
    folder = store.folder() / ".parts"
    parts = {folder / f"{FINGERPRINT}-{number}.npz": jobs for number, jobs in enumerate(_parts())}
    table = np.zeros((TRIPLES, ORDERS), dtype="<u4")

    missing = []
    for path in parts:
        try:
            _enter(table, store.read(path))
        except DataError:
            missing.append(path)

    jobs = [job for path in missing for job in parts[path]]
    results = runtime.run("Three-way table", count, jobs, workers)
    for path in missing:
        done = [next(results) for _ in parts[path]]
        part = {name: np.concatenate([each[name] for each in done]) for name in ("rows", "counts")}
        store.write(path, part)
        _enter(table, part)
    next(results, None)  # which closes the bar
    shutil.rmtree(folder, ignore_errors=True)

    as_bytes = table.view(np.uint8).reshape(TRIPLES, ORDERS, 4)  # [row, order, byte]
    return {"bytes": np.ascontiguousarray(as_bytes.transpose(1, 2, 0))}


def count(job: _Job) -> store.Table:
    """The rows and their counts for two pairs of ranks, with each third pair that is no higher."""
    first, second = job
    hands = np.full((second + 1, _SUITINGS, 3), _NO_HAND)  # [third pair, suiting, player]
    finishes = np.zeros((second + 1, _SUITINGS, ORDERS), dtype=np.int64)  # [the same two, order]
    _count(lookup_table(), first, second, hands, finishes)
    possible = hands[..., 0] != _NO_HAND
    rows, counts = _as_rows(hands[possible], finishes[possible])
    return {"rows": rows, "counts": counts}


def _parts() -> list[list[_Job]]:
    """Every job, dealt out into parts in turn, so that the parts take equally long."""
    jobs = [(first, second) for first in range(len(RANK_PAIRS)) for second in range(first + 1)]
    parts = len(jobs) // _JOBS_A_PART
    return [jobs[part::parts] for part in range(parts)]


def _enter(table: Ints, part: store.Table) -> None:
    """Copy a part's rows into the table."""
    table[part["rows"]] = part["counts"]


@kernel
def _as_rows(hands: Ints, finishes: Ints) -> tuple[Ints, Ints]:
    """For each triple of hands, its row in the table, and its finishes as that row has them."""
    rows = np.empty(len(hands), np.int32)  # [triple]
    counts = np.empty((len(hands), ORDERS), np.uint32)  # [triple, column]
    for triple in range(len(hands)):
        row, columns = find(hands[triple, 0], hands[triple, 1], hands[triple, 2])
        rows[triple] = row
        for order in range(ORDERS):
            counts[triple, columns[order]] = finishes[triple, order]
    return rows, counts


@kernel
def _count(table: Ints, first: int, second: int, hands: Ints, finishes: Ints) -> None:
    """Fill `hands` and `finishes`, as `count` lays them out, from every deal of these ranks."""
    rank_sets, suited_sets = new_lists()
    space = _Scratch(
        row_of=np.empty(len(table) - PLAIN, np.uint16),
        strengths=np.empty((MOST_SETS, 3), np.int32),
        orders=np.empty(MOST_SETS, np.uint8),
        rank_sets=rank_sets,
        suited_sets=suited_sets,
    )
    free = np.empty(13, np.int64)  # [rank]: how many cards are left
    plain = np.empty(ORDERS, np.int64)  # [order]
    corrections = np.empty((_SIGNATURES, ORDERS), np.int64)  # [signature, order]
    is_counted = np.empty(_SIGNATURES, np.bool_)  # [signature]

    for third in range(second + 1):
        pairs = (first, second, third)
        free[:] = 4
        for pair in pairs:
            free[RANK_PAIRS[pair, 0]] -= 1
            free[RANK_PAIRS[pair, 1]] -= 1
        if free.min() < 0:
            continue
        _count_plain(table, space, pairs, free, plain)
        is_counted[:] = False
        for a in _COMBOS_OF[first, : _COMBO_COUNTS[first]]:
            for b in _COMBOS_OF[second, : _COMBO_COUNTS[second]]:
                for c in _COMBOS_OF[third, : _COMBO_COUNTS[third]]:
                    if count_bits(COMBO_MASKS[a] | COMBO_MASKS[b] | COMBO_MASKS[c]) < 6:
                        continue  # two of them share a card
                    deal = (a, b, c)
                    signature = 0  # a digit in base 4 for each player
                    suiting = 0  # a bit for each player
                    for combo in deal:
                        signature = 4 * signature + HELD_IN_SUIT[_CLUBS, combo]
                        suiting = 2 * suiting + _SUITED[combo]
                    if not is_counted[signature]:
                        _count_club_flushes(table, space, deal, free, corrections[signature])
                        is_counted[signature] = True
                    for player, combo in enumerate(deal):
                        hands[third, suiting, player] = HAND_OF[combo]
                    for order in range(ORDERS):
                        boards = plain[order] + 4 * corrections[signature, order]
                        finishes[third, suiting, order] += boards


@inline
def _count_plain(table: Ints, space: _Scratch, pairs: _Three, free: Ints, out: Ints) -> None:
    """Set `out` to the number of boards that end in each order, if there were no flushes."""
    out[:] = 0
    boards = space.rank_sets
    list_rank_sets(boards, free, 0, 5)
    for row in range(boards.lengths[5]):
        key = boards.keys[5, row]
        strengths = space.strengths[row]
        for player in range(3):
            strengths[player] = plain_strength(table, key + PAIR_KEYS[pairs[player]])
        order = order_of(strengths[0], strengths[1], strengths[2])
        space.row_of[place_of(table, key)] = row
        space.orders[row] = order
        out[order] += boards.ways[5, row]


@inline
def _count_club_flushes(table: Ints, space: _Scratch, deal: _Three, free: Ints, out: Ints) -> None:
    """Set `out` to the change in the boards that end in each order, once club flushes count."""
    out[:] = 0
    clubs_a = ranks_in_suit(COMBO_MASKS[deal[0]], _CLUBS)
    clubs_b = ranks_in_suit(COMBO_MASKS[deal[1]], _CLUBS)
    clubs_c = ranks_in_suit(COMBO_MASKS[deal[2]], _CLUBS)
    in_deck = ~(clubs_a | clubs_b | clubs_c)
    needed = 5 - max(count_bits(clubs_a), count_bits(clubs_b), count_bits(clubs_c))

    # A board is some clubs, enough to give someone a flush, and the rest from the other suits.
    clubs = space.suited_sets
    others = space.rank_sets
    list_suited_sets(clubs, in_deck, 5)
    list_rank_sets(others, free, in_deck, 5 - needed)
    for size in range(needed, 5 + 1):
        for index in range(clubs.lengths[size]):
            key = clubs.keys[size, index]
            on_board = clubs.ranks[size, index]
            flush_a = flush_strength(table, clubs_a | on_board)
            flush_b = flush_strength(table, clubs_b | on_board)
            flush_c = flush_strength(table, clubs_c | on_board)
            for other in range(others.lengths[5 - size]):
                row = space.row_of[place_of(table, key + others.keys[5 - size, other])]
                best_a = max(flush_a, space.strengths[row, 0])
                best_b = max(flush_b, space.strengths[row, 1])
                best_c = max(flush_c, space.strengths[row, 2])
                ways = others.ways[5 - size, other]
                out[space.orders[row]] -= ways
                out[order_of(best_a, best_b, best_c)] += ways
