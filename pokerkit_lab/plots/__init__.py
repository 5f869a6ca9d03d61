"""Results in, matplotlib axes out, and export.

A function that draws one plot takes `ax=None`. All of them leave `rcParams` alone.
"""

from .bars import by_texture, holdings
from .canvas import COLORS, STYLE, axes, panels
from .charts import chart, solution
from .curves import equity_distribution
from .grids import card_map, hand_grid, range_grid
from .numbers import numbers
from .saving import export

__all__ = [
    "COLORS",
    "STYLE",
    "axes",
    "by_texture",
    "card_map",
    "chart",
    "equity_distribution",
    "export",
    "hand_grid",
    "holdings",
    "numbers",
    "panels",
    "range_grid",
    "solution",
]
