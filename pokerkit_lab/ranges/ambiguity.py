"""Range text with a second reading.

Most of the trouble is that 99 or 75 may be a hand or a number, and that a comma may separate hands
or start decimals. Where neither reading is the likelier, the text is refused. Where ours is the
usual one, but some tools or habits have the other, it gets a warning.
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
    rf"""(?<![\w.+*-])(?:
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


def refuse_two_readings(text: str) -> None:
    """Refuse a comma that may be a decimal mark, and a number in brackets that may be a weight."""
    up_to_a_colon = text[: text.find(":") + 1].removesuffix(":")
    if found := _DECIMAL_COMMA.search(text) or _FIRST_WEIGHT_WITH_A_COMMA.search(up_to_a_colon):
        cure = f"write {found[0].replace(',', '.')}, or a space after the comma if it parts hands"
        raise InputError(f"{brief(found[0])} in the range looks like a decimal comma; {cure}")
    found = _ASIDE.search(text)
    if found and found[0] != text:
        percent = found[0].strip("(){}% \t\n").replace(",", ".") + "%"
        readings = "a weight, a label, or the top of all hands"
        if "%" not in found[0]:
            readings = "a weight or more hands"
        cure = (
            f"Write AA:{percent}; put a label first or last; or drop the brackets and use a comma"
        )
        raise InputError(f"is {brief(found[0].strip())} in the range {readings}? {cure}")


def other_readings(text: str, tokens: list[Token]) -> Iterator[str]:
    """The words of a `NotationWarning` for each part of a valid text that may mean otherwise."""
    for token in tokens:
        if token.kind == "word" and (warning := _as_a_ladder(token.text)):
            yield warning
        if token.kind == "percent" and (band := re.fullmatch(r"1(?:\.0*)?%?-(.*)", token.text)):
            meaning = "every hand" if band[1] == "100%" else f"all of the top {band[1]}"
            ours = f"{token.text} leaves out the top 1% of hands."
            yield f"{ours} Some tools mean {meaning}: for that, write {band[1]}."
    yield from _small_percents(tokens)
    for first, second in _SPAN_WITH_A_SPACE.findall(text):
        # As two terms, `JJ- 88` would be absurd.
        if terms.is_term(first + second) and terms.combos_of(second) - terms.combos_of(first):
            ours = f"{first} {second} is read as the span {first}{second}."
            yield f"{ours} If {first} means that hand and lower, put a comma after it."
    if "%" in text:
        yield from _weight_or_top(text, tokens)


@functools.lru_cache(4096)
def _as_a_ladder(word: str) -> str:
    """The warning for a connector with a plus or a minus, which moves only the kicker; or ""."""
    shape = terms.shape_of(terms.normal(word[:-1])) if re.fullmatch("[^xX]+[-+]", word) else None
    if shape is None or shape.high - shape.low != 1:
        return ""
    high, low, suits = RANKS[shape.high], RANKS[shape.low], shape.suits
    hand = high + low + suits
    other = "Some tools read it as a ladder of connectors: for that, write"
    if word.endswith("+") and high != "A":
        ours = f"{word} raises only the kicker, as in PokerStove, so it means just {hand}."
        return f"{ours} {other} AK{suits}-{hand}."
    if word.endswith("-") and low != "2":
        ours = f"{word} lowers only the kicker, so it means {hand}-{high}2{suits}."
        return f"{ours} {other} {hand}-32{suits}."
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
        ours = f"The weight {digits} is in per cent here, so it means {float(digits) / 100:g}."
        yield f"{ours} If you meant {meant}%, write {meant}, or use the form AA:{digits}."


def _weight_or_top(text: str, tokens: list[Token]) -> Iterator[str]:
    """A percentage that may be meant as a top, in `A*:15%`; or as a weight, in `AA,50%,KK,25%`."""
    for hands, digits in _ITEM_WITH_A_PERCENT.findall(text):
        wildcard = next(filter(terms.is_wildcard, re.findall(r"[\w*+]+", hands)), None)
        if wildcard and float(digits) != 100:
            ours = f"{wildcard}:{digits}% gives every such hand a weight of {digits}%."
            other = f"ProPokerTools means those within the top {digits}%"
            yield f"{ours} {other}: for that, write {wildcard}!{digits}%-100%."
    tops = _TOP_BY_ITSELF.findall(text)
    kinds = {token.kind for token in tokens}
    if len(tops) > 1 and kinds & {"word", "cards"} and "tag" not in kinds:
        ours = f"{tops[0]} and {tops[1]} are each read as the top of all hands."
        yield f"{ours} If they are weights, attach them with a colon, as in AA:{tops[0]}."
