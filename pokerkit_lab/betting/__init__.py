"""Heads-up betting trees: the river, and limps and raises before the flop.

One tree (`tree`) and one solver (`solver`), which sees only payoffs, serve both games (`rules`).
An independent best response (`judge`) measures every answer.
"""

from .calculate import preflop, river
from .result import Solution

__all__ = ["Solution", "preflop", "river"]
