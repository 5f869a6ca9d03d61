"""A solved table, as plain data."""

from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from ..._core.arrays import Floats
from ..._views import words
from ...cards import HAND_CHANCES
from ...game.as_played import AsPlayed
from ...game.lines import SAME_SIZE
from ...game.values import GivenValue
from ...solvers.table.game import TableGame
from ...solvers.table.learner import Learner
from ...solvers.table.sensitivity import Sensitivity
from ..sizes import in_the_unit_read
from ..transfers import deepest_ratio

_LEARNT = (
    "transfers",
    "current",
    "regrets",
    "mean_reach",
    "corrections",
    "deals_seen",
    "measurements",
)


@dataclass(frozen=True, eq=False)
class PreflopGame(TableGame):
    """A game before the flop, with its words."""

    rules: AsPlayed
    kind = "preflop"
    board = ()
    cards = None

    @property
    def unit(self) -> str:
        return self.table.unit

    @property
    def after_flop(self) -> str:
        return "realised" if self.realise else "check-down"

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

    def giving_up(self, node: int) -> float:
        """What a player who need not fold would have, if they stood pat and lost."""
        player = self.tree.player[node]
        places = np.ones((1, len(self.tree.dead)))
        places[0, player] = 2
        return float(self.price(self.tree.first_child[[node]], places)[0, player])

    @property
    def keywords(self) -> dict[str, Any]:
        """Those of `betting.preflop`, but for the locks."""
        table, rules = self.table.keywords, self.rules
        sizes: Any = None
        if rules.sizes is not None:
            levels = in_the_unit_read(rules.sizes, rules.stakes)
            sizes = levels[:-1] or levels[0]  # the reader adds the last of several itself
        return {
            "stack": table.pop("stacks"),
            **table,
            **{name: getattr(rules, name) for name in ("limp", "calls", "most_in", "played")},
            "sizes": sizes,
            "after_flop": self.after_flop,
        }

    def record(self, learnt: "TablePlay") -> dict[str, Any]:
        """The game and its tables, as a saved file holds them."""
        if isinstance(self.table.value, GivenValue):
            # Ask a user's function now what `values` will ask it, so that the answers are saved.
            for node in np.concatenate(self.choices).tolist():
                if "fold" not in self.tree.actions(node):
                    with suppress(Exception):  # then the original has no such values either
                        self.giving_up(node)
        rules = [each.name for each in fields(self.rules) if each.name != "stakes"]
        return {
            "table": self.table.record(),
            "rules": {name: getattr(self.rules, name) for name in rules},
            "after_flop": self.after_flop,
            "strategy": learnt.strategy,
            "values": learnt.values,
            "weights": learnt.weights,
            "learner": {name: getattr(learnt.learner, name) for name in _LEARNT},
            "sensitivity": learnt.sensitivity._asdict(),
        }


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
        chances = np.ones(len(tree))
        for node in tree.decisions.tolist():
            shares = 1 if game.must_fold[node] else frequencies[game.rows_at(node)]
            chances[tree.children(node)] = chances[node] * shares
        return chances
