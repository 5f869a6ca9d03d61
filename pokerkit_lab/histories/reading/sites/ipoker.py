"""The iPoker network: its own XML, and the text that PokerTracker exports.

The XML has a `session` with its facts, and a `game` for each hand. Real files are often joined or
left open, so each game is parsed alone.
"""

import html
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from ...._core.checks import brief
from ..grammar import AMOUNT, DEALT, STARRED_STREETS, Grammar, Site, pattern
from ..parser import level_in, time_in
from ..record import (
    BOARD_STREETS,
    CENTS,
    Amount,
    Cause,
    Event,
    Fault,
    Line,
    Record,
    Seat,
    or_fault,
    unknown_money,
)

HEADER = pattern(r"(?:<\?xml[^>]{0,99}+>\s*+)?<session\b")

_PART = re.compile(r"<(?:session|game)\b(?:[^<]++|<(?!session\b|game\b))*+")
_FACT = re.compile(r"<(\w++)>([^<]*+)</")
_NUMBER = re.compile(r"<game[^>]*gamecode=.(\w+)")
_GAME = pattern(
    r"(?:Texas )?{hold'em} (?:NL|SL|БЛ)(?: (?:[A-Z]{3})?{amount}/(?:[A-Z]{3})?{second})?"
)
_AMOUNT = pattern(rf"(?:[A-Z]{{3}} ?)?{AMOUNT}(?: ?[A-Z]{{3}})?")
_NOTHING = pattern(r"(?<![\d.,])0++(?![\d.,])")
_CARD = pattern(r"\b([cdhs])(10|\w)\b")
_LONGEST_QUOTE = 200  # characters of an element, for a message

# By an action's `type`. Only a raise gives the total, and not what is added.
_KINDS = {
    "0": "fold",
    "1": "small blind",
    "2": "big blind",
    "3": "call",
    "4": "check",
    "5": "bet",
    "6": "bet",
    "7": "bet",
    "15": "ante",
    "23": "raise",
}
_ALL_IN = "7"
_SITTING_OUT = ("8", "9")


def _rank_first(cards: str) -> str:
    """Such as "10H" for "H10"."""
    return _CARD.sub(r"\2\1", cards)


def records(text: str, first_line: int) -> Iterator[Record | Fault]:
    """Each game's record, or why it has none."""
    session: dict[str, str] = {}
    line_number, counted_to = first_line, 0
    for part in _PART.finditer(text):
        line_number += text.count("\n", counted_to, part.start())
        counted_to = part.start()
        xml = part[0]
        facts = {name: html.unescape(value).strip() for name, value in _FACT.findall(xml)}
        if xml.startswith("<session"):
            session = facts
            continue
        header = Line(line_number, xml[:_LONGEST_QUOTE].partition(">")[0] + ">")
        number = "".join(_NUMBER.findall(header.text))
        yield or_fault(number, _record, xml, session | facts, header, number)


def _record(xml: str, facts: dict[str, str], header: Line, number: str) -> Record:
    game_type = _GAME.match(facts.get("gametype", ""))
    if not game_type:
        raise Fault(
            header, f"{brief(facts.get('gametype', ''))} is not no-limit hold'em", Cause.OTHER_GAME
        )
    body, end, _ = xml.partition("</game>")  # if it has no end, the ledger tells if it is whole
    try:
        game = ElementTree.fromstring(body + "</game>")
    except ElementTree.ParseError as error:
        cause = Cause.DAMAGED if end else Cause.CUT_OFF
        raise Fault(header, f"this game's XML is cut off or damaged: {error}", cause) from None

    is_tournament = any(fact.startswith("tournament") for fact in facts)
    tournament = facts.get("tournamentcode") or facts.get("tablename", "")
    buy_in = facts.get("buyin", "")
    bounty_clue = "" if _NOTHING.search(buy_in) else buy_in  # three parts, none of them nothing
    # Programs that are new enough to give their version return an uncalled bet.
    returns_bets = facts.get("uncalled_bet_enabled", "true" if "client_version" in facts else "")
    level = level_in(game_type, header)
    if facts.get("smallblind") and facts.get("bigblind"):
        level = _amount(header, facts["smallblind"]).cents, _amount(header, facts["bigblind"]).cents
    record = Record(
        site="iPoker",
        number=number,
        header=header,
        heading=f"{facts.get('tournamentname', '')} #{tournament} {bounty_clue}",
        level=level,
        button=None,
        tournament=tournament if is_tournament else None,
        time=time_in(facts.get("startdate", "")),
        wins_have_uncalled=returns_bets.lower() != "true",
    )
    for player in game.iter("player"):
        if player.get("name"):  # or else the seat is empty
            _add_player(record, player)
    for one_round in game.iter("round"):
        for element in sorted(one_round, key=lambda each: each.get("no", "").zfill(9)):
            _add_event(record, element, facts.get("nickname"))
    return record


def _add_player(record: Record, player: ElementTree.Element) -> None:
    line = _line_of(record, player)
    name = player.get("name", "")
    number = _amount(line, player.get("seat", "")).cents // CENTS
    record.add_seat(Seat(line, number, name, _amount(line, player.get("chips", "")).cents))
    if player.get("dealer") == "1":
        record.button = number
    record.add(Event(line, "collect", name, [_amount(line, player.get("win", "0"))]))
    if player.find("knockout") is not None:
        record.add(Event(line, "knockout"))


def _add_event(record: Record, element: ElementTree.Element, hero: str | None) -> None:
    line = _line_of(record, element)
    player, code = element.get("player", ""), element.get("type", "").lower()
    if element.tag == "cards" and code in BOARD_STREETS.values():
        record.add(Event(line, code, cards=_rank_first(element.text or "?")))
    elif player not in record.seats:
        raise Fault(line, f"{brief(player)} has no seat")
    elif element.tag == "cards":
        kind = "dealt" if player == hero else "show"
        record.add(Event(line, kind, player, cards=_rank_first(element.text or "")))
    elif code in _KINDS:
        kind = _KINDS[code]
        amounts = [] if kind in ("fold", "check") else [_amount(line, element.get("sum", ""))]
        record.add(Event(line, kind, player, amounts, is_all_in=code == _ALL_IN))
    elif code not in _SITTING_OUT:
        raise unknown_money(line)


def _line_of(record: Record, element: ElementTree.Element) -> Line:
    """An element's words, at the line where its game starts."""
    attributes = " ".join(f'{name}="{value}"' for name, value in element.items())
    return Line(record.header.number, f"<{element.tag} {attributes}>")


def _amount(line: Line, printed: str) -> Amount:
    if not _AMOUNT.fullmatch(printed.strip()):
        raise Fault(line, f"cannot read the amount {brief(printed)}")
    return line.amount(printed)


def _mend_the_text(record: Record) -> None:
    """The header says whether an uncalled bet is returned, or is counted as won."""
    record.wins_have_uncalled = "uncalled:y" not in record.heading.lower()
    for seat in record.seats.values():
        if "dealer" in seat.line.text.rpartition("in chips")[2].lower():
            record.button = seat.number
    record.rewrite(event._replace(cards=_rank_first(event.cards)) for event in record.events)


IPOKER_TEXT = Site(
    name="iPoker",
    header=pattern(r"(?<!_)GAME #(?P<number>\d+)(?=:? (?:Version:|Texas |Omaha ))"),
    game=pattern(r"Texas {hold'em} NL (?:Tournament|{amount}/{second}(?=\s))"),
    tournament=pattern(r"NL Tournament(?:.*\nTable .*?, (?P<number>\d+))?"),
    seat=pattern(r"{player} \({amount} in chips\)(?: DEALER| \(REBUY\)| \(ADDON\))*"),
    grammar=Grammar(
        ("ante", "{player}: Post Ante(?P<all_in> Allin)? {amount}"),
        ("small blind", "{player}: Post SB(?P<all_in> Allin)? {amount}"),
        ("big blind", "{player}: Post BB(?P<all_in> Allin)? {amount}"),
        ("fold", "{player}: Fold"),
        ("check", "{player}: Check"),
        ("call", "{player}: Call {amount}"),
        ("bet", "{player}: Bet {amount}"),
        ("bet", "{player}: Raise {amount}"),
        ("raise", r"{player}: Raise \(NF\) {amount}"),
        ("all-in", "{player}: Allin {amount}"),
        ("show", "{player}: Shows {cards}.*"),
        ("muck", "{player}: Mucks {cards}.*"),
        ("collect", "{player}: wins {amount}"),
        ("note", "Total pot {unused}(?P<rake> Rake .*)?"),
        *DEALT,
        *STARRED_STREETS,
    ),
    results=("collect",),
    mend=_mend_the_text,
)
