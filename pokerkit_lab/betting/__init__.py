"""Heads-up betting trees: the flop, the turn and the river, and limps and raises before them.

`calculate` reads a spot as some rules of `game.rules`, and `solving` has their tree solved. The
answer is a `result`. A `point` is one place in it, which `views` displays and `solution` offers.
`realised` values a pot over all flops with no solving, from the stored model in `transfers`.
"""

from .calculate import postflop, preflop, river
from .realised import Realisation, realisation
from .solution import Solution

__all__ = ["Realisation", "Solution", "postflop", "preflop", "realisation", "river"]
