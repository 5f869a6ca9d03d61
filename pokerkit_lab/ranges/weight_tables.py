"""Two columns, hand and weight, as a spreadsheet copies or saves them.

The difficulty is that `AA,99` is two hands, and `AA,15%` is aces and the top 15%. So rows make a
table only if something shows it: a header, a number that can be nothing but a weight, or several
rows alike.
"""

import re
from typing import NamedTuple

from .._core.checks import about, brief
from .._core.decimals import shift_point
from .._core.exceptions import warn
from ..errors import InputError
from . import terms, titles
from .tokens import NUMBER
from .weighting import Weights, merge

_EDGES = " \t,;|\"'"  # what surrounds a row's cells, and is all that an empty row has
_SEPARATOR = r"""(?P<separator>["']?+[\s,;|]++["']?+)"""
_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_HAND = rf"""(?P<hand>{_CARD} {_CARD}|[^\s,;|"':@()\[\]{{}}%]++(?: - \w++)?)"""
_WEIGHT = rf"(?P<weight>[-+]?(?:\d++,\d++|{NUMBER})(?: ?%)?)"
_HAND_FIRST = re.compile(_HAND + _SEPARATOR + _WEIGHT, re.ASCII | re.IGNORECASE)
_WEIGHT_FIRST = re.compile(_WEIGHT + _SEPARATOR + _HAND, re.ASCII | re.IGNORECASE)
_CELL_END = r"[\t,;|]"
_WEIGHT_CELL = re.compile(rf"""(?:^|{_CELL_END})[ "']*+{_WEIGHT}[ "']*+(?:{_CELL_END}|$)""")
_PAIRS = re.compile(r"([2-9])\1(,([2-9])\3)?")
_CURE = "write each weight from 0 to 1, or with a % sign, as in AA,0.75 or AA,75%"


class _Row(NamedTuple):
    """A line that has the shape of a hand beside a number."""

    hand: str
    separator: str
    weight: str
    weight_is_first: bool

    def could_be_range_text(self) -> bool:
        """Whether the number could be a hand or a top, as in `AA,75` and `AA,15%`."""
        if self.weight.endswith("%"):
            return "\t" not in self.separator
        return all(map(terms.is_hand, self.weight.split(",")))

    def is_likelier_hands(self) -> bool:
        """Whether it is like `AA,99` or `87 AK`, which few would write as a weight."""
        leads_with_a_hand = self.weight_is_first and not self.weight.endswith("%")
        return leads_with_a_hand or _PAIRS.fullmatch(self.weight) is not None


def read_table(lines: list[str]) -> Weights | None:
    """The weights in these lines, or None if they are no table."""
    lines = [line.strip(_EDGES) for line in lines if line.strip(_EDGES)]
    if len(lines) == 1:
        lines = _rows_within(lines[0]) or lines
    lines = [line for line in lines if not titles.is_rule(line)]
    for pattern in (_HAND_FIRST, _WEIGHT_FIRST):
        rows = [_as_row(line, pattern) for line in lines]
        start = _first_row(lines, rows)
        if start is not None and _is_table(rows[start:], has_header=start > 0):
            header = lines[start - 1] if start > 0 else ""
            while titles.is_plain(lines[start]):  # so that an error names the faulty line
                start += 1
            return _weights(lines[start:], rows[start:], header)
    _warn_if_like_a_table(lines)
    return None


def refuse_more_columns(lines: list[str]) -> None:
    """For lines that cannot be read: if they are a wider table, say so."""
    widths = {len(re.split(_CELL_END, line)) for line in lines[-2:]}
    has_header = titles.is_plain(lines[0]) and re.search(_CELL_END, lines[0])
    if has_header and len(lines) > 1 and len(widths) == 1 and min(widths) > 2:
        raise InputError(f"the table has {min(widths)} columns; keep just two, hand and weight")


def _warn_if_like_a_table(lines: list[str]) -> None:
    """Doubt a hand a line, some with a number beside them that is read as more hands."""
    rows = {line: _as_row(line, _HAND_FIRST) for line in lines}
    if len(lines) < 2 or not all(row or terms.is_term(line) for line, row in rows.items()):
        return
    for row in filter(None, rows.values()):
        if "\t" in row.separator or not row.is_likelier_hands():
            ours = f"The {row.weight} beside {row.hand} is read as more hands."
            warn(f"{ours} If it is a weight, give every hand one, from 0 to 1 or with a % sign.")
            return


def _rows_within(line: str) -> list[str]:
    """The pieces of one line such as `AA 0.5, KK 0.25`, if each is a row."""
    pieces = [piece.strip() for piece in re.split("[,;]", line)]
    return pieces if all(map(_HAND_FIRST.fullmatch, pieces)) else []


def _as_row(line: str, pattern: re.Pattern[str]) -> _Row | None:
    """A line's two cells. Between bare commas, a comma is no decimal mark."""
    match = pattern.fullmatch(line)
    if match is None or ("," in match["weight"] and match["separator"].strip() == ","):
        return None
    hand = match["hand"].replace(" ", "")
    return _Row(hand, match["separator"], match["weight"], pattern is _WEIGHT_FIRST)


def _first_row(lines: list[str], rows: list[_Row | None]) -> int | None:
    """Where the rows start: beneath a header that names no hand, or else at the top."""
    starts = (place for place, row in enumerate(rows) if row and terms.is_term(row.hand))
    start = next(starts, None)
    if not start:
        return start
    header = lines[start - 1]
    has_weight = rows[start - 1] is not None or _WEIGHT_CELL.search(header) is not None
    is_mistyped_row = has_weight or titles.starts_with_hands(header)
    return 0 if is_mistyped_row or any(map(titles.hides_hands, lines[:start])) else start


def _is_table(rows: list[_Row | None], *, has_header: bool) -> bool:
    """Whether the lines beneath any header, of which some may be faulty, are meant as a table."""
    shaped = [row for row in rows if row is not None]
    if 2 * len(shaped) < len(rows):
        return False
    if not all(row.could_be_range_text() for row in shaped):
        return True
    if all(row.is_likelier_hands() for row in shaped):
        return has_header
    if len(shaped) < len(rows):  # among other lines, only % tells a row from `AK,76`
        shaped = [row for row in shaped if row.weight.endswith("%")]
    return has_header or len(shaped) >= 2


def _weights(lines: list[str], rows: list[_Row | None], header: str) -> Weights:
    """Every row's hands, with its weight."""
    hands: Weights = {}
    for line, row in zip(lines, rows, strict=True):
        with about(f"cannot read the row {brief(line)} as a hand beside a weight"):
            if row is None:
                rule = "a table has just those two columns, with no empty cell"
                raise InputError(f"{rule}; put # before a title")
            if "%" in header and not row.weight.endswith("%"):
                raise InputError(f"the header says per cent, and the number does not; {_CURE}")
            merge(hands, dict.fromkeys(terms.combos_of(row.hand), _weight(row.weight)))
    return hands


def _weight(cell: str) -> float:
    """A share or a percentage, with a decimal point or comma."""
    digits = cell.replace(",", ".").rstrip("% ")
    weight = float(shift_point(digits, -2 if cell.endswith("%") else 0))
    if not 0 <= weight <= 1:
        cure = f"{_CURE}, and keep hands alone on lines of their own"
        raise InputError(f"{cell} is no weight; {cure}")
    return weight
