"""One row of a table: its amount, among any names and shares."""

import re
from typing import NamedTuple

from ..._core.checks import brief
from ...errors import InputError
from .numerals import (
    CURRENCY,
    DIGITS,
    SCALE,
    SPACED,
    UNIT,
    Numeral,
    is_numeral,
    numeral,
    one_or_two,
    pattern,
)

SUFFIXES = rf"(?: ?{SCALE})?(?: ?{UNIT}(?![0-9.]))?"
WORD = pattern(
    r"(?:seat|player) #?[0-9]{1,2}\b"
    rf"|(?:{CURRENCY} ?)?(?:{SPACED}|{DIGITS}){SUFFIXES}(?![^\s,;:/|()\[\]=])"
    r"|[^\s,;:/|()\[\]=]+"
)
_BAND_WITH_LETTERS = re.compile(r"[0-9]+\w{0,4}[-–][0-9]")  # as 4de-6de is


class Row(NamedTuple):
    """One amount, and the place or places that it is for; or "" for the next in order."""

    place: str
    amount: Numeral


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def has_a_name(row: str) -> bool:
    return any(any(map(str.isalpha, word)) and not is_numeral(word) for word in WORD.findall(row))


def amount_in(row: str) -> Numeral:
    """The one amount among a row's words. Beside it may stand the same in % or in big blinds."""
    words = WORD.findall(row.strip().removesuffix("."))
    for word in words:
        is_a_name = any(map(str.isalpha, word)) and not _BAND_WITH_LETTERS.match(word)
        if has_digits(word) and not is_a_name:
            numeral(word)  # which refuses any that is not one
    amounts = [numeral(word) for word in words if is_numeral(word)]
    if any(each.unit == "bb" for each in amounts):  # then 1 or 12 is a seat, or part of a name
        amounts = [each for each in amounts if not re.fullmatch("[0-9]{1,2}", each.text)]
    is_in_money = any(each.is_money and each.unit != "chips" for each in amounts)
    asides = ("%",) if is_in_money else ("%", "bb")
    amounts = [each for each in amounts if each.unit not in asides] or amounts
    if len(amounts) != 1:
        cure = "give each row one place or name, and one amount"
        raise InputError(f"{brief(row.strip())} has {len(amounts)} amounts; {cure}")
    [amount] = amounts
    has_a_column_comma = f",{amount.text}" in row and "," in amount.text  # Ann,1500,15
    if has_a_column_comma and not (amount.is_money and "." in amount.readings):
        raise one_or_two(amount.text)
    return amount
