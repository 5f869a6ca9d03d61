"""The lines of a hand that are no part of its play: who is away, who went out, and for what.

Each hand tells only a little of its tournament, so those of a text are taken together. Any other
such line that names an amount may move money, and so refuses the hand.
"""

import itertools
import re
from typing import TypeAlias

from .grammar import AMOUNT, pattern
from .record import CENTS, DECISIONS, Record, unknown_money

_FINISH = pattern(
    r".+ (?:finished (?:the tournament )?in (?P<place>\d(?:[\s,]?\d){0,6})(?:\w{0,2} place)?"
    r"|wins the tournament)"
    r"(?P<prize>.*?receive[sd] {amount}.*|.*?)\.?"
)
_BOUNTY = pattern(
    r".+ (?:wins|split) (?:the )?{amount} (?:bounty for eliminating .+"
    r"|for (?:eliminating|splitting) .+ bounty increases by {second} to .+)"
)
_PRESENCE = pattern("{player}(?<!:):? (?:(?P<leaves>is sitting out)|has returned)")
# These have a number that is no amount, or money that is no part of the hand.
HARMLESS = pattern(
    r"\b(?:joins|joined|leaves|left|removed from) the table|\bmoved from table|\bto play after"
    r"|connected\b|\bseconds\b|\btime bank"
    r"|\bhas (?:timed|returned)|\bsit(?:s|ting) out|\bre-?buys?\b|\badd-on\b|\btable deposit"
    r"|\bwins an? .*(?:entry|ticket)|\bfinished\b.*\bin \d|^seat \d+:"
)
_AN_AMOUNT = re.compile(rf"(?<=[\s(\[/:]){AMOUNT}(?!\w)", re.IGNORECASE)
# What a heading says of a knockout tournament: its name, or a buy-in in three parts.
_KNOCKOUT = pattern(
    r"bount(?:y|ies)|knock.?out|\b[MPST]{0,2}KO\b|mystery|battle royale|hunter|progressive"
    r"|{unused} ?\+ ?{unused} ?\+ ?{unused}"
)
_EQUAL_PRIZES = pattern(r"satell?ite|\bsat\b|qualif|\bsteps?\b|double or nothing|quitte ou double")
_ROUND_SHARE = 0.05  # a progressive event's share is a multiple of this


def check_for_money(record: Record) -> None:
    """Refuse a hand that has a line with an amount, unless we know what it means."""
    for line in record.unread:
        if not _AN_AMOUNT.search(line.text) or _FINISH.match(line.text) or _BOUNTY.match(line.text):
            continue
        names = [player for player in record.seats if line.text.startswith(player)]
        after_name = line.text.removeprefix(max(names, key=len, default=""))
        if _AN_AMOUNT.search(after_name) and not HARMLESS.search(after_name):
            raise unknown_money(line)


def away_by_player(record: Record) -> dict[str, set[str]]:
    """Who is sitting out at each player's first decision. It is empty if nobody ever is."""
    # Each change is a line, a player, and whether they are away from there on.
    changes = [(seat.line, seat.player, True) for seat in record.seats.values() if seat.is_away]
    for line in record.unread:
        if found := _PRESENCE.fullmatch(line.text):
            changes.append((line, found["player"], bool(found["leaves"])))
    if not changes:
        return {}
    # One who bets, with no word of a return, was never away.
    bettors = {event.player for event in record.events if event.kind in ("call", "bet", "raise")}
    never_away = bettors - {player for _line, player, leaves in changes if not leaves}
    away = {}
    for event in record.events:
        if event.kind in DECISIONS and event.player not in away:
            is_away = {player: leaves for line, player, leaves in changes if line < event.line}
            away[event.player] = {player for player in is_away if is_away[player]} - never_away
    return away


class TournamentFacts:
    """What the text shows of one tournament. It is filled in as the hands are read.

    A table is known by the sum of its chips, in cents. At the last table, that never changes.
    """

    def __init__(self, heading: str) -> None:
        self.heading = heading
        self.is_knockout = bool(_KNOCKOUT.search(heading))
        self.pays_equally = bool(_EQUAL_PRIZES.search(heading))  # as far as its name tells
        self.currency = next((sign for sign in heading if sign in "$€£₹₮"), "money")
        self.most_left: dict[int, int] = {}  # by table: the players, as places show
        self._is_shootout = "match round" in heading.lower()  # other tables do not matter there
        self._knockouts: set[tuple[int, int]] = set()  # the cash, and what went on the head
        self._prizes: dict[int, int | None] = {}  # by place; None if it is not stated as money
        self._most_seated: dict[int, int] = {}  # by table
        self._last_tables: set[int] = set()

    def add(self, record: Record) -> None:
        """Take what one more hand tells."""
        finishes: dict[int, int | None] = {}
        for line in record.unread:
            if found := _FINISH.fullmatch(line.text):
                unstated = None if found["prize"] else 0
                prize = line.amount(found["amount"]).cents if found["amount"] else unstated
                finishes[line.amount(found["place"] or "1").cents // CENTS] = prize
            elif found := _BOUNTY.fullmatch(line.text):
                cash, on_the_head = (
                    line.amount(found[part] or "0") for part in ("amount", "second")
                )
                if cash.cents:
                    self._knockouts.add((cash.cents, on_the_head.cents))
        stated = [event.amounts for event in record.of_kind["knockout"] if event.amounts]
        self._knockouts.update((cash.cents, on_the_head.cents) for cash, on_the_head in stated)
        self._prizes |= finishes
        seats = record.seats.values()
        self.is_knockout |= bool(self._knockouts or record.of_kind["knockout"])
        self.is_knockout |= any(seat.bounty for seat in seats)

        table = record.table_cents
        seated = sum(seat.stack > 0 for seat in seats)
        self._most_seated[table] = max(seated, self._most_seated.get(table, 0))
        if finishes and max(finishes) > seated:
            self.most_left[table] = max(finishes)
        elif finishes:
            self._last_tables.add(table)

    @property
    def progressive(self) -> float | None:
        """The share of a bounty that goes on the winner's head, if a knockout has shown it."""
        if not self._knockouts:
            return None
        cash, on_the_head = max(self._knockouts)  # the largest, in which a cent matters least
        share = on_the_head / (cash + on_the_head)
        round_share = round(round(share / _ROUND_SHARE) * _ROUND_SHARE, 2)
        is_within_a_cent = abs(share - round_share) * (cash + on_the_head) <= 1
        return round_share if is_within_a_cent else share

    @property
    def fixed_bounty(self) -> float | None:
        """The bounty on every head, if all the knockouts paid the same, and none made one grow."""
        if len(self._knockouts) != 1:
            return None
        [(cash, on_the_head)] = self._knockouts
        return None if on_the_head else cash / CENTS

    @property
    def prizes(self) -> list[float]:
        """All the prizes, if the text shows them down to a place that won nothing; or else none."""
        in_order = map(self._prizes.get, itertools.count(1))
        paid = [cents / CENTS for cents in itertools.takewhile(bool, in_order) if cents]
        is_whole = self._prizes.get(len(paid) + 1) == 0 and paid == sorted(paid, reverse=True)
        return paid if is_whole else []

    def has_other_tables(self, table: int) -> bool:
        """Whether the text shows that there were players, or chips, elsewhere."""
        if table in self._last_tables or self._is_shootout:
            return False
        return table in self.most_left or table < max(self._most_seated)

    def is_last_table(self, table: int, last: int) -> bool:
        """Whether the places show that the table has everyone, or it once seated the `last`."""
        seated_them = last <= self._most_seated[table] and not self.has_other_tables(table)
        return seated_them or table in self._last_tables


Tournaments: TypeAlias = dict[tuple[str, str], TournamentFacts]  # by site and number


def tournament_of(record: Record, known: Tournaments) -> TournamentFacts | None:
    """A hand's tournament among those that are `known`, with what this hand tells."""
    if record.tournament is None:
        return None
    key = (record.site, record.tournament)
    if key not in known:
        known[key] = TournamentFacts(record.heading)
    known[key].add(record)
    return known[key]
