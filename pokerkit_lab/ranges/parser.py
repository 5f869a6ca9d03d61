"""Pasted or saved text to the weights of the combos that it names.

The text is cleaned of what follows a #: our file's header, PioViewer's name for a range, or a
comment. Unless it is a bare list of numbers or a table, it is then handed to the grammar.
Most texts are just terms between commas, which need none of those steps.
"""

import re
from itertools import chain

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import about, brief
from .._core.exceptions import InputError, warn
from ..cards import plain_text
from . import ambiguity, terms
from .grammar import Parser
from .tokens import HAND_IN_DIGITS, NUMBER
from .weight_tables import read_table
from .weighting import Weights, as_array, merge

MAX_CHARACTERS = 100_000

# Words between commas: too few to be a weight for each of the 169 hands.
_PLAIN_LIST = re.compile(r"[\w+*-]++(?:, ?[\w+*-]++){0,167}+", re.ASCII)
_FEWEST_IN_A_NUMBER_LIST = 5  # fewer numbers than this are left to the grammar
_NUMBER = re.compile(f"[-+]?{NUMBER}|nan|inf", re.ASCII | re.IGNORECASE)
_CELL = re.compile(r'[^\s,;"]+')
_COLUMN_TITLE = re.compile(r"\W*(hand|combo|range)s?\W*", re.IGNORECASE)

_FORMAT = "1"
HEADER = f"# pokerkit_lab range, format {_FORMAT}"

_ANY_HEADER = re.compile(r"#\s*pokerkit_lab\W+range\W+format\b(.*)", re.IGNORECASE)
_PIO_NAME = re.compile(r"#range\w*#", re.IGNORECASE)  # #Range0#
# Within a line the # needs a space beside it, so that a spreadsheet's #N/A is not passed over.
_COMMENT = re.compile(r'^"?#.*|(?<= )#.*|#(?:\s.*)?$')


def parse(text: str, ordering: str | Ints) -> Floats:
    """[combo]: the weights that `text` gives, with percentages from a checked `ordering`."""
    _check_length(len(text))
    words = text.replace(" ", "").split(",") if _PLAIN_LIST.fullmatch(text) else []
    if not words or not all(map(terms.is_term, words)) or any(map(ambiguity.as_a_ladder, words)):
        return as_array(_parse_in_full(text, ordering))
    weights = np.zeros(1326)
    weights[np.fromiter(chain.from_iterable(map(terms.combos_of, words)), np.intp)] = 1
    return weights


def _parse_in_full(text: str, ordering: str | Ints) -> Weights:
    lines = _without_comments(plain_text(text))
    if (table := read_table(lines)) is not None:
        return table
    if len(lines) > 1 and _COLUMN_TITLE.fullmatch(lines[0]):
        del lines[0]
    text = "\n".join(lines)
    if ".." in text:
        raise InputError(
            "the range contains '...', so the paste looks truncated; copy the whole range again"
        )
    if (listed := _number_list(text)) is not None:
        return listed
    text, label, rule = ambiguity.split_label(text)
    ambiguity.refuse_two_readings(text)
    parser = Parser(text, ordering)
    hands = parser.read_range()
    if label:
        ambiguity.check_label(label, rule, as_array(hands).sum())
    for message in dict.fromkeys(ambiguity.other_readings(text, parser.tokens)):
        warn(message)
    return hands


def parse_each(texts: list[str], ordering: str | Ints) -> Floats:
    """[combo]: the weights that these texts give together. Each is read by itself."""
    _check_length(sum(map(len, texts)))
    if len(texts) == 1326 and (listed := _number_list(" ".join(texts))) is not None:
        return as_array(listed)
    hands: Weights = {}
    for text in dict.fromkeys(texts):
        with about(f"the item {brief(text)}"):
            merge(hands, _parse_in_full(text, ordering))
    return as_array(hands)


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(f"the text has {characters:,} characters; the limit is {MAX_CHARACTERS:,}")


def _number_list(text: str) -> Weights | None:
    """PioSOLVER's bare list of weights, if that is what the text is."""
    words = _CELL.findall(text.removeprefix("[").removesuffix("]"))
    if len(words) < _FEWEST_IN_A_NUMBER_LIST or not all(map(_NUMBER.fullmatch, words)):
        return None
    if len(words) < 169 and any(re.fullmatch(HAND_IN_DIGITS, word) for word in words):
        return None  # such as 22 33 44 55 66
    if len(words) == 169:
        raise InputError(
            "169 numbers: tools order the hands differently; "
            "name them (AA:0.5), or pass a pandas Series"
        )
    if len(words) != 1326:
        raise InputError(
            f"{len(words)} numbers, expected 1326: "
            "a list of weights has one for each combo, with a point before any decimals"
        )
    return dict(enumerate(map(float, words)))


def _without_comments(text: str) -> list[str]:
    """The lines that hold something besides comments."""
    for version in _ANY_HEADER.findall(text.replace("\r", "\n")):
        _check_format(version.strip(' \t,;"'))
    if len(names := _PIO_NAME.findall(text)) > 1:
        raise InputError(f"the text has two ranges, {names[0]} and {names[1]}; copy just one")
    lines = [line.strip() for line in _PIO_NAME.sub(" ", text).splitlines()]
    kept = [_COMMENT.sub("", line).strip() if "#" in line else line for line in lines]
    # Text such as `# button AA,KK` has lost a line break, and is not meant to be empty.
    if not any(kept) and any(map(terms.is_term, re.findall(r"[\w+-]+", text))):
        raise InputError(
            f"all of {brief(text)} is a comment, so the range would be empty; "
            "put the hands before the #, or on the next line"
        )
    return [line for line in kept if line]


def _check_format(version: str) -> None:
    """Refuse a file that was saved in a format that this release does not know."""
    if version.startswith(f"{_FORMAT} "):
        raise InputError("the header has run into the next line; put the hands beneath it")
    if version != _FORMAT:
        raise InputError(
            f"this range has format {brief(version)}; upgrade pokerkit_lab, which reads {_FORMAT}"
        )
