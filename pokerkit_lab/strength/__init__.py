"""How strong a hand is: its power, pot odds, its spread over boards, and weighted prwin."""

from .odds import (
    bluffing_share,
    break_even,
    call_value,
    expected_return,
    fold_equity_needed,
    minimum_defence,
    power_needed,
    win_chance,
)
from .power import final_values, hand_power, hole_cards, next_card
from .shoving import shove
from .spread import equity_spread, equity_squared
from .weighted import Prwin, opponent_range, prwin
from .wiki import estimate_opponents, willplay, wontplay

__all__ = [
    "Prwin",
    "bluffing_share",
    "break_even",
    "call_value",
    "equity_spread",
    "equity_squared",
    "estimate_opponents",
    "expected_return",
    "final_values",
    "fold_equity_needed",
    "hand_power",
    "hole_cards",
    "minimum_defence",
    "next_card",
    "opponent_range",
    "power_needed",
    "prwin",
    "shove",
    "willplay",
    "win_chance",
    "wontplay",
]
