"""A solved table, as a user asks about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from ..._core.arrays import Bools, Floats, Ints
from ..._views import words
from ..._views.columns import Quantity, describe
from ...cards import HAND_CHANCES, HAND_OF
from ...errors import InputError
from ...game import names
from ...game.tree import Position
from ...ranges import Range
from ..points import Point, decision_at
from ..solution import Solution
from ..transfers import typical_error
from .result import PreflopGame, TablePlay

_FIRST_IN = {"call": "limp", "all-in": "shove"}
_NOISE_DECIMALS = 9  # a model error that is any smaller is rounding
_WHEN_FIRST_IN = Quantity("How often each seat limps, opens and shoves when it is first in")


class PreflopPoint(Point):
    """A position before the flop."""

    game: PreflopGame
    at_the_start = "when first in"

    def verb(self, action: str) -> str:
        is_first_in = set(self.line) <= {"fold"}
        if is_first_in and action in _FIRST_IN:
            return _FIRST_IN[action]
        return super().verb(action)

    @property
    def _rows(self) -> Ints:
        """[action]. A player who must fold has their empty sequence."""
        return self.game.rows_at(self.node)

    @property
    def _arriving(self) -> Floats:
        """[seat, hand]: the chance that it takes each of its actions in the line."""
        return np.asarray(self.solved.learnt.reach[self.game.walk.latest[self.node]])

    @cached_property
    def strategy(self) -> Floats:
        return np.asarray(self.solved.learnt.strategy[self._rows])

    def range(self, player: int) -> Range:
        return Range(np.minimum(self._arriving[player], 1)[HAND_OF])

    @property
    def reach(self) -> float:
        return float(self.solved.learnt.chances[self.node])

    @cached_property
    def mix(self) -> Floats:
        weights = self.solved.learnt.weights[self._rows[0]]
        return np.asarray(HAND_CHANCES * self._arriving[self.player] * weights)

    @property
    def pot(self) -> float:
        table = self.game.table
        return super().pot * table.big_blind_worth / table.stakes.big_blind

    @cached_property
    def values(self) -> Floats:
        game = self.game
        values = self.solved.learnt.values[self._rows]
        if not np.delete(self._arriving, self.player, axis=0).any(axis=1).all():
            return np.full(values.shape, np.nan)
        folding = values[0] if self.actions[0] == "fold" else game.giving_up(self.node)
        return np.asarray(game.table.big_blind_worth * (values - folding))

    @property
    def is_close(self) -> Bools:
        """A lock leaves nothing to change."""
        sensitivity, rows = self.solved.learnt.sensitivity, self._rows
        best, hands = self.values.argmax(axis=0), np.arange(len(HAND_CHANCES))
        moved = self.game.table.big_blind_worth * sensitivity.values[rows]
        lead = self.values[best, hands] - self.values
        could_overtake = np.abs(moved - moved[best, hands]) > lead
        is_close = (could_overtake | sensitivity.flips[rows]).any(axis=0)
        return np.asarray(is_close & (self.mix > 0) & (self.position not in self.game.locks))

    @property
    def proviso(self) -> str:
        game = self.game
        if game.must_fold[self.node]:
            return f"{game.rules.most_in} players have entered, so the rest fold"
        if "call" not in self.actions:
            return ""
        called = game.tree.first_child[self.node] + list(self.actions).index("call")
        if game.must_fold[called]:
            return "A call here makes those behind fold, which flatters it"
        is_the_small_blinds_first = len(self.line) == self.player == game.table.players - 2
        if is_the_small_blinds_first and any(step.startswith("raise") for step in self.line):
            return "If the big blind calls too, the pot is checked down, which flatters a call here"
        return ""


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

    _point_type: ClassVar[type] = PreflopPoint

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
            shares = pd.Series(point.frequencies(), point.actions)
            rows[self.players[point.player]] = shares.groupby(point.verb).sum()
            line += ("fold",)
        table = pd.DataFrame(rows, index=["limp", "raise", "shove"], dtype=float).T.fillna(0)
        table = table.rename(columns={"raise": "open"}).rename_axis("seat")
        return describe(table, self.spot, _WHEN_FIRST_IN)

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
        point = decision_at(self, line)
        moves = self.learnt.sensitivity.frequencies[self.game.rows_at(point.node)]
        errors = pd.Series(moves, point.marked_actions, name="error")
        return self._described(errors, point, "How far the model's error moves {}'s frequencies")

    def _table(self) -> tuple[list[list[str]], str]:
        amounts = {f"ev ({self.game.unit})": self.ev}
        errors = {"± s.e.": self.ev_stderr, "± model": self.model_error}
        amounts |= {name: each for name, each in errors.items() if np.nansum(each)}
        if self.locked and np.isfinite(self.lock_cost).all():
            amounts["lock cost"] = self.lock_cost
        table = self.first_in.loc[:, lambda shares: shares.any()].map("{:.1%}".format)
        table = table.reindex(list(self.players), fill_value="")
        for heading, by_seat in amounts.items():
            table[heading] = [f"{amount:z,.{self._decimals}f}" for amount in by_seat]
        rows = [["seat", *table.columns], *table.reset_index().to_numpy().tolist()]
        meaning = "Shares are of hands, when first in; ev is the expected change over the hand"
        return rows, f"{self.spot}\n{meaning}.\n{self._errors_in_words()}"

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
