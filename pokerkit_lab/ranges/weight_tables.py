"""Two columns, hand and weight, as a spreadsheet copies or saves them.

The difficulty is that `AA,99` is two hands, and `AA,15%` is aces and the top 15%. So rows make a
table only if something shows it: a header, a number that can be nothing but a weight, or several
rows alike. Lines above the rows are titles, if they name no hands.
"""

import re

from .._core.checks import about, brief
from .._core.exceptions import InputError, warn
from . import terms
from .tokens import CARD, HAND_IN_DIGITS
from .weighting import WEIGHT, Weights, merge, read_weight

_EDGES = " \t,;|\"'"  # what surrounds a row's cells, and is all that an empty row has
_RULE = re.compile(r"[-:| ]*---[-:| ]*")  # as beneath a header
_GAP = r"""(?P<gap>["']?+[\s,;|]++["']?+)"""
_HAND = rf"""(?P<hand>{CARD} {CARD}|[^\s,;|"':@()\[\]{{}}%]++(?: - \w++)?)"""
_WEIGHT = rf"(?P<weight>{WEIGHT.pattern})"
_HAND_FIRST = re.compile(_HAND + _GAP + _WEIGHT, re.ASCII | re.IGNORECASE)
_WEIGHT_FIRST = re.compile(_WEIGHT + _GAP + _HAND, re.ASCII | re.IGNORECASE)
_CELL_END = r"[\t,;|]"
_WORD = re.compile(r"[\w*+%-]+(?:\.\d+%?)?")
# Terms that a title may well use: English words, and a number that is no pair, as in "25 bb".
_IN_A_TITLE = re.compile(r"[Aa]t|any|random|(\d)\d*(?!\1)\d")


def read_table(lines: list[str]) -> Weights | None:
    """The weights in these lines, or None if they are no table."""
    lines = [line.strip(_EDGES) for line in lines]
    lines = [line for line in lines if line and not _RULE.fullmatch(line)]
    if len(lines) == 1:  # which may be AA 0.5, KK 0.25
        pieces = [piece.strip() for piece in re.split("[,;]", lines[0])]
        lines = pieces if all(map(_HAND_FIRST.fullmatch, pieces)) else lines
    for layout in (_HAND_FIRST, _WEIGHT_FIRST):
        rows = [_as_row(line, layout) for line in lines]
        first = next((at for at, row in enumerate(rows) if row and terms.is_term(row["hand"])), -1)
        start = first if first > 0 and _are_titles(lines[:first], layout) else 0
        if first >= 0 and _is_table(rows[start:], has_header=start > 0):
            return _weights(lines[start:], rows[start:], header=lines[start - 1] if start else "")
    has_a_header = len(lines) > 1 and _is_just_words(lines[0]) and re.search(_CELL_END, lines[0])
    if has_a_header and (width := len(re.split(_CELL_END, lines[-1]))) > 2:
        raise InputError(f"the table has {width} columns; keep just two, hand and weight")
    _warn_if_like_a_table(lines)
    return None


def _as_row(line: str, layout: re.Pattern[str]) -> re.Match[str] | None:
    """A line's hand, gap and weight. Between bare commas, a comma is no decimal mark."""
    row = layout.fullmatch(line)
    return None if row and "," in row["weight"] and row["gap"].strip() == "," else row


def _is_just_words(line: str) -> bool:
    """Whether it has no digit and no term at all."""
    return not re.search(r"\d", line) and not any(map(terms.is_term, _WORD.findall(line)))


def _are_titles(lines: list[str], layout: re.Pattern[str]) -> bool:
    """Whether these lines name no hands, and the last is a header and not a mistyped row."""
    for words in map(_WORD.findall, lines):
        if any(terms.is_term(word) and not _IN_A_TITLE.fullmatch(word) for word in words):
            return False
        if words and all(terms.is_term(word) or WEIGHT.fullmatch(word) for word in words):
            return False
    header = lines[-1]
    has_a_weight = any(WEIGHT.fullmatch(cell.strip(_EDGES)) for cell in re.split(_CELL_END, header))
    starts_with_hands = any(map(terms.is_term, _WORD.findall(header)[:1]))
    return not (has_a_weight or starts_with_hands or _as_row(header, layout))


def _could_be_range_text(row: re.Match[str]) -> bool:
    """Whether a row's number could be a hand or a top, as in `AA,75` and `AA,15%`."""
    if row["weight"].endswith("%"):
        return "\t" not in row["gap"]
    return all(re.fullmatch(HAND_IN_DIGITS, part) for part in row["weight"].split(","))


def _is_likelier_hands(row: re.Match[str]) -> bool:
    """Whether a row is like `AA,99` or `87 AK`, which few would write as a weight."""
    leads_with_a_hand = row.re is _WEIGHT_FIRST and not row["weight"].endswith("%")
    return leads_with_a_hand or bool(re.fullmatch(r"([2-9])\1(,([2-9])\3)?", row["weight"]))


def _is_table(rows: list[re.Match[str] | None], *, has_header: bool) -> bool:
    """Whether the lines beneath any header, of which some may be faulty, are meant as a table."""
    shaped = [row for row in rows if row]
    if 2 * len(shaped) < len(rows):
        return False
    if has_header or not all(map(_could_be_range_text, shaped)):
        return True
    if len(shaped) < len(rows):  # among other lines, only % tells a row from `AK,76`
        shaped = [row for row in shaped if row["weight"].endswith("%")]
    return len(shaped) > 1 and not all(map(_is_likelier_hands, shaped))


def _weights(lines: list[str], rows: list[re.Match[str] | None], header: str) -> Weights:
    """Every row's hands, with its weight."""
    hands: Weights = {}
    # A header that could not be told from a row is read last, so that the faulty line is named.
    for line, row in sorted(
        zip(lines, rows, strict=True), key=lambda pair: _is_just_words(pair[0])
    ):
        with about(f"cannot read the row {brief(line)} as a hand beside a weight"):
            if row is None:
                raise InputError(
                    "a table has just those two columns, with no empty cell; put # before a title"
                )
            if "%" in header and not row["weight"].endswith("%"):
                raise InputError("the header says per cent, and the number does not; add a % sign")
            combos = terms.combos_of(row["hand"].replace(" ", ""))
            merge(hands, dict.fromkeys(combos, read_weight(row["weight"])))
    return hands


def _warn_if_like_a_table(lines: list[str]) -> None:
    """Warn of a hand a line, some with a number beside them that is read as more hands."""
    rows = [_as_row(line, _HAND_FIRST) for line in lines]
    odd = [row for row in rows if row and ("\t" in row["gap"] or not _is_likelier_hands(row))]
    others = (line for line, row in zip(lines, rows, strict=True) if not row)
    if len(lines) > 1 and odd and all(map(terms.is_term, others)):
        warn(
            f"The {odd[0]['weight']} beside {odd[0]['hand']} is read as more hands. "
            "If it is a weight, give every hand one, from 0 to 1 or with a % sign."
        )
