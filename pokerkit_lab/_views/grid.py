"""A grid as plain data: the 169 starting hands or the 52 cards, in rows of 13."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .._core.arrays import Floats
from . import palette
from .notes import SPELLINGS
from .scale import Scale
from .words import Caption

COLUMNS = 13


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
    scale: Scale | None = None  # shown as a colour bar

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        starts = range(0, len(self.cells), COLUMNS)
        return [self.cells[start : start + COLUMNS] for start in starts]

    def titled(self, title: str, subtitle: str = "") -> "Grid":
        """The same grid and footnote, under these lines."""
        return replace(self, caption=Caption(title, subtitle, self.caption.footnote))
