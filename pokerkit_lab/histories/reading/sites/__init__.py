"""The sites whose text we read.

To add one, write a file like `winamax`, which describes its lines as `grammar` says, and list it.
"""

from . import coinpoker, ignition, ipoker, pacific, partypoker, pokerstars, winamax, wpn

#: The first whose header fits a hand reads it.
SITES = (
    pokerstars.POKERSTARS,
    pokerstars.GGPOKER,
    winamax.WINAMAX,
    pacific.PACIFIC,
    coinpoker.COINPOKER,
    wpn.WPN,
    wpn.WPN_BEFORE_2019,
    partypoker.PARTYPOKER,
    ipoker.IPOKER_TEXT,
    ignition.IGNITION,
    pokerstars.OTHER_ROOMS,
)
