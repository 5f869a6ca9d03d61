"""What a player faced at one decision before the flop, and whether our model describes it."""

from itertools import takewhile
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...game.as_played import AsPlayed
from ...game.lines import ALL_IN_NAME, chips_text
from ...game.posting import MAX_SEATS, NAMED_FROM_THE_BUTTON, SEATS, Stakes
from ...game.tree import Line
from ..reading.hand import Details, HandHistory
from ..reading.record import CENTS, POSTS

DEEPEST = 40  # big blinds: about where a limped pot gets too deep for the realisation model
ALL_IN_SHARE = 0.8  # of the effective stack: a bet this large leaves no real choice later
_MOST_ENTRANTS = 5  # before the player; with more, the tree is too large


class Move(NamedTuple):
    """A decision before the flop. Amounts are in chips."""

    seat: int
    kind: str  # "fold", "check", "limp", "call" or "raise"
    to: float  # their bet after it
    bet: float  # the same, with their ante
    effective_stack: float  # against everyone still in, antes included

    @property
    def action(self) -> str:
        """Its kind, or "all-in" if it is as good as that."""
        commits = self.bet / self.effective_stack >= ALL_IN_SHARE - 1e-12
        return ALL_IN_NAME if commits and self.kind not in ("fold", "check") else self.kind


class NotDescribed(Exception):
    """Why a decision can get no verdict."""


def situations_of(hand: HandHistory, seat: int) -> list["Situation"]:
    """One for each of a seat's decisions; or if it had none, one with no `move`."""
    stakes = Stakes(hand.stacks, len(hand.players), hand.blinds, hand.ante, hand.bb_ante)
    moves = _moves_of(hand._details, stakes)
    own = [place for place, move in enumerate(moves) if move.seat == seat]
    situations = [Situation(hand, stakes, seat, moves[:place], moves[place]) for place in own]
    return situations or [Situation(hand, stakes, seat, moves, None)]


def _moves_of(details: Details, stakes: Stakes) -> list[Move]:
    """Every decision before the flop, in order."""
    stacks_in = dict(enumerate(stakes.all_in.tolist()))  # of those who have not folded
    bets = stakes.posted.copy()
    moves: list[Move] = []
    for street, seat, kind, amount, to, _is_all_in in details.actions:
        if street != "preflop" or kind in POSTS:
            continue
        bets[seat] += amount / CENTS
        deepest_rival = max(stack for other, stack in stacks_in.items() if other != seat)
        is_a_limp = kind == "call" and all(move.kind != "raise" for move in moves)
        effective_stack = min(stacks_in[seat], deepest_rival)
        moves.append(
            Move(seat, "limp" if is_a_limp else kind, to / CENTS, bets[seat], effective_stack)
        )
        if kind == "fold":
            del stacks_in[seat]
    return moves


class Situation:
    """One of a player's decisions, and those that came before it."""

    def __init__(
        self, hand: HandHistory, stakes: Stakes, seat: int, before: list[Move], move: Move | None
    ) -> None:
        self.hand = hand
        self.details = details = hand._details
        self.stakes = stakes
        self.seat = seat
        self.before = before
        self.move = move
        self.turn = 1 + sum(earlier.seat == seat for earlier in before)
        self.name = hand.seats[seat]
        self.cards = hand.cards.get(hand.players[seat])
        self.entries = [earlier for earlier in self.before if earlier.kind != "fold"]
        self.effective_bb = (
            float(move.effective_stack / hand.blinds[1]) if move and hand.blinds[1] else np.nan
        )

        # Who is sitting out, and has not come in.
        away = details.away.get(hand.players[seat], ())
        entrants = {entry.seat for entry in self.entries}
        self.away = [
            other
            for other, player in enumerate(hand.players)
            if player in away and other not in entrants
        ]
        # How many of the first seats folded, and can leave the game with no seat being renamed.
        first_folds = takewhile(lambda earlier: earlier.kind == "fold", before)
        gone = sum(earlier.seat == place for place, earlier in enumerate(first_folds))
        self.dropped = gone if len(hand.players) - gone <= NAMED_FROM_THE_BUTTON else 0

    @property
    def positions(self) -> tuple[str, ...]:
        """The seats as a player would name them: with no small blind, BTN is next to BB."""
        seats = self.hand.seats
        without_one = ("UTG", *SEATS[MAX_SEATS][:-2], "BB")
        return seats if self.hand.blinds[0] else without_one[-len(seats) :]

    def big_blinds(self, chips: float) -> str:
        """Such as "12.5 bb"."""
        return f"{round(chips / self.stakes.big_blind, 1):,g} bb"

    def check(self, deepest: float) -> None:
        """Raise `NotDescribed` if the model does not fit the posts, the players or the depth."""
        stakes = self.stakes
        if not stakes.big_blind:
            raise NotDescribed("No blinds were posted")
        if self.move is None:
            is_walk = len(self.before) == stakes.players - 1 and not self.entries
            cause = "everyone folded" if is_walk else "the posts left nothing to bet"
            raise NotDescribed(f"{self.name} had no decision to make, as {cause}")
        self._check_posts()
        if self.seat in self.away:
            raise NotDescribed(f"{self.name} was sitting out")
        for seat in self.away:
            if stakes.is_forced(seat, [self.seat]):
                raise NotDescribed(
                    f"{self.hand.seats[seat]} was sitting out with nothing to call, "
                    "and sites differ on whether such a hand is live"
                )
        if stakes.posted[self.seat] >= self.move.effective_stack - stakes.dust:
            raise NotDescribed(f"{self.name} had posted all that the others could win")
        if self.move.effective_stack > deepest * stakes.big_blind + stakes.dust:
            depth = self.big_blinds(self.move.effective_stack)
            raise NotDescribed(f"The effective stack was {depth}, and we judge to {deepest:g} bb")
        if len({entry.seat for entry in self.entries}) > _MOST_ENTRANTS:
            raise NotDescribed(f"Over {_MOST_ENTRANTS} had entered, which is too many to solve")

    def line(self, rules: AsPlayed) -> Line:
        """The steps up to and with the player's own, in a game without the `dropped` seats."""
        assert self.move is not None
        moves = [*self.before[self.dropped :], self.move]
        state, line = rules.start, []
        for place, move in enumerate(moves, 1):
            if state.player != move.seat - self.dropped:
                name = self.hand.seats[move.seat]
                raise NotDescribed(f"The site asked {name} to act, with nothing left to decide")
            its_size_matters = any(
                later.seat == move.seat
                or (later.kind == "raise" and later.bet < later.effective_stack)
                for later in moves[place:]
            )
            is_a_shove = move.action == ALL_IN_NAME and not its_size_matters
            a_raise = ALL_IN_NAME if is_a_shove else f"raise to {chips_text(move.to)}"
            typed = {"limp": "call", "raise": a_raise}.get(move.kind, move.kind)
            try:
                step = rules.step(state, typed)
            except InputError:  # as after a big blind who is all-in for less
                raise NotDescribed("The site allowed a bet that our rules do not") from None
            line.append(step.name)
            state = step.moves[step.name]
        return tuple(line)

    def _check_posts(self) -> None:
        """They must be those that `Stakes` makes."""
        if self.details.dropped:
            raise NotDescribed("The site added money to the pot, which the model lacks")
        if self.details.is_capped:
            raise NotDescribed("The table had a cap on the betting, which the model lacks")
        in_all = np.zeros(len(self.hand.players))  # in cents
        in_blinds = np.zeros(len(self.hand.players))
        for action in self.details.actions:
            if action.kind in POSTS:
                in_all[action.seat] += action.amount
                in_blinds[action.seat] = action.to
        stakes = self.stakes
        if any(in_all != np.round(CENTS * (stakes.posted + stakes.dead))):
            raise NotDescribed("There was an extra or an unusual post, which the model lacks")
        if any(in_blinds != np.round(CENTS * np.maximum(stakes.posted - stakes.ante, 0))):
            raise NotDescribed("BB was too short for both posts, and paid the ante first")
