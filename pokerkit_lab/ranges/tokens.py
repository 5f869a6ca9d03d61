"""Cutting pasted range text into tokens.

Separators (commas, semicolons, quotes and white space) are not tokens. Each token records those
that came before it, since `AA :0.5` and `AA, :0.5` differ.

>>> [(token.kind, token.text) for token in tokenize("TT+!KK:50%")][:-1]
[('word', 'TT+'), ('without', '!'), ('word', 'KK'), ('trailing', ':50%')]
"""

import re
from typing import NamedTuple

from ..errors import InputError
from .terms import is_term

# Atomic groups `(?>...)` and possessive repeats (`*+`, `++`) never give back what they matched,
# which spares long text from backtracking.
NUMBER = r"(?>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,4})?)"
HAND_IN_DIGITS = r"(?:[2-9]|10){2}(?![\d.])"  # 99, 75 or 102
CARD = r"(?:10|[2-9tjqka])[cdhs]"

_GAP = r"[^\S\n]*+"  # space within a line
_LETTERS = r"[^\s,;\"'\[\](){}:@!%-]++"
_DASH = f"{_GAP}-{_GAP}"
# What makes 75 a hand before a colon: a number that is no hand, as in 75:0.5 or 75:99%, or nothing.
_SURELY_A_WEIGHT = rf"{NUMBER}{_GAP}%|(?!{HAND_IN_DIGITS})[-+]?{NUMBER}(?![\w*])|nan|inf|[,;]|\Z"

# The first kind that matches is the token's.
_TOKEN = re.compile(
    rf"""(?P<before>[\s,;"']*+)(?:
      (?P<cards>\[\s*+{CARD}\s*+,\s*+{CARD}\s*+\]                     # [Ah, Kd]
              | {CARD}[ ]++{CARD}(?![\w*]))                           # Ah Kd
    | \[{_GAP}(?P<tag>[-+]?{NUMBER}{_GAP}%?){_GAP}\]                  # [50]
    | (?P<close>\[{_GAP}/{_GAP}[-+]?{NUMBER}{_GAP}%?{_GAP}\]          # [/50]
              | [\])}}])
    | (?P<open>[\[({{])
    | (?P<without>!)
    | (?P<trailing>[:@]{_GAP}(?:-?{NUMBER}{_GAP}%|(?:{_LETTERS}|-)*+))  # :0.5, :50% or @50
    | (?!{HAND_IN_DIGITS}{_GAP}:\s*+(?:{_SURELY_A_WEIGHT}))
      (?P<leading>[-+]?{NUMBER}){_GAP}:                               # 50:
    | (?:top{_GAP})?                                                  # 15%, top 15% or 10%-20%
      (?P<percent>-?{NUMBER}{_GAP}(?:%?{_DASH}{NUMBER}{_GAP})?%)
    | (?P<word>any{_GAP}(?:two|2)(?:{_GAP}cards)?\b                   # any two cards
             | {_LETTERS}-(?=\s)                                      # 55-, which may go on
             | (?:{_LETTERS}|{_DASH})++                               # AKs, TT+ or A5s-A2s
               (?:{_GAP}\+(?={_GAP}(?:[,;\n]|\Z)))?)                  # TT +
    | (?P<stray>%)
    | (?P<end>\Z))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class Token(NamedTuple):
    """A piece of range text."""

    kind: str  # a group of the pattern above
    text: str  # without its inner spaces
    before: str  # the separators that precede it
    start: int  # where it lies in the text
    end: int

    def is_separated(self) -> bool:
        """Whether more than spaces and tabs part it from the token before, as a comma does."""
        return self.before.strip(" \t") != ""


def tokenize(text: str) -> list[Token]:
    """The tokens of plain text, the last of kind "end"."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        kind = str(match.lastgroup)
        word = "".join(match[kind].split())
        token = Token(kind, word, match["before"], match.end("before"), match.end())
        if tokens and token.before.isspace() and _make_a_span(tokens[-1], token):
            tokens[-1] = tokens[-1]._replace(text=tokens[-1].text + word, end=token.end)
        else:
            tokens.append(token)
    return tokens


def _make_a_span(left: Token, right: Token) -> bool:
    """Whether two words with white space between them are a span, as `JJ- 88` is."""
    span = left.text + right.text
    is_span = left.text.endswith("-") and right.kind == "word" and is_term(span)
    if is_span and right.is_separated():  # as when a line was wrapped at the dash
        raise InputError(
            f"{left.text} is ambiguous: the span {span}, or that hand and lower, "
            f"then {right.text}; join the lines, or add a comma"
        )
    return is_span
