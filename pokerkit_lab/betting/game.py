"""A betting tree with real cards: what its hands and players are called, and the spot in words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._views import words
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF, mean_by_hand, text_of
from ..ranges import Range
from ..showdown.spot import Spot
from .deals import Deal, RiverDeal
from .lines import ALL_IN
from .rules import Betting, Preflop, River, Sizes
from .tree import Tree


@dataclass(frozen=True, eq=False)
class Game(ABC):
    """All that a solution needs to know of its spot. A *hand* is one of the deal's."""

    rules: Betting
    tree: Tree
    deal: Deal

    players: ClassVar[tuple[str, str]]
    unit: ClassVar[str]
    ev_meaning: ClassVar[str]

    @property
    @abstractmethod
    def board(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def words(self) -> str:
        """The spot, as a figure's subtitle gives it."""

    @property
    @abstractmethod
    def ev_origin(self) -> float:
        """What is added to a player's net winnings to make their `ev`."""

    @abstractmethod
    def names(self, player: int) -> Sequence[str]:
        """[hand]."""

    @abstractmethod
    def table(self, player: int, by_hand: Floats, columns: pd.Index) -> pd.DataFrame:
        """Numbers that are [column, hand], with a labelled row for each hand."""

    @abstractmethod
    def by_combo(self, player: int, by_hand: Floats, missing: float = 0) -> Floats:
        """[combo] from [hand]. A combo that the player cannot hold is `missing`."""

    @abstractmethod
    def by_hand(self, player: int, by_combo: Floats) -> Floats:
        """[hand] from [combo]."""

    @abstractmethod
    def starting_range(self, player: int) -> Range:
        """What the player may hold before the betting."""


@dataclass(frozen=True, eq=False)
class RiverGame(Game):
    rules: River
    deal: RiverDeal
    spot: Spot

    players = ("OOP", "IP")
    unit = "chips"
    ev_meaning = "each player's part of the pot"

    @property
    def board(self) -> tuple[int, ...]:
        return self.spot.board

    @cached_property
    def words(self) -> str:
        ranges = [
            f"{name} with {hands}"
            for name, hands in zip(self.players, self.spot.range_words, strict=True)
        ]
        pot, stack = words.chips(sum(self.rules.dead)), words.chips(self.rules.stack)
        return words.clauses(
            words.showdown_words(text_of(self.board), "", ranges),
            f"pot {pot}, {stack} behind",
            self._sizes_in_words("bets", self.rules.bets),
            self._sizes_in_words("raises", self.rules.raises),
        )

    def _sizes_in_words(self, noun: str, sizes: tuple[Sizes, Sizes]) -> str:
        """Such as "bets 50% or 100%", or "OOP no bets, IP bets 75%"."""
        each = [
            f"{noun} {_one_of(map(_share_text, own))}" if own else f"no {noun}" for own in sizes
        ]
        if each[0] == each[1]:
            return each[0]
        return ", ".join(f"{name} {own}" for name, own in zip(self.players, each, strict=True))

    @property
    def ev_origin(self) -> float:
        return self.rules.dead[0]

    def names(self, player: int) -> Sequence[str]:
        return [COMBO_NAMES[combo] for combo in self.deal.combos[player]]

    def table(self, player: int, by_hand: Floats, columns: pd.Index) -> pd.DataFrame:
        strongest_first = self.names(player)[::-1]
        rows = pd.Index(strongest_first, name="combo")
        return pd.DataFrame(by_hand.T[::-1], rows, columns, copy=True)

    def by_combo(self, player: int, by_hand: Floats, missing: float = 0) -> Floats:
        numbers = np.full(len(COMBO_NAMES), float(missing))
        numbers[self.deal.combos[player]] = by_hand
        return numbers

    def by_hand(self, player: int, by_combo: Floats) -> Floats:
        return by_combo[self.deal.combos[player]]

    def starting_range(self, player: int) -> Range:
        return self.spot.ranges[player].without(self.board)


def _one_of(sizes: Iterable[str]) -> str:
    """Such as "2, 4 or all-in"."""
    *smaller, largest = sizes
    return f"{', '.join(smaller)} or {largest}" if smaller else largest


def _share_text(share: float) -> str:
    return ALL_IN if np.isinf(share) else f"{words.rounded(100 * share, 4)}%"


@dataclass(frozen=True, eq=False)
class PreflopGame(Game):
    rules: Preflop
    stakes_words: str

    players = ("SB", "BB")
    unit = "bb"
    ev_meaning = "what each player wins in a hand"

    @property
    def board(self) -> tuple[int, ...]:
        return ()

    @cached_property
    def words(self) -> str:
        totals = [words.chips(size) for size in self.rules.sizes if size < self.rules.stack]
        raises = f"raises to {_one_of([*totals, ALL_IN])}" if totals else "the only raise is all-in"
        return words.clauses(
            f"Heads-up, {self.stakes_words}",
            f"{'limps allowed' if self.rules.limp else 'no limps'}, {raises}",
            "a called pot is checked down",
        )

    @property
    def ev_origin(self) -> float:
        return 0

    def names(self, player: int) -> Sequence[str]:
        return HAND_NAMES

    def table(self, player: int, by_hand: Floats, columns: pd.Index) -> pd.DataFrame:
        return pd.DataFrame(by_hand.T, pd.Index(HAND_NAMES, name="hand"), columns, copy=True)

    def by_combo(self, player: int, by_hand: Floats, missing: float = 0) -> Floats:
        return by_hand[HAND_OF]

    def by_hand(self, player: int, by_combo: Floats) -> Floats:
        return mean_by_hand(by_combo)

    def starting_range(self, player: int) -> Range:
        return Range("random")
