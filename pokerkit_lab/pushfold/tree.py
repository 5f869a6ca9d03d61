"""The game tree: each seat in turn folds or goes all-in, and then the hands are shown.

Everything here is keyed by the number of players to act.
"""

from itertools import product
from typing import TypeAlias

import numpy as np

from .._core.arrays import Floats
from ..showdown.preflop import three_way
from ..stakes.settlement import FOLDED

FOLD, ALL_IN = 0, 1
Actions: TypeAlias = tuple[int, ...]  # one for each seat so far

SEATS = {2: ("SB", "BB"), 3: ("BTN", "SB", "BB")}

#: Each decision's *history*: what the seats before it have done. Its length is the seat to act.
DECISIONS: dict[int, dict[str, Actions]] = {
    2: {"SB": (), "BB vs SB": (ALL_IN,)},
    3: {
        "BTN": (),
        "SB": (FOLD,),
        "BB vs SB": (FOLD, ALL_IN),
        "SB vs BTN": (ALL_IN,),
        "BB vs BTN": (ALL_IN, FOLD),
        "BB vs BTN+SB": (ALL_IN, ALL_IN),
    },
}

#: A *line* is what every seat does. When the rest fold, the big blind counts as all-in.
LINES: dict[int, list[Actions]] = {
    players: [line for line in product((FOLD, ALL_IN), repeat=players) if ALL_IN in line]
    for players in SEATS
}

#: [order, seat]: each way that the hands can finish on a board, folded or not. Place 1 is best.
PLACES = {2: np.array([[1, 2], [1, 1], [2, 1]]), 3: three_way.PLACES}


def endings(players: int, seats: int) -> Floats:
    """[line, order, seat]: the places at showdown, as `stakes` settles them."""
    is_all_in = np.array(LINES[players])[:, None] == ALL_IN
    places = np.full((len(LINES[players]), len(PLACES[players]), seats), FOLDED)
    places[..., :players] = np.where(is_all_in, PLACES[players], FOLDED)
    return places


def rivals(history: Actions, players: int) -> list[int]:
    """The seats that a decision is up against: those who are all-in, and those still to act."""
    all_in = [seat for seat, action in enumerate(history) if action == ALL_IN]
    return all_in + list(range(len(history) + 1, players))
