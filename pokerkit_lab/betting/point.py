"""One point of a solved tree: who gets there, and what they do."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from ..boards import MADE_HANDS, breakdown
from ..errors import InputError
from ..ranges import Range
from .game import Game
from .tree import ByDecision, Line


@dataclass(frozen=True, eq=False)
class Point:
    """A node, with the strategies of the whole game. Arrays by hand are the acting player's."""

    game: Game
    strategies: ByDecision
    action_values: ByDecision  # as the judge gave them
    node: int

    @property
    def line(self) -> Line:
        return self.game.tree[self.node].line

    @property
    def player(self) -> int:
        return self.game.tree[self.node].player

    @property
    def state(self) -> Any:
        return self.game.tree[self.node].state

    @property
    def actions(self) -> pd.Index:
        return pd.Index(self.game.tree.actions(self.node), name="action")

    @property
    def strategy(self) -> Floats:
        """[action, hand]."""
        return self.strategies[self.node]

    @cached_property
    def followed(self) -> list[Floats]:
        """[player][hand]: the chance that the hand takes each of its actions in the line."""
        tree = self.game.tree
        chances = [np.ones_like(weights) for weights in self.game.deal.weights]
        for step in tree.path(self.node):
            parent = tree[step].parent
            action = tree[parent].children.index(step)
            chances[tree[parent].player] *= self.strategies[parent][action]
        return chances

    def range(self, player: int) -> Range:
        """What a player has left."""
        chances = self.game.by_combo(player, self.followed[player])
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
        net = self.action_values[self.node] / np.where(self.met > 0, self.met, np.nan)
        invested = self.game.rules.invested(self.state)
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
                rows[name] = [combos, *self.frequencies(self.game.by_hand(self.player, holds))]
        columns = ["combos", *self.actions]
        index = pd.Index(rows, name="holding")
        return pd.DataFrame(list(rows.values()), index, columns, dtype=float)
