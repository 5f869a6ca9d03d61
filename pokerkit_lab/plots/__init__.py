"""Results in, matplotlib axes out, and export. Every function takes `ax=None` and leaves `rcParams` alone."""

from .canvas import COLORS, STYLE, axes, panels
from .curves import equity_distribution
from .grids import hand_grid, range_grid
from .numbers import numbers
from .saving import export

__all__ = ["COLORS", "STYLE", "axes", "equity_distribution", "export", "hand_grid", "numbers", "panels", "range_grid"]
