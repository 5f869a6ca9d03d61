"""Cutting pasted range text into tokens."""

import re
from typing import NamedTuple

from ..errors import InputError

NUMBER = r"(?>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,4})?)"

_GAP = r"[^\S\n]*+"  # space within a line
_LETTERS = r"[^\s,;\"'\[\](){}:@!%-]++"
_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_TOKEN = re.compile(
    rf"""(?P<before>[\s,;"']*+)(?:
      (?P<cards>\[\s*+{_CARD}\s*+,\s*+{_CARD}\s*+\] | {_CARD}[ ]++{_CARD}(?![\w*]))
    | \[{_GAP}(?P<tag>/?{_GAP}[-+]?{NUMBER}(?:,\d(?!\d))?){_GAP}%?{_GAP}\]
    | (?P<open>[\[({{])
    | (?P<close>[\])}}])
    | (?P<without>!)
    | (?P<colon>[:@])
    | (?:top{_GAP})?(?P<percent>-?{NUMBER}{_GAP}(?:%?{_GAP}-{_GAP}{NUMBER}{_GAP})?%)
    | (?P<any>any{_GAP}(?:two|2)(?:{_GAP}cards)?)\b
    | (?P<word>(?:{_LETTERS}|{_GAP}-{_GAP})++(?:{_GAP}\+(?={_GAP}(?:[,;\n]|\Z)))?)
    | (?P<stray>.)
    | (?P<end>\Z))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class Token(NamedTuple):
    """A piece of range text."""

    kind: str  # a group of the pattern above; "cards" and "any" become "word"
    text: str  # without its inner spaces
    before: str  # the separators that precede it
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    """The tokens of plain text, the last of kind "end". Every character is in a token or is a separator."""
    tokens = []
    for match in _TOKEN.finditer(text):
        kind, start = str(match.lastgroup), match.end("before")
        word = "".join(match[kind].split())
        if kind == "stray":
            raise InputError(f"stray {word!r} in {text[max(0, start - 10) : start + 10]!r}; write a share as 15%")
        if kind in ("cards", "any"):
            kind, word = "word", "any" if kind == "any" else re.sub(r"\W", "", word)
        tokens.append(Token(kind, word, match["before"], start, match.end()))
        if kind == "end":
            break
    return tokens
