"""Equilibria over many depths of stack, as one number for each hand."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.checks import amounts, one_of, whole_number
from ..cards import RANKS
from ..errors import InputError
from ..stakes.posting import read_blinds
from .calculate import solve
from .result import Solution

_OPTIONS = ("blinds", "ante", "bb_ante", "payouts", "folded", "locked", "solver", "chains")


@dataclass(frozen=True, eq=False, repr=False)
class Chart:
    """Tables have a row for each hand and a column for each decision."""

    solutions: dict[float, Solution]  #: by depth in big blinds, the shallowest first
    max_stack: pd.DataFrame  #: the deepest at which the hand is all-in at least half the time; 0 if it never is
    gaps: pd.DataFrame  #: whether it is all-in less than that at some shallower depth
    converged: bool  #: whether every solution is

    def text(self, decision: str) -> str:
        """One decision in CandyPoker's layout. A star marks a hand with a gap."""
        one_of("decision", decision, list(map(str, self.max_stack)))
        places = 1 if all(round(depth, 1) == depth for depth in self.solutions) else 2
        depths, gaps = self.max_stack[decision], self.gaps[decision]
        cells = [f"{depth:.{places}f}{'*' * gap}" for depth, gap in zip(depths, gaps, strict=True)]
        width = max(map(len, cells)) + 1
        rows = ["".join(cell.ljust(width) for cell in cells[start : start + 13]) for start in range(0, 169, 13)]
        lines = [decision.center(13 * width + 3), "", "    " + "".join(rank.ljust(width) for rank in RANKS[::-1])]
        lines += ["  +" + "-" * 13 * width, *(f"{rank} |{row}" for rank, row in zip(RANKS[::-1], rows, strict=True))]
        return "\n".join(line.rstrip() for line in lines)

    def __repr__(self) -> str:
        notes = ["Suited hands are above the diagonal."] + ["* Folded at some smaller stack."] * bool(
            self.gaps.any(axis=None)
        )
        if missed := [f"{depth:g}" for depth, solution in self.solutions.items() if not solution.converged]:
            notes.append(f"Not an equilibrium at {', '.join(missed)} bb.")
        return "\n\n".join([*map(self.text, map(str, self.max_stack)), " ".join(notes)])

    def _repr_html_(self) -> str:
        return f"<pre>{escape(repr(self))}</pre>"


def chart(
    players: int = 2, *, depths: Iterable[float] = range(1, 21), executor: Executor | None = None, **options: Any
) -> Chart:
    """Solve for equal stacks at each of up to 2,000 `depths`, in big blinds. Other `options` are those of `solve`.

    Each depth is solved on its own, on the `executor` if one is given, so a solution is just what `solve` gives.

    >>> float(chart(depths=[5, 10, 15]).max_stack.loc["K2o", "SB"])
    10.0
    """
    count, pool = whole_number("players", players, 2, 3), runtime.workers_or(executor, 1)
    listed = sorted({float(f"{depth:.12g}") for depth in amounts("depths", depths, 1, 2000, positive=True)})
    for name in options.keys() - _OPTIONS:
        raise InputError(f"{name} is not an option of a chart; they are {', '.join(_OPTIONS)}")
    options = {name: list(value) if isinstance(value, Iterator) else value for name, value in options.items()}
    big = read_blinds(options.get("blinds", (0.5, 1)))[1]
    jobs = [[depth * big] * count for depth in listed]
    solved = list(runtime.run("Solving depths", partial(solve, **options), jobs, pool))
    plays, like = np.array([solution.strategy >= 0.5 for solution in solved]), solved[0].strategy
    deep = np.array(listed)[:, None, None]
    deepest = (plays * deep).max(axis=0)
    tables = (
        pd.DataFrame(table, like.index, like.columns) for table in (deepest, (~plays & (deep < deepest)).any(axis=0))
    )
    return Chart(
        dict(zip(listed, solved, strict=True)), next(tables), next(tables), all(each.converged for each in solved)
    )
