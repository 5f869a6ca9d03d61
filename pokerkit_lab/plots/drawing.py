"""Drawing any view, and making a plot from a function that returns one."""

import functools
import inspect
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol, TypeVar, cast

from matplotlib.axes import Axes

from .._core.checks import brief
from .._views.bars import Bars
from .._views.curves import Curves
from .._views.grid import Grid
from .._views.panels import Panels, View
from ..errors import InputError
from . import canvas, sizing
from .cells import draw_grid
from .defaults import COMPUTED, read_caption
from .lines import draw_curves
from .rows import draw_bars
from .sketches import open_sheet

Shown = TypeVar("Shown", bound=View | Panels, covariant=True)

_PANEL_INCHES = {1: 5.6, 2: 4.8, 3: 4.2}  # across, by the number of panels in a row
_KEYWORD = inspect.Parameter.KEYWORD_ONLY
_TITLE = inspect.Parameter("title", _KEYWORD, default=COMPUTED, annotation=str)
_SUBTITLE = _TITLE.replace(name="subtitle")
_AX = inspect.Parameter("ax", _KEYWORD, default=None, annotation=Axes | None)


class Plot(Protocol[Shown]):
    """A function that draws. Its `view` takes the same arguments but `ax`, and draws nothing."""

    def __call__(self, *arguments: Any, **options: Any) -> Any: ...

    def view(self, *arguments: Any, **options: Any) -> Shown: ...


def plot(make_view: Callable[..., Shown]) -> Plot[Shown]:
    """Turn a function that returns a view into one that draws it, and returns the axes.

    It gains the keywords `title` and `subtitle`, and `ax` unless it returns `Panels`.
    """
    signature = inspect.signature(make_view)
    parameters = [*signature.parameters.values(), _TITLE, _SUBTITLE]
    has_panels = signature.return_annotation is Panels
    added = ("title", "subtitle") if has_panels else ("title", "subtitle", "ax")

    @functools.wraps(make_view)
    def drawn(*arguments: Any, **options: Any) -> Any:
        for_drawing = {name: options.pop(name) for name in added if name in options}
        return draw(make_view(*arguments, **options), **for_drawing)

    def view(
        *arguments: Any, title: str = COMPUTED, subtitle: str = COMPUTED, **options: Any
    ) -> Any:
        shown = make_view(*arguments, **options)
        return replace(shown, caption=read_caption(shown.caption, title, subtitle))

    view.__doc__ = f"What `{make_view.__name__}` shows, as plain data for `draw`."
    vars(view)["__signature__"] = signature.replace(parameters=parameters)
    if has_panels:
        shown_signature = inspect.Signature(parameters, return_annotation=list[Axes])
    else:
        shown_signature = inspect.Signature([*parameters, _AX], return_annotation=Axes)
    vars(drawn).update(view=view, __signature__=shown_signature)
    return cast(Plot[Shown], drawn)


def draw(
    view: View | Panels, *, title: str = COMPUTED, subtitle: str = COMPUTED, ax: Axes | None = None
) -> Any:
    """Draw a view with matplotlib.

    Parameters
    ----------
    view
        What the `view` of any plot returns, such as `range_grid.view("QQ+")`.
    title, subtitle
        Plain text, or "" for none. By default, the view's own.
    ax
        The axes to draw on. By default, those of a new figure, which several panels always get.

    Returns
    -------
    The axes, or a list of them for several panels.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> view = lab.plots.range_grid.view("QQ+, AK")
    >>> view.caption.title
    'A range of 2.6% of hands'
    >>> draw(view).get_title()
    'A range of 2.6% of hands'
    >>> plt.close()
    """
    match view:
        case Grid():
            return draw_grid(view, ax, title, subtitle)
        case Bars():
            return draw_bars(view, ax, title, subtitle)
        case Curves():
            return draw_curves(view, ax, title, subtitle)
        case Panels() if ax is None:
            return _draw_panels(view, title, subtitle)
        case Panels():
            raise InputError("several panels get a figure of their own, so leave out ax")
    raise InputError(f"view must be what a plot's view returns, not {brief(view)}")


def _draw_panels(panels: Panels, title: str, subtitle: str) -> list[Axes]:
    """A new figure with up to three views in a row."""
    caption = read_caption(panels.caption, title, subtitle)
    count = len(panels.views)
    across = 2 if count == 4 else min(count, 3)
    rows = math.ceil(count / across)
    side = _PANEL_INCHES[across]
    axes = canvas.panels(
        across,
        rows=rows,
        size=(across * side, rows * side),
        aligned=len(set(map(type, panels.views))) == 1,
        title=caption.title,
        subtitle=caption.subtitle,
    )
    axes, spare = axes[:count], axes[count:]
    for ax, view in zip(axes, panels.views, strict=True):
        draw(view, ax=ax)
    if not open_sheet():
        for ax in spare:
            ax.remove()
        sizing.make_room(axes[0], is_new=True)
    return axes
