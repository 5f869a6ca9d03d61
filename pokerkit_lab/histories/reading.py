"""`read`: from a text or a file to its hands, and a message for each that cannot be read."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from .._core import files, runtime
from .._core.checks import brief
from .._core.exceptions import warn
from .._views import words
from .._views.table import shorten
from ..errors import InputError
from .events import Fault, Line
from .hand import PlayedHand, hand_of
from .parser import parse
from .sites import SITES
from .sites.grammar import pattern
from .tournaments import Tournaments

LARGEST = 50_000_000  # bytes or characters: about 30,000 hands of a full table
_MOST_LINES = 3_000_000  # twice as many as the largest history has
_LONGEST_LINE = 1000  # characters; the rest of a longer one is no part of a hand
_QUOTED = 110  # characters of a line, in a message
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


class Refusal(NamedTuple):
    """A hand that was not read."""

    number: str  # or "" if it has none
    line: Line
    cause: str

    @property
    def name(self) -> str:
        return f"#{shorten(self.number, 40)}" if self.number else f"at line {self.line.number}"

    def __str__(self) -> str:
        hand = f"hand {self.name}, " if self.number else ""
        return f"{hand}line {self.line.number} ({shorten(self.line.text, _QUOTED)!r}): {self.cause}"


def read(
    text_or_path: files.PathLike, *, on_skip: Callable[[str], object] | None = None
) -> list[PlayedHand]:
    """Read no-limit hold'em hands from PokerStars, GGPoker, Winamax or 888.

    The site is detected. Every hand is replayed, and must add up to the pots and the winnings that
    its text states. Any that does not is left out, and a `NotationWarning` names it. If no hand can
    be read, that is an `InputError`.

    Parameters
    ----------
    text_or_path
        The text of one hand or many, or the path of a file in any common encoding: at most 50
        million characters or bytes, in 3 million lines.
    on_skip
        A function to call in place of the warning, with the message for each hand that is left out.

    Returns
    -------
    The hands, in the order in which they were played.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> hands = lab.histories.read(lab.histories.SAMPLE)
    >>> hands[0].players, hands[0].stacks.tolist(), hands[0].blinds
    (('Hero', 'river rat', 'Mme. Nit'), [1000.0, 1000.0, 1000.0], (25.0, 50.0))
    """
    if on_skip is not None and not callable(on_skip):
        raise InputError(f"on_skip must be a function, or None, not {brief(on_skip)}")
    text = _text_of(text_or_path)
    tournaments = Tournaments()
    outcomes = [each for lines in _stretches(text) for each in _hands_in(lines, tournaments)]
    hands = [each for each in outcomes if isinstance(each, PlayedHand)]
    refusals = [each for each in outcomes if isinstance(each, Refusal)]
    if not hands:
        raise InputError(_why_none(text, refusals))
    if on_skip is not None:
        for refusal in refusals:
            on_skip(str(refusal))
    elif refusals:
        count = f"{len(refusals):,} of {len(outcomes):,} hands could not be read"
        warn(f"{count}, and {'is' if len(refusals) == 1 else 'are'} left out:{_listed(refusals)}")
    return _in_order_of_play(hands)


def _in_order_of_play(hands: list[PlayedHand]) -> list[PlayedHand]:
    """The hands by time. One that has none stays after the hand before it."""
    times = []
    latest = datetime.min
    for hand in hands:
        latest = hand.time or latest
        times.append(latest)
    return [hands[place] for place in sorted(range(len(hands)), key=times.__getitem__)]


def _text_of(text_or_path: files.PathLike) -> str:
    if isinstance(text_or_path, str) and _is_text(text_or_path):
        if len(text_or_path) > LARGEST:
            raise InputError(f"the text is longer than the limit of {LARGEST:,} characters")
        _check_lines("the text", max(map(text_or_path.count, "\n\r")))
        return text_or_path
    import chardet  # here, so that `plots` and `widgets` do not wait for it to load

    data = files.read_bytes(text_or_path, limit=LARGEST)
    _check_lines(text_or_path, max(map(data.count, b"\n\r")))
    encoding = chardet.detect(data, max_bytes=LARGEST)["encoding"]
    if encoding is None:
        raise InputError(f"{text_or_path} is not a text file; if it is an archive, unpack it")
    return data.decode(encoding, errors="replace")


def _check_lines(name: object, lines: int) -> None:
    if lines > _MOST_LINES:
        raise InputError(f"{name} has {lines:,} lines, and the limit is {_MOST_LINES:,}; split it")


def _is_text(given: str) -> bool:
    """Whether a string is the history itself. One line is a path, unless it starts a hand."""
    line = given[:_LONGEST_LINE].strip()
    return (
        "\n" in given or "\r" in given or not line or any(site.header.match(line) for site in SITES)
    )


def _stretches(text: str) -> Iterator[list[Line]]:
    """The lines that are not empty, from each header up to the next; and any before the first."""
    plain = text.replace(_BYTE_ORDER_MARK, "").replace("\r\n", "\n").replace("\r", "\n")
    first = 1
    done = 0
    with runtime.progress("Reading") as report:
        for stretch in _BEFORE_A_HEADER.split(plain):
            texts = list(map(str.strip, stretch.split("\n")))
            numbered = enumerate(texts, first)
            if lines := [Line(number, each[:_LONGEST_LINE]) for number, each in numbered if each]:
                yield lines
            first += len(texts)
            done += len(stretch)
            report(done / max(len(plain), 1))


def _hands_in(lines: Sequence[Line], tournaments: Tournaments) -> Iterator[PlayedHand | Refusal]:
    """The hand that a stretch starts with, and any that follow it with no header that we know."""
    following = lines
    for site in SITES:
        if header := site.header.match(lines[0].text):
            number = header["number"] or ""
            following = []
            try:
                record, following = parse(site, number, lines)
                yield hand_of(record, tournaments.add(record))
            except Fault as fault:
                yield Refusal(number, fault.line, fault.cause)
    yield from _unknown_hands(following)


def _unknown_hands(lines: Sequence[Line]) -> Iterator[Refusal]:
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
                yield Refusal(number, first, cause)
            first, number, plays = line, numbered["number"], 0
        elif is_play:
            first = first or line
            plays += 1
    if first and plays >= _FEWEST_PLAYS:
        yield Refusal(number, first, cause)


def _why_none(text: str, refusals: list[Refusal]) -> str:
    if len(refusals) == 1:
        return str(refusals[0])
    if refusals:
        return f"none of the {len(refusals):,} hands could be read:{_listed(refusals)}"
    lines = next(_stretches(text), None)
    if lines is None:
        return "there is no hand to read: the text is empty"
    return str(Refusal("", lines[0], f"no hand starts here or below; {_KNOWN}"))


def _listed(refusals: list[Refusal]) -> str:
    """A line for each of the first few, and then one that names the rest."""
    lines = [str(refusal) for refusal in refusals[:_MOST_EXPLAINED]]
    names = [refusal.name for refusal in refusals[_MOST_EXPLAINED:_MOST_NAMED]]
    if len(refusals) > _MOST_NAMED:
        names.append(f"{len(refusals) - _MOST_NAMED:,} more")
    if names:
        lines.append(f"also {', '.join(names)}")
    return "".join(f"\n- {line}" for line in lines)
