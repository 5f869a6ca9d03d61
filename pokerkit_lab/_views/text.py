"""Views as text, for a terminal."""

from .bars import Bars
from .grid import Cell, Grid
from .table import table_text

_WHOLE = 1 - 1e-9


def grid_text(grid: Grid) -> str:
    """The hands of a range in their places. A star marks one that is held in part."""
    lines = [" ".join(map(_cell_text, row)).rstrip() for row in grid.rows]
    return "\n".join(lines)


def _cell_text(cell: Cell) -> str:
    """One hand, four characters wide."""
    if not cell.strips:
        return " .  "
    star = "" if cell.filled >= _WHOLE else "*"
    return f"{cell.name}{star}".ljust(4)


def bars_text(view: Bars, note: str) -> str:
    """The numbers of a bar chart, as a table."""
    rows = [[bar.name, bar.label, *bar.details] for bar in view.bars]
    return table_text([[view.noun, "share", *view.headings], *rows], note)
