"""The answer to an equity question, and how it displays."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core.arrays import Floats
from .._core.checks import whole_number
from .._views.table import ShownAsTable, shorten
from ..cards import COMBO_NAMES, HAND_NAMES, sum_by_hand, text_of
from ..ranges import Range
from .sampling.method import Sample, check_weight, standard_error
from .spot import Spot

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False, repr=False)
class Equity(ShownAsTable):
    """How a showdown ends. Arrays are read-only and have one entry a player, in the order of the ranges."""

    ranges: tuple[Range, ...]
    board: str
    dead: str
    equity: Floats  #: expected share of the pot
    win: Floats  #: chance of winning alone
    tie: Floats  #: chance of sharing the best hand
    split: Floats  #: [player, k]: chance of being one of exactly k winners. Column 0 is zero; column 1 is `win`
    stderr: Floats  #: standard error of `equity`; zeros when exact
    exact: bool
    deals: int | float | None  #: when exact: legal deals of hole cards and board, or their total weight
    trials: int | None  #: when sampled: showdowns played
    _texts: tuple[str | None, ...] = field(kw_only=True)
    _tally: Floats = field(kw_only=True)
    _find_second: Callable[[], Floats] | None = field(kw_only=True)

    def by_combo(self, player: int) -> "pd.DataFrame":
        """A row for each combo that the player can hold: its chance (`weight`), and `equity`, `win` and `tie` with it.

        A sampled result has a row for each combo that was dealt, and a `stderr` column too.
        """
        return self._frame(self._rows(player), COMBO_NAMES, "combo")

    def by_hand(self, player: int) -> "pd.DataFrame":
        """As `by_combo`, for starting hands in grid order."""
        return self._frame(sum_by_hand(self._rows(player)), HAND_NAMES, "hand")

    def _rows(self, player: int) -> Floats:
        player = whole_number("player", player, 0, len(self.ranges) - 1)
        return self._tally[player] if player < len(self._tally) else self._second

    @cached_property
    def _second(self) -> Floats:
        assert self._find_second is not None
        return self._find_second()

    def _frame(self, rows: Floats, names: tuple[str, ...], label: str) -> "pd.DataFrame":
        import pandas as pd

        held = np.flatnonzero(rows[:, 0] > (0 if self.exact else 1e-150))
        rows = rows[held]
        equity, win, tie = _shares(_splits(rows, len(self.ranges)))
        columns = {"weight": rows[:, 0] / rows[:, 0].sum(), "equity": equity, "win": win, "tie": tie}
        if not self.exact:
            columns["stderr"] = standard_error(rows)
        return pd.DataFrame(columns, index=pd.Index([names[row] for row in held], name=label))

    def _label(self, player: int, width: int) -> str:
        """A range as it was typed, or else as it prints."""
        return shorten(" ".join((self._texts[player] or str(self.ranges[player])).split()), width)

    def _table(self) -> tuple[list[list[str]], str]:
        places = 4 if self.exact else int(np.clip(-np.floor(np.log10(100 * self.stderr.max())) + 1, 0, 4))
        columns = {"equity": self.equity, "± s.e.": self.stderr, "win": self.win, "tie": self.tie}
        columns["equity from ties"] = np.maximum(self.equity - self.win, 0)
        if self.exact:
            del columns["± s.e."]
        rows = [
            [self._label(player, 44), *(f"{column[player]:.{places}%}" for column in columns.values())]
            for player in range(len(self.ranges))
        ]
        if self.trials is not None:
            how = f"Monte Carlo, {self.trials:,} trial{'s' * (self.trials != 1)}"
        elif isinstance(self.deals, int):
            how = f"exact, {self.deals:,} deal{'s' * (self.deals != 1)}"
        else:
            how = f"exact, deals of total weight {self.deals:,.12g}"
        where = (f"Board {self.board}" if self.board else "Before the flop") + f", {self.dead} dead" * bool(self.dead)
        return [["range", *columns], *rows], f"{where}: {how}"


def summarise(
    spot: Spot,
    tally: Floats,
    sample: Sample | None,
    find_second: Callable[[], Floats] | None,
) -> Equity:
    """The result that a tally gives: an exact one if there is no `sample`."""
    trials = sample.trials if sample else None
    sums = np.ones(1326) @ tally
    total = float(sums[0, 0])
    check_weight(total)
    if len(sums) == 1:  # the second player wins what the first neither wins nor ties
        sums = np.array([sums[0], [total, total - sums[0, 1] - sums[0, 2], sums[0, 2]]])
    split = _splits(sums, spot.players)
    arrays = (*_shares(split), split, sample.stderr if sample else np.zeros(spot.players))
    for array in arrays:
        array.flags.writeable = False
    counted = spot.scale == 1 and not spot.weighted
    deals = None if trials else round(total / spot.runouts) * spot.runouts if counted else total * spot.scale
    hidden: dict[str, Any] = {"_texts": spot.texts, "_tally": tally, "_find_second": find_second}
    return Equity(spot.ranges, text_of(spot.board), text_of(spot.dead), *arrays, not trials, deals, trials, **hidden)


def _splits(rows: Floats, players: int) -> Floats:
    """Rows of a tally as chances, with rounding kept from leaving 0 to 1."""
    split = np.minimum(np.maximum(rows[:, : players + 1] / rows[:, :1], 0), 1)
    split[:, 0] = 0
    return split


def _shares(split: Floats) -> tuple[Floats, Floats, Floats]:
    """Equity, win and tie."""
    equity = split[:, 1:] @ (1 / np.arange(1, split.shape[1]))
    return np.minimum(equity, 1), split[:, 1], np.minimum(split[:, 2:].sum(axis=1), 1)
