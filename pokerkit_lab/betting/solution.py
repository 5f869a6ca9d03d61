"""A solved betting tree, as a user asks about it."""

from typing import Any

import pandas as pd

from .._views.table import ShownAsTable
from ..game.tree import Line
from ..ranges import Range
from . import views
from .point import decision_at, point_at
from .result import BettingResult


class Solution(BettingResult, ShownAsTable):
    """A strategy for every decision of a betting tree, and what it is worth.

    A *line* is the actions that lead to a point of the tree, such as `"check", "bet 15"`. Methods
    take one action an argument, or a list of them, or text with commas between them. With no
    actions, the point is the first decision.

    Attributes
    ----------
    players
        ("OOP", "IP") on the river, and ("SB", "BB") before the flop. They act in turn.
    ev
        For each player: on the river, their part of the pot; before the flop, their net winnings.
    exploitability
        What a best response would add to `ev`, summed over both players, at the decisions that are
        not locked. It is exact.
    tolerance
        The exploitability that was asked for, in the unit of `ev`.
    converged
        Whether `exploitability` is within `tolerance`. The solver gives up after 200,000
        iterations, or about ten minutes.
    iterations
        How many it took.
    locked
        The lines of the decisions that were held fixed.
    game, strategies, action_values
        The tree and the cards, and arrays by node, from which the methods make their tables.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> p = lab.betting.preflop(10, sizes=(), limp=False)
    >>> p.players, p.lines
    (('SB', 'BB'), ((), ('all-in',)))
    """

    @property
    def lines(self) -> tuple[Line, ...]:
        """The line that leads to each decision, the shortest first."""
        return tuple(map(self.game.tree.line, self.game.tree.decisions))

    def actions(self, *line: Any) -> tuple[str, ...]:
        """What may be done at the end of a line.

        Parameters
        ----------
        *line
            The actions so far.

        Returns
        -------
        Fold, check or call, then the bets from the smallest; or none, if the betting is over.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.betting.preflop(15).actions("call")
        ('check', 'raise to 2', 'raise to 4', 'all-in')
        """
        return tuple(point_at(self, line).actions)

    def strategy(self, *line: Any) -> pd.DataFrame:
        """How often each hand takes each action at the end of a line.

        Parameters
        ----------
        *line
            The actions so far.

        Returns
        -------
        A column for each action, and a row that adds up to 1 for each combo of the player's range,
        the strongest first; before the flop, for each starting hand. A hand that never gets here
        has a row too, which is only the solver's last guess.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.betting.preflop(15).strategy("all-in").loc["AA"].to_dict()
        {'fold': 0.0, 'call': 1.0}
        """
        point = decision_at(self, line)
        return point.hands.table(point.strategy, point.actions)

    def values(self, *line: Any) -> pd.DataFrame:
        """What each action is worth to each hand at the end of a line, if it then plays its best.

        Parameters
        ----------
        *line
            The actions so far.

        Returns
        -------
        A table like `strategy`'s, of the chips gained over folding now: what the hand takes from
        the pot, less what it has yet to put in. It is NaN where the opponent never gets here.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> r = lab.betting.river(["AA", "KK"], board="2c2d7h8sJc", pot=100, stack=50)
        >>> r.values("all-in").loc["KsKh"].round(6).to_dict()
        {'fold': 0.0, 'call': -50.0}
        """
        point = decision_at(self, line)
        return point.hands.table(point.values, point.actions)

    def ranges(self, *line: Any) -> tuple[Range, Range]:
        """What each player has left at the end of a line, which may end the betting.

        Parameters
        ----------
        *line
            The actions so far.

        Returns
        -------
        The first player's range and the second's. A combo's weight is the one that it began with,
        times the chance that it takes each of its actions.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> shoves, calls = lab.betting.preflop(10, sizes=(), limp=False).ranges("all-in", "call")
        >>> round(shoves.share, 2), round(calls.share, 2)
        (0.58, 0.37)
        """
        point = point_at(self, line)
        return point.range(0), point.range(1)

    def frequencies(self, *line: Any) -> pd.Series:
        """How often each action is taken at the end of a line, with card removal.

        Parameters
        ----------
        *line
            The actions so far.

        Returns
        -------
        Shares by action, which add up to 1. They are NaN if no hand of the player gets here.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.betting.preflop(10, sizes=(), limp=False).frequencies().round(2).to_dict()
        {'fold': 0.42, 'all-in': 0.58}
        """
        point = decision_at(self, line)
        return pd.Series(point.frequencies(), point.actions, name="frequency")

    def by_holding(self, *line: Any) -> pd.DataFrame:
        """How often each class of hand takes each action at the end of a line, on the river.

        Parameters
        ----------
        *line
            The actions so far.

        Returns
        -------
        A row for each of `lab.breakdown`'s made hands that gets here. The columns are its `combos`,
        and a share for each action.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> r = lab.betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=1)
        >>> r.by_holding().round(1)
                   combos  check  all-in
        holding
        overpair      6.0    0.0     1.0
        weak pair     6.0    0.5     0.5
        """
        return decision_at(self, line).by_holding()

    def reach(self, *line: Any) -> float:
        """The chance that a line is played.

        Parameters
        ----------
        *line
            The actions, which may end the betting.

        Returns
        -------
        A share of all deals. Strategies are only as exact as it pays them to be, so trust a rare
        line less.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> round(lab.betting.preflop(10, sizes=(), limp=False).reach("all-in", "call"), 2)
        0.21
        """
        return point_at(self, line).reach

    def _table(self) -> tuple[list[list[str]], str]:
        return views.summary(self)
