"""The 13x13 grid with a number for each hand or with ranges as strips, and a grid of the deck."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.patches import Patch
from numpy.typing import ArrayLike

from .._core.arrays import Floats
from .._core.checks import (
    LARGEST_NUMBER,
    brief,
    flag,
    floats,
    number,
    number_format,
    shape_of,
    text,
)
from ..cards import (
    CARD_NAMES,
    COMBO_NAMES,
    HAND_NAMES,
    RANKS,
    SUITS,
    Cards,
    read_cards,
    sum_by_hand,
)
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from . import canvas, cells
from .numbers import record

_ACTIONS = list(canvas.ACTION_COLORS)
# For ranges that are not named after an action: tints of colours that no action has, and grey.
_SPARE_COLORS = ("#66c5ab", "#f0c566", "#e0afca", "#b3b3b3")
_HATCHES = ("//", r"\\", "--", "||")  # to tell those apart when printed in grey
_EMPTY_COLOR = "#f5f5f5"
_LEGEND_ROW_INCHES = 0.22
_MOST_RANGES = 400  # whose legend makes a figure 94 inches tall
_ROUNDING = 1e-9  # by which the weights of a combo may add up to more than 1

_DECK = [rank + suit for suit in reversed(SUITS) for rank in reversed(RANKS)]  # a row a suit
_SUIT_SYMBOLS = str.maketrans(SUITS, "♣♦♥♠")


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
    """Colour each starting hand by a number.

    A cell averages its combos that have a number, and is hatched if none has.

    Parameters
    ----------
    values
        169 or 1,326 numbers, or a Series labelled by hand ("AKs") or by combo ("AhKh"). NaN is no
        number. A range is drawn by `range_grid`, with only `label`, `title` and `ax`.
    label
        What the numbers are, with their unit, for the colour bar.
    title
        Plain text, shown above the grid.
    fmt
        A format, such as ".1f", in which to print the numbers too. Its width and precision are at
        most 100.
    limits
        The low and high ends of the colour scale. By default, the least and greatest numbers.
    signed
        Whether to centre the scale on zero. Without `fmt`, each cell then shows its sign.
    marked
        True for the hands that get a star, in any form that numbers take in `values`.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> equities = lab.equity(["random", "KK"]).by_hand(0).equity
    >>> ax = hand_grid(100 * equities, label="Equity against kings (%)", fmt=".0f")
    >>> [text.get_text() for text in ax.texts[:2]]
    ['AA', '82']
    >>> plt.close()
    """
    label = text("label", label)
    fmt = number_format("fmt", fmt)
    signed = flag("signed", signed, or_none=True)
    if isinstance(values, Range | str):
        return range_grid({label: values} if label else values, title=title, ax=ax)
    numbers = _by_hand("values", values)
    if limits is not None:
        limits = _read_limits(limits)
    if signed and not fmt:
        notes = [_sign(each) for each in numbers]  # which the colours lose in a grey print
    else:
        notes = cells.notes_for(numbers, fmt)
    if marked is not None:
        for hand in np.flatnonzero(_by_hand("marked", marked) > 0):
            notes[hand] += "*"

    ax = cells.frame(title, rows=13, size=(6.9, 5.9), ax=ax)
    filled = cells.fill(ax, numbers, label, limits, centre=0 if signed else None)
    record(filled, series=label, item=HAND_NAMES, value=numbers)
    cells.write(ax, HAND_NAMES, notes, filled.to_rgba(numbers), impossible=np.isnan(numbers))
    return ax


def _sign(value: float) -> str:
    if value > 0:
        return "+"
    if value < 0:
        return "−"
    return ""


def _read_limits(limits: object) -> tuple[float, float]:
    if shape_of("limits", limits) == (2,):
        low, high = _floats("limits", limits).tolist()
        if low < high:
            return low, high
    raise InputError(f"limits must be (low, high), not {brief(limits)}")


def _floats(name: str, values: object) -> Floats:
    """Numbers to colour by, with NaN for none."""
    numbers = floats(name, values, most=1326, loosely=True)
    if (np.abs(numbers) > LARGEST_NUMBER).any():
        cure = "clip them, or use NaN to hatch a cell"
        raise InputError(f"{name} must be finite, and within ±{LARGEST_NUMBER:g}: {cure}")
    return numbers


def _by_hand(name: str, values: Any) -> Floats:
    """[hand]: the numbers in grid order, with NaN for none."""
    if isinstance(values, Mapping):
        values = pd.Series(values, dtype=object)
    if isinstance(values, pd.Series) and not isinstance(values.index, pd.RangeIndex):
        values = _in_standard_order(values)
    if isinstance(values, pd.DataFrame):
        _check_order_of_ranks(name, values)
    shape = shape_of(name, values)
    if shape not in ((169,), (13, 13), (1326,)):
        wanted = "169 or 1,326 numbers, or one labelled column"
        raise InputError(f"{name} must be {wanted}, not shape {shape}")
    numbers = _floats(name, values)
    if numbers.size == 169:
        return numbers.ravel()
    totals = sum_by_hand(np.nan_to_num(numbers))
    counts = sum_by_hand(~np.isnan(numbers))
    return totals / np.where(counts > 0, counts, np.nan)


def _in_standard_order(values: pd.Series) -> pd.Series:
    """A labelled Series with a row for every hand, or else for every combo."""
    labels = values.index.to_flat_index()
    names = HAND_NAMES if labels.isin(HAND_NAMES).any() else COMBO_NAMES
    bad_labels = labels[~labels.isin(names) | labels.duplicated()].tolist()
    if bad_labels:
        cure = "label by hand ('AKs') or combo ('AhKh')"
        raise InputError(f"the label {brief(bad_labels[0])} is unknown or repeated; {cure}")
    return values.reindex(names)


def _check_order_of_ranks(name: str, table: pd.DataFrame) -> None:
    """A 13x13 table is read by place, so labels that are ranks must be in the grid's order."""
    ace_first = list(reversed(RANKS))
    for axis in table.axes:
        labels = [str(label).replace("10", "T") for label in axis[:13]]
        if set(labels) == set(RANKS) and labels != ace_first:
            cure = "put its rows and columns in order from A down to 2"
            raise InputError(f"{name} has ranks in the order {''.join(labels)}; {cure}")


def range_grid(
    ranges: "RangeLike | Mapping[str, RangeLike]",
    *,
    title: str = "",
    dead: Cards = "",
    ax: Axes | None = None,
) -> Axes:
    """One range on the grid, or several that split each cell into strips.

    A strip is as wide as the share of the hand's live combos that the range holds.

    Parameters
    ----------
    ranges
        A range, or a dict of named ranges whose weights add up to at most 1 for each combo. Names
        such as "fold", "call" and "raise" keep their colours, and that order. At most 400.
    title
        Plain text, shown above the grid.
    dead
        Cards that nobody can hold, such as the board. Hands that they rule out are hatched.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. The legend gives each range's combos, and their share of all the live ones.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> ax = range_grid({"raise": "QQ+, AK", "call": "JJ-22"})
    >>> [text.get_text() for text in ax.get_legend().get_texts()]
    ['call: 60 combos, 4.5%', 'raise: 34 combos, 2.6%']
    >>> plt.close()
    """
    dead = read_cards("dead", dead)
    named = _read_ranges(ranges, dead)
    live = Range("random").without(dead).weights  # [combo]: 1 unless it holds a dead card
    live_combos = sum_by_hand(live)  # [hand]

    height = 6 + _LEGEND_ROW_INCHES * len(named)
    ax = cells.frame(title, rows=13, size=(5.8, height), ax=ax)
    cells.add_rectangles(ax, cells.strips(169), facecolor=_EMPTY_COLOR)
    covered = np.zeros(169)  # [hand]: the share of its cell that has strips so far
    swatches = []
    labels = []
    for (name, hands), look in zip(named.items(), _looks(list(named)), strict=True):
        shares = sum_by_hand(hands.weights) / np.maximum(live_combos, 1)
        corners = cells.strips(169, covered, covered + shares)
        strips = cells.add_rectangles(ax, corners[shares > 0], **look)
        exported = np.where(live_combos > 0, shares, np.nan)
        record(strips, series=name, item=HAND_NAMES, value=exported)
        covered = covered + shares
        swatches.append(Patch(**look))
        labels.append(_legend_label(name, hands.combos, live.sum()))
    canvas.legend(ax, swatches, labels, loc="upper center", bbox_to_anchor=(0.5, 0))

    no_notes = [""] * 169
    background = to_rgba_array([_EMPTY_COLOR] * 169)
    impossible = live_combos == 0
    cells.write(ax, HAND_NAMES, no_notes, background, impossible, faint=covered == 0)
    return ax


def _read_ranges(ranges: Any, dead: Cards) -> dict[str, Range]:
    """The ranges by name, in the order of drawing. A lone range has the name ""."""
    if _is_several(ranges):
        if len(ranges) > _MOST_RANGES:
            raise InputError(f"ranges may hold at most {_MOST_RANGES}, not {len(ranges):,}")
        sources = {text("a name in ranges", key): source for key, source in ranges.items()}
        if len(sources) < len(ranges):
            raise InputError("two of the names in ranges read the same; give each its own")
        names = sorted(sources, key=_place)
        whole = {name: read_range(f"ranges[{name!r}]", sources[name]) for name in names}
    else:
        whole = {"": read_range("ranges", ranges)}
    named = {name: hands.without(dead) for name, hands in whole.items()}
    total = np.zeros(1326)  # [combo]
    for hands in named.values():
        total += hands.weights
    if total.max() > 1 + _ROUNDING:
        combo = COMBO_NAMES[total.argmax()]
        raise InputError(f"the ranges overlap: {combo} has weight {total.max():g} in all")
    return named


def _is_several(ranges: object) -> bool:
    """Whether this is a dict of ranges. A dict of weights, like {"AA": 0.5}, is a single range."""
    if not isinstance(ranges, Mapping):
        return False
    return not any(isinstance(value, Real | np.bool_) for value in ranges.values())


def _action(name: str) -> str | None:
    """The action that a range is named after, if any."""
    lowered = name.lower()
    return lowered if lowered in _ACTIONS else None


def _place(name: str) -> int:
    """Sorts actions from the most passive, and other names after them."""
    action = _action(name)
    return _ACTIONS.index(action) if action else len(_ACTIONS)


def _looks(names: Sequence[str]) -> list[dict[str, Any]]:
    """How to fill each range's strips, as matplotlib's keywords."""
    actions = [_action(name) for name in names]
    spare_colors = cycle(_SPARE_COLORS)
    # Actions are never hatched. If there are none, another range can go plain.
    spare_hatches = cycle(_HATCHES if any(actions) else (None, *_HATCHES))
    looks = []
    for action in actions:
        if action:
            color = canvas.COLORS[action]
            hatch = None
        else:
            color = next(spare_colors)
            hatch = next(spare_hatches)
        looks.append({"facecolor": color, "edgecolor": "white", "hatch": hatch, "linewidth": 0})
    return looks


def _legend_label(name: str, combos: float, live_combos: float) -> str:
    share = combos / max(live_combos, 1)
    size = f"{round(combos, 1):,g} combos, {share:.1%}"
    return size if name == "" else f"{name}: {size}"


def card_map(
    values: pd.Series,
    *,
    label: str = "",
    title: str = "",
    fmt: str | None = ".0f",
    centre: float | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Colour each card of the deck by a number, such as a hand's power after it comes.

    Parameters
    ----------
    values
        Numbers labelled by card, like "As". Other cards are hatched.
    label
        What the numbers are, with their unit, for the colour bar.
    title
        Plain text, shown above the deck.
    fmt
        The format in which to print the numbers, or None to print none.
    centre
        A number such as the power now. The colours then show the change from it.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes, with a row for each suit and the aces on the left.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pandas as pd
    >>> ax = card_map(pd.Series({"As": 91.2, "Kd": 34.8}), label="Power (%)", centre=60)
    >>> [text.get_text() for text in ax.texts[:2]]
    ['A♠', '91']
    >>> plt.close()
    """
    if not _is_by_card(values):
        wanted = "a Series with one number a card, labelled like 'As'"
        raise InputError(f"values must be {wanted}, not {brief(values)}")
    label = text("label", label)
    fmt = number_format("fmt", fmt)
    if centre is not None:
        centre = number("centre", centre)
    numbers = _floats("values", values.reindex(_DECK))
    notes = cells.notes_for(numbers, fmt)

    ax = cells.frame(title, rows=4, size=(canvas.WIDTH_INCHES, 2.5), ax=ax)
    filled = cells.fill(ax, numbers, label, limits=None, centre=centre)
    record(filled, series=label, item=_DECK, value=numbers)
    faces = [card.translate(_SUIT_SYMBOLS) for card in _DECK]
    cells.write(ax, faces, notes, filled.to_rgba(numbers), impossible=np.isnan(numbers))
    return ax


def _is_by_card(values: object) -> bool:
    """Whether this is a Series whose labels are different cards."""
    if not isinstance(values, pd.Series):
        return False
    labels = values.index.to_flat_index()
    return bool(labels.isin(CARD_NAMES).all()) and not labels.has_duplicates
