"""The lines of a text of amounts: which are titles or totals, and the one amount of a row."""

import re

from ..._core.checks import brief
from ..._core.numerals import CURRENCY, DIGITS, SCALE, SPACED, UNIT, Numeral, is_numeral, numeral
from ...errors import InputError

_AMOUNT = rf"(?:{CURRENCY} ?)?(?:{SPACED}|{DIGITS})(?: ?{SCALE})?(?: ?{UNIT}(?![0-9.]))?"
WORD = re.compile(
    rf"(?i)(?:seat|player) #?[0-9]{{1,2}}\b|{_AMOUNT}(?![^\s,;:/|()\[\]=])|[^\s,;:/|()\[\]=]+"
)
AMOUNT_HEADING = (
    r"(?:prize|payout|award|winning|amount|stack|chip|percent(?:age)?)s?(?: (?:money|count|size))?"
    rf"(?: (?:in )?\(?{UNIT}\)?)?:?"
)
# A caption sums up the other lines, or says where they are from.
_SUM = r"(?:total|sum|average|avg\.?|(?:prize ?)?pool)(?: (?:stack|chips|prizes?|pool|paid))*"
_ABOUT_THE_GAME = r"table|level|blinds|antes?|pot|entries|players(?: left| remaining)?"
CAPTION = re.compile(rf"(?i)\W*(?:{_SUM}|{_ABOUT_THE_GAME})\W+(?:[0-9]|{CURRENCY})")
# A word with a digit and no letter is meant as a number; and so is a band such as 4de-6de.
_MEANT_AS_A_NUMBER = re.compile(r"(?=.*\d)[\W\d_]*\Z|[0-9]+\w{0,4}[-–][0-9]")


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def one_or_two(chunk: str) -> InputError:
    """The error for digits with a comma or a gap in them."""
    return InputError(
        f"{brief(chunk)} could be one number or two; write one number with no gap, "
        "and a point before any decimals, or two with ', ' between them"
    )


def without_titles(text: str) -> str:
    """The lines of amounts, less their quotes.

    Passed over are captions, all above a heading such as "Prizes", and lines with no digit: above
    the amounts, below them, or one over each as its name.
    """
    lines = [line.strip(" \t,;|") for line in text.replace('"', " ").splitlines()]
    headings = [at for at, line in enumerate(lines) if re.fullmatch(AMOUNT_HEADING, line.lower())]
    if headings and any(map(has_digits, lines[headings[0] :])):
        lines = lines[headings[0] :]
    if sum(map(has_digits, lines)) > 1:
        lines = [line for line in lines if not CAPTION.match(line)]
    lines = [line for line in lines if any(map(str.isalnum, line))]
    kinds = "".join("1" if has_digits(line) else "a" for line in lines)  # a letter for each line
    is_named_above = re.fullmatch("a+1(a1)+a*", kinds)
    lines = lines[kinds.find("1") : kinds.rfind("1") + 1 : 2 if is_named_above else 1]
    return re.sub(rf"(?i)(?<=\S) {_SUM}\W+[0-9][^ ]*\Z", "", re.sub(" +", " ", "\n".join(lines)))


def amount_in(row: str) -> Numeral:
    """The one amount among a row's words. Beside it may stand the same in % or in big blinds."""
    words = WORD.findall(row.strip().removesuffix("."))
    amounts = [
        numeral(word) for word in words if is_numeral(word) or _MEANT_AS_A_NUMBER.match(word)
    ]
    if any(each.unit == "bb" for each in amounts):  # then 1 or 12 is a seat, or part of a name
        amounts = [each for each in amounts if not re.fullmatch("[0-9]{1,2}", each.text)]
    is_in_money = any(each.is_money and each.unit != "chips" for each in amounts)
    asides = ("%",) if is_in_money else ("%", "bb")
    amounts = [each for each in amounts if each.unit not in asides] or amounts
    if len(amounts) != 1:
        raise InputError(
            f"{brief(row.strip())} has {len(amounts)} amounts; "
            "give each row one place or name, and one amount"
        )
    [amount] = amounts
    has_a_column_comma = f",{amount.text}" in row and "," in amount.text  # Ann,1500,15
    if has_a_column_comma and not (amount.is_money and "." in amount.readings):
        raise one_or_two(amount.text)
    return amount
