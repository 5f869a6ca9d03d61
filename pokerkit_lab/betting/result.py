"""A solved betting tree, as plain data."""

from dataclasses import dataclass
from functools import cached_property

from .._views import words
from ..cards import text_of
from ..game.lines import where
from ..game.result import Result
from ..game.rules import Preflop, River
from ..game.strategy import Hands, Strategy
from ..game.tree import Line
from ..ranges import Range
from ..showdown.spot import Spot
from ..solvers.zero_sum import ZeroSumGame

_MOST_LOCKS_NAMED = 3


@dataclass(frozen=True, eq=False)
class BettingGame(ZeroSumGame):
    """A game with real cards."""

    rules: River | Preflop
    hands: tuple[Hands, Hands]  # [player]
    cards: Spot | None = None  # the board and the ranges; None before the flop

    @property
    def board(self) -> tuple[int, ...]:
        return self.cards.board if self.cards else ()

    @property
    def unit(self) -> str:
        return "chips" if self.cards else "bb"

    def starting_range(self, player: int) -> Range:
        """What the player may hold before the betting."""
        return self.cards.ranges[player].without(self.board) if self.cards else Range("random")

    @cached_property
    def words(self) -> str:
        """The cards, the chips and the sizes."""
        if self.cards is None:
            return self.rules.describe()
        holding = zip(self.rules.players, self.cards.range_words, strict=True)
        ranges = [f"{name} with {hands}" for name, hands in holding]
        cards = words.showdown_words(text_of(self.board), "", ranges)
        return words.clauses(cards, self.rules.describe())


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class BettingResult(Result):
    """The numbers of a `Solution`, which explains them."""

    game: BettingGame
    players: tuple[str, str]
    locked: tuple[Line, ...]
    strategies: Strategy
    action_values: Strategy
    iterations: int

    @property
    def spot(self) -> str:
        """The cards, chips, sizes and locks in words, as a figure's subtitle."""
        locks = [f"{self.players[len(line) % 2]} locked {where(line)}" for line in self.locked]
        if len(locks) > _MOST_LOCKS_NAMED:
            locks = [f"{len(locks):,} decisions locked"]
        verdict = "" if self.converged else "not an equilibrium"
        return words.clauses(self.game.words, *locks, verdict)
