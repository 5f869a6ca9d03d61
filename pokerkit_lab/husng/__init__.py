"""Whole heads-up matches of all-in or fold, at fixed blinds.

A *state* is our stack and seat before a hand. With chips counted in the largest unit that divides
every stack and blind, state `2 * (stack - 1)` is the big blind and the next one the small blind:
b1, s1, b2, s2... The opponent's states are the same ones in reverse order.

| Module       | Job                                                               |
|--------------|-------------------------------------------------------------------|
| `calculate`  | `solve`, `score`, `equations` and `equilibrium`: start here       |
| `states`     | The states, and where each ending of a hand leads                 |
| `strategies` | Reading a strategy                                                |
| `process`    | The chance of each ending, against a fixed opponent               |
| `chain`      | From those chances to the chances of winning                      |
| `optimisers` | The best response, and the equilibrium                            |
| `result`     | A `Match`; `simulation` plays it out                              |
"""

from .calculate import equations, equilibrium, score, solve
from .chain import Equations
from .result import Match
from .simulation import Simulation

__all__ = ["Equations", "Match", "Simulation", "equations", "equilibrium", "score", "solve"]
