"""From a table's game, and the user's `start`, to a `PreflopSolution`."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..._core.arrays import Floats
from ..._core.checks import brief
from ..._core.exceptions import Argument, InputError
from ...solvers.table import solver
from ...solvers.table.learner import Learner
from ...solvers.table.sensitivity import Sensitivity, sensitivity
from ..solving import Interrupted
from ..transfers import HAND_ERROR, typical_error
from .result import PreflopGame, TablePlay
from .solution import PreflopSolution

_SAME_LOCK = 1e-12  # a lock that is read again may differ by its rounding


def solved(
    game: PreflopGame, tolerance: float, start: Any, seed: int, threads: int
) -> PreflopSolution:
    """Solve a game to a tolerance in its own unit. Ctrl-C carries the `solution` so far."""
    _check_start(start, game)
    in_big_blinds = tolerance / game.table.big_blind_worth
    goes_on = start is not None and _has_the_same_locks(start.game, game)
    learner = start.learnt.learner.copy() if goes_on else Learner.new(game)
    try:
        found = solver.solve(learner, in_big_blinds, seed, threads)
    except solver.Stopped as stopped:
        raise Interrupted(solution_of(game, stopped.found, tolerance)) from None

    try:
        errors = sensitivity(found, typical_error(), HAND_ERROR, threads)
        if not game.locks:
            unlocked = game.table.big_blind_worth * found.measured.ev
        elif start and start.tolerance <= tolerance and np.isfinite(start.lock_cost).all():
            unlocked = start.ev + start.lock_cost  # which that solve found, and finely enough
        else:
            afresh = Learner.new(replace(game, locks={}))
            free = solver.solve(afresh, in_big_blinds, seed, threads)
            unlocked = game.table.big_blind_worth * free.measured.ev
    except KeyboardInterrupt:
        raise Interrupted(solution_of(game, found, tolerance)) from None
    return solution_of(game, found, tolerance, errors, unlocked)


def solution_of(
    game: PreflopGame,
    found: solver.Found,
    tolerance: float,
    errors: Sensitivity | None = None,
    unlocked: Floats | float = np.nan,
) -> PreflopSolution:
    """What there was no time to find is NaN."""
    worth, measured = game.table.big_blind_worth, found.measured
    errors = errors or Sensitivity.filled(found, np.nan)
    return PreflopSolution(
        game=game,
        players=game.table.seats,
        locked=tuple(game.tree.line(*position) for position in sorted(game.locks)),
        learnt=TablePlay(found.strategy, found.values, found.weights, found.learner, errors),
        iterations=found.learner.iterations,
        ev=worth * measured.ev,
        exploitability=worth * measured.exploitability,
        tolerance=tolerance,
        exact=not measured.deals,
        ev_stderr=worth * measured.ev_stderr,
        exploitability_stderr=worth * measured.stderr,
        exploitability_bounds=(worth * measured.bounds[0], worth * measured.bounds[1]),
        model_error=worth * errors.ev,
        lock_cost=unlocked - worth * measured.ev,
    )


def _check_start(start: Any, game: PreflopGame) -> None:
    if start is None:
        return
    if not isinstance(start, PreflopSolution):
        raise InputError(
            Argument("start"), f" must be what lab.betting.preflop returns, not {brief(start)}"
        )
    earlier = start.game
    is_the_same_spot = (
        earlier.tree.step == game.tree.step
        and earlier.realise == game.realise
        and earlier.table.big_blind_worth == game.table.big_blind_worth
        and np.array_equal(earlier.prices.payoffs, game.prices.payoffs)
    )
    if not is_the_same_spot:
        raise InputError(Argument("start"), " is for other stacks, prizes or betting: leave it out")


def _has_the_same_locks(earlier: PreflopGame, game: PreflopGame) -> bool:
    return earlier.locks.keys() == game.locks.keys() and all(
        np.allclose(earlier.locks[position], play, rtol=0, atol=_SAME_LOCK)
        for position, play in game.locks.items()
    )
