"""The words around a plot: title and subtitle above, legend and footnote below.

matplotlib's constrained layout makes the room. This only wraps the lines and stacks them, flush
left, each time that the plot is laid out or drawn. Lengths are in pixels.
"""

import functools
import itertools
import re
import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cbook import is_math_text
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox, BboxTransformTo, ScaledTranslation

from .._views import palette

SMALL_PRINT = 8.5  # points

_TITLE_LOOK: dict[str, Any] = {"size": 12, "weight": "bold", "color": palette.INK}
FOOTNOTE_LOOK: dict[str, Any] = {"size": SMALL_PRINT, "color": palette.SOFT_INK}
_HEADING = "_heading"  # the label of a whole figure's title and subtitle
_GAP = 0.45  # ems of the small print, between two things in a stack
_SIDE_TITLE = 2.4  # likewise: the height of a title that the user sets at the left or the right
_MOST_OVERHANG = 1.3  # of the axes' width: how long a line may be if there is room beside them
_SHORTEST_LINE = 8  # ems: in a plot too small for its words, more wrapping would only do harm
_MEASURING_SIZE = 100  # points: so large that hinting does not count
_HINTING = 1.05  # how much wider it can make a line, at a low resolution
_WORD = r"[^ ]+ *| +"
# A word that is longer than a line, such as a range, is cut after its commas, or else anywhere.
_PARTS_OF_A_WORD = (r"[^,]+,* *|,+", r"(?:\\\$|.){1,6} *")
_LEGEND_CHARACTERS = 56  # in a line: as many as fit a column


def plain(words: str) -> str:
    """Text that matplotlib shows as it is, with no dollar sign to start a formula."""
    printable = "".join(char if char.isprintable() or char == "\n" else " " for char in words)
    return printable.replace("$", r"\$")


def em_of(text: Text) -> float:
    """The size of a text's font, in pixels."""
    return float(text.get_fontsize()) * text.figure.dpi / 72


@functools.lru_cache(4096)
def ems(words: str, weight: str | int = "normal") -> float:
    """The width of a line, as a multiple of the font's size. It is the same at any resolution."""
    font = FontProperties(size=_MEASURING_SIZE, weight=weight)
    return text_to_path.get_text_width_height_descent(words, font, False)[0] / _MEASURING_SIZE


class Captions(Artist):
    """The words around one plot. It is drawn first, so that the rest are in place in time."""

    zorder = -1e9

    def __init__(self, ax: Axes) -> None:
        super().__init__()
        self.subtitle = Text(size=9.5, color=palette.SOFT_INK, figure=ax.figure)
        self.footnote = Text(figure=ax.figure, **FOOTNOTE_LOOK)
        self.beside: list[Text] = []  # labels outside the axes, which the captions span too
        self._ax = ax
        self._legend: Legend | None = None
        self._computed: dict[str, str] = {}  # by line: what was last written there unasked
        ax.add_artist(self)
        self.set_clip_on(False)

    def write(self, line: str, words: str, *, is_computed: bool = False) -> None:
        """Set the "title", "subtitle" or "footnote". Computed or empty words yield to the user's.

        Where a second plot computes other words than the first did, neither is true of both.
        """
        text: Text = self._ax.title if line == "title" else getattr(self, line)
        words = plain(words)
        is_users = text.get_text() not in ("", self._computed.get(line))
        if is_users and (is_computed or not words):
            return
        if is_computed:
            is_second = self._computed.get(line, words) != words
            words = self._computed[line] = "" if is_second else words
        if line == "title" and words:  # given a `y`, matplotlib spends no time on placing it
            self._ax.set_title(words, y=1, **_TITLE_LOOK)
        else:
            text.set_text(words)

    def add_legend(self, handles: Sequence[Artist], labels: Sequence[str]) -> None:
        """Put a legend of plain text beneath the plot, where it can cover nothing."""
        self._legend = self._ax.legend(
            handles,
            ["-"] * len(handles),  # for now, since matplotlib drops a label that starts with `_`
            loc="upper left",
            frameon=False,
            fontsize=SMALL_PRINT,
            labelcolor=palette.INK,
            labelspacing=0.3,
            borderpad=0.1,
            borderaxespad=0,
        )
        for entry, label in zip(self._legend.get_texts(), labels, strict=True):
            entry.set_text(plain(textwrap.fill(label, _LEGEND_CHARACTERS)))

    def get_children(self) -> list[Artist]:
        return [self.subtitle, self.footnote]

    def draw(self, renderer: Any) -> None:
        self.get_tightbbox(renderer)
        for text in self.get_children():
            text.draw(renderer)

    def get_tightbbox(self, renderer: Any = None) -> Bbox:
        """Put everything in its place, and give the room that the layout must leave."""
        ax = self._ax
        gap = _GAP * em_of(self.footnote)
        _wrap(ax.xaxis.label, ax.bbox.width)
        _wrap(ax.yaxis.label, ax.bbox.height)
        left, bottom, right, top = self._labelled_box(renderer).extents
        if self._legend is not None and self._legend is ax.get_legend():
            corner = ax.transAxes.inverted().transform((left, bottom - gap))
            self._legend.set_bbox_to_anchor(tuple(corner))
            legend = self._legend.get_window_extent(renderer)
            bottom = legend.y0
            right = max(right, legend.x1)
        # Axes of a fixed shape may not fill the slot that the layout gives them.
        slot = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
        width = max(right, min(slot.x1, left + _MOST_OVERHANG * ax.bbox.width)) - left

        if ax.get_title("left") or ax.get_title("right"):
            top += _SIDE_TITLE * em_of(self.footnote)
        for text in filter(Text.get_text, [self.subtitle, ax.title]):
            _put(text, ax, (left, top + gap), width, "bottom")
            top = text.get_window_extent(renderer).y1
        place = ax.get_subplotspec()
        if place is not None and place.get_topmost_subplotspec().is_first_row():
            top += _place_heading(ax.figure, renderer)

        if self.footnote.get_text():
            _put(self.footnote, ax, (left, bottom - gap), width, "top")
            bottom = self.footnote.get_window_extent(renderer).y0
        # Measured from the slot, the margins do not depend on how well the axes fill it.
        below = ax.bbox.y0 - bottom
        above = top - ax.bbox.y1
        return Bbox.from_extents(left, slot.y0 - below, left + width, slot.y1 + above)

    def _labelled_box(self, renderer: Any) -> Bbox:
        """The axes with their ticks and labels, and those of twins, insets and a colour bar."""
        ours = self._ax
        place = ours.get_position(original=True).bounds
        twins = [ax for ax in ours.figure.axes if ax.get_position(original=True).bounds == place]
        every_axis = [axis for ax in {ours, *twins} if ax.axison for axis in (ax.xaxis, ax.yaxis)]
        boxes = [
            *(axis.get_tightbbox(renderer, for_layout_only=True) for axis in every_axis),
            *(each.get_tightbbox(renderer) for each in (*ours.child_axes, *self.beside)),
        ]
        return Bbox.union([ours.bbox, *filter(None, boxes)])


def captions_of(ax: Axes) -> Captions:
    """The captions of some axes, which are added if need be."""
    return next((each for each in ax.artists if isinstance(each, Captions)), None) or Captions(ax)


def add_heading(figure: Figure, title: str, subtitle: str) -> None:
    """Give a whole figure a title and a subtitle. The captions of its top row make the room."""
    # Given a `y`, the constrained layout leaves the title to us.
    figure.suptitle(plain(title), y=1, label=_HEADING, **_TITLE_LOOK | {"size": 14})
    figure.text(0, 1, plain(subtitle), label=_HEADING, size=10.5, color=palette.SOFT_INK)


def _place_heading(figure: Any, renderer: Any) -> float:
    """Stack any heading from the figure's top left corner down, and give its height."""
    lines = [text for text in figure.texts if text.get_label() == _HEADING]
    if not lines:
        return 0
    gap = _GAP * em_of(lines[0])
    bottom = figure.bbox.y1 - gap
    for text in filter(Text.get_text, lines):
        corner = (figure.bbox.x0 + gap, bottom)
        _put(text, figure, corner, figure.bbox.width - 2 * gap, "top")
        bottom = text.get_window_extent(renderer).y0 - gap
    return float(figure.bbox.y1 - bottom)


def _put(text: Text, parent: Any, corner: tuple[float, float], width: float, edge: str) -> None:
    """Set text flush left and wrapped, with its top or bottom `edge` at a corner.

    It keeps its distance from the top left of its `parent` axes or figure, when that is resized.
    """
    right, up = (corner - parent.bbox.corners()[1]) / parent.figure.dpi  # inches
    shift = ScaledTranslation(right, up, parent.figure.dpi_scale_trans)
    text.set(transform=BboxTransformTo(parent.bbox) + shift, position=(0, 1), ha="left", va=edge)
    _wrap(text, width)


def _wrap(text: Text, width: float) -> None:
    """Break text into lines of this width whenever it is drawn, while it still reads back whole.

    By itself matplotlib wraps only at the figure's edge, and has no public way to take a width. If
    it ever drops the method that we replace, that is what it will do.
    """
    longest = max(width / em_of(text) / _HINTING, _SHORTEST_LINE)
    text.set_wrap(True)
    vars(text)["_get_wrapped_text"] = functools.partial(_in_lines, text, longest)


def _in_lines(text: Text, longest: float) -> str:
    """Its words in lines of so many ems, which are the same in every kind of file."""

    def fits(words: str) -> bool:
        return ems(words.rstrip(), text.get_fontweight()) <= longest

    if text.get_usetex() or is_math_text(text.get_text()):  # a formula must stay whole
        return text.get_text()
    lines = []
    for paragraph in text.get_text().split("\n"):
        pieces = re.findall(_WORD, paragraph)
        for smaller in _PARTS_OF_A_WORD:
            cut = ([each] if fits(each) else re.findall(smaller, each) for each in pieces)
            pieces = list(itertools.chain.from_iterable(cut))
        lines.append("")
        for piece in pieces:
            if not fits(lines[-1] + piece):
                lines.append("")
            lines[-1] += piece
    return "\n".join(map(str.rstrip, lines))
