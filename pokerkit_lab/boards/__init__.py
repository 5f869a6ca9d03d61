"""Ranges on boards: what a range holds, and reports over every flop."""

from .classify import DRAWS, MADE_HANDS
from .holdings import Breakdown, breakdown
from .reports import hit_rates, report
from .textures import flops

__all__ = ["DRAWS", "MADE_HANDS", "Breakdown", "breakdown", "flops", "hit_rates", "report"]
