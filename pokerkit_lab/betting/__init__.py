"""Betting trees: the flop, the turn and the river heads-up, and raises at a table before them.

`calculate` reads a spot as some rules of `game.rules`, and `solving` has their tree solved. The
answer is a `result`. It has `points`, which `views` displays and `solution` offers.
`heads_up` reads those of two players from the solver's tables, and `sizes` reads a user's bets.
`reports` compares the next cards, or the many `flops` of one spot, and `report_views` shows that.
`realised` values a pot over all flops with no solving, from the stored model in `transfers`.
`table` has all that is particular to the betting before the flop, and `toys` to games
with ranks in place of cards.
"""

from .calculate import postflop, river
from .flops import flop_report
from .realised import Realisation, realisation
from .solution import Solution
from .table.calculate import preflop
from .table.solution import PreflopSolution
from .toys.calculate import toy
from .toys.solution import ToySolution

__all__ = [
    "PreflopSolution",
    "Realisation",
    "Solution",
    "ToySolution",
    "flop_report",
    "postflop",
    "preflop",
    "realisation",
    "river",
    "toy",
]
