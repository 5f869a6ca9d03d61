"""From a text or a file to its hands, and a message for each that cannot be read."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from pathlib import Path

from ..._core import files, runtime
from ..._core.checks import brief
from ..._core.exceptions import InputError, warn
from ..._views import words
from .grammar import pattern
from .hand import HandHistory, hand_of
from .parser import parse
from .record import Fault, Line
from .sites import SITES
from .tournaments import TournamentFacts, tournament_of

LARGEST = 50_000_000  # bytes or characters: about 30,000 hands of a full table
_MOST_LINES = 3_000_000  # twice as many as the largest history has
_LONGEST_LINE = 1000  # characters; the rest of a longer one is no part of a hand
_MOST_EXPLAINED = 10  # hands in one message
_MOST_NAMED = 200

_HEADERS = "|".join(site.header.pattern for site in SITES).replace("?P<number>", "?:")
_BEFORE_A_HEADER = re.compile(rf"\n(?=[^\S\n]*+(?:{_HEADERS}))", re.IGNORECASE)
# A string is the history itself if it has a line break, is blank, or starts a hand.
_NO_PATH = re.compile(rf"[^\r\n]*+[\r\n]|\s*+(?:\Z|{_HEADERS})", re.IGNORECASE)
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
    tournaments: dict[tuple[str, str], TournamentFacts] = {}
    if _is_text(text_or_path) or not os.path.isdir(files.expanded(text_or_path)):  # noqa: PTH112, as Path raises for a long name
        return _in_order_of_play(_read_one(text_or_path, on_skip, tournaments))

    folder = files.expanded(text_or_path)
    hands: list[HandHistory] = []
    skipped: list[str] = []
    for path in sorted(filter(Path.is_file, folder.rglob("*.[tT][xX][tT]"))):
        messages: list[str] = []
        try:
            hands += _read_one(path, messages.append, tournaments)
        except InputError as error:
            messages.append(str(error).partition(":\n")[0])
        skipped += [f"{path.relative_to(folder)}: {message}" for message in messages]
    first_few = "".join(f"\n- {message}" for message in skipped[:_MOST_EXPLAINED])
    if not hands:
        raise InputError(f"{folder} has no .txt file with a hand that we can read{first_few}")
    if on_skip is not None:
        list(map(on_skip, skipped))
    elif skipped:
        warn(f"{len(skipped):,} hands or files in {folder} are left out, such as:{first_few}")
    return _in_order_of_play(hands)


def _read_one(
    text_or_path: files.PathLike,
    on_skip: Callable[[str], object] | None,
    tournaments: dict[tuple[str, str], TournamentFacts],
) -> list[HandHistory]:
    text = _text_of(text_or_path)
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
    return hands


def _in_order_of_play(hands: list[HandHistory]) -> list[HandHistory]:
    """The hands by time. One that has none stays after the hand before it."""
    times = {}
    latest = datetime.min
    for hand in hands:
        times[hand] = latest = hand.time or latest
    return sorted(hands, key=times.__getitem__)


def _is_text(given: files.PathLike) -> bool:
    return isinstance(given, str) and bool(_NO_PATH.match(given))


def _text_of(given: files.PathLike) -> str:
    text = str(given) if _is_text(given) else files.read_text(given, limit=LARGEST)
    if len(text) > LARGEST:
        raise InputError(f"the text is longer than the limit of {LARGEST:,} characters")
    lines = max(map(text.count, "\n\r"))
    if lines > _MOST_LINES:
        raise InputError(
            f"the text has {lines:,} lines, and the limit is {_MOST_LINES:,}; split it"
        )
    return text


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
    lines: Sequence[Line], tournaments: dict[tuple[str, str], TournamentFacts]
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
    """A refusal for each run of plays among lines that lie outside the hands of known sites.

    It names the first line with a hand's number that comes before the run, if there is one.
    """
    cause = f"its site is unknown, or its first line is missing or damaged; {_KNOWN}"
    kept = [line for line in lines if _ANY_PLAY.search(line.text) or _ANY_NUMBER.search(line.text)]
    numbered = None
    for are_plays, group in groupby(kept, lambda line: bool(_ANY_PLAY.search(line.text))):
        run = list(group)
        if not are_plays:
            numbered = Fault(run[0], cause, _ANY_NUMBER.findall(run[0].text)[0])
        elif len(run) >= _FEWEST_PLAYS:
            yield numbered or Fault(run[0], cause)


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
