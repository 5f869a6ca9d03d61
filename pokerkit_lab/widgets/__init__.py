"""Controls for ranges and cards, the frame of an explorer, and the explorers.

Interaction only: no poker arithmetic.
"""

from .cards import CardPicker
from .explorers import (
    equity_explorer,
    match_equilibrium_explorer,
    match_explorer,
    power_explorer,
    prwin_explorer,
    push_fold_explorer,
    shove_explorer,
    spread_explorer,
    streets_explorer,
    three_handed_explorer,
)
from .fields import read_numbers
from .frame import Explorer
from .ranges import RangeEditor

__all__ = [
    "CardPicker",
    "Explorer",
    "RangeEditor",
    "equity_explorer",
    "match_equilibrium_explorer",
    "match_explorer",
    "power_explorer",
    "prwin_explorer",
    "push_fold_explorer",
    "read_numbers",
    "shove_explorer",
    "spread_explorer",
    "streets_explorer",
    "three_handed_explorer",
]
