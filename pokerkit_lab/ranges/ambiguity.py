"""Range text with a second reading.

Most of the trouble is that 99 or 75 may be a hand or a number, and that a comma may separate hands
or start decimals. Where neither reading is the likelier, the text is refused. Where ours is the
usual one, but some tools or habits have the other, it gets a warning.

A percentage may also be a *label*, which says how wide a range is and adds no hands to it. A label
stands first or last. Either it or the list is in brackets, as in `JJ+,AK (3%)` and `3% (JJ+,AK)`,
or it is HRC's, which comes first and has a decimal point: `3.0%, JJ+ AK`.
"""

import functools
import re
from collections.abc import Iterator

from .._core.checks import brief
from .._core.decimals import in_full, shift_point
from ..cards import RANKS
from ..errors import InputError
from . import terms
from .tokens import NUMBER, Token

_PAIR = "(?:22|33|44|55|66|77|88|99)"
_DECIMAL_COMMA = re.compile(
    rf"""(?=\d++,\d)(?<![\w.+*-])(?:
      (?!{_PAIR},)\d++,\d++[ ]*%                      # 72,15%; but 22,15% is deuces and a top
    | (?!{_PAIR},\d:)\d++,\d(?![\w.*-])               # 22,5% or 62,5:AA, as one digit is no hand
    | (?:(?<=[:@])|(?<=[:@][ ]))0,\d++(?![\w.*+:-])   # AK:0,75; but in AK:0,75:1 it is a hand
    )""",
    re.VERBOSE,
)
# After another weight, as in 50:KK,22,5:AA, the pair is a hand.
_FIRST_WEIGHT_WITH_A_COMMA = re.compile(rf"(?<![\w.+*-]){_PAIR},\d\Z")

_NUMBER_IN_BRACKETS = rf"[({{]\s*+{NUMBER}(?:,\d++)?[\s%]*+(?:-[ ]*{NUMBER}[ ]*%)?\s*+[)}}]"
_ASIDE = re.compile(
    rf"""(?<=[\w+*%)\]}}-])\s*+{_NUMBER_IN_BRACKETS}    # after hands, as in AA(75)
    | (?<![!:])(?<![!:][ ]){_NUMBER_IN_BRACKETS}(?![ ]*[!:@])  # or elsewhere, with no operator""",
    re.VERBOSE,
)

_ITEM_WITH_A_PERCENT = re.compile(rf"(?<![^\s,;(])((?:\([^()]*+\)|[^\s,;():])++) *: *({NUMBER}) *%")
_TOP_BY_ITSELF = re.compile(rf"""(?:^|[,;\n(\[{{])[ \t"']*+({NUMBER}[ \t]*%)(?! *[-!:@])""")
_SPAN_WITH_A_SPACE = re.compile(r"\b(\w++-)[ \t]++(\w++)(?![+*-])")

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
    raise InputError(
        f"cannot read {brief(percent)}: {rule}, and this one {fault}. "
        f"Remove it; or for a weight, write AA:{percent}; "
        f"or to add the top {percent} of hands, write 22+, {percent}"
    )


def refuse_two_readings(text: str) -> None:
    """Refuse a comma that may be a decimal mark, and a number in brackets that may be a weight."""
    up_to_a_colon = text[: text.find(":") + 1].removesuffix(":")
    if found := _DECIMAL_COMMA.search(text) or _FIRST_WEIGHT_WITH_A_COMMA.search(up_to_a_colon):
        raise InputError(
            f"{brief(found[0])} in the range looks like a decimal comma; "
            f"write {found[0].replace(',', '.')}, or a space after the comma if it parts hands"
        )
    found = _ASIDE.search(text) if "(" in text or "{" in text else None
    if found and found[0] != text:
        percent = found[0].strip("(){}% \t\n").replace(",", ".") + "%"
        others = ", a label, or the top of all hands" if "%" in found[0] else " or more hands"
        raise InputError(
            f"is {brief(found[0].strip())} in the range a weight{others}? Write AA:{percent}; "
            "put a label first or last; or drop the brackets and use a comma"
        )


def other_readings(text: str, tokens: list[Token]) -> Iterator[str]:
    """The words of a `NotationWarning` for each part of a valid text that may mean otherwise."""
    for token in tokens:
        if token.kind == "word" and (warning := as_a_ladder(token.text)):
            yield warning
        if token.kind == "percent" and (band := re.fullmatch(r"1(?:\.0*)?%?-(.*)", token.text)):
            meaning = "every hand" if band[1] == "100%" else f"all of the top {band[1]}"
            yield (
                f"{token.text} leaves out the top 1% of hands. "
                f"Some tools mean {meaning}: for that, write {band[1]}."
            )
    yield from _small_percents(tokens)
    for first, second in _SPAN_WITH_A_SPACE.findall(text):
        # As two terms, `JJ- 88` would be absurd.
        if terms.is_term(first + second) and terms.combos_of(second) - terms.combos_of(first):
            yield (
                f"{first} {second} is read as the span {first}{second}. "
                f"If {first} means that hand and lower, put a comma after it."
            )
    if "%" in text:
        yield from _weight_or_top(text, tokens)


@functools.lru_cache(4096)
def as_a_ladder(word: str) -> str:
    """The warning for a connector with a plus or a minus, which moves only the kicker; or ""."""
    shape = terms.shape_of(terms.normal(word[:-1])) if re.fullmatch("[^xX]+[-+]", word) else None
    if shape is None or shape.high - shape.low != 1:
        return ""
    high, low, suits = RANKS[shape.high], RANKS[shape.low], shape.suits
    hand = high + low + suits
    other = "Some tools read it as a ladder of connectors: for that, write"
    if word.endswith("+") and high != "A":
        return (
            f"{word} raises only the kicker, as in PokerStove, so it means just {hand}. "
            f"{other} AK{suits}-{hand}."
        )
    if word.endswith("-") and low != "2":
        return (
            f"{word} lowers only the kicker, so it means {hand}-{high}2{suits}. "
            f"{other} {hand}-32{suits}."
        )
    return ""


def _small_percents(tokens: list[Token]) -> Iterator[str]:
    """Weights with no % sign, in a notation that counts in per cent, which all look like shares.

    In `100:AA,1:KK`, the 100 shows that the writer counts in per cent too.
    """
    percents = [
        token.text.removeprefix("@")
        for token in tokens
        if token.kind in ("leading", "tag") or token.text.startswith("@")
    ]
    unsigned = [digits for digits in percents if "%" not in digits and float(digits)]
    if unsigned and max(map(float, unsigned)) <= 1:
        digits = unsigned[0]
        meant = in_full(shift_point(digits, 2))
        yield (
            f"The weight {digits} is in per cent here, so it means {float(digits) / 100:g}. "
            f"If you meant {meant}%, write {meant}, or use the form AA:{digits}."
        )


def _weight_or_top(text: str, tokens: list[Token]) -> Iterator[str]:
    """A percentage that may be meant as a top, in `A*:15%`; or as a weight, in `AA,50%,KK,25%`."""
    for hands, digits in _ITEM_WITH_A_PERCENT.findall(text):
        wildcard = next(filter(terms.is_wildcard, re.findall(r"[\w*+]+", hands)), None)
        if wildcard and float(digits) != 100:
            yield (
                f"{wildcard}:{digits}% gives every such hand a weight of {digits}%. "
                f"ProPokerTools means those within the top {digits}%: "
                f"for that, write {wildcard}!{digits}%-100%."
            )
    tops = _TOP_BY_ITSELF.findall(text)
    kinds = {token.kind for token in tokens}
    if len(tops) > 1 and kinds & {"word", "cards"} and "tag" not in kinds:
        yield (
            f"{tops[0]} and {tops[1]} are each read as the top of all hands. "
            f"If they are weights, attach them with a colon, as in AA:{tops[0]}."
        )
