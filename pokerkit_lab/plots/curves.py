"""Curves of equity: across a range, and from street to street."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice, pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .._core.checks import brief, first_items, has_items, one_of, text
from .._views import words
from .._views.words import Caption
from ..cards import COMBO_NAMES, Cards, read_board, read_combo, text_of
from ..errors import InputError
from ..ranges import RangeLike
from ..ranges.readers import read_range
from ..showdown import Equity
from ..strength.power import MODEL_WORDS, MODELS, hand_power
from . import canvas, sizing
from .defaults import COMPUTED
from .labels import label_curves
from .numbers import record

_LABEL_CHARACTERS = 28  # a range's text is cut to this, to name its series
_PLOT_INCHES = 3.2  # high
_MOST_HANDS = 10
_STREETS = {0: "Preflop", 3: "Flop", 4: "Turn", 5: "River"}  # by the cards on the board


def equity_distribution(
    result: Equity,
    *,
    labels: Sequence[str] | None = None,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """Each player's combos from weakest to strongest, each as wide as it is likely.

    The area under a player's curve is their equity.

    Parameters
    ----------
    result
        What `lab.equity` returns.
    labels
        A name for each player, for the legend. By default, the text of their range.
    title, subtitle
        Plain text, or "" for none. By default, what the curves are, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes: percent of the range across, and equity in percent of the pot upwards.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = equity_distribution(lab.equity(["AA", "KK"]), labels=["Hero", "Villain"])
    >>> [text.get_text() for text in ax.get_legend().get_texts()]
    ['Hero: 81.9%', 'Villain: 18.1%']
    >>> plt.close()
    """
    if not isinstance(result, Equity):
        raise InputError(f"result must be what lab.equity returns, not {brief(result)}")
    players = range(len(result.ranges))
    keys = result._range_words if labels is None else None
    if labels is None:
        labels = [result._label(player, _LABEL_CHARACTERS) for player in players]
    wanted = f"a list of {len(players)} names, one a player"
    names = first_items("labels", labels, len(players) + 1, wanted)
    if len(names) != len(players):
        raise InputError(f"labels must be {wanted}, not {brief(labels)}")
    labels = [text("a label", name) for name in names]

    footnote = "The area under a curve is that range's equity."
    caption = Caption("Each range's equity, from its worst hand to its best", result.spot, footnote)
    is_new = ax is None
    xlabel = "Share of the range, weakest first (%)"
    ax = canvas.captioned(
        caption, title, subtitle, xlabel=xlabel, ylabel="Equity (% of pot)", ax=ax
    )
    ax.set(xlim=(0, 100), ylim=(0, 101))  # so that a line at 100% is not cut in half
    curves = []
    for player, color, dashes in zip(players, cycle(canvas.CYCLE), cycle(canvas.DASHES)):
        combos = result.by_combo(player).sort_values("equity", kind="stable")
        heights = 100 * combos.equity.to_numpy()
        widths = 100 * combos.weight
        edges = np.append(0, widths.cumsum())
        curve = ax.stairs(
            heights, edges, baseline=None, color=color, linestyle=dashes, linewidth=1.8
        )
        points = {"item": combos.index, "x": edges[1:], "y": heights}
        record(curve, {"series": labels[player], "drawn": {"Player": player + 1}} | points)
        curves.append(curve)
    named = zip(keys or labels, result.equity, strict=True)
    canvas.legend(ax, curves, [f"{name}: {equity:.1%}" for name, equity in named])
    sizing.make_room(ax, _PLOT_INCHES, is_new=is_new)
    return ax


def power_by_street(
    hands: "Cards | Iterable[Cards]",
    *,
    board: Cards,
    opponent: RangeLike = "random",
    model: str = "exact",
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """The `hand_power` of one or several hands before the flop, and on each street of a board.

    Parameters
    ----------
    hands
        Two cards, such as "AhKd", or a list of up to 10 such hands. Each meets the opponent alone.
    board
        The 3, 4 or 5 shared cards, in the order that they came.
    opponent
        The range that they hold.
    model
        "exact" or "independent", as in `hand_power`.
    title, subtitle
        Plain text, or "" for none. By default, how the power changes, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes: streets across, and power in per cent upwards.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> power_by_street("4c4d", board="2h5h7h").get_title()
    '4♦4♣ goes from 57% before the flop to 47% on the flop'
    >>> plt.close()
    """
    cards, _ = read_board(board, "", sizes=(3, 4, 5))
    theirs = read_range("opponent", opponent)
    one_of("model", model, MODELS)
    streets = [dealt for dealt in _STREETS if dealt <= len(cards)]
    powers = {}  # by the hand's name, for each street
    for hand in _read_hands(hands):
        powers[words.faces(hand)] = [
            100 * hand_power(hand, board=cards[:dealt], opponent=theirs, model=model)
            for dealt in streets
        ]

    where = words.board_words(words.faces(text_of(cards)), dead="")
    spot = words.clauses(where, f"against {theirs._words(opponent)}", MODEL_WORDS[model])
    caption = Caption(_street_title(powers, _STREETS[len(cards)].lower()), spot)
    is_new = ax is None
    ax = canvas.captioned(caption, title, subtitle, ylabel="Power (%)", ax=ax)
    names = [_STREETS[dealt] for dealt in streets]
    every_look = zip(cycle(canvas.CYCLE), cycle(canvas.MARKERS))
    looks = islice(every_look, len(ax.lines), None)  # those that no line here has yet
    for (hand, heights), (color, marker) in zip(powers.items(), looks, strict=False):
        [curve] = ax.plot(heights, color=color, marker=marker, markersize=5, clip_on=False)
        curve.set_label(f"{hand} {words.percent(heights[-1] / 100)}")
        record(curve, {"series": hand, "x": names, "y": heights})
        if len(powers) == 1:  # with more, the numbers would collide
            _write_powers(ax, heights[:-1], color)
    new_cards = ["", *(text_of(cards[start:end]) for start, end in pairwise(streets))]
    ticks = [f"{name}\n{words.faces(new)}" for name, new in zip(names, new_cards, strict=True)]
    ax.set_xticks(range(len(streets)), ticks)
    ax.set(xlim=(-0.2, len(streets) - 0.95), ylim=(0, 100))
    label_curves(ax)
    sizing.make_room(ax, _PLOT_INCHES, is_new=is_new)
    return ax


def _write_powers(ax: Axes, heights: list[float], color: str) -> None:
    """Write each street's power by its dot, on the side that is nearer the middle."""
    for street, height in enumerate(heights):
        rise = 1.3 if height < 50 else -1.3
        canvas.annotate(
            ax, words.percent(height / 100), (street, height), (0, rise), color=color, halo=True
        )


def _read_hands(hands: Any) -> list[str]:
    """The names of the combos, from one hand or a list of them."""
    try:
        return [COMBO_NAMES[read_combo("hands", hands)]]
    except InputError as error:
        if not has_items(hands):
            raise InputError(f"{error}; several hands go in a list") from None
    wanted = f"two cards, or a list of 1 to {_MOST_HANDS} hands"
    listed = first_items("hands", hands, _MOST_HANDS + 1, wanted)
    if not 1 <= len(listed) <= _MOST_HANDS:
        raise InputError(f"hands must be {wanted}, not {brief(hands)}")
    return [COMBO_NAMES[read_combo(f"hands[{place}]", hand)] for place, hand in enumerate(listed)]


def _street_title(powers: dict[str, list[float]], last_street: str) -> str:
    if len(powers) > 1:
        return f"The power of {len(powers)} hands, street by street"
    [(hand, heights)] = powers.items()
    first, last = (words.percent(heights[street] / 100) for street in (0, -1))
    return f"{hand} goes from {first} before the flop to {last} on the {last_street}"
