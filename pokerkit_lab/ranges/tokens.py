"""Cutting pasted range text into tokens.

Separators (commas, semicolons, quotes and white space) are not tokens. Each token records those
that came before it, since `AA :0.5` and `AA, :0.5` differ.

>>> [(token.kind, token.text) for token in tokenize("TT+!KK:50%")][:-1]
[('word', 'TT+'), ('without', '!'), ('word', 'KK'), ('colon', ':'), ('percent', '50%')]
"""

import re
from typing import NamedTuple

from ..errors import InputError

# Atomic groups `(?>...)` and possessive repeats (`*+`, `++`) never give back what they matched,
# which spares long text from backtracking.
NUMBER = r"(?>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,4})?)"
SIGNED_NUMBER = re.compile(f"[-+]?{NUMBER}", re.ASCII)
BRACKETS = {"(": ")", "[": "]", "{": "}"}

_SEPARATORS = r"""[\s,;"']*+"""
_GAP = r"[^\S\n]*+"  # space within a line
_LETTERS = r"[^\s,;\"'\[\](){}:@!%-]++"
_DASH = f"{_GAP}-{_GAP}"
_FINAL_DASH = r"-(?=\s)"  # as in "55- AK": the grammar decides whether a span goes on
_DETACHED_PLUS = rf"{_GAP}\+(?={_GAP}(?:[,;\n]|\Z))"  # as in "TT +, AK"
_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_DECIMAL_COMMA = r",\d(?!\d)"  # taken into a tag so that the error can name it

# The first kind that matches is the token's.
_TOKEN = re.compile(
    rf"""(?P<before>{_SEPARATORS})(?:
      (?P<cards>\[\s*+{_CARD}\s*+,\s*+{_CARD}\s*+\]                   # [Ah, Kd]
              | {_CARD}[ ]++{_CARD}(?![\w*]))                         # Ah Kd
    | \[{_GAP}(?P<tag>/?{_GAP}[-+]?{NUMBER}(?:{_DECIMAL_COMMA})?      # [50] or [/50]
      {_GAP}%?){_GAP}\]
    | (?P<open>[\[({{])
    | (?P<close>[\])}}])
    | (?P<without>!)
    | (?P<colon>[:@])
    | (?:top{_GAP})?                                                  # 15%, top 15% or 10%-20%
      (?P<percent>-?{NUMBER}{_GAP}(?:%?{_DASH}{NUMBER}{_GAP})?%)
    | (?P<any>any{_GAP}(?:two|2)(?:{_GAP}cards)?)\b                   # any two cards
    | (?P<word>{_LETTERS}{_FINAL_DASH}                                # 55-
             | (?:{_LETTERS}|{_DASH})++(?:{_DETACHED_PLUS})?)         # AKs, TT+, A5s-A2s or 0.5
    | (?P<stray>.)
    | (?P<end>\Z))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_TOP = re.compile(f"{NUMBER}%")
_CONTEXT = 10  # characters quoted on each side of a stray one


class Token(NamedTuple):
    """A piece of range text."""

    kind: str  # a group of the pattern above; "cards" and "any" become "word"
    text: str  # without its inner spaces
    before: str  # the separators that precede it
    start: int  # where it lies in the text
    end: int

    def is_separated(self) -> bool:
        """Whether more than spaces and tabs part it from the token before, as a comma does."""
        return self.before.strip(" \t") != ""

    def follows_comma(self) -> bool:
        """Whether a comma or a semicolon parts it from the token before."""
        return "," in self.before or ";" in self.before

    def is_operator(self) -> bool:
        """Whether it binds what stands on its two sides, as `!`, `:` and `@` do."""
        return self.kind in ("without", "colon")

    def is_top(self) -> bool:
        """Whether it is one percentage, such as `15%`, and no band."""
        return self.kind == "percent" and _TOP.fullmatch(self.text) is not None

    def ends_a_list(self) -> bool:
        """Whether it is a closing bracket, a closing tag such as `[/50]`, or the text's end."""
        if self.kind == "tag":
            return self.text.startswith("/")
        return self.kind in ("end", "close")


def tokenize(text: str) -> list[Token]:
    """The tokens of plain text, the last of kind "end".

    Every character is in a token or is a separator.
    """
    tokens = []
    for match in _TOKEN.finditer(text):
        kind = str(match.lastgroup)
        word = "".join(match[kind].split())
        start = match.end("before")
        if kind == "stray":
            context = text[max(0, start - _CONTEXT) : start + _CONTEXT]
            raise InputError(f"stray {word!r} in {context!r}; write a share as 15%")
        if kind == "cards":
            kind = "word"
            word = re.sub(r"\W", "", word)
        elif kind == "any":
            kind = "word"
            word = "any"
        tokens.append(Token(kind, word, match["before"], start, match.end()))
        if kind == "end":
            break
    return tokens
