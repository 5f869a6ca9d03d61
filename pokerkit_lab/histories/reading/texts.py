"""From one text to its hands, and a fault for each that cannot be read."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from typing import NamedTuple

from . import phh
from .grammar import pattern
from .hand import HandHistory, hand_of
from .notices import Tournaments
from .parser import parse
from .record import Cause, Fault, Line, Record, or_fault
from .sites import SITES, ipoker, pokerstars

_LONGEST_LINE = 1000  # characters; the rest of a longer one is no part of a hand
_LONGEST_HAND = 5000  # lines, with its chat
_BYTE_ORDER_MARK = "\ufeff"  # files that were joined have one at the start of each

_SUMMARY = pattern(
    r"(?:Poker\w++ (?:\d )?|Winamax Poker {dash} |\*++ \w++ )?Tournament "
    r"(?:summary\b|history for\b|#\d++,.{0,200}+\s++(?:.{0,200}+\s++)?Buy-in)"
)


def _any_of(*headers: re.Pattern[str]) -> str:
    """One expression, with no named groups."""
    return re.sub(r"\?P<\w+>", "?:", f"(?:{'|'.join(header.pattern for header in headers)})")


STARTS_A_HAND = re.compile(
    _any_of(_SUMMARY, ipoker.HEADER, *(site.header for site in SITES)), re.IGNORECASE
)
_BEFORE_A_HEADER = re.compile(
    rf"[\n{_BYTE_ORDER_MARK}](?=[^\S\n]*+{STARTS_A_HAND.pattern})", re.IGNORECASE
)
# A site that is stopped as it writes starts its next hand in the middle of the line. Any words
# before it would pass for the name of another room.
_NAMED_HEADERS = _any_of(*(site.header for site in SITES if site is not pokerstars.OTHER_ROOMS))
_JOINED_HEADER = re.compile(rf'(?:(?<=[^\s"“*])|(?<=: )){_NAMED_HEADERS}', re.IGNORECASE)

# How we tell a hand that no site's header leads, from a title or a note between hands.
_ANY_PLAY = pattern(
    r"^Seat \d|\s(?:folds|checks)\b|\s(?:calls|raises|bets|posts)\s"
    r"|^\w++ \d\d?: [^(]++\(|^\*\*\* [^\d*]++\*"  # a seat or a street, in any language
)
_ANY_NUMBER = pattern(r"(?:\b(?:hand|game|stage)\b[^\d#]{0,30}|#)#?(?P<number>[a-z]{0,3}\d{3,})")
_FEWEST_PLAYS = 3
_NAMES = ", ".join(dict.fromkeys(site.name for site in SITES))
_KNOWN = f"we read the English text of {_NAMES} and PHH"


class _Stretch(NamedTuple):
    """A part of a text, from one header up to the next; or what comes before the first."""

    first_line: int
    text: str

    def cut_at(self, places: Iterable[int]) -> Iterator["_Stretch"]:
        start, line = 0, self.first_line
        for end in chain(places, [len(self.text)]):
            yield _Stretch(line, self.text[start:end].replace(_BYTE_ORDER_MARK, ""))
            line += self.text.count("\n", start, end)
            start = end

    def lines(self) -> Iterator[Line]:
        """Those that are not empty."""
        numbered = enumerate(map(str.strip, self.text.split("\n")), self.first_line)
        return (Line(number, text[:_LONGEST_LINE]) for number, text in numbered if text)


def hands_in(
    text: str, tournaments: Tournaments, report: Callable[[float], object] = lambda _share: None
) -> Iterator[HandHistory | Fault]:
    """Each hand of a text, or its fault; or one fault if there is none. It reports progress."""
    whole = _Stretch(1, text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", ""))
    is_phh = phh.is_phh(whole.text)
    boundaries = (phh.BEFORE_A_HAND if is_phh else _BEFORE_A_HEADER).finditer(whole.text)
    last_line = whole.text.count("\n") + 1
    is_empty = True
    for stretch in whole.cut_at(boundary.end() for boundary in boundaries):
        if is_phh:
            outcomes = _played(phh.records(stretch.text, stretch.first_line), tournaments)
        else:
            outcomes = _read_stretch(stretch, tournaments)
        is_empty &= not outcomes
        yield from outcomes
        report(stretch.first_line / last_line)
    if is_empty:
        first = next(whole.lines(), None)
        reason = f"no hand starts here or below; {_KNOWN}" if first else "the text is empty"
        yield Fault(first or Line(1, ""), reason, Cause.NO_HANDS)


def _read_stretch(stretch: _Stretch, tournaments: Tournaments) -> list[HandHistory | Fault]:
    """Only a stretch with a fault is searched for hands that are joined, as that is slow."""
    outcomes = _played(_records(stretch), tournaments)
    if any(isinstance(outcome, Fault) for outcome in outcomes):
        second_line = stretch.text.find("\n") + 1
        joins = [header.start() for header in _JOINED_HEADER.finditer(stretch.text, second_line)]
        if joins and second_line:
            return _played(chain.from_iterable(map(_records, stretch.cut_at(joins))), tournaments)
    return outcomes


def _played(records: Iterable[Record | Fault], known: Tournaments) -> list[HandHistory | Fault]:
    return [
        each if isinstance(each, Fault) else or_fault(each.number, hand_of, each, known)
        for each in records
    ]


def _records(stretch: _Stretch) -> Iterator[Record | Fault]:
    """The hand that a stretch starts with, and any that follow it with no header that we know."""
    start = stretch.text.lstrip()
    lines = stretch.lines()
    if ipoker.HEADER.match(start):
        yield from ipoker.records(stretch.text, stretch.first_line)
        return
    if _SUMMARY.match(start):
        yield Fault(next(lines), "this is a tournament's summary, and no hand", Cause.SUMMARY)
    else:
        for site in SITES:
            if header := site.header.match(start):
                try:
                    record, following = parse(site, header, list(islice(lines, _LONGEST_HAND)))
                except Fault as fault:
                    yield replace(fault, number=header["number"] or "")
                else:
                    yield record
                    lines = chain(following, lines)
                break
    yield from _unknown_hands(lines)


def _unknown_hands(lines: Iterable[Line]) -> Iterator[Fault]:
    """A fault for each run of plays among lines that lie outside the hands of known sites.

    It names the first line with a hand's number that comes before the run, if there is one.
    """
    reason = f"its site is unknown, or its first line is missing or damaged; {_KNOWN}"
    kept = (line for line in lines if _ANY_PLAY.search(line.text) or _ANY_NUMBER.search(line.text))
    numbered = None
    for are_plays, group in groupby(kept, lambda line: bool(_ANY_PLAY.search(line.text))):
        run = list(islice(group, _FEWEST_PLAYS))
        if not are_plays:
            numbered = Fault(
                run[0], reason, Cause.UNKNOWN_SITE, _ANY_NUMBER.findall(run[0].text)[0]
            )
        elif len(run) == _FEWEST_PLAYS:
            yield numbered or Fault(run[0], reason, Cause.UNKNOWN_SITE)
