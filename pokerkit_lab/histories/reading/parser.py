"""One hand's lines as a record of events, by its site's patterns.

A line that fits no pattern is passed over, since sites print many notices. If it was a damaged
action, the ledger misses that action, and names the line. `notices` reads the rest.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime

from ..._core.checks import brief
from ...game.posting import MAX_SEATS
from .grammar import Grammar, Site, pattern
from .record import Event, Fault, Line, Record, Seat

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
    first_seat = next((at for at, line in enumerate(lines) if _SEAT_NUMBER.match(line.text)), None)
    if first_seat is None:
        raise Fault(lines[-1], "the text ends here, before the seats: the hand is cut off")
    record = _read_heading(site, number, lines[: min(first_seat, _LONGEST_HEADING)])
    remaining = iter(lines[first_seat:])
    _read_play(record, remaining)
    following = _read_summary(record, remaining)
    if not record.has_result:
        raise Fault(lines[-1], "the text ends here, before the result: it is cut off or damaged")
    return record, following


def _read_heading(site: Site, number: str, lines: Sequence[Line]) -> Record:
    """A record with no seats or events yet."""
    heading = "\n".join(line.text for line in lines)
    game = site.game.search(heading)
    if game is None:
        raise Fault(lines[0], "this is not no-limit hold'em, or its blinds cannot be read")
    button = _BUTTON.search(heading)
    return Record(
        site=site,
        number=number,
        header=lines[0],
        heading=heading,
        level=(lines[0].amount(game["amount"]).cents, lines[0].amount(game["second"]).cents),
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


def _read_play(record: Record, lines: Iterator[Line]) -> None:
    """Take the lines from the first seat to the start of the summary."""
    for line in lines:
        if not record.events and (seat := record.site.seat.fullmatch(line.text)):
            _add_seat(record, line, seat.groupdict(""))
            continue
        kind = _read_event(record, line, record.site.play)
        if kind == "summary":
            return
        if not kind and not _is_chat(record, line):
            if not record.events and _SEAT_NUMBER.match(line.text):
                raise Fault(line, "cannot read this seat")
            record.unread.append(line)


def _read_summary(record: Record, lines: Iterator[Line]) -> list[Line]:
    """Take the summary's lines. Gives those that follow the hand."""
    for line in lines:
        is_read = _read_seat_result(record, line) or _read_event(record, line, record.site.summary)
        if not is_read and not _is_chat(record, line):
            if record.has_result and not _starts_with_a_name(record, line.text):
                return [line, *lines]
            record.unread.append(line)
    return []


def _add_seat(record: Record, line: Line, parts: dict[str, str]) -> None:
    number, player = int(parts["seat"]), parts["player"]
    if player in record.seats or _player_at(record, number):
        raise Fault(line, "this seat or this player is listed twice")
    if len(record.seats) == MAX_SEATS:
        raise Fault(line, f"a table seats at most {MAX_SEATS}")
    stack = line.amount(parts["amount"]).cents
    bounty = line.amount(parts["second"]).cents if parts.get("second") else None
    record.seats[player] = Seat(line, number, player, stack, bounty, bool(parts.get("away")))


def _player_at(record: Record, number: int) -> str:
    """The name of whoever has this seat; or ""."""
    return next((seat.player for seat in record.seats.values() if seat.number == number), "")


def _read_event(record: Record, line: Line, grammar: Grammar) -> str:
    """Take a line if it is an event, and give its kind; or else "".

    An action by someone who has no seat is a fault.
    """
    stranger = ""
    for kind, parts in grammar.readings(line.text):
        player = parts["player"]
        if player and player not in record.seats:
            stranger = stranger or player
            continue
        if kind in _UNSUPPORTED:
            raise Fault(line, _UNSUPPORTED[kind])
        amounts = [line.amount(text) for text in (parts["amount"], parts["second"]) if text]
        record.add(Event(line, kind, player, amounts, parts["cards"], bool(parts["all_in"])))
        for name in ("pots", "rake"):  # which follow a total
            if parts[name]:
                listed = list(map(line.amount, _LISTED.findall(parts[name])))
                record.add(Event(line, name, amounts=listed))
        return kind
    # A "name" with a colon in it is the start of chat.
    if stranger and ": " not in stranger and not record.has_result and not _is_chat(record, line):
        raise Fault(line, f"{brief(stranger)} has no seat, or the line is damaged")
    return ""


def _read_seat_result(record: Record, line: Line) -> bool:
    """Take a summary's line such as "Seat 3: Ann (button) showed [Ah Kd] and won (840)"."""
    start = _SEAT_NUMBER.match(line.text)
    player = _player_at(record, int(start["seat"])) if start else ""
    if not start or not player or not line.text.startswith(player, start.end()):
        return False
    result = line.text[start.end() + len(player) :]
    if "folded" in result.lower():
        record.folded.add(player)
    if showed := _SHOWED.search(result):
        record.add(Event(line, "show", player, cards=showed["cards"]))
    if won := _WON.search(result):
        record.add(Event(line, "won", player, [line.amount(won["amount"])]))
    return True


def _is_chat(record: Record, line: Line) -> bool:
    """Whether someone says this line. After "Ann: ", only talk starts with another name."""
    _speaker, _, said = line.text.partition(": ")
    return bool(_CHAT.match(line.text)) or _starts_with_a_name(record, said)


def _starts_with_a_name(record: Record, text: str) -> bool:
    return any(text.startswith((f"{name} ", f"{name}:")) for name in record.seats)
