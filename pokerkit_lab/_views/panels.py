"""Several views under one title, as plain data."""

from dataclasses import dataclass
from typing import TypeAlias

from .bars import Bars
from .curves import Curves
from .grid import Grid
from .words import Caption

View: TypeAlias = Grid | Bars | Curves


@dataclass(frozen=True, eq=False)
class Panels:
    """Views in reading order, and the title and subtitle that stand above them all."""

    views: tuple[View, ...]
    caption: Caption
