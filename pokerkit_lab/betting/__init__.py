"""Heads-up betting trees: the river, and limps and raises before the flop.

`calculate` reads a spot as some rules of `game.rules`, and has `solvers.cfr` solve their tree. The
answer is a `result`. A `point` is one node of it, which `views` displays and `solution` offers.
"""

from .calculate import preflop, river
from .solution import Solution

__all__ = ["Solution", "preflop", "river"]
