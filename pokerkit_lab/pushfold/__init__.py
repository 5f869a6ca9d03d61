"""Single hands of all-in or fold, for two to ten players, in chips or prize money.

| Module        | Job                                                            |
|---------------|----------------------------------------------------------------|
| `calculate`   | `solve` and `score`: start here                                |
| `decisions`   | Reading a decision's name, and the decisions that are locked   |
| `candypoker/` | CandyPoker's approximate solvers. Ours are in `solvers`        |
| `result`      | A strategy and its worth, as plain data and as a file has it   |
| `solution`    | The same for a user; `views` and `report` display it           |
| `charts`      | Solutions over many depths; `chart_views` displays them        |
| `prizes`      | ICM, bubble factors and risk premiums                          |
| `orders`      | How often three starting hands finish in each order            |
"""

from ..game.fields import plausible_field
from .calculate import big_blind_worth, score, solve
from .charts import Chart, chart
from .orders import finishing_orders
from .prizes import bubble_factors, icm, risk_premiums
from .solution import Simulation, Solution

__all__ = [
    "Chart",
    "Simulation",
    "Solution",
    "big_blind_worth",
    "bubble_factors",
    "chart",
    "finishing_orders",
    "icm",
    "plausible_field",
    "risk_premiums",
    "score",
    "solve",
]
