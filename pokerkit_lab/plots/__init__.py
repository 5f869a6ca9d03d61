"""Results in, matplotlib axes out, and export.

A plot is a function that returns a view, under the decorator `drawing.plot`. `drawing.draw` puts
the view on axes from `canvas`, through `cells` or `lines`. Nothing here changes `rcParams`.
"""

from .betting import action_gain, strategy, strategy_by_card, strategy_by_flop, strategy_by_holding
from .boards import by_texture, holdings
from .canvas import COLORS, STYLE, axes, panels
from .charts import callers, calling_chart, chart, decision, opening_charts, solution
from .custom import curve, curves, side_by_side
from .drawing import draw
from .equities import equity_distribution, power_by_street
from .grids import card_map, equity_grid, hand_grid, range_grid
from .labels import label_curves
from .numbers import numbers
from .odds import pot_odds
from .reviews import leak, review
from .sampling import estimates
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
