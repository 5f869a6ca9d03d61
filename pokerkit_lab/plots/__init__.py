"""Results in, matplotlib axes out, and export.

A plot is a function that returns a view, under the decorator `drawing.plot`. `drawing.draw` puts
the view on axes from `canvas`, through `cells` or `lines`. Nothing here changes `rcParams`.
"""

from .betting import action_gain, strategy, strategy_by_card, strategy_by_flop, strategy_by_holding
from .canvas import COLORS, STYLE, axes, panels
from .charts import callers, calling_chart, chart, decision, leak, opening_charts, review, solution
from .custom import curve, curves, estimates
from .drawing import draw, side_by_side
from .grids import card_map, equity_grid, hand_grid, range_grid
from .lines import label_curves
from .numbers import numbers
from .power import pot_odds, power_by_street
from .ranges import by_texture, equity_distribution, holdings
from .saving import export
from .tables import table

__all__ = [
    "COLORS",
    "STYLE",
    "action_gain",
    "axes",
    "by_texture",
    "callers",
    "calling_chart",
    "card_map",
    "chart",
    "curve",
    "curves",
    "decision",
    "draw",
    "equity_distribution",
    "equity_grid",
    "estimates",
    "export",
    "hand_grid",
    "holdings",
    "label_curves",
    "leak",
    "numbers",
    "opening_charts",
    "panels",
    "pot_odds",
    "power_by_street",
    "range_grid",
    "review",
    "side_by_side",
    "solution",
    "strategy",
    "strategy_by_card",
    "strategy_by_flop",
    "strategy_by_holding",
    "table",
]
