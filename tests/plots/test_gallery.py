"""The pictures of the manual."""

from pokerkit_lab import plots
from tools import gallery

OF_VIEWS = {"curve", "curves", "draw", "side_by_side"}


def test_the_gallery_shows_every_plot():
    pictures = [path for path, _ in gallery.entries() if path]
    assert sorted(pictures) == sorted(pictures[0].parent.iterdir())
    code = "".join(code for _, code in gallery.entries())
    missing = {name for name in plots.__all__ if f"plots.{name}(" not in code}
    assert missing == {"COLORS", "STYLE", "export", "numbers", "panels", "table"} | OF_VIEWS
