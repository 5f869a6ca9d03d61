"""The 13x13 grid with a number for each hand or with ranges as strips, and a grid of the deck."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from .._core.arrays import Floats
from .._core.checks import brief, flag, number, text, whole_number
from .._views import number_grids, range_grids, words
from .._views.grid import Grid
from .._views.number_grids import Measure
from .._views.origin import origin_of
from .._views.words import Caption
from ..cards import COMBO_NAMES, HAND_NAMES, Cards, read_cards, text_of
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..showdown import Equity
from . import grid_inputs
from .cells import draw_grid
from .defaults import COMPUTED, COMPUTED_FORMAT, read_format


def hand_grid(
    values: "ArrayLike | pd.Series | Range",
    *,
    label: str = "",
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    fmt: str | None = None,
    limits: tuple[float, float] | None = None,
    signed: bool = False,
    marked: "ArrayLike | pd.Series | None" = None,
    ax: Axes | None = None,
) -> Axes:
    """Print a number on each starting hand, and colour it by that number.

    Given combos, a cell prints their mean, and is striped by them where suits matter. A column of
    one of our tables, such as `e.by_combo(0).equity`, brings its own title, spot and unit.

    Parameters
    ----------
    values
        169 or 1,326 numbers, or a Series labelled by hand ("AKs") or by combo ("AhKh"). NaN is no
        number. A range is drawn by `range_grid`, without the numbers' options.
    label
        What the numbers are, with their unit.
    title, subtitle
        Plain text, or "" for none. By default, what is known of the numbers.
    fmt
        A format for the numbers, such as ".1f", or "" to print none. Its width and precision are
        at most 100. By default it suits the numbers. Small cells get a shorter form, such as ".47".
    limits
        The low and high ends of the colour scale. By default, the least and greatest numbers.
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
        fmt=read_format(fmt, default=None),
        centre=0 if flag("signed", signed, or_none=True) else None,
    )
    if isinstance(values, Range | str):
        ranges = {measure.label: values} if measure.label else values
        return range_grid(ranges, title=title, subtitle=subtitle, ax=ax)
    numbers = grid_inputs.read_hands_or_combos("values", values)
    if limits is not None:
        measure = replace(measure, limits=grid_inputs.read_limits(limits))
    measure, caption = _explained(values, numbers, measure, "starting hand")
    draw = number_grids.hand_grid if len(numbers) == 169 else number_grids.combo_grid
    grid = draw(numbers, measure)
    if marked is not None:
        grid = number_grids.starred(grid, grid_inputs.read_marks(marked))
    return draw_grid(_headed(grid, caption), ax, title, subtitle)


def _explained(values: Any, numbers: Floats, given: Measure, item: str) -> tuple[Measure, Caption]:
    """The measure, completed by what is known of the numbers' origin, and a caption for them."""
    origin = origin_of(values, numbers)
    if origin is None:
        return given, Caption(f"{given.label or 'A number'}, by {item}")
    spot, quantity, times = origin
    measure = replace(given, missing=quantity.missing)
    if measure.centre is None and measure.limits is None and quantity.centre is not None:
        measure = replace(measure, centre=times * quantity.centre)
    if not measure.label and quantity.is_share and times == 1:
        if measure.fmt is None:
            measure = replace(measure, label=quantity.label, multiplier=100)
        else:  # the caller's format is for the shares themselves
            measure = replace(measure, label=quantity.label.partition(" (")[0])
    elif not measure.label:
        measure = replace(measure, label=quantity.label)
    return measure, Caption(quantity.title, spot)


def _headed(grid: Grid, caption: Caption) -> Grid:
    """A grid with this title and subtitle, and its own footnote."""
    return replace(grid, caption=caption._replace(footnote=grid.caption.footnote))


def equity_grid(
    result: Equity,
    player: int = 0,
    *,
    name: str = "",
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """One player's equity with each hand of their range, on a scale from 0 to 100%.

    Where suits matter, a cell is striped by combo, and each stripe is as wide as it is likely.

    Parameters
    ----------
    result
        What `lab.equity` returns.
    player
        The place of their range in the list, from 0.
    name
        What the title calls them, such as "The button". By default, "Player 1" for the first.
    title, subtitle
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
    if not isinstance(result, Equity):
        raise InputError(f"result must be what lab.equity returns, not {brief(result)}")
    player = whole_number("player", player, 0, len(result.ranges) - 1)
    name = text("name", name) or f"Player {player + 1}"
    missing = "Hands in grey are outside the range" + ("" if result.exact else ", or never dealt")
    measure = Measure("Equity (% of pot)", ".0f", limits=(0, 100), missing=missing)
    if result.exact or result.board:
        combos = result.by_combo(player).reindex(COMBO_NAMES)
        weights = combos.weight.fillna(0).to_numpy()
        grid = number_grids.combo_grid(100 * combos.equity.to_numpy(), measure, weights)
    else:  # stripes would show little but the noise of sampling
        hands = result.by_hand(player).reindex(HAND_NAMES)
        grid = number_grids.hand_grid(100 * hands.equity.to_numpy(), measure)
    caption = Caption(f"{name} has {result.equity[player]:.1%} equity", result.spot)
    return draw_grid(_headed(grid, caption), ax, title, subtitle)


def range_grid(
    ranges: "RangeLike | Mapping[str, RangeLike]",
    *,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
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
    title, subtitle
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
    named = grid_inputs.read_ranges(ranges, dead)
    live = Range("random").without(dead).weights
    grid = range_grids.range_grid({name: hands.weights for name, hands in named.items()}, live)
    spot = f"With {words.faces(text_of(dead))} out of the deck" if dead else ""
    return draw_grid(_headed(grid, Caption(grid.caption.title, spot)), ax, title, subtitle)


def card_map(
    values: pd.Series,
    *,
    label: str = "",
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    fmt: str | None = COMPUTED_FORMAT,
    centre: float | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Colour each card of the deck by a number, such as a hand's power after it comes.

    The `power` of `strength.next_card` brings its own title, spot, unit and centre.

    Parameters
    ----------
    values
        Numbers labelled by card, like "As". Other cards are pale.
    label
        What the numbers are, with their unit.
    title, subtitle
        Plain text, or "" for none. By default, what is known of the numbers.
    fmt
        The format in which to print the numbers, or None to print none. If it is left out, the
        format suits the numbers.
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
    numbers = grid_inputs.read_by_card(values)
    measure = Measure(
        label=text("label", label),
        fmt=read_format(fmt, default=COMPUTED_FORMAT),
        centre=None if centre is None else number("centre", centre),
    )
    measure, caption = _explained(values, numbers, measure, "card")
    return draw_grid(_headed(number_grids.card_map(numbers, measure), caption), ax, title, subtitle)
