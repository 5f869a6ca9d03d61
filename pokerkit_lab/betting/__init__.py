"""Heads-up betting trees: the flop, the turn and the river, and limps and raises before them.

`calculate` reads a spot as some rules of `game.rules`, and `solving` has their tree solved. The
answer is a `result`. A `point` is one place in it, which `views` displays and `solution` offers.
`reports` compares the next cards, or the many `flops` of one spot, and `report_views` shows that.
"""

from .calculate import postflop, preflop, river
from .flops import flop_report
from .solution import Solution

__all__ = ["Solution", "flop_report", "postflop", "preflop", "river"]
