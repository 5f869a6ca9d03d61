"""A position in the tokens of range text, and errors that say where they were found."""

from typing import Literal, NoReturn

from .._core.checks import brief
from ..errors import InputError
from .tokens import Token, tokenize


class Cursor:
    """How far one text has been read, and what it has shown of its notation."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenize(text)
        self.position = 0  # of the next token
        # Where the text puts its weights: leading as in `50:AA`, or trailing as in `AA:0.5`.
        self.weight_style: Literal["unknown", "leading", "trailing"] = "unknown"

    def peek(self, ahead: int = 0) -> Token:
        """The next token, or one further ahead; -1 is the last taken. The end token repeats."""
        try:
            return self.tokens[self.position + ahead]
        except IndexError:
            return self.tokens[-1]

    def take(self) -> Token:
        """The next token, which is then behind us."""
        token = self.peek()
        self.position += 1
        return token

    def fail(self, token: Token, cause: str) -> NoReturn:
        """Raise, quoting the token with the hands or the weight that it belongs to."""
        first, last = self._span_to_quote(token)
        quoted = brief(self.text[self.tokens[first].start : self.tokens[last].end])
        place = self._terms_before(first) + 1
        raise InputError(f"cannot read {quoted} (token {place} of the range): {cause}") from None

    def _span_to_quote(self, token: Token) -> tuple[int, int]:
        """The positions of the first and last tokens to quote: both sides of any colon."""
        position = self.tokens.index(token)
        after_colon = position >= 2 and self.tokens[position - 1].kind == "colon"
        if after_colon and self.weight_style != "leading":
            return position - 2, position
        before_colon = token.kind != "end" and self.tokens[position + 1].kind == "colon"
        if not before_colon:
            return position, position
        if self.tokens[position + 2].before.strip(" "):  # nothing is attached to the colon
            return position, position + 1
        return position, position + 2

    def _terms_before(self, position: int) -> int:
        """How many terms come before a position. Each colon marks one word as a weight."""
        kinds = [token.kind for token in self.tokens[:position]]
        return kinds.count("word") + kinds.count("percent") - kinds.count("colon")
