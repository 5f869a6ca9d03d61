"""The hands that a user's ordering lists, and the columns beside them. Titles play no part."""

import csv
import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterable, MappingView, Sequence, Set
from typing import Any, NamedTuple, TypeAlias

from .._core import checks
from .._core.checks import brief
from ..cards import HAND_NAMES, plain_text
from ..errors import InputError

_NUMBER_OF = {
    spelling.lower(): number
    for number, name in enumerate(HAND_NAMES)
    for spelling in (name, name[1] + name[0] + name[2:])
}
_WORD = re.compile(r"""[^\s,;|:=>/"'\[\]{}]+""")
_RANK_TOUCHING_HAND = re.compile(r"(?im)^( *\d+[.)])(?=[2-9tjqka]{2}[so]?\s*$)")  # 1.AA
_SEPARATORS = ("\t", ";", "|", ",", " ", None)  # None stands for any mixture
_FULL_COLUMN = 100  # different hands, of the 169 that it should have
_MOST_ROWS = 1000
_MOST_COLUMNS = 100
_TOO_MANY = f"an ordering has at most {_MOST_ROWS:,} rows and {_MOST_COLUMNS} columns"

Column: TypeAlias = Sequence[str]


class Listing(NamedTuple):
    """Each of the 169 hands once, by number. A plain list has no columns."""

    hands: list[int]
    columns: list[Column]


def from_object(source: Any) -> Listing:
    """A list of hands or of rows, a dict, a Series or a DataFrame."""
    if isinstance(source, Set) and not isinstance(source, MappingView):
        raise InputError("a set has no order; give the ordering as a list, best hand first")
    if hasattr(source, "columns"):
        source = source.itertuples()
    elif hasattr(source, "items") and not _is_series_of_hands(source):
        source = source.items()
    items = checks.at_most(_MOST_ROWS, source, _TOO_MANY)
    if items and all(isinstance(item, tuple | list) for item in items):
        return _from_rows([_texts(item, _MOST_COLUMNS) for item in items])
    return Listing(_hands_named(_texts(items, _MOST_ROWS)), [])


def _is_series_of_hands(source: Any) -> bool:
    """Whether it is a Series with hands for its values, and so a plain list."""
    if not hasattr(source, "iloc"):
        return False
    return _variety(_texts(source, _MOST_ROWS)) >= _variety(_texts(source.index, _MOST_ROWS))


def from_text(text: str) -> Listing:
    """A file's list or table. A line that names no hand is a title or a note."""
    lines = _RANK_TOUCHING_HAND.sub(r"\1 ", plain_text(text)).splitlines()
    notes = [word for line in lines if not _has_hand(line) for word in _words(line)]
    lines = checks.at_most(_MOST_ROWS, filter(_has_hand, lines), _TOO_MANY)
    words = _words("\n".join(lines))
    if not words:
        raise InputError("it lists no starting hands")

    tables = [[_cells(line, separator) for line in lines] for separator in _SEPARATORS]
    rows = max(tables, key=lambda rows: max(_varieties(rows)))
    if max(_varieties(rows)) >= _FULL_COLUMN and not all(map(_is_hand, words)):
        return _from_rows(rows, notes)
    if _count_numbers(words) > _FULL_COLUMN:  # hands and numbers in turn, several to a line
        return _from_rows([words[place : place + 2] for place in range(0, len(words), 2)], notes)
    if _count_numbers(notes) >= len(HAND_NAMES):
        raise InputError("its numbers are not beside their hands; give each hand a row")
    return Listing(_hands_named(words, notes), [])


def _texts(items: Iterable[Any], most: int) -> list[str]:
    """Each item as it prints, since a spreadsheet may hold a pair such as 99 as a number."""
    listed = checks.at_most(most, items, _TOO_MANY)
    return [checks.text("an item of the ordering", item) for item in listed]


def _words(text: str) -> list[str]:
    """The words, less the dashes and bullets between them."""
    return [word for word in _WORD.findall(text) if re.search(r"\w", word)]


def _cells(line: str, separator: str | None) -> list[str]:
    """The first cells of a line, cut at a separator or into words."""
    if separator is None:
        cells = _words(line)
    elif separator == " ":
        cells = line.split()
    else:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"cannot read the row {brief(line)}: {error}") from None
    return [cell.strip().strip("\"':,") for cell in cells[:_MOST_COLUMNS]]


def _from_rows(rows: list[list[str]], notes: Sequence[str] = ()) -> Listing:
    """A table's column of hands, and its others. A row with no hand there is a title or a note."""
    place = _column_of_hands(rows)
    kept = []
    notes = list(notes)
    for row in rows:
        if place < len(row) and _is_hand(row[place]):
            kept.append(row)
        else:
            notes += row
    columns = _columns(kept)
    hands = _hands_named(columns.pop(place) if columns else [], notes)
    others = []
    for column in columns:
        if _variety(column) < _FULL_COLUMN:
            others.append(column)
        elif list(map(_hand_number, column)) != hands:
            raise InputError("two columns list the hands, in different orders; keep one")
    return Listing(hands, [column for column in others if any(column)])


def _columns(rows: list[list[str]]) -> list[Column]:
    return list(itertools.zip_longest(*rows, fillvalue=""))


def _column_of_hands(rows: list[list[str]]) -> int:
    varieties = _varieties(rows)
    return varieties.index(max(varieties))


def _varieties(rows: list[list[str]]) -> list[int]:
    return [_variety(column) for column in _columns(rows)] or [0]


def _variety(column: Column) -> int:
    """How many different hands there are: a column of numbers can pass for a few pairs."""
    return len(set(map(_hand_number, set(column))) - {None})


def _hand_number(name: str) -> int | None:
    """A starting hand's place in the grid, in either letter case and with either card first."""
    return _NUMBER_OF.get(name.strip().lower().replace("10", "t"))


def _is_hand(word: str) -> bool:
    return _hand_number(word) is not None


def _has_hand(line: str) -> bool:
    return any(map(_is_hand, _words(line)))


def _count_numbers(words: list[str]) -> int:
    return sum(not _is_hand(word) and any(map(str.isdigit, word)) for word in words)


def _hands_named(names: Sequence[str], notes: Sequence[str] = ()) -> list[int]:
    """[row]: the number of each hand, if all 169 are named once."""
    hands = []
    for name in names:
        hand = _hand_number(name)
        if hand is None:
            wanted = "a starting hand, such as 'AA', 'AKs' or 'AKo'"
            raise InputError(f"{brief(name)} in the ordering is not {wanted}")
        hands.append(hand)
    _check_each_hand_once(hands, notes)
    return hands


def _check_each_hand_once(hands: list[int], notes: Sequence[str]) -> None:
    """Refuse an ordering that repeats a hand or lacks one, which may be mistyped among `notes`."""
    counts = Counter(hands)
    repeated = [HAND_NAMES[hand] for hand, count in counts.items() if count > 1]
    missing = [name for hand, name in enumerate(HAND_NAMES) if hand not in counts]
    faults = []
    if repeated:
        faults.append(f"repeats {brief(repeated)}")
    if missing:
        faults.append(f"lacks {brief(missing)}")
        others = [word for word in notes if not _is_hand(word)]
        for slip in difflib.get_close_matches(missing[0], others, n=1):
            faults[-1] += f" ({brief(slip)} is not a starting hand)"
    if faults:
        rule = "an ordering lists each of the 169 hands once"
        raise InputError(f"{rule}; this one {' and '.join(faults)}")
