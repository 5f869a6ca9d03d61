"""What a player faced at their first decision, and whether a model of ours describes it."""

from functools import partial
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..cards import HAND_NAMES, HAND_OF, combo_index
from ..game.posting import Stakes
from ..pushfold.table import DEEPEST
from ..pushfold.tree import DECISIONS, decision_name
from .amounts import CENTS
from .replay import POSTS, Action

if TYPE_CHECKING:
    from .hand import PlayedHand

ALL_IN_SHARE = 0.8  # of the effective stack: a bet this large leaves no real choice later
_OTHER_PLAYS_MATTER = 12  # big blinds: past this, the first player in has good smaller bets


class Move(NamedTuple):
    """A player's first decision. Amounts are in chips, antes included."""

    seat: int
    action: Action
    bet: float  # after it
    effective_stack: float  # against everyone still in

    @property
    def is_fold(self) -> bool:
        return self.action.kind == "fold"

    @property
    def is_all_in(self) -> bool:
        is_bet = self.action.kind in ("call", "raise")
        return is_bet and self.bet / self.effective_stack >= ALL_IN_SHARE - 1e-12


class Situation:
    """One player's first decision, and those that came before it."""

    def __init__(self, hand: "PlayedHand", seat: int) -> None:
        self.hand = hand
        self.seat = seat
        self.name = hand.seats[seat]
        self.stakes = Stakes(hand.stacks, len(hand.players), hand.blinds, hand.ante, hand.bb_ante)
        moves = self._first_moves()
        self.move = next((move for move in moves if move.seat == seat), None)
        self.entries = [move for move in moves if move.seat < seat and not move.is_fold]
        folded = {move.seat for move in moves if move.is_fold}
        # Who is in before the player: by choice, or all-in from posting.
        self.earlier = [other for other in range(seat) if other not in folded]
        away = hand._away.get(hand.players[seat], ())
        # Who is sitting out, and has not come in.
        self.away = [
            other
            for other, player in enumerate(hand.players)
            if player in away and other not in [entry.seat for entry in self.entries]
        ]

    @property
    def decision(self) -> str:
        """Its name in push/fold, taking everyone who is in already to be all-in."""
        return self._decision_of(self.seat, self.earlier)

    @property
    def earlier_decisions(self) -> list[str]:
        """Those at which the players before came in by choice."""
        return [self._decision_of(entry.seat, self.earlier) for entry in self.entries]

    @property
    def earlier_folds(self) -> list[str]:
        """Those at which the players before folded."""
        folded = [seat for seat in range(self.seat) if seat not in self.earlier]
        return [self._decision_of(seat, self.earlier) for seat in folded]

    @property
    def next_calls(self) -> list[str]:
        """Those at which each later player could be the first to call the player's all-in."""
        later = range(self.seat + 1, len(self.hand.players))
        return [self._decision_of(seat, [*self.earlier, self.seat]) for seat in later]

    def decisions_of(self, seat: int) -> list[str]:
        """All that a seat could face."""
        decisions = DECISIONS[len(self.hand.players)]
        return [name for name, history in decisions.items() if len(history) == seat]

    @property
    def has_players_behind(self) -> bool:
        """Whether anyone who is not sitting out is yet to act."""
        return any(seat not in self.away for seat in range(self.seat + 1, len(self.hand.players)))

    @property
    def is_deep(self) -> bool:
        """Whether the player's effective stack is past where push/fold is usually trusted."""
        return self.move is not None and self.move.effective_stack > DEEPEST * self.stakes.big_blind

    @property
    def could_raise(self) -> bool:
        """Whether the player is first in, and so deep that a smaller bet may be best."""
        deep = _OTHER_PLAYS_MATTER * self.stakes.big_blind
        return not self.entries and self.move is not None and self.move.effective_stack > deep

    @property
    def action(self) -> str | None:
        """The player's choice, "all-in" or "fold", if it was one of those."""
        if self.move is None or not (self.move.is_fold or self.move.is_all_in):
            return None
        return "fold" if self.move.is_fold else "all-in"

    @property
    def cards(self) -> str | None:
        """The player's two cards, if they are known."""
        return self.hand.cards.get(self.hand.players[self.seat])

    @property
    def starting_hand(self) -> str | None:
        """The same without their suits, such as "AKo"."""
        return HAND_NAMES[HAND_OF[combo_index(self.cards)]] if self.cards else None

    @property
    def small_raise(self) -> Move | None:
        """The raise that the player faces, if it is not all-in and nobody else has come in."""
        if len(self.earlier) != 1 or not self.entries:
            return None
        [entry] = self.entries
        return entry if entry.action.kind == "raise" and not entry.is_all_in else None

    def big_blinds(self, chips: float) -> str:
        """Such as "12.5 bb"."""
        return f"{round(chips / self.stakes.big_blind, 1):,g} bb"

    def why_not_all_in_or_fold(self) -> str:
        """Why no model fits the posts or the player's own move; or "" if one may."""
        if not self.stakes.big_blind:
            return "No blinds were posted"
        if self.move is None:
            is_walk = not self.earlier and self.seat == len(self.hand.players) - 1
            cause = "everyone folded" if is_walk else "the posts left nothing to bet"
            return f"{self.name} had no decision to make, as {cause}"
        if cause := self._why_posts_are_unusual():
            return cause
        if cause := self._why_absence_matters():
            return cause
        if self.action is None:
            return self._not_all_in(self.move)
        own = [action.kind for action in self.hand._actions if action.seat == self.seat]
        if self.action == "all-in" and "fold" in own:
            return f"{self.name} put in most of the effective stack, and later folded"
        return ""

    def why_not_push_fold(self, deepest: float) -> str:
        """Why push/fold does not describe the decision; or "" if it does."""
        if cause := self.why_not_all_in_or_fold():
            return cause
        assert self.move is not None
        for entry in self.entries:
            if not entry.is_all_in:
                return self._not_all_in(entry)
        rivals = [*self.earlier, *range(self.seat + 1, len(self.hand.players))]
        if not rivals or self.stakes.is_forced(self.seat, rivals):
            return f"{self.name} had posted all that the others could win"
        if self.move.effective_stack > deepest * self.stakes.big_blind + self.stakes.dust:
            depth = self.big_blinds(self.move.effective_stack)
            return (
                f"The effective stack was {depth}, and push/fold is trusted only to {deepest:g} bb"
            )
        return ""

    def _decision_of(self, seat: int, all_in: list[int]) -> str:
        seats = self.hand.seats
        return decision_name(seats[seat], [seats[other] for other in all_in if other < seat])

    def _not_all_in(self, move: Move) -> str:
        """Such as "CO raised to 2.2 bb, which is not all-in with 15 bb effective"."""
        name = self.hand.seats[move.seat]
        if move.action.kind == "check":
            return f"{name} checked, as there was nothing to call"
        size = self.big_blinds(move.action.to / CENTS)
        is_limp = move.action.to / CENTS <= self.stakes.big_blind
        done = f"raised to {size}" if move.action.kind == "raise" else f"called {size}"
        depth = self.big_blinds(move.effective_stack)
        return f"{name} {'limped' if is_limp else done}, which is not all-in with {depth} effective"

    def _why_posts_are_unusual(self) -> str:
        """How the posts differ from those that `Stakes` makes; or "" if they do not."""
        in_all = np.zeros(len(self.hand.players))
        in_blinds = np.zeros(len(self.hand.players))
        for action in self.hand._actions:
            if action.kind in POSTS:
                in_all[action.seat] += action.amount / CENTS
                in_blinds[action.seat] = action.to / CENTS
        stakes = self.stakes
        agree = partial(np.allclose, rtol=0, atol=0.1 / CENTS)
        if not agree(in_all, stakes.posted + stakes.dead):
            return "There was an extra or an unusual post, which push/fold does not have"
        if not agree(in_blinds, np.maximum(stakes.posted - stakes.ante, 0)):
            return "BB was too short for both posts and paid the ante first, unlike in push/fold"
        return ""

    def _why_absence_matters(self) -> str:
        """Why those who are sitting out leave no verdict; or "" if they simply fold."""
        if self.seat in self.away:
            return f"{self.name} was sitting out"
        for seat in self.away:
            if self.stakes.is_forced(seat, [self.seat]):
                rule = "sites differ on whether such a hand is live"
                return f"{self.hand.seats[seat]} was sitting out with nothing to call, and {rule}"
        return ""

    def _first_moves(self) -> list[Move]:
        """The first round of decisions, which is in the order of the seats."""
        all_in = self.stakes.all_in
        is_in = np.ones(len(all_in), dtype=bool)
        moves: list[Move] = []
        for action in self.hand._actions:
            if action.kind in POSTS:
                continue
            seat = action.seat
            if action.street != "preflop" or (moves and seat <= moves[-1].seat):
                break
            is_in[seat] = False
            deepest_rival = max(compress(all_in, is_in))
            bet = self.stakes.posted[seat] + action.amount / CENTS
            moves.append(Move(seat, action, float(bet), float(min(all_in[seat], deepest_rival))))
            is_in[seat] = action.kind != "fold"
        return moves
