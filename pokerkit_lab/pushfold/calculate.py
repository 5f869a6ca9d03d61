"""Solving a hand, and scoring a strategy for one."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.algebra import one_thread
from .._core.arrays import Floats
from .._core.checks import brief, one_of
from ..cards import mean_by_hand
from ..errors import InputError
from ..ranges import RangeLike
from ..ranges.readers import read_range
from . import exact
from .candypoker import chains as chaining
from .exact.guess import guess
from .game import Game
from .result import Solution, summarise
from .table import DECISIONS, Table, read_table


@one_thread()
def solve(
    stacks: Sequence[float],
    *,
    blinds: Sequence[float] = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    payouts: Sequence[float] | None = None,
    folded: Sequence[float] = (),
    locked: Mapping[str, RangeLike] | None = None,
    solver: str = "auto",
    chains: chaining.Chains | None = None,
) -> Solution:
    """An equilibrium of one hand in which two or three players each go all-in or fold.

    `stacks` are before blinds and antes, in order of action: button, small blind, big blind. With `payouts` the game
    is for prize money, by ICM. `folded` has the stacks of the rest of the table, who pay antes and count in ICM.
    `locked` fixes decisions to ranges, as in {"BB vs SB": "22+, A2+"}.

    `solver` is "auto" or "exact", which are the same; one of CandyPoker's solvers or chains, such as "quick-solver";
    or the name of one of your own `chains`, a dict or the path of a JSON file.

    >>> s = solve([10, 10])
    >>> s.share.round(3).tolist(), s.converged
    ([0.583, 0.374], True)
    """
    table, steps = read_table(stacks, blinds, ante, bb_ante, payouts, folded), chaining.steps_of(solver, chains)
    fixed, is_locked = _read_strategy("locked", {} if locked is None else locked, table)
    game, free = Game(table.payoffs, table.players), ~is_locked & ~table.forced
    if steps is None:
        strategy, deals = exact.solve(game, guess(game, fixed, free), free, goal=table.tolerance / 10)
        return summarise(table, game, strategy, deals, is_locked, [])
    strategy, sequence = chaining.run(steps, game, np.where(free[:, None], 0.5, fixed), free)
    return summarise(table, game, strategy, game.deals(strategy), is_locked, sequence)


def score(
    stacks: Sequence[float],
    strategy: Mapping[str, RangeLike] | pd.DataFrame,
    *,
    blinds: Sequence[float] = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    payouts: Sequence[float] | None = None,
    folded: Sequence[float] = (),
) -> Solution:
    """What a range for every decision is worth: its `ev`, the `best_response` to it, and each seat's `regret`.

    >>> s = score([10, 10], {"SB": "random", "BB vs SB": "AA"})
    >>> s.best_response["BB vs SB"].loc[["K2o", "32o"]].tolist(), s.converged
    ([1.0, 0.0], False)
    """
    table = read_table(stacks, blinds, ante, bb_ante, payouts, folded)
    frequencies, given = _read_strategy("strategy", strategy, table)
    if missing := np.array(list(DECISIONS[table.players]))[~given & ~table.forced].tolist():
        raise InputError(f"strategy has no range for {', '.join(map(repr, missing))}; to solve for those, use locked=")
    game = Game(table.payoffs, table.players)
    solution = summarise(table, game, frequencies, game.deals(frequencies), np.zeros_like(given), [])
    solution.sequence["solver"] = "given"
    return solution


def _read_strategy(name: str, ranges: object, table: Table) -> tuple[Floats, NDArray[np.bool_]]:
    """Frequencies by decision, all-in where none is given or there is no choice; and which were given."""
    if not isinstance(ranges, Mapping | pd.DataFrame):
        raise InputError(
            f"{name} must be a dict from decisions to ranges, such as {{'SB': '50%'}}, not {brief(ranges)}"
        )
    decisions = list(DECISIONS[table.players])
    frequencies, given = np.ones((len(decisions), 169)), np.zeros(len(decisions), dtype=bool)
    for decision, hands in ranges.items():
        row = decisions.index(one_of(f"a decision in {name}", decision, decisions))
        frequencies[row], given[row] = mean_by_hand(read_range(f"{name}[{decision!r}]", hands).weights), True
    frequencies[table.forced] = 1
    return frequencies, given
