"""Controls for ranges and cards, the frame of an explorer, and the explorers.

Interaction only: no poker arithmetic.
"""

from .controls.boxes import read_number, read_numbers
from .controls.pickers import CardPicker
from .controls.ranges import RangeEditor
from .explorers.betting import postflop_explorer, river_explorer, toy_explorer
from .explorers.hands import (
    equity_explorer,
    power_explorer,
    prwin_explorer,
    shove_explorer,
    spread_explorer,
    streets_explorer,
)
from .explorers.opening import explore
from .explorers.preflop import preflop_explorer
from .explorers.review import review_explorer
from .explorers.tournaments import (
    full_table_explorer,
    match_equilibrium_explorer,
    match_explorer,
    push_fold_explorer,
    three_handed_explorer,
)
from .frame import Explorer

__all__ = [
    "CardPicker",
    "Explorer",
    "RangeEditor",
    "equity_explorer",
    "explore",
    "full_table_explorer",
    "match_equilibrium_explorer",
    "match_explorer",
    "postflop_explorer",
    "power_explorer",
    "preflop_explorer",
    "prwin_explorer",
    "push_fold_explorer",
    "read_number",
    "read_numbers",
    "review_explorer",
    "river_explorer",
    "shove_explorer",
    "spread_explorer",
    "streets_explorer",
    "three_handed_explorer",
    "toy_explorer",
]
