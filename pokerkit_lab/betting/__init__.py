"""Heads-up betting trees: the flop, the turn and the river, and limps and raises before them.

`calculate` reads a spot as some rules of `game.rules`, and `solving` has their tree solved. The
answer is a `result`. A `point` is one place in it, which `views` displays and `solution` offers.
`reports` compares the next cards, or the many `flops` of one spot, and `report_views` shows that.
`realised` values a pot over all flops with no solving, from the stored model in `transfers`.
"""

from .calculate import postflop, preflop, river
from .flops import flop_report
from .realised import Realisation, realisation
from .solution import Solution

__all__ = ["Realisation", "Solution", "flop_report", "postflop", "preflop", "realisation", "river"]
