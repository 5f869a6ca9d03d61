"""One point of a table's betting before the flop."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..._core.arrays import Bools, Floats, Ints
from ...cards import HAND_CHANCES, HAND_OF
from ...ranges import Range
from ..point import Point
from ..result import BettingResult
from .result import PreflopGame, TablePlay


@dataclass(frozen=True, eq=False)
class PreflopPoint(Point):
    """A position before the flop."""

    solved: BettingResult[PreflopGame, TablePlay]

    @property
    def game(self) -> PreflopGame:
        return self.solved.game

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
        return self.solved.learnt.strategy[self._rows]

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
        folding = values[0] if self.actions[0] == "fold" else self.giving_up()
        return np.asarray(game.table.big_blind_worth * (values - folding))

    def giving_up(self) -> float:
        """What a player who need not fold would have, if they stood pat and lost."""
        tree = self.game.tree
        places = np.ones((1, len(tree.dead)))
        places[0, self.player] = 2
        return float(self.game.price(tree.first_child[[self.node]], places)[0, self.player])

    @property
    def frequency_errors(self) -> Floats:
        """[action]: how far its frequency moves, if the model is off by its error."""
        return self.solved.learnt.sensitivity.frequencies[self._rows]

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
