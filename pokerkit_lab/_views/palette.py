"""Every colour, by its role or by its place on a scale of numbers.

Fills are light, so that one dark ink can be read on all of them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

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

_FEWEST_TO_CLIP = 27  # among fewer numbers, none is an outlier
_SHARE_UNCLIPPED = 0.75
_ROUNDING = 1e-12  # numbers that differ by no more than this share of their size are equal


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


@dataclass(frozen=True)
class Scale:
    """The numbers from `low` to `high` as colours. Those beyond take the colour of the end."""

    low: float
    high: float
    stops: tuple[str, ...]
    multiplier: float = 1  # turns a number into what is printed, as 100 does for per cent

    def colors(self, numbers: Floats) -> list[str]:
        """A colour for each number. NaN gets the lowest."""
        within = np.clip(np.nan_to_num(numbers, nan=self.low), self.low, self.high)
        return blend(self.stops, (within - self.low) / (self.high - self.low))


def scale_for(numbers: Floats, limits: tuple[float, float] | None, centre: float | None) -> Scale:
    """The scale for some numbers, none NaN. With a centre, it reaches equally far either way."""
    if centre is None:
        low, high = limits or _extremes(numbers)
        return Scale(low, high, MAGNITUDE)
    reach = max(abs(end - centre) for end in limits) if limits else _reach(np.abs(numbers - centre))
    if reach <= _ROUNDING * abs(centre):
        reach = abs(centre) or 1
    return Scale(centre - reach, centre + reach, SIGNED)


def _extremes(numbers: Floats) -> tuple[float, float]:
    """The least and the greatest number. If they are equal, the scale runs from zero."""
    if not numbers.any():
        return 0, 1
    low = float(numbers.min())
    high = float(numbers.max())
    if high - low <= _ROUNDING * abs(high):
        return min(low, 0), max(high, 0)
    return low, high


def _reach(distances: Floats) -> float:
    """How far from its centre a scale goes: not so far that close decisions all look white."""
    farthest = float(distances.max(initial=0))
    if len(distances) < _FEWEST_TO_CLIP:
        return farthest
    usual = np.quantile(distances, _SHARE_UNCLIPPED)
    if usual <= _ROUNDING * farthest:
        return farthest
    return float(f"{usual:.1g}")
