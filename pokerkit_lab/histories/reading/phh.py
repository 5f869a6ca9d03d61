"""PHH, the open format of the PokerKit project, by its specification 0.0.2.

A hand is a TOML document, and a file of many has a table for each. Players are listed from the
small blind to the button, but two players' forced bets are listed the other way round. Fields that
start with an underscore are those that `write_phh` adds.
"""

import re
import tomllib
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any, NamedTuple

from ..._core.checks import brief
from .grammar import RUNS
from .record import BOARD_STREETS, CENTS, Amount, Cause, Event, Fault, Line, Record, Seat, or_fault

BEFORE_A_HAND = re.compile(r"\n(?=[^\S\n]*+\[[^\[\],\n]++\][^\S\n]*+(?:#.*)?$)", re.MULTILINE)

_VARIANT = re.compile(r"""^[\ufeff \t]*+["']?variant["']?[ \t]*+=""", re.MULTILINE)
_LONGEST_PREFACE = 100_000  # characters before the first hand's variant
_MOST_CHIPS = 1e12
_STREET_OF = {2 * size: street for size, street in BOARD_STREETS.items()}  # by a board's characters
_FLOP, _RIVER = min(_STREET_OF), max(_STREET_OF)
_ACTION = re.compile(
    r"(?:d db (?P<board>\S+)|d dh p(?P<holder>\d\d?) (?P<hole>\S+)"
    r"|p(?P<actor>\d\d?) (?:(?P<verb>f|cc)|cbr (?P<to>\d+(?:\.\d*)?)"
    r"|(?P<shows>sm)(?: (?P<cards>\S+))?))"
)


def is_phh(text: str) -> bool:
    return bool(_VARIANT.search(text, 0, _LONGEST_PREFACE))


def records(text: str, first_line: int) -> Iterator[Record | Fault]:
    """The record of the hand in a document or in one table, if it has a hand; or else why not."""
    header = Line(first_line, text.strip().partition("\n")[0][:200])
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        yield Fault(header, f"this is damaged TOML, counting lines from here: {error}")
        return
    name = ""
    if len(fields) == 1 and isinstance(next(iter(fields.values())), dict):
        [(name, fields)] = fields.items()
    is_the_users_own = name.startswith("_") or all(field.startswith("_") for field in fields)
    if "variant" in fields or not is_the_users_own:
        number = str(fields.get("hand", name))
        yield or_fault(number, _record, _Fields(fields, header), number)


class _Fields(NamedTuple):
    """A hand's fields, each checked for its type when it is asked for."""

    given: dict[str, Any]
    header: Line

    def line(self, name: str) -> Line:
        return Line(self.header.number, f"{name} = {self.given.get(name, '')}")

    def texts(self, name: str, count: int | None = None) -> list[str]:
        """An array of strings; or if it is absent, no strings or `count` empty ones."""
        texts = self.given.get(name, [""] * (count or 0))
        is_fit = isinstance(texts, list) and all(isinstance(text, str) for text in texts)
        if not is_fit or count not in (None, len(texts)):
            raise Fault(self.line(name), f"this must list {count or 'only'} strings")
        return list(texts)

    def cents(self, name: str, count: int | None = None, *, is_signed: bool = False) -> list[int]:
        """An array of amounts. If its `count` is not given, it may have any."""
        amounts, line = self.given.get(name), self.line(name)
        if not isinstance(amounts, list) or count not in (None, len(amounts)):
            raise Fault(line, "this must list an amount for each player")
        listed = [_cents(line, amount) for amount in amounts]
        if not is_signed and any(cents < 0 for cents in listed):
            raise Fault(line, "no amount here may be negative")
        return listed


def _cents(line: Line, amount: object) -> int:
    if (
        not isinstance(amount, int | float)
        or isinstance(amount, bool)
        or not abs(amount) < _MOST_CHIPS
    ):
        raise Fault(line, f"{brief(amount)} is no known amount")
    cents = round(CENTS * amount)
    if abs(cents - CENTS * amount) > 1e-6 + 1e-15 * abs(cents):
        raise Fault(line, f"{amount} is finer than a hundredth of a chip")
    return cents


def _record(fields: _Fields, number: str) -> Record:
    given = fields.given
    if given.get("variant") != "NT":
        cause = Cause.OTHER_GAME if "variant" in given else Cause.DAMAGED
        raise Fault(fields.line("variant"), "this is not NT, which is no-limit hold'em", cause)
    stacks = fields.cents("starting_stacks")
    names = fields.texts("players", len(stacks))
    players = [name or f"p{place}" for place, name in enumerate(names, 1)]
    heading = str(given.get("_tournament", given.get("event", "")))
    # No field says so, but a tournament has levels, or is an event whose chips are no money.
    is_for_chips = "event" in given and "currency" not in given
    is_tournament = is_for_chips or "level" in given or "_tournament" in given
    record = Record(
        site=str(given.get("venue", "PHH")),
        number=number,
        header=fields.header,
        heading=heading,
        level=None,
        button=len(players) - 1,
        tournament=heading if is_tournament else None,
        time=_time(given),
        is_capped=given.get("_capped") is True,
        has_dead_antes=given.get("ante_trimming_status") is not True,
    )
    bounties = fields.cents("_bounties", len(players)) if "_bounties" in given else None
    for place, (player, stack) in enumerate(zip(players, stacks, strict=True)):
        bounty = bounties[place] if bounties else None
        record.add_seat(Seat(fields.line("starting_stacks"), place, player, stack, bounty))
    _add_posts(record, fields)
    _add_actions(record, fields)
    _add_own_fields(record, fields)
    _add_results(record, fields)
    return record


def _time(given: dict[str, Any]) -> datetime | None:
    try:
        day = datetime(given["year"], given["month"], given["day"])
        return datetime.combine(day, given.get("time", time()))
    except (KeyError, TypeError, ValueError, OverflowError):
        return None


def _add_posts(record: Record, fields: _Fields) -> None:
    """Antes go in first. PokerKit writes a newcomer's post as a negative blind."""
    seats = list(record.seats.values())
    seats = seats[::-1] if len(seats) == 2 else seats
    antes = fields.cents("antes", len(seats))
    blinds = fields.cents("blinds_or_straddles", len(seats), is_signed=True)
    due = [cents for cents in blinds if cents > 0]
    kinds = iter(["big blind"] if len(due) == 1 else ["small blind", "big blind"])
    if due:
        record.level = (due[0], due[1]) if len(due) > 1 else (0, due[0])
    for seat, ante in zip(seats, antes, strict=True):
        _add(record, fields.line("antes"), "ante", seat.player, min(ante, seat.stack))
    for seat, ante, blind in zip(seats, antes, blinds, strict=True):
        kind = next(kinds, "straddle") if blind > 0 else "dead blind"
        posted = min(abs(blind), seat.stack - ante)
        _add(record, fields.line("blinds_or_straddles"), kind, seat.player, posted)


def _add_actions(record: Record, fields: _Fields) -> None:
    players = dict(enumerate(record.seats, 1))
    hero = fields.given.get("_hero")
    holes = dict.fromkeys(record.seats, "")  # cards may be dealt one at a time
    board = ""
    for action in fields.texts("actions"):
        line = Line(fields.header.number, action)
        if not (said := " ".join(action.partition("#")[0].split())):
            continue
        found = _ACTION.fullmatch(said)
        player = players.get(int(found["holder"] or found["actor"] or 0), "") if found else ""
        if not found or not (player or found["board"]):
            raise Fault(line, "this is no action of hold'em by these players", Cause.UNKNOWN_LINE)
        if len(board) > _RIVER or len(holes.get(player, "")) > _FLOP:
            raise Fault(line, "too many cards were dealt before this")
        if found["board"]:
            board += found["board"]
            if len(board) >= _FLOP:
                record.add(Event(line, _STREET_OF.get(len(board), "river"), cards=board))
        elif found["hole"]:
            holes[player] += found["hole"]
            cards = "" if "?" in holes[player] or len(holes[player]) <= 2 else holes[player]
            kind = "dealt" if hero in (None, player) else "show"
            record.add(Event(line, kind, player, cards=cards))
        elif found["shows"]:
            cards = found["cards"] or ""
            record.add(Event(line, "show" if cards else "muck", player, cards=cards.strip("-")))
        elif found["to"]:
            record.add(Event(line, "raise", player, [Amount(_cents(line, float(found["to"])), 1)]))
        else:
            record.add(Event(line, "fold" if found["verb"] == "f" else "check or call", player))
    if not record.events:
        raise Fault(fields.line("actions"), "the hand has no actions", Cause.CUT_OFF)


def _add_own_fields(record: Record, fields: _Fields) -> None:
    given, count = fields.given, len(record.seats)
    line = fields.line("_other_boards")
    for run, board in enumerate(fields.texts("_other_boards"), 1):
        if run == len(RUNS):
            raise Fault(line, f"a hand has at most {len(RUNS)} boards")
        for length, street in _STREET_OF.items():
            if any(first.cards != board[:length] for first in record.of_kind[street][:1]):
                record.add(Event(line, street, cards=board[:length], run=run))
    if given.get("_knockout") is True:
        line = fields.line("_progressive")
        on_the_head = _cents(line, given.get("_progressive", 0))
        amounts = [Amount(CENTS - on_the_head, 1), Amount(on_the_head, 1)]
        record.add(Event(line, "knockout", amounts=amounts if 0 < on_the_head < CENTS else ()))
    for name, kind in (("_dropped", "drop"), ("_rake", "rake")):
        _add(record, fields.line(name), kind, "", _cents(fields.line(name), given.get(name, 0)))
    if "_cashouts" in given:
        cashouts = fields.cents("_cashouts", count, is_signed=True)
        for player, cents in zip(record.seats, cashouts, strict=True):
            kind = "site pays" if cents > 0 else "site takes"
            _add(record, fields.line("_cashouts"), kind, player, abs(cents))


def _add_results(record: Record, fields: _Fields) -> None:
    """With no finishing stacks or winnings, the cards decide, and there is no rake."""
    given, count = fields.given, len(record.seats)
    name = "finishing_stacks" if "finishing_stacks" in given else "winnings"
    results = fields.cents(name, count) if name in given else []
    record.states_winnings = any(results)
    for player, cents in zip(record.seats, results, strict=False):
        kind = "collect" if name == "winnings" else "balance"
        record.add(Event(fields.line(name), kind, player, [Amount(cents, 1)]))


def _add(record: Record, line: Line, kind: str, player: str, cents: int) -> None:
    """An event with this amount, if there is any."""
    if cents > 0:
        record.add(Event(line, kind, player, [Amount(cents, 1)]))
