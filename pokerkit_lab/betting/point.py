"""One point of a solved tree: who gets there, and what they do."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from ..boards import MADE_HANDS, breakdown
from ..errors import InputError
from ..game.lines import read_decision, read_line
from ..game.strategy import Hands
from ..game.tree import Line
from ..ranges import Range
from .result import BettingGame, BettingResult


@dataclass(frozen=True, eq=False)
class Point:
    """A node of a result. Arrays by hand are those of `player`."""

    solved: BettingResult
    node: int

    @property
    def game(self) -> BettingGame:
        return self.solved.game

    @property
    def line(self) -> Line:
        return self.game.tree.line(self.node)

    @property
    def player(self) -> int:
        """Who is to act. At an ending, it is the first player."""
        return max(int(self.game.tree.player[self.node]), 0)

    @property
    def hands(self) -> Hands:
        return self.game.hands[self.player]

    @property
    def actions(self) -> pd.Index:
        return pd.Index(self.game.tree.actions(self.node), name="action")

    @property
    def strategy(self) -> Floats:
        """[action, hand]."""
        return self.solved.strategies[self.node]

    @cached_property
    def followed(self) -> list[Floats]:
        """[player][hand]: the chance that the hand takes each of its actions in the line."""
        tree = self.game.tree
        chances = [np.ones_like(weights) for weights in self.game.deal.weights]
        for earlier, action in tree.path(self.node):
            chances[tree.player[earlier]] *= self.solved.strategies[earlier][action]
        return chances

    def range(self, player: int) -> Range:
        """What a player has left."""
        chances = self.game.hands[player].by_combo(self.followed[player])
        return Range(self.game.starting_range(player).weights * np.minimum(chances, 1))

    @cached_property
    def met(self) -> Floats:
        """[hand]: the weight of the opponent's hands that get here, and can be dealt with it."""
        opponent = 1 - self.player
        deal = self.game.deal
        return deal.met(self.player, deal.weights[opponent] * self.followed[opponent])

    @cached_property
    def chances(self) -> Floats:
        """[hand]: the chance that the line is played, and that the player to act has the hand."""
        deal = self.game.deal
        return deal.weights[self.player] * self.followed[self.player] * self.met / deal.total

    @property
    def reach(self) -> float:
        return float(self.chances.sum())

    @cached_property
    def mix(self) -> Floats:
        """[hand]: in proportion to how often it is the one that decides here.

        If the opponent never gets here, it is as if they might with any hand.
        """
        if self.reach > 0:
            return self.chances
        deal = self.game.deal
        met = deal.met(self.player, deal.weights[1 - self.player])
        return deal.weights[self.player] * self.followed[self.player] * met

    def frequencies(self, among: Floats | float = 1) -> Floats:
        """[action]: how often some hands take it, or NaN if none of them gets here."""
        weights = self.mix * among
        total = weights.sum()
        return np.asarray((self.strategy * weights).sum(axis=1) / (total or np.nan))

    @cached_property
    def values(self) -> Floats:
        """[action, hand]: the chips that it gains over folding now."""
        net = self.solved.action_values[self.node] / np.where(self.met > 0, self.met, np.nan)
        tree = self.game.tree
        invested = tree.dead[self.player] + tree.bets[self.node, self.player]
        values = np.asarray(net + invested)
        if self.actions[0] == "fold":
            values[0, self.met > 0] = 0  # which it is, but for rounding
        return values

    def by_holding(self) -> pd.DataFrame:
        """For each made hand that gets here: its combos, and how often it takes each action."""
        if not self.game.board:
            raise InputError("there are no made hands before the flop: look at the strategy")
        holdings = breakdown("random", board=self.game.board)
        arriving = self.range(self.player).weights
        rows = {}
        for name in MADE_HANDS:
            holds = holdings[name].weights  # [combo]: 1 or 0
            combos = (holds * arriving).sum()
            if combos > 0:
                rows[name] = [combos, *self.frequencies(self.hands.by_hand(holds))]
        columns = ["combos", *self.actions]
        index = pd.Index(rows, name="holding")
        return pd.DataFrame(list(rows.values()), index, columns, dtype=float)


def point_at(solved: BettingResult, line: Any) -> Point:
    """The end of a line that a user gives."""
    return Point(solved, read_line(solved.game.tree, line))


def decision_at(solved: BettingResult, line: Any) -> Point:
    """The same, where somebody must be to act."""
    return Point(solved, read_decision(solved.game.tree, line))
