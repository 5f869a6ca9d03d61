"""What a player faced at their first decision, and whether a model of ours describes it."""

from typing import NamedTuple

import numpy as np

from ...game.posting import Stakes
from ...game.push_fold import DEEPEST, decision_name
from ..reading.hand import Details, HandHistory
from ..reading.record import CENTS, POSTS

ALL_IN_SHARE = 0.8  # of the effective stack: a bet this large leaves no real choice later
_OTHER_PLAYS_MATTER = 12  # big blinds: past this, the first player in has good smaller bets


class Move(NamedTuple):
    """A player's first decision. Amounts are in chips."""

    seat: int
    kind: str  # "fold", "check", "call" or "raise"
    to: float  # their bet after it
    bet: float  # the same, with their ante
    effective_stack: float  # against everyone still in, antes included

    @property
    def choice(self) -> str | None:
        """Either "all-in" or "fold", if it was one of those."""
        if (
            self.kind in ("call", "raise")
            and self.bet / self.effective_stack >= ALL_IN_SHARE - 1e-12
        ):
            return "all-in"
        return "fold" if self.kind == "fold" else None


class Situation:
    """One player's first decision, and those that came before it."""

    def __init__(self, hand: HandHistory, details: Details, seat: int) -> None:
        self.hand = hand
        self.details = details
        self.seat = seat
        self.name = hand.seats[seat]
        self.cards = hand.cards.get(hand.players[seat])
        self.stakes = Stakes(hand.stacks, len(hand.players), hand.blinds, hand.ante, hand.bb_ante)
        moves = self._first_moves()
        self.move = move = moves.get(seat)
        self.action = move.choice if move else None
        self.effective_bb = (
            move.effective_stack / hand.blinds[1] if move and hand.blinds[1] else np.nan
        )

        # Who is in before the player: by choice, which is an entry, or all-in from posting.
        self.earlier = [at for at in range(seat) if at not in moves or moves[at].kind != "fold"]
        self.entries = {other: moves[other] for other in self.earlier if other in moves}
        self.later = range(seat + 1, len(hand.players))
        # Who is sitting out, and has not come in.
        away = details.away.get(hand.players[seat], ())
        self.away = [
            other
            for other, player in enumerate(hand.players)
            if player in away and other not in self.entries
        ]
        self.has_players_behind = any(other not in self.away for other in self.later)
        # Whether push/fold is past its usual depth; and whether a smaller opening may be best.
        self.is_deep = self.effective_bb > DEEPEST
        self.could_raise = not self.entries and self.effective_bb > _OTHER_PLAYS_MATTER

    def decision_of(self, seat: int) -> str:
        """A seat's decision in push/fold, if the player and all who are in before are all-in."""
        all_in = [self.hand.seats[other] for other in (*self.earlier, self.seat) if other < seat]
        return decision_name(self.hand.seats[seat], all_in)

    @property
    def small_raise(self) -> Move | None:
        """The raise that the player faces, if it is not all-in and nobody else has come in."""
        entry = self.entries.get(self.earlier[0]) if len(self.earlier) == 1 else None
        return entry if entry and entry.kind == "raise" and not entry.choice else None

    def big_blinds(self, chips: float) -> str:
        """Such as "12.5 bb"."""
        return f"{round(chips / self.stakes.big_blind, 1):,g} bb"

    def why_not_all_in_or_fold(self) -> str:
        """Why no model fits the posts or the player's own move; or "" if one may."""
        if not self.stakes.big_blind:
            return "No blinds were posted"
        if self.move is None:
            is_walk = not self.earlier and not self.later
            cause = "everyone folded" if is_walk else "the posts left nothing to bet"
            return f"{self.name} had no decision to make, as {cause}"
        if cause := self._why_posts_are_unusual():
            return cause
        if self.seat in self.away:
            return f"{self.name} was sitting out"
        for seat in self.away:
            if self.stakes.is_forced(seat, [self.seat]):
                rule = "sites differ on whether such a hand is live"
                return f"{self.hand.seats[seat]} was sitting out with nothing to call, and {rule}"
        if self.action is None:
            return self._not_all_in(self.move)
        own = [action.kind for action in self.details.actions if action.seat == self.seat]
        if self.action == "all-in" and "fold" in own:
            return f"{self.name} put in most of the effective stack, and later folded"
        return ""

    def why_not_push_fold(self, deepest: float) -> str:
        """Why push/fold does not describe an all-in or a fold; or "" if it does."""
        assert self.move is not None
        for entry in self.entries.values():
            if not entry.choice:
                return self._not_all_in(entry)
        rivals = [*self.earlier, *self.later]
        if not rivals or self.stakes.is_forced(self.seat, rivals):
            return f"{self.name} had posted all that the others could win"
        if self.move.effective_stack > deepest * self.stakes.big_blind + self.stakes.dust:
            depth = self.big_blinds(self.move.effective_stack)
            return (
                f"The effective stack was {depth}, and push/fold is trusted only to {deepest:g} bb"
            )
        return ""

    def _not_all_in(self, move: Move) -> str:
        """Such as "CO raised to 2.2 bb, which is not all-in with 15 bb effective"."""
        name = self.hand.seats[move.seat]
        if move.kind == "check":
            return f"{name} checked, as there was nothing to call"
        verb = "raised to" if move.kind == "raise" else "called"
        done = f"{verb} {self.big_blinds(move.to)}" if move.to > self.stakes.big_blind else "limped"
        depth = self.big_blinds(move.effective_stack)
        return f"{name} {done}, which is not all-in with {depth} effective"

    def _why_posts_are_unusual(self) -> str:
        """How the posts differ from those that `Stakes` makes; or "" if they do not."""
        in_all = np.zeros(len(self.hand.players))  # in cents
        in_blinds = np.zeros(len(self.hand.players))
        for action in self.details.actions:
            if action.kind in POSTS:
                in_all[action.seat] += action.amount
                in_blinds[action.seat] = action.to
        stakes = self.stakes
        if any(in_all != np.round(CENTS * (stakes.posted + stakes.dead))):
            return "There was an extra or an unusual post, which push/fold does not have"
        if any(in_blinds != np.round(CENTS * np.maximum(stakes.posted - stakes.ante, 0))):
            return "BB was too short for both posts and paid the ante first, unlike in push/fold"
        return ""

    def _first_moves(self) -> dict[int, Move]:
        """By seat, the first round of decisions, which is in the order of the seats."""
        stacks_in = dict(enumerate(self.stakes.all_in.tolist()))  # of those who have not folded
        moves: dict[int, Move] = {}
        for street, seat, kind, amount, to, _is_all_in in self.details.actions:
            if kind in POSTS:
                continue
            if street != "preflop" or seat <= max(moves, default=-1):
                break
            deepest_rival = max(stack for other, stack in stacks_in.items() if other != seat)
            bet = float(self.stakes.posted[seat] + amount / CENTS)
            moves[seat] = Move(seat, kind, to / CENTS, bet, min(stacks_in[seat], deepest_rival))
            if kind == "fold":
                del stacks_in[seat]
        return moves
