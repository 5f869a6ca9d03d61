"""One hand's lines as a record of events, by its site's patterns.

A line that fits no pattern is passed over, since sites print many notices. If it was a damaged
action, the ledger misses that action, and names the line. `notices` reads the rest.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from ..._core.checks import brief
from .grammar import LISTS, RUNS, Site, pattern
from .notices import HARMLESS
from .record import BOARD_STREETS, DECISIONS, POSTS, Cause, Event, Fault, Line, Record, Seat

_LONGEST_HEADING = 12  # lines before the first seat
_PLAY = {*POSTS, *DECISIONS, *BOARD_STREETS.values()}
_RUN_OF = {"": 0} | {name: run for run, word in enumerate(RUNS) for name in (word, str(run + 1))}

_SEAT_NUMBER = pattern(r"Seat (?P<seat>\d{1,5}): ?")
_BUTTON = pattern(r"Seat #?(?P<seat>\d\d?) is the button")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# The year comes first or last, and the month is in the middle.
_TIME = pattern(
    r"\b(\d{1,4})[-/.\s](\d\d?|[a-z]{3})[-/.\s](\d{1,4})[\sT-]+(\d\d?):(\d\d?)(?::(\d\d?))?"
)
_CHAT = pattern(r'.*\ssaid,\s["“]')
_LISTED = pattern(r"[\s(]{amount}")  # unlike the number in "Side pot-1"
_SHOWED = pattern("(?:showed|mucked) {cards}")
_HEDGED = pattern("cash(?:ed)?.?out|insurance")
_MONEY = pattern(r"[$€£₹₮] ?\d|\d ?[$€£₹₮]")
_WON = pattern(r"(?:won|collected) \(?{amount}")


def parse(site: Site, header: re.Match[str], lines: Sequence[Line]) -> tuple[Record, list[Line]]:
    """The hand that starts at the first line, and whatever lines follow it."""
    first_seat = next((at for at, line in enumerate(lines) if _SEAT_NUMBER.match(line.text)), None)
    if first_seat is None and len(lines) <= _LONGEST_HEADING:
        raise Fault(
            lines[-1], "the text ends here, before the seats: the hand is cut off", Cause.CUT_OFF
        )
    record = _read_heading(site, header, lines[:first_seat][:_LONGEST_HEADING])
    remaining = iter(lines[first_seat:])
    _read_to_the_result(site, record, remaining)
    following = _read_the_rest(site, record, remaining, spacing=lines[1].number - lines[0].number)
    if site.mend:
        site.mend(record)
    return record, following


def time_in(heading: str) -> datetime | None:
    """The last time that a heading gives: PokerStars follows the player's own with its own."""
    times = _TIME.findall(heading)
    if not times:
        return None
    first, month, last, *clock = times[-1]
    day, year = sorted([int(first), int(last)])
    hour, minute, second = (int(part or 0) for part in clock)
    try:
        number = int(month) if month.isdigit() else 1 + _MONTHS.index(month.lower())
        return datetime(year, number, day, hour, minute, second)
    except ValueError:
        return None


def level_in(game: re.Match[str], line: Line) -> tuple[int, int] | None:
    """The blinds that a pattern has found, if it has."""
    if not game.groupdict().get("second"):
        return None
    return line.amount(game["amount"]).cents, line.amount(game["second"]).cents


def _read_heading(site: Site, header: re.Match[str], lines: Sequence[Line]) -> Record:
    """A record with no seats or events yet."""
    heading = "\n".join(line.text for line in lines)
    game = site.game.search(heading)
    if game is None:
        raise Fault(
            lines[0], "this is not no-limit hold'em, or its blinds cannot be read", Cause.OTHER_GAME
        )
    button = _BUTTON.search(heading)
    tournament = site.tournament.search(heading)
    return Record(
        site=header.groupdict().get("room", site.name),
        number=header["number"] or "",
        header=lines[0],
        heading=heading,
        level=level_in(game, lines[0]),
        button=int(button["seat"]) if button else None,
        tournament=(tournament["number"] or heading) if tournament else None,
        time=time_in(heading),
        lists_newcomers=site.lists_newcomers,
        wins_have_uncalled=site.wins_have_uncalled,
    )


def _read_to_the_result(site: Site, record: Record, lines: Iterator[Line]) -> None:
    """Take the lines from the first seat on, as far as a result."""
    for line in lines:
        start = None if record.events else _SEAT_NUMBER.match(line.text)
        if start and (seat := site.seat.fullmatch(line.text, start.end())):
            record.add_seat(_seat(line, int(start["seat"]), seat.groupdict("")))
            continue
        events = _events_in(site, record, line)
        if events is None:
            if start:
                raise Fault(line, "cannot read this seat")
            _check_for_a_stranger(site, record, line)
            record.unread.append(line)
        for event in events or ():
            record.add(event)
        if events and events[0].kind in site.results:
            return
    raise Fault(
        line, "the text ends here, before the result: it is cut off or damaged", Cause.CUT_OFF
    )


def _read_the_rest(site: Site, record: Record, lines: Iterator[Line], spacing: int) -> list[Line]:
    """Take what remains of the hand, and give the lines that are no part of it.

    It ends where play starts again, or at a line that we do not know if there is a gap before it:
    more than the `spacing` of its other lines.
    """
    outside: list[Line] = []
    previous = record.events[-1].line
    for line in lines:
        events = _events_in(site, record, line)
        if events is None:
            is_a_notice = _starts_with_a_name(record, line.text) or HARMLESS.search(line.text)
            if not is_a_notice and line.number > previous.number + spacing:
                return [*outside, line, *lines]
            has_a_name = any(f" {name} " in line.text.replace(":", " ") for name in record.seats)
            is_ours = is_a_notice or has_a_name or _MONEY.search(line.text)
            (record.unread if is_ours else outside).append(line)
        for event in events or ():
            if event.kind in _PLAY:
                return [*outside, line, *lines]
            record.add(event)
        previous = line
    return outside


def _seat(line: Line, number: int, parts: dict[str, str]) -> Seat:
    stack = line.amount(parts["amount"]).cents
    bounty = line.amount(parts["second"]).cents if parts.get("second") else None
    return Seat(line, number, parts["player"], stack, bounty, bool(parts.get("away")))


def _events_in(site: Site, record: Record, line: Line) -> list[Event] | None:
    """What a line tells, which for chat or a note is nothing; or None if we do not know it."""
    if record.of_kind["summary"] and (results := _seat_results(record, line)) is not None:
        return results
    for kind, parts in site.grammar.readings(line.text):
        player = parts["player"]
        if player and player not in record.seats:
            player = " ".join(player.split())  # Ignition pads a name
            if player not in record.seats:
                continue
        amounts = [line.amount(text) for text in (parts["amount"], parts["second"]) if text]
        run = _RUN_OF[parts["run"].lower()]
        event = Event(line, kind, player, amounts, parts["cards"], bool(parts["all_in"]), run)
        if kind == "all-in":
            event = event._replace(kind="bet", is_all_in=True)
        events = [] if kind == "note" else [event]
        for name in LISTS:
            if parts[name]:
                listed = list(map(line.amount, _LISTED.findall(parts[name])))
                events.append(Event(line, name, amounts=listed))
        return events
    return [] if _is_chat(site, record, line.text) else None


def _check_for_a_stranger(site: Site, record: Record, line: Line) -> None:
    """An action by someone who has no seat is a fault. A "name" with a colon starts some chat."""
    for _kind, parts in site.grammar.readings(line.text)[:1]:
        if ": " not in parts["player"]:
            raise Fault(line, f"{brief(parts['player'])} has no seat, or the line is damaged")


def _seat_results(record: Record, line: Line) -> list[Event] | None:
    """Those of a line such as "Seat 3: Ann (button) showed [Ah Kd] and won (840)"; or else None."""
    start = _SEAT_NUMBER.match(line.text)
    player = record.player_at(int(start["seat"])) if start else ""
    if not start or not player or not line.text.startswith(player, start.end()):
        return None
    result = line.text[start.end() + len(player) :]
    if "folded" in result.lower():
        record.folded.add(player)
    events = [Event(line, "show", player, cards=cards) for cards in _SHOWED.findall(result)]
    if _HEDGED.search(result):
        events.append(Event(line, "hedge", player))
    if won := _WON.findall(result):
        events.append(Event(line, "won", player, list(map(line.amount, won))))
    return events


def _is_chat(site: Site, record: Record, text: str) -> bool:
    """Whether someone says this line. A stranger's talk of money might be the site's own."""
    said = [text[len(name) + 1 :].lstrip() for name in record.seats if text.startswith(f"{name}:")]
    if site.has_bare_chat:
        is_a_strangers = ": " in text and not _SEAT_NUMBER.match(text) and not _MONEY.search(text)
        return bool(said) or is_a_strangers
    # After "Ann:", only talk starts with another name.
    return bool(_CHAT.match(text)) or any(_starts_with_a_name(record, words) for words in said)


def _starts_with_a_name(record: Record, text: str) -> bool:
    return any(text.startswith((f"{name} ", f"{name}:")) for name in record.seats)
