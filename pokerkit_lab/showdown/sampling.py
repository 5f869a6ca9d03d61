"""Monte Carlo: how many trials to play, and what their error is."""

import itertools
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from .. import dice, runtime
from ..cards import Floats, mask_of
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from . import trials as kernel
from .spot import Spot
from .urns import urns_of

_BOARDS_A_DEAL = {5: 7, 2: 4, 1: 3, 0: 1}  # by cards to come: the more luck is left, the more a deal can be reused
_LEAST_DEALS = 2000  # before an error is trusted
_TRY_SECONDS = 2.0  # a chunk gives up after about this long


def seconds(spot: Spot, stderr: float, trials: int | None) -> float:
    """A fixed, rough estimate of the cost."""
    return (trials or 0.3 / stderr**2) * _seconds_a_deal(spot, _boards(spot, trials)) / _boards(spot, trials)


def sample(spot: Spot, stderr: float, trials: int | None, seed: int, workers: int) -> tuple[Floats, int]:
    """A tally with the three columns that `standard_error` needs, and the number of trials.

    Plays exactly `trials` if given, and otherwise until every player's error is within `stderr`.
    """
    table, urns, boards = lookup_table(), urns_of(spot), _boards(spot, trials)
    board, live, cost = mask_of(spot.board), spot.deck.astype(np.uint8), _seconds_a_deal(spot, boards)

    def work(job: tuple[int, int]) -> tuple[Floats, int, int]:
        chunk, wanted = job
        out = np.zeros((spot.players, 1326, spot.players + 4))
        with dice.stream(seed, chunk) as state:
            return out, *kernel.play(table, urns, board, live, state, boards, wanted, int(_TRY_SECONDS / cost), out)

    # A first chunk shows how much a trial costs and how many are needed.
    total, played, tried = work((0, min(boards * _LEAST_DEALS, trials or boards * _LEAST_DEALS)))
    if played < min(boards * _LEAST_DEALS // 20, trials or np.inf):
        raise InputError("legal deals are too rare to sample, as the ranges overlap so much; widen some of them")
    sums = total.sum(axis=1)
    check_weight(sums[0, 0] / played)
    needed = trials or played * (standard_error(sums).max() / stderr) ** 2
    runtime.refuse_if_long(needed * cost * tried / played, "sampling", "ask for a larger stderr, or fewer trials")
    size = int(min(runtime.CHUNK_SECONDS / cost * played / tried, max(needed / 20, played))) + 1

    def share_done() -> float:
        return played / trials if trials else float(stderr / standard_error(sums).max()) ** 2

    with (
        runtime.progress("Sampling") as report,
        closing(runtime.in_order(work, _jobs(size, trials and trials - played), workers)) as results,
    ):
        while share_done() < 1:
            report(share_done())
            out, count, _ = next(results)
            total += out
            sums += np.ones(1326) @ out
            played += count
    return total[np.argsort(urns.players)], played


def standard_error(sums: Floats) -> Floats:
    """The error of the equity, from rows of a sampled tally or sums of them.

    Equity is a ratio of two sums over independent deals, and this is the usual first-order error of a ratio. One
    more deal's worth of doubt is added, so that an outcome that has not yet come up is not called impossible.
    """
    weight, (ww, wx, xx) = sums[..., 0], np.moveaxis(sums[..., -3:], -1, 0)
    equity = sums[..., 1:-3] @ (1 / np.arange(1, sums.shape[-1] - 3)) / weight
    variance = np.maximum(xx - 2 * equity * wx + equity**2 * ww, 0) / weight**2
    return np.asarray(np.sqrt(variance + (ww / weight**2) ** 2 / 4))


def check_weight(weight: float) -> None:
    """Refuse a total weight so small that its square is lost to floating point."""
    if not weight > 1e-140:
        raise InputError("every legal deal needs combos whose weights are too small to multiply; raise those weights")


def _jobs(size: int, trials: int | None) -> Iterator[tuple[int, int]]:
    """Each chunk's number and trials: without end, or adding up to `trials`."""
    if trials is None:
        return enumerate(itertools.repeat(size), 1)
    return enumerate((min(size, trials - start) for start in range(0, trials, size)), 1)


def _boards(spot: Spot, trials: int | None) -> int:
    room = (len(spot.deck) - 2 * spot.players) // max(spot.to_come, 1)
    return max(1, min(_BOARDS_A_DEAL[spot.to_come], room, (trials or 10**9) // _LEAST_DEALS))


def _seconds_a_deal(spot: Spot, boards: int) -> float:
    return 1e-9 * (40 + 15 * spot.players + 0.4 * spot.players**3 + boards * (15 + 3 * spot.players))
