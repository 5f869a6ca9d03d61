"""At every size, each plot's text is large enough, whole, and clear of all other text."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from pokerkit_lab import plots
from pokerkit_lab.plots.cells import _CellText
from pokerkit_lab.plots.numbers import figure_of
from pokerkit_lab.plots.saving import picture
from pokerkit_lab.plots.sizing import SIZES, resized

from .figures import FIGURES, heads_up, monotone, parts

DRAW_NOTHING = {"COLORS", "STYLE", "curve", "export", "numbers"}


def drawn_text(figure):
    """The words, size and box of each text that a print at 300 dpi really draws."""
    picture(figure, "png", 72)  # which lays it out as an export does
    figure.set_dpi(300)
    canvas = FigureCanvasAgg(figure)
    drawn = {}
    with pytest.MonkeyPatch.context() as patch:
        for kind in (Text, _CellText):

            def draw(text, renderer, really=kind.draw):
                really(text, renderer)
                if text.get_visible() and text.get_text().strip():
                    box = Text.get_window_extent(text, renderer)
                    drawn[text] = (text.get_text(), text.get_fontsize(), box.extents)

            patch.setattr(kind, "draw", draw)
        canvas.draw()
    return list(drawn.values())


def faults(figure):
    words, sizes, boxes = map(np.array, zip(*drawn_text(figure), strict=True))
    found = [f"small: {each}" for each in words[sizes < 6]]
    starts, ends = boxes[:, :2], boxes[:, 2:]  # each [text, x or y]
    is_clipped = ((starts < 0) | (ends > figure.bbox.size)).any(axis=1)
    found += [f"clipped: {each}" for each in words[is_clipped]]
    shared = np.minimum(ends[:, None], ends) - np.maximum(starts[:, None], starts)
    overlaps = np.triu((shared > 0).all(axis=2), 1)
    found += [f"overlap: {words[i]} | {words[j]}" for i, j in np.argwhere(overlaps)]
    return found


def test_every_plot_function_has_a_figure():
    tried = {word for name in FIGURES for word in name.split()}
    assert set(plots.__all__) - DRAW_NOTHING <= tried


def test_the_measure_finds_each_kind_of_fault():
    ax = plots.axes(xticks=[], yticks=[])
    ax.text(0.1, 0.1, "tiny", size=5.9)
    ax.text(0.5, 0.5, "one")
    ax.text(0.52, 0.51, "two")
    ax.figure.text(0.97, 0.5, "too far")
    assert faults(ax.figure) == ["small: tiny", "clipped: too far", "overlap: one | two"]


@pytest.mark.filterwarnings("error::UserWarning")  # matplotlib's, if a layout fails
@pytest.mark.parametrize("name", FIGURES)
def test_no_text_is_small_or_clipped_or_overlaps(name):
    figure = figure_of(FIGURES[name]())
    found = {size: faults(resized(figure, size)) for size in SIZES}
    found["its own"] = faults(figure)
    assert {size: each[:5] for size, each in found.items() if each} == {}


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax: plots.equity_distribution(monotone(), ax=ax),
        lambda ax: plots.holdings(parts("TT+, AK"), ax=ax),
        lambda ax: plots.equity_grid(monotone(), ax=ax),
        lambda ax: plots.pot_odds(0.6, ax=ax),
    ],
)
def test_a_plot_fits_in_a_plain_figure_of_the_users(draw):
    figure, ax = plt.subplots()
    draw(ax)
    assert faults(figure) == []


@pytest.mark.filterwarnings("ignore:The figure layout has changed")
def test_tight_layout_does_no_harm():
    figure = plots.solution(heads_up())[0].figure
    figure.tight_layout()
    assert faults(resized(figure, "column")) == []
    assert faults(figure) == []


@pytest.mark.parametrize(
    "add",
    [
        lambda ax: ax.twiny(),
        lambda ax: ax.secondary_xaxis("top"),
        lambda ax: ax.set_title("(a)", loc="left"),
    ],
)
def test_the_title_keeps_clear_of_what_the_user_adds_on_top(add):
    ax = plots.axes(title="The price of a call", subtitle="Heads-up", yticks=[0.5])
    add(ax)
    assert faults(ax.figure) == []
