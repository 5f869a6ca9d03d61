"""Text with a row for each amount: under a header, after a place, or beside a name."""

import csv
import itertools
import re
from typing import NamedTuple

from ..._core.checks import brief
from ...errors import InputError
from . import places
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
)


def _pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE)


_AMOUNT_HEADING = _pattern(
    r"(?:prize|payout|award|winning|amount|stack|chip)s?(?: (?:money|count|size))?"
    rf"(?: (?:in )?\(?{UNIT}\)?)?:?"
)
_PLACE_HEADING = _pattern(r"(?:place|position|pos|rank|finish)\w*\.?|#")
_NAME_HEADING = _pattern(r"(?:player|name|seat|nick).*")
# A caption sums up the other lines, or says where they are from.
_SUM = r"(?:total|sum|average|(?:prize ?)?pool)(?: (?:stack|chips|prizes?|pool|paid))*"
_CAPTION = _pattern(rf"\W*(?:{_SUM}|table|level|blinds)\W+(?:[0-9]|{CURRENCY})")
_TRAILING_SUM = _pattern(rf"(?<=\S) {_SUM}\W+[0-9][^ ]*\Z")
_LABEL = _pattern(rf"\A(?:[^\d\n:]*+:|{_AMOUNT_HEADING.pattern} )")  # such as "Stacks:"

_MARKED_PLACE = _pattern(rf"(?<![^\s,;/|]){places.MARKED}")
_ANY_PLACE = _pattern(rf"(?<![^\s,;/|])({places.MARKED}|{places.TIGHT_BAND})")
_SUFFIXES = rf"(?: ?{SCALE})?(?: ?{UNIT}(?![0-9.]))?"
_SHARE = rf"(?: \(?{DIGITS} ?%\)?)?"
_ONE_PRIZE = rf"(?:{SPACED} ?{CURRENCY}(?![0-9.])|(?:{CURRENCY} ?)?{DIGITS}{_SUFFIXES}){_SHARE}"
_REST_OF_A_LINE = r"(?P<rest>(?=.*[0-9]).+)\n?"
_GAP = r" [-–—] (?![0-9])|[\s;|]+"
# The ways to cut a whole text into rows that start with a bare place.
_A_ROW_A_LINE = (
    _pattern(rf"(?P<place>{places.BARE})(?P<gap> [-–—] (?![0-9])|[ \t;|]+){_REST_OF_A_LINE}"),
    _pattern(rf"(?P<place>{places.BARE_IN_A_CSV})(?P<gap> ?, ?){_REST_OF_A_LINE}"),
)
_IN_TURN = _pattern(
    rf"(?P<place>{places.BARE})(?P<gap>{_GAP})(?P<rest>{_ONE_PRIZE})(?:,?[\s;|]+|\Z)"
)
_WORD = _pattern(
    r"(?:seat|player) #?[0-9]{1,2}\b"
    rf"|(?:{CURRENCY} ?)?(?:{SPACED}|{DIGITS}){_SUFFIXES}(?![^\s,;:/|()\[\]=])"
    r"|[^\s,;:/|()\[\]=]+"
)
_FIRST_PLACE_OR_BAND = re.compile(rf"1 - {SPACED}|1-[0-9]+,[0-9]+ [0-9]")  # 1 - 2 500
_BAND_WITH_LETTERS = re.compile(r"[0-9]+\w{0,4}[-–][0-9]")  # as 4de-6de is


class Row(NamedTuple):
    """One amount, and the place or places that it is for; or "" for the next in order."""

    place: str
    amount: Numeral


def rows_of(text: str) -> list[Row]:
    """The rows of a table; or none, if the text is a plain list."""
    if rows := _under_a_header(text) or _after_marked_places(without_titles(text)):
        return rows
    _check_for_gaps(text)
    return _after_bare_places(without_titles(text)) or _beside_names(without_titles(text))


def without_titles(text: str) -> str:
    """The text less its quotes, its captions, lines with no digit, and all above a heading."""
    lines = list(filter(_has_digits, _below_a_heading(text)))
    if len(lines) > 1:
        lines = [line for line in lines if not _CAPTION.match(line)]
    return _TRAILING_SUM.sub("", re.sub(" +", " ", "\n".join(lines)))


def _below_a_heading(text: str) -> list[str]:
    """The lines from a heading such as "Prizes" on, if amounts follow it; or else all of them."""
    lines = [line.strip(" \t,;|") for line in text.replace('"', " ").splitlines()]
    headings = (at for at, line in enumerate(lines) if _AMOUNT_HEADING.fullmatch(line))
    below = lines[next(headings, 0) :]
    return below if any(map(_has_digits, below)) else lines


def without_label(text: str) -> str:
    """A plain list, less any word that introduces it."""
    return _LABEL.sub("", text)


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _under_a_header(text: str) -> list[Row]:
    """The rows of a spreadsheet whose header names the amounts, and the places or the players."""
    lines = text.splitlines()
    for delimiter in "\t;|,":
        for at, line in enumerate(lines):
            if delimiter not in line or _has_digits(line):
                continue
            header = _cells(line, delimiter)
            has_labels = _columns(header, _PLACE_HEADING) or _columns(header, _NAME_HEADING)
            if has_labels and _columns(header, _AMOUNT_HEADING):
                body = [each for each in lines[at + 1 :] if _is_a_row(each, line, delimiter)]
                table = [_cells(each, delimiter) for each in body if not _CAPTION.match(each)]
                return _named_columns(header, table)
    return []


def _is_a_row(line: str, header: str, delimiter: str) -> bool:
    """Whether a line under a header should have an amount: no rule, blank or footnote does."""
    has_cells = delimiter in line and any(map(str.isalpha, line)) and line != header
    return has_cells or _has_digits(line)


def _cells(line: str, delimiter: str) -> list[str]:
    [cells] = csv.reader([line.rstrip(f" {delimiter}")], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _columns(header: list[str], heading: re.Pattern[str]) -> list[int]:
    return [column for column, cell in enumerate(header) if heading.fullmatch(cell)]


def _named_columns(header: list[str], table: list[list[str]]) -> list[Row]:
    """The amounts and any places of a table; or none, if its rows do not fit its header."""
    amount_columns = _columns(header, _AMOUNT_HEADING)
    if not all(len(cells) <= len(header) for cells in table):
        return []
    units = {column: re.findall(UNIT, header[column].lower()) for column in amount_columns}
    place_columns = _columns(header[: amount_columns[0]], _PLACE_HEADING)
    rows = []
    for cells in table:
        present = [column for column in amount_columns if column < len(cells)]
        amounts = [_with_unit(cells[column], units[column]) for column in present]
        if not any(map(_has_digits, amounts)):
            raise InputError(f"the row {brief(' '.join(cells))} has no {header[amount_columns[0]]}")
        place = cells[place_columns[0]].removesuffix(".0") if place_columns else ""
        is_a_place = re.match(r"#?[0-9]", place)  # a position may be "BTN" instead
        rows.append(Row(place if is_a_place else "", _amount_in(" | ".join(amounts))))
    return rows


def _with_unit(cell: str, units: list[str]) -> str:
    """A cell, with the unit of its heading if it has none of its own."""
    return f"{cell} {units[-1]}" if units and is_numeral(f"{cell} {units[-1]}") else cell


def _check_for_gaps(text: str) -> None:
    """Refuse a line of words among the amounts, unless each amount has its name above it."""
    lines = [line for line in _below_a_heading(text) if any(map(str.isalnum, line))]
    lines = [line for line in lines if not _CAPTION.match(line)]
    with_digits = [at for at, line in enumerate(lines) if _has_digits(line)]
    steps = {after - before for before, after in itertools.pairwise(with_digits)}
    is_in_turn = steps == {2} and with_digits[0] > 0
    if steps - {1} and not is_in_turn:
        gap = next(line for line in lines[with_digits[0] :] if not _has_digits(line))
        raise InputError(f"the line {brief(gap)} has no amount")


def _after_marked_places(text: str) -> list[Row]:
    """The rows of `1st $500 2nd-3rd $200`. Words before the first place are a title."""
    if not _MARKED_PLACE.search(text):
        return []
    title, *parts = _ANY_PLACE.split(text)
    if title.lower().endswith(("seat ", "player ")):
        return []
    if _has_digits(title) and not any(map(str.isalpha, title)):
        raise InputError(f"{brief(title.strip())} has no place before it")
    if len(parts) == 2 and (spaced := re.search(SPACED, parts[1])):
        raise one_or_two(spaced[0])
    rows = []
    for place, rest in zip(parts[::2], parts[1::2], strict=True):
        if not _has_digits(rest):
            raise InputError(f"{place} has no amount after it")
        rows.append(Row(place, _amount_in(rest)))
    return rows


def _after_bare_places(text: str) -> list[Row]:
    """The rows of `1 $500 2-3 $200`, if something shows that those are places."""
    if "\n" in text:
        for layout in _A_ROW_A_LINE:
            if (found := _cut(text, layout)) and _are_places(found, is_a_row_a_line=True):
                return [Row(row["place"], _amount_in(row["gap"] + row["rest"])) for row in found]
    found = _cut(re.sub(rf"\A(?:(?!{CURRENCY})\D)+", "", text, flags=re.IGNORECASE), _IN_TURN)
    if found and _are_places(found, is_a_row_a_line=False):
        return [Row(row["place"], _amount_in(row["rest"])) for row in found]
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
    is_plain = not could_be_amounts and (is_a_row_a_line or have_units or have_points)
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
    if len(rows) < 2 or not all(map(_has_a_name, rows)):
        return []
    for delimiter in "\t;|":
        without = [row for row in rows if delimiter not in row]
        if 0 < len(without) < len(rows):
            raise InputError(
                f"{brief(without[0])} is unlike the other rows; if it is a title, cut it"
            )
    return [Row("", _amount_in(row)) for row in rows]


def _names_in_turn(line: str) -> list[str]:
    """One line, cut before each name that follows an amount."""
    if not line.lower().endswith("bb"):  # then BB is the big blind's seat, and no unit
        line = re.sub(r" (?=bb\b)", " | ", line, flags=re.IGNORECASE)
    rows = []
    start = 0
    for word, following in itertools.pairwise(_WORD.finditer(line)):
        if is_numeral(word[0]) and not is_numeral(following[0]):
            rows.append(line[start : word.end()])
            start = following.start()
    return list(filter(_has_digits, [*rows, line[start:]]))


def _has_a_name(row: str) -> bool:
    return any(any(map(str.isalpha, word)) and not is_numeral(word) for word in _WORD.findall(row))


def _amount_in(row: str) -> Numeral:
    """The one amount among a row's words. Beside it may stand the same in % or in big blinds."""
    words = _WORD.findall(row.strip().removesuffix("."))
    for word in words:
        is_a_name = any(map(str.isalpha, word)) and not _BAND_WITH_LETTERS.match(word)
        if _has_digits(word) and not is_a_name:
            numeral(word)  # which refuses any that is not one
    amounts = [numeral(word) for word in words if is_numeral(word)]
    amounts = [each for each in amounts if each.unit not in ("%", "bb")] or amounts
    if len(amounts) != 1:
        cure = "give each row one place or name, and one amount"
        raise InputError(f"{brief(row.strip())} has {len(amounts)} amounts; {cure}")
    [amount] = amounts
    has_a_column_comma = f",{amount.text}" in row and "," in amount.text  # Ann,1500,15
    if has_a_column_comma and not (amount.is_money and "." in amount.readings):
        raise one_or_two(amount.text)
    return amount
