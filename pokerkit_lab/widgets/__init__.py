"""Controls for ranges and cards, the frame of an explorer, and the explorers. Interaction only: no poker arithmetic."""

from .cards import CardPicker
from .explorers import match_explorer
from .frame import Explorer
from .ranges import RangeEditor

__all__ = ["CardPicker", "Explorer", "RangeEditor", "match_explorer"]
