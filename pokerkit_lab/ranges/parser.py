"""Pasted or saved text to 1,326 weights: clean it, see what kind of text it is, and hand it to the grammar."""

import inspect
import re
import warnings

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import brief
from ..cards import plain_text
from ..errors import InputError, NotationWarning
from . import terms
from .grammar import SIGNED_NUMBER, Reader
from .tokens import NUMBER

MAX_CHARACTERS = 100_000
FORMAT = 1
HEADER = "# pokerkit_lab range, format "

_TABLE_ROW = re.compile(rf'"?\w+[+]?"?[,;\t ]+"?({NUMBER}%?)["\s,;]*')


def parse(text: str, ordering: str | Ints) -> Floats:
    """The weights that `text` describes, with percentages taken from a checked `ordering`."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"range text has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}")
    lines = [line.strip() for line in plain_text(text).splitlines() if line.strip()]
    if lines and lines[0].startswith(HEADER) and (version := lines.pop(0).removeprefix(HEADER)) != str(FORMAT):
        raise InputError(f"this range has format {brief(version)}; upgrade pokerkit_lab, which now reads {FORMAT}")
    text = "\n".join(lines)
    if ".." in text:
        raise InputError("the range contains '...', so the paste looks truncated; copy the whole range again")
    if (listed := _number_list(text)) is not None:
        return listed
    _refuse_table(lines)
    reader = Reader(text, ordering)
    weights = reader.read()
    for message in reader.warnings:
        warnings.warn(message, NotationWarning, stacklevel=_depth_of_user_code())
    return weights


def _number_list(text: str) -> Floats | None:
    """PioSOLVER's bare list of weights, if that is what the text is."""
    words = re.findall(r'[^\s,;"]+', text.removeprefix("[").removesuffix("]"))
    if len(words) < 5 or not all(SIGNED_NUMBER.fullmatch(word) or word.lower() in ("nan", "inf") for word in words):
        return None
    if len(words) < 169 and any(map(terms.is_hand, words)):  # such as 22 33 44 55 66
        return None
    if len(words) == 169:
        raise InputError("169 numbers: tools order the hands differently; name them (AA:0.5), or pass a pandas Series")
    if len(words) != 1326:
        comma = re.search(r"(?:^|[\s;])(0,\d+)(?:[\s;]|$)", text)
        hint = f"; {comma[1]} has a decimal comma, which should be a point" if comma else ""
        raise InputError(f"{len(words)} numbers, expected 1326: a list of weights has one for each combo{hint}")
    return np.array(words, dtype=np.float64)


def _refuse_table(lines: list[str]) -> None:
    """Spreadsheet rows such as `AA,75` would otherwise read as two hands each."""
    numbers = [row[1] for row in map(_TABLE_ROW.fullmatch, lines) if row]
    if len(numbers) == len(lines) > 1 and not all(terms.is_hand(n) and n[0] == n[1] for n in numbers):
        raise InputError(f"lines such as {brief(lines[0])} look like hands beside weights; write AA:0.75 or AA:75%")


def _depth_of_user_code() -> int:
    """The `stacklevel` that makes a warning point at the user's line, however deep in the package it arose."""
    frame, depth = inspect.currentframe(), 0
    while frame and frame.f_globals.get("__name__", "").startswith("pokerkit_lab."):
        frame, depth = frame.f_back, depth + 1
    return depth
