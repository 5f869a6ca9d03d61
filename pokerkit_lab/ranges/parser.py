"""Pasted or saved text to 1,326 weights.

The text is cleaned, and unless it is a bare list of numbers, handed to the grammar.
"""

import inspect
import re
import warnings

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import brief
from ..cards import plain_text
from ..errors import InputError, NotationWarning
from . import terms
from .grammar import Reader
from .tokens import NUMBER, SIGNED_NUMBER

MAX_CHARACTERS = 100_000
FORMAT = 1
HEADER = "# pokerkit_lab range, format "

_FEWEST_IN_A_NUMBER_LIST = 5  # fewer numbers than this are left to the grammar
_CELL = re.compile(r'[^\s,;"]+')
_DECIMAL_COMMA = re.compile(r"(?:^|[\s;])(0,\d+)(?:[\s;]|$)")
_TABLE_ROW = re.compile(rf'"?\w+[+]?"?[,;\t ]+"?({NUMBER}%?)["\s,;]*')  # a word, then a number


def parse(text: str, ordering: str | Ints) -> Floats:
    """[combo]: the weights that `text` describes, with percentages from a checked `ordering`."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"range text has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}"
        )
    lines = [line.strip() for line in plain_text(text).splitlines() if line.strip()]
    if lines and lines[0].startswith(HEADER):
        _check_format(lines.pop(0))
    text = "\n".join(lines)
    if ".." in text:
        cure = "copy the whole range again"
        raise InputError(f"the range contains '...', so the paste looks truncated; {cure}")
    listed = _number_list(text)
    if listed is not None:
        return listed
    _refuse_table(lines)
    reader = Reader(text, ordering)
    weights = reader.read_range()
    for message in reader.warnings:
        warnings.warn(message, NotationWarning, stacklevel=_depth_of_user_code())
    return weights


def _check_format(header: str) -> None:
    """Refuse a file that was saved in a format that this release does not know."""
    version = header.removeprefix(HEADER)
    if version != str(FORMAT):
        cure = f"upgrade pokerkit_lab, which now reads {FORMAT}"
        raise InputError(f"this range has format {brief(version)}; {cure}")


def _number_list(text: str) -> Floats | None:
    """PioSOLVER's bare list of weights, if that is what the text is."""
    words = _CELL.findall(text.removeprefix("[").removesuffix("]"))
    if len(words) < _FEWEST_IN_A_NUMBER_LIST:
        return None
    for word in words:
        if not SIGNED_NUMBER.fullmatch(word) and word.lower() not in ("nan", "inf"):
            return None
    if len(words) < 169 and any(map(terms.is_hand, words)):  # such as 22 33 44 55 66
        return None
    if len(words) == 169:
        cure = "name them (AA:0.5), or pass a pandas Series"
        raise InputError(f"169 numbers: tools order the hands differently; {cure}")
    if len(words) != 1326:
        message = f"{len(words)} numbers, expected 1326: a list of weights has one for each combo"
        if comma := _DECIMAL_COMMA.search(text):
            message += f"; {comma[1]} has a decimal comma, which should be a point"
        raise InputError(message)
    return np.array(words, dtype=np.float64)


def _refuse_table(lines: list[str]) -> None:
    """Spreadsheet rows such as `AA,75` would otherwise read as two hands each."""
    if len(lines) < 2:
        return
    numbers = [row[1] for row in map(_TABLE_ROW.fullmatch, lines) if row]
    if len(numbers) < len(lines):
        return
    all_are_pairs = all(terms.is_hand(number) and number[0] == number[1] for number in numbers)
    if not all_are_pairs:
        fault = f"lines such as {brief(lines[0])} look like hands beside weights"
        raise InputError(f"{fault}; write AA:0.75 or AA:75%")


def _depth_of_user_code() -> int:
    """The `stacklevel` that points a warning at the user's line, however deep it arose."""
    frame = inspect.currentframe()
    depth = 0
    while frame and frame.f_globals.get("__name__", "").startswith("pokerkit_lab."):
        frame = frame.f_back
        depth += 1
    return depth
