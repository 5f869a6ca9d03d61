"""A solved or scored hand, and how it displays."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core import runtime
from .._core.arrays import Floats
from .._core.checks import one_of, whole_number
from .._views.grid import grid_html, grid_text
from .._views.table import table_html, table_text
from ..cards import HAND_NAMES, HAND_OF
from ..ranges import Range
from ..stakes import prizes
from . import simulation
from .candypoker import solvers
from .game import CHANCE, Game, regrets
from .table import DECISIONS, Table


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """A strategy for every decision, and what it is worth.

    Tables have a row for each hand and a column for each decision. Arrays have an entry for each of `seats`: the
    players to act, in order, and then those who folded. Values are in chips, or in prize money if there are payouts.
    """

    seats: tuple[str, ...]
    strategy: pd.DataFrame  #: how often each hand goes all-in; always, where a player has no choice
    gain: pd.DataFrame  #: what all-in gains over folding, given the hand; NaN at a decision that is never reached
    best_response: pd.DataFrame  #: each seat's best play against the others' strategies, where it is not locked
    ev: Floats  #: expected change over the hand
    prize: Floats | None  #: expected prize, if there are payouts
    regret: Floats  #: what a best response would add to `ev`
    exploitability: float  #: the sum of `regret`
    converged: bool  #: whether that is within 1e-9 bb heads-up, 1e-6 bb three-handed, or 1e-7 of the prizes
    gamma: dict[str, tuple[str, ...]]  #: by decision, the hands that are mixed or differ from the best response
    sequence: pd.DataFrame  #: the solutions that were the best to date: solver, level, total and exploitability
    locked: tuple[str, ...]
    _table: Table = field(kw_only=True)

    @property
    def level(self) -> int:
        """The most hands that `gamma` has in one decision."""
        return max(map(len, self.gamma.values()))

    @property
    def total(self) -> int:
        """The hands in all of `gamma`."""
        return sum(map(len, self.gamma.values()))

    @property
    def share(self) -> pd.Series:
        """By decision, the share of the 1,326 combos that goes all-in."""
        return pd.Series(CHANCE @ self.strategy.to_numpy(), self.strategy.columns, name="share")

    @property
    def bubble_factors(self) -> pd.DataFrame:
        """For every pair of seats; see `pushfold.bubble_factors`."""
        return self._by_seat(prizes.bubble_factors(self._table.stacks, self._table.payouts))

    @property
    def risk_premiums(self) -> pd.DataFrame:
        """For every pair of seats; see `pushfold.risk_premiums`."""
        return self._by_seat(prizes.risk_premiums(self._table.stacks, self._table.payouts))

    def range(self, decision: str) -> Range:
        """The hands that go all-in at a decision."""
        return Range(self.strategy[one_of("decision", decision, list(self.gamma))].to_numpy()[HAND_OF])

    def simulate(self, hands: int = 1_000_000, *, seed: int = 0, workers: int | None = None) -> simulation.Simulation:
        """Deal real cards to the strategy. The result's `ev` should match this one's within its `stderr`."""
        count, seed = whole_number("hands", hands, 1), whole_number("seed", seed, 0)
        return simulation.simulate(self._table, self.strategy.to_numpy().T, count, seed, runtime.worker_count(workers))

    def _by_seat(self, table: pd.DataFrame) -> pd.DataFrame:
        names = dict(enumerate(self.seats))
        return table.rename(index=names, columns=names)

    def _summary(self) -> tuple[list[list[str]], str]:
        columns = {"stack": [f"{stack:,g}" for stack in self._table.stacks], "ev": [f"{ev:+.4f}" for ev in self.ev]}
        if self.prize is not None:
            columns["prize"] = [f"{prize:,.4f}" for prize in self.prize]
        if not self.converged:
            columns["best response adds"] = [f"{regret:.4g}" for regret in self.regret]
        verdict = "Equilibrium" if self.converged else "Not an equilibrium"
        unit = "chips" if self.prize is None else "in prize money"
        rows = [list(row) for row in zip(self.seats, *columns.values(), strict=True)]
        return [["seat", *columns], *rows], f"{verdict}: exploitability {self.exploitability:.1e} {unit}"

    def _grids(self) -> list[tuple[str, Floats | None, str]]:
        """Each decision's title, frequencies and range, or why it has none."""
        grids: list[tuple[str, Floats | None, str]] = []
        for name, forced in zip(self.gamma, self._table.forced, strict=True):
            if self.gain[name].isna().all():
                grids.append((name, None, "no choice to make" if forced else "never reached"))
            else:
                shown = self.strategy[name].where(self.strategy[name].isin((0, 1)), self.strategy[name].round(3))
                title = f"{name}{' (locked)' * (name in self.locked)}: {self.share[name]:.1%} of combos"
                grids.append((title, self.strategy[name].to_numpy(), str(Range(shown)).replace(",", ", ") or "nothing"))
        return grids

    def __repr__(self) -> str:
        grids = [f"{title}\n{text if row is None else grid_text(row, text)}" for title, row, text in self._grids()]
        return "\n\n".join([table_text(*self._summary()), *grids])

    def _repr_html_(self) -> str:
        grids = "".join(
            f'<div style="width:400px"><b>{escape(title)}</b>'
            f"{f': {text}' if row is None else grid_html(row, text, small=True)}</div>"
            for title, row, text in self._grids()
        )
        side_by_side = "display:flex;flex-wrap:wrap;gap:14px;margin-top:10px"
        return f'{table_html(*self._summary())}<div style="{side_by_side}">{grids}</div>'


def summarise(
    table: Table,
    game: Game,
    strategy: Floats,
    deals: Floats,
    locked: NDArray[np.bool_],
    sequence: list[tuple[str, solvers.Quality]],
) -> Solution:
    """The result for a strategy. An empty `sequence` stands for the exact solver's one step."""
    names, scale = list(DECISIONS[table.players]), game.scale if game.scale < np.inf else 0.0
    free, gains, reach = ~locked & ~table.forced, game.gains(deals), game.reach(deals)
    reached = (reach > 1e-13) & ~table.forced[:, None]
    in_gamma = solvers.gamma(strategy, gains, free) & reached
    regret = np.bincount(
        [len(history) for history in game.histories], regrets(strategy, gains) * free * scale, len(table.seats)
    )
    ev, error = np.tensordot(game.endings(deals, strategy), table.payoffs), float(regret.sum())
    steps = [(solver, level, total, error * scale) for solver, (level, total, error) in sequence]

    def by_hand(rows: Any) -> pd.DataFrame:
        return pd.DataFrame(rows.T, pd.Index(HAND_NAMES, name="hand"), pd.Index(names, name="decision"), copy=True)

    return Solution(
        seats=table.seats,
        strategy=by_hand(strategy),
        gain=by_hand(scale * gains / np.where(reached, reach, np.nan)),
        best_response=by_hand(np.where(free[:, None] & reached & (np.abs(gains) > 1e-12), gains > 0, strategy)),
        ev=ev,
        prize=None if table.payouts is None else table.before + ev,
        regret=regret.astype(np.float64),
        exploitability=error,
        converged=error <= table.tolerance,
        gamma={name: tuple(np.array(HAND_NAMES)[row].tolist()) for name, row in zip(names, in_gamma, strict=True)},
        sequence=pd.DataFrame(
            steps or [("exact", in_gamma.sum(axis=1).max(), in_gamma.sum(), error)],
            columns=["solver", "level", "total", "exploitability"],
        ),
        locked=tuple(np.array(names)[locked].tolist()),
        _table=table,
    )
