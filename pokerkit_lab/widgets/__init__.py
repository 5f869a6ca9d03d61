"""Controls for ranges and cards, the frame of an explorer, and the explorers. Interaction only: no poker arithmetic."""

from .cards import CardPicker
from .explorers import (
    equity_explorer,
    match_explorer,
    power_explorer,
    prwin_explorer,
    shove_explorer,
    spread_explorer,
    streets_explorer,
)
from .frame import Explorer
from .ranges import RangeEditor

__all__ = [
    "CardPicker",
    "Explorer",
    "RangeEditor",
    "equity_explorer",
    "match_explorer",
    "power_explorer",
    "prwin_explorer",
    "shove_explorer",
    "spread_explorer",
    "streets_explorer",
]
