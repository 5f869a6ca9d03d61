"""A solved table, as a user asks about it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._views import words
from ..._views.columns import Quantity, describe
from ...cards import HAND_OF
from ...errors import InputError
from ...game import names
from ...game.tree import Position
from ...ranges import Range
from .. import records
from ..points import decision_at
from ..solution import Solution
from ..transfers import typical_error
from .point import PreflopPoint
from .result import PreflopGame, TablePlay

_FIRST_IN = {"call": "limp", "raise": "open", "all-in": "shove"}  # by an action's first word
_NOISE_DECIMALS = 9  # a model error that is any smaller is rounding
_WHEN_FIRST_IN = Quantity("How often each seat limps, opens and shoves when it is first in")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PreflopSolution(Solution):
    """A `Solution` of the betting before the flop, with its errors and its ranges by name.

    A line has every seat's action, folds included. In its place, a method takes a name such as
    "BB vs CO open", or "CO" for the decision to enter first.

    Attributes
    ----------
    players
        The seats in order of action, and then any who had folded.
    ev
        By seat, the expected change over the hand: in chips, or in prize money.
    exact
        Whether `ev` and `exploitability` are exact for the model, as for up to three seats.
    ev_stderr, exploitability_stderr
        Their standard errors, where they are sampled.
    exploitability_bounds
        Where it lies, three standard errors beyond an estimate that is too low and one too high.
    model_error
        By seat, how far `ev` moves when realisation is off by its measured error.
    lock_cost
        By seat, what `ev` would be with no lock, less what it is. It has the errors of two solves.
    exploitability, tolerance, iterations, locked, game, learnt
        As for any `Solution`. If Ctrl-C stopped the solve, `model_error` and `lock_cost` are NaN.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> p = lab.betting.preflop([25, 25, 25])
    >>> p.actions("BB vs BTN open") == p.actions("raise to 2", "fold")
    True
    >>> "AA" in p.range("BTN open"), "72o" in p.range("BTN open")
    (True, False)
    """

    game: PreflopGame
    learnt: TablePlay
    exact: bool
    ev_stderr: Floats
    exploitability_stderr: float
    exploitability_bounds: tuple[float, float]
    model_error: Floats
    lock_cost: Floats

    def _keywords(self) -> dict[str, Any]:
        return records.preflop_keywords(self.game)

    def _record(self) -> dict[str, Any]:
        return records.preflop_record(self)

    @property
    def prize(self) -> Floats | None:
        """By seat, the prize money that it expects in the end. None without payouts."""
        table = self.game.table
        return table.before + self.ev if table.tournament else None

    @property
    def multiway(self) -> float:
        """The share of hands in which three or more check a pot down, with chips behind."""
        tree = self.game.tree
        is_multiway = (np.count_nonzero(~tree.folded, axis=1) > 2) & (self.game.behind > 0)
        return float((self.learnt.chances * is_multiway)[tree.endings].sum())

    @property
    def shut_out(self) -> float:
        """The share of hands in which somebody must fold, as `most_in` players have entered."""
        must_fold = self.game.must_fold
        return float(self.learnt.chances @ (must_fold & ~must_fold[self.game.tree.parent]))

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each range that is played, but for the folds: the commonest first."""
        _, actions = names.names_in(self.game.tree)
        chances = self.learnt.chances
        played = [node for node in actions if chances[node] and self.game.tree.step[node] != "fold"]
        played.sort(key=lambda node: -chances[node])
        return tuple(names.text_of(actions[node]) for node in played)

    @property
    def first_in(self) -> pd.DataFrame:
        """For each seat that may be the first to enter: how often it limps, opens and shoves."""
        rows: dict[str, pd.Series] = {}
        line: tuple[str, ...] = ()
        while "fold" in self.actions(line):
            point = decision_at(self, line)
            verbs = [_FIRST_IN.get(action.split()[0]) for action in point.actions]
            shares = pd.Series(point.frequencies()).groupby(pd.Series(verbs)).sum()
            rows[self.players[point.player]] = shares
            line += ("fold",)
        table = pd.DataFrame(rows, index=list(_FIRST_IN.values()), dtype=float)
        return describe(table.T.fillna(0).rename_axis("seat"), self.spot, _WHEN_FIRST_IN)

    def range(self, name: str) -> Range:
        """The hands that take an action, by the name that players give it.

        Parameters
        ----------
        name
            A seat and its action, and then what the others have put in, in order: "CO open",
            "BB 3-bet vs CO open", "CO call vs BB 3-bet shove". Words may be left out where that
            leaves no doubt, as in "BB 3-bet vs CO". `names` lists them.

        Returns
        -------
        A range in which a hand's weight is the chance that it takes all its actions in that line.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> p = lab.betting.preflop(10, sizes=(), limp=False)
        >>> round(p.range("SB shove").share, 2), round(p.range("BB call vs SB").share, 2)
        (0.58, 0.37)
        """
        tree = self.game.tree
        node = names.read_action_name(tree, name)
        return PreflopPoint(self, Position(node)).range(tree.player[tree.parent[node]])

    def close(self, *line: Any) -> Range:
        """The hands whose action at a decision could change with the realisation model's error.

        Parameters
        ----------
        *line
            The steps so far, or the decision's name.

        Returns
        -------
        Those that get there, and either would have another best action if their own part of every
        flop were off by a hand's measured error, or flip when all ranges' parts are off by theirs.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> "AA" in lab.betting.preflop([25, 25, 25]).close("BB vs BTN shove")
        False
        """
        if np.isnan(self.model_error).any():
            raise InputError(
                "this solve was stopped before it found its errors: give it as `start`"
            )
        return Range(1.0 * decision_at(self, line).is_close[HAND_OF])

    def frequency_errors(self, *line: Any) -> pd.Series:
        """How far each of `frequencies` moves when realisation is off by its measured error.

        Parameters
        ----------
        *line
            The steps so far, or the decision's name.

        Returns
        -------
        Shares by action. Each is half the difference between two more solves, in which the player
        who acts first after the flop takes more of every pot, and less.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> errors = lab.betting.preflop([25, 25, 25]).frequency_errors("BB vs BTN open")
        >>> bool(0.01 < errors["call"] < 0.1)
        True
        """
        point = PreflopPoint(self, decision_at(self, line).position)
        errors = pd.Series(point.frequency_errors, point.marked_actions, name="error")
        return self._described(errors, point, "How far the model's error moves {}'s frequencies")

    def _table(self) -> tuple[list[list[str]], str]:
        decimals = max(0, 1 - int(np.floor(np.log10(self.tolerance))))
        amounts = {f"ev ({self.game.unit})": self.ev}
        errors = {"± s.e.": self.ev_stderr, "± model": self.model_error}
        amounts |= {name: each for name, each in errors.items() if np.nansum(each)}
        amounts |= (
            {"lock cost": self.lock_cost}
            if self.locked and np.isfinite(self.lock_cost).all()
            else {}
        )
        table = self.first_in.loc[:, lambda shares: shares.any()].map("{:.1%}".format)
        table = table.reindex(list(self.players), fill_value="")
        for heading, by_seat in amounts.items():
            table[heading] = [f"{amount:z,.{decimals}f}" for amount in by_seat]
        rows = [["seat", *table.columns], *table.reset_index().to_numpy().tolist()]
        meaning = "Shares are of hands, when first in; ev is the expected change over the hand"
        lines = [words.sentences(self.spot), words.sentences(meaning), self._errors_in_words()]
        return rows, "\n".join(lines)

    def _printed(self) -> pd.DataFrame:
        model_error = np.nan_to_num(self.model_error).round(_NOISE_DECIMALS)
        amounts = {"EV": self.ev, "model error": model_error, "lock cost": self.lock_cost}
        table = self.first_in.reindex(list(self.players)).assign(**amounts)
        amount = Quantity(unit=self.game.unit, error=model_error.max() / 10 or self._precision)
        return describe(
            table.loc[:, table.any() | (table.columns == "EV")],
            self.spot,
            _WHEN_FIRST_IN,
            **dict.fromkeys(["model error", "lock cost"], amount),
            EV=amount._replace(stderr=pd.Series(self.ev_stderr, self.players)),
        )

    def _errors_in_words(self) -> str:
        table = self.game.table
        solver = f"Exploitable by {table.roughly(self.exploitability, 2)}"
        if not self.exact:
            solver += f", with a standard error of {words.rounded(self.exploitability_stderr, 1)}"
        moves = f"how far ev moves if realisation is off by {typical_error():.1%} of the pot"
        multiway = f"{self.multiway:.1%} of hands are checked down, as three or more see the flop"
        shut_out = f"In {self.shut_out:.1%} of hands, the cap on entrants makes somebody fold"
        return words.sentences(
            f"{solver} ({len(self.game.tree):,} nodes, {self.iterations:,} iterations)",
            f"± model is {moves}" if np.nansum(self.model_error) else "",
            multiway if self.multiway or (table.players > 2 and len(self.game.flops.nodes)) else "",
            shut_out if self.shut_out else "",
        )
