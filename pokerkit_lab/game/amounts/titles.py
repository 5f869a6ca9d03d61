"""The lines of a text that hold no amount: titles, headings and totals."""

import itertools
import re

from ..._core.checks import brief
from ...errors import InputError
from .numerals import (
    CURRENCY,
    UNIT,
    pattern,
)
from .rows import has_digits

AMOUNT_HEADING = pattern(
    r"(?:prize|payout|award|winning|amount|stack|chip|percent(?:age)?)s?(?: (?:money|count|size))?"
    rf"(?: (?:in )?\(?{UNIT}\)?)?:?"
)
# A caption sums up the other lines, or says where they are from.
_SUM = r"(?:total|sum|average|avg\.?|(?:prize ?)?pool)(?: (?:stack|chips|prizes?|pool|paid))*"
_ABOUT_THE_GAME = r"table|level|blinds|antes?|pot|entries|players(?: left| remaining)?"
CAPTION = pattern(rf"\W*(?:{_SUM}|{_ABOUT_THE_GAME})\W+(?:[0-9]|{CURRENCY})")
_TRAILING_SUM = pattern(rf"(?<=\S) {_SUM}\W+[0-9][^ ]*\Z")
_LABEL = pattern(rf"\A(?:[^\d\n:]*+:|{AMOUNT_HEADING.pattern} )")  # such as "Stacks:"


def without_titles(text: str) -> str:
    """The text less its quotes, its captions, lines with no digit, and all above a heading."""
    lines = list(filter(has_digits, _below_a_heading(text)))
    if len(lines) > 1:
        lines = [line for line in lines if not CAPTION.match(line)]
    return _TRAILING_SUM.sub("", re.sub(" +", " ", "\n".join(lines)))


def without_label(text: str) -> str:
    """A plain list, less any word that introduces it."""
    return _LABEL.sub("", text)


def check_for_gaps(text: str) -> None:
    """Refuse a line of words among the amounts, unless each amount has its name above it."""
    lines = [line for line in _below_a_heading(text) if any(map(str.isalnum, line))]
    lines = [line for line in lines if not CAPTION.match(line)]
    with_digits = [at for at, line in enumerate(lines) if has_digits(line)]
    steps = {after - before for before, after in itertools.pairwise(with_digits)}
    is_in_turn = steps == {2} and with_digits[0] > 0
    if steps - {1} and not is_in_turn:
        gap = next(line for line in lines[with_digits[0] :] if not has_digits(line))
        raise InputError(f"the line {brief(gap)} has no amount")


def _below_a_heading(text: str) -> list[str]:
    """The lines from a heading such as "Prizes" on, if amounts follow it; or else all of them."""
    lines = [line.strip(" \t,;|") for line in text.replace('"', " ").splitlines()]
    headings = (at for at, line in enumerate(lines) if AMOUNT_HEADING.fullmatch(line))
    below = lines[next(headings, 0) :]
    return below if any(map(has_digits, below)) else lines
