"""What solving or scoring a match gives, and its equations."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Floats
from .._core.checks import one_of, whole_number
from .._views.table import ShownAsTable
from ..cards import HAND_NAMES, HAND_OF, HAND_SIZES
from ..errors import InputError
from ..ranges import Range
from . import optimisers, simulation
from .game import Game, expected
from .rules import SEATS
from .strategies import Strategy

_LARGEST_FRAME = 2000


@dataclass(frozen=True, eq=False, repr=False)
class Match(ShownAsTable):
    """A strategy for a whole match and what it is worth. Tables cover every stack, and are computed when asked for."""

    stack: float  #: ours at the start
    chance: float  #: of winning from the start, with the seats drawn by lot
    residual: float  #: the most that perfect play of one hand would add to `win` anywhere: 0 at the optimum
    converged: bool  #: whether the residual is under 1e-10
    trace: pd.Series  #: the sum of `win`, by how many strategies the optimiser had tried
    _game: Game = field(kw_only=True)
    _strategy: Strategy = field(kw_only=True)
    _win: Floats = field(kw_only=True)

    @cached_property
    def win(self) -> pd.DataFrame:
        """Our chance of winning the match. Rows: our stack. Columns: "SB", "BB"."""
        return self._game.rules.by_stack(self._win)

    @cached_property
    def hands(self) -> pd.DataFrame:
        """The expected number of hands to come, shaped like `win`."""
        return self._game.rules.by_stack(self._hands)

    @cached_property
    def gives_up(self) -> pd.DataFrame:
        """What the best response would add to `win`."""
        best = self._win if self.converged else optimisers.policy_iteration(self._game).win
        return self._game.rules.by_stack(np.maximum(best - self._win, 0))

    @cached_property
    def share(self) -> pd.DataFrame:
        """The share of the 1,326 combos that we play, shaped like `win`."""
        return self._game.rules.by_stack((self._strategy.rows @ HAND_SIZES / 1326)[self._strategy.row_of])

    @cached_property
    def strategy(self) -> pd.DataFrame:
        """How often we go all-in. Rows: (stack, seat). Columns: the 169 hands."""
        return self._by_hand(self._strategy.table().astype(np.float64))

    @cached_property
    def gain(self) -> pd.DataFrame:
        """What all-in adds to our chance over folding, given the hand; NaN where we have no decision."""
        decides = self._game.odds[:, 0, :, -1][self._game.kind_of] * ~self._game.rules.forced[:, None]
        return self._by_hand(self._game.gains(self._win) / np.where(decides > 0, decides, np.nan))

    def range(self, stack: float, seat: str) -> Range:
        """The hands that we go all-in with."""
        row = self._strategy.rows[self._strategy.row_of[self._game.rules.state(stack, seat)]]
        return Range(row[HAND_OF])

    def simulate(
        self,
        matches: int = 100_000,
        *,
        seat: str | None = None,
        deal: str = "cards",
        seed: int = 0,
        workers: int | None = None,
    ) -> simulation.Simulation:
        """Play matches from the starting stacks, in a first `seat` or one drawn by lot.

        `deal` is "cards", which deals real ones to the evaluator, or "equity", which draws each result from the
        hand's odds. With `ties=False`, a coin decides a split pot.
        """
        return simulation.simulate(
            self._game,
            self._strategy,
            float(self._hands[self._game.rules.starts].mean()),
            whole_number("matches", matches, 1),
            -1 if seat is None else SEATS.index(one_of("seat", seat, SEATS)),
            one_of("deal", deal, ("cards", "equity")) == "cards",
            whole_number("seed", seed, 0),
            runtime.worker_count(workers),
        )

    @cached_property
    def _hands(self) -> Floats:
        return expected(self._game.rules, self._game.endings(self._strategy.table()), hands=True)

    def _by_hand(self, values: Floats) -> pd.DataFrame:
        return pd.DataFrame(values, self._game.rules.index, pd.Index(HAND_NAMES, name="hand"), copy=False)

    def _table(self) -> tuple[list[list[str]], str]:
        columns = {"wins the match": (self.win, ".4%"), "gives up": (self.gives_up, ".4%")}
        columns |= {"hands to play": (self.hands, ",.1f"), "all-in with": (self.share, ".1%")}
        if self.converged:
            del columns["gives up"]
        rows = [
            [seat, *(format(table[seat][self.stack], spec) for table, spec in columns.values())]
            for seat in ("SB", "BB")
        ]
        rules = self._game.rules
        stacks = f"{self.stack:,} chips against {rules.chips(rules.total - rules.start):,}"
        verdict = "the best response" if self.converged else "not the best response"
        return [["seat", *columns], *rows], f"{stacks}: {verdict} (Bellman residual {self.residual:.0e})"


@dataclass(frozen=True, eq=False, repr=False)
class Equations(ShownAsTable):
    """The system Ax = b whose solution is our chance of winning from each state."""

    A: Any  #: a scipy sparse array
    b: Floats
    labels: pd.Index  #: of the rows and the columns: "b1", "s1", "b2"... for our seat and stack

    def frame(self) -> pd.DataFrame:
        """A in full, with b as a last column."""
        if len(self.b) > _LARGEST_FRAME:
            raise InputError(f"{len(self.b):,} equations are too many to write in full; use the sparse .A and .b")
        return pd.DataFrame(self.A.toarray(), self.labels, self.labels).assign(b=self.b)

    def equation(self, label: str) -> str:
        """One row, as a weighted sum."""
        if not isinstance(label, str) or label not in self.labels:
            raise InputError(f"the unknowns run from {self.labels[0]} to {self.labels[-1]}, so none is {label!r}")
        place = self.labels.tolist().index(label)
        row = -self.A[[place]].toarray()[0]
        terms = [f"{row[other]:.4f} {self.labels[other]}" for other in np.flatnonzero(row > 0).tolist()]
        return f"{label} = " + " + ".join([f"{self.b[place]:.4f}"] * bool(self.b[place] or not terms) + terms)

    def _table(self) -> tuple[list[list[str]], str]:
        caption = f"{len(self.b):,} equations, with {self.A.nnz:,} entries of A that are not zero"
        if len(self.b) > 20:
            return [["unknown", "equals"], *(self.equation(name).split(" = ") for name in self.labels[:10])], caption
        cells = self.frame().map(lambda entry: f"{entry:.3g}" if entry == 1 else f"{entry:.3f}" if entry else "·")
        return [["", *cells], *cells.reset_index().to_numpy().tolist()], caption
