"""A percentage that says how wide a range is, and adds no hands to it.

A label stands first or last. Either it or the list is in brackets, as in `JJ+,AK (3%)` and
`3% (JJ+,AK)`, or it is HRC's, which comes first and has a decimal point: `3.0%, JJ+ AK`.
"""

from decimal import Decimal
from typing import NamedTuple

from .._core.checks import brief
from ..errors import InputError
from .cursor import Cursor
from .tokens import BRACKETS, Token

_COMBOS_IN_ONE_PERCENT = 1326 / 100
_FLOAT_ERROR = 1e-9  # so that a share just halfway between two labels agrees with both
_WIDTHS = (3, 1)  # in tokens: a percentage between brackets, or by itself

_BRACKETED = "a percentage in brackets, or beside a list in brackets, is a label"
_LEADING = "a leading percentage with a decimal point is a label"


class Label(NamedTuple):
    """A stated share of all hands."""

    digits: str  # of the percentage
    rule: str  # why it was taken for a label

    def check(self, combos: float) -> None:
        """Refuse it unless it is the share of so many combos, rounded to its own decimals."""
        stated = Decimal(self.digits)
        actual = combos / _COMBOS_IN_ONE_PERCENT
        last_place = 10.0 ** min(0, int(stated.as_tuple().exponent))  # 0.1 for 2.3%
        agrees = abs(float(stated) - actual) <= last_place / 2 + _FLOAT_ERROR
        could_be_no_weight = self.digits == "0" and combos > 0  # AA (0%)
        if agrees and not could_be_no_weight:
            return
        percent = f"{self.digits}%"
        fault = f"this one disagrees with the hands, which make {actual:.1f}%"
        if agrees:
            fault = "this one could as well be a weight"
        weight = f"for a weight, write AA:{percent}"
        union = f"to add the top {percent} of hands, write 22+, {percent}"
        cure = f"Remove it; or {weight}; or {union}"
        raise InputError(f"cannot read {brief(percent)}: {self.rule}, and {fault}. {cure}")


def take_label(cursor: Cursor) -> Label | None:
    """The text's label, if it has one, whose tokens are then taken out of the cursor."""
    *tokens, end = cursor.tokens
    for width in _WIDTHS:
        if len(tokens) <= width:
            continue
        at_start = (tokens[:width], tokens[width:], tokens[width])
        at_end = (tokens[-width:], tokens[:-width], tokens[-width - 1])
        for candidate, hands, neighbour in (at_start, at_end):
            label = None if neighbour.is_operator() else _as_label(candidate, hands)
            if label is not None:
                cursor.tokens = [*hands, end]
                return label
    return None


def _as_label(candidate: list[Token], hands: list[Token]) -> Label | None:
    """The tokens at one end of the text, if they label the rest."""
    if len(candidate) > 1:
        opener, percent, closer = candidate
        if BRACKETS.get(opener.text) == closer.text and percent.is_top():
            return Label(percent.text.removesuffix("%"), _BRACKETED)
        return None

    [token] = candidate
    digits = token.text.removesuffix("%")
    if token.kind == "tag":  # [3%] is Flopzilla's weight if a tag closes it
        is_unsigned_percent = token.text.endswith("%") and token.text[0] not in "/+-"
        is_only_tag = all(other.kind != "tag" for other in hands)
        if is_unsigned_percent and is_only_tag and "," not in digits:
            return Label(digits, _BRACKETED)
    if not token.is_top():
        return None
    if _is_one_bracket(hands):
        return Label(digits, _BRACKETED)
    comes_first = token.start < hands[0].start
    if comes_first and "." in digits and hands[0].kind in ("word", "open", "tag"):
        return Label(digits, _LEADING)
    return None


def _is_one_bracket(tokens: list[Token]) -> bool:
    """Whether the first token opens a bracket that only the last one closes."""
    depth = 0
    for token in tokens[:-1]:
        if token.kind == "open":
            depth += 1
        elif token.kind == "close":
            depth -= 1
        if depth <= 0:
            return False
    return depth == 1 and tokens[-1].kind == "close"
