"""Solving a game of two players: CFR learns, and the judge says when it has learnt enough."""

import math
from typing import NamedTuple

import numpy as np

from .._core import runtime
from .._core.arrays import Floats
from ..errors import InputError
from ..game.tree import ROOT
from .best_response import Values, values
from .cfr.solver import COMPACT, FULL, Learnt, Precision, Solver, entries
from .heads_up import HeadsUpGame, Locks, Plays, Situation
from .passive import ROUNDING, drop_idle_bets
from .runouts import FIRST_BOARD

MOST_ITERATIONS = 200_000
_LONGEST_SECONDS = 600  # by the fixed estimate; then we stop, and report how far we got
_SECONDS_AN_ENTRY = {FULL: 3e-9, COMPACT: 1e-9}  # of an iteration
_LONGEST_BURST = 0.1  # seconds

# A check costs about as much as seven iterations, so we try to foresee when one will pass.
_FIRST_CHECK = 45  # iterations, at most
_LEAST_GROWTH, _MOST_GROWTH = 1.08, 1.3  # of the iterations, from one check to the next
_FALL = 2.2  # the error falls as about this power of the iterations, and slower near the end
_FIRST_EXPLOITABILITY = 20  # pots: what a typical solve's later errors extrapolate back to
_LONGEST_STEP = 120  # iterations: so many may always pass between two checks

_LOUDEST_NOISE = 1e-3  # a frequency that is dropped from the average as a relic of early play

# 16 bits serve down to this tolerance, as a share of the pot. They also need this share of all
# pairs of hands to be legal deals, since the blocked ones are counted and then subtracted.
_FINEST_COMPACT = 1e-4
_FEWEST_LEGAL = 0.1
_MOST_COMPACT = 2000  # iterations. After that, rounding spoils the average faster than it improves.

_ALWAYS_FITS = 100_000  # bytes: asking the system would slow so small a solve

_START = Situation(FIRST_BOARD, ROOT)


class Equilibrium(NamedTuple):
    """A pair of strategies, and what the judge found. Amounts are in chips."""

    learnt: Learnt
    ev: Floats  # [player]
    exploitability: float


class Stopped(KeyboardInterrupt):
    """Ctrl-C, with what had been found by then."""

    found: Equilibrium


class _Verdict(NamedTuple):
    ev: Floats
    exploitability: float
    values: list[Values]  # [player]


def solve(
    game: HeadsUpGame, locks: Locks, tolerance: float, workers: int = 1, start: Learnt | None = None
) -> Equilibrium:
    """Strategies that are exploitable by at most `tolerance` chips, if the limits allow."""
    precision = _precision_for(game, locks, tolerance)
    _refuse_if_large(game, precision)
    found = _solve_in(precision, game, locks, tolerance, workers, start)
    has_stalled = precision == COMPACT and found.learnt.iterations >= _MOST_COMPACT
    if has_stalled and found.exploitability > tolerance and _fits(game, FULL):
        return _solve_in(FULL, game, locks, tolerance, workers, found.learnt)
    return found


def _solve_in(
    precision: Precision,
    game: HeadsUpGame,
    locks: Locks,
    tolerance: float,
    workers: int,
    start: Learnt | None,
) -> Equilibrium:
    solver = Solver(game, locks, precision, workers, start)
    pot = game.tree.pot(ROOT)
    noise = min(tolerance / pot, _LOUDEST_NOISE)
    seconds = _SECONDS_AN_ENTRY[precision] * max(entries(game), 1)  # of an iteration
    most = solver.iterations + min(MOST_ITERATIONS, math.ceil(_LONGEST_SECONDS / seconds))
    if precision == COMPACT:
        most = min(most, max(solver.iterations, _MOST_COMPACT))
    burst = math.ceil(_LONGEST_BURST / seconds)

    def check(pool: runtime.Workers) -> _Verdict:
        solver.adopt(noise, pool)
        return judge(game, solver.learnt.plays, pool)

    foreseen = _foresee(iterations=1, excess=_FIRST_EXPLOITABILITY * pot / tolerance)
    next_check = min(max(solver.iterations, min(foreseen, _FIRST_CHECK)), most)
    try:
        with runtime.progress("Solving") as report, runtime.threads(solver.threads) as pool:
            while True:
                while solver.iterations < next_check:
                    solver.iterate(min(solver.iterations + burst, next_check), pool)
                    report(solver.iterations / foreseen)
                verdict = check(pool)
                if verdict.exploitability <= tolerance or next_check >= most:
                    break
                foreseen = min(_foresee(next_check, verdict.exploitability / tolerance), most)
                latest = max(next_check + _LONGEST_STEP, int(next_check * _MOST_GROWTH))
                next_check = min(foreseen, latest)
            report(1)  # a check may pass sooner than was foreseen

            tidy = _tidied(game, solver.learnt.plays, verdict, pool)
            if tidy.exploitability > verdict.exploitability + ROUNDING * pot:  # through the rake
                tidy = check(pool)
            return Equilibrium(solver.learnt, tidy.ev, tidy.exploitability)
    except KeyboardInterrupt:
        stopped = Stopped()
        verdict = check(1)
        stopped.found = Equilibrium(solver.learnt, verdict.ev, verdict.exploitability)
        raise stopped from None


def _foresee(iterations: int, excess: float) -> int:
    """When an error of `excess` tolerances may be down to one."""
    return math.ceil(iterations * _LEAST_GROWTH * math.pow(excess, 1 / _FALL))


def judge(game: HeadsUpGame, plays: Plays, workers: runtime.Workers = 1) -> _Verdict:
    """What each player wins, and what best responses would add in all."""
    both = list(
        runtime.side_by_side(lambda each: values(game, plays, each, _START), iter((0, 1)), workers)
    )
    ev, regret = np.zeros(2), np.zeros(2)
    for player, ours in enumerate(both):
        chances = game.deal.holdings[player].weights / game.deal.total
        ev[player] = (chances * ours.played).sum()
        regret[player] = (chances * (ours.best - ours.played)).sum()
    return _Verdict(ev, float(np.maximum(regret, 0).sum()), both)


def _tidied(
    game: HeadsUpGame, plays: Plays, verdict: _Verdict, workers: runtime.Workers
) -> _Verdict:
    """Drop the bets that gain nothing, and judge again."""
    dropped = [
        drop_idle_bets(game, plays, each, verdict.values[each].most_gained) for each in (0, 1)
    ]
    return judge(game, plays, workers) if any(dropped) else verdict


def _precision_for(game: HeadsUpGame, locks: Locks, tolerance: float) -> Precision:
    if locks and game.streets == 1:  # it is small, so it can keep every digit of a user's lock
        return FULL
    first, second = game.deal.holdings
    legal = game.deal.total / first.weights.sum() / second.weights.sum()
    is_rough = tolerance >= _FINEST_COMPACT * game.tree.pot(ROOT)
    return COMPACT if is_rough and legal >= _FEWEST_LEGAL else FULL


def _fits(game: HeadsUpGame, precision: Precision) -> bool:
    needed = precision.table_bytes(game)
    return needed <= _ALWAYS_FITS or needed <= runtime.MEMORY_TAKEN * runtime.free_memory()


def _refuse_if_large(game: HeadsUpGame, precision: Precision) -> None:
    if not _fits(game, precision):
        needed, free = precision.table_bytes(game), runtime.free_memory()
        size = f"this tree needs {needed / 1e9:,.1f} GB of memory, and {free / 1e9:,.1f} GB is free"
        cure = "drop sizes or raises, above all on the river, or narrow the ranges"
        if precision == FULL:
            cure += ". A tolerance of 0.0001 or more takes a quarter of the memory"
        raise InputError(size, f": {cure}")
