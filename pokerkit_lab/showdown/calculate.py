"""`equity`: check the question, choose a method, and wrap up the answer."""

import numbers
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from .. import runtime
from ..cards import Cards, Floats
from ..errors import InputError, brief, one_of, whole_number
from ..ranges import RangeLike
from . import enumeration, heads_up, sampling, sweep
from .result import Equity, summarise
from .spot import Spot, make_spot, read_ranges

METHODS = ("auto", "exact", "monte-carlo")
_EXACT_SECONDS = 1.5  # "auto" is exact up to this estimate
_QUICK_SECONDS = 0.005  # a method this quick is taken without weighing the rest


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

    `board` has 0, 3, 4 or 5 cards, and `dead` any that nobody can be dealt. `method` is "exact", "monte-carlo",
    or "auto", which is exact for two players, and for more wherever that takes about a second or beats sampling.
    Sampling plays exactly `trials` showdowns if given, and otherwise stops when every player's standard error is
    within `stderr`. An answer depends on `seed`, but not on `workers`, the number of threads (all cores by default).

    >>> e = equity(["AA", "KK"])
    >>> e.equity.round(6).tolist(), e.exact, e.deals
    ([0.819461, 0.180539], True, 61642944)
    """
    one_of("method", method, METHODS)
    if not isinstance(stderr, numbers.Real) or not 1e-12 <= stderr < 1:
        raise InputError(f"stderr must be a share of the pot from 1e-12 to under 1, such as 1e-4, not {brief(stderr)}")
    trials = None if trials is None else whole_number("trials", trials, 1)
    seed, workers = whole_number("seed", seed, 0), runtime.worker_count(workers)
    read, texts = read_ranges(ranges)
    spot = make_spot(read, board, dead)

    if method != "monte-carlo":
        seconds, tally = _quickest_exact(spot)
        affordable = seconds <= _EXACT_SECONDS or seconds <= sampling.seconds(spot, stderr, trials)
        if method == "exact" or affordable or (spot.players == 2 and trials is None):
            cure = "use method='monte-carlo', with a stderr of 1e-4 or more"
            runtime.refuse_if_long(seconds, "the exact answer", cure)
            return summarise(read, texts, spot, tally(spot, workers), None, partial(_second_player, spot, workers))
    return summarise(read, texts, spot, *sampling.sample(spot, float(stderr), trials, seed, workers), None)


def _quickest_exact(spot: Spot) -> tuple[float, Callable[[Spot, int], Floats]]:
    """The exact method with the lowest estimate, in seconds of one core."""
    estimates = []
    for method in (heads_up, sweep, enumeration):
        estimates.append((method.seconds(spot), method.tally))
        if estimates[-1][0] <= _QUICK_SECONDS:
            break
    return min(estimates, key=lambda estimate: estimate[0])


def _second_player(spot: Spot, workers: int) -> Floats:
    """The rows that a heads-up method leaves out."""
    swapped = spot.swapped()
    return np.array(_quickest_exact(swapped)[1](swapped, workers)[0])
