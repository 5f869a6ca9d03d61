"""Two or three ranges, board by board.

On a full board every combo has a known strength. So instead of comparing each of our combos with
each of theirs, a *sweep* goes once from the weakest combos to the strongest, and keeps running
totals of the opponents' weight.

`runouts` lists the boards, `levels` puts the combos in order on one of them, `two_ranges` and
`three_ranges` keep the totals, and `method` runs them. For two ranges on a flop, `flop` has a
shorter way to the sum over all its boards.
"""

from .method import each_board as each_board
from .method import over as over
from .method import seconds as seconds
from .method import tally as tally
