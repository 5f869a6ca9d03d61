"""The three-way table: how every three starting hands finish, over all their combos and all boards.

As in `showdown/outcomes.py`, a deal's result is a part that depends on ranks alone, plus a correction for each suit
that depends only on which of the six cards are of it. So three pairs of ranks need one plain count and at most 64
corrections, whatever their suits. The four suits are alike, so we count clubs and multiply by four.
"""

import shutil

import numpy as np

from .._core import runtime, store
from .._core.arrays import Ints
from .._core.jit import FINGERPRINT, count_bits, inline, kernel, wide
from ..cards import COMBO_MASKS, HAND_OF, RANK_PAIR_OF, RANK_PAIRS
from ..errors import DataError
from ..evaluator.lookup import SUIT, flush_strength, lookup_table, place_of, plain_strength
from ..showdown.enumeration.outcomes import KEY, WAYS, Scratch, list_sets, scratch
from ..showdown.preflop.three_way import TRIPLES, find, order_of
from ..showdown.sweep.levels import PAIR_KEYS

_COMBOS_OF = np.array([np.resize(np.flatnonzero(pair == RANK_PAIR_OF), 16) for pair in range(91)])
_SIZES = np.bincount(RANK_PAIR_OF)
_JOBS_A_PART = 100


def build(workers: runtime.Workers) -> store.Table:
    """Compute the table. Finished parts are kept on disk until the end, so an interrupted build resumes."""
    folder = store.folder() / ".parts"
    parts = {folder / f"{FINGERPRINT}-{number}.npz": some for number, some in enumerate(_parts())}
    table, missing = np.zeros((TRIPLES, 13), dtype="<u4"), []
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
    return {"bytes": np.ascontiguousarray(table.view(np.uint8).reshape(TRIPLES, 13, 4).transpose(1, 2, 0))}


def count(job: tuple[int, int]) -> store.Table:
    """The rows of the table, and their counts, for two pairs of ranks beside every third that is no higher."""
    first, second = job
    hands, counts = np.full((second + 1, 8, 3), -1), np.zeros((second + 1, 8, 13), dtype=np.int64)
    _count(lookup_table(), first, second, hands, counts)
    found = hands[..., 0] >= 0
    rows, listed = _as_rows(hands[found], counts[found])
    return {"rows": rows, "counts": listed}


def _parts() -> list[list[tuple[int, int]]]:
    jobs = [(first, second) for first in range(91) for second in range(first + 1)]
    parts = len(jobs) // _JOBS_A_PART
    return [jobs[part::parts] for part in range(parts)]  # mixed, so that they take equally long


def _enter(table: Ints, part: store.Table) -> None:
    table[part["rows"]] = part["counts"]


@kernel
def _as_rows(hands: Ints, counts: Ints) -> tuple[Ints, Ints]:
    rows, listed = np.empty(len(hands), np.int32), np.empty((len(hands), 13), np.uint32)
    for index in range(len(hands)):
        rows[index], columns = find(hands[index, 0], hands[index, 1], hands[index, 2])
        for order in range(13):
            listed[index, columns[order]] = counts[index, order]
    return rows, listed


@kernel
def _count(table: Ints, first: int, second: int, hands: Ints, counts: Ints) -> None:
    """Fill [third pair, which players are suited] with the three hands and their orders."""
    space, free, clubs = scratch(table), np.empty(13, np.int64), np.empty(3, np.int64)
    plain, corrections, known = np.empty(13, np.int64), np.empty((64, 13), np.int64), np.empty(64, np.bool_)
    for third in range(second + 1):
        pairs = (first, second, third)
        free[:] = 4
        for pair in pairs:
            free[RANK_PAIRS[pair, 0]] -= 1
            free[RANK_PAIRS[pair, 1]] -= 1
        if free.min() < 0:
            continue
        _count_plain(table, space, pairs, free, plain)
        known[:] = False
        for a in _COMBOS_OF[first, : _SIZES[first]]:
            for b in _COMBOS_OF[second, : _SIZES[second]]:
                for c in _COMBOS_OF[third, : _SIZES[third]]:
                    if count_bits(COMBO_MASKS[a] | COMBO_MASKS[b] | COMBO_MASKS[c]) < 6:
                        continue
                    kind = name = 0
                    for player, combo in enumerate((a, b, c)):
                        clubs[player], (high, low) = COMBO_MASKS[combo] & SUIT, RANK_PAIRS[pairs[player]]
                        name = 4 * name + 2 * (clubs[player] >> high & 1) + (clubs[player] >> low & 1)
                        kind = 2 * kind + wide(HAND_OF[combo] // 13 < HAND_OF[combo] % 13)
                    if not known[name]:
                        known[name] = True
                        _correct(table, space, clubs, free, corrections[name])
                    hands[third, kind, 0], hands[third, kind, 1], hands[third, kind, 2] = (
                        HAND_OF[a],
                        HAND_OF[b],
                        HAND_OF[c],
                    )
                    for order in range(13):
                        counts[third, kind, order] += plain[order] + 4 * corrections[name, order]


@inline
def _count_plain(table: Ints, space: Scratch, pairs: tuple[int, int, int], free: Ints, out: Ints) -> None:
    """The orders without flushes. Each set of ranks leaves its three strengths and its order in `space.runouts`."""
    for rank in range(13):
        space.free[0, rank], out[rank] = free[rank], 0
    list_sets(space, 0, 5)
    for row in range(space.lengths[0, 5]):
        key, runout = space.sets[0, 5, row, KEY], space.runouts[row]
        space.row_of[place_of(table, key)] = row
        for player in range(3):
            runout[player] = plain_strength(table, key + PAIR_KEYS[pairs[player]])
        runout[3] = order_of(runout[0], runout[1], runout[2])
        out[runout[3]] += space.sets[0, 5, row, WAYS]


@inline
def _correct(table: Ints, space: Scratch, clubs: Ints, free: Ints, out: Ints) -> None:
    """How the orders change once club flushes count."""
    left = ~(clubs[0] | clubs[1] | clubs[2])
    needed = 5 - max(count_bits(clubs[0]), count_bits(clubs[1]), count_bits(clubs[2]))
    for rank in range(13):
        space.free[1, rank], out[rank] = left >> rank & 1, 0
        space.free[0, rank] = free[rank] - space.free[1, rank]
    list_sets(space, 0, 5 - needed)
    list_sets(space, 1, 5)
    for cards in range(needed, 6):
        for index in range(space.lengths[1, cards]):
            key = space.sets[1, cards, index, KEY]
            a, b = flush_strength(table, clubs[0] | key >> 32), flush_strength(table, clubs[1] | key >> 32)
            c = flush_strength(table, clubs[2] | key >> 32)
            for other in range(space.lengths[0, 5 - cards]):
                runout = space.runouts[space.row_of[place_of(table, key + space.sets[0, 5 - cards, other, KEY])]]
                ways = space.sets[0, 5 - cards, other, WAYS]
                out[np.uint32(runout[3])] -= ways
                out[order_of(max(a, runout[0]), max(b, runout[1]), max(c, runout[2]))] += ways
