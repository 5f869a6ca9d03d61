"""A solved table, as plain data."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..._core.arrays import Floats
from ..._views import words
from ...cards import HAND_CHANCES, HAND_OF
from ...game.as_played import AsPlayed
from ...game.lines import SAME_SIZE
from ...game.tree import ROOT, Position
from ...solvers.table.game import TableGame
from ...solvers.table.learner import Learner
from ...solvers.table.sensitivity import Sensitivity
from ..transfers import deepest_ratio


@dataclass(frozen=True, eq=False)
class PreflopGame(TableGame):
    """A game before the flop, with its words."""

    rules: AsPlayed
    board = ()
    cards = None

    @property
    def unit(self) -> str:
        return self.table.unit

    def taking(self, learnt: "TablePlay", position: Position) -> Floats:
        """[action, combo]: how often each combo takes each action."""
        return np.asarray(learnt.strategy[self.rows_at(position.node)][:, HAND_OF])

    @cached_property
    def words(self) -> str:
        """The table, the prizes and the betting."""
        after_the_flop = "Play after the flop is estimated"
        if self.flops.ratios.max(initial=0) > deepest_ratio() * (1 + SAME_SIZE):
            after_the_flop += f", as if stacks were at most {deepest_ratio():g} pots deep"
        if not len(self.flops.nodes):
            after_the_flop = "A called pot is checked down"
        has_flops = self.behind[self.tree.endings].any()
        return words.sentences(
            self.table.describe(),
            words.capitalised(self.rules.describe()),
            after_the_flop if has_flops else "",
        )


@dataclass(frozen=True, eq=False)
class TablePlay:
    """What the solver found, in big blinds or their worth. `solver.Found` explains the tables."""

    strategy: Floats
    values: Floats
    weights: Floats
    learner: Learner
    sensitivity: Sensitivity

    @cached_property
    def reach(self) -> Floats:
        """[row, hand]: the chance that the hand takes all the actions of the sequence."""
        return self.learner.game.reach(self.strategy)

    @cached_property
    def chances(self) -> Floats:
        """[node]: the chance that it comes up."""
        game, weights = self.learner.game, self.weights
        tree = game.tree
        taking = (self.reach * weights) @ HAND_CHANCES  # [row]
        arriving = (self.reach[game.before] * weights) @ HAND_CHANCES
        frequencies = taking / np.where(arriving > 0, arriving, 1)
        chances = np.empty(len(tree))
        chances[ROOT] = 1
        for node in tree.decisions.tolist():
            shares = 1 if game.must_fold[node] else frequencies[game.rows_at(node)]
            chances[tree.children(node)] = chances[node] * shares
        return chances
