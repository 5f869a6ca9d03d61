"""Running the sweeps for two and three ranges over a spot's boards.

Throughout, `boards` has one mask for each class of boards, and `counts` the size of each class:
see `runouts`.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias, TypeVar

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints
from ...errors import InputError
from ..spot import Spot
from . import flop, runouts, three_ranges, two_ranges

R = TypeVar("R")
_Reducer: TypeAlias = Callable[[Ints, Floats, Floats], R]

# By the number of players.
_TALLY = {2: two_ranges.tally, 3: three_ranges.tally}
_NS_A_BOARD = {2: 1000, 3: 800}
_NS_A_COMBO = {2: (2.5, 1.5), 3: (40, 40, 40)}  # of each player's, on each board

_SECONDS_TO_LIST_A_BOARD = 2e-8
_SECONDS_ON_A_FLOP = 3e-3  # for the widest two ranges
_SECONDS_A_JOB = 4 * runtime.CHUNK_SECONDS  # of `each_board`
_CELLS_A_RUN = 1 << 17  # boards times combos, to stay in cache
_SMALLEST_SHARE = 1e-6  # rounding is about 1e-16 of the whole, so this share keeps ten digits


def seconds(spot: Spot, boards: int | None = None) -> float:
    """A fixed estimate of the cost of so many boards, or of all. Infinite if it is inaccurate."""
    if spot.players not in _TALLY or not _is_accurate(spot):
        return math.inf
    if _are_two_on_a_flop(spot):
        return _SECONDS_ON_A_FLOP
    listed = math.comb(len(spot.deck), spot.to_come)
    classes = (boards or listed) / len(spot.symmetries)
    return _SECONDS_TO_LIST_A_BOARD * listed + classes * _seconds_a_board(spot)


def _are_two_on_a_flop(spot: Spot) -> bool:
    return spot.players == 2 and len(spot.board) == 3


def _seconds_a_board(spot: Spot) -> float:
    """A fixed estimate of the kernel's cost."""
    costs = zip(_NS_A_COMBO[spot.players], spot.combos, strict=True)
    return 1e-9 * (_NS_A_BOARD[spot.players] + sum(ns * len(held) for ns, held in costs))


def tally(spot: Spot, workers: int) -> Floats:
    """The tally over every board: for two players, the first player's alone."""
    if _are_two_on_a_flop(spot):
        out = flop.tally(spot)
    else:
        out = over(spot, *runouts.full_boards(spot.board, spot.deck, spot.symmetries), workers)
    own_weights = spot.weights[: len(out)]
    out[..., 0] = spot.runouts * _opposing(spot, spot.weights) * own_weights
    if spot.weighted:
        out[_opposing_deals(spot) == 0] = 0  # where there is no deal, leave no rounding either
    return out


def over(spot: Spot, boards: Ints, counts: Ints, workers: int) -> Floats:
    """A tally without its column 0, over these classes of boards."""

    def work(some: slice) -> Floats:
        return _TALLY[spot.players](boards[some], counts[some], spot.weights, spot.combos)

    boards_a_job = runtime.CHUNK_SECONDS / _seconds_a_board(spot)
    jobs = runtime.spans(len(boards), boards_a_job)
    out = runtime.total(runtime.run("Sweeping boards", work, jobs, workers))
    own_weights = spot.weights[: len(out), :, None]
    return runouts.spread(out, spot.symmetries) * own_weights


def each_board(
    spot: Spot, boards: Ints, counts: Ints, reduce: _Reducer[R], workers: runtime.Workers
) -> Iterator[R]:
    """Sweep two ranges, and call `reduce(boards, met, won)` on each run of boards.

    `met` and `won` are [board, place in the first player's combos]: the weight of the deals, and of
    the pots won.
    """
    if not _is_accurate(spot):
        raise InputError(
            "some hands block all but a millionth of the other range; remove its smallest weights"
        )
    boards_a_job = _SECONDS_A_JOB / _seconds_a_board(spot)
    jobs = [(boards[some], counts[some]) for some in runtime.spans(len(boards), boards_a_job)]
    results = runtime.run("Sweeping boards", partial(_reduce_runs, spot, reduce), jobs, workers)
    return itertools.chain.from_iterable(results)


def _reduce_runs(spot: Spot, reduce: _Reducer[R], job: tuple[Ints, Ints]) -> list[R]:
    """One job of `each_board`, cut into runs of boards."""
    boards, counts = job
    own_weights = spot.weights[0, spot.combos[0]]
    results = []
    for run in runtime.spans(len(boards), _CELLS_A_RUN / len(own_weights)):
        met, won = two_ranges.by_board(boards[run], counts[run], spot.weights, spot.combos)
        results.append(reduce(boards[run], met * own_weights, won * own_weights))
    return results


def _opposing(spot: Spot, weights: Floats) -> Floats:
    """[player, combo]: the weight of the ways to deal the other players."""
    if spot.players == 2:
        return two_ranges.opposing(weights)
    # On a board of no cards everyone ties, so this is the last column of a sweep over that board.
    no_board = np.zeros(1, dtype=np.int64)
    once = np.ones(1, dtype=np.uint8)
    return three_ranges.tally(no_board, once, weights, spot.combos)[..., -1]


def _opposing_deals(spot: Spot) -> Floats:
    """[player, combo]: the number of ways to deal the other players, which has no rounding."""
    return _opposing(spot, np.sign(spot.weights))


def _is_accurate(spot: Spot) -> bool:
    """Whether a sweep keeps enough digits.

    It subtracts the blocked weight from the whole, which loses them if a combo blocks nearly all.
    """
    if not spot.weighted:
        return True  # whole numbers throughout
    opposing = _opposing(spot, spot.weights)
    can_be_dealt = _opposing_deals(spot) > 0
    totals = spot.weights.sum(axis=1)  # [player]
    whole = totals.prod() / totals[: len(opposing), None]  # the product of the opponents' totals
    enough_is_left = opposing >= _SMALLEST_SHARE * whole
    return bool(enough_is_left[can_be_dealt].all())
