"""The words around a plot: title and subtitle above; legend, footnote and colour bar below.

They are wrapped and placed each time that the plot is laid out or drawn, so they fit at any size.
Lengths are in points, from the axes' left edge and their top or bottom.
"""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.transforms import Bbox, BboxTransformTo, ScaledTranslation, Transform

from .._views import palette
from .wrapping import LINE_HEIGHT, Paragraph, font_size, plain

MARGIN_INCHES = 0.09  # round each panel
TITLE_SIZE = 12
SUBTITLE_SIZE = 9.5
FOOTNOTE_SIZE = 8.5
_HEADING_SIZE = 14  # of the title of a whole figure
_HEADING_GAP = 0.25  # ems, beneath it and beneath its subtitle

# In ems of the footnote, so that they change with the text.
_GAP = 0.45
_BAR_HEIGHT = 0.8
_BAR_LENGTH = 22
_BAR_INDENT = 1  # leaves room for half of its first label
_KEY_WIDTH = 3.5  # of a legend's swatch and the space about it

_MOST_OVERHANG = 1.3  # of the axes' width: how long a line may be if there is room beside them
_SHORTEST_LINE = 72  # in a plot too small for its words, wrapping would only make things worse


class Captions(Artist):
    """Arranges the words around one plot. It is drawn first, so the rest are in place in time."""

    zorder = -1e9

    def __init__(self, ax: Axes) -> None:
        super().__init__()
        self.title = Paragraph(ax.title)
        self.subtitle = Paragraph(_small_print(ax, SUBTITLE_SIZE))
        self.footnote = Paragraph(_small_print(ax, FOOTNOTE_SIZE))
        self.is_wide = False  # whether only two such plots fit across a page
        self.least_width = 0.0  # of the axes, for the text within them to be legible
        self.header_ems = 0.0  # room that the plot uses above its axes
        self.right_ems = 0.0  # and to their right, which the captions may use too
        self.bar_shows: object = None  # the scale and the label of any colour bar
        self._ax = ax
        self._xlabel = Paragraph(ax.xaxis.label)
        self._ylabel = Paragraph(ax.yaxis.label)
        self._legend: Legend | None = None
        self._legend_entries: list[Paragraph] = []
        self._bar_box: Bbox | None = None  # in the axes' coordinates
        ax.add_artist(self)
        self.set_clip_on(False)

    def place_below(self, legend: Legend) -> None:
        """Keep a legend, whose `loc` is "upper left", beneath the plot."""
        self._legend = legend
        self._legend_entries = [Paragraph(entry) for entry in legend.get_texts()]

    def add_bar_axes(self) -> Axes:
        """Axes for a colour bar, beneath the footnote."""
        self._bar_box = Bbox.unit()
        placement = BboxTransformTo(self._bar_box) + self._ax.transAxes
        return self._ax.inset_axes((0, 0, 1, 1), transform=placement)

    def get_children(self) -> list[Artist]:
        return [self.subtitle.text, self.footnote.text]

    def get_tightbbox(self, renderer: RendererBase | None = None) -> Bbox:
        return self._arrange(renderer)

    def draw(self, renderer: RendererBase) -> None:
        self._arrange(renderer)
        for text in self.get_children():
            text.draw(renderer)

    @property
    def _em(self) -> float:
        return font_size(self.footnote.text)

    def _arrange(self, renderer: RendererBase | None) -> Bbox:
        """Wrap and place everything. Gives the room that it all takes, in pixels."""
        ax = self._ax
        pixels = ax.figure.dpi / 72  # to a point
        box = ax.bbox
        # Axes of a fixed shape may not fill the slot that the layout gives them.
        slot = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
        self._xlabel.wrap(max(box.width / pixels, _SHORTEST_LINE))
        self._ylabel.wrap(max(box.height / pixels, _SHORTEST_LINE))
        labelled = self._labelled_box(renderer)

        left = (labelled.x0 - box.x0) / pixels
        right = min(slot.x1 - box.x0, _MOST_OVERHANG * box.width) / pixels
        right += self.right_ems * self._em
        width = max(right - left, _SHORTEST_LINE)
        above = self._arrange_above(left, width, (labelled.y1 - box.y1) / pixels)
        below = self._arrange_below(left, width, (box.y0 - labelled.y0) / pixels, renderer)
        longest = max(each.width for each in (self.title, self.subtitle, self.footnote))
        # Measured from the slot, the margins do not depend on how well the axes fill it.
        return Bbox.from_extents(
            labelled.x0,
            slot.y0 - below * pixels,
            labelled.x0 + max(min(longest, right - left), 1) * pixels,
            slot.y1 + above * pixels,
        )

    def _labelled_box(self, renderer: Any) -> Bbox:
        """The axes with their ticks and labels, in pixels."""
        boxes = [self._ax.bbox]
        if self._ax.axison:
            for axis in (self._ax.xaxis, self._ax.yaxis):
                boxes.append(axis.get_tightbbox(renderer, for_layout_only=True) or boxes[0])
        return Bbox.union(boxes)

    def _arrange_above(self, left: float, width: float, height: float) -> float:
        """Stack the subtitle and the title on top of `height`, and give the new height."""
        height += self.header_ems * self._em
        for paragraph in (self.subtitle, self.title):
            paragraph.wrap(width)
            if paragraph.height:
                height += _GAP * self._em
                _put(paragraph.text, (0, 1), self._shifted(left, height), "bottom")
                height += paragraph.height
        return height

    def _arrange_below(self, left: float, width: float, depth: float, renderer: Any) -> float:
        """Stack the legend, the footnote and the bar under `depth`, and give the new depth."""
        gap = _GAP * self._em
        pixels = self._ax.figure.dpi / 72
        if self._legend is not None and self._legend is self._ax.get_legend():
            for entry in self._legend_entries:
                entry.wrap(width - _KEY_WIDTH * self._em)
            depth += gap
            self._legend.set_bbox_to_anchor((0, 0), self._shifted(left, -depth))
            depth += self._legend.get_window_extent(renderer).height / pixels
        self.footnote.wrap(width)
        if self.footnote.height:
            depth += gap
            _put(self.footnote.text, (0, 0), self._shifted(left, -depth), "top")
            depth += self.footnote.height
        if self._bar_box is not None:
            depth += gap + _BAR_HEIGHT * self._em
            length = min(_BAR_LENGTH * self._em, width - 3 * _BAR_INDENT * self._em)
            start = left + _BAR_INDENT * self._em
            across = self._ax.bbox.width / pixels
            up = self._ax.bbox.height / pixels
            height = _BAR_HEIGHT * self._em
            self._bar_box.bounds = (start / across, -depth / up, length / across, height / up)
            depth += 1.4 * LINE_HEIGHT * self._em  # for its ticks and their labels
        return depth

    def _shifted(self, right: float, up: float) -> Transform:
        return _shifted(self._ax.transAxes, self._ax.figure, right, up)


def captions_of(ax: Axes) -> Captions | None:
    """The captions that some axes have, if any."""
    return next((artist for artist in ax.artists if isinstance(artist, Captions)), None)


def captions_for(ax: Axes) -> Captions:
    """The captions of some axes, which are added if need be."""
    return captions_of(ax) or Captions(ax)


class HeadedLayout(ConstrainedLayoutEngine):
    """matplotlib's constrained layout, below a title and a subtitle for the whole figure."""

    def __init__(self, figure: Figure, title: str, subtitle: str) -> None:
        super().__init__(w_pad=MARGIN_INCHES, h_pad=MARGIN_INCHES)
        # Given a `y`, the layout leaves the title to us.
        heading = figure.suptitle(
            plain(title), y=1, size=_HEADING_SIZE, weight="bold", color=palette.INK
        )
        spot = figure.text(0, 1, plain(subtitle), size=SUBTITLE_SIZE + 1, color=palette.SOFT_INK)
        self._paragraphs = [Paragraph(heading), Paragraph(spot)]

    def execute(self, fig: Figure) -> Any:
        width, height = 72 * fig.get_size_inches()
        margin = 72 * self.get()["w_pad"]
        depth = margin
        for paragraph in self._paragraphs:
            paragraph.wrap(max(width - 2 * margin, _SHORTEST_LINE))
            _put(paragraph.text, (0, 1), _shifted(fig.transFigure, fig, margin, -depth), "top")
            if paragraph.height:
                depth += paragraph.height + _HEADING_GAP * font_size(paragraph.text)
        self.set(rect=(0, 0, 1, max(1 - depth / height, 0.1)))
        return super().execute(fig)


def _small_print(ax: Axes, size: float) -> Text:
    text = Text(size=size, color=palette.SOFT_INK, transform=ax.transAxes)
    text.set_figure(ax.figure)
    return text


def _shifted(coordinates: Transform, figure: Any, right: float, up: float) -> Transform:
    """Some coordinates, moved by so many points at any resolution."""
    return coordinates + ScaledTranslation(right / 72, up / 72, figure.dpi_scale_trans)


def _put(text: Text, corner: tuple[float, float], coordinates: Transform, edge: str) -> None:
    """Set text flush left, with its top or bottom `edge` at a corner of some coordinates."""
    text.set(position=corner, transform=coordinates, ha="left", ma="left", va=edge)
