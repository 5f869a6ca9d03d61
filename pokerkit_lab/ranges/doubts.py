"""Range text that has one reading here, though its writer may well have meant another.

Each function gives the words of a `NotationWarning`, or None if there is no doubt.
"""

from .._core.decimals import in_full, shift_point
from ..cards import RANKS
from . import terms
from .tokens import Token

_ACE = RANKS.index("A")


def ladder(word: str) -> str | None:
    """A connector with a plus or a minus, which moves only the kicker."""
    shape = terms.shape_or_none(word[:-1]) if word.endswith(("+", "-")) else None
    if shape is None or shape.high - shape.low != 1:
        return None
    high, low, suits = shape
    hand = RANKS[high] + RANKS[low] + suits
    other = "Some tools read it as a ladder of connectors: for that, write"
    if word.endswith("+") and high != _ACE:
        ours = f"{word} raises only the kicker, as in PokerStove, so it means just {hand}."
        return f"{ours} {other} AK{suits}-{hand}."
    if word.endswith("-") and low != 0:
        ours = f"{word} lowers only the kicker, so it means {hand}-{RANKS[high]}2{suits}."
        return f"{ours} {other} {hand}-32{suits}."
    return None


def broken_span(first: str, second: str) -> str | None:
    """`55- 99`, which is read as a span. As two terms, `JJ- 88` and `22- 55` would be absurd."""
    and_lower = terms.combos_of(first)
    has_lower = and_lower != terms.combos_of(first.removesuffix("-"))
    if not has_lower or terms.combos_of(second) <= and_lower:
        return None
    ours = f"{first} {second} is read as the span {first}{second}."
    return f"{ours} If {first} means that hand and lower, put a comma after it."


def small_percents(percents: list[tuple[str, float]]) -> str | None:
    """Weights with no % sign, in a notation that counts in per cent, which all look like shares.

    In `100:AA,1:KK`, the 100 shows that the writer counts in per cent too.
    """
    unsigned = [(digits, weight) for digits, weight in percents if weight and "%" not in digits]
    if not unsigned or any(weight > 0.01 for _, weight in unsigned):
        return None
    digits, weight = unsigned[0]
    as_percent = in_full(shift_point(digits, 2))
    ours = f"The weight {digits} is in per cent here, so it means {weight:g}."
    return f"{ours} If you meant {as_percent}%, write {as_percent}, or use the form AA:{digits}."


def percent_after_wildcard(item: list[Token]) -> str | None:
    """`A*:15%`, given the tokens of an item that ends with a weight."""
    *hands, colon, weight = item
    if colon.text != ":" or weight.kind != "percent" or float(weight.text[:-1]) == 100:
        return None
    for token in hands:
        if token.kind == "word" and terms.is_wildcard(token.text):
            ours = f"{token.text}:{weight.text} gives every such hand a weight of {weight.text}."
            other = f"ProPokerTools means those within the top {weight.text}"
            return f"{ours} {other}: for that, write {token.text}!{weight.text}-100%."
    return None


def band_from_one(start: float, end: float) -> str | None:
    """`1%-100%`, which leaves out the very best hands."""
    if start != 1:
        return None
    meaning = "every hand" if end == 100 else f"all of the top {end:g}%"
    ours = f"1%-{end:g}% leaves out the top 1% of hands."
    return f"{ours} Some tools mean {meaning}: for that, write {end:g}%."


def several_tops(items: list[Token]) -> str | None:
    """`AA,50%,KK,25%`, given those items of a list that are one token each.

    The larger of two tops holds the smaller, so nobody has a reason to write both.
    """
    tops = [token.text for token in items if token.is_top()]
    if len(tops) < 2 or len(tops) == len(items):
        return None
    ours = f"{tops[0]} and {tops[1]} are each read as the top of all hands."
    return f"{ours} If they are weights, attach them with a colon, as in AA:{tops[0]}."
