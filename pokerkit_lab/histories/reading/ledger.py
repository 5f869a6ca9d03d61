"""The ledger of a hand's chips. It follows the rules, so that a missing or wrong line is caught."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..._core.checks import brief
from ...cards import STREETS
from ...game.settlement import cut_into_pots
from .record import BOARD_STREETS, DECISIONS, POSTS, Event, Fault, Line, Record, spelled
from .seating import Seating

_STREET_AFTER = dict(pairwise(STREETS.values()))
_OWN_BLINDS = (("small blind", "SB"), ("big blind", "BB"))


class Action(NamedTuple):
    """A post or a decision. Amounts are in cents."""

    street: str
    seat: int  # its place in the order of action before the flop
    kind: str  # one of `POSTS` or `DECISIONS`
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


class Pot(NamedTuple):
    """The main pot or a side pot."""

    cents: int
    contenders: tuple[int, ...]  # the seats that can win it


class Ledger:
    """The betting of one hand, and the pots that it makes. Lists are by seat, and in cents."""

    def __init__(self, record: Record, seating: Seating) -> None:
        self._record = record
        self._seating = seating
        self.players = [seat.player for seat in seating.seats]
        self.behind = [seat.stack for seat in seating.seats]
        self.in_hand = list(range(len(self.players)))
        self.actions: list[Action] = []
        self.street = "preflop"
        self.last_street_bet = "preflop"  # the last on which two players could still bet
        self._bets = [0] * len(self.players)  # on all streets, antes included
        self._on_street = [0] * len(self.players)
        self._dead = record.cents("drop")  # what is in the pot, but is no part of a bet
        self._to_act = list(self.in_hand)  # on this street, in order
        self._over_the_cap = [0] * len(self.players)  # set aside from `behind`, until the end
        for event in record.events:
            if event.kind in DECISIONS:
                self._decide(event, self.players.index(event.player))
            elif event.kind in POSTS:
                self._post(event, self.players.index(event.player))
            elif event.kind in BOARD_STREETS.values() and not event.run:
                self._next_street(event)
        self._finish(record.end)
        self.has_all_in = len(self.in_hand) > 1 and self._with_chips() != self.in_hand
        self.behind = [sum(chips) for chips in zip(self.behind, self._over_the_cap, strict=True)]

        called, highest = sorted(self._bets)[-2:]
        self.bettor = self._bets.index(highest)
        self.uncalled = highest - called
        self.behind[self.bettor] += self.uncalled
        self.pots = self._pots(called)

    def _post(self, event: Event, seat: int) -> None:
        if self.street != "preflop" or (self.actions and self.actions[-1].kind in DECISIONS):
            raise Fault(event.line, "this is posted after the betting has begun")
        amount = sum(part.cents for part in event.amounts)
        if event.kind == "straddle":
            amount -= self._on_street[seat]
        live = self._live_part(event, seat, amount)
        if event.kind != "ante":
            self._on_street[seat] += live
        self._bets[seat] += live
        self._dead += amount - live
        self._pay(event, seat, event.kind, amount)
        if not self.behind[seat]:
            self._to_act = self._with_chips()

    def _live_part(self, event: Event, seat: int, amount: int) -> int:
        """How much of a post the others must match."""
        if event.kind == "ante":
            due = self._seating.ante + self._on_street[seat] - self._bets[seat]
            return 0 if self._record.has_dead_antes else min(amount, max(due, 0))
        if event.kind == "straddle":
            if amount <= 0:
                raise Fault(event.line, "this player has posted as much already")
            return amount
        is_live = event.kind in ("big blind", "post")
        is_own = (event.kind, self._seating.names[seat]) in _OWN_BLINDS
        if (is_live or is_own) and self._on_street[seat] and amount:
            raise Fault(event.line, "this player has posted a blind already")
        if is_own:
            return amount
        if event.kind == "small blind" and self._record.is_tournament:
            raise Fault(event.line, "this small blind does not sit next before the big blind")
        big = self._seating.blinds[1]
        return min(amount, big) if is_live or amount >= big else 0

    def _decide(self, event: Event, seat: int) -> None:
        self._take_turn(event, seat)
        highest = max(self._on_street)
        amount = self._amount_added(event, seat, highest)
        self._on_street[seat] += amount
        self._bets[seat] += amount
        # Sites differ on what they call a bet or a raise, so we go by the chips.
        kind = "call" if amount else event.kind.removesuffix(" or call")
        if self._on_street[seat] > highest and event.kind != "call":
            kind = "raise" if highest else "bet"
        self._pay(event, seat, kind, amount)
        if kind == "fold":
            self.in_hand.remove(seat)
        if self._on_street[seat] > highest:
            self._to_act = [other for other in self._with_chips(after=seat) if other != seat]

    def _take_turn(self, event: Event, seat: int) -> None:
        """A site may fold a player who is away, though the posts have put them all-in."""
        is_folded_away = event.kind == "fold" and seat in self.in_hand and not self.behind[seat]
        if len(self.in_hand) == 1 or not (self._to_act or is_folded_away):
            raise Fault(event.line, "the betting was over before this")
        if not is_folded_away and (due := self._to_act.pop(0)) != seat:
            raise self._missing(event.line, due)

    def _amount_added(self, event: Event, seat: int, highest: int) -> int:
        """What a decision puts in, once it is known to be legal."""
        so_far = self._on_street[seat]
        if event.kind == "check" and so_far < highest:
            raise Fault(event.line, f"this checks a bet of {spelled(highest)}")
        if not event.amounts:
            return min(highest - so_far, self.behind[seat]) if event.kind == "check or call" else 0
        # Some sites ask for a whole big blind, though it was posted short.
        price = max(highest, self._seating.blinds[1]) if self.street == "preflop" else highest
        amount = event.amounts[0].cents
        if event.kind == "raise":
            to = event.amounts[-1].cents
            if len(event.amounts) > 1 and to - amount not in (*self._on_street, price):
                raise Fault(event.line, f"this does not add up, as the bet was {spelled(highest)}")
            amount = to - so_far
        to = so_far + amount
        is_all_in_for_less = amount == self.behind[seat] and to < price
        is_legal = to in (highest, price) if event.kind == "call" else to >= highest and amount > 0
        if not is_legal and not is_all_in_for_less:
            owed = spelled(price - so_far)
            raise Fault(event.line, f"this does not add up, as it was {owed} to call")
        return amount

    def _pay(self, event: Event, seat: int, kind: str, amount: int) -> None:
        if event.is_all_in and self._record.is_capped and not any(self._over_the_cap):
            self._set_the_cap(self._seating.seats[seat].stack - self.behind[seat] + amount, seat)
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

    def _set_the_cap(self, cap: int, seat: int) -> None:
        """A player who is "all-in" for less than their stack shows where the cap lies."""
        stacks = [each.stack for each in self._seating.seats]
        if cap < stacks[seat]:
            self._over_the_cap = np.clip(np.subtract(stacks, cap), 0, self.behind).tolist()
            self.behind = np.subtract(self.behind, self._over_the_cap).tolist()

    def _with_chips(self, after: int = -1) -> list[int]:
        """Those who are in the hand and not all-in, from the seat after this one."""
        seats = [seat for seat in self.in_hand if self.behind[seat]]
        return sorted(seats, key=lambda seat: seat <= after)

    def _close_round(self, line: Line) -> None:
        """Nobody may be left to act, but for a player who has nobody to bet against or to call."""
        if self._to_act and len(self.in_hand) > 1:
            seat = self._to_act[0]
            owes = any(self._on_street[seat] < self._on_street[rival] for rival in self.in_hand)
            if owes or len(self._with_chips()) > 1:
                raise self._missing(line, seat)

    def _next_street(self, event: Event) -> None:
        is_a_bomb_pot = not self._seating.blinds[1] and self.street == "preflop"
        if not is_a_bomb_pot or any(action.kind in DECISIONS for action in self.actions):
            self._close_round(event.line)
        if event.kind != _STREET_AFTER.get(self.street):
            raise Fault(event.line, f"the {event.kind} cannot follow the {self.street}")
        self.street = event.kind
        if len(self._with_chips()) > 1:
            self.last_street_bet = self.street
        self._on_street = [0] * len(self.players)
        self._to_act = self._with_chips(after=self._seating.first_after_flop - 1)

    def _finish(self, line: Line) -> None:
        self._close_round(line)
        if len(self.in_hand) > 1 and self.street != "river":
            raise Fault(line, f"the {_STREET_AFTER[self.street]} is missing before this")

    def _pots(self, called: int) -> list[Pot]:
        """From the main pot up, when no bet counts for more than was `called`."""
        bets = [min(bet, called) for bet in self._bets]
        if all(self.behind) and all(bets[seat] == called for seat in self.in_hand):  # as mostly
            cents = sum(bets) + self._dead
            return [Pot(cents, tuple(self.in_hand))] if cents else []
        layers = cut_into_pots(np.array(bets), self._dead)
        # A dealer joins layers with the same players, who include any folded while all-in.
        counted = [
            seat for seat, left in enumerate(self.behind) if seat in self.in_hand or not left
        ]
        cents_for: Counter[tuple[int, ...]] = Counter()
        for cents, paid_in in zip(layers.chips.tolist(), layers.paid_in.tolist(), strict=True):
            if cents:
                cents_for[tuple(seat for seat in counted if paid_in[seat])] += cents
        pots = [
            Pot(cents, tuple(seat for seat in seats if seat in self.in_hand))
            for seats, cents in cents_for.items()
        ]
        if not all(pot.contenders for pot in pots):
            last_fold = self._record.of_kind["fold"][-1]
            raise Fault(last_fold.line, "this leaves a side pot with nobody to win it")
        return pots

    def _missing(self, before: Line, seat: int) -> Fault:
        """The fault when a seat has not acted by this line. A damaged line is the likely cause."""
        player = self.players[seat]
        numbers = (other.line.number for other in self._record.events)
        last_read = max((number for number in numbers if number < before.number), default=0)
        for line in self._record.unread:
            if last_read < line.number < before.number and line.text.startswith(player):
                return Fault(line, "it was this player's turn, and this is no action that we know")
        return Fault(before, f"{brief(player)} was to act before this: a line is missing")
