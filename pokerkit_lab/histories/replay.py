"""Playing a record's events again by the rules, so that a missing or wrong line is caught."""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

from .._core.checks import brief
from ..cards import STREETS
from .amounts import spelled
from .events import Event, Fault, Record
from .seating import Seating

POSTS = ("ante", "small blind", "big blind", "dead blind")
DECISIONS = ("fold", "check", "call", "bet", "raise")
_STREET_AFTER = dict(pairwise(STREETS.values()))


class Action(NamedTuple):
    """A post or a decision. Amounts are in cents."""

    street: str
    seat: int  # its place in the order of action before the flop
    kind: str  # one of `POSTS`, or "fold", "check", "call", "bet" or "raise"
    amount: int  # what it adds to the pot
    to: int  # the player's whole bet on this street, after it
    is_all_in: bool

    @property
    def words(self) -> str:
        """Such as "raise to 600" or "call 250 all-in". A post is "", unless it is all-in."""
        if self.kind in POSTS:
            return f"{self.kind} all-in" if self.is_all_in else ""
        sizes = {"raise": f" to {spelled(self.to)}", "fold": "", "check": ""}
        size = sizes.get(self.kind, f" {spelled(self.amount)}")
        return f"{self.kind}{size}{' all-in' if self.is_all_in else ''}"


class Replay:
    """The betting of one hand, played to its end. Lists are by seat, and amounts are in cents."""

    def __init__(self, record: Record, seating: Seating) -> None:
        self._record = record
        self._seating = seating
        self._seat_of = {seat.player: place for place, seat in enumerate(seating.seats)}
        self.behind = [seat.stack for seat in seating.seats]
        self.bets = [0] * len(self.behind)  # on all streets, antes included
        self.dead = [0] * len(self.behind)  # what is in the pot, but is no part of a bet
        self.in_hand = list(range(len(self.behind)))
        self.actions: list[Action] = []
        self.street = "preflop"
        self.last_street_bet = "preflop"  # the last on which two players could still bet
        self._on_street = [0] * len(self.behind)
        self._to_act: deque[int] | None = None  # None until the posts are over
        for event in seating.events:
            if event.kind in DECISIONS:
                self._decide(event)
            elif event.kind in POSTS:
                self._post(event)
            elif event.kind in ("flop", "turn", "river"):
                self._next_street(event)
            elif event.kind == "summary":
                self._finish(event)

    def _post(self, event: Event) -> None:
        if self._to_act is not None:
            raise Fault(event.line, "this is posted after the betting has begun")
        seat = self._seat_of[event.player]
        amount = sum(part.cents for part in event.amounts)
        live = self._live_part(event, seat, amount)
        if event.kind != "ante":
            self._on_street[seat] += live
        self.bets[seat] += live
        self.dead[seat] += amount - live
        self._pay(event, seat, event.kind, amount)

    def _live_part(self, event: Event, seat: int, amount: int) -> int:
        """How much of a post the others must match."""
        seating = self._seating
        if event.kind == "ante":
            return min(amount, max(seating.ante + self._on_street[seat] - self.bets[seat], 0))
        if event.kind == "big blind" or (
            event.kind == "small blind" and self._is_small_blind(seat)
        ):
            if self._on_street[seat]:
                raise Fault(event.line, "this player has posted a blind already")
            return amount
        if event.kind == "small blind" and self._record.is_tournament:
            raise Fault(event.line, "this small blind does not sit next before the big blind")
        big = seating.blinds[1]
        return big if amount >= big else 0

    def _is_small_blind(self, seat: int) -> bool:
        return seat == len(self.behind) - 2

    def _decide(self, event: Event) -> None:
        seat = self._seat_of[event.player]
        to_act = self._waiting()
        if len(self.in_hand) == 1 or not to_act:
            raise Fault(event.line, "the betting was over before this")
        if seat != to_act[0]:
            raise self._missing(event, to_act[0])
        to_act.popleft()

        highest = max(self._on_street)
        amount = self._amount_added(event, seat, highest)
        self._on_street[seat] += amount
        self.bets[seat] += amount
        kind = event.kind
        if kind == "fold":
            self.in_hand.remove(seat)
        elif kind in ("bet", "raise"):
            kind = self._name_of_bet(seat, highest)
        self._pay(event, seat, kind, amount)
        if self._on_street[seat] > highest:
            self._open_round(after=seat, is_reopened=True)

    def _amount_added(self, event: Event, seat: int, highest: int) -> int:
        """What a decision puts in, once it is known to be legal."""
        so_far = self._on_street[seat]
        if event.kind == "fold":
            return 0
        if event.kind == "check":
            if so_far < highest:
                raise Fault(event.line, f"this checks a bet of {spelled(highest)}")
            return 0
        amount = event.amounts[0].cents
        if event.kind == "raise":
            to = event.amounts[1].cents
            if to - amount not in (*self._on_street, self._price(highest)):
                raise Fault(event.line, f"this does not add up, as the bet was {spelled(highest)}")
            amount = to - so_far
        to = so_far + amount
        is_all_in_for_less = amount == self.behind[seat] and to < self._price(highest)
        if event.kind == "call":
            is_legal = to in (highest, self._price(highest))
        else:
            is_legal = to >= highest and amount > 0
        if not is_legal and not is_all_in_for_less:
            owed = spelled(self._price(highest) - so_far)
            raise Fault(event.line, f"this does not add up, as it was {owed} to call")
        return amount

    def _price(self, highest: int) -> int:
        """The bet to match. Some sites ask for a whole big blind, though it was posted short."""
        return max(highest, self._seating.blinds[1]) if self.street == "preflop" else highest

    def _name_of_bet(self, seat: int, highest: int) -> str:
        """Sites differ on what they call a bet or a raise, so we go by the chips."""
        if self._on_street[seat] <= highest:
            return "call"
        return "raise" if highest else "bet"

    def _pay(self, event: Event, seat: int, kind: str, amount: int) -> None:
        behind = self.behind[seat]
        if amount > behind or (event.is_all_in and amount < behind):
            tag = "an all-in of" if event.is_all_in else "it adds"
            cause = f"{tag} {spelled(amount)}, but the player had {spelled(behind)} left"
            raise Fault(event.line, f"this does not add up: {cause}")
        self.behind[seat] -= amount
        is_all_in = amount == behind
        self.actions.append(
            Action(self.street, seat, kind, amount, self._on_street[seat], is_all_in)
        )

    def _waiting(self) -> deque[int]:
        """Those who are yet to act on this street, in order."""
        if self._to_act is None:
            self._open_round(after=len(self.behind) - 1)
        assert self._to_act is not None
        return self._to_act

    def _with_chips(self) -> list[int]:
        return [seat for seat in self.in_hand if self.behind[seat]]

    def _open_round(self, after: int, *, is_reopened: bool = False) -> None:
        """Give a turn to everyone with chips, from the seat after this one."""
        seats = sorted(self._with_chips(), key=lambda seat: seat <= after)
        self._to_act = deque(seat for seat in seats if not (is_reopened and seat == after))

    def _close_round(self, event: Event) -> None:
        """Nobody may be left to act, but for a player who has nobody to bet against or to call."""
        to_act = self._waiting()
        if not to_act or len(self.in_hand) == 1:
            return
        seat = to_act[0]
        owes = any(self._on_street[seat] < self._on_street[rival] for rival in self.in_hand)
        if owes or len(self._with_chips()) > 1:
            raise self._missing(event, seat)

    def _next_street(self, event: Event) -> None:
        self._close_round(event)
        if event.kind != _STREET_AFTER.get(self.street):
            raise Fault(event.line, f"the {event.kind} cannot follow the {self.street}")
        self.street = event.kind
        if len(self._with_chips()) > 1:
            self.last_street_bet = self.street
        self._on_street = [0] * len(self.behind)
        players = len(self.behind)
        has_small_blind = players > 2 and (self._seating.blinds[0] or not self._seating.blinds[1])
        self._open_round(after=players - (3 if has_small_blind else 2))

    def _finish(self, event: Event) -> None:
        self._close_round(event)
        if len(self.in_hand) > 1 and self.street != "river":
            raise Fault(event.line, f"the {_STREET_AFTER[self.street]} is missing before this")

    def _missing(self, event: Event, seat: int) -> Fault:
        """The fault when a seat has not acted by this event. A damaged line is the likely cause."""
        player = self._seating.seats[seat].player
        numbers = (other.line.number for other in self._record.events)
        last_read = max((number for number in numbers if number < event.line.number), default=0)
        for line in self._record.unread:
            if last_read < line.number < event.line.number and line.text.startswith(player):
                return Fault(line, "it was this player's turn, and this is no action that we know")
        return Fault(event.line, f"{brief(player)} was to act before this: a line is missing")
