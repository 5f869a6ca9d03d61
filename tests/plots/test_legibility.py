"""At the sizes that people publish, text is large enough, whole, and clear of other text."""

from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from pokerkit_lab import plots
from pokerkit_lab.plots.cells import _CellText
from pokerkit_lab.plots.numbers import figure_of
from pokerkit_lab.plots.saving import picture
from pokerkit_lab.plots.sizing import resized

from .figures import FIGURES, heads_up, monotone, parts

DRAW_NOTHING = {"COLORS", "STYLE", "curve", "export", "numbers", "table"}
# Every figure is tried at its own size. These, the hardest of each kind, are exported too.
EXPORTED = {
    "hand_grid": ["column", "page", "slide"],
    "hand_grid of long numbers": ["column"],
    "calling_chart": ["column"],
    "card_map": ["column"],
    "range_grid": ["column"],
    "holdings": ["column", "slide"],
    "strategy_by_card": ["column"],
    "strategy_by_flop by texture": ["column"],
    "strategy_by_holding": ["column"],
    "by_texture": ["column"],
    "pot_odds": ["column", "slide"],
    "axes and label_curves": ["column"],
    "side_by_side": ["column"],
    "panels": ["page"],
    "solution by gain": ["page", "slide"],
}

pytestmark = pytest.mark.filterwarnings("error::UserWarning")  # matplotlib's, if a layout fails


def drawn_text(figure):
    """The words, size and box of each text that a print at 300 dpi really draws."""
    FigureCanvasAgg(figure)
    figure.set_dpi(300)
    drawn = {}
    with pytest.MonkeyPatch.context() as patch:
        for kind in (Text, _CellText):

            def draw(text, renderer, really=kind.draw):
                really(text, renderer)
                if text.get_visible() and text.get_text().strip():
                    box = Text.get_window_extent(text, renderer)
                    drawn[text] = (text.get_text(), text.get_fontsize(), box.extents)

            patch.setattr(kind, "draw", draw)
        figure.draw_without_rendering()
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


@pytest.mark.parametrize("name", FIGURES)
def test_no_text_is_small_or_clipped_or_overlaps(name):
    figure = figure_of(FIGURES[name]())
    found = {size: faults(resized(figure, size)) for size in EXPORTED.get(name, [])}
    found["its own"] = faults(figure)
    assert {size: each[:5] for size, each in found.items() if each} == {}


VIEWS = {
    "curves": lambda: plots.equity_distribution.view(monotone()),
    "bars": lambda: plots.holdings.view(parts("TT+, AK")),
    "grid": lambda: plots.equity_grid.view(monotone()),
    "labelled curves": lambda: plots.pot_odds.view(0.6),
}


@pytest.mark.parametrize(
    ("inches", "names"),
    [
        *(((6.4, 4.8), [name]) for name in VIEWS),  # matplotlib's usual size
        ((3.4, 5.2), ["grid"]),  # a journal's column
        ((3.4, 4), ["curves"]),
        ((6.5, 4.8), ["grid", "grid"]),  # its text
        ((6.5, 4.5), ["curves", "labelled curves"]),
        ((13.3, 7.5), ["grid", "bars"]),  # a slide
    ],
    ids=str,
)
def test_plots_fit_in_the_users_own_subplots(inches, names):
    figure, axes = plt.subplots(1, len(names), figsize=inches, squeeze=False)
    for ax, name in zip(axes.flat, names, strict=True):
        plots.draw(VIEWS[name](), ax=ax)
    assert faults(figure) == []


def test_a_figure_keeps_the_layout_that_the_user_chose():
    figure, ax = plt.subplots(layout="tight")
    engine = figure.get_layout_engine()
    plots.draw(VIEWS["curves"](), ax=ax)
    assert figure.get_layout_engine() is engine
    assert faults(figure) == []


def test_tight_layout_does_no_harm():
    figure = plots.solution(heads_up())[0].figure
    with pytest.warns(UserWarning, match="The figure layout has changed"):
        figure.tight_layout()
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


@pytest.mark.parametrize("word", ["A5s-A2s:0.25," * 12, "W" * 150, "$5" * 70], ids=len)
@pytest.mark.parametrize("name", ["grid", "labelled curves"])
def test_a_word_that_is_longer_than_a_line_is_drawn_whole(name, word):
    figure = plots.draw(VIEWS[name](), title=word, subtitle=f"Against {word} here").figure
    svg = ElementTree.fromstring(picture(figure, "svg", 72))
    lines = [line.strip() for line in svg.itertext()]
    assert "".join(lines).count(word) == 2
    assert all(line.endswith((",", "here")) for line in lines if "A5s-" in line)
    assert faults(figure) == []


def test_a_long_formula_is_not_cut():
    ax = plots.axes(size=(3, 2), yticks=[0.5])
    ax.set_xlabel(r"$\frac{\mathrm{bet} + \mathrm{antes}}{\mathrm{pot} + 2\,\mathrm{bet}}$")
    assert faults(ax.figure) == []
    assert ax.xaxis.label.get_window_extent().width < ax.bbox.width / 2
