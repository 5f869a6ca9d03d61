"""Every colour, by its role. Fills are light, so that one dark ink can be read on all of them."""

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

# The first shade of a role is its colour. The rest tell "bet" from "raise" in one grid.
FOLD_SHADES = ("#e4e7eb",)
CALL_SHADES = ("#92c5de", "#62a6cf")
BET_SHADES = ("#f4a582", "#e8845c", "#d96a45")
_SMALL_TO_LARGE = ("#fbd0b8", BET_SHADES[0], "#e57f57")

#: From the most passive action to the most aggressive.
ACTION_SHADES = {
    "fold": FOLD_SHADES,
    "check": CALL_SHADES,
    "call": CALL_SHADES,
    "bet": BET_SHADES,
    "raise": BET_SHADES,
    "all-in": BET_SHADES,
}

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


def size_shades(count: int) -> list[str]:
    """A colour for each of so many sizes of bet, from the smallest."""
    if count == 1:
        return [BET_SHADES[0]]
    return blend(_SMALL_TO_LARGE, np.linspace(0, 1, count))


def blend(stops: Sequence[str], positions: Floats) -> list[str]:
    """The colours at positions from 0 to 1 along evenly spaced stops. Past an end, that end's."""
    places = np.linspace(0, 1, len(stops))
    channels = np.array([list(bytes.fromhex(stop[1:])) for stop in stops]).T  # [channel, stop]
    red, green, blue = (np.interp(positions, places, each).round().astype(int) for each in channels)
    return [f"#{code:06x}" for code in (red << 16 | green << 8 | blue).tolist()]
