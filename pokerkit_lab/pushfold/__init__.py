"""Single hands of all-in or fold, for two to ten players, in chips or prize money.

| Module        | Job                                                               |
|---------------|-------------------------------------------------------------------|
| `calculate`   | `solve` and `score`: start here                                   |
| `tree`        | The seats and the decisions                                       |
| `decisions`   | Reading a decision's name                                         |
| `endings`     | The ways that a hand can end at a table of any size               |
| `table`       | A user's spot, and what each ending pays, from `stakes`           |
| `matchups`    | How often starting hands finish in each order                     |
| `orders`      | The same chances, as a table for users                            |
| `game`        | From those payoffs and chances: what all-in gains with every hand |
| `expansion`   | How the gains change with the strategy                            |
| `exact/`      | The exact solver                                                  |
| `candypoker/` | CandyPoker's approximate solvers                                  |
| `full_table/` | The sampled solver, for more than three players                   |
| `appraisal`   | What any of the solvers knows of its strategy                     |
| `result`      | A solution; `views` and `report` display it                       |
| `charts`      | Solutions over many depths                                        |
| `simulation`  | Dealing real cards to a solution, as a check                      |
"""

from ..game.fields import plausible_field
from ..game.prizes import bubble_factors, icm, risk_premiums
from .calculate import big_blind_worth, score, solve
from .charts import Chart, chart
from .orders import finishing_orders
from .result import Solution
from .simulation import Simulation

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
