"""The 13x13 grid with a number for each hand or with ranges as strips, and a grid of the deck."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import pandas as pd
from numpy.typing import ArrayLike

from .._core.checks import flag, number, number_format, text, whole_number
from .._views import Grid, number_grids, range_grids, words
from .._views.columns import PLAIN, DescribedSpot, Quantity
from .._views.number_grids import Measure
from ..cards import COMBO_NAMES, Cards, read_cards, text_of
from ..ranges import Range, RangeLike
from ..showdown import Equity
from .arguments import (
    COMPUTED,
    COMPUTED_FORMAT,
    check_result,
    read_by_card,
    read_hands_or_combos,
    read_limits,
    read_marks,
    read_ranges,
)
from .drawing import plot

_LARGEST_SHARE = 2  # a limit or a centre that is larger must be in per cent


class _Column(NamedTuple):
    """A column of one of our tables."""

    spot: DescribedSpot
    quantity: Quantity
    times: int  # 100 if the user has turned shares into per cent, and otherwise 1


@plot
def hand_grid(
    values: "ArrayLike | pd.Series | Range",
    *,
    label: str = "",
    fmt: str | None = None,
    limits: tuple[float, float] | None = None,
    signed: bool = False,
    marked: "ArrayLike | pd.Series | None" = None,
) -> Grid:
    """Print a number on each starting hand, and colour it by that number.

    Given combos, a cell prints their mean, and is striped by them where suits matter. A column of
    one of our tables, such as `e.by_combo(0).equity`, brings its own title, spot, unit and
    weights. Its shares are printed in per cent, unless `fmt` is given.

    Parameters
    ----------
    values
        169 or 1,326 numbers, or a Series labelled by hand ("AKs") or by combo ("AhKh"). NaN is no
        number. A range is drawn by `range_grid`, without the numbers' options.
    label
        What the numbers are, with their unit.
    title, subtitle, footnote
        Plain text, or "" for none. By default, what is known of the numbers.
    fmt
        A format for the numbers, such as ".1f", or "" to print none. Its width and precision are
        at most 100. By default it suits the numbers. Small cells get a shorter form, such as ".47".
    limits
        The low and high ends of the colour scale, in the unit of `values`. By default, the least
        and greatest numbers.
    signed
        Whether the scale is white at zero. Without `limits`, about a quarter of the numbers are
        then past its ends, so that close decisions show.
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
    >>> ax = hand_grid(equities)
    >>> [text.get_text() for text in ax.texts[:2]]
    ['AA', '82']
    >>> plt.close()
    """
    measure = Measure(
        label=text("label", label),
        fmt=None if fmt is None else number_format("fmt", fmt),
        limits=read_limits("limits", limits),
        centre=0 if flag("signed", signed) else None,
    )
    if isinstance(values, Range | str):
        return range_grid.view({measure.label: values} if measure.label else values)
    numbers = read_hands_or_combos("values", values)
    column = _column_of(values)
    measure = _explained(measure, column)
    if len(numbers) == 169:
        grid = number_grids.hand_grid(numbers, measure)
    elif column is None:
        grid = number_grids.combo_grid(numbers, measure)
    else:
        weights = column.spot.table.weight.reindex(COMBO_NAMES, fill_value=0).to_numpy()
        may_stripe = not column.quantity.is_noisy
        grid = number_grids.combo_grid(numbers, measure, weights, may_stripe=may_stripe)
    if marked is not None:
        grid = number_grids.starred(grid, read_marks(marked))
    return _titled(grid, values, column, measure, "starting hand")


def _column_of(values: Any) -> _Column | None:
    """The column that `values` is, if it has all of its numbers unchanged."""
    spot = values.attrs.get("spot") if isinstance(values, pd.Series) else None
    if not isinstance(spot, DescribedSpot) or not spot.named.get(values.name, PLAIN).title:
        return None
    times = spot.times(values.name, values) if values.name in spot.table else 0
    is_whole = times and values.count() == spot.table[values.name].count()
    return _Column(spot, spot.named[values.name], times) if is_whole else None


def _explained(given: Measure, column: _Column | None) -> Measure:
    """The caller's measure, completed by what is known of the numbers."""
    measure = replace(given, series=given.label)
    if column is None:
        return measure
    quantity = column.quantity
    label = f"{quantity.name} ({quantity.unit})"
    measure = replace(measure, label=given.label or label, missing=quantity.missing)
    if quantity.is_share and column.times == 1:
        if given.fmt is None:
            measure = _in_percent(measure)
        else:  # the caller's format is for the shares themselves
            measure = replace(measure, label=given.label or f"{quantity.name}, as a share")
    if measure.centre is not None or measure.limits is not None:
        return measure
    if quantity.limits is not None:
        low, high = quantity.limits
        return replace(measure, limits=(column.times * low, column.times * high))
    if quantity.centre is not None:
        return replace(measure, centre=column.times * quantity.centre)
    return measure


def _in_percent(measure: Measure) -> Measure:
    """A measure that prints shares in per cent. Its limits and centre may be in either."""
    label = measure.label if "%" in measure.label else f"{measure.label}, in per cent"
    measure = replace(measure, label=label, multiplier=100)
    if measure.limits is not None and measure.limits[1] > _LARGEST_SHARE:
        low, high = measure.limits
        measure = replace(measure, limits=(low / 100, high / 100))
    if measure.centre is not None and measure.centre > _LARGEST_SHARE:
        measure = replace(measure, centre=measure.centre / 100)
    return measure


def _titled(grid: Grid, values: Any, column: _Column | None, measure: Measure, item: str) -> Grid:
    """The grid under its numbers' own title and spot, or else under a neutral title."""
    if column is not None:
        return grid.titled(column.quantity.title, str(column.spot))
    name = values.name if isinstance(values, pd.Series) and isinstance(values.name, str) else ""
    return grid.titled(f"{measure.label or name or 'A number'}, by {item}")


@plot
def equity_grid(result: Equity, player: int = 0, *, name: str = "") -> Grid:
    """One player's equity with each hand of their range, on a scale from 0 to 100%.

    Where suits matter, a cell is striped by combo, and each stripe is as wide as it is likely.

    Parameters
    ----------
    result
        What `lab.equity` returns.
    player
        The place of their range in the list, from 0.
    name
        What the title and the CSV call them, such as "Hero". By default, "Player 1" for the first.
    title, subtitle, footnote
        Plain text, or "" for none. By default, their equity and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. The numbers are in per cent of the pot.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> equity_grid(lab.equity(["QQ+, AK", "JJ"]), name="The raiser").get_title()
    'The raiser has 63.8% equity'
    >>> plt.close()
    """
    check_result("result", result, Equity, "lab.equity")
    player = whole_number("player", player, 0, len(result.ranges) - 1)
    name = text("name", name)
    title = f"{name} has {result.equity[player]:.1%} equity" if name else COMPUTED
    percent = 100 * result.by_combo(player).equity
    label = f"{name}: equity (% of pot)" if name else ""
    return hand_grid.view(percent, label=label, fmt=".0f", title=title)


@plot
def range_grid(ranges: "RangeLike | Mapping[str, RangeLike]", *, dead: Cards = "") -> Grid:
    """One range on the grid, or several that split each cell into strips.

    A strip is as wide as the share of the hand's live combos that the range holds.

    Parameters
    ----------
    ranges
        A range, or a dict of named ranges whose weights add up to at most 1 for each combo. Names
        such as "fold", "limp", "raise to 5" and "shove" keep their actions' colours, and that
        order. At most 400.
    title, subtitle, footnote
        Plain text, or "" for none. By default, the size of the ranges, and any dead cards.
    dead
        Cards that nobody can hold, such as the board. Hands that they rule out are blank.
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
    named = read_ranges(ranges, dead)
    live = Range("random").without(dead).weights
    grid = range_grids.range_grid({name: hands.weights for name, hands in named.items()}, live)
    spot = f"The deck is without {words.faces(text_of(dead))}." if dead else ""
    return grid.titled(grid.caption.title, spot)


@plot
def card_map(
    values: pd.Series,
    *,
    label: str = "",
    fmt: str | None = COMPUTED_FORMAT,
    centre: float | None = None,
) -> Grid:
    """Colour each card of the deck by a number, such as a hand's power after it comes.

    The `power` of `strength.next_card` brings its own title, spot, unit and centre.

    Parameters
    ----------
    values
        Numbers labelled by card, like "As". Other cards are pale.
    label
        What the numbers are, with their unit.
    title, subtitle, footnote
        Plain text, or "" for none. By default, what is known of the numbers.
    fmt
        The format in which to print the numbers, or None to print none. If it is left out, the
        format suits the numbers.
    centre
        A number in the unit of `values`, such as the power now. The colours then show the change
        from it.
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
    numbers = read_by_card(values)
    measure = Measure(
        label=text("label", label),
        fmt=None if fmt is COMPUTED_FORMAT else number_format("fmt", fmt),
        centre=None if centre is None else number("centre", centre),
    )
    column = _column_of(values)
    measure = _explained(measure, column)
    return _titled(number_grids.card_map(numbers, measure), values, column, measure, "card")
