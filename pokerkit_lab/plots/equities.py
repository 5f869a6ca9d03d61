"""Curves of equity: across a range, and from street to street."""

from collections.abc import Iterable, Sequence
from itertools import cycle, pairwise
from typing import Any

import numpy as np

from .._core.checks import brief, first_items, has_items, one_of, text
from .._views import palette, words
from .._views.curves import DASHES, MARKERS, Axis, Curve, Curves, Note
from .._views.words import Caption
from ..cards import COMBO_NAMES, STREETS, Cards, read_board, read_combo, text_of
from ..errors import InputError
from ..ranges import RangeLike
from ..ranges.readers import read_range
from ..showdown.result import Equity, range_text, range_words_of
from ..strength.power import MODEL_WORDS, MODELS, hand_power
from .arguments import check_result
from .drawing import plot

_LABEL_CHARACTERS = 28  # a range's text is cut to this, to name its series
_MOST_HANDS = 10


@plot
def equity_distribution(result: Equity, *, labels: Sequence[str] | None = None) -> Curves:
    """Each player's combos from weakest to strongest, each as wide as it is likely.

    The area under a player's curve is their equity.

    Parameters
    ----------
    result
        What `lab.equity` returns.
    labels
        A name for each player, for the legend. By default, the text of their range.
    title, subtitle, footnote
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
    check_result("result", result, Equity, "lab.equity")
    players = range(len(result.ranges))
    if labels is None:
        keys = range_words_of(result)
        labels = [range_text(result, player, _LABEL_CHARACTERS) for player in players]
    else:
        wanted = f"a list of {len(players)} names, one a player"
        names = first_items("labels", labels, len(players) + 1, wanted)
        if len(names) != len(players):
            raise InputError(f"labels must be {wanted}, not {brief(labels)}")
        keys = labels = [text("a label", name) for name in names]

    footnote = "The area under a curve is that range's equity."
    caption = Caption("Each range's equity, from its worst hand to its best", result.spot, footnote)
    return Curves(
        tuple(
            _distribution(result, player, series=labels[player], key=keys[player])
            for player in players
        ),
        caption,
        x=Axis("Share of the range, weakest first (%)", (0, 100)),
        y=Axis("Equity (% of pot)", (0, 101)),  # so that a line at 100% is not cut in half
        has_legend=True,
    )


def _distribution(result: Equity, player: int, *, series: str, key: str) -> Curve:
    """One player's combos as steps. They are the `series` in a CSV, and the `key` in a legend."""
    combos = result.by_combo(player).sort_values("equity", kind="stable")
    heights = 100 * combos.equity.to_numpy()
    edges = np.append(0, np.cumsum(100 * combos.weight.to_numpy()))
    return Curve(
        label=f"{key}: {result.equity[player]:.1%}",
        x=edges,
        y=heights,
        color=palette.CYCLE[player % len(palette.CYCLE)],
        shape="steps",
        dashes=DASHES[player % len(DASHES)],
        width=1.8,
        items=[words.faces(combo) for combo in combos.index.tolist()],
        exported={
            "series": series,
            "item": combos.index,
            "x": edges[1:],
            "drawn": {"Player": player + 1},
        },
    )


@plot
def power_by_street(
    hands: "Cards | Iterable[Cards]",
    *,
    board: Cards,
    opponent: RangeLike = "random",
    model: str = "exact",
) -> Curves:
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
    title, subtitle, footnote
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
    streets = [dealt for dealt in STREETS if dealt <= len(cards)]
    powers = {}  # by the hand's name, for each street
    for hand in _read_hands(hands):
        powers[words.faces(hand)] = [
            100 * hand_power(hand, board=cards[:dealt], opponent=theirs, model=model)
            for dealt in streets
        ]

    where = words.street_words(text_of(cards))
    against = f"The opponent has {words.range_words(theirs, opponent)} {where}"
    spot = words.sentences(against, MODEL_WORDS[model])
    caption = Caption(_street_title(powers, STREETS[len(cards)]), spot)
    names = [STREETS[dealt].capitalize() for dealt in streets]
    looks = zip(cycle(palette.CYCLE), cycle(MARKERS))
    curves = [
        Curve(
            label=f"{hand} {words.percent(heights[-1] / 100)}",
            x=np.arange(len(streets), dtype=float),
            y=np.array(heights),
            color=color,
            marker=marker,
            notes=_notes(heights[:-1]) if len(powers) == 1 else (),  # with more, they would collide
            exported={"series": hand, "x": names},
        )
        for (hand, heights), (color, marker) in zip(powers.items(), looks, strict=False)
    ]
    new_cards = ["", *(text_of(cards[start:end]) for start, end in pairwise(streets))]
    ticks = [f"{name}\n{words.faces(new)}" for name, new in zip(names, new_cards, strict=True)]
    x = Axis(limits=(-0.2, len(streets) - 0.95), ticks=range(len(streets)), names=ticks)
    y = Axis("Power (%)", (-2, 102))  # so that a dot at either end is not cut in half
    return Curves(tuple(curves), caption, x, y, may_recolor=True)


def _notes(heights: list[float]) -> tuple[Note, ...]:
    """Each street's power by its dot, on the side that is nearer the middle."""
    return tuple(
        Note(words.percent(height / 100), street, height, is_above=height < 50)
        for street, height in enumerate(heights)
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
