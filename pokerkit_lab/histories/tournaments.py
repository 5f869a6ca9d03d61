"""What all the hands of one tournament in a text tell of it, though each tells only a little."""

import itertools
from dataclasses import dataclass, field

from . import notices
from .amounts import CENTS
from .events import Record
from .notices import Knockout
from .sites.grammar import pattern

_NUMBER = pattern(r"Tournament #(\w+)|\nTable: '.*\((\d+)\)#")  # the second is Winamax's
# What a heading says of a knockout tournament: its name, or a buy-in in three parts.
_KNOCKOUT = pattern(
    r"bount(?:y|ies)|knock.?out|\b[MPST]{0,2}KO\b|mystery|battle royale|hunter|progressive"
    r"|{unused} ?\+ ?{unused} ?\+ ?{unused}"
)
_EQUAL_PRIZES = pattern(r"satell?ite|\bsat\b|qualif|\bsteps?\b|double or nothing|quitte ou double")
_ROUND_SHARE = 0.05  # a progressive event's share is a multiple of this


@dataclass(eq=False)
class Tournament:
    """Filled in as the text is read.

    A table is known by the sum of its chips, in cents. At the last table, that never changes.
    """

    is_knockout: bool = False
    pays_equally: bool = False  # as far as its name tells
    _knockout: Knockout | None = None  # the largest, in which a cent matters least
    _prizes: dict[int, int | None] = field(default_factory=dict)  # by place
    _most_seated: dict[int, int] = field(default_factory=dict)  # by table
    _most_left: dict[int, int] = field(default_factory=dict)  # by table, as places show
    _last_tables: set[int] = field(default_factory=set)

    def add(self, record: Record) -> None:
        """Take what one more hand tells."""
        for knockout in notices.knockouts(record):
            self._knockout = max(knockout, self._knockout or knockout)
        has_bounties = self._knockout or any(seat.bounty for seat in record.seats)
        is_the_first = not self._most_seated
        self.is_knockout |= bool(
            has_bounties or (is_the_first and _KNOCKOUT.search(record.heading))
        )
        self.pays_equally |= bool(is_the_first and _EQUAL_PRIZES.search(record.heading))

        table = table_of(record)
        seated = sum(seat.stack > 0 for seat in record.seats)
        self._most_seated[table] = max(seated, self._most_seated.get(table, 0))
        finishes = dict(notices.finishes(record))
        self._prizes |= finishes
        if finishes and max(finishes) > seated:
            self._most_left[table] = max(finishes)
        elif finishes:
            self._last_tables.add(table)

    @property
    def progressive(self) -> float | None:
        """The share of a bounty that goes on the winner's head, if a knockout has shown it."""
        if self._knockout is None:
            return None
        whole = sum(self._knockout)
        share = self._knockout.on_the_head / whole
        round_share = round(round(share / _ROUND_SHARE) * _ROUND_SHARE, 2)
        is_within_a_cent = abs(share - round_share) * whole <= 1
        return round_share if is_within_a_cent else share

    @property
    def fixed_bounty(self) -> float | None:
        """The bounty on every head, if a knockout has shown that it never grows."""
        if self._knockout is None or self._knockout.on_the_head:
            return None
        return self._knockout.cash / CENTS

    @property
    def prizes(self) -> list[float]:
        """All the prizes, if the text shows them down to a place that won nothing; or else none."""
        in_order = map(self._prizes.get, itertools.count(1))
        paid = [cents / CENTS for cents in itertools.takewhile(bool, in_order) if cents]
        is_whole = self._prizes.get(len(paid) + 1) == 0 and paid == sorted(paid, reverse=True)
        return paid if is_whole else []

    def has_other_tables(self, table: int) -> bool:
        """Whether the text shows that there were players, or chips, elsewhere."""
        if table in self._last_tables:
            return False
        return table in self._most_left or table < max(self._most_seated)

    def most_left(self, table: int) -> int:
        """How many the text shows to have been left while these chips were at the table; or 0."""
        return self._most_left.get(table, 0)

    def is_last_table(self, table: int, last: int) -> bool:
        """Whether the places show that the table has everyone, or it once seated the `last`."""
        if table in self._last_tables:
            return True
        return last <= self._most_seated[table] and not self.has_other_tables(table)


def table_of(record: Record) -> int:
    """All the chips at a hand's table, in cents."""
    return sum(seat.stack for seat in record.seats)


class Tournaments:
    """Those of one text."""

    def __init__(self) -> None:
        self._by_number: dict[tuple[str, str], Tournament] = {}

    def add(self, record: Record) -> Tournament | None:
        """Take what a hand tells. Gives its tournament, or None for a cash game."""
        if not record.is_tournament:
            return None
        found = _NUMBER.search(record.heading)
        number = (found[1] or found[2]) if found else record.heading
        tournament = self._by_number.setdefault((record.site, number), Tournament())
        tournament.add(record)
        return tournament
