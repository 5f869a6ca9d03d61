"""One point of a solved tree: who gets there, and what they do. Each game has its own kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from .._core.arrays import Bools, Floats
from .._views import words
from ..cards import CARD_NAMES, HAND_NAMES
from ..errors import InputError
from ..game.lines import read_decision, read_line, where
from ..game.names import as_line
from ..game.strategy import Hands
from ..game.tree import DEAL, END, Line, Position
from ..ranges import Range, printer
from .result import BettingResult, HeadsUpBetting
from .table.result import PreflopGame

NEVER = "never reached"  # the mark of a line that is played with no deal


@dataclass(frozen=True, eq=False)
class Point(ABC):
    """A position of a result, as one player sees it. Arrays by hand are for their `hands`."""

    solved: BettingResult
    position: Position
    seen_by: int | None = None  # by default, whoever is to act, or else the first player

    at_the_start = "when first to act"  # the words for a decision with no action before it

    @property
    def game(self) -> HeadsUpBetting | PreflopGame:
        return self.solved.game  # type: ignore[no-any-return]

    @property
    def node(self) -> int:
        return self.position.node

    @property
    def line(self) -> Line:
        return self.game.tree.line(*self.position)

    @property
    def board(self) -> tuple[int, ...]:
        return self.game.board + self.position.cards

    @property
    def player(self) -> int:
        return (
            max(int(self.game.tree.player[self.node]), 0) if self.seen_by is None else self.seen_by
        )

    @property
    def actions(self) -> pd.Index:
        """At a deal, the cards that may come, from the highest."""
        tree = self.game.tree
        if tree.player[self.node] != DEAL:
            return pd.Index(tree.actions(self.node), name="action")
        cards = [name for card, name in enumerate(CARD_NAMES) if card not in self.board]
        return pd.Index(cards[::-1], name="card")

    @property
    def marked_actions(self) -> pd.Index:
        """A decision's actions, under a heading that tells if nobody ever gets there."""
        return self.actions if self.reach > 0 else self.actions.rename(f"action ({NEVER})")

    def verb(self, action: str) -> str:
        """What a player calls an action, whatever its size."""
        if action in ("fold", "check", "call"):
            return action
        return "raise" if self.game.tree.to_match(self.node) > 0 else "bet"

    def hands_in_words(self, weights: Floats) -> str:
        """A row of `taking`, given the cards that are gone."""
        return words.range_words(Range(weights), printer.to_text_given(weights, self.board))

    def after_each_card(self) -> list[Self]:
        """The points that follow a deal, in the order of its `actions`."""
        tree = self.game.tree
        if tree.player[self.node] != DEAL:
            is_over = tree.player[self.node] == END
            name = self.solved.players[self.player]
            why = "the betting is over" if is_over else f"{name} is to act"
            raise InputError(
                f"no card comes {where(self.line)}, as {why}: "
                "the line must end the flop's or the turn's betting, with chips behind"
            )
        first = tree.children(self.node).start
        return [
            replace(self, position=Position(first, (*self.position.cards, card)))
            for card in map(CARD_NAMES.index, self.actions)
        ]

    def frequencies(self, among: Floats | float = 1) -> Floats:
        """[action]: how often some hands take it, or NaN if none of them gets here."""
        weights = self.mix * among
        return np.asarray((self.strategy * weights).sum(axis=1) / (weights.sum() or np.nan))

    @property
    def taking(self) -> Floats:
        """[action, combo]: how often each combo that the player may hold takes each action."""
        return np.array(list(map(self.hands.by_combo, self.strategy)))

    def gains(self, action: int) -> Floats:
        """[combo]: what an action gains over the best of the others; NaN if it cannot be held."""
        others = np.delete(self.values, action, axis=0)
        if not len(others):
            raise InputError(f"{self.actions[action]!r} is the only action {where(self.line)}")
        return self.hands.by_combo(self.values[action] - others.max(axis=0), np.nan)

    @property
    def hands(self) -> Hands:
        return Hands()

    @cached_property
    @abstractmethod
    def strategy(self) -> Floats:
        """[action, hand]."""

    @cached_property
    @abstractmethod
    def values(self) -> Floats:
        """[action, hand]: what it gains over folding now, if it then plays its best."""

    @cached_property
    @abstractmethod
    def mix(self) -> Floats:
        """[hand]: in proportion to how often it is the one that decides here.

        If the others never get here, it is as if they might with any hand.
        """

    @abstractmethod
    def range(self, player: int) -> Range:
        """What a player has left."""

    @property
    @abstractmethod
    def reach(self) -> float:
        """The chance that the line is played, cards and all."""

    @property
    def reach_of_the_actions(self) -> float:
        """The chance that the line is played, if its cards come."""
        return self.reach

    @property
    def pot(self) -> float:
        """In the unit of the values."""
        return self.game.tree.pot(self.node)

    @property
    def is_close(self) -> Bools:
        """[starting hand]: whether a model's error could change its action."""
        return np.zeros(len(HAND_NAMES), bool)

    @property
    def proviso(self) -> str:
        """What a reader of this decision should know of the game's rules."""
        return ""

    def by_combo(self) -> pd.DataFrame:
        raise InputError("before the flop, look at the values, or at lab.betting.realisation")

    def by_holding(self, *, draws: bool = False) -> pd.DataFrame:
        raise InputError("there are no made hands before the flop: look at the strategy")


def point_at(solved: BettingResult, line: Any, read: Callable[..., Position] = read_line) -> Point:
    """The end of a line that a user gives."""
    tree, board = solved.game.tree, solved.game.board
    point: Point = solved._point_type(solved, read(tree, as_line(tree, line, board), board))
    return point


def decision_at(solved: BettingResult, line: Any) -> Point:
    """The same, where somebody must be to act."""
    return point_at(solved, line, read_decision)
