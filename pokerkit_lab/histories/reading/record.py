"""What every site's text is turned into: a record of seats and events, each with its line.

Amounts are held as whole cents, hundredths of a chip, so that sums are exact.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, TypeVar

from ..._core.checks import brief
from ..._core.numerals import read_money
from ..._views import words
from ..._views.table import shorten
from ...cards import STREETS
from ...errors import InputError
from ...game.posting import MAX_SEATS

Result = TypeVar("Result")

CENTS = 100  # in a chip, or in a unit of money
NUMBER = r"[0-9](?:[0-9]|[.,'\s][0-9]){0,24}[km]?"
_MOST_DIGITS = 12  # of whole chips, so that a float holds a whole table's cents exactly

POSTS = ("ante", "small blind", "big blind", "dead blind", "post", "straddle")
DECISIONS = ("fold", "check", "call", "bet", "raise", "check or call")
BOARD_STREETS = {size: street for size, street in STREETS.items() if size}


class Amount(NamedTuple):
    """A printed amount, in cents."""

    cents: int
    precision: int  # what its last digit stands for

    def agrees_with(self, least: float, most: float | None = None) -> bool:
        """Whether an amount, or one in a span, could have been printed so."""
        rounding = self.precision / 2
        return least - rounding <= self.cents <= (least if most is None else most) + rounding


@functools.lru_cache(4096)
def read_amount(text: str) -> Amount | None:
    """The amount in text that has a `NUMBER`; or None if its marks or its size make no sense."""
    if text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS:  # as most are
        return Amount(CENTS * int(text), CENTS)
    try:
        value = read_money(re.findall(NUMBER, text.lower())[0])
    except InputError:
        return None
    precision = CENTS * 10 ** int(value.as_tuple().exponent)
    if precision < 1 or value > 10**_MOST_DIGITS:
        return None
    return Amount(round(CENTS * float(value)), round(precision))


def spelled(cents: float) -> str:
    """An amount as a message gives it."""
    return words.chips(round(cents) / CENTS)


class Line(NamedTuple):
    """A line of the user's text, without the space around it."""

    number: int  # from 1
    text: str

    def amount(self, printed: str) -> Amount:
        """The amount in a part of this line."""
        amount = read_amount(printed)
        if amount is None:
            raise Fault(self, f"cannot read the amount {brief(printed)}")
        return amount


class Cause(StrEnum):
    """Why something is left out. Users see the counts under these names."""

    OTHER_GAME = "another game"
    REPEAT = "a repeat"
    SUMMARY = "a tournament summary"
    UNKNOWN_SITE = "an unknown site"
    UNKNOWN_LINE = "an unknown line with money"
    CUT_OFF = "cut off"
    DAMAGED = "damaged or not adding up"
    NO_HANDS = "a file with no hands"
    UNREADABLE = "a file that cannot be read"
    OTHER_FILE = "another kind of file"


@dataclass(eq=False)
class Fault(Exception):
    """Why a hand cannot be read, and the line that shows it."""

    line: Line
    reason: str
    cause: Cause = Cause.DAMAGED
    number: str = ""  # the hand's, if it is known

    @property
    def name(self) -> str:
        return f"#{shorten(self.number, 40)}" if self.number else f"at line {self.line.number}"

    def __str__(self) -> str:
        if not self.line.text:
            return self.reason
        hand = f"hand {self.name}, " if self.number else ""
        return f"{hand}line {self.line.number} ({shorten(self.line.text, 110)!r}): {self.reason}"


def or_fault(number: str, read: Callable[..., Result], *arguments: object) -> Result | Fault:
    """What a step of reading a hand gives; or else its fault, with the hand's number."""
    try:
        return read(*arguments)
    except Fault as fault:
        return replace(fault, number=number)


def unknown_money(line: Line) -> Fault:
    """The fault of a line that has an amount, and that no pattern fits."""
    return Fault(line, "this may move money, and is no action that we know", Cause.UNKNOWN_LINE)


class Seat(NamedTuple):
    """A player at the table, who may not be dealt in."""

    line: Line
    number: int
    player: str
    stack: int
    bounty: int | None = None
    is_away: bool = False


class Event(NamedTuple):
    """One thing that the text says happened. Its kind is one of:

    ante, small blind, big blind    a post of `amounts[0]`
    post                            a newcomer's, which counts as a bet up to the big blind
    dead blind                      the same, but if it is less than that, none of it counts
    straddle                        a post that brings the player's bet to `amounts[0]`
    drop                            the site adds `amounts[0]` to the pot
    deal                            the posts are over
    dealt, show, muck               `cards`, if they are given. The hero's alone are dealt
    fold, check                     a fold may show `cards`
    call, bet                       `amounts[0]` more goes in. A bet may be a raise
    check or call                   whichever the player can do
    raise                           to `amounts[-1]`; an amount before it is the rise, or is added
    flop, turn, river               the new `cards` of a `run`, maybe after the earlier ones
    uncalled, collect               `amounts[0]` goes to the player
    hedge                           the player cashes out of an all-in, or insures it
    site pays, site takes           `amounts[0]` passes for that, outside the pot
    cash-out                        the site pays any `amounts`, and keeps what the player wins
    summary                         the hand is over
    total, pots, rake               the whole pot; the main and side pots; what the site took
    tax                             more rake, if the pot is short by as much
    board, won                      the summary's word on the board, and on a player's winnings
    balance                         a player's stack afterwards, which stands for any `collect`
    knockout                        a bounty is won; any `amounts` are as cash and on the head
    """

    line: Line
    kind: str
    player: str = ""
    amounts: Sequence[Amount] = ()
    cards: str = ""
    is_all_in: bool = False  # whether the text says so; many all-ins are not marked
    run: int = 0  # which board, if there are several


@dataclass
class Record:
    """One hand as its text tells it, before any of it is checked."""

    site: str
    number: str
    header: Line
    heading: str  # the header, and any lines between it and the seats
    level: tuple[int, int] | None  # the blinds, if the header gives them
    button: int | None  # a seat's number
    tournament: str | None  # what tells it from the site's others; None in a cash game
    time: datetime | None
    seats: dict[str, Seat] = field(default_factory=dict)  # by player
    events: list[Event] = field(default_factory=list)
    unread: list[Line] = field(default_factory=list)  # notices, or else damage
    folded: set[str] = field(default_factory=set)  # the players of whom the summary says so
    of_kind: dict[str, list[Event]] = field(default_factory=lambda: defaultdict(list))

    # The ways of the site, or of the table.
    is_capped: bool = False  # a player may be "all-in" with chips left
    has_dead_antes: bool = False  # one who is short of the ante can still win all the others'
    lists_newcomers: bool = False  # a tournament's seat may have no part in the hand
    states_winnings: bool = True
    wins_have_uncalled: bool = False  # where neither a line nor the sums tell

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.of_kind[event.kind].append(event)

    def rewrite(self, events: Iterable[Event]) -> None:
        """Put these in place of the events. They may be drawn from the old ones."""
        new = list(events)
        self.events.clear()
        self.of_kind.clear()
        for event in new:
            self.add(event)

    def rename(self, events: list[Event], kind: str) -> None:
        """Make some of the events of another kind."""
        if events:
            self.rewrite(
                each._replace(kind=kind) if each in events else each for each in self.events
            )

    def add_seat(self, seat: Seat) -> None:
        if seat.player in self.seats or self.player_at(seat.number):
            raise Fault(seat.line, "this seat or this player is listed twice")
        if len(self.seats) == MAX_SEATS:
            raise Fault(seat.line, f"a table seats at most {MAX_SEATS}")
        self.seats[seat.player] = seat

    def player_at(self, number: int) -> str:
        """The name of whoever has this seat; or ""."""
        return next((seat.player for seat in self.seats.values() if seat.number == number), "")

    def of_player(self, kind: str, player: str) -> list[Event]:
        """A player's events of one kind."""
        return [event for event in self.of_kind[kind] if event.player == player]

    def cents(self, kind: str, player: str = "") -> int:
        """The sum of those; or of the events that are nobody's."""
        own = self.of_kind[kind] and self.of_player(kind, player)  # mostly there are none
        return sum(amount.cents for event in own for amount in event.amounts)

    def clockwise(self, after: int, seats: Iterable[Seat] | None = None) -> list[Seat]:
        """The seats, or some of them, from the one after this number round to that one."""
        chosen = self.seats.values() if seats is None else seats
        return sorted(chosen, key=lambda seat: (seat.number <= after, seat.number))

    @property
    def is_tournament(self) -> bool:
        return self.tournament is not None

    @property
    def deal(self) -> Line:
        """Where the posts are over, at a site whose grammar marks it."""
        return self.of_kind["deal"][0].line if self.of_kind["deal"] else self.header

    @property
    def end(self) -> Line:
        """Where the play is over."""
        return (self.of_kind["summary"] or self.events[-1:])[0].line

    @property
    def table_cents(self) -> int:
        """All the chips at the table."""
        return sum(seat.stack for seat in self.seats.values())
