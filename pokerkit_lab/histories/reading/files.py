"""From a text or a file to its hands, and a message for each that cannot be read."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from ..._core import files, runtime
from ..._core.checks import brief
from ..._core.exceptions import InputError, warn
from ..._views import words
from .events import Fault, Line
from .hand import HandHistory, hand_of
from .parser import parse
from .sites import SITES
from .sites.grammar import pattern
from .tournaments import Tournament, tournament_of

LARGEST = 50_000_000  # bytes or characters: about 30,000 hands of a full table
_MOST_LINES = 3_000_000  # twice as many as the largest history has
_LONGEST_LINE = 1000  # characters; the rest of a longer one is no part of a hand
_MOST_EXPLAINED = 10  # hands in one message
_MOST_NAMED = 200

_HEADERS = "|".join(site.header.pattern for site in SITES).replace("?P<number>", "?:")
_BEFORE_A_HEADER = re.compile(rf"\n(?=[^\S\n]*+(?:{_HEADERS}))", re.IGNORECASE)
_BYTE_ORDER_MARK = "\ufeff"  # files that were joined have one at the start of each

# How we tell a hand that no site's header leads, from a title or a note between hands.
_ANY_PLAY = pattern(r"^Seat \d|\s(?:folds|checks)\b|\s(?:calls|raises|bets|posts)\s")
_ANY_NUMBER = pattern(r"(?:\b(?:hand|game|stage)\b[^\d#]{0,30}|#)#?(?P<number>[a-z]{0,3}\d{3,})")
_FEWEST_PLAYS = 3
_KNOWN = f"we read the English text of {words.listed([site.name for site in SITES])}"


def read_hands(
    text_or_path: files.PathLike, on_skip: Callable[[str], object] | None
) -> list[HandHistory]:
    """The hands in the order of play. The arguments are those of `histories.read`."""
    if on_skip is not None and not callable(on_skip):
        raise InputError(f"on_skip must be a function, or None, not {brief(on_skip)}")
    text = _text_of(text_or_path)
    tournaments: dict[tuple[str, str], Tournament] = {}
    outcomes = [each for lines in _lines_by_hand(text) for each in _hands_in(lines, tournaments)]
    hands = [each for each in outcomes if isinstance(each, HandHistory)]
    refusals = [each for each in outcomes if isinstance(each, Fault)]
    if not hands:
        raise InputError(_why_none(text, refusals))
    if on_skip is not None:
        for refusal in refusals:
            on_skip(str(refusal))
    elif refusals:
        count = f"{len(refusals):,} of {len(outcomes):,} hands could not be read"
        warn(f"{count}, and {'is' if len(refusals) == 1 else 'are'} left out:{_listed(refusals)}")
    return _in_order_of_play(hands)


def _in_order_of_play(hands: list[HandHistory]) -> list[HandHistory]:
    """The hands by time. One that has none stays after the hand before it."""
    times = {}
    latest = datetime.min
    for hand in hands:
        times[hand] = latest = hand.time or latest
    return sorted(hands, key=times.__getitem__)


def _text_of(given: files.PathLike) -> str:
    if isinstance(given, str) and _is_text(given):
        text = given
    else:
        text = files.read_text(given, limit=LARGEST)
    if len(text) > LARGEST:
        raise InputError(f"the text is longer than the limit of {LARGEST:,} characters")
    lines = max(map(text.count, "\n\r"))
    if lines > _MOST_LINES:
        raise InputError(
            f"the text has {lines:,} lines, and the limit is {_MOST_LINES:,}; split it"
        )
    return text


def _is_text(given: str) -> bool:
    """Whether a string is the history itself. One line is a path, unless it starts a hand."""
    line = given[:_LONGEST_LINE].strip()
    return (
        "\n" in given or "\r" in given or not line or any(site.header.match(line) for site in SITES)
    )


def _lines_by_hand(text: str) -> Iterator[list[Line]]:
    """The lines that are not empty, from each header up to the next; and any before the first."""
    plain = text.replace(_BYTE_ORDER_MARK, "").replace("\r\n", "\n").replace("\r", "\n")
    first = 1
    last = plain.count("\n") + 1
    with runtime.progress("Reading") as report:
        for stretch in _BEFORE_A_HEADER.split(plain):
            texts = list(map(str.strip, stretch.split("\n")))
            numbered = enumerate(texts, first)
            if lines := [Line(number, each[:_LONGEST_LINE]) for number, each in numbered if each]:
                yield lines
            first += len(texts)
            report((first - 1) / last)


def _hands_in(
    lines: Sequence[Line], tournaments: dict[tuple[str, str], Tournament]
) -> Iterator[HandHistory | Fault]:
    """The hand that some lines start with, and any that follow it with no header that we know."""
    following = lines
    for site in SITES:
        if header := site.header.match(lines[0].text):
            number = header["number"] or ""
            following = []
            try:
                record, following = parse(site, number, lines)
                tournament = tournament_of(record, tournaments) if record.is_tournament else None
                yield hand_of(record, tournament)
            except Fault as fault:
                yield replace(fault, number=number)
    yield from _unknown_hands(following)


def _unknown_hands(lines: Sequence[Line]) -> Iterator[Fault]:
    """A refusal for each hand among lines that lie outside the hands of known sites."""
    cause = f"its site is unknown, or its first line is missing or damaged; {_KNOWN}"
    first = None  # the line that starts the hand in question
    number = ""
    plays = 0
    for line in lines:
        is_play = bool(_ANY_PLAY.search(line.text))
        numbered = None if is_play else _ANY_NUMBER.search(line.text)
        if numbered and (plays or not number):
            if first and plays >= _FEWEST_PLAYS:
                yield Fault(first, cause, number)
            first, number, plays = line, numbered["number"], 0
        elif is_play:
            first = first or line
            plays += 1
    if first and plays >= _FEWEST_PLAYS:
        yield Fault(first, cause, number)


def _why_none(text: str, refusals: list[Fault]) -> str:
    if len(refusals) == 1:
        return str(refusals[0])
    if refusals:
        return f"none of the {len(refusals):,} hands could be read:{_listed(refusals)}"
    lines = next(_lines_by_hand(text), None)
    if lines is None:
        return "there is no hand to read: the text is empty"
    return str(Fault(lines[0], f"no hand starts here or below; {_KNOWN}"))


def _listed(refusals: list[Fault]) -> str:
    """A line for each of the first few, and then one that names the rest."""
    lines = [str(refusal) for refusal in refusals[:_MOST_EXPLAINED]]
    names = [refusal.name for refusal in refusals[_MOST_EXPLAINED:_MOST_NAMED]]
    if len(refusals) > _MOST_NAMED:
        names.append(f"{len(refusals) - _MOST_NAMED:,} more")
    if names:
        lines.append(f"also {', '.join(names)}")
    return "".join(f"\n- {line}" for line in lines)
