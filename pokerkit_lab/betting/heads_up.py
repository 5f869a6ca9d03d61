"""One point of a game of two players, read from the solver's tables."""

from abc import abstractmethod
from functools import cached_property

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from ..boards import DRAWS, MADE_HANDS, breakdown
from ..errors import InputError
from ..game.lines import where
from ..game.strategy import Hands
from ..ranges import Range
from ..showdown import equity
from ..solvers import best_response
from .points import NEVER, Point
from .result import BettingGame, HeadsUpBetting, Located


class HeadsUpPoint(Point):
    """A position after the flop, or in a toy game."""

    game: HeadsUpBetting

    @cached_property
    def _located(self) -> list[Located]:
        """[player]."""
        return [self.game.locate(self.position, player) for player in (0, 1)]

    @property
    def hands(self) -> Hands:
        return self._located[self.player].hands

    @cached_property
    def strategy(self) -> Floats:
        situation, columns, _ = self._located[self.player]
        return self.game.strategy(self.solved.learnt.plays, situation)[:, columns]

    @cached_property
    def _followed(self) -> list[Floats]:
        """[player][column]: the chance that the hand takes each of its actions in the line."""
        return self.game.followed(self.solved.learnt.plays, self._located[0].situation)

    @property
    def _arriving(self) -> Floats:
        """[hand]: its weight, times the chance that it gets here if the opponent lets it."""
        weights = self.game.deal.holdings[self.player].weights * self._followed[self.player]
        return np.asarray(weights[self._located[self.player].columns])

    def _meeting(self, followed: Floats) -> Floats:
        """[hand]: the weight that it meets, given the chance of each of the opponent's columns."""
        deal = self.game.deal
        met = deal.met(self.player, deal.holdings[1 - self.player].weights * followed)
        return met[self._located[self.player].columns]

    @cached_property
    def met(self) -> Floats:
        """[hand]: the weight of the opponent's hands that get here, and can be dealt with it."""
        return self._meeting(self._followed[1 - self.player])

    @cached_property
    def chances(self) -> Floats:
        """[hand]: the chance that the line is played, cards and all, and that we have the hand."""
        of_the_cards = self.game.deal.chances[len(self.position.cards)]
        return np.asarray(of_the_cards * self._arriving * self.met / self.game.deal.total)

    @property
    def reach(self) -> float:
        return float(self.chances.sum())

    @property
    def reach_of_the_actions(self) -> float:
        deal, board = self.game.deal, self._located[0].situation.board
        first, second = (deal.holdings[each].weights * deal.is_live(board, each) for each in (0, 1))
        legal = (first * deal.met(0, second)).sum() / deal.total
        return self.reach and self.reach / float(legal * deal.chances[len(self.position.cards)])

    @cached_property
    def mix(self) -> Floats:
        if self.reach > 0:
            return self.chances
        board = self._located[0].situation.board
        return self._arriving * self._meeting(self.game.deal.is_live(board, 1 - self.player))

    @cached_property
    def values(self) -> Floats:
        after = self.game.tree.children(self.node)
        best = [self._judged(node).best for node in range(after.start, after.stop)]
        values = np.array(list(map(self._over_folding, best)))
        if self.actions[0] == "fold":
            values[0, self.met > 0] = 0  # which it is, but for rounding
        return values

    @cached_property
    def ev(self) -> Floats:
        """[hand]: the chips that it gains over folding now, as the strategy plays it."""
        return self._over_folding(self._judged(self.node).played)

    @property
    def mean_ev(self) -> float:
        """The same for the whole range, where the line is played."""
        return float(np.nansum(self.chances * self.ev) / self.reach)

    def _judged(self, node: int) -> best_response.Values:
        situation = self._located[0].situation._replace(node=node)
        return best_response.values(self.game, self.solved.learnt.plays, self.player, situation)

    def _over_folding(self, counterfactual: Floats) -> Floats:
        """[hand]: what it takes from the pot, less what it has yet to put in."""
        columns = self._located[self.player].columns
        net = counterfactual[columns] / np.where(self.met > 0, self.met, np.nan)
        tree = self.game.tree
        return np.asarray(net + tree.dead[self.player] + tree.bets[self.node, self.player])

    def by_combo(self) -> pd.DataFrame:
        """For each combo that gets here: its chance, its equity, and what it makes of that."""
        if self.reach == 0:
            raise InputError(
                f"nothing has a value {where(self.line)}, as that line is never played"
            )
        weights = self.chances / self.reach
        table = self.hands.table(np.array([weights, self.ev]), pd.Index(["weight", "ev"]))
        table = table[table.weight > 0]
        table.insert(1, "equity", self._equity())
        fair_part = table.equity * self.pot
        return table.assign(realisation=table.ev / fair_part.where(fair_part > 0))

    @abstractmethod
    def _equity(self) -> pd.Series:
        """By hand, its share of the pot at a showdown with what the opponent has left."""


class PostflopPoint(HeadsUpPoint):
    """A position with real cards."""

    game: BettingGame

    def range(self, player: int) -> Range:
        _, columns, hands = self._located[player]
        chances = hands.by_combo(self._followed[player][columns])
        return Range(self.game.cards.ranges[player].weights * np.minimum(chances, 1))

    def _equity(self) -> pd.Series:
        showdown = equity([self.range(0), self.range(1)], board=self.board)
        return showdown.by_combo(self.player).equity

    def by_holding(self, *, draws: bool = False) -> pd.DataFrame:
        """For each kind of hand that gets here: its combos, and how often it takes each action."""
        holdings = breakdown("random", board=self.board)
        arriving = self.range(self.player).weights
        rows = {}
        for name in (*MADE_HANDS, *DRAWS) if draws else MADE_HANDS:
            holds = holdings[name].weights  # [combo]: 1 or 0
            combos = (holds * arriving).sum()
            if combos > 0:
                rows[name] = [combos, *self.frequencies(self.hands.by_hand(holds))]
        columns = pd.Index(["combos", *self.actions], name=None if self.reach > 0 else NEVER)
        return pd.DataFrame(rows.values(), pd.Index(rows, name="holding"), columns, dtype=float)
