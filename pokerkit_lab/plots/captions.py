"""The words around a plot: title and subtitle above; legend, footnote and colour bar below.

They are wrapped and placed each time that the plot is laid out or drawn, so they fit at any size.
Lengths are in points, from the axes' left edge and their top or bottom.
"""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backend_bases import RendererBase
from matplotlib.legend import Legend
from matplotlib.text import Text
from matplotlib.transforms import Bbox, BboxTransformTo, Transform

from .._views import palette
from .headings import heading_of
from .wrapping import LINE_HEIGHT, Paragraph, font_size, shifted

FOOTNOTE_SIZE = 8.5
_TITLE_SIZE = 12
_SUBTITLE_SIZE = 9.5

# In ems of the footnote, so that they change with the text.
_GAP = 0.45
_BAR_HEIGHT = 0.8
_BAR_LENGTH = 22
_SIDE_TITLE = 2.4  # the height of a title that the user sets at the left or the right
_KEY_WIDTH = 3.5  # of a legend's swatch and the space about it

_MOST_OVERHANG = 1.3  # of the axes' width: how long a line may be if there is room beside them


class _UndrawnTitle(Text):
    """Holds an axes' title as it was set, for `ax.get_title()`. `Captions` draws a wrapped copy."""

    @classmethod
    def in_place_of(cls, title: Text) -> "_UndrawnTitle":
        undrawn = cls(*title.get_position(), title.get_text())
        undrawn.update_from(title)
        undrawn.set_figure(title.figure)
        return undrawn

    def draw(self, renderer: RendererBase) -> None:
        """Draw nothing."""

    def get_window_extent(self, *_: Any, **__: Any) -> Bbox:
        """Take no room."""
        anchor = self.get_transform().transform(self.get_position())
        return Bbox([anchor, anchor])


class Captions(Artist):
    """Arranges the words around one plot. It is drawn first, so the rest are in place in time."""

    zorder = -1e9

    def __init__(self, ax: Axes) -> None:
        super().__init__()
        ax.title = _UndrawnTitle.in_place_of(ax.title)
        self.title = Paragraph(_small_print(ax, _TITLE_SIZE))
        self.subtitle = Paragraph(_small_print(ax, _SUBTITLE_SIZE))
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
        self._bar_indent = 0.0
        self._computed: dict[str, str] = {}  # by line: what was last written there unasked
        ax.add_artist(self)
        self.set_clip_on(False)

    def write(self, line: str, words: str) -> None:
        """Set the "title", the "subtitle" or the "footnote"."""
        if line == "title":
            look: dict[str, Any] = {"size": _TITLE_SIZE, "weight": "bold", "color": palette.INK}
            self._ax.set_title(words, loc="center", **look)
        else:
            getattr(self, line).text.set_text(words)

    def offer(self, line: str, words: str, *, is_computed: bool) -> None:
        """Write a plot's line, unless it is empty or computed and the user has put one there.

        Where a second plot computes another line than the first did, neither is true of both.
        """
        present = self._ax.get_title() if line == "title" else self.subtitle.words
        is_users = present not in ("", self._computed.get(line))
        if is_users and (is_computed or not words):
            return
        if is_computed:
            is_second = self._computed.get(line, words) != words
            words = self._computed[line] = "" if is_second else words
        self.write(line, words)

    def place_below(self, legend: Legend) -> None:
        """Keep a legend, whose `loc` is "upper left", beneath the plot."""
        self._legend = legend
        self._legend_entries = [Paragraph(entry) for entry in legend.get_texts()]

    def add_bar_axes(self, indent: float) -> Axes:
        """Axes for a colour bar, beneath the footnote, with so many ems free at either end."""
        self._bar_indent = indent
        self._bar_box = Bbox.unit()
        placement = BboxTransformTo(self._bar_box) + self._ax.transAxes
        return self._ax.inset_axes((0, 0, 1, 1), transform=placement)

    def get_children(self) -> list[Artist]:
        return [self.title.text, self.subtitle.text, self.footnote.text]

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
        self._xlabel.wrap(box.width / pixels)
        self._ylabel.wrap(box.height / pixels)
        labelled = self._labelled_box(renderer)

        left = (labelled.x0 - box.x0) / pixels
        right = min(slot.x1 - box.x0, _MOST_OVERHANG * box.width) / pixels
        right += self.right_ems * self._em
        width = right - left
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
        boxes = [axis.get_tightbbox(renderer, for_layout_only=True) for axis in self._every_axis()]
        return Bbox.union([self._ax.bbox, *filter(None, boxes)])

    def _every_axis(self) -> list[Axis]:
        """Our own, and those of twins and secondary axes, which may have ticks on top."""
        ours = self._ax
        place = ours.get_position(original=True).bounds
        twins = [ax for ax in ours.figure.axes if ax.get_position(original=True).bounds == place]
        # A secondary axis is a child that is no `Axes`, unlike an inset.
        secondary = [child for child in ours.child_axes if not isinstance(child, Axes)]
        shown = [ax for ax in {ours, *twins, *secondary} if ax.axison]
        return [axis for ax in shown for axis in (ax.xaxis, ax.yaxis)]

    def _arrange_above(self, left: float, width: float, height: float) -> float:
        """Stack the subtitle and the title on top of `height`, and give the new height."""
        ax = self._ax
        height += self.header_ems * self._em
        if ax.get_title("left") or ax.get_title("right"):
            height += _SIDE_TITLE * self._em
        font = ax.title.get_fontproperties()
        self.title.text.set(text=ax.get_title(), fontproperties=font, color=ax.title.get_color())
        self.title.text.set_visible(ax.title.get_visible())
        for paragraph in (self.subtitle, self.title):
            paragraph.wrap(width)
            if paragraph.height:
                height += _GAP * self._em
                paragraph.put((0, 1), self._shifted(left, height), "bottom")
                height += paragraph.height
        return height + self._room_for_heading()

    def _room_for_heading(self) -> float:
        """Any layout but ours, such as `tight_layout`, knows nothing of a figure's heading."""
        heading = heading_of(self._ax.figure)
        place = self._ax.get_subplotspec()
        if heading is None or place is None or heading.has_room:
            return 0
        return heading.depth if place.get_topmost_subplotspec().is_first_row() else 0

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
            self.footnote.put((0, 0), self._shifted(left, -depth), "top")
            depth += self.footnote.height
        if self._bar_box is not None:
            depth += gap + _BAR_HEIGHT * self._em
            length = min(_BAR_LENGTH * self._em, width - 2 * self._bar_indent * self._em)
            start = left + self._bar_indent * self._em
            across = self._ax.bbox.width / pixels
            up = self._ax.bbox.height / pixels
            height = _BAR_HEIGHT * self._em
            self._bar_box.bounds = (start / across, -depth / up, length / across, height / up)
            depth += 1.4 * LINE_HEIGHT * self._em  # for its ticks and their labels
        return depth

    def _shifted(self, right: float, up: float) -> Transform:
        return shifted(self._ax.transAxes, self._ax.figure, right, up)


def captions_of(ax: Axes) -> Captions | None:
    """The captions that some axes have, if any."""
    return next((artist for artist in ax.artists if isinstance(artist, Captions)), None)


def captions_for(ax: Axes) -> Captions:
    """The captions of some axes, which are added if need be."""
    return captions_of(ax) or Captions(ax)


def _small_print(ax: Axes, size: float) -> Text:
    text = Text(size=size, color=palette.SOFT_INK, transform=ax.transAxes)
    text.set_figure(ax.figure)
    return text
