"""Equity: choose a method, then look up, sweep, enumerate or sample.

Each method has a folder, and offers `seconds(spot)`, a fixed estimate of its cost. Each fills in a
*tally* of shape (players, 1326, players + 1). `tally[player, combo, k]` is the weight of the deals
in which the player holds that combo and is one of `k` winners; column 0 has all the deals in which
they hold it. A heads-up method may fill in the first player alone, which is enough for both
players' totals.
"""

from .calculate import equity
from .result import Equity

__all__ = ["Equity", "equity"]
