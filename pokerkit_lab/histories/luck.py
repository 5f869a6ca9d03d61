"""What an all-in was worth before the rest of the board was dealt."""

import numpy as np

from .._core.arrays import Floats
from ..showdown import equity
from .pots import Pot


def expected_winnings(pots: list[Pot], holdings: dict[int, str], board: str, seats: int) -> Floats:
    """[seat]: each one's expected part of the pots, in cents, over every way to finish the board.

    `holdings` has the cards of every seat that is still in. Those who have no part in a side pot
    keep their cards out of the deck.
    """
    winnings = np.zeros(seats)
    for pot in pots:
        contenders = list(pot.contenders)
        shares = np.ones(1)
        if len(contenders) > 1:
            dead = [cards for seat, cards in holdings.items() if seat not in contenders]
            hands = [holdings[seat] for seat in contenders]
            shares = equity(hands, board=board, dead=dead, method="exact").equity
        winnings[contenders] += pot.cents * shares
    return winnings
