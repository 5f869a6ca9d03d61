"""A spreadsheet, whose header says which columns have the amounts and the places."""

import itertools
import re

from ..._core.cells import DELIMITERS, cells_of
from ..._core.checks import brief
from ..._core.numerals import UNIT, is_numeral
from ...errors import InputError
from .lines import AMOUNT_HEADING, CAPTION, has_digits

_PLACE_HEADING = r"(?:place|position|pos|rank|finish)\w*\.?|#|from|to"
_NAME_HEADING = r"(?:player|name|seat|nick).*"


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
