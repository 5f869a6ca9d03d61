"""Telling apart the two readings of some range text, and refusing it when nothing can.

Most of the trouble is that 99 or 75 may be a hand or a number, and that a comma may separate hands
or start decimals.
"""

import re
from typing import NoReturn

from . import terms
from .cursor import Cursor
from .tokens import NUMBER, SIGNED_NUMBER, Token

_DIGITS_IN_A_WHOLE_PERCENT = 3  # at most: 100
# What a bracket may hold when it is an aside, such as (75), (50%) or (33,33).
_ASIDE = re.compile(rf"({NUMBER})(,\d+)?(%?)(-{NUMBER}%)?", re.ASCII)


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
    left_is_band = left.kind == "percent" and not _is_trailing_weight(cursor)
    if left_is_band and right.kind == "open" and not right.is_separated():  # 3% (JJ+), AK
        _refuse_misplaced_percent(cursor, left)
    if right.kind not in ("word", "percent") or left.kind == "tag":
        return
    if right.before == "," and left.text.isdigit() and _could_be_decimal_comma(cursor):
        refuse_decimal_comma(cursor, left, f"{left.text},{right.text}")
    if right.is_separated():
        return
    if not right.before:  # (AA)KK
        cursor.fail(right, "missing separator; put a comma between hands")

    # Only spaces part the two.
    if left_is_band or right.kind == "percent":  # AA 50%
        percent = right if right.kind == "percent" else left
        cure = f"Write AA:{percent.text}, or use a comma"
        cursor.fail(percent, f"a weight, or the top of all hands? {cure}")
    right_has_space = " " in cursor.text[right.start : right.end]
    if right_has_space and terms.TWO_CARDS.fullmatch(terms.normal(left.text)):  # Ah Kd Qs Jc
        cursor.fail(right, "more than two cards in a row; put a comma between hands")


def _is_trailing_weight(cursor: Cursor) -> bool:
    """Whether the token just taken is the weight of the hands before it."""
    return cursor.peek(-2).kind == "colon" and cursor.weight_style == "trailing"


def check_bracket(cursor: Cursor) -> None:
    """Refuse the bracket that was just opened if it holds a number that may describe other hands.

    `AA(75)` has a weight, `QQ+,AK (34)` a count, and `AA, (50%), KK` a label that is out of place.
    """
    width = 2 if cursor.peek(1).before == "," else 1  # in tokens, of what the bracket holds
    inside = [cursor.peek(ahead) for ahead in range(width)]
    number = ",".join(token.text for token in inside)
    if cursor.peek(width).kind != "close" or not _ASIDE.fullmatch(number):
        return
    before, opener, after = cursor.peek(-2), cursor.peek(-1), cursor.peek(width + 1)
    if before.is_operator():
        return
    opens_a_list = before.kind in ("end", "open", "tag") and not before.text.startswith("/")
    hands_before = not opens_a_list
    hands_after = not after.ends_a_list() and not after.is_operator()
    joins_before = hands_before and not opener.follows_comma()
    joins_after = hands_after and not after.follows_comma()

    if width == 1 and inside[0].is_top():
        stands_among_hands = (hands_before or hands_after) and not after.is_operator()
        if joins_before or stands_among_hands:
            _refuse_misplaced_percent(cursor, inside[0])
    elif joins_before or joins_after:
        percent = number.replace(",", ".").removesuffix("%") + "%"
        cure = f"For a weight write AA:{percent}; for hands, drop the brackets and use a comma"
        if width > 1 and number.endswith("%"):  # (3,0%)
            cure += f"; a label has a decimal point, as in ({percent})"
        cursor.fail(inside[0], f"in brackets, is it a weight or more hands? {cure}")


def _refuse_misplaced_percent(cursor: Cursor, percent: Token) -> NoReturn:
    """Raise for a percentage in or beside brackets that cannot label the whole range."""
    readings = "a weight, a label, or the top of all hands?"
    weight = percent.text.partition("-")[0]  # a band is no weight
    cure = f"Write AA:{weight}; put a label first or last; or write 22+, {percent.text}"
    cursor.fail(percent, f"{readings} {cure}")


def continues_span(cursor: Cursor) -> bool:
    """Whether the word just taken, such as `JJ-`, makes a span with the next, after a space."""
    left, right = cursor.peek(-1), cursor.peek()
    if not left.text.endswith("-") or right.kind != "word" or not right.before.isspace():
        return False
    span = left.text + right.text
    if not terms.is_term(span):
        return False
    if right.is_separated():  # as when a line was wrapped at the dash
        readings = f"the span {span}, or that hand and lower, then {right.text}"
        cursor.fail(left, f"ambiguous: {readings}; join the lines, or add a comma")
    return True


def _could_be_decimal_comma(cursor: Cursor) -> bool:
    """Whether the comma between the whole number just taken and the next token could be decimal."""
    left, right = cursor.peek(-1), cursor.peek()
    decimals = right.text.removesuffix("%")
    if not decimals.isdigit():
        return False
    colon_follows = cursor.peek(1).kind == "colon"

    if _is_trailing_weight(cursor):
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
