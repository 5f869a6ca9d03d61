"""What a result shows, decided once as plain data. Nothing here needs matplotlib.

A view is a `Grid` of the 169 starting hands or the 52 cards, `Bars`, `Curves`, or `Panels` of
those. `*_grids` fill grids from numbers, `palette` has the colours, and `words` and `notes` the
text. `table` and `columns` are for tables. `display` and the package `plots` only draw them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from .._core.arrays import Floats
from . import palette
from .notes import SPELLINGS
from .words import Caption as Caption

COLUMNS = 13  # of a grid
# What tells curves apart in a print without colour, as matplotlib spells them.
DASHES = ("-", "--", "-.", ":")
MARKERS = ("o", "s", "D", "^", "v")


class Strip(NamedTuple):
    """An upright band of a cell. A cell's strips lie side by side, from the left."""

    color: str
    width: float  # a share of the cell's


@dataclass(frozen=True)
class Cell:
    """One hand or card. With no strips it is outside the range, and recedes."""

    name: str
    strips: tuple[Strip, ...] = ()
    notes: tuple[str, ...] = ("",) * SPELLINGS  # one number, from its fullest spelling down
    is_outlined: bool = False
    is_possible: bool = True  # if not, the cell is left blank
    is_marked: bool = False  # ringed, as the hand that was held

    @property
    def filled(self) -> float:
        """The share of the cell that its strips cover."""
        return sum(strip.width for strip in self.strips)

    @property
    def background(self) -> str:
        return palette.OUTSIDE if self.is_possible else palette.PAPER

    @property
    def ink(self) -> str:
        return palette.INK if self.strips or self.is_marked else palette.FAINT_INK

    @property
    def is_bold(self) -> bool:
        """Pairs are bold, so that the diagonal can be found."""
        return self.name[0] == self.name[1]


class Key(NamedTuple):
    """One entry of a legend."""

    label: str
    color: str


class Series(NamedTuple):
    """Numbers that a grid shows, each [cell], for export."""

    name: str
    values: Floats  # as they were given
    drawn: dict[str, Any]  # as they were drawn, by a heading that has their unit


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells, row by row from the top left, and what explains them."""

    cells: tuple[Cell, ...]
    items: tuple[str, ...]  # [cell]: its name in an export
    caption: Caption
    series: tuple[Series, ...] = ()
    keys: tuple[Key, ...] = ()
    scale: palette.Scale | None = None  # shown as a colour bar

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        starts = range(0, len(self.cells), COLUMNS)
        return [self.cells[start : start + COLUMNS] for start in starts]

    def titled(self, title: str, subtitle: str = "") -> "Grid":
        """The same grid and footnote, under these lines."""
        return replace(self, caption=Caption(title, subtitle, self.caption.footnote))


class Bar(NamedTuple):
    """One row of a bar chart: its name, a share and a few more numbers."""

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


class Axis(NamedTuple):
    """One direction of a chart. What is left out is chosen to suit the curves."""

    label: str = ""  # with the unit
    limits: tuple[float, float] | None = None
    ticks: Sequence[float] = ()
    names: Sequence[str] = ()  # [tick]: what to print in place of its number
    is_log: bool = False


class Note(NamedTuple):
    """A few characters beside a point."""

    text: str
    x: float
    y: float
    is_above: bool


@dataclass(frozen=True, eq=False)
class Curve:
    """Some points, and how they are joined. For "steps", `x` is the edges, so it has one more."""

    label: str
    x: Floats
    y: Floats
    color: str
    shape: Literal["line", "steps", "dots", "bars"] = "line"
    floor: Floats | None = None  # [point]: steps that have one stand on it, and are filled
    dashes: str = "-"
    width: float | None = None  # of a line, in points; of a bar, in the unit of x
    marker: str = ""  # one of `MARKERS`, "." for a small dot, or "|"
    items: Sequence[str] = ()  # [point]: its name, such as a combo's
    notes: tuple[Note, ...] = ()
    whiskers: tuple[Floats, Floats] | None = None  # [point]: the lows, and the highs
    exported: Mapping[str, Any] = field(default_factory=dict)  # for a CSV, beside or over x and y


@dataclass(frozen=True, eq=False)
class Curves:
    """Curves on one pair of axes, and what explains them.

    If the y axis has names, they are rows from the top down, and whiskers run across.
    """

    curves: tuple[Curve, ...]
    caption: Caption
    x: Axis
    y: Axis
    has_legend: bool = False  # if not, each curve is labelled at its end
    may_recolor: bool = False  # whether curves that join others on some axes take unused colours


View: TypeAlias = Grid | Bars | Curves


@dataclass(frozen=True, eq=False)
class Panels:
    """Views in reading order, and the title and subtitle that stand above them all."""

    views: tuple[View, ...]
    caption: Caption
