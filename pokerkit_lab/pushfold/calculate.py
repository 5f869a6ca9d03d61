"""Solving a hand, and scoring a strategy for one."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .._core import runtime
from .._core.algebra import one_thread
from .._core.arrays import Floats
from .._core.checks import amount, brief, one_of, whole_number
from .._views import words
from ..errors import InputError
from ..game.amounts import AmountsLike
from ..game.push_fold import MOST_EXACT, SAMPLED_TOLERANCE, PushFoldTable
from ..game.table import Table
from ..ranges import RangeLike
from ..solvers.exact import solver as exact
from ..solvers.exact.gains import ExactGame
from ..solvers.exact.guess import guess
from ..solvers.sampled import solver as sampled
from ..solvers.sampled.solver import Settings
from .candypoker.chains import SAMPLED, Chains, read_steps, run_steps, seconds_to_run
from .decisions import read_strategy
from .solution import Solution, summarise

_MARGIN = 10  # the exact solver aims this many times under the tolerance
_SECONDS_IF_EXACT = {2: 0.02, 3: 0.25}  # by the number of players: a fixed estimate, for one core


@one_thread()
def solve(
    stacks: AmountsLike,
    *,
    blinds: Sequence[float] = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    payouts: AmountsLike | None = None,
    folded: AmountsLike = (),
    field: AmountsLike = (),
    players_left: int | None = None,
    chips_in_play: float | None = None,
    bounties: AmountsLike | None = None,
    progressive: float = 0,
    field_bounties: float | None = None,
    rank_after_ante: bool = False,
    rake: float = 0,
    rake_cap: float | None = None,
    value: Callable[[Floats], ArrayLike] | None = None,
    locked: Mapping[str, RangeLike] | None = None,
    solver: str = "auto",
    chains: Chains | None = None,
    start: Solution | None = None,
    tolerance: float | None = None,
    seed: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Solution:
    """An equilibrium of one hand in which two to ten players each go all-in or fold.

    Two or three are solved exactly. More are solved on sampled deals, and the result gives its
    errors. With over two players, or with prizes and other players, there may be several
    equilibria, and you get one.

    Parameters
    ----------
    stacks
        Chips before blinds and antes, in order of action, so the blinds are last. Each is from a
        millionth of a big blind to a million. Like every list of amounts, it may be text.
        Stacks that plainly do not fit the blinds need their unit, as in "400bb 300bb".
    blinds
        The small and the big blind, in chips. By default a chip is a big blind.
    ante
        The chips that every player posts.
    bb_ante
        The chips that the big blind posts for the table, after their blind.
    payouts
        Up to 100,000 prizes, from first place down. With them, the game is for prize money, by ICM.
        If there are more prizes than players, say how many are left, with `players_left`.
    folded
        The other stacks at this table, which seats up to ten. They pay antes and count in ICM.
    field
        Any stacks that you know at other tables. They count in ICM, and post nothing.
    players_left
        Everyone who is still in, this table included: up to 10,000. Prizes past that number have
        been paid. At the last table, it needs no `chips_in_play`.
    chips_in_play
        All their chips, in the unit of `stacks`. Stacks that are not given are guessed, as by
        `plausible_field`.
    bounties
        The whole bounty on each head at this table, in the unit of `payouts`: for `stacks`, and
        then for `folded`. Bounties still to be won are shared out in proportion to chips, which is
        an approximation.
    progressive
        The share of a bounty that goes on the winner's head, from 0 to 1. The rest is paid at once.
        It is 0.5 in most progressive events.
    field_bounties
        The total of the bounties at other tables. By default, each player there has this table's
        mean.
    rank_after_ante
        Players who go out together are placed by their stacks at the start of the hand. If true,
        the big blind's is counted after `bb_ante`.
    rake
        In a cash game, the share of a pot that the house takes at a showdown, up to 0.5.
    rake_cap
        The most that it takes from one hand, in chips.
    value
        In place of chips or prizes: a function from the stacks after the hand, as an array with
        those in `folded` last, to what each seat is then worth. A player who is out has 0 chips.
    locked
        Decisions that are fixed, as in {"BB vs SB": "22+, A2+"}: each to the range that goes
        all-in, or to any play that `betting.river` takes, with the actions "fold" and "all-in". A
        player who has no choice, being all-in from posting, is all-in whatever the lock says.
    solver
        "auto" is "exact" for two or three players, and "sampled" for more. For two or three, it
        may also be one of CandyPoker's solvers or chains, such as "quick-solver", or the name of
        one of your own `chains`.
    chains
        Chains of CandyPoker's solvers, as a dict or the path of a JSON file.
    start
        The solution of a similar spot with as many players, to set out from. It is quicker, and
        may lead to another equilibrium. CandyPoker's solvers do not take one.
    tolerance
        The exploitability that counts as solved, summed over the seats, in chips or prize money.
        When sampled it is 0.005 bb, or with prizes or `value` 0.005 times `big_blind_worth`,
        and half of it takes twice as long. When exact it is 1e-9 bb heads-up, 1e-6 bb
        three-handed, or 1e-7 of the money at stake at this table.
    seed
        Fixes the sampled deals.
    workers
        The number of threads for sampling, up to 1,024; all cores by default. The answer does not
        depend on it.
    executor
        If given, the deals that measure the answer are played on it. Those that find the answer
        come in rounds too short to send away. `chart` sends whole spots.

    Returns
    -------
    Solution
        The strategy, what it is worth, and how far it is from an equilibrium.

    Examples
    --------
    >>> s = solve([10, 10])
    >>> s.share.round(3).tolist(), s.converged
    ([0.583, 0.374], True)
    >>> s = solve([8, 8, 8, 8], tolerance=0.05)
    >>> s.seats, "A5s" in s.range("CO"), "A5s" in s.range("BB vs CO+BTN"), s.exact
    (('CO', 'BTN', 'SB', 'BB'), True, False, False)
    """
    table = PushFoldTable.read(**locals())
    steps = read_steps(solver, chains)
    is_sampled = _is_sampled(solver, table, is_candypoker=steps is not None)
    settings = _read_settings(table, is_sampled, tolerance, seed, workers, executor)
    _check_start(start, table, is_candypoker=steps is not None)
    fixed, is_locked = read_strategy("locked", {} if locked is None else locked, table)
    free = ~is_locked & ~table.forced
    report = partial(summarise, table, locked=is_locked, tolerance=settings.tolerance)
    if is_sampled:
        return report(sampled.solve(table, fixed, free, settings, _warm(start)), solver=SAMPLED)

    game = ExactGame(table.payoffs, table.players)
    if steps is None:
        if start is None:
            rough = guess(game, fixed, free)
        else:
            rough = np.where(free[:, None], start.strategy.to_numpy().T, fixed)
        goal = min(settings.tolerance, table.tolerance) / _MARGIN
        scored = exact.solve(game, rough, free, goal=goal)
        return report(exact.evaluate(table, game, scored, free), solver="exact")

    *improvements, (last_solver, best) = run_steps(steps, game, fixed, free)
    earlier = [
        (name, found.quality.level, found.quality.total, game.scale * found.quality.error)
        for name, found in improvements
    ]
    evaluation = exact.evaluate(table, game, game.score(best.strategy), free)
    return report(evaluation, solver=last_solver, earlier=earlier)


@one_thread()
def score(
    stacks: AmountsLike,
    strategy: Mapping[str, RangeLike] | pd.DataFrame,
    *,
    blinds: Sequence[float] = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    payouts: AmountsLike | None = None,
    folded: AmountsLike = (),
    field: AmountsLike = (),
    players_left: int | None = None,
    chips_in_play: float | None = None,
    bounties: AmountsLike | None = None,
    progressive: float = 0,
    field_bounties: float | None = None,
    rank_after_ante: bool = False,
    rake: float = 0,
    rake_cap: float | None = None,
    value: Callable[[Floats], ArrayLike] | None = None,
    solver: str = "auto",
    tolerance: float | None = None,
    seed: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Solution:
    """What a strategy of your own is worth, and how it could be exploited.

    Parameters
    ----------
    stacks
        Chips before blinds and antes, in order of action, as in `solve`.
    strategy
        The range that goes all-in at every decision, or a table like `Solution.strategy`.
    blinds, ante, bb_ante
        What is posted, in chips, as in `solve`.
    payouts
        Up to 100,000 prizes, from first place down. With them, values are prize money, by ICM.
    folded
        The other stacks at this table, which seats up to ten. They pay antes and count in ICM.
    field, players_left, chips_in_play, bounties, progressive, field_bounties, rank_after_ante
        The rest of the tournament, as in `solve`.
    rake, rake_cap
        What the house takes in a cash game, as in `solve`.
    value
        Your own measure of what the stacks are worth, as in `solve`.
    solver
        "exact" or "sampled"; "auto" is the first for two or three players, and else the second.
    tolerance, seed, workers, executor
        How finely to sample, and where, as in `solve`.

    Returns
    -------
    Solution
        The strategy's `ev`, the `best_response` to it, and each seat's `regret`.

    Examples
    --------
    >>> s = score([10, 10], {"SB": "random", "BB vs SB": "AA"})
    >>> s.best_response["BB vs SB"].loc[["K2o", "32o"]].tolist(), s.converged
    ([1.0, 0.0], False)
    """
    table = PushFoldTable.read(**locals())
    one_of("solver", solver, ("auto", "exact", SAMPLED))
    is_sampled = _is_sampled(solver, table, is_candypoker=False)
    settings = _read_settings(table, is_sampled, tolerance, seed, workers, executor)
    frequencies, given = read_strategy("strategy", strategy, table)
    missing = list(compress(table.decisions, ~given & ~table.forced))
    if missing:
        names = words.listed([repr(name) for name in missing])
        raise InputError(f"strategy has no range for {names}; to solve for those, use locked=")
    if is_sampled:
        evaluation = sampled.score(table, frequencies, settings)
    else:
        game = ExactGame(table.payoffs, table.players)
        evaluation = exact.evaluate(table, game, game.score(frequencies), ~table.forced)
    none_locked = np.zeros_like(given)
    return summarise(table, evaluation, none_locked, tolerance=settings.tolerance, solver="given")


def big_blind_worth(
    stacks: AmountsLike,
    *,
    blinds: Sequence[float] = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    payouts: AmountsLike | None = None,
    folded: AmountsLike = (),
    field: AmountsLike = (),
    players_left: int | None = None,
    chips_in_play: float | None = None,
    bounties: AmountsLike | None = None,
    progressive: float = 0,
    field_bounties: float | None = None,
    value: Callable[[Floats], ArrayLike] | None = None,
) -> float:
    """What a big blind is worth at a table, on average: the scale for a `tolerance`.

    Parameters
    ----------
    stacks, blinds, ante, bb_ante, payouts, folded
        The table and the prizes, as in `solve`.
    field, players_left, chips_in_play, bounties, progressive, field_bounties
        The rest of the tournament, likewise.
    value
        Your own measure of what the stacks are worth, likewise.

    Returns
    -------
    float
        The big blind in chips; or with prizes, that times this table's money over its chips. The
        lowest prize that is still open is safe for everyone, and so is left out. With `value`, it
        is the big blind times how far values swing in an all-in, over how far chips do.

    Examples
    --------
    >>> round(big_blind_worth([10, 20, 30, 40], payouts=[300, 200]), 2)
    5.0
    """
    return Table.read(**locals()).big_blind_worth


def seconds_to_solve(keywords: Mapping[str, Any]) -> float:
    """About how long `solve` takes on one core with these keywords, by a fixed estimate."""
    table = PushFoldTable.read(**keywords)
    solver = keywords.get("solver", "auto")
    steps = read_steps(solver, keywords.get("chains"))
    if _is_sampled(solver, table, is_candypoker=steps is not None):
        settings = _read_settings(
            table, True, keywords.get("tolerance"), seed=0, workers=1, executor=None
        )
        return sampled.seconds_to_solve(table, settings)
    if steps is None:
        return _SECONDS_IF_EXACT[table.players]
    return seconds_to_run(steps, table.players)


def _is_sampled(solver: str, table: PushFoldTable, *, is_candypoker: bool) -> bool:
    """Whether a solver's name asks for sampling. One that cannot take this table is refused."""
    if table.players <= MOST_EXACT:
        return solver == SAMPLED and not is_candypoker
    if is_candypoker or solver == "exact":
        raise InputError(
            f"solver {brief(solver)} takes two or three players, and stacks has {table.players}; "
            "leave it out to solve on sampled deals, or give those who have folded as folded=[...]"
        )
    return True


def _read_settings(
    table: PushFoldTable,
    is_sampled: bool,
    tolerance: object,
    seed: object,
    workers: int | None,
    executor: Executor | None,
) -> Settings:
    """How finely to solve, and where."""
    usual = SAMPLED_TOLERANCE * table.big_blind_worth if is_sampled else table.tolerance
    return Settings(
        tolerance=usual if tolerance is None else amount("tolerance", tolerance, positive=True),
        seed=whole_number("seed", seed, 0),
        threads=runtime.worker_count(workers),
        measurers=runtime.workers_or(executor, workers),
    )


def _warm(start: Solution | None) -> sampled.Start | None:
    """What the sampled solver takes from an earlier solution."""
    if start is None:
        return None
    gain, stderr = (each.fillna(0).to_numpy().T for each in (start.gain, start.gain_stderr))
    worth = start.table.big_blind_worth
    return sampled.Start(start.strategy.to_numpy().T, gain / worth, stderr / worth)


def _check_start(start: object, table: PushFoldTable, *, is_candypoker: bool) -> None:
    if start is None:
        return
    if not isinstance(start, Solution):
        raise InputError(f"start must be what lab.pushfold.solve returns, not {brief(start)}")
    if is_candypoker:
        raise InputError("CandyPoker's solvers take no start; leave out start or solver")
    if start.table.players != table.players:
        raise InputError(
            f"start is for {start.table.players} players, and stacks has {table.players}"
        )
