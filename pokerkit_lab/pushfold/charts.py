"""Equilibria over many depths of stack, as one number for each hand."""

import inspect
import itertools
import math
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.archive import Saveable
from .._core.checks import amounts, whole_number
from .._views import words
from .._views.columns import Quantity, describe
from .._views.depth_grids import depths_played
from ..errors import InputError
from ..game.amounts import Amounts
from ..game.posting import MAX_SEATS
from ..game.push_fold import MOST_EXACT
from . import chart_views
from .calculate import seconds_to_solve, solve
from .result import record_of
from .solution import Solution

_OWN = ("stacks", "executor")
_OPTIONS = [name for name in inspect.signature(solve).parameters if name not in _OWN]
MOST_DEPTHS = 2000
_MOST_DEPTHS_AT_A_FULL_TABLE = 200  # each takes seconds, and its solution megabytes
_MOST_ITEMS = 1_000_000  # taken from an iterator: more than `solve` accepts, so it will refuse them


@dataclass(frozen=True, eq=False, repr=False)
class Chart(Saveable):
    """Push/fold at many depths. Tables have a row for each hand and a column for each decision.

    Attributes
    ----------
    solutions
        By depth in big blinds, the shallowest first.
    max_stack
        The deepest at which the hand is all-in at least half the time; 0 if it never is.
    gaps
        Whether it is all-in less often than that at some shallower depth.
    converged
        Whether every solution is.

    Examples
    --------
    >>> c = chart(depths=[4, 7, 10])
    >>> float(c.max_stack.loc["63s", "SB"]), bool(c.gaps.loc["63s", "SB"])
    (7.0, True)
    """

    solutions: dict[float, Solution]
    max_stack: pd.DataFrame
    gaps: pd.DataFrame
    converged: bool

    @property
    def spot(self) -> str:
        """The players, blinds, antes, prizes and locks in words, as a figure's subtitle."""
        return chart_views.spot(self.solutions)

    @property
    def setup(self) -> dict[str, Any]:
        """The keywords of `lab.pushfold.chart` that solve these spots again, locks included."""
        first = self.solutions[min(self.solutions)].setup
        stacks = first.pop("stacks")
        if chart_views.field_varies(self.solutions):  # so it was guessed, but for its first stacks
            first["chips_in_play"] = math.fsum([*stacks, *first["folded"], *first["field"]])
            last = chart_views.deepest_of(self.solutions).table.keywords
            is_given = np.equal(first["field"], last["field"])
            del first["field"][is_given.argmin() :]
        return {"players": len(stacks), "depths": list(self.solutions)} | first

    def _record(self) -> dict[str, Any]:
        return {
            "kind": "chart",
            "spot": self.spot,
            "depths": list(self.solutions),
            "solutions": list(map(record_of, self.solutions.values())),
        }

    def text(self, decision: str) -> str:
        """One decision's `max_stack` in CandyPoker's layout.

        Parameters
        ----------
        decision
            A column of `max_stack`, such as "SB" or "BB vs SB".

        Returns
        -------
        str
            A 13x13 grid of big blinds, suited hands above the diagonal. A star marks a gap. The
            deepest stack stands for that or more, and 0 for under the shallowest.

        Examples
        --------
        >>> print(chart(depths=[5, 10]).text("SB").splitlines()[-1])
        2 |10.0 10.0 5.0  0.0  0.0  0.0  0.0  0.0  0.0  0.0  0.0  0.0  10.0
        """
        return chart_views.layout(self.solutions, decision, marks_limits=False)

    def __repr__(self) -> str:
        return chart_views.as_text(self.solutions, marks_limits=True)

    def _repr_html_(self) -> str:
        return chart_views.as_html(self.solutions)

    def _printed(self) -> pd.DataFrame:
        """The main decisions, and the gaps of any that has some."""
        main = list(chart_views.deepest_of(self.solutions).table.main_decisions)
        gaps = self.gaps[main].loc[:, pd.DataFrame.any].add_suffix(" folds it when shorter")
        return self.max_stack[main].assign(**dict(gaps))


def chart(
    players: int = 2,
    *,
    depths: Iterable[float] = range(1, 21),
    executor: Executor | None = None,
    **options: Any,
) -> Chart:
    """Solve for equal stacks at many depths. Each solution is just what `solve` gives.

    Parameters
    ----------
    players
        From 2 to 10. With over 3, a depth takes seconds, and the chart shows each seat's first-in
        shoves; its tables have every decision.
    depths
        Up to 2,000 stacks, in big blinds; or 200, with over 3 players. Together they may take an
        hour of one core, by a fixed estimate.
    executor
        If given, the depths are solved on it.
    **options
        Those of `solve`, such as `ante`, `payouts` and `players_left`. They are the same at every
        depth, and in chips, not big blinds, if `blinds` is given. If `start` is a chart, each depth
        sets out from its nearest.

    Returns
    -------
    Chart
        The deepest stack at which each hand goes all-in, and every solution.

    Examples
    --------
    >>> float(chart(depths=[5, 10, 15]).max_stack.loc["K2o", "SB"])
    10.0
    """
    players = whole_number("players", players, 2, MAX_SEATS)
    workers = runtime.workers_or(executor, 1)
    most_depths = MOST_DEPTHS if players <= MOST_EXACT else _MOST_DEPTHS_AT_A_FULL_TABLE
    given = amounts("depths", depths, 1, most_depths, positive=True)
    depths = sorted({float(f"{depth:.12g}") for depth in given})  # 0.1 + 0.2 is 0.3
    for name, option in options.items():
        if name not in _OPTIONS:
            raise InputError(f"{name} is not an option of a chart; they are {', '.join(_OPTIONS)}")
        if isinstance(option, Iterator):  # which every depth will read again
            options[name] = list(itertools.islice(option, _MOST_ITEMS))
    spots = [{"stacks": Amounts([depth] * players, "bb")} for depth in depths]
    runtime.refuse_if_long(
        len(depths) * seconds_to_solve(options | spots[-1]),
        f"a chart of {words.counted(len(depths), 'depth')}",
        "ask for fewer depths, a larger tolerance or a quicker solver",
    )
    if isinstance(options.get("start"), Chart):
        earlier = options.pop("start").solutions
        for depth, spot in zip(depths, spots, strict=True):
            spot["start"] = earlier[min(earlier, key=lambda other: abs(other - depth))]
    solutions = runtime.run("Solving depths", partial(_solve_at, options), spots, workers)
    return chart_of(depths, list(solutions))


def _solve_at(options: dict[str, Any], spot: dict[str, Any]) -> Solution:
    return solve(**options, **spot)


def chart_of(depths: list[float], solutions: list[Solution]) -> Chart:
    """From the solution at each depth, the shallowest first."""
    frequencies = np.array([each.strategy for each in solutions])  # [depth, hand, decision]
    deepest, gaps = depths_played(frequencies, depths)
    hands, decisions = solutions[0].strategy.axes
    by_depth = dict(zip(depths, solutions, strict=True))
    spot = chart_views.spot(by_depth)
    title = words.sentences(
        ", ".join(filter(None, ["The deepest stack for an all-in", solutions[-1].proviso])),
        f"{depths[-1]:g} means {depths[-1]:g} or more, and 0 means under {depths[0]:g}",
    )
    return Chart(
        solutions=by_depth,
        max_stack=describe(
            pd.DataFrame(deepest, hands, decisions), spot, Quantity(title, unit="bb")
        ),
        gaps=describe(
            pd.DataFrame(gaps, hands, decisions),
            spot,
            Quantity("Whether a hand is folded at some stack shorter than its deepest all-in"),
        ),
        converged=all(each.converged for each in solutions),
    )
