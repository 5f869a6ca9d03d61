"""Telling apart the two readings of some range text, and refusing it when nothing can.

Most of the trouble is that 99 or 75 may be a hand or a number, and that a comma may separate hands
or start decimals.
"""

from typing import NoReturn

from . import terms
from .cursor import Cursor
from .tokens import SIGNED_NUMBER, Token

_DIGITS_IN_A_WHOLE_PERCENT = 3  # at most: 100


def at_leading_weight(cursor: Cursor) -> bool:
    """Whether Equilab's `50:` comes next, rather than a hand with a weight after it."""
    if cursor.peek(1).text != ":":
        return False
    left, right = cursor.peek(), cursor.peek(2)  # of the colon
    if not SIGNED_NUMBER.fullmatch(left.text):  # AK:0.5
        return False
    if not terms.is_hand(left.text):  # 50:AK
        return True

    # The left side could be a hand or a weight, so the right side must decide.
    if right.kind == "percent" and cursor.weight_style == "leading":  # 50:AK,75:10%
        readings = f"{left.text} at {right.text}, or the top {right.text} at {left.text}%"
        cursor.fail(left, f"ambiguous: {readings}")
    if not SIGNED_NUMBER.fullmatch(right.text):  # 75:AK and 75:(AK), but not 75:10% or 75:nan
        return right.kind in ("word", "open") and right.text.lower() not in ("nan", "inf")
    if not terms.is_hand(right.text):  # 75:0.5
        return False

    # In 75:99 either side could be the hand, so earlier weights must decide.
    if cursor.weight_style == "unknown":
        readings = f"{left.text} at {right.text}%, or {right.text} at {left.text}%"
        cure = f"write {left.text}:{right.text}% or {right.text}:{left.text}%"
        cursor.fail(left, f"ambiguous: {readings}; {cure}")
    return cursor.weight_style == "leading"


def check_separator(cursor: Cursor) -> None:
    """Between two items of a list, refuse neighbours that could as well be one thing as two."""
    left, right = cursor.peek(-1), cursor.peek()
    if right.kind not in ("word", "percent") or left.kind == "tag":
        return
    if right.before == "," and left.text.isdigit() and _could_be_decimal_comma(cursor):
        refuse_decimal_comma(cursor, left, f"{left.text},{right.text}")
    if right.is_separated():
        return
    if not right.before:  # (AA)KK
        cursor.fail(right, "missing separator; put a comma between hands")

    # Only spaces part the two.
    if "percent" in (left.kind, right.kind):  # AA 50%
        percent = right if right.kind == "percent" else left
        cure = f"Write AA:{percent.text}, or use a comma"
        cursor.fail(percent, f"a weight, or the top of all hands? {cure}")
    right_has_space = " " in cursor.text[right.start : right.end]
    if right_has_space and terms.TWO_CARDS.fullmatch(terms.normal(left.text)):  # Ah Kd Qs Jc
        cursor.fail(right, "more than two cards in a row; put a comma between hands")


def _could_be_decimal_comma(cursor: Cursor) -> bool:
    """Whether the comma between the whole number just taken and the next token could be decimal."""
    left, right = cursor.peek(-1), cursor.peek()
    decimals = right.text.removesuffix("%")
    if not decimals.isdigit():
        return False
    colon_follows = cursor.peek(1).kind == "colon"

    left_is_weight = cursor.peek(-2).kind == "colon" and cursor.weight_style == "trailing"
    if left_is_weight:
        if colon_follows:  # AK:0,75:1 gives 75 a weight of its own
            return False
        right_is_no_hand = right.kind == "word" and not terms.is_hand(decimals)
        return left.text == "0" or right_is_no_hand  # AK:0,75 or AK@12,5

    left_is_pair = left.text[0] == left.text[-1]
    if right.kind == "percent":  # 22,5% and 72,15%, but 22,15% is deuces and the top 15%
        return len(decimals) == 1 or not left_is_pair

    right_is_leading_weight = colon_follows and not terms.is_hand(decimals)
    if not right_is_leading_weight:
        return False
    if len(decimals) == 1:  # 62,5:AA, but 50:KK,22,5:AA is deuces and a new weight
        return not left_is_pair or cursor.weight_style == "unknown"
    return len(decimals) > _DIGITS_IN_A_WHOLE_PERCENT  # 33,3333:AA


def refuse_decimal_comma(cursor: Cursor, token: Token, number: str) -> NoReturn:
    """Raise for a number such as 0,5, which starts at `token`."""
    with_point = number.replace(",", ".")
    cure = f"write {with_point}, or a space after the comma if it separates hands"
    cursor.fail(token, f"{number} looks like a decimal comma; {cure}")
