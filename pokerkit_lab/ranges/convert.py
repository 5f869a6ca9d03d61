"""Everything that can stand for a range, turned into 1,326 checked weights."""

import numbers
from collections.abc import Iterable
from typing import Any

import numpy as np

from .. import cards
from .._core.arrays import Floats, Ints
from .._core.checks import brief
from ..cards import COMBO_NAMES
from ..errors import InputError
from . import parser, terms

_KINDS = "text, a pandas Series or dict by hand or combo, 1,326 weights, or a list of hands"


def weights_of(source: Any, ordering: str | Ints) -> Floats:
    """A new array of weights from 0 to 1."""
    if isinstance(source, str):
        weights = parser.parse(source, ordering)
    elif hasattr(source, "columns"):
        raise InputError("a DataFrame is not a range: pick one column, as in Range(table.equity > 0.5)")
    elif hasattr(source, "items"):
        weights = _from_labels(list(source.items()))
    elif isinstance(source, Iterable) and not isinstance(source, bytes) and getattr(source, "ndim", 1) == 1:
        weights = _from_items(source if isinstance(source, np.ndarray) else list(source), ordering)
    else:
        raise InputError(f"a range is {_KINDS}, not {brief(source)}")
    if not (weights.min() >= 0 and weights.max() <= 1):
        combo = int(np.argmin((weights >= 0) & (weights <= 1)))
        raise InputError(f"{COMBO_NAMES[combo]} has weight {weights[combo]:.17g}; weights run from 0 to 1")
    return weights + 0.0  # which turns -0.0 into 0.0


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real | np.bool_)


def _from_items(items: Any, ordering: str | Ints) -> Floats:
    """Weights in combo order, two cards, or a list of hands, each as text or as two cards."""
    if getattr(items, "dtype", np.dtype(object)).kind in "biuf" or any(map(_is_number, items)):
        if len(items) != 1326:
            raise InputError(f"{len(items)} numbers, expected 1326, one for each combo; label any others with a Series")
        try:
            return np.array(items, dtype=np.float64)
        except (TypeError, ValueError):
            raise InputError(
                f"a weight is a number, not {brief(next(w for w in items if not _is_number(w)))}"
            ) from None
    if any(hasattr(item, "suit") or terms.CARD.fullmatch(terms.normal(cards.plain_text(str(item)))) for item in items):
        items = [items]
    texts = [item if isinstance(item, str) else COMBO_NAMES[cards.combo_index(item)] for item in items]
    return parser.parse(", ".join(texts), ordering)


def _from_labels(pairs: list[tuple[Any, Any]]) -> Floats:
    """Numbers or booleans labelled by starting hand or combo. Whatever has no label gets no weight."""
    if [label for label, _ in pairs] == list(range(1326)):
        pairs = [(name, value) for name, (_, value) in zip(COMBO_NAMES, pairs, strict=True)]
    weights = np.full(1326, np.nan)
    for label, value in pairs:
        if not isinstance(label, str):
            raise InputError(f"the label {brief(label)} is not text; label by hand ('AKs', '22') or combo ('AhKh')")
        try:
            combos = list(terms.combos_of("".join(cards.plain_text(label).split())))
        except InputError as error:
            raise InputError(f"cannot read the label {brief(label)}: {error}") from None
        if not _is_number(value) or not 0 <= value <= 1:
            cure = "; for missing values use .fillna(0)" if str(value) in ("nan", "<NA>", "None") else ""
            raise InputError(f"{label} has weight {brief(value)}; weights are booleans, or run from 0 to 1{cure}")
        for earlier in set(weights[combos].tolist()) - {value}:
            if not np.isnan(earlier):
                raise InputError(f"{label} has two weights, {earlier:.15g} and {float(value):.15g}; give it one")
        weights[combos] = value
    return np.where(np.isnan(weights), 0, weights)
