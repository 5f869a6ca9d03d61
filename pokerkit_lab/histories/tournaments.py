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
    currency: str = "money"  # the sign on its buy-in, if it has one
    _is_played_by_table: bool = False  # as a shootout is, so that other tables do not matter
    _knockouts: set[Knockout] = field(default_factory=set)
    _prizes: dict[int, int | None] = field(default_factory=dict)  # by place
    _most_seated: dict[int, int] = field(default_factory=dict)  # by table
    _most_left: dict[int, int] = field(default_factory=dict)  # by table, as places show
    _last_tables: set[int] = field(default_factory=set)

    def add(self, record: Record) -> None:
        """Take what one more hand tells."""
        if not self._most_seated:
            self._read_heading(record.heading)
        self._knockouts.update(notices.knockouts(record))
        self.is_knockout |= bool(self._knockouts) or any(seat.bounty for seat in record.seats)

        table = table_of(record)
        seated = sum(seat.stack > 0 for seat in record.seats)
        self._most_seated[table] = max(seated, self._most_seated.get(table, 0))
        finishes = dict(notices.finishes(record))
        self._prizes |= finishes
        if finishes and max(finishes) > seated:
            self._most_left[table] = max(finishes)
        elif finishes:
            self._last_tables.add(table)

    def _read_heading(self, heading: str) -> None:
        self.is_knockout = bool(_KNOCKOUT.search(heading))
        self.pays_equally = bool(_EQUAL_PRIZES.search(heading))
        self.currency = next((sign for sign in heading if sign in "$€£₹"), self.currency)
        self._is_played_by_table = "match round" in heading.lower()

    @property
    def progressive(self) -> float | None:
        """The share of a bounty that goes on the winner's head, if a knockout has shown it."""
        if not self._knockouts:
            return None
        largest = max(self._knockouts)  # in which a cent matters least
        whole = sum(largest)
        share = largest.on_the_head / whole
        round_share = round(round(share / _ROUND_SHARE) * _ROUND_SHARE, 2)
        is_within_a_cent = abs(share - round_share) * whole <= 1
        return round_share if is_within_a_cent else share

    @property
    def fixed_bounty(self) -> float | None:
        """The bounty on every head, if all the knockouts paid the same, and none made one grow."""
        if len(self._knockouts) != 1:
            return None
        [knockout] = self._knockouts
        return None if knockout.on_the_head else knockout.cash / CENTS

    @property
    def prizes(self) -> list[float]:
        """All the prizes, if the text shows them down to a place that won nothing; or else none."""
        in_order = map(self._prizes.get, itertools.count(1))
        paid = [cents / CENTS for cents in itertools.takewhile(bool, in_order) if cents]
        is_whole = self._prizes.get(len(paid) + 1) == 0 and paid == sorted(paid, reverse=True)
        return paid if is_whole else []

    def has_other_tables(self, table: int) -> bool:
        """Whether the text shows that there were players, or chips, elsewhere."""
        if table in self._last_tables or self._is_played_by_table:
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
