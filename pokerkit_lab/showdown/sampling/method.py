"""Monte Carlo: how many trials to play, and what their error is."""

import itertools
import numbers
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np

from ..._core import rng, runtime
from ..._core.arrays import Floats
from ..._core.checks import brief, whole_number
from ...cards import mask_of
from ...errors import InputError
from ...evaluator.lookup import lookup_table
from ..spot import Spot
from . import trials as kernel
from .urns import urns_of

_BOARDS_A_DEAL = {5: 8, 2: 4, 1: 3, 0: 1}  # by cards to come: the more luck is left, the more a deal can be reused
_LEAST_DEALS = 2000  # before an error is trusted
_LARGEST_BATCH = 50
_TRY_SECONDS = 2.0  # a chunk gives up after about this long


class Plan(NamedTuple):
    """How much to sample, checked."""

    stderr: float
    trials: int | None  # exactly so many, if given
    seed: int
    endings: bool = False  # whether `stderr` is of the first player's win, tie and loss, and not of every equity


class Sample(NamedTuple):
    """What was sampled."""

    tally: Floats  # with the three columns that `standard_error` needs
    trials: int
    stderr: Floats  # of each player's equity
    error: float  # the largest of those that the plan watches


def read_plan(stderr: Any, trials: Any, seed: Any, *, endings: bool = False) -> Plan:
    """A plan from a user's arguments."""
    if not isinstance(stderr, numbers.Real) or not 1e-12 <= float(stderr) < 1:
        raise InputError(f"stderr must be a share from 1e-12 to under 1, such as 1e-4, not {brief(stderr)}")
    trials = None if trials is None else whole_number("trials", trials, 1)
    return Plan(float(stderr), trials, whole_number("seed", seed, 0), endings)


def seconds(spot: Spot, plan: Plan) -> float:
    """A fixed, rough estimate of the cost."""
    boards = _boards(spot, plan.trials)
    return (plan.trials or 0.3 / plan.stderr**2) * _seconds_a_deal(spot, boards) / boards


def sample(spot: Spot, plan: Plan, workers: int) -> Sample:
    """Play the plan's trials, or until its errors are small enough."""
    table, urns, boards, trials = lookup_table(), urns_of(spot), _boards(spot, plan.trials), plan.trials
    board, live, cost = mask_of(spot.board), spot.deck.astype(np.uint8), _seconds_a_deal(spot, boards)
    first, batch = int(urns.players.argmin()), _batch(plan, boards)

    def work(job: tuple[int, int]) -> tuple[Floats, int, int, Floats]:
        chunk, wanted = job
        out = np.zeros((spot.players, 1326, spot.players + 4))
        with rng.stream(plan.seed, chunk) as state:
            return out, *kernel.play(
                table, urns, board, live, state, (wanted, boards, int(_TRY_SECONDS / cost), batch), out
            )

    def errors() -> Floats:
        """Of each turn's equity, then of the first player's win, tie and loss."""
        weight, won, tied = sums[first, 0], sums[first, 1], sums[first, 2:-3].sum()
        ratios = np.append(_equities(sums), np.array([won, tied, weight - won - tied]) / weight)
        return _ratio_error(ratios, weight, squares, sums[first, -3])

    def error() -> float:
        return float((errors()[-3:] if plan.endings else errors()[:-3]).max())

    # A first chunk shows how much a trial costs and how many are needed.
    total, played, tried, squares = work((0, min(boards * _LEAST_DEALS, trials or boards * _LEAST_DEALS)))
    if played < min(boards * _LEAST_DEALS // 20, trials or np.inf):
        raise InputError("legal deals are too rare to sample, as the ranges overlap so much; widen some of them")
    sums = total.sum(axis=1)
    check_weight(sums[0, 0] / played)
    needed = trials or played * (error() / plan.stderr) ** 2
    runtime.refuse_if_long(needed * cost * tried / played, "sampling", "ask for a larger stderr, or fewer trials")
    size = int(min(runtime.CHUNK_SECONDS / cost * played / tried, max(needed / 40, played))) + 1

    with (
        runtime.progress("Sampling") as report,
        closing(runtime.in_order(work, _jobs(size, trials and trials - played), workers)) as results,
    ):
        while (done := played / trials if trials else (plan.stderr / error()) ** 2) < 1:
            report(done)
            out, count, _, more = next(results)
            total += out
            sums += np.ones(1326) @ out
            played, squares = played + count, squares + more
    turns = np.argsort(urns.players)
    return Sample(total[turns], played, errors()[turns], error())


def standard_error(rows: Floats) -> Floats:
    """The error of the equity in rows of a sampled tally. The deals with one hand are as good as independent."""
    return _ratio_error(_equities(rows), rows[..., 0], rows[..., -3:], rows[..., -3])


def _equities(rows: Floats) -> Floats:
    return np.asarray(rows[..., 1:-3] @ (1 / np.arange(1, rows.shape[-1] - 3)) / rows[..., 0])


def _ratio_error(ratio: Floats, weight: Floats, squares: Floats, squared_deals: Floats) -> Floats:
    """The usual first-order error of a ratio of two sums over independent samples.

    One more deal's worth of doubt is added, so that an outcome that has not yet come up is not called impossible.
    """
    ww, wx, xx = np.moveaxis(squares, -1, 0)
    variance = np.maximum(xx - 2 * ratio * wx + ratio**2 * ww, 0) / weight**2
    return np.asarray(np.sqrt(variance + (squared_deals / weight**2) ** 2 / 4))


def check_weight(weight: float) -> None:
    """Refuse a total weight so small that its square is lost to floating point."""
    if not weight > 1e-140:
        raise InputError("every legal deal needs combos whose weights are too small to multiply; raise those weights")


def _jobs(size: int, trials: int | None) -> Iterator[tuple[int, int]]:
    """Each chunk's number and trials: without end, or adding up to `trials`."""
    if trials is None:
        return enumerate(itertools.repeat(size), 1)
    return enumerate((min(size, trials - start) for start in range(0, trials, size)), 1)


def _batch(plan: Plan, boards: int) -> int:
    """Deals to a batch: few enough that even a short run has hundreds of batches to judge its error by."""
    return int(np.clip((plan.trials or 0.02 / plan.stderr**2) / boards / 200, 1, _LARGEST_BATCH))


def _boards(spot: Spot, trials: int | None) -> int:
    columns = (len(spot.deck) - 2 * spot.players) // max(spot.to_come, 1)
    room = columns
    return max(1, min(_BOARDS_A_DEAL[spot.to_come], room, (trials or 10**9) // _LEAST_DEALS))


def _seconds_a_deal(spot: Spot, boards: int) -> float:
    return 1e-9 * (40 + 15 * spot.players + 0.4 * spot.players**3 + boards * (15 + 3 * spot.players))
