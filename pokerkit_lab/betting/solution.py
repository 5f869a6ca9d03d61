"""A solved betting tree, as a user asks about it."""

from dataclasses import fields, replace
from functools import cached_property
from itertools import permutations
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from .._core.archive import Saveable
from .._core.checks import flag, whole_number
from .._views import words
from .._views.columns import PLAIN, Quantity, Table, describe
from .._views.table import ShownAsTable
from ..cards import text_of
from ..game.names import story
from ..game.tree import Line
from ..ranges import Range
from . import reports, views
from .heads_up import PostflopPoint
from .points import Point, decision_at, point_at
from .result import BettingResult

_MOST_LOCKS_NAMED = 3
_DECIMALS = 3  # of a frequency in a range that is named


class Solution(BettingResult, ShownAsTable, Saveable):
    """A strategy for every decision of a betting tree, and what it is worth.

    A *line* is the actions and cards that lead to a point of the tree, such as `"check", "bet 15",
    "call", "2h"`. Methods take one step an argument, or a list of them, or text with commas between
    them. With no steps, the point is the first decision. If a line is never played, the heading of
    a table's columns says "never reached".

    Attributes
    ----------
    players
        ("OOP", "IP") after the flop. Before it, the seats in order of action.
    ev
        For each player: after the flop, their part of the pot; before it, their net winnings.
    exploitability
        What a best response would add to `ev`, summed over the players, at the decisions that are
        not locked. It is exact, but at a table of four or more.
    tolerance
        The exploitability that was asked for, in the unit of `ev`.
    converged
        Whether `exploitability` is within `tolerance`. The solver gives up after 200,000
        iterations, or about ten minutes.
    iterations
        How many it took.
    locked
        The lines of the decisions that were held fixed.
    game, learnt
        The tree and the cards, and the solver's arrays, from which the methods make their tables.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> p = lab.betting.preflop(10, sizes=(), limp=False)
    >>> p.players, p.lines
    (('SB', 'BB'), ((), ('all-in',)))
    """

    _point_type: ClassVar[type] = PostflopPoint

    @cached_property
    def spot(self) -> str:
        """The cards, chips, sizes and locks in words, as a figure's subtitle."""
        if len(self.locked) > _MOST_LOCKS_NAMED:
            locks = [f"The play is assumed at {len(self.locked):,} decisions"]
        else:
            locks = list(map(self._lock_in_words, self.locked))
        return words.sentences(self.game.words, *locks, "" if self.converged else words.UNFINISHED)

    @property
    def setup(self) -> dict[str, Any]:
        """The keywords that solve this spot again, locks included, as for a result that was loaded.

        They are for `lab.betting.postflop`, or before the flop for `lab.betting.preflop`.
        """
        return {**self.game.keywords, "locked": {line: self.strategy(line) for line in self.locked}}

    @property
    def lines(self) -> tuple[Line, ...]:
        """The line to each decision, the shortest first, for every card that may come on the way.

        From the flop, each decision of the river has 2,352.
        """
        tree = self.game.tree
        deck = [card for card in range(52) if card not in self.game.board]
        return tuple(
            tree.line(node, cards)
            for node in tree.decisions.tolist()
            for cards in permutations(deck, int(tree.street[node]))
        )

    def board(self, *line: Any) -> str:
        """The shared cards at the end of a line.

        Parameters
        ----------
        *line
            The steps so far.

        Returns
        -------
        The first board and the line's cards, as text.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> t = lab.betting.postflop(["AA, 33", "KK"], board="2c2d7h8s", pot=100, stack=100)
        >>> t.board("check", "check", "Jc")
        '2c 2d 7h 8s Jc'
        """
        return text_of(point_at(self, line).board)

    def to_act(self, *line: Any) -> int | None:
        """Who decides at the end of a line.

        Parameters
        ----------
        *line
            The steps so far.

        Returns
        -------
        Their place in `players`; or None, if a card comes next or the betting is over.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> p = lab.betting.preflop(10)
        >>> p.to_act("all-in"), p.to_act("fold")
        (1, None)
        """
        player = int(self.game.tree.player[point_at(self, line).node])
        return player if player >= 0 else None

    def actions(self, *line: Any) -> tuple[str, ...]:
        """What may be done at the end of a line.

        Parameters
        ----------
        *line
            The steps so far.

        Returns
        -------
        Fold, check or call, then the bets from the smallest. Between two streets, the cards that
        may come. None, if the betting is over.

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
            The steps so far.

        Returns
        -------
        A column for each action, and a row that adds up to 1 for each combo of the player's range
        that the board leaves, the best made hand first; before the flop, for each starting hand. A
        hand that never gets here has a row too, which is only the solver's last guess.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> lab.betting.preflop(15).strategy("all-in").loc["AA"].to_dict()
        {'fold': 0.0, 'call': 1.0}
        """
        point = decision_at(self, line)
        table = point.hands.table(point.strategy, point.marked_actions)
        return self._described(table, point, "How often {} takes each action, by hand")

    def values(self, *line: Any) -> pd.DataFrame:
        """What each action is worth to each hand at the end of a line, if it then plays its best.

        Parameters
        ----------
        *line
            The steps so far.

        Returns
        -------
        A table like `strategy`'s, of the chips gained over folding now: what the hand takes from
        the pot, less what it has yet to put in. With prizes, it is in prize money. It is NaN where
        the others never get here.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> r = lab.betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=1)
        >>> r.values().loc["AsAh"].round().to_dict()
        {'check': 100.0, 'all-in': 150.0}
        """
        point = decision_at(self, line)
        table = point.hands.table(point.values, point.marked_actions)
        return self._described(
            table, point, "What {} gains over a fold by each action", are_values=True
        )

    def ranges(self, *line: Any) -> tuple[Range, ...]:
        """What each player has left at the end of a line, which may end the betting.

        Parameters
        ----------
        *line
            The steps so far.

        Returns
        -------
        A range for each of `players`. A combo's weight is the one that it began with, times the
        chance that it takes each of its actions.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> shoves, calls = lab.betting.preflop(10, sizes=(), limp=False).ranges("all-in", "call")
        >>> round(shoves.share, 2), round(calls.share, 2)
        (0.58, 0.37)
        """
        return tuple(map(point_at(self, line).range, range(len(self.players))))

    def frequencies(self, *line: Any) -> pd.Series:
        """How often each action is taken at the end of a line, with card removal.

        Parameters
        ----------
        *line
            The steps so far.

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
        shares = pd.Series(point.frequencies(), point.marked_actions, name="frequency")
        return self._described(shares, point, "How often {} takes each action")

    def by_holding(self, *line: Any, draws: bool = False) -> pd.DataFrame:
        """How often each class of hand takes each action at the end of a line, after the flop.

        Parameters
        ----------
        *line
            The steps so far.
        draws
            Whether to add a row for each draw. A hand may then be in several rows.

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
        point = decision_at(self, line)
        table = point.by_holding(draws=flag("draws", draws))
        return self._described(table, point, "How often {} takes each action, by kind of hand")

    def by_combo(self, player: int, *line: Any) -> pd.DataFrame:
        """What a player's combos make of their equity from the end of a line, after the flop.

        Parameters
        ----------
        player
            0 for the first, and 1 for the second. They need not be the one to act.
        *line
            The steps so far.

        Returns
        -------
        A row for each combo that gets here, with its `weight`, the chance of holding it there;
        its `equity` against what the opponent has left; its `ev`, the chips that it takes from the
        pot less those that it has yet to put in; and its `realisation`, which is `ev` over equity's
        part of the pot, or NaN if it has no equity.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> r = lab.betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=1)
        >>> r.by_combo(1).loc["KsKh", ["equity", "realisation"]].round(2).to_dict()
        {'equity': 0.5, 'realisation': 0.5}
        """
        seen_by = whole_number("player", player, 0, 1)
        point = replace(point_at(self, line), seen_by=seen_by)
        return self._described(point.by_combo(), point, "What {} makes of each combo's equity")

    def by_card(self, *line: Any, then: Any = ()) -> pd.DataFrame:
        """How each card that may come at the end of a line is played, and whom it favours.

        Parameters
        ----------
        *line
            The steps so far, which must end the flop's or the turn's betting.
        then
            The actions between the card and the decision to look at, such as "check". By default,
            that is the first decision after the card.

        Returns
        -------
        A row for each card that is not on the board, from the highest. It has the `chance` of the
        card, given what both players have left; the `reach` of the decision, given the card; and
        how often each action is taken there, or NaN if `reach` is 0. Each player's equity, ev and
        realisation, such as "OOP ev", are as the card falls, so before the actions of `then`.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> spot = {"board": "2h7h8s3c", "pot": 100, "stack": 100, "bets": {"river": [1]}}
        >>> t = lab.betting.postflop(["AhKh", "QQ"], **spot)
        >>> t.by_card("check", "check").loc[["4h", "4s"], "OOP equity"].to_dict()
        {'4h': 1.0, '4s': 0.0}
        """
        point, tree = point_at(self, line), self.game.tree
        table, node = reports.by_card(point, then)
        since = " and then ".join(["each card", *tree.line(node)[len(point.line) + 1 :]])
        title = f"How {self.players[tree.player[node]]} plays after {since}"
        spot = views.subtitle(self, point.position)
        return reports.described(table, spot, title, self._precision)

    def reach(self, *line: Any) -> float:
        """The chance that a line is played.

        Parameters
        ----------
        *line
            The steps, which may end the betting.

        Returns
        -------
        A share of all deals, so the chance of any cards in the line counts. Strategies are only as
        exact as it pays them to be, so trust rare actions less.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> round(lab.betting.preflop(10, sizes=(), limp=False).reach("all-in", "call"), 2)
        0.21
        """
        return point_at(self, line).reach

    def _table(self) -> tuple[list[list[str]], str]:
        game = self.game
        rows = [
            [name, f"{ev:,.{self._decimals}f}"]
            for name, ev in zip(self.players, self.ev, strict=True)
        ]
        boards = f" on {len(game.deal.runouts):,} boards" if game.streets > 1 else ""
        effort = f"{len(game.tree):,} nodes{boards}, {self.iterations:,} iterations"
        notes = words.sentences(
            "ev is each player's part of the pot" + (", less the rake" if game.rake.share else ""),
            f"Exploitable by {self.exploitability:.2g} {game.unit} ({effort})",
        )
        caption = f"{views.headline(point_at(self, ()))}.\n{self.spot}\n{notes}"
        return [["player", f"ev ({game.unit})"], *rows], caption

    @property
    def _decimals(self) -> int:
        """Of an ev that is shown: one more than the tolerance has."""
        return max(0, 1 - int(np.floor(np.log10(self.tolerance))))

    def _strategy_view(self, point: Point) -> Any:
        """What `plots.strategy` draws."""
        return views.strategy_view(point)

    def _record(self) -> dict[str, Any]:
        apart = ("game", "learnt", "players")
        names = [each.name for each in fields(self) if each.name not in apart]
        return {
            "kind": self.game.kind,
            "spot": self.spot,
            **{name: getattr(self, name) for name in names},
            "steps": self.game.tree.step,
            "parents": self.game.tree.parent.tolist(),
            **self.game.record(self.learnt),
        }

    def _printed(self) -> pd.DataFrame:
        table = pd.DataFrame({"player": self.players, "ev": self.ev})
        return self._described(table, point_at(self, ()), "What each player takes from the pot")

    def _lock_in_words(self, line: Line) -> str:
        """Such as "After OOP checks, IP is assumed to bet 10 with KK+". The rest fold or check."""
        point = point_at(self, line)
        plays = {
            action: point.hands_in_words(weights)
            for action, weights in zip(point.actions, point.taking.round(_DECIMALS), strict=True)
            if weights.any()
        }
        if not plays:  # the line's cards leave the player no hand
            return ""
        if len(plays) == 1:
            plays = dict.fromkeys(plays, "every hand")
        else:
            plays.pop(point.actions[0], None)
        before = story(self.game.tree, point.position, self.players)
        when = f"after {before}" if before else point.at_the_start
        return words.assumed(self.players[point.player], plays, when)

    def _described(
        self, table: Table, point: Point, title: str, *, are_values: bool = False
    ) -> Table:
        """A point's shares or values, with a note of them. `title` has {} for the player."""
        value = Quantity(unit=self.game.unit, error=self._precision)
        held = value if are_values else Quantity()
        return describe(
            table,
            words.sentences(views.subtitle(self, point.position), point.proviso),
            held._replace(title=title.format(self.players[point.player])),
            combos=PLAIN,
            ev=value._replace(name="EV"),
        )
