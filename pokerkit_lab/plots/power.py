"""A hand's power: against the power that a pot asks for, and from street to street."""

from collections.abc import Iterable, Sequence
from itertools import cycle, pairwise
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount, amounts, flag, has_items, list_of, one_of, whole_number
from .._views import MARKERS, Axis, Caption, Curve, Curves, Note, palette, words
from ..cards import STREETS, Cards, read_board, read_cards, read_combo, text_of
from ..errors import InputError
from ..ranges import RangeLike
from ..ranges.readers import read_range
from ..showdown import Equity, equity
from ..showdown.spot import read_spot
from ..strength import expected_return, power_needed
from ..strength.power import MODEL_WORDS, MODELS, hand_power
from .drawing import plot

_MOST_HANDS = 10
_MOST_PLAYERS = 10
_MOST_MULTIPLES = 10
_CURVE_POINTS = 200
_STDERR = 1e-3  # of an equity that has to be sampled
_ROUNDING = 1e-9  # by which a return may miss 1, and still break even


class _Hand(NamedTuple):
    """The hand that is marked."""

    name: str
    power: float
    spot: str = ""
    true_equities: Sequence[Equity] = ()  # [players - 2], if they were asked for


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
        Plain text, or "" for none. By default, how far the hand gains, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes: players across, and power in per cent upwards.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> pot_odds("AKs").get_title()
    'By the power law, AKs gains with up to 5 players'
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
        curves.append(_level(100 * marked.power, players))
        if marked.true_equities:
            curves.append(_dots(marked.true_equities))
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
    power = results[0].equity[0]
    return _Hand(spot.range_words[0], power, spot.words, results if true_equity else ())


def _caption(marked: _Hand | None, players: int) -> Caption:
    law = "With n players, a chip returns n × powerⁿ⁻¹. A curve is the power needed"
    if marked is None:
        return Caption("The power that each return needs, by the power law", "", f"{law}.")
    dots = "A dot gives the true equity, at the power that would give it by the law"
    has_bars = any(result.stderr[0] for result in marked.true_equities)
    footnote = words.sentences(
        law,
        dots if marked.true_equities else "",
        "Bars are two standard errors" if has_bars else "",
    )
    title = f"By the power law, {marked.name} {_verdict(marked.power, players)}"
    return Caption(title, marked.spot, footnote)


def _verdict(power: float, players: int) -> str:
    """In how large a pot a power gains. Each player who joins asks for more power."""
    counts = np.arange(2, players + 1)
    returns = np.asarray(expected_return(power, counts))
    most = counts[returns > 1 + _ROUNDING].max(initial=0)
    if not most:
        return "never breaks even" if returns[0] < 1 - _ROUNDING else "at best breaks even"
    return f"gains with {'as many as' if most == players else 'up to'} {most} players"


def _needed(multiple: float, players: int) -> Curve:
    """The power that returns so many chips for one."""
    counts = np.linspace(max(2, multiple), players, _CURVE_POINTS)
    needed = 100 * power_needed(counts, multiple=multiple)
    if multiple == 1:
        return Curve("breaks even", counts, needed, palette.INK, width=2.2)
    return Curve(f"returns {multiple:.4g}×", counts, needed, palette.SOFT_INK, width=0.9)


def _level(percent: float, players: int) -> Curve:
    """A level line at a hand's power."""
    return Curve(
        label=f"power {percent:.1f}%",
        x=np.array([2, players]),
        y=np.full(2, percent),
        color=palette.LINES["blue"],
        dashes="--",
    )


def _dots(results: Sequence[Equity]) -> Curve:
    """A dot for each number of players from 2, at the power that would give its equity."""
    equities = np.array([result.equity[0] for result in results])
    errors = np.array([result.stderr[0] for result in results])
    counts = np.arange(2, len(results) + 2, dtype=float)

    def as_power(shares: Floats) -> Floats:
        return np.asarray(100 * np.clip(shares, 0, 1) ** (1 / (counts - 1)))

    heights = as_power(equities)
    notes = [  # each away from the curve that breaks even
        Note(words.percent(share), count, height, is_above=share * count >= 1)
        for count, height, share in zip(counts.tolist(), heights, equities, strict=True)
    ]
    return Curve(
        label="true equity",
        x=counts,
        y=heights,
        color=palette.LINES["red"],
        shape="dots",
        marker="o",
        notes=tuple(notes),
        whiskers=(as_power(equities - 2 * errors), as_power(equities + 2 * errors)),
        exported={"drawn": {"True equity (% of pot)": 100 * equities}},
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
    '4♣4♦ goes from 57% before the flop to 47% on the flop'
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
    """Each different hand as it was written, from one hand or a list of them."""
    try:
        return [_read_two_cards("hands", hands)]
    except InputError as error:
        if not has_items(hands):
            raise InputError(f"{error}; several hands go in a list") from None
    listed = list_of(
        "hands", hands, f"two cards, or a list of 1 to {_MOST_HANDS} hands", _MOST_HANDS
    )
    written = [_read_two_cards(f"hands[{place}]", hand) for place, hand in enumerate(listed)]
    return list({read_combo("hands", hand): hand for hand in written}.values())


def _read_two_cards(name: str, hand: Cards) -> str:
    """Such as "4c4d", in the order given."""
    cards = read_cards(name, hand)
    read_combo(name, cards)  # which refuses more or fewer
    return text_of(cards).replace(" ", "")


def _street_title(powers: dict[str, list[float]], last_street: str) -> str:
    if len(powers) > 1:
        return f"The power of {len(powers)} hands, street by street"
    [(hand, heights)] = powers.items()
    first, last = (words.percent(heights[street] / 100) for street in (0, -1))
    return f"{hand} goes from {first} before the flop to {last} on the {last_street}"
