"""Everything that can stand for a range, turned into 1,326 checked weights."""

import math
import numbers
from collections.abc import Iterable
from typing import Any

import numpy as np

from .. import cards
from .._core import checks
from .._core.arrays import Floats, Ints
from .._core.checks import brief
from ..cards import COMBO_NAMES
from ..errors import InputError
from . import parser, terms
from .weighting import as_array

_KINDS = "text, a pandas Series or dict by hand or combo, 1,326 weights, or a list of hands"
_MOST_ITEMS = 50_000  # in a list or a dict: as many hands as the longest text could hold
_TOO_MANY = f"a range is made from at most {_MOST_ITEMS:,} items, and this has more"


def weights_of(source: Any, ordering: str | Ints) -> Floats:
    """[combo]: a new array of weights from 0 to 1."""
    if isinstance(source, str):
        weights = as_array(parser.parse(source, ordering))
    elif hasattr(source, "columns"):
        cure = "pick one column, as in hands & (table.equity > 0.5)"
        raise InputError(f"a DataFrame is not a range: {cure}")
    elif hasattr(source, "items"):
        weights = _from_labels(checks.at_most(_MOST_ITEMS, source.items(), _TOO_MANY))
    elif _is_list_like(source):
        items = source
        if not _is_numeric_array(source):
            items = checks.at_most(_MOST_ITEMS, source, _TOO_MANY)
        weights = _from_numbers(items) if _has_numbers(items) else _from_hands(items, ordering)
    else:
        raise InputError(f"a range is {_KINDS}, not {brief(source)}")
    if not (weights.min() >= 0 and weights.max() <= 1):  # written so that nan fails too
        is_valid = (weights >= 0) & (weights <= 1)
        combo = int(np.flatnonzero(~is_valid)[0])
        fault = f"{COMBO_NAMES[combo]} has weight {weights[combo]:.17g}"
        raise InputError(f"{fault}; weights run from 0 to 1")
    return weights + 0.0  # which turns -0.0 into 0.0


def _is_list_like(source: object) -> bool:
    """Whether it gives items one after another, as a list, a set or a flat array does."""
    is_flat = getattr(source, "ndim", 1) == 1
    return is_flat and isinstance(source, Iterable) and not isinstance(source, bytes)


def _is_number(value: object) -> bool:
    """Whether it could be a weight. Booleans count, as 0 and 1."""
    return isinstance(value, numbers.Real | np.bool_)


def _is_numeric_array(items: object) -> bool:
    """Whether it is an array of booleans, integers or floats."""
    return isinstance(items, np.ndarray) and items.dtype.kind in "biuf"


def _has_numbers(items: Any) -> bool:
    """Whether a list or an array is meant as weights."""
    return _is_numeric_array(items) or any(map(_is_number, items))


def _from_numbers(items: Any) -> Floats:
    """Weights in combo order."""
    if len(items) != 1326:
        fault = f"{len(items)} numbers, expected 1326, one for each combo"
        raise InputError(f"{fault}; label any others with a Series")
    try:
        return np.array(items, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        culprit = next(item for item in items if not (_is_number(item) and 0 <= item <= 1))
        raise InputError(f"a weight is a number from 0 to 1, not {brief(culprit)}") from None


def _from_hands(items: Any, ordering: str | Ints) -> Floats:
    """Two cards, or a list of hands, each as text or as two cards."""
    hands = [items] if any(map(_is_one_card, items)) else items
    texts = []
    for hand in hands:
        if isinstance(hand, str):
            texts.append(hand)
        else:
            texts.append(COMBO_NAMES[cards.combo_index(hand)])
    return as_array(parser.parse_each(texts, ordering))


def _is_one_card(item: object) -> bool:
    """Whether it is another library's card, or text such as "Ah"."""
    if hasattr(item, "suit"):
        return True
    word = terms.normal(cards.plain_text(checks.text("a hand", item)))
    return terms.CARD.fullmatch(word) is not None


def _from_labels(labelled: list[tuple[Any, Any]]) -> Floats:
    """Numbers or booleans labelled by starting hand or combo. What has no label gets no weight."""
    labels = [label for label, _ in labelled]
    if labels == list(range(1326)):  # a Series with pandas' default index
        labelled = [(COMBO_NAMES[combo], value) for combo, (_, value) in enumerate(labelled)]
    weights = np.full(1326, np.nan)  # [combo]: nan until a label names it
    for label, value in labelled:
        combos = _combos_of_label(label)
        _check_weight(label, value)
        other_weights = set(weights[combos].tolist()) - {value}
        for earlier in other_weights:
            if not math.isnan(earlier):
                both = f"{earlier:.15g} and {float(value):.15g}"
                raise InputError(f"{label} has two weights, {both}; give it one")
        weights[combos] = value
    return np.where(np.isnan(weights), 0, weights)


def _combos_of_label(label: object) -> list[int]:
    """The combos of one term, which may have spaces in it."""
    if not isinstance(label, str):
        cure = "label by hand ('AKs', '22') or combo ('AhKh')"
        raise InputError(f"the label {brief(label)} is not text; {cure}")
    word = "".join(cards.plain_text(label).split())
    try:
        return list(terms.combos_of(word))
    except InputError as error:
        raise InputError(f"cannot read the label {brief(label)}: {error}") from None


def _check_weight(label: str, value: Any) -> None:
    """Refuse a label's value unless it is a weight."""
    if _is_number(value) and 0 <= value <= 1:
        return
    message = f"{label} has weight {brief(value)}; weights are booleans, or run from 0 to 1"
    is_nan = isinstance(value, float | np.floating) and math.isnan(value)
    if is_nan or brief(value) in ("<NA>", "None"):
        message += "; for missing values use .fillna(0)"
    raise InputError(message)
