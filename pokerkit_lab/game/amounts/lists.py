"""Amounts one after another, with no places or names. A comma or a space may part two, or not."""

import re

from ..._core.checks import brief
from ...errors import InputError
from .numerals import CURRENCY, SCALE, SPACED, UNIT, Numeral, is_numeral, numeral, one_or_two

_BETWEEN_CELLS = re.compile(r"[\n\t;/|]|,(?![0-9])|(?<![0-9]),")
_SPACED = re.compile(rf"(?<![0-9.,']){SPACED}")


def list_of(text: str) -> list[Numeral]:
    """The amounts of a list that is on one line, or has one a line."""
    lines = text.splitlines()
    if len(lines) > 1:
        _check_one_a_line(lines)
    words = _spaced_amounts(text) or _words(text)
    amounts = [each for word in words for each in _cut_at_commas(word)]
    _check_commas(amounts, text)
    _check_units(amounts)
    return amounts


def _words(text: str) -> list[str]:
    """The text cut at every gap, but for one between a number and its unit."""
    if re.match(rf"\s*{CURRENCY}", text, re.IGNORECASE):
        text = re.sub(rf"({CURRENCY}) ", r"\1", text, flags=re.IGNORECASE)
    text = re.sub(rf"(?<=[0-9]) (?={SCALE})", "", text, flags=re.IGNORECASE)
    text = re.sub(rf" ({UNIT})(?![0-9.])", r"\1", text, flags=re.IGNORECASE)
    return _BETWEEN_CELLS.sub(" ", text).split()


def _check_one_a_line(lines: list[str]) -> None:
    """Several columns with no header could be anything."""
    for line in lines:
        if not is_numeral(line) or ("," in line and not numeral(line).readings):
            cure = "put one amount on each line, or all on one; write places as 1st and 2nd"
            raise InputError(f"{brief(line)} is not one amount; {cure}")


def _spaced_amounts(text: str) -> list[str]:
    """The amounts, if spaces mark their thousands; or none, if spaces only part them."""
    cells = [cell for cell in _BETWEEN_CELLS.split(text) if cell.strip()]
    spaced = _SPACED.search(text)
    if spaced is None:
        return []
    joined = _words(_SPACED.sub(lambda found: found[0].replace(" ", "'"), text))
    are_money = [numeral(word).is_money for word in joined]
    if all(are_money) and len(joined) > 1:
        return joined
    if len(joined) == len(cells) and re.search(" 0[0-9]", text):  # 000 is no number by itself
        return joined
    if len(joined) == len(cells) > 1 or any(are_money):
        raise one_or_two(spaced[0])
    return []


def _cut_at_commas(word: str) -> list[Numeral]:
    """One amount; or several, if it can only be a list such as `1500,500,300`."""
    whole = numeral(word)
    if whole.readings or "," not in word:
        return [whole]
    if re.match(r"\D*[0-9]{1,3},[0-9]{3}(?![0-9])", word):  # as 12,500,8,300 starts
        raise one_or_two(word)
    return [numeral(part) for part in word.split(",")]


def _check_commas(amounts: list[Numeral], text: str) -> None:
    """Refuse `65,35` by itself, and `50,30, 20`, where a comma parts other amounts."""
    for each in amounts:
        parts = each.text.split(",")
        could_be_two = len(parts) > 1 and all(numeral(part).readings for part in parts)
        is_a_decimal_comma = set(each.readings) == {","}
        is_in_doubt = len(amounts) == 1 or (is_a_decimal_comma and ", " in text)
        if could_be_two and is_in_doubt and not each.is_money:
            raise one_or_two(each.text)


def _check_units(amounts: list[Numeral]) -> None:
    """A unit stands on every amount, or once for all: as in `$50 30 20` and `50 30 20%`."""
    marked = [each for each in amounts if each.unit]
    if len(marked) in (0, len(amounts)):
        return
    first, last = amounts[0], amounts[-1]
    is_at_the_start = marked == [first] and not first.text[0].isdigit()
    is_at_the_end = marked == [last] and last.text[0].isdigit()
    if not is_at_the_start and not is_at_the_end:
        bare = next(each for each in amounts if not each.unit)
        cure = "give every amount its unit, or list every place from the first, as 1st and 2nd"
        raise InputError(f"{brief(marked[0].text)} has a unit and {bare.text} has none; {cure}")
