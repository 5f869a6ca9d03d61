"""One hand's lines as a record of events, by its site's patterns.

A line that fits no pattern is passed over, since sites print many notices. If it was a damaged
action, the replay misses that action, and names the line. `notices` reads the rest.
"""

import functools
from collections.abc import Iterator, Sequence
from datetime import datetime

from .._core.checks import brief
from ..game.posting import MAX_SEATS
from .amounts import Amount, read_amount
from .events import Event, Fault, Line, Record, Seat
from .sites.grammar import Rules, Site, pattern

_LONGEST_HEADING = 12  # lines before the first seat

_SEAT_NUMBER = pattern(r"Seat (?P<seat>\d\d?): ")
_BUTTON = pattern(r"Seat #?(?P<seat>\d\d?) is the button")
_TOURNAMENT = pattern(r'\bTournament [#"“«]')
# The year comes first, or as at 888, last.
_TIME = pattern(r"\b(\d{1,4})[-/.\s](\d\d?)[-/.\s](\d{1,4})[\sT]+(\d\d?):(\d\d):(\d\d)")
_CHAT = pattern(r'.*\ssaid,\s["“]')
_LISTED = pattern(" {amount}")  # after a space, unlike the number in "Side pot-1"
_SHOWED = pattern("(?:showed|mucked) {cards}")
_WON = pattern(r"(?:won|collected) \(?{amount}")

_UNSUPPORTED = {
    "straddle": "a hand with a straddle is not supported",
    "cash drop": "a hand to which the site adds money is not supported",
    "two boards": "a hand that is run twice is not supported",
    "cash-out": "a hand in which a player cashes out is not supported",
}


def parse(site: Site, number: str, lines: Sequence[Line]) -> tuple[Record, Sequence[Line]]:
    """The hand that starts at the first line, and whatever lines follow it."""
    seat_lines = (place for place, line in enumerate(lines) if _SEAT_NUMBER.match(line.text))
    first_seat = next(seat_lines, len(lines))
    if first_seat == len(lines):
        raise Fault(lines[-1], "the text ends here, before the seats: the hand is cut off")
    record = _read_heading(site, number, lines[: min(first_seat, _LONGEST_HEADING)])
    parser = _Parser(site, record)
    remaining = iter(lines[first_seat:])
    parser.read_play(remaining)
    following = parser.read_summary(remaining)
    if not parser.is_paid:
        raise Fault(lines[-1], "the text ends here, before the result: it is cut off or damaged")
    return record, following


def _read_heading(site: Site, number: str, lines: Sequence[Line]) -> Record:
    """A record with no seats or events yet."""
    heading = "\n".join(line.text for line in lines)
    game = site.game.search(heading)
    if game is None:
        raise Fault(lines[0], "this is not no-limit hold'em, or its blinds cannot be read")
    small, big = (_amount(lines[0], text).cents for text in game.group("amount", "second"))
    button = _BUTTON.search(heading)
    return Record(
        site=site.name,
        number=number,
        header=lines[0],
        heading=heading,
        level=(small, big),
        button=int(button["seat"]) if button else None,
        is_tournament=bool(_TOURNAMENT.search(heading)),
        time=_time_in(heading),
    )


def _time_in(heading: str) -> datetime | None:
    """The last time that a heading gives: PokerStars follows the player's own with its own."""
    times = _TIME.findall(heading)
    if not times:
        return None
    year, month, day, hour, minute, second = map(int, times[-1])
    if day > year:
        year, day = day, year
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None


class _Parser:
    """Fills a record with seats and events."""

    def __init__(self, site: Site, record: Record) -> None:
        self._site = site
        self._record = record
        self._names: dict[int, str] = {}  # by the number of the seat
        self._players: set[str] = set()
        self.is_paid = False  # whether the summary has got as far as the result

    def read_play(self, lines: Iterator[Line]) -> None:
        """Take the lines from the first seat to the start of the summary."""
        record = self._record
        for line in lines:
            if not record.events and self._read_seat(line):
                continue
            kind = self._read_event(line, self._site.play)
            if kind == "summary":
                return
            if kind or self._is_chat(line):
                continue
            if not record.events and _SEAT_NUMBER.match(line.text):
                raise Fault(line, "cannot read this seat")
            record.unread.append(line)

    def read_summary(self, lines: Iterator[Line]) -> list[Line]:
        """Take the summary's lines. Gives those that follow the hand."""
        last_stated = "total" if self._site.states_pot else "collect"
        for line in lines:
            if self._read_result_of_seat(line):
                continue
            kind = self._read_event(line, self._site.summary)
            if kind == last_stated:
                self.is_paid = True
            elif kind or self._is_chat(line):
                continue
            elif self.is_paid and not self._starts_with_a_name(line.text):
                return [line, *lines]
            else:
                self._record.unread.append(line)
        return []

    def _read_seat(self, line: Line) -> bool:
        found = self._site.seat.fullmatch(line.text)
        if found is None:
            return False
        parts = found.groupdict()
        number = int(parts["seat"])
        player = parts["player"]
        if number in self._names or player in self._players:
            raise Fault(line, "this seat or this player is listed twice")
        if len(self._names) == MAX_SEATS:
            raise Fault(line, f"a table seats at most {MAX_SEATS}")
        stack = _amount(line, parts["amount"]).cents
        bounty = _amount(line, parts["second"]).cents if parts.get("second") else None
        self._record.seats.append(
            Seat(line, number, player, stack, bounty, bool(parts.get("away")))
        )
        self._names[number] = player
        self._players.add(player)
        return True

    def _read_event(self, line: Line, rules: Rules) -> str:
        """Take a line if it is an event, and give its kind; or else "".

        An action by someone who has no seat is a fault.
        """
        readings = rules.readings(line.text)
        for kind, player, printed, cards, is_all_in, lists in readings:
            if player and player not in self._players:
                continue
            if kind in _UNSUPPORTED:
                raise Fault(line, _UNSUPPORTED[kind])
            amounts = _amounts(line, printed) if printed else ()
            self._record.add(Event(line, kind, player, amounts, cards, is_all_in))
            for name, listed in lists.items():
                self._record.add(Event(line, name, amounts=_amounts(line, _LISTED.findall(listed))))
            return kind
        is_a_stranger = readings and ": " not in readings[0].player  # which would be chat
        if is_a_stranger and not self.is_paid and not self._is_chat(line):
            raise Fault(line, f"{brief(readings[0].player)} has no seat, or the line is damaged")
        return ""

    def _read_result_of_seat(self, line: Line) -> bool:
        """Take a summary's line such as "Seat 3: Ann (button) showed [Ah Kd] and won (840)"."""
        start = _SEAT_NUMBER.match(line.text)
        player = self._names.get(int(start["seat"])) if start else None
        if start is None or player is None or not line.text.startswith(player, start.end()):
            return False
        after_name = start.end() + len(player)
        cards, won, has_folded = _result(line.text[after_name:])
        if has_folded:
            self._record.folded.add(player)
        if cards:
            self._record.add(Event(line, "show", player, cards=cards))
        if won:
            self._record.add(Event(line, "won", player, _amounts(line, [won])))
        return True

    def _is_chat(self, line: Line) -> bool:
        """Whether someone says this line. After "Ann: ", only talk starts with another name."""
        _speaker, _, said = line.text.partition(": ")
        return bool(_CHAT.match(line.text)) or self._starts_with_a_name(said)

    def _starts_with_a_name(self, text: str) -> bool:
        return any(text.startswith((f"{name} ", f"{name}:")) for name in self._players)


@functools.lru_cache(256)  # most are alike: "folded before Flop"
def _result(text: str) -> tuple[str, str, bool]:
    """What a summary says of a seat: any cards, any winnings, and whether it folded."""
    showed = _SHOWED.search(text)
    won = _WON.search(text)
    return showed["cards"] if showed else "", won["amount"] if won else "", "folded" in text.lower()


def _amounts(line: Line, texts: Sequence[str]) -> tuple[Amount, ...]:
    return tuple([_amount(line, text) for text in texts])


def _amount(line: Line, text: str) -> Amount:
    amount = read_amount(text)
    if amount is None:
        raise Fault(line, f"cannot read the amount {brief(text)}")
    return amount
