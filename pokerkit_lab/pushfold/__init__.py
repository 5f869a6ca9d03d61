"""Single hands of all-in or fold, for two or three players, in chips or prize money."""

from ..stakes.prizes import bubble_factors, icm, risk_premiums
from .calculate import score, solve
from .charts import Chart, chart
from .result import Solution
from .simulation import Simulation

__all__ = ["Chart", "Simulation", "Solution", "bubble_factors", "chart", "icm", "risk_premiums", "score", "solve"]
