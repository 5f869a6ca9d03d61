"""The answer to an equity question, and how it displays."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from .._core.arrays import Floats
from .._core.checks import whole_number
from .._views import words
from .._views.columns import Quantity, describe
from .._views.table import ShownAsTable, shorten
from ..cards import COMBO_NAMES, HAND_NAMES, sum_by_hand, text_of
from ..ranges import Range
from . import tallies
from .sampling import Sample, ratios
from .spot import Spot

if TYPE_CHECKING:
    import pandas as pd

_LABEL_WIDTH = 44
_MOST_PLACES = 4  # of a percentage
_LIGHTEST_SAMPLED_ROW = 1e-150  # below this, the squares behind its error are lost to rounding


@dataclass(frozen=True, eq=False, repr=False)
class Equity(ShownAsTable):
    """How a showdown ends. Arrays are read-only, with an entry for each player in order.

    Attributes
    ----------
    ranges
        Each player's range.
    board, dead
        The cards, as text.
    equity
        The expected share of the pot.
    win
        The chance of winning alone.
    tie
        The chance of sharing the best hand.
    split
        [player, k]: the chance of being one of exactly k winners. Column 0 is zero, and column 1
        is `win`.
    stderr
        The standard error of `equity`; zeros when exact.
    exact
        Whether every deal was counted.
    deals
        When exact: the number of legal deals of hole cards and board, or their total weight.
    trials
        When sampled: the number of showdowns played.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> e = lab.equity(["AhKh", "QQ"], board="Qh 7h 2c")
    >>> e.win.round(3).tolist(), e.deals
    ([0.256, 0.744], 2970)
    """

    ranges: tuple[Range, ...]
    board: str
    dead: str
    equity: Floats
    win: Floats
    tie: Floats
    split: Floats
    stderr: Floats
    exact: bool
    deals: int | float | None
    trials: int | None
    _texts: tuple[str | None, ...] = field(kw_only=True)
    _tally: Floats = field(kw_only=True)
    _squares: ratios.Squares | None = field(kw_only=True)  # [player, combo], when sampled
    _find_second: Callable[[], Floats] | None = field(kw_only=True)

    @cached_property
    def spot(self) -> str:
        """The board and the ranges in words, as a figure's subtitle gives them."""
        showdown = words.showdown_words(self.board, self.dead, range_words_of(self))
        sample = "" if self.trials is None else f"{words.counted(self.trials, 'trial')} sampled"
        return words.clauses(showdown, sample)

    def by_combo(self, player: int) -> "pd.DataFrame":
        """One player's results with each combo that they can hold.

        Parameters
        ----------
        player
            The place of their range in the list, from 0.

        Returns
        -------
        DataFrame
            A row for each combo: `weight`, the chance of holding it, and the `equity`, `win` and
            `tie` with it. A sampled result has the combos that were dealt, and a `stderr` too.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> e = lab.equity(["AKs", "QQ"], board="Qh 7h 2c")
        >>> e.by_combo(0).equity[["AhKh", "AsKs"]].round(3).tolist()
        [0.256, 0.016]
        """
        return self._frame(player, "combo", COMBO_NAMES, group=np.asarray)

    def by_hand(self, player: int) -> "pd.DataFrame":
        """One player's results with each starting hand that they can hold.

        Parameters
        ----------
        player
            The place of their range in the list, from 0.

        Returns
        -------
        DataFrame
            The columns of `by_combo`, with a row for each starting hand in grid order.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.equity(["AA", "KK, AKs"]).by_hand(1).weight.to_dict()
        {'AKs': 0.25, 'KK': 0.75}
        """
        return self._frame(player, "hand", HAND_NAMES, group=sum_by_hand)

    def _frame(
        self, player: int, label: str, names: tuple[str, ...], group: Callable[[Floats], Floats]
    ) -> "pd.DataFrame":
        """A row for each name. `group` turns sums by combo into sums by name."""
        import pandas as pd

        player = whole_number("player", player, 0, len(self.ranges) - 1)
        rows = group(self._tally[player] if player < len(self._tally) else self._second)
        held = np.flatnonzero(rows[:, 0] > (0 if self.exact else _LIGHTEST_SAMPLED_ROW))
        weight = rows[held, 0]
        equity, win, tie, _split = tallies.shares(rows[held])
        columns = {"weight": weight / weight.sum(), "equity": equity, "win": win, "tie": tie}
        if self._squares is not None:
            # This error takes deals to be independent, though batches are stratified. A batch gives
            # one hand few deals, and the tests compare the error with the true one.
            squares = group(self._squares[player])[held]
            columns["stderr"] = ratios.standard_error(
                equity, weight, squares, squares[:, ratios.WW]
            )
        table = pd.DataFrame(columns, index=pd.Index([names[row] for row in held], name=label))
        describe(table, self.spot, **self._quantities(player, table))
        return table

    def _quantities(self, player: int, table: "pd.DataFrame") -> dict[str, Quantity]:
        """What the columns of a player's table hold."""
        who = f"Player {player + 1}"
        equity = f"{who} has {self.equity[player]:.1%} equity"
        quantities = {
            "equity": Quantity(equity, "Equity", "% of pot", limits=(0, 1)),
            "win": Quantity(f"{who} wins {self.win[player]:.1%} outright", "Chance of winning"),
            "tie": Quantity(f"{who} ties {self.tie[player]:.1%} of the time", "Chance of a tie"),
        }
        if self.exact:
            return quantities
        missing = "Hands in grey are outside the range, or were never dealt"
        is_noisy = not self.board  # before the flop, suits matter less than luck does
        quantities["equity"] = quantities["equity"]._replace(stderr=table.stderr.copy())
        return {
            name: quantity._replace(missing=missing, is_noisy=is_noisy, error=table.stderr.median())
            for name, quantity in quantities.items()
        }

    @cached_property
    def _second(self) -> Floats:
        """The second player's rows, which a heads-up method works out only when asked."""
        assert self._find_second is not None
        return self._find_second()

    def _table(self) -> tuple[list[list[str]], str]:
        columns = {"equity": self.equity}
        places = _MOST_PLACES
        if not self.exact:
            columns["± s.e."] = self.stderr
            first_digit_of_error = -np.floor(np.log10(100 * self.stderr.max()))
            places = int(np.clip(first_digit_of_error + 1, 0, _MOST_PLACES))
        columns["win"] = self.win
        columns["tie"] = self.tie
        columns["equity from ties"] = np.maximum(self.equity - self.win, 0)
        rows = [["range", *columns]]
        for player in range(len(self.ranges)):
            cells = [f"{column[player]:.{places}%}" for column in columns.values()]
            rows.append([range_text(self, player, _LABEL_WIDTH), *cells])
        return rows, f"{self._caption()}. Equity is in % of the pot."

    def _printed(self) -> "pd.DataFrame":
        import pandas as pd

        shares = {"equity": self.equity, "win": self.win, "tie": self.tie}
        return describe(
            pd.DataFrame({"range": range_words_of(self)} | shares),
            self.spot,
            Quantity(decimals=2, error=self.stderr.max()),
            equity=Quantity(unit="% of pot", decimals=2, stderr=pd.Series(self.stderr)),
        )

    def _caption(self) -> str:
        where = words.board_words(self.board, self.dead)
        if self.trials is not None:
            return f"{where}: Monte Carlo, {words.counted(self.trials, 'trial')}"
        if isinstance(self.deals, int):
            return f"{where}: exact, {words.counted(self.deals, 'deal')}"
        return f"{where}: exact, deals of total weight {self.deals:,.12g}"


def range_words_of(result: Equity) -> list[str]:
    """Each player's range in a few words, such as "the top 15%"."""
    return list(map(words.range_words, result.ranges, result._texts))


def range_text(result: Equity, player: int, width: int) -> str:
    """A player's range as it was typed, or else as it prints, cut to a width."""
    text = result._texts[player] or str(result.ranges[player])
    return shorten(" ".join(text.split()), width)


def from_tally(spot: Spot, tally: Floats, find_second: Callable[[], Floats]) -> Equity:
    """An exact result. If the tally has the first player alone, `find_second` gives the other."""
    totals = tallies.over_combos(tally)
    weight = float(totals[0, 0])
    tallies.check_weight(weight)
    if len(totals) == 1:  # the second player wins what the first neither wins nor ties
        _, won, tied = totals[0]
        totals = np.array([totals[0], [weight, weight - won - tied, tied]])
    deals: int | float = weight * spot.scale
    if spot.scale == 1 and not spot.weighted:
        deals = round(weight / spot.runouts) * spot.runouts  # whole, even past 2**53
    return _result(spot, tally, totals, deals=deals, find_second=find_second)


def from_sample(spot: Spot, sample: Sample) -> Equity:
    """A sampled result."""
    return _result(spot, sample.tally, tallies.over_combos(sample.tally), sample=sample)


def _result(
    spot: Spot,
    tally: Floats,
    totals: Floats,
    *,
    deals: int | float | None = None,
    find_second: Callable[[], Floats] | None = None,
    sample: Sample | None = None,
) -> Equity:
    shares = tallies.shares(totals)
    stderr = sample.stderr if sample else np.zeros(spot.players)
    for array in (*shares, stderr):
        array.flags.writeable = False
    return Equity(
        ranges=spot.ranges,
        board=text_of(spot.board),
        dead=text_of(spot.dead),
        equity=shares.equity,
        win=shares.win,
        tie=shares.tie,
        split=shares.split,
        stderr=stderr,
        exact=sample is None,
        deals=deals,
        trials=sample.trials if sample else None,
        _texts=spot.texts,
        _tally=tally,
        _squares=sample.by_combo if sample else None,
        _find_second=find_second,
    )
