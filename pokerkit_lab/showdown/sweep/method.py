"""Running the sweeps for two and three ranges over a spot's boards."""

import itertools
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints
from ...errors import InputError
from ...evaluator.lookup import lookup_table
from ..spot import Spot
from . import runouts, three_ranges, two_ranges

R = TypeVar("R")

_CELLS_A_RUN = 1 << 17  # boards times combos, to stay in cache
_TALLY = {2: two_ranges.tally, 3: three_ranges.tally}
_SECONDS_A_BOARD = {2: two_ranges.seconds_a_board, 3: three_ranges.seconds_a_board}
_SMALLEST_SHARE = 1e-6  # rounding is about 1e-16 of the whole, so a share this small keeps ten digits


def seconds(spot: Spot, boards: int | None = None) -> float:
    """A fixed estimate of the cost of so many boards, or of all. Infinite where rounding would show."""
    if spot.players not in _TALLY or not _is_accurate(spot):
        return math.inf
    listed = math.comb(len(spot.deck), spot.to_come)
    swept = (listed if boards is None else boards) / len(spot.symmetries)
    return 2e-8 * listed + swept * _SECONDS_A_BOARD[spot.players](spot.combos)


def tally(spot: Spot, workers: int) -> Floats:
    """The tally over every board."""
    out = over(spot, *runouts.full_boards(spot.board, spot.deck, spot.symmetries), workers)
    out[..., 0] = spot.runouts * _opposing(spot, spot.weights) * spot.weights[: len(out)]
    if spot.weighted:
        out[_opposing(spot, np.sign(spot.weights)) == 0] = 0  # where there is no deal, leave no rounding either
    return out


def over(spot: Spot, boards: Ints, counts: Ints, workers: int) -> Floats:
    """A tally without its column 0, over these classes of boards."""
    table = lookup_table()

    def work(some: slice) -> Floats:
        return _TALLY[spot.players](table, boards[some], counts[some], spot.weights, spot.combos)

    jobs = runtime.spans(len(boards), runtime.CHUNK_SECONDS / _SECONDS_A_BOARD[spot.players](spot.combos))
    out = runtime.total(runtime.run("Sweeping boards", work, jobs, workers))
    return runouts.spread(out, spot.symmetries) * spot.weights[: len(out), :, None]


def each_board(
    spot: Spot, boards: Ints, counts: Ints, reduce: Callable[[Ints, Floats, Floats], R], workers: runtime.Workers
) -> Iterator[R]:
    """Sweep two ranges, and call `reduce(boards, met, won)` on each run of boards.

    `met` and `won` are [board, place in the first player's combos]: the weight of the deals, and of the pots won.
    """
    if not _is_accurate(spot):
        raise InputError("some hands block all but a millionth of the other range; remove its smallest weights")
    size = 4 * runtime.CHUNK_SECONDS / two_ranges.seconds_a_board(spot.combos)
    jobs = [(boards[some], counts[some]) for some in runtime.spans(len(boards), size)]
    return itertools.chain.from_iterable(runtime.run("Sweeping boards", partial(_apart, spot, reduce), jobs, workers))


def _apart(spot: Spot, reduce: Callable[[Ints, Floats, Floats], R], job: tuple[Ints, Ints]) -> list[R]:
    (boards, counts), ours, results = job, spot.weights[0, spot.combos[0]], []
    for some in runtime.spans(len(boards), _CELLS_A_RUN / len(ours)):
        met, won = two_ranges.by_board(lookup_table(), boards[some], counts[some], spot.weights, spot.combos)
        results.append(reduce(boards[some], met * ours, won * ours))
    return results


def _opposing(spot: Spot, weights: Floats) -> Floats:
    """For each combo, the weight of the ways to deal the other players. With no board, they are the ties."""
    no_board, once = np.zeros(1, dtype=np.int64), np.ones(1, dtype=np.uint8)
    return _TALLY[spot.players](lookup_table(), no_board, once, weights, spot.combos)[..., -1]


def _is_accurate(spot: Spot) -> bool:
    """A sweep subtracts the blocked weight from the whole, which loses digits if a combo blocks nearly all of it."""
    if not spot.weighted:
        return True  # whole numbers throughout
    opposing, possible = _opposing(spot, spot.weights), _opposing(spot, np.sign(spot.weights)) > 0
    totals = spot.weights.sum(axis=1)
    unblocked = totals.prod() / totals[: len(opposing), None]
    return bool((opposing >= _SMALLEST_SHARE * unblocked)[possible].all())
