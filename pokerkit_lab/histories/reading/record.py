"""What every site's text is turned into: a record of seats and events, each with its line.

Amounts are held as whole cents, hundredths of a chip, so that sums are exact.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ..._core.checks import brief
from ..._core.numerals import read_money
from ..._views import words
from ..._views.table import shorten
from ...errors import InputError
from .grammar import NUMBER, Site

CENTS = 100  # in a chip, or in a unit of money
_MOST_DIGITS = 12  # of whole chips, so that a float holds a whole table's cents exactly

POSTS = ("ante", "small blind", "big blind", "dead blind")
DECISIONS = ("fold", "check", "call", "bet", "raise")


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
    """The amount in text that matches `AMOUNT`; or None if its marks or its size make no sense."""
    if text.isdigit() and len(text) <= _MOST_DIGITS:  # as most are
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


@dataclass(eq=False)
class Fault(Exception):
    """Why a hand cannot be read, and the line that shows it."""

    line: Line
    cause: str
    number: str = ""  # the hand's, if it is known

    @property
    def name(self) -> str:
        return f"#{shorten(self.number, 40)}" if self.number else f"at line {self.line.number}"

    def __str__(self) -> str:
        hand = f"hand {self.name}, " if self.number else ""
        return f"{hand}line {self.line.number} ({shorten(self.line.text, 110)!r}): {self.cause}"


class Seat(NamedTuple):
    """A player at the table, who may not be dealt in."""

    line: Line
    number: int
    player: str
    stack: int
    bounty: int | None
    is_away: bool


class Event(NamedTuple):
    """One thing that the text says happened. Its kind is one of:

    ante, small blind, big blind    a post of `amounts[0]`
    dead blind                      the same, of which only a big blind's worth counts as a bet
    deal                            the posts are over
    dealt, show, muck               `cards`, if they are given
    fold, check                     a fold may show `cards`
    call, bet                       `amounts[0]` more goes in. A bet may be a raise
    raise                           by `amounts[0]`, to `amounts[1]`
    flop, turn, river               the new `cards`, maybe after the earlier ones
    uncalled, collect               `amounts[0]` goes to the player
    hedge                           the player cashes out of an all-in, or insures it
    site pays, site takes           `amounts[0]` passes for that, outside the pot
    summary                         the hand is over
    total, pots, rake               the whole pot; the main and side pots; what the site took
    board, won                      the summary's word on the board, and on a player's winnings
    """

    line: Line
    kind: str
    player: str = ""
    amounts: Sequence[Amount] = ()
    cards: str = ""
    is_all_in: bool = False  # whether the text says so; many all-ins are not marked


@dataclass
class Record:
    """One hand as its text tells it, before any of it is checked."""

    site: Site
    number: str
    header: Line
    heading: str  # the header, and any lines between it and the seats
    level: tuple[int, int]  # the blinds, as the header gives them
    button: int | None  # a seat's number
    is_tournament: bool
    time: datetime | None
    seats: dict[str, Seat] = field(default_factory=dict)  # by player
    events: list[Event] = field(default_factory=list)
    unread: list[Line] = field(default_factory=list)  # notices, or else damage
    folded: set[str] = field(default_factory=set)  # the players of whom the summary says so
    of_kind: dict[str, list[Event]] = field(default_factory=lambda: defaultdict(list))

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.of_kind[event.kind].append(event)

    @property
    def has_result(self) -> bool:
        """Whether the summary has got as far as the result."""
        return bool(self.of_kind[self.site.result])

    @property
    def table_cents(self) -> int:
        """All the chips at the table."""
        return sum(seat.stack for seat in self.seats.values())
