"""Solving a hand, and scoring a strategy for one."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.algebra import one_thread
from .._core.arrays import Bools, Floats
from .._core.checks import amount, brief, one_of, whole_number
from .._views import words
from ..errors import InputError
from ..game.amounts import AmountsLike
from ..ranges import RangeLike
from ..ranges.readers import read_frequencies
from . import exact
from .appraisal import appraise_exactly
from .candypoker.chains import SAMPLED, Chains, read_steps, run_steps, seconds_to_run
from .decisions import read_decision
from .full_table import solver as sampled
from .full_table.job import Run
from .game import Game
from .result import Solution, summarise
from .table import SAMPLED_TOLERANCE, Table, read_table, table_for
from .tree import MOST_EXACT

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
        known to favour big stacks.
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
    locked
        Decisions that are fixed to ranges, as in {"BB vs SB": "22+, A2+"}. A player who has no
        choice, being all-in from posting, is all-in whatever the range says.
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
        When sampled it is 0.005 bb, or with prizes 0.005 times `big_blind_worth`,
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
    table = read_table(
        stacks,
        blinds,
        ante,
        bb_ante,
        payouts,
        folded,
        field=field,
        players_left=players_left,
        chips_in_play=chips_in_play,
        bounties=bounties,
        progressive=progressive,
        field_bounties=field_bounties,
        rank_after_ante=rank_after_ante,
        rake=rake,
        rake_cap=rake_cap,
    )
    steps = read_steps(solver, chains)
    is_sampled = _is_sampled(solver, table, is_candypoker=steps is not None)
    run = _read_run(table, is_sampled, tolerance, seed, workers, executor)
    _check_start(start, table, is_candypoker=steps is not None)
    fixed, is_locked = _read_strategy("locked", {} if locked is None else locked, table)
    free = ~is_locked & ~table.forced
    report = partial(summarise, table, locked=is_locked, tolerance=run.tolerance)
    if is_sampled:
        return report(sampled.solve(table, fixed, free, run, start), solver=SAMPLED)

    game = Game(table.payoffs, table.players)
    if steps is None:
        if start is None:
            guess = exact.guess(game, fixed, free)
        else:
            guess = np.where(free[:, None], start.strategy.to_numpy().T, fixed)
        goal = min(run.tolerance, table.tolerance) / _MARGIN
        scored = exact.solve(game, guess, free, goal=goal)
        return report(appraise_exactly(table, game, scored, free), solver="exact")

    *improvements, best = run_steps(steps, game, fixed, free)
    earlier = [
        (step.solver, step.quality.level, step.quality.total, game.scale * step.quality.error)
        for step in improvements
    ]
    appraisal = appraise_exactly(table, game, game.score(best.strategy), free)
    return report(appraisal, solver=best.solver, earlier=earlier)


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
    table = read_table(
        stacks,
        blinds,
        ante,
        bb_ante,
        payouts,
        folded,
        field=field,
        players_left=players_left,
        chips_in_play=chips_in_play,
        bounties=bounties,
        progressive=progressive,
        field_bounties=field_bounties,
        rank_after_ante=rank_after_ante,
        rake=rake,
        rake_cap=rake_cap,
    )
    one_of("solver", solver, ("auto", "exact", SAMPLED))
    is_sampled = _is_sampled(solver, table, is_candypoker=False)
    run = _read_run(table, is_sampled, tolerance, seed, workers, executor)
    frequencies, given = _read_strategy("strategy", strategy, table)
    missing = list(compress(table.decisions, ~given & ~table.forced))
    if missing:
        names = words.listed([repr(name) for name in missing])
        raise InputError(f"strategy has no range for {names}; to solve for those, use locked=")
    if is_sampled:
        appraisal = sampled.score(table, frequencies, run)
    else:
        game = Game(table.payoffs, table.players)
        appraisal = appraise_exactly(table, game, game.score(frequencies), ~table.forced)
    none_locked = np.zeros_like(given)
    return summarise(table, appraisal, none_locked, tolerance=run.tolerance, solver="given")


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
) -> float:
    """What a big blind is worth at a table, on average: the scale for a `tolerance`.

    Parameters
    ----------
    stacks, blinds, ante, bb_ante, payouts, folded
        The table and the prizes, as in `solve`.
    field, players_left, chips_in_play, bounties, progressive, field_bounties
        The rest of the tournament, likewise.

    Returns
    -------
    float
        The big blind in chips; or with prizes, that times this table's money over its chips. The
        lowest prize that is still open is safe for everyone, and so is left out.

    Examples
    --------
    >>> round(big_blind_worth([10, 20, 30, 40], payouts=[300, 200]), 2)
    5.0
    """
    table = read_table(
        stacks,
        blinds,
        ante,
        bb_ante,
        payouts,
        folded,
        field=field,
        players_left=players_left,
        chips_in_play=chips_in_play,
        bounties=bounties,
        progressive=progressive,
        field_bounties=field_bounties,
    )
    return table.big_blind_worth


def seconds_to_solve(keywords: Mapping[str, Any]) -> float:
    """About how long `solve` takes on one core with these keywords, by a fixed estimate."""
    table = table_for(keywords)
    solver = keywords.get("solver", "auto")
    steps = read_steps(solver, keywords.get("chains"))
    if _is_sampled(solver, table, is_candypoker=steps is not None):
        run = _read_run(table, True, keywords.get("tolerance"), seed=0, workers=1, executor=None)
        return sampled.seconds_to_solve(table, run)
    if steps is None:
        return _SECONDS_IF_EXACT[table.players]
    return seconds_to_run(steps, table.players)


def _is_sampled(solver: str, table: Table, *, is_candypoker: bool) -> bool:
    """Whether a solver's name asks for sampling. One that cannot take this table is refused."""
    if table.players <= MOST_EXACT:
        return solver == SAMPLED and not is_candypoker
    if is_candypoker or solver == "exact":
        raise InputError(
            f"solver {brief(solver)} takes two or three players, and stacks has {table.players}; "
            "leave it out to solve on sampled deals, or give those who have folded as folded=[...]"
        )
    return True


def _read_run(
    table: Table,
    is_sampled: bool,
    tolerance: object,
    seed: object,
    workers: int | None,
    executor: Executor | None,
) -> Run:
    """How finely to solve, and where."""
    usual = SAMPLED_TOLERANCE * table.big_blind_worth if is_sampled else table.tolerance
    return Run(
        tolerance=usual if tolerance is None else amount("tolerance", tolerance, positive=True),
        seed=whole_number("seed", seed, 0),
        threads=runtime.worker_count(workers),
        measurers=runtime.workers_or(executor, workers),
    )


def _check_start(start: object, table: Table, *, is_candypoker: bool) -> None:
    if start is None:
        return
    if not isinstance(start, Solution):
        raise InputError(f"start must be what lab.pushfold.solve returns, not {brief(start)}")
    if is_candypoker:
        raise InputError("CandyPoker's solvers take no start; leave out start or solver")
    if start._table.players != table.players:
        raise InputError(
            f"start is for {start._table.players} players, and stacks has {table.players}"
        )


def _read_strategy(name: str, ranges: object, table: Table) -> tuple[Floats, Bools]:
    """Frequencies, [decision, hand], and which decisions were given.

    A decision is all-in with every hand if it was not given, or if the player has no choice.
    """
    if not isinstance(ranges, Mapping | pd.DataFrame):
        wanted = "a dict from decisions to ranges, such as {'SB': '50%'}"
        raise InputError(f"{name} must be {wanted}, not {brief(ranges)}")
    frequencies = np.ones((len(table.decisions), 169))
    given = np.zeros(len(table.decisions), dtype=bool)
    rows = {decision: row for row, decision in enumerate(table.decisions)}
    for decision, hands in ranges.items():
        proper_name = read_decision(f"a decision in {name}", decision, table.players)
        row = rows[proper_name]
        if given[row]:
            raise InputError(f"{name} has two ranges for {proper_name!r}")
        frequencies[row] = read_frequencies(f"{name}[{decision!r}]", hands)
        given[row] = True
    frequencies[table.forced] = 1
    return frequencies, given
