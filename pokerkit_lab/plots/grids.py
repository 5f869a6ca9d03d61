"""The 13x13 grid as a figure, with a number for each hand or with ranges as strips; and the deck likewise."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.patches import Patch
from numpy.typing import ArrayLike

from .._core.arrays import Floats
from .._core.checks import brief
from ..cards import CARD_NAMES, COMBO_NAMES, HAND_NAMES, RANKS, SUITS, Cards, sum_by_hand
from ..errors import InputError
from ..ranges import Range, RangeLike
from . import canvas, cells
from .numbers import record

_SPARE = ("#66c5ab", "#f0c566", "#e0afca", "#b3b3b3")  # tints of colours that no action has, and grey
_EMPTY = "#f5f5f5"
_ACTIONS = ("fold", "check", "call", "bet", "raise", "all-in")


def hand_grid(
    values: "ArrayLike | pd.Series | Range",
    *,
    label: str = "",
    title: str = "",
    fmt: str | None = None,
    limits: tuple[float, float] | None = None,
    signed: bool = False,
    marked: "ArrayLike | pd.Series | None" = None,
    ax: Axes | None = None,
) -> Axes:
    """Colour each hand by a number: 169 or 1,326 of them, or a Series by hand or combo. A range goes to `range_grid`.

    A cell averages its combos that have a number, and is hatched if none has. `fmt`, such as ".1f", prints the
    numbers too. `limits` fixes the colour scale; `signed` centres it on zero. `marked` hands get a star.
    """
    if isinstance(values, Range | str):
        return range_grid({label: values} if label else values, title=title, ax=ax)
    numbers = _by_hand(values)
    if limits is not None and not (np.shape(limits) == (2,) and _floats(limits)[0] < _floats(limits)[1]):
        raise InputError(f"limits must be (low, high), not {brief(limits)}")
    signs = ["+" if number > 0 else "−" if number < 0 else "" for number in numbers]  # for print in grey
    words = signs if signed and not fmt else cells.notes_for(numbers, fmt)
    stars = np.zeros(169) if marked is None else _by_hand(marked)
    notes = [note + "*" * bool(star > 0) for note, star in zip(words, stars, strict=True)]
    ax = cells.frame(title, 13, (6.9, 5.9), ax)
    filled = cells.colour(ax, numbers, label, limits, 0 if signed else None)
    record(filled, series=label, item=HAND_NAMES, value=numbers)
    cells.write(ax, HAND_NAMES, notes, filled.to_rgba(numbers), np.isnan(numbers))
    return ax


def range_grid(
    ranges: "RangeLike | Mapping[str, RangeLike]", *, title: str = "", dead: Cards = "", ax: Axes | None = None
) -> Axes:
    """One range, or a dict of named ones that split each cell into strips.

    Names such as "fold", "call" and "raise" keep their colours, and that order. Hands ruled out by `dead` are hatched.
    """
    several = isinstance(ranges, Mapping) and not any(isinstance(each, int | float) for each in ranges.values())
    given: Any = ranges if several else {"": ranges}
    names = sorted(given, key=lambda name: _ACTIONS.index(a) if (a := str(name).lower()) in _ACTIONS else len(_ACTIONS))
    parts = [Range(given[name]).without(dead) for name in names]
    live = Range("random").without(dead).weights
    total = sum((part.weights for part in parts), np.zeros(1326))
    if total.max() > 1 + 1e-9:
        raise InputError(f"the ranges overlap: {COMBO_NAMES[total.argmax()]} has weight {total.max():g} in all")
    ax = cells.frame(title, 13, (5.8, 6 + 0.22 * len(names)), ax)
    cells.add(ax, cells.strips(169), facecolor=_EMPTY)
    roles = {name: canvas.COLORS[role] for name in names if (role := str(name).lower()) in _ACTIONS}
    spare = zip(cycle(_SPARE), cycle([None, "//", r"\\", "--", "||"][bool(roles) :]))  # to tell them apart in grey
    sizes, left, keys = sum_by_hand(live), np.zeros(169), []
    for name, part in zip(names, parts, strict=True):
        color, hatch = (roles[name], None) if name in roles else next(spare)
        look: dict[str, Any] = {"facecolor": color, "edgecolor": "white", "hatch": hatch, "linewidth": 0}
        shares = sum_by_hand(part.weights) / np.maximum(sizes, 1)
        strips = cells.add(ax, cells.strips(169, left, left + shares)[shares > 0], **look)
        record(strips, series=name, item=HAND_NAMES, value=np.where(sizes > 0, shares, np.nan))
        left = left + shares
        size = f"{round(part.combos, 1):,g} combos, {part.combos / max(live.sum(), 1):.1%}"
        keys.append(Patch(**look, label=f"{name}: {size}" if name != "" else size))
    labels = [str(key.get_label()) for key in keys]
    canvas.legend(ax, keys, labels, loc="upper center", bbox_to_anchor=(0.5, 0))
    cells.write(ax, HAND_NAMES, [""] * 169, to_rgba_array([_EMPTY] * 169), sizes == 0, faint=left == 0)
    return ax


def _floats(values: Any) -> Floats:
    try:
        return np.array(values, dtype=np.float64)
    except (TypeError, ValueError):
        raise InputError(f"expected numbers, not {brief(values)}") from None


def _by_hand(values: Any) -> Floats:
    """169 numbers in grid order, with NaN for none."""
    if isinstance(values, Mapping):
        values = pd.Series(values)
    if isinstance(values, pd.Series) and not isinstance(values.index, pd.RangeIndex):
        names = HAND_NAMES if values.index.isin(HAND_NAMES).any() else COMBO_NAMES
        for bad in values.index[~values.index.isin(names) | values.index.duplicated()]:
            raise InputError(f"the label {brief(bad)} is unknown or repeated; label by hand ('AKs') or combo ('AhKh')")
        values = values.reindex(names)
    numbers = _floats(values)
    if numbers.shape not in ((169,), (13, 13), (1326,)):
        raise InputError(f"values must be 169 or 1,326 numbers, or one labelled column, not shape {numbers.shape}")
    if np.isinf(numbers).any():
        raise InputError("values must be finite: clip them, or use NaN to hatch a hand")
    if numbers.size == 169:
        return numbers.ravel()
    counts = sum_by_hand(~np.isnan(numbers))
    return sum_by_hand(np.nan_to_num(numbers)) / np.where(counts > 0, counts, np.nan)


def card_map(
    values: pd.Series,
    *,
    label: str = "",
    title: str = "",
    fmt: str | None = ".0f",
    centre: float | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Colour the deck by a Series of numbers by card, such as the power after each. Other cards are hatched.

    With a `centre`, such as the power now, the colours show the change from it.
    """
    if not isinstance(values, pd.Series) or not values.index.isin(CARD_NAMES).all() or values.index.has_duplicates:
        raise InputError(f"values must be a Series with one number a card, labelled like 'As', not {brief(values)}")
    deck = [rank + suit for suit in SUITS[::-1] for rank in RANKS[::-1]]
    numbers = _floats(values.reindex(deck))
    notes, ax = cells.notes_for(numbers, fmt), cells.frame(title, 4, (7.2, 2.5), ax)
    filled = cells.colour(ax, numbers, label, None, centre)
    record(filled, series=label, item=deck, value=numbers)
    faces = [card.translate(str.maketrans(SUITS, "♣♦♥♠")) for card in deck]
    cells.write(ax, faces, notes, filled.to_rgba(numbers), np.isnan(numbers))
    return ax
