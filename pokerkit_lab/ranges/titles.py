"""Which lines above a table of weights may be passed over, since they hold no part of the range."""

import re

from . import terms
from .tokens import NUMBER

_WORD = re.compile(r"[\w*+%-]+(?:\.\d+%?)?")
_NUMBER = re.compile(rf"[-+]?{NUMBER}%?")
_ENGLISH = ("at", "At", "any", "random")  # terms that a title may well use


def is_rule(line: str) -> bool:
    """Whether it is the dashes beneath a header."""
    return "---" in line and not line.strip("-:| ")


def is_plain(line: str) -> bool:
    """Whether it has no digit and no term at all."""
    return not re.search(r"\d", line) and not any(map(terms.is_term, _WORD.findall(line)))


def starts_with_hands(line: str) -> bool:
    """Whether its first word is a term, as a row's is."""
    return any(map(terms.is_term, _WORD.findall(line)[:1]))


def hides_hands(line: str) -> bool:
    """Whether it names some hands, or holds nothing but terms and numbers."""
    words = _WORD.findall(line)
    is_all_terms = all(terms.is_term(word) or _NUMBER.fullmatch(word) for word in words)
    return any(map(_is_surely_hands, words)) or (bool(words) and is_all_terms)


def _is_surely_hands(word: str) -> bool:
    """Whether it is a term, and neither English nor a number such as the 25 of "25 bb"."""
    is_mere_number = word.isdigit() and word[0] != word[-1]
    return terms.is_term(word) and word not in _ENGLISH and not is_mere_number
