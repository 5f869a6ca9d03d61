"""Running plot functions for their views alone, which an explorer's page then draws.

Within `sketching`, the plots that are made from views return a `Sketch` where they would return
axes, and matplotlib does no work. So one piece of code gives a screen, and the figure of it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, cast

import numpy as np
from matplotlib.axes import Axes

from .._views.bars import Bars
from .._views.curves import Axis, Curve, Curves
from .._views.grid import Grid
from .defaults import read_caption

View: TypeAlias = Grid | Bars | Curves


class Sketch:
    """Stands in for axes. It has as much of matplotlib's `plot` and `bar` as explorers use."""

    def __init__(self) -> None:
        self.view: View | None = None

    def plot(
        self, x: Any, y: Any, *, color: str, marker: str = "", linestyle: str = "-", label: str = ""
    ) -> None:
        """Add a line, or a lone dot."""
        places = self._places(x)
        curve = Curve(label, places, np.asarray(y, float), color, dashes=linestyle, marker=marker)
        self._add(replace(curve, shape="dots") if len(places) == 1 else curve)

    def bar(self, x: Any, y: Any, *, color: str, width: float) -> None:
        """Add upright bars."""
        self._add(Curve("", self._places(x), np.asarray(y, float), color, "bars", width=width))

    def _places(self, x: Any) -> Any:
        """Positions along the axis. Names stand at 0, 1, 2 and so on, as in matplotlib."""
        assert isinstance(self.view, Curves)
        if not isinstance(x[0], str):
            return np.asarray(x, float)
        places = np.arange(len(x), dtype=float)
        self.view = replace(self.view, x=Axis(self.view.x.label, None, places.tolist(), list(x)))
        return places

    def _add(self, curve: Curve) -> None:
        assert isinstance(self.view, Curves)
        self.view = replace(self.view, curves=(*self.view.curves, curve))


@dataclass
class Sheet:
    """Stands in for a figure."""

    subtitle: str = ""
    sketches: list[Sketch] = field(default_factory=list)

    @property
    def views(self) -> list[View]:
        return [sketch.view for sketch in self.sketches if sketch.view is not None]

    @property
    def spot(self) -> str:
        """The whole figure's subtitle, or else that of its first panel."""
        return self.subtitle or next((view.caption.subtitle for view in self.views), "")

    def panels(self, count: int, subtitle: str = "") -> list[Axes]:
        """Begin again with so many empty panels."""
        self.subtitle = subtitle
        self.sketches = [Sketch() for _ in range(count)]
        return cast(list[Axes], list(self.sketches))

    def keep(self, view: View, ax: Any, title: object, subtitle: object) -> Axes:
        """Put a view in a panel, or alone if `ax` is None, under any lines that the caller gave."""
        if ax is None:
            [ax] = self.panels(1)
        ax.view = replace(view, caption=read_caption(view.caption, title, subtitle))
        return cast(Axes, ax)


_sheet: ContextVar[Sheet | None] = ContextVar("sheet", default=None)


def open_sheet() -> Sheet | None:
    """The sheet that takes views in place of matplotlib, if we are within `sketching`."""
    return _sheet.get()


@contextmanager
def sketching() -> Iterator[Sheet]:
    """Collect the views of whatever is plotted, and draw nothing."""
    sheet = Sheet()
    token = _sheet.set(sheet)
    try:
        yield sheet
    finally:
        _sheet.reset(token)
