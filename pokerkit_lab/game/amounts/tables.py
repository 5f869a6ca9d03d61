"""Text with a row for each amount: under a spreadsheet's header, after a place, or beside a name.

A row is its place or band, or "" for the next in order; and the text that holds its amount.
"""

import itertools
import re

from ..._core.cells import DELIMITERS, cells_of
from ..._core.checks import brief
from ..._core.numerals import CURRENCY, DIGITS, SCALE, SPACED, UNIT, is_numeral
from ...errors import InputError
from . import places
from .lines import AMOUNT_HEADING, CAPTION, WORD, has_digits, one_or_two

_BEFORE_A_PLACE = r"(?i)(?<![^\s,;/|])"
_PRIZE = (
    rf"(?:{SPACED} ?{CURRENCY}(?![0-9.])"
    rf"|(?:{CURRENCY} ?)?{DIGITS}(?: ?{SCALE})?(?: ?{UNIT}(?![0-9.]))?)(?: {DIGITS} ?%)?"
)
_DASH = r" [-–—] (?![0-9])"
_REST_OF_A_LINE = r"(?P<rest>(?=.*[0-9]).+)\n?"
# The ways to cut a whole text into rows that start with a bare place: a row a line, or in turn.
_A_ROW_A_LINE = (
    rf"^(?P<place>{places.BARE})(?P<gap>{_DASH}|[ \t;|]++|(?<=\.)(?={CURRENCY})){_REST_OF_A_LINE}",
    rf"^(?P<place>{places.BARE_IN_A_CSV})(?P<gap> ?, ?){_REST_OF_A_LINE}",
)
_IN_TURN = rf"(?P<place>{places.BARE})(?P<gap>{_DASH}|[\s;|]++)(?P<rest>{_PRIZE})(?:,?[\s;|]+|\Z)"

_PLACE_HEADING = r"(?:place|position|pos|rank|finish)\w*\.?|#|from|to"
_NAME_HEADING = r"(?:player|name|seat|nick).*"


def rows_of(text: str) -> list[tuple[str, str]]:
    """The rows of a table that has no header or titles; or none, if the text is a plain list."""
    return _after_marked_places(text) or _after_bare_places(text) or _beside_names(text)


def _after_marked_places(text: str) -> list[tuple[str, str]]:
    """The rows of `1st $500 2nd-3rd $200`. Words before the first place are a title."""
    title, *parts = re.split(f"{_BEFORE_A_PLACE}({places.MARKED}|{places.PLAIN_BAND})", text)
    has_a_mark = re.search(_BEFORE_A_PLACE + places.MARKED, text)
    if not has_a_mark or title.lower().endswith(("seat ", "player ")):
        return []
    if has_digits(title) and not any(map(str.isalpha, title)):
        raise InputError(f"{brief(title.strip())} has no place before it")
    if len(parts) == 2 and (spaced := re.search(SPACED, parts[1])):
        raise one_or_two(spaced[0])
    rows = list(zip(parts[::2], parts[1::2], strict=True))
    if empty := [place for place, rest in rows if not has_digits(rest)]:
        raise InputError(f"{empty[0]} has no amount after it")
    return [(place, rest.lstrip("-")) for place, rest in rows]


def _after_bare_places(text: str) -> list[tuple[str, str]]:
    """The rows of `1 $500 2-3 $200`, if something shows that those are places."""
    for layout in _A_ROW_A_LINE:
        rows = _cut(text, layout)
        if len(rows) > 1 and _are_places(rows, is_a_row_a_line=True):
            return [(row["place"], row["gap"] + row["rest"]) for row in rows]
    rows = _cut(re.sub(rf"(?i)\A(?:(?!{CURRENCY})\D)+", "", text), _IN_TURN)
    if rows and _are_places(rows, is_a_row_a_line=False):
        return [(row["place"], row["rest"]) for row in rows]
    return []


def _cut(text: str, row: str) -> list[re.Match[str]]:
    """The rows that make up the whole text; or none."""
    rows = list(re.finditer(row, text, re.IGNORECASE | re.MULTILINE))
    return rows if "".join(each[0] for each in rows) == text else []


def _are_places(rows: list[re.Match[str]], *, is_a_row_a_line: bool) -> bool:
    """Whether these rows start with places. If they could as well be amounts, that is an error."""
    first_row = rows[0][0].strip()
    if any(places.is_a_band(row["place"]) for row in rows):
        # By itself, 1 - 2 500 could be first place and its prize.
        if len(rows) == 1 and re.match(rf"1 - {SPACED}|1-[0-9]+,[0-9]+ [0-9]", first_row):
            raise one_or_two(first_row)
        return True
    if any(re.match(r"0[0-9]", row["rest"]) for row in rows):  # the rest of 2 000
        return False
    firsts = [row["place"].removesuffix(".") for row in rows]
    could_be_amounts = all(is_numeral(row[0].strip(" \t\n,;|")) for row in rows)
    have_units = all(re.search(UNIT, row["rest"].lower()) for row in rows)
    have_points = all(row["place"].endswith(".") for row in rows)
    have_columns = len(rows) > 1 and all(row[0].count("\t") == len(row["gap"]) == 1 for row in rows)
    is_shown = is_a_row_a_line or have_columns or have_units or have_points
    if is_shown and "1" in firsts and not could_be_amounts:
        return True
    count_up = firsts == [str(place) for place in range(1, len(rows) + 1)]
    if count_up and (len(rows) > 1 or could_be_amounts or "\t" in first_row):
        raise InputError(
            f"the 1 of {brief(first_row)} could be a place, an amount or part of one; "
            "write places as 1st and 2nd, or amounts with no gap in them and ' / ' between them"
        )
    return False


def _beside_names(text: str) -> list[tuple[str, str]]:
    """The rows of `Ann 1500`: one a line, or in turn on one line."""
    rows = text.splitlines() if "\n" in text else _names_in_turn(text)
    rows = [row for row in rows if not CAPTION.match(row)]
    if len(rows) < 2 or not all(map(_has_a_name, rows)):
        return []
    for delimiter in "\t;|":
        odd = [row for row in rows if delimiter not in row]
        if 0 < len(odd) < len(rows):
            raise InputError(f"{brief(odd[0])} is unlike the other rows; if it is a title, cut it")
    return [("", row) for row in rows]


def _has_a_name(row: str) -> bool:
    return any(any(map(str.isalpha, word)) and not is_numeral(word) for word in WORD.findall(row))


def _names_in_turn(line: str) -> list[str]:
    """One line, cut before each name that follows an amount."""
    if not line.lower().endswith("bb"):  # then BB is the big blind's seat, and no unit
        line = re.sub(r"(?i) (?=bb\b)", " | ", line)
    rows = []
    start = 0
    for word, following in itertools.pairwise(WORD.finditer(line)):
        if is_numeral(word[0]) and not is_numeral(following[0]):
            rows.append(line[start : word.end()])
            start = following.start()
    return list(filter(has_digits, [*rows, line[start:]]))


def under_a_header(text: str) -> list[tuple[str, str]]:
    """The rows of a spreadsheet whose header names the amounts, and the places or the players."""
    lines = text.splitlines()
    for delimiter, (at, line) in itertools.product(DELIMITERS, enumerate(lines)):
        header = cells_of(line, delimiter) if delimiter in line and not has_digits(line) else []
        if _under(AMOUNT_HEADING, header) and _under(f"{_PLACE_HEADING}|{_NAME_HEADING}", header):
            body = [each for each in lines[at + 1 :] if each != line and _is_a_row(each, delimiter)]
            table = [cells_of(each, delimiter) for each in body]
            do_rows_fit = all(len(cells) <= len(header) for cells in table)
            return [_row(header, cells) for cells in table] if do_rows_fit else []
    return []


def _is_a_row(line: str, delimiter: str) -> bool:
    """Whether a line under a header should have an amount: no rule, total or footnote does."""
    has_cells = delimiter in line and any(map(str.isalpha, line))
    return (has_cells or has_digits(line)) and not CAPTION.match(line)


def _under(heading: str, header: list[str]) -> list[int]:
    """The columns whose heading matches a pattern."""
    return [column for column, cell in enumerate(header) if re.fullmatch(heading, cell.lower())]


def _row(header: list[str], cells: list[str]) -> tuple[str, str]:
    """A row's place, if it has one, and the text of its amount."""
    padded = cells + [""] * (len(header) - len(cells))
    columns = _under(AMOUNT_HEADING, header)
    amounts = " | ".join(_with_unit(padded[column], header[column]) for column in columns)
    if not has_digits(amounts):
        raise InputError(f"the row {brief(' '.join(cells))} has no {header[columns[0]]}")
    ends = [padded[column].removesuffix(".0") for column in _under(_PLACE_HEADING, header)]
    place = " to ".join(filter(None, ends))
    are_stacks = _under("(?:stack|chip).*", header)  # whose ranks may be tied, or only some of all
    is_a_place = re.match("#?[0-9]", place) and not are_stacks  # a position may be "BTN" instead
    return place if is_a_place else "", amounts


def _with_unit(cell: str, heading: str) -> str:
    """A cell, with the unit of its heading if it has none of its own."""
    units = re.findall(UNIT, heading.lower().replace("percent", "%"))
    return f"{cell} {units[-1]}" if units and is_numeral(f"{cell} {units[-1]}") else cell
