"""A percentage that says how wide a range is, and adds no hands to it.

A label stands first or last. Either it or the list is in brackets, as in `JJ+,AK (3%)` and
`3% (JJ+,AK)`, or it is HRC's, which comes first and has a decimal point: `3.0%, JJ+ AK`.
"""

import re

from .._core.checks import brief
from ..errors import InputError

_FLOAT_ERROR = 1e-9  # so that a share just halfway between two labels agrees with both

_GAP = r"""[\s,;"']*+"""
_PERCENT = r"(?:top *+)?(?P<digits>\d++\.?\d*+|\.\d++)[ \t]*+%"
_IN_BRACKETS = rf"[(\[{{]{_GAP}{_PERCENT}{_GAP}[)\]}}]"
_NO_BRACKET = r"[^()\[\]{}]"
_LIST_IN_BRACKETS = rf"(?P<hands>[(\[{{](?:{_NO_BRACKET}|[(\[{{]{_NO_BRACKET}*+[)\]}}])*+[)\]}}])"
_HANDS_AFTER = r"(?P<hands>[^!:@-].*)"  # an operator or a dash would bind the percentage
_HANDS_BEFORE = r"""(?P<hands>.*[^\s,;"'!:@])"""

_BRACKETED = "a percentage in brackets, or beside a list in brackets, is a label"
# Each way to label a range, and the rule that a message quotes for it.
_RULE_OF = {
    rf"(?!\[.*\[ */){_IN_BRACKETS}{_GAP}{_HANDS_AFTER}": _BRACKETED,  # but [3%] may open a tag
    rf"{_HANDS_BEFORE}{_GAP}{_IN_BRACKETS}": _BRACKETED,
    rf"{_PERCENT}{_GAP}{_LIST_IN_BRACKETS}": _BRACKETED,
    rf"{_LIST_IN_BRACKETS}{_GAP}{_PERCENT}": _BRACKETED,
    rf"(?=[^%]*\.){_PERCENT}{_GAP}(?!(?:top)?[\d. -]++%){_HANDS_AFTER}": (
        "a leading percentage with a decimal point is a label"
    ),
}
_FORMS = {re.compile(f"(?ais){_GAP}{form}{_GAP}"): rule for form, rule in _RULE_OF.items()}


def split_label(text: str) -> tuple[str, str, str]:
    """The text of the hands; and if it has a label, its digits and the rule that makes it one."""
    for form, rule in _FORMS.items():
        if "%" in text and (found := form.fullmatch(text)):
            return found["hands"], found["digits"], rule
    return text, "", ""


def check_label(digits: str, rule: str, combos: float) -> None:
    """Refuse a label unless it is the share of so many combos, rounded to its own decimals."""
    actual = 100 * combos / 1326
    last_place = 10.0 ** -len(digits.partition(".")[2])  # 0.1 for 2.3%
    if abs(float(digits) - actual) > last_place / 2 + _FLOAT_ERROR:
        fault = f"disagrees with the hands, which make {actual:.1f}%"
    elif digits == "0" and combos > 0:  # AA (0%)
        fault = "could as well be a weight"
    else:
        return
    percent = f"{digits}%"
    union = f"to add the top {percent} of hands, write 22+, {percent}"
    cure = f"Remove it; or for a weight, write AA:{percent}; or {union}"
    raise InputError(f"cannot read {brief(percent)}: {rule}, and this one {fault}. {cure}")
