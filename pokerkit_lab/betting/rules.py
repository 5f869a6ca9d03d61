"""One round of no-limit betting between two players: on the river, or before the flop."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from ..game.posting import Stakes
from .lines import ALL_IN, SAME_SIZE, chips_text
from .tree import Ending

Sizes = tuple[float, ...]


class State(NamedTuple):
    """Where the betting stands, as the player to act sees it."""

    player: int
    our_bet: float
    their_bet: float
    least_raise: float  # what a raise must add to their bet, unless it is all-in
    is_first_action: bool = False  # if so, a check or a call does not end the betting


@dataclass(frozen=True)
class Betting(ABC):
    """What the two rounds have in common."""

    dead: tuple[float, float]  # [player]: what they have in the pot, apart from their bets
    stack: float  # the most that either can bet

    @abstractmethod
    def _wished(self, state: State) -> list[float]:
        """The totals that the player would bet or raise to, with no limit to their stack."""

    def moves(self, state: State) -> dict[str, State | Ending]:
        """What each action leads to."""
        moves: dict[str, State | Ending] = {}
        faces_a_bet = state.their_bet > state.our_bet
        if faces_a_bet:
            moves["fold"] = self._fold(state)
        moves["call" if faces_a_bet else "check"] = self._match(state)
        for total in self._totals(state):
            added = total - state.their_bet
            after = State(1 - state.player, state.their_bet, total, least_raise=added)
            moves[self._name(state, total)] = after
        return moves

    def invested(self, state: State) -> float:
        """What the player to act would lose by folding."""
        return self.dead[state.player] + state.our_bet

    def pot(self, state: State) -> float:
        return sum(self.dead) + state.our_bet + state.their_bet

    def _fold(self, state: State) -> Ending:
        loss = self.invested(state)
        return Ending(fixed=-loss if state.player == 0 else loss)

    def _match(self, state: State) -> State | Ending:
        """What follows a check or a call."""
        bet = state.their_bet
        if state.is_first_action:
            return State(1 - state.player, bet, bet, state.least_raise)
        return self._showdown(bet)

    def _showdown(self, bet: float) -> Ending:
        """The first player wins what the second has put in, or loses their own, or ties."""
        first, second = (dead + bet for dead in self.dead)
        return Ending(fixed=(second - first) / 2, stake=(first + second) / 2)

    def _totals(self, state: State) -> list[float]:
        """What the player may bet or raise to, from the least. Equal totals are merged."""
        totals: list[float] = []
        previous = state.their_bet
        for wished in sorted(self._wished(state)):
            total = self.stack if wished * (1 + SAME_SIZE) >= self.stack else wished
            if total > previous * (1 + SAME_SIZE):
                totals.append(total)
                previous = total
        return totals

    def _name(self, state: State, total: float) -> str:
        if total == self.stack:
            return ALL_IN
        return f"{'raise to' if state.their_bet else 'bet'} {chips_text(total)}"


@dataclass(frozen=True)
class River(Betting):
    """A bet is a share of the pot. A raise adds a share of what the pot would be after a call."""

    bets: tuple[Sizes, Sizes]  # [player]
    raises: tuple[Sizes, Sizes]

    @property
    def start(self) -> State:
        return State(0, 0, 0, 0, is_first_action=True)

    def _wished(self, state: State) -> list[float]:
        shares = self.raises if state.their_bet else self.bets
        pot_if_called = sum(self.dead) + 2 * state.their_bet
        added = [max(share * pot_if_called, state.least_raise) for share in shares[state.player]]
        return [state.their_bet + each for each in added]


@dataclass(frozen=True)
class Preflop(Betting):
    """The small blind acts first. A raise is to any of `sizes` that is legal, or all-in."""

    blinds: tuple[float, float]  # as far as the stack covers them
    sizes: Sizes
    limp: bool

    @classmethod
    def at(cls, stakes: Stakes, sizes: Sizes, limp: bool) -> "Preflop":
        """The betting between two equal stacks."""
        ante = min(stakes.ante, float(stakes.stacks[0]))
        stack = float(stakes.all_in.min()) - ante
        small, big = (min(blind, stack) for blind in stakes.blinds)
        return cls((ante, ante + float(stakes.dead[1])), stack, (small, big), sizes, limp)

    @property
    def start(self) -> State:
        small, big = self.blinds
        return State(0, small, big, least_raise=big, is_first_action=True)

    def moves(self, state: State) -> dict[str, State | Ending]:
        moves = super().moves(state)
        if not state.is_first_action:
            return moves
        if not self._totals(state):  # the big blind is all-in from posting
            folding = {"fold": moves["fold"]} if "fold" in moves else {}
            return folding | {ALL_IN: self._showdown(self.stack)}
        if not self.limp:
            del moves["call"]
        return moves

    def _wished(self, state: State) -> list[float]:
        least = state.their_bet + state.least_raise
        legal = [size for size in self.sizes if size * (1 + SAME_SIZE) >= least]
        return [*legal, self.stack]
