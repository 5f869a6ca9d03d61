"""Any number of ranges, deal by deal.

`deals` lists the legal deals of hole cards. `outcomes` counts the boards that each player wins in
one deal, from the `rank_sets` that can come. `scoring` shares that work between deals, and `method`
runs it.
"""

from .method import seconds as seconds
from .method import tally as tally
