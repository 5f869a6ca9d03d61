"""`equity`: check the question, choose a method, and wrap up the answer."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from .._core import runtime
from .._core.arrays import Floats
from .._core.checks import one_of
from ..cards import Cards
from ..ranges import RangeLike
from . import enumeration, sampling, sweep
from .preflop import heads_up, three_way
from .result import Equity, from_sample, from_tally
from .spot import Spot, name_players, read_spot

METHODS = ("auto", "exact", "monte-carlo")
_EXACT_SECONDS = 1.5  # "auto" is exact up to this estimate
_QUICK_SECONDS = 0.005  # a method this quick is taken without weighing the rest
_USUAL_PLAN = sampling.Plan(stderr=1e-4, trials=None, seed=0)


def equity(
    ranges: Iterable[RangeLike],
    *,
    board: Cards = "",
    dead: Cards = "",
    method: str = "auto",
    stderr: float = 1e-4,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
) -> Equity:
    """Each player's share of the pot when 2 to 23 ranges go to showdown.

    Parameters
    ----------
    ranges
        A range for each player, or its text. "random" is any two cards.
    board
        0, 3, 4 or 5 cards.
    dead
        Cards that nobody can be dealt.
    method
        "exact", "monte-carlo", or "auto", which is exact for two players, and for more wherever
        that takes about a second or beats sampling.
    stderr
        Sampling stops when every player's standard error is within this share of the pot.
    trials
        If given, sampling plays exactly so many showdowns instead. Work that would take over an
        hour of one core, by a fixed estimate, is refused.
    seed
        Fixes a sampled answer.
    workers
        The number of threads, up to 1,024; all cores by default. The answer does not depend on it.

    Returns
    -------
    Equity
        Each player's equity and chances to win and tie, in all and by hand.

    Examples
    --------
    >>> e = equity(["AA", "KK"])
    >>> e.equity.round(6).tolist(), e.exact, e.deals
    ([0.819461, 0.180539], True, 61642944)
    """
    one_of("method", method, METHODS)
    plan = sampling.read_plan(stderr, trials, seed)
    spot = read_spot(name_players(ranges), board, dead)
    return equity_of(spot, method=method, plan=plan, workers=workers)


def equity_of(
    spot: Spot,
    *,
    method: str = "auto",
    plan: sampling.Plan = _USUAL_PLAN,
    workers: int | None = None,
) -> Equity:
    """`equity`, for a caller that has read the spot under its own names for the players."""
    result, _error = answer(spot, method, plan, workers)
    return result


def answer(
    spot: Spot, method: str, plan: sampling.Plan, workers: int | None
) -> tuple[Equity, float]:
    """The result, and the largest of the errors that the plan watches."""
    threads = runtime.worker_count(workers)
    if method != "monte-carlo":
        seconds, tally = _quickest_exact(spot)
        if method == "exact" or _exact_is_worth_it(spot, plan, seconds):
            cure = "use method='monte-carlo', with a stderr of 1e-4 or more"
            runtime.refuse_if_long(seconds, "the exact answer", cure)
            second_player = partial(_second_player, spot, threads)
            return from_tally(spot, tally(spot, threads), second_player), 0.0
    sample = sampling.sample(spot, plan, threads)
    return from_sample(spot, sample), sample.error


def _exact_is_worth_it(spot: Spot, plan: sampling.Plan, seconds: float) -> bool:
    if spot.players == 2 and plan.trials is None:
        return True
    return seconds <= _EXACT_SECONDS or seconds <= sampling.seconds(spot, plan)


def _quickest_exact(spot: Spot) -> tuple[float, Callable[[Spot, int], Floats]]:
    """The exact method with the lowest estimate, in seconds of one core."""
    estimates = []
    for method in (heads_up, three_way, sweep, enumeration):
        seconds = method.seconds(spot)
        estimates.append((seconds, method.tally))
        if seconds <= _QUICK_SECONDS:
            break
    return min(estimates, key=lambda estimate: estimate[0])


def _second_player(spot: Spot, workers: int) -> Floats:
    """The rows that a heads-up method leaves out."""
    weights = spot.weights[::-1].copy()
    swapped = replace(spot, ranges=spot.ranges[::-1], texts=spot.texts[::-1], weights=weights)
    _seconds, tally = _quickest_exact(swapped)
    return np.array(tally(swapped, workers)[0])
