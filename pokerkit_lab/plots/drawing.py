"""Drawing any view or several, and making a plot from a function that returns one."""

import functools
import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from inspect import Parameter, signature
from typing import Any, Protocol, TypeVar, cast

from matplotlib.axes import Axes

from .._core.checks import list_of, text
from .._views import COLUMNS, Bars, Caption, Curves, Grid, Panels, View
from ..errors import InputError
from . import canvas
from .arguments import COMPUTED, check_result
from .captions import FOOTNOTE_LOOK, captions_of, plain
from .cells import draw_grid
from .lines import draw_bars, draw_curves
from .sizing import fit_height

Shown = TypeVar("Shown", bound=View | Panels, covariant=True)

_HAND_GRID_INCHES = 5.8  # across
_CARD_MAP_INCHES = 6.4
_PANEL_INCHES = {1: 5.6, 2: 4.8, 3: 4.2}  # across, by the number of panels in a row
_CURVES_INCHES = 3.4  # high
_ROW_INCHES = 0.24
_LINES = [
    Parameter(line, Parameter.KEYWORD_ONLY, default=COMPUTED, annotation=str)
    for line in Caption._fields
]
_AX = Parameter("ax", Parameter.KEYWORD_ONLY, default=None, annotation=Axes | None)


class Plot(Protocol[Shown]):
    """A function that draws. Its `view` takes the same arguments but `ax`, and draws nothing."""

    def __call__(self, *arguments: Any, **options: Any) -> Any: ...

    def view(self, *arguments: Any, **options: Any) -> Shown: ...


def plot(make_view: Callable[..., Shown]) -> Plot[Shown]:
    """Turn a function that returns a view into one that draws it, and returns the axes.

    It gains the keywords `title`, `subtitle` and `footnote`, and `ax` unless it returns `Panels`.
    """
    own = signature(make_view)
    has_panels = own.return_annotation is Panels
    added = _LINES if has_panels else [*_LINES, _AX]

    @functools.wraps(make_view)
    def drawn(*arguments: Any, **options: Any) -> Any:
        for_draw = {each.name: options.pop(each.name, each.default) for each in added}
        return draw(make_view(*arguments, **options), **for_draw)

    def view(*arguments: Any, **options: Any) -> Any:
        """What the plot shows, as plain data. It takes the plot's arguments, except `ax`."""
        lines = {line: options.pop(line, COMPUTED) for line in Caption._fields}
        return _captioned(make_view(*arguments, **options), lines)

    public = own.replace(
        parameters=[*own.parameters.values(), *added],
        return_annotation=list[Axes] if has_panels else Axes,
    )
    vars(drawn).update(view=view, __signature__=public)
    return cast(Plot[Shown], drawn)


def draw(
    view: View | Panels,
    *,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    footnote: str = COMPUTED,
    ax: Axes | None = None,
) -> Any:
    """Draw a view with matplotlib.

    Parameters
    ----------
    view
        What the `view` of any plot returns, such as `range_grid.view("QQ+")`.
    title, subtitle, footnote
        Plain text, or "" for none. By default, the view's own. A footnote for several panels
        takes the place of each one's.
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
    check_result("view", view, View | Panels, "a plot's view")
    lines = Caption(title, subtitle, footnote)._asdict()
    view = _captioned(view, lines)
    if isinstance(view, Panels):
        if ax is not None:
            raise InputError("several panels get a figure of their own, so leave out ax")
        return _draw_panels(view.views, view.caption)

    is_new = ax is None
    ax = canvas.axes(size=(_width(view), _height(view)), ax=ax)
    for line, words in view.caption._asdict().items():
        captions_of(ax).write(line, words, is_computed=lines[line] is COMPUTED)
    match view:
        case Grid():
            draw_grid(ax, view)
        case Bars():
            draw_bars(ax, view)
        case Curves():
            draw_curves(ax, view)
    if is_new:
        fit_height({ax: _height(view)})
    return ax


@plot
def side_by_side(views: Iterable[View]) -> Panels:
    """A new figure of several views, up to three in a row, under one title and subtitle.

    Parameters
    ----------
    views
        A list of 1 to 12, each from the `view` of a plot that has one panel.
    title, subtitle, footnote
        Plain text for the whole figure. A result's `spot` makes a good subtitle.

    Returns
    -------
    The axes of each view.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> views = [lab.plots.range_grid.view(hands, title=hands) for hands in ("10%", "20%")]
    >>> [ax.get_title() for ax in side_by_side(views, title="Two ranges")]
    ['10%', '20%']
    >>> plt.close()
    """
    wanted = f"a list of 1 to {canvas.MOST_PANELS} views, each of one panel"
    return Panels(tuple(list_of("views", views, wanted, canvas.MOST_PANELS, kind=View)), Caption())


def _captioned(view: View | Panels, lines: dict[str, Any]) -> View | Panels:
    """A view with any lines that the caller gave in place of its own."""
    given = {line: text(line, words) for line, words in lines.items() if words is not COMPUTED}
    changes: dict[str, Any] = {"caption": view.caption._replace(**given)}
    if isinstance(view, Panels) and "footnote" in given:
        changes["views"] = tuple(_captioned(each, {"footnote": ""}) for each in view.views)
    return replace(view, **changes)


def _draw_panels(views: tuple[View, ...], heading: Caption) -> list[Axes]:
    """A new figure with up to three views in a row."""
    across = 2 if len(views) == 4 else min(len(views), 3)
    rows = math.ceil(len(views) / across)
    side = _PANEL_INCHES[across]
    axes = canvas.panels(
        across,
        rows=rows,
        size=(across * side, rows * side),
        aligned=len(set(map(type, views))) == 1,
        title=heading.title,
        subtitle=heading.subtitle,
    )
    if heading.footnote:
        axes[0].figure.supxlabel(
            plain(heading.footnote), x=0.01, ha="left", wrap=True, **FOOTNOTE_LOOK
        )
    heights = {draw(view, ax=ax): _height(view) for ax, view in zip(axes, views, strict=False)}
    for spare in axes[len(views) :]:
        spare.remove()
    fit_height(heights)
    return list(heights)


def _width(view: View) -> float:
    """The inches across a figure of this view alone."""
    if not isinstance(view, Grid):
        return canvas.WIDTH_INCHES
    return _HAND_GRID_INCHES if len(view.rows) == COLUMNS else _CARD_MAP_INCHES


def _height(view: View) -> float:
    """The inches that a view wants from top to bottom, without its words."""
    if isinstance(view, Grid):
        return _HAND_GRID_INCHES
    rows = len(view.bars if isinstance(view, Bars) else view.y.names)
    return _ROW_INCHES * (rows + 1) if rows else _CURVES_INCHES
