"""A bar chart as plain data: named rows, each with a share and a few more numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from .grid import Key
from .words import Caption


class Bar(NamedTuple):
    """One row."""

    name: str
    shares: dict[Key, float]  # of the bar, by kind and so by colour, from the left
    percent: float
    details: tuple[str, ...]  # one for each of the chart's `headings`
    beside: float | None = None  # the same row of another chart, in per cent

    @property
    def segments(self) -> dict[Key, float]:
        """Each kind in the bar from the left, and its length."""
        return {key: share * self.percent for key, share in self.shares.items()}

    @property
    def label(self) -> str:
        """What the bar's length measures."""
        return f"{self.percent:.1f}%"


@dataclass(frozen=True)
class Bars:
    """Bars from the top down, and what explains them."""

    bars: tuple[Bar, ...]
    noun: str  # what a row is
    axis: str  # what a length measures, with its unit
    headings: tuple[str, ...]
    caption: Caption
    exported: dict[str, list[float]]  # the details in full, by a heading that has their unit
    beside: Key | None = None
    shortest_axis: float = 0  # in per cent, so that bars which are all tiny look it

    @property
    def keys(self) -> list[Key]:
        """Each kind of bar that there is."""
        return list(dict.fromkeys(key for bar in self.bars for key in bar.shares))

    @property
    def longest(self) -> float:
        return max(self.shortest_axis, *(max(bar.percent, bar.beside or 0) for bar in self.bars))
