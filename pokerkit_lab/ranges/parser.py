"""Pasted or saved text to the weights of the combos that it names.

The text is cleaned. Unless it is a bare list of numbers or a table, it is handed to the grammar.
"""

import re

from .._core.arrays import Ints
from .._core.checks import about, brief
from .._core.exceptions import warn
from ..cards import plain_text
from ..errors import InputError
from . import ambiguity, labels
from .comments import without_comments
from .grammar import Parser
from .tokens import HAND_IN_DIGITS, NUMBER
from .weight_tables import read_table
from .weighting import Weights, as_array, merge

MAX_CHARACTERS = 100_000

_FEWEST_IN_A_NUMBER_LIST = 5  # fewer numbers than this are left to the grammar
_NUMBER = re.compile(f"[-+]?{NUMBER}|nan|inf", re.ASCII | re.IGNORECASE)
_CELL = re.compile(r'[^\s,;"]+')
_COLUMN_TITLE = re.compile(r"\W*(hand|combo|range)s?\W*", re.IGNORECASE)


def parse(text: str, ordering: str | Ints) -> Weights:
    """The weights that `text` gives, with percentages from a checked `ordering`."""
    _check_length(len(text))
    lines = without_comments(plain_text(text))
    if (table := read_table(lines)) is not None:
        return table
    if len(lines) > 1 and _COLUMN_TITLE.fullmatch(lines[0]):
        del lines[0]
    text = "\n".join(lines)
    if ".." in text:
        cure = "copy the whole range again"
        raise InputError(f"the range contains '...', so the paste looks truncated; {cure}")
    if (listed := _number_list(text)) is not None:
        return listed
    text, label, rule = labels.split_label(text)
    ambiguity.refuse_two_readings(text)
    parser = Parser(text, ordering)
    hands = parser.read_range()
    if label:
        labels.check_label(label, rule, as_array(hands).sum())
    for message in dict.fromkeys(ambiguity.other_readings(text, parser.tokens)):
        warn(message)
    return hands


def parse_each(texts: list[str], ordering: str | Ints) -> Weights:
    """The weights that these texts give together. Each is read by itself."""
    _check_length(sum(map(len, texts)))
    if len(texts) == 1326 and (listed := _number_list(" ".join(texts))) is not None:
        return listed
    hands: Weights = {}
    for text in dict.fromkeys(texts):
        with about(f"the item {brief(text)}"):
            merge(hands, parse(text, ordering))
    return hands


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
        cure = "name them (AA:0.5), or pass a pandas Series"
        raise InputError(f"169 numbers: tools order the hands differently; {cure}")
    if len(words) != 1326:
        rule = "a list of weights has one for each combo, with a point before any decimals"
        raise InputError(f"{len(words)} numbers, expected 1326: {rule}")
    return dict(enumerate(map(float, words)))
