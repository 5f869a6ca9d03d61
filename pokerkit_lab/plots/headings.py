"""A title and a subtitle for a whole figure, and the layout that leaves room for them."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from .._views import palette
from .wrapping import Paragraph, font_size, plain, shifted

_MARGIN_INCHES = 0.09  # round each panel
_TITLE_SIZE = 14
_SUBTITLE_SIZE = 10.5
_GAP = 0.25  # ems, beneath each line


class Heading(Artist):
    """Keeps a figure's two top lines. The figure draws them."""

    def __init__(self, figure: Figure, title: str, subtitle: str) -> None:
        super().__init__()
        # Given a `y`, the constrained layout leaves the title to us.
        bold = figure.suptitle(
            plain(title), y=1, size=_TITLE_SIZE, weight="bold", color=palette.INK
        )
        soft = figure.text(0, 1, plain(subtitle), size=_SUBTITLE_SIZE, color=palette.SOFT_INK)
        self.title = Paragraph(bold)
        self.subtitle = Paragraph(soft)
        self.depth = 0.0  # in points, from the top of the figure
        self.has_room = False  # whether the layout that is running leaves room for both
        self.set_in_layout(False)
        figure.add_artist(self)
        self.arrange(figure, 72 * _MARGIN_INCHES)

    def arrange(self, figure: Figure, margin: float) -> None:
        """Wrap and place the lines, within a margin of so many points."""
        depth = margin
        for paragraph in (self.title, self.subtitle):
            paragraph.wrap(72 * figure.get_figwidth() - 2 * margin)
            paragraph.put((0, 1), shifted(figure.transFigure, figure, margin, -depth), "top")
            if paragraph.height:
                depth += paragraph.height + _GAP * font_size(paragraph.text)
        self.depth = depth


def heading_of(figure: Any) -> Heading | None:
    """The heading that a figure has, if any."""
    return next((artist for artist in figure.artists if isinstance(artist, Heading)), None)


class Layout(ConstrainedLayoutEngine):
    """matplotlib's constrained layout, with wider margins, below any heading."""

    def __init__(self) -> None:
        super().__init__(w_pad=_MARGIN_INCHES, h_pad=_MARGIN_INCHES)

    def execute(self, fig: Figure) -> Any:
        heading = heading_of(fig)
        if heading is None:
            return super().execute(fig)
        heading.arrange(fig, 72 * self.get()["w_pad"])
        share = heading.depth / (72 * fig.get_figheight())
        self.set(rect=(0, 0, 1, max(1 - share, 0.1)))
        heading.has_room = True
        try:
            return super().execute(fig)
        finally:
            heading.has_room = False
