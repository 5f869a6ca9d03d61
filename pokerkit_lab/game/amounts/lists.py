"""Amounts one after another, with no places or names. A comma or a space may part two, or not."""

import re

from ..._core.checks import brief
from ..._core.numerals import CURRENCY, SCALE, SPACED, UNIT, Numeral, is_numeral, numeral
from ...errors import InputError
from .lines import AMOUNT_HEADING, one_or_two

_BETWEEN_CELLS = re.compile(r"[\n\t;/|]|,(?![0-9])|(?<![0-9]),")
_SPACED = re.compile(rf"(?<![0-9.,']){SPACED}")


def list_of(text: str) -> list[Numeral]:
    """The amounts of a list that is on one line, or has one a line, after any label."""
    text = re.sub(rf"(?i)\A(?:[^\d\n:]*+:|{AMOUNT_HEADING} )(?=.*\d)", "", text)  # "Stacks:"
    lines = text.splitlines()
    odd = [line for line in lines if not is_numeral(line) or _cut_at_commas(line) != [line]]
    if len(lines) > 1 and odd:  # several columns with no header could be anything
        raise InputError(
            f"{brief(odd[0])} is not one amount; put one amount on each line, or all on one; "
            "write places as 1st and 2nd"
        )
    words = _spaced_amounts(text) or _words(text)
    amounts = [numeral(part) for word in words for part in _cut_at_commas(word)]
    for amount in amounts:
        # A comma is in doubt in `65,35` by itself, and in `50,30, 20`, where one parts amounts.
        is_in_doubt = len(amounts) == 1 or (set(amount.readings) == {","} and ", " in text)
        parts = amount.text.split(",")
        could_be_two = len(parts) > 1 and all(numeral(part).readings for part in parts)
        if is_in_doubt and could_be_two and not amount.is_money:
            raise one_or_two(amount.text)
    _check_units(amounts)
    return amounts


def _words(text: str) -> list[str]:
    """The text cut at every gap, but for one between a number and its unit."""
    if re.match(rf"(?i)\s*{CURRENCY}", text):
        text = re.sub(rf"(?i)({CURRENCY}) ", r"\1", text)
    text = re.sub(rf"(?i)(?<=[0-9]) (?={SCALE})| (?={UNIT}(?![0-9.]))", "", text)
    return _BETWEEN_CELLS.sub(" ", text).split()


def _spaced_amounts(text: str) -> list[str]:
    """The amounts, if spaces mark their thousands; or none, if spaces only part them."""
    spaced = _SPACED.search(text)
    if spaced is None:
        return []
    joined = _words(_SPACED.sub(lambda found: found[0].replace(" ", "'"), text))
    are_money = [numeral(word).is_money for word in joined]
    is_one_a_cell = len(joined) == sum(bool(cell.strip()) for cell in _BETWEEN_CELLS.split(text))
    has_zeros = re.search(" 0[0-9]", text)  # 000 is no number by itself
    if (all(are_money) and len(joined) > 1) or (is_one_a_cell and has_zeros):
        return joined
    if (is_one_a_cell and len(joined) > 1) or any(are_money):
        raise one_or_two(spaced[0])
    return []


def _cut_at_commas(word: str) -> list[str]:
    """One amount; or several, if it can only be a list such as `1500,500,300`."""
    if "," not in word or numeral(word).readings:
        return [word]
    if re.match(r"\D*[0-9]{1,3},[0-9]{3}(?![0-9])", word):  # as 12,500,8,300 starts
        raise one_or_two(word)
    return word.split(",")


def _check_units(amounts: list[Numeral]) -> None:
    """A unit stands on every amount, or once for all: as in `$50 30 20` and `50 30 20%`."""
    marked = [each.text for each in amounts if each.unit]
    bare = [each.text for each in amounts if not each.unit]
    if marked and bare:
        has_it_for_all = amounts[-1] if marked[0][0].isdigit() else amounts[0]
        if marked != [has_it_for_all.text]:
            raise InputError(
                f"{brief(marked[0])} has a unit and {bare[0]} has none; "
                "give every amount its unit, or list every place from the first, as 1st and 2nd"
            )
