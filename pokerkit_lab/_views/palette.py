"""Every colour, by its role. Fills are light, so that one dark ink can be read on all of them."""

import re
from collections.abc import Sequence

import numpy as np

from .._core.arrays import Floats

INK = "#1f2933"
SOFT_INK = "#52606d"  # subtitles, footnotes and axes
FAINT_INK = "#8793a1"  # the name of a hand that is outside the range
PAPER = "#ffffff"
OUTSIDE = "#f5f7fa"
HELD = "#9fd8b4"  # a range that is no action
MIXED = "#bcc5cf"  # how often a mixed hand is played, in a grid of numbers
RING = "#5b21b6"  # round the hand that was held: dark, and unlike any fill or outline

#: From the most passive action to the most aggressive. Each is darker than the last, by 7 or more
#: in CIE lightness, so they differ in grey. All-in is nearly as dark as the ink allows.
ACTIONS = {"fold": "#e4e7eb", "call": "#add7f0", "bet": "#f89c62", "all-in": "#dc7468"}

_ACTION_NAMES = {
    "fold": "fold",
    "call": "check|call|limp",
    "bet": r"(open|raise|(\d[- ]?)?bet)( (to )?\d.*)?",
    "all-in": r"(\d-bet )?(all[- ]?in|shove|jam|push)",
}
# Sizes lie evenly between these ends, which are as light as a call and as dark as an all-in.
_SIZES = ("#fcc9a0", ACTIONS["bet"], ACTIONS["all-in"])

#: For parts that are no action. Neighbours differ in lightness too, for a print in grey.
SPARE = (HELD, "#a48dd3", "#fbe8a6", "#f6d3e4", "#5fbfb0", "#d9b98c")

MAGNITUDE = ("#fdf6d8", "#d0ebb4", "#9dd8bb", "#76c3d0", "#5caadb")  # from light to darker
SIGNED = ("#ee9f88", PAPER, "#6baed6")  # below the centre, at it, and above it

#: For lines and dots: Okabe and Ito's colours, which colour-blind readers can tell apart.
LINES = {
    "blue": "#0072B2",
    "red": "#D55E00",
    "green": "#009E73",
    "pink": "#CC79A7",
    "orange": "#E69F00",
    "sky": "#56B4E9",
    "black": "#000000",
}
CYCLE = tuple(LINES.values())


def kind_of(name: str) -> str:
    """The key in `ACTIONS` for a name such as "Limp" or "raise to 5"; or "" if it is no action."""
    kinds = (kind for kind, names in _ACTION_NAMES.items() if re.fullmatch(names, name.lower()))
    return next(kinds, "")


def action_colors(actions: Sequence[str]) -> list[str]:
    """The colour of each action of one decision. Its bets and raises come from the smallest.

    Only the shade of a bet or a raise depends on the others: the larger is the darker.
    """
    kinds = list(map(kind_of, actions))
    sizes = iter(blend(_SIZES, np.linspace(0, 1, kinds.count("bet") + 2)[1:-1]))
    return [next(sizes) if kind == "bet" else ACTIONS[kind] for kind in kinds]


def blend(stops: Sequence[str], positions: Floats) -> list[str]:
    """The colours at positions from 0 to 1 along evenly spaced stops. Past an end, that end's."""
    places = np.linspace(0, 1, len(stops))
    channels = np.array([list(bytes.fromhex(stop[1:])) for stop in stops]).T  # [channel, stop]
    red, green, blue = (np.interp(positions, places, each).round().astype(int) for each in channels)
    return [f"#{code:06x}" for code in (red << 16 | green << 8 | blue).tolist()]
