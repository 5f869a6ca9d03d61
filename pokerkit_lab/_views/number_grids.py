"""A number for each hand, combo or card, printed in its cell and shown by the cell's colour."""

import math
from dataclasses import dataclass, replace
from itertools import starmap

import numpy as np

from .._core.arrays import Bools, Floats
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF, RANKS, SUITS, sum_by_hand
from . import Caption, Cell, Grid, Series, Strip, notes, words
from .palette import Scale, scale_for

#: The cards of a card map: a row for each suit, with the aces on the left.
DECK = tuple(rank + suit for suit in reversed(SUITS) for rank in reversed(RANKS))

_VISIBLE = 0.05  # suits matter if a hand's combos differ by this share of the scale
_SUITS_OF = np.array([words.faces(name[1::2]) for name in COMBO_NAMES])  # [combo]


@dataclass(frozen=True)
class Measure:
    """What some numbers are, and how to show them."""

    label: str = ""  # with the unit
    series: str = ""  # their name in an export
    fmt: str | None = None  # None to suit the numbers, or "" to print none
    limits: tuple[float, float] | None = None  # of the colour scale
    centre: float | None = None  # for a scale that diverges from white
    multiplier: float = 1  # turns a number into the label's unit
    missing: str = "Cells in grey have no number"

    def scale(self, numbers: Floats) -> Scale:
        """The scale of colours for some numbers, of which any may be NaN."""
        scale = scale_for(numbers[~np.isnan(numbers)], self.limits, self.centre)
        return replace(scale, multiplier=self.multiplier)


def hand_grid(numbers: Floats, measure: Measure) -> Grid:
    """A number for each of the 169 hands, with NaN for none."""
    return _grid(HAND_NAMES, numbers, measure)


def card_map(numbers: Floats, measure: Measure) -> Grid:
    """A number for each card of `DECK`, with NaN for none."""
    return replace(_grid(tuple(map(words.faces, DECK)), numbers, measure), items=DECK)


def combo_grid(
    numbers: Floats, measure: Measure, weights: Floats | None = None, *, may_stripe: bool = True
) -> Grid:
    """A number for each of the 1,326 combos. A cell prints their mean, by any `weights`.

    Where suits matter, it has a stripe for each combo, as wide as its weight.
    """
    weights = np.where(np.isnan(numbers), 0, 1 if weights is None else weights)
    totals = sum_by_hand(weights)
    means = sum_by_hand(weights * np.nan_to_num(numbers)) / np.where(totals > 0, totals, np.nan)
    scale = measure.scale(numbers)
    if not may_stripe or _widest_gap(numbers, weights) <= _VISIBLE * (scale.high - scale.low):
        return hand_grid(means, measure)

    measure = replace(with_format(measure, numbers), limits=(scale.low, scale.high))
    grid = hand_grid(means, measure)
    stripes = _stripes(numbers, weights, scale)
    cells = [replace(cell, strips=each) for cell, each in zip(grid.cells, stripes, strict=True)]
    [series] = grid.series
    by_suits = _by_suits(measure.multiplier * numbers, measure.label)
    remark = "Stripes are combos, lowest first, and numbers their average"
    return replace(
        grid,
        cells=tuple(cells),
        series=(series._replace(drawn=series.drawn | by_suits),),
        caption=Caption(footnote=words.sentences(grid.caption.footnote, remark)),
    )


def starred(grid: Grid, marked: Bools) -> Grid:
    """The grid with a star after the number in each marked cell."""
    cells = [
        replace(cell, notes=tuple(f"{note}*" for note in cell.notes)) if is_marked else cell
        for cell, is_marked in zip(grid.cells, marked, strict=True)
    ]
    return replace(grid, cells=tuple(cells))


def outlined(grid: Grid, chosen: Bools) -> Grid:
    """The grid with an outline round the chosen cells."""
    cells = [
        replace(cell, is_outlined=bool(is_chosen))
        for cell, is_chosen in zip(grid.cells, chosen, strict=True)
    ]
    return replace(grid, cells=tuple(cells))


def with_format(measure: Measure, numbers: Floats) -> Measure:
    """The measure with a format, and if need be a larger or smaller unit, to suit the numbers."""
    if measure.fmt is not None:
        return measure
    scale = measure.scale(numbers)
    start = scale.low if measure.centre is None else measure.centre
    span = measure.multiplier * (scale.high - start)
    shown = measure.multiplier * numbers[~np.isnan(numbers)]
    multiplier, multiple = notes.multiplier_for(shown, span)
    return replace(
        measure,
        label=f"{measure.label or 'Numbers'}, in {multiple}" if multiple else measure.label,
        fmt=notes.format_for(multiplier * shown, multiplier * span, signed=measure.centre == 0),
        multiplier=multiplier * measure.multiplier,
    )


def _grid(names: tuple[str, ...], numbers: Floats, measure: Measure) -> Grid:
    """A cell of one colour for each number."""
    measure = with_format(measure, numbers)
    scale = measure.scale(numbers)
    shown = measure.multiplier * numbers
    cells = tuple(
        Cell(name)
        if math.isnan(number)
        else Cell(name, (Strip(color, 1),), notes.spell(number, measure.fmt or ""))
        for name, number, color in zip(names, shown.tolist(), scale.colors(numbers), strict=True)
    )
    footnote = words.sentences(
        measure.label,
        f"White is {measure.multiplier * measure.centre:,.4g}" if measure.centre else "",
        measure.missing if np.isnan(numbers).any() else "",
    )
    series = Series(measure.series, numbers, {measure.label: shown} if measure.label else {})
    return Grid(cells, names, Caption(footnote=footnote), (series,), scale=scale)


def _widest_gap(numbers: Floats, weights: Floats) -> float:
    """The most that two combos of one hand differ by, among those that have weight."""
    held = weights > 0
    highest = np.full(169, -np.inf)
    lowest = np.full(169, np.inf)
    np.maximum.at(highest, HAND_OF[held], numbers[held])
    np.minimum.at(lowest, HAND_OF[held], numbers[held])
    return float((highest - lowest).max())


def _stripes(numbers: Floats, weights: Floats, scale: Scale) -> list[tuple[Strip, ...]]:
    """[hand]: its combos from lowest to highest. Those of one colour make one stripe."""
    held = np.flatnonzero(weights > 0)
    combos = held[np.argsort(numbers[held])]
    hands = HAND_OF[combos]
    shares = weights[combos] / sum_by_hand(weights)[hands]
    colors = scale.colors(numbers[combos])
    widths: list[dict[str, float]] = [{} for _ in HAND_NAMES]  # [hand][colour]
    for hand, color, share in zip(hands.tolist(), colors, shares.tolist(), strict=True):
        widths[hand][color] = widths[hand].get(color, 0) + share
    return [tuple(starmap(Strip, by_color.items())) for by_color in widths]


def _by_suits(numbers: Floats, label: str) -> dict[str, Floats]:
    """Numbers by combo as columns by hand: one for each suit of the high card and of the low."""
    columns = {}
    for suits in np.unique(_SUITS_OF[~np.isnan(numbers)]):
        combos = suits == _SUITS_OF
        column = np.full(169, np.nan)
        column[HAND_OF[combos]] = numbers[combos]
        columns[f"{label or 'value'}, {suits}"] = column
    return columns
