"""The power that a pot asks for as players join it, and how one hand measures up."""

from collections.abc import Iterable
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount, amounts, flag, whole_number
from .._views import palette, words
from .._views.curves import Axis, Curve, Curves, Note
from .._views.words import Caption
from ..cards import Cards, read_cards
from ..errors import InputError
from ..ranges import RangeLike
from ..ranges.readers import read_range
from ..showdown.calculate import equity
from ..showdown.spot import read_spot
from ..strength import expected_return, power_needed
from .drawing import plot

_MOST_PLAYERS = 10
_MOST_MULTIPLES = 10
_CURVE_POINTS = 200
_STDERR = 1e-3  # of an equity that has to be sampled
_POWER_COLOR = palette.LINES["blue"]
_EQUITY_COLOR = palette.LINES["red"]


class _Hand(NamedTuple):
    """The hand that is marked."""

    name: str
    power: float
    spot: str = ""
    equities: Floats | None = None  # [players - 2]
    errors: Floats | None = None  # likewise


@plot
def pot_odds(
    hand: "RangeLike | float | None" = None,
    *,
    board: Cards = "",
    opponent: RangeLike = "random",
    multiples: Iterable[float] = (0.5, 1, 2, 3, 4, 6),
    players: int = 10,
    true_equity: bool = False,
) -> Curves:
    """The power needed for each return, against the number of players in the pot.

    The curves are those of the power law, `strength.power_needed`. A hand earns a return wherever
    its line is above that curve.

    Parameters
    ----------
    hand
        What to mark: two cards such as "AhKd", a range such as "AKs", or a power from 0 to 1.
    board
        The 0, 3, 4 or 5 shared cards.
    opponent
        The range that each opponent holds.
    multiples
        Up to 10 returns, in chips back for each chip bet. 1 breaks even. One that so few players
        cannot pay is left out. With a hand, 1 is always drawn.
    players
        The most in the pot, including us: 3 to 10.
    true_equity
        Whether to add the hand's real equity against each number of players. Each is printed by a
        dot, which stands at the power that would give that equity by the law. An equity that is
        slow to count is sampled to 0.1% of the pot.
    title, subtitle, footnote
        Plain text, or "" for none. By default, how far the hand breaks even, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes: players across, and power in per cent upwards.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> pot_odds("AKs").get_title()
    'By the power law, AKs breaks even with up to 5 players'
    >>> plt.close()
    """
    players = whole_number("players", players, 3, _MOST_PLAYERS)
    asked = amounts("multiples", multiples, 1, _MOST_MULTIPLES, positive=True)
    payable = sorted({multiple for multiple in asked if multiple < players})
    if not payable:
        raise InputError(f"multiples must have one under {players}, the most that the pot can pay")
    marked = _read_hand(hand, board, opponent, players, flag("true_equity", true_equity))

    if marked is None:
        curves = [_needed(multiple, players) for multiple in payable]
    else:  # with the curve that breaks even, which the title speaks of
        curves = [_needed(multiple, players) for multiple in sorted({1, *payable})]
        curves += _hand_curves(marked, players)
    x = Axis("Players in the pot", (1.6, players + 0.3), ticks=range(2, players + 1))
    return Curves(tuple(curves), _caption(marked, players), x, Axis("Power (%)"))


def _read_hand(
    hand: Any,
    board: Cards,
    opponent: RangeLike,
    players: int,
    true_equity: bool,
) -> _Hand | None:
    if hand is None or isinstance(hand, Real):
        is_usual = not read_cards("board", board) and read_range("opponent", opponent).share == 1
        if true_equity or not is_usual:
            raise InputError(
                "board, opponent and true_equity need a hand of cards, such as 'AhKd' or 'AKs'"
            )
        return None if hand is None else _Hand("this hand", amount("hand", hand, most=1))
    spot = read_spot({"hand": hand, "opponent": opponent}, board)
    ours, theirs = spot.ranges
    counts = range(1, players) if true_equity else [1]  # of opponents
    if true_equity:  # so that a deal that is impossible is refused in the caller's words
        read_spot({"hand": ours} | {f"opponent {n}": theirs for n in counts}, spot.board)
    results = [equity([ours] + [theirs] * n, board=spot.board, stderr=_STDERR) for n in counts]
    equities = np.array([result.equity[0] for result in results])
    marked = _Hand(spot.range_words[0], equities[0], spot.words)
    if not true_equity:
        return marked
    errors = np.array([result.stderr[0] for result in results])
    return marked._replace(equities=equities, errors=errors)


def _caption(marked: _Hand | None, players: int) -> Caption:
    law = "With n players, a chip returns n × powerⁿ⁻¹. A curve is the power needed"
    if marked is None:
        return Caption("The power that each return needs, by the power law", "", f"{law}.")
    counts = np.arange(2, players + 1)
    paying = counts[expected_return(marked.power, counts) >= 1]
    if not len(paying):
        verdict = "never breaks even"
    elif paying[-1] == players:
        verdict = f"breaks even with as many as {players} players"
    else:
        verdict = f"breaks even with up to {paying[-1]} players"
    dots = "A dot gives the true equity, at the power that would give it by the law"
    has_bars = marked.errors is not None and marked.errors.any()
    footnote = words.sentences(
        law,
        "" if marked.equities is None else dots,
        "Bars are two standard errors" if has_bars else "",
    )
    return Caption(f"By the power law, {marked.name} {verdict}", marked.spot, footnote)


def _needed(multiple: float, players: int) -> Curve:
    """The power that returns so many chips for one."""
    counts = np.linspace(max(2, multiple), players, _CURVE_POINTS)
    needed = 100 * power_needed(counts, multiple=multiple)
    if multiple == 1:
        return Curve("breaks even", counts, needed, palette.INK, width=2.2)
    return Curve(f"returns {multiple:.4g}×", counts, needed, palette.SOFT_INK, width=0.9)


def _hand_curves(marked: _Hand, players: int) -> list[Curve]:
    """A level line at the hand's power, and dots for its true equities if they are known."""
    power = 100 * marked.power
    ends = np.array([2, players])
    level = Curve(f"power {power:.1f}%", ends, np.full(2, power), _POWER_COLOR, dashes="--")
    if marked.equities is None or marked.errors is None:
        return [level]
    return [level, _true_equities(marked.equities, marked.errors)]


def _true_equities(equities: Floats, errors: Floats) -> Curve:
    """A dot for each number of players from 2, at the power that would give its equity."""
    counts = np.arange(2, len(equities) + 2, dtype=float)

    def as_power(shares: Floats) -> Floats:
        return np.asarray(100 * np.clip(shares, 0, 1) ** (1 / (counts - 1)))

    heights = as_power(equities)
    lows = as_power(equities - 2 * errors)
    highs = as_power(equities + 2 * errors)
    notes = [  # each away from the curve that breaks even
        Note(words.percent(share), count, height, is_above=share * count >= 1)
        for count, height, share in zip(counts.tolist(), heights, equities, strict=True)
    ]
    return Curve(
        label="true equity",
        x=counts,
        y=heights,
        color=_EQUITY_COLOR,
        shape="dots",
        marker="o",
        notes=tuple(notes),
        whiskers=(lows, highs),
        exported={"drawn": {"True equity (% of pot)": 100 * equities}},
    )
