"""A spreadsheet, whose header says which columns have the amounts and the places."""

import csv
import re

from ..._core.checks import brief
from ...errors import InputError
from .numerals import (
    UNIT,
    is_numeral,
    pattern,
)
from .rows import Row, amount_in, has_digits
from .titles import AMOUNT_HEADING, CAPTION

_LONGEST_ROW = 1000  # characters: too many for any number, so a row that is cut is refused
_PLACE_HEADING = pattern(r"(?:place|position|pos|rank|finish)\w*\.?|#|from|to")
_STACK_HEADING = pattern(r"(?:stack|chip).*")
_NAME_HEADING = pattern(r"(?:player|name|seat|nick).*")


def under_a_header(text: str) -> list[Row]:
    """The rows of a spreadsheet whose header names the amounts, and the places or the players."""
    lines = [line[:_LONGEST_ROW] for line in text.splitlines()]
    for delimiter in "\t;|,":
        for at, line in enumerate(lines):
            if delimiter not in line or has_digits(line):
                continue
            header = _cells(line, delimiter)
            has_labels = _columns(header, _PLACE_HEADING) or _columns(header, _NAME_HEADING)
            if has_labels and _columns(header, AMOUNT_HEADING):
                body = [each for each in lines[at + 1 :] if _is_a_row(each, line, delimiter)]
                table = [_cells(each, delimiter) for each in body if not CAPTION.match(each)]
                return _named_columns(header, table)
    return []


def _is_a_row(line: str, header: str, delimiter: str) -> bool:
    """Whether a line under a header should have an amount: no rule, blank or footnote does."""
    has_cells = delimiter in line and any(map(str.isalpha, line)) and line != header
    return has_cells or has_digits(line)


def _cells(line: str, delimiter: str) -> list[str]:
    [cells] = csv.reader([line.rstrip(f" {delimiter}")], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _columns(header: list[str], heading: re.Pattern[str]) -> list[int]:
    return [column for column, cell in enumerate(header) if heading.fullmatch(cell)]


def _named_columns(header: list[str], table: list[list[str]]) -> list[Row]:
    """The amounts and any places of a table; or none, if its rows do not fit its header."""
    amount_columns = _columns(header, AMOUNT_HEADING)
    if not all(len(cells) <= len(header) for cells in table):
        return []
    units = {column: _units_in(header[column]) for column in amount_columns}
    are_stacks = _columns(header, _STACK_HEADING)  # whose ranks may be tied, or only some of all
    place_columns = [] if are_stacks else _columns(header, _PLACE_HEADING)
    rows = []
    for cells in table:
        present = [column for column in amount_columns if column < len(cells)]
        amounts = [_with_unit(cells[column], units[column]) for column in present]
        if not any(map(has_digits, amounts)):
            raise InputError(f"the row {brief(' '.join(cells))} has no {header[amount_columns[0]]}")
        ends = [cells[column] for column in place_columns if column < len(cells)]
        place = " to ".join(end.removesuffix(".0") for end in ends if end)
        is_a_place = re.match(r"#?[0-9]", place)  # a position may be "BTN" instead
        rows.append(Row(place if is_a_place else "", amount_in(" | ".join(amounts))))
    return rows


def _units_in(heading: str) -> list[str]:
    return re.findall(UNIT, heading.lower().replace("percent", "%"))


def _with_unit(cell: str, units: list[str]) -> str:
    """A cell, with the unit of its heading if it has none of its own."""
    return f"{cell} {units[-1]}" if units and is_numeral(f"{cell} {units[-1]}") else cell
