"""A solved betting tree, as plain data."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np

from .._core.arrays import Ints
from .._core.lanes import Table
from .._views import words
from ..cards import COMBO_OF, text_of
from ..game.lines import ALL_IN_NAME
from ..game.rake import Rake
from ..game.result import Result
from ..game.rules import POSTFLOP_STREETS, Postflop, SizesByPlayer
from ..game.strategy import Hands
from ..game.tree import Line, Position
from ..showdown.spot import Spot
from ..solvers.cfr.solver import Learnt
from ..solvers.heads_up import HeadsUpGame, Situation
from ..solvers.runouts import FIRST_BOARD


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class BettingResult(Result, ABC):
    """The numbers of a `Solution`, which explains them."""

    game: Any  # a `HeadsUpBetting`, or before the flop a `PreflopGame`
    players: tuple[str, ...]
    locked: tuple[Line, ...]
    learnt: Any  # what that game's solver found
    iterations: int

    _point_type: ClassVar[type]  # the kind of `Point` that reads those two

    @cached_property
    @abstractmethod
    def spot(self) -> str:
        """The spot in words, for the captions of tables and figures."""


class Located(NamedTuple):
    """A player's hands at a position. On a merged board, the solver knows them by other suits."""

    situation: Situation
    columns: Ints  # [hand]: its place in the solver's tables
    hands: Hands


@dataclass(frozen=True, eq=False)
class HeadsUpBetting(HeadsUpGame, ABC):
    """Rounds of betting between two players, whether they hold cards or ranks."""

    rules: Postflop
    unit = "chips"  # what values are counted in

    @property
    def board(self) -> tuple[int, ...]:
        return ()

    @abstractmethod
    def locate(self, position: Position, player: int) -> Located:
        """Where the solver's tables keep a player's hands at a real position."""

    @property
    def _chips_and_sizes(self) -> dict[str, Any]:
        """The keywords that give the `rules`."""
        return {
            "pot": sum(self.rules.dead),
            "stack": self.rules.stack,
            "bets": _by_street(self.rules.bets),
            "raises": _by_street(self.rules.raises),
        }

    def _player_record(self, learnt: Learnt, player: int) -> dict[str, Any]:
        """One player's tables, as a saved file holds them."""
        ours, learner = self.deal.holdings[player], learnt.learners[player]

        def unpadded(table: Table) -> Table:
            return table.reshape(len(table), len(ours.weights))[:, : len(ours.combos)]

        return {
            "combos": ours.combos,
            "bits": 8 * learner.strategy.itemsize,
            "strategy": unpadded(learner.strategy),
            "regrets": unpadded(learner.regret),
            "average": unpadded(learner.average),
            "is_locked": learner.is_locked,
        }


def _by_street(sizes: tuple[SizesByPlayer, ...]) -> Any:
    """Each player's sizes by street; or only once, for more streets than have names."""
    lists = [
        [[ALL_IN_NAME if math.isinf(size) else size for size in own] for own in both]
        for both in sizes
    ]
    if len(sizes) > len(POSTFLOP_STREETS):
        return lists[0]
    return dict(zip(POSTFLOP_STREETS[-len(sizes) :], lists, strict=True))


@dataclass(frozen=True, eq=False)
class BettingGame(HeadsUpBetting):
    """A game after the flop, with real cards."""

    cards: Spot  # the board and the ranges
    kind = "postflop"

    @property
    def board(self) -> tuple[int, ...]:
        return self.cards.board

    def locate(self, position: Position, player: int) -> Located:
        board, renamed = self.deal.runouts.find(position.cards)
        situation, columns = Situation(board, position.node), self.deal.hands_on(board, player)
        high, low = np.argsort(renamed)[self.deal.holdings[player].cards[columns]].T
        return Located(situation, columns, Hands(COMBO_OF[high, low]))

    @cached_property
    def words(self) -> str:
        """The hands, the chips and the sizes."""
        where = words.street_words(text_of(self.board))
        return postflop_words(self.cards, where, self.rules, self.rake)

    @property
    def keywords(self) -> dict[str, Any]:
        """Those of `betting.postflop`, but for the locks."""
        return {
            "board": text_of(self.board),
            **self._chips_and_sizes,
            **self.rake.keywords,
            "ranges": list(self.cards.ranges),
        }

    def record(self, learnt: Learnt) -> dict[str, Any]:
        """The game and its tables, as a saved file holds them."""
        return self.keywords | {
            "ranges": np.array([hands.weights for hands in self.cards.ranges]),
            "typed": self.cards.texts,
            "alike_suits": self.deal.runouts.symmetries[FIRST_BOARD],
            "players": [self._player_record(learnt, player) for player in (0, 1)],
        }


def postflop_words(cards: Spot, where: str, rules: Postflop, rake: Rake) -> str:
    """The ranges, on one board or many, and the chips and the sizes."""
    return words.sentences(
        "OOP has {} and IP has {} {}".format(*cards.range_words, where),
        rules.describe(),
        f"There is {rake.describe('chips')}" if rake.share else "",
    )
