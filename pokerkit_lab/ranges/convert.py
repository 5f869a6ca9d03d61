"""Everything that can stand for a range, turned into 1,326 checked weights."""

import numbers
from typing import Any

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import about, at_most, brief, floats, has_items, text
from ..cards import COMBO_NAMES, combo_index, plain_text
from ..errors import InputError
from . import parser, terms
from .weighting import Weights, as_array, merge

_KINDS = "text, a pandas Series or dict by hand or combo, 1,326 weights, or a list of hands"
_MOST_ITEMS = 50_000  # in a list or a dict: as many hands as the longest text could hold
_TOO_MANY = f"a range is made from at most {_MOST_ITEMS:,} items, and this has more"


def weights_of(source: Any, ordering: str | Ints) -> Floats:
    """[combo]: a new array of weights from 0 to 1."""
    if isinstance(source, str):
        weights = parser.parse(source, ordering)
    elif hasattr(source, "columns"):
        raise InputError(
            "a DataFrame is not a range: pick one column, as in hands & (table.equity > 0.5)"
        )
    elif hasattr(source, "items"):
        weights = _from_labels(at_most(_MOST_ITEMS, source.items(), _TOO_MANY))
    elif isinstance(source, np.ndarray) and source.ndim == 1 and source.dtype.kind in "biuf":
        weights = _from_numbers(source)
    elif has_items(source) and getattr(source, "ndim", 1) == 1:
        items = at_most(_MOST_ITEMS, source, _TOO_MANY)
        weights = (
            _from_numbers(items) if any(map(_is_number, items)) else _from_hands(items, ordering)
        )
    else:
        raise InputError(f"a range is {_KINDS}, not {brief(source)}")
    is_valid = (weights >= 0) & (weights <= 1)  # written so that nan fails too
    if not is_valid.all():
        combo = is_valid.argmin()
        raise InputError(
            f"{COMBO_NAMES[combo]} has weight {weights[combo]:.17g}; weights run from 0 to 1"
        )
    return weights + 0.0  # which turns -0.0 into 0.0


def _is_number(value: object) -> bool:
    """Whether it could be a weight. Booleans count, as 0 and 1."""
    return isinstance(value, numbers.Real | np.bool_)


def _from_numbers(items: Any) -> Floats:
    """Weights in combo order."""
    if len(items) != 1326:
        raise InputError(
            f"{len(items)} numbers, expected 1326, one for each combo; "
            "label any others with a Series"
        )
    return floats("a list of weights", items, 1326, loosely=True)


def _from_hands(items: Any, ordering: str | Ints) -> Floats:
    """Two cards, or a list of hands, each as text or as two cards."""
    hands = [items] if any(map(_is_one_card, items)) else items
    texts = [hand if isinstance(hand, str) else COMBO_NAMES[combo_index(hand)] for hand in hands]
    return parser.parse_each(texts, ordering)


def _is_one_card(item: object) -> bool:
    """Whether it is another library's card, or text such as "Ah"."""
    if hasattr(item, "suit"):
        return True
    word = terms.normal(plain_text(text("a hand", item)))
    return terms.CARD.fullmatch(word) is not None


def _from_labels(labelled: list[tuple[Any, Any]]) -> Floats:
    """Numbers or booleans labelled by starting hand or combo. What has no label gets no weight."""
    if [label for label, _ in labelled] == list(range(1326)):  # as in pandas' default index
        labelled = [(COMBO_NAMES[combo], value) for combo, (_, value) in enumerate(labelled)]
    hands: Weights = {}
    for label, value in labelled:
        if not isinstance(label, str):
            raise InputError(
                f"the label {brief(label)} is not text; "
                "label by hand ('AKs', '22') or combo ('AhKh')"
            )
        with about(f"cannot read the label {brief(label)}"):
            combos = terms.combos_of("".join(plain_text(label).split()))
        if not (_is_number(value) and 0 <= value <= 1):
            raise InputError(
                f"{label} has weight {brief(value)}; weights are booleans, or run from 0 to 1; "
                "for missing values use .fillna(0)"
            )
        merge(hands, dict.fromkeys(combos, float(value)))
    return as_array(hands)
