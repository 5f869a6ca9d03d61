"""Text with a row for each amount: under a header, after a place, or beside a name."""

import itertools
import re

from ..._core.checks import brief
from ...errors import InputError
from . import places
from .headers import under_a_header
from .numerals import CURRENCY, DIGITS, SPACED, UNIT, is_numeral, one_or_two, pattern
from .rows import SUFFIXES, WORD, Row, amount_in, has_a_name, has_digits
from .titles import CAPTION, check_for_gaps, without_titles

_MARKED_PLACE = pattern(rf"(?<![^\s,;/|]){places.MARKED}")
_ANY_PLACE = pattern(rf"(?<![^\s,;/|])({places.MARKED}|{places.PLAIN_BAND})")
_SHARE = rf"(?: {DIGITS} ?%)?"
_ONE_PRIZE = rf"(?:{SPACED} ?{CURRENCY}(?![0-9.])|(?:{CURRENCY} ?)?{DIGITS}{SUFFIXES}){_SHARE}"
_REST_OF_A_LINE = r"(?P<rest>(?=.*[0-9]).+)\n?"
_DASH = r" [-–—] (?![0-9])"
_GAP = rf"{_DASH}|[\s;|]+"
_GAP_IN_A_LINE = rf"{_DASH}|[ \t;|]++|(?<=\.)(?={CURRENCY})"
# The ways to cut a whole text into rows that start with a bare place.
_A_ROW_A_LINE = (
    pattern(rf"(?P<place>{places.BARE})(?P<gap>{_GAP_IN_A_LINE}){_REST_OF_A_LINE}"),
    pattern(rf"(?P<place>{places.BARE_IN_A_CSV})(?P<gap> ?, ?){_REST_OF_A_LINE}"),
)
_IN_TURN = pattern(
    rf"(?P<place>{places.BARE})(?P<gap>{_GAP})(?P<rest>{_ONE_PRIZE})(?:,?[\s;|]+|\Z)"
)
_FIRST_PLACE_OR_BAND = re.compile(rf"1 - {SPACED}|1-[0-9]+,[0-9]+ [0-9]")  # 1 - 2 500


def rows_of(text: str) -> list[Row]:
    """The rows of a table; or none, if the text is a plain list."""
    body = without_titles(text)
    if rows := under_a_header(text) or _after_marked_places(body):
        return rows
    check_for_gaps(text)
    return _after_bare_places(body) or _beside_names(body)


def _after_marked_places(text: str) -> list[Row]:
    """The rows of `1st $500 2nd-3rd $200`. Words before the first place are a title."""
    if not _MARKED_PLACE.search(text):
        return []
    title, *parts = _ANY_PLACE.split(text)
    if title.lower().endswith(("seat ", "player ")):
        return []
    if has_digits(title) and not any(map(str.isalpha, title)):
        raise InputError(f"{brief(title.strip())} has no place before it")
    if len(parts) == 2 and (spaced := re.search(SPACED, parts[1])):
        raise one_or_two(spaced[0])
    rows = []
    for place, rest in zip(parts[::2], parts[1::2], strict=True):
        if not has_digits(rest):
            raise InputError(f"{place} has no amount after it")
        rows.append(Row(place, amount_in(rest.lstrip("-"))))
    return rows


def _after_bare_places(text: str) -> list[Row]:
    """The rows of `1 $500 2-3 $200`, if something shows that those are places."""
    if "\n" in text:
        for layout in _A_ROW_A_LINE:
            if (found := _cut(text, layout)) and _are_places(found, is_a_row_a_line=True):
                return [Row(row["place"], amount_in(row["gap"] + row["rest"])) for row in found]
    found = _cut(re.sub(rf"\A(?:(?!{CURRENCY})\D)+", "", text, flags=re.IGNORECASE), _IN_TURN)
    if found and _are_places(found, is_a_row_a_line=False):
        return [Row(row["place"], amount_in(row["rest"])) for row in found]
    return []


def _cut(text: str, row: re.Pattern[str]) -> list[re.Match[str]]:
    """The rows that make up the whole text; or none."""
    rows = []
    position = 0
    while found := row.match(text, position):
        rows.append(found)
        position = found.end()
    return rows if position == len(text) else []


def _are_places(rows: list[re.Match[str]], *, is_a_row_a_line: bool) -> bool:
    """Whether these rows start with places. If they could as well be amounts, that is an error."""
    if any(places.is_a_band(row["place"]) for row in rows):
        if len(rows) == 1 and _FIRST_PLACE_OR_BAND.match(rows[0][0]):
            raise one_or_two(rows[0][0])
        return True
    if any(re.match(r"0[0-9]", row["rest"]) for row in rows):  # the rest of 2 000
        return False
    firsts = [row["place"].removesuffix(".") for row in rows]
    could_be_amounts = all(is_numeral(row[0].strip(" \t\n,;|")) for row in rows)
    have_units = all(re.search(UNIT, row["rest"], re.IGNORECASE) for row in rows)
    have_points = all(row["place"].endswith(".") for row in rows)
    have_columns = len(rows) > 1 and all(row[0].count("\t") == len(row["gap"]) == 1 for row in rows)
    is_laid_out = is_a_row_a_line or have_columns
    is_plain = not could_be_amounts and (is_laid_out or have_units or have_points)
    if is_plain and "1" in firsts:
        return True
    count_up = firsts == [str(place) for place in range(1, len(rows) + 1)]
    if count_up and (len(rows) > 1 or could_be_amounts or "\t" in rows[0]["gap"]):
        doubt = f"the 1 of {brief(rows[0][0].strip())} could be a place, an amount or part of one"
        cure = "write places as 1st and 2nd, or amounts with no gap in them and ' / ' between them"
        raise InputError(f"{doubt}; {cure}")
    return False


def _beside_names(text: str) -> list[Row]:
    """The rows of `Ann 1500`: one a line, or in turn on one line."""
    rows = text.splitlines() if "\n" in text else _names_in_turn(text)
    rows = [row for row in rows if not CAPTION.match(row)]
    if len(rows) < 2 or not all(map(has_a_name, rows)):
        return []
    for delimiter in "\t;|":
        without = [row for row in rows if delimiter not in row]
        if 0 < len(without) < len(rows):
            raise InputError(
                f"{brief(without[0])} is unlike the other rows; if it is a title, cut it"
            )
    return [Row("", amount_in(row)) for row in rows]


def _names_in_turn(line: str) -> list[str]:
    """One line, cut before each name that follows an amount."""
    if not line.lower().endswith("bb"):  # then BB is the big blind's seat, and no unit
        line = re.sub(r" (?=bb\b)", " | ", line, flags=re.IGNORECASE)
    rows = []
    start = 0
    for word, following in itertools.pairwise(WORD.finditer(line)):
        if is_numeral(word[0]) and not is_numeral(following[0]):
            rows.append(line[start : word.end()])
            start = following.start()
    return list(filter(has_digits, [*rows, line[start:]]))
