"""A role keeps its colour in every medium, and can be told apart in greyscale."""

import numpy as np
import pytest
from matplotlib.colors import LinearSegmentedColormap, to_rgb

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._views import palette
from pokerkit_lab.widgets.base import style_sheet

from .drawn import luminance, strips
from .figures import heads_up


def test_the_ink_can_be_read_on_every_fill():
    shades = [shade for role in palette.ACTION_SHADES.values() for shade in role]
    fills = [*shades, *palette.SPARE, *palette.MAGNITUDE, *palette.SIGNED, palette.MIXED]
    contrasts = [(luminance(fill) + 0.05) / (luminance(palette.INK) + 0.05) for fill in fills]
    assert min(contrasts) > 4


def test_the_first_three_ranges_of_a_grid_differ_in_greyscale():
    darkest, middle, lightest = sorted(luminance(fill) + 0.05 for fill in palette.SPARE[:3])
    assert middle / darkest > 1.6
    assert lightest / middle > 1.25


def test_magnitudes_darken_in_greyscale():
    greys = [luminance(color) for color in palette.blend(palette.MAGNITUDE, np.linspace(0, 1, 21))]
    assert (np.diff(greys) < 0).all()


@pytest.mark.parametrize("stops", [palette.MAGNITUDE, palette.SIGNED])
def test_a_cell_has_the_colour_of_matplotlibs_colour_bar(stops):
    bar = LinearSegmentedColormap.from_list("bar", stops, N=101)
    for step in range(-10, 111):
        color = to_rgb(palette.blend(stops, np.array([step / 100]))[0])
        assert color == pytest.approx(bar(step)[:3], abs=0.51 / 255)


def test_the_style_file_has_the_palette():
    assert all(color[1:] in plots.STYLE.read_text() for color in palette.LINES.values())


def test_a_range_looks_the_same_in_a_cell_the_editor_and_a_figure():
    hands = lab.Range("AA, AKs:0.25")
    assert strips(plots.range_grid(hands), "AKs") == [(palette.HELD, 0.25)]
    assert f"{palette.HELD} 0.0% 25.0%,{palette.OUTSIDE} 25.0%" in hands._repr_html_()
    assert f"--grid-held: {palette.HELD}" in style_sheet("controls.css")


def test_a_role_keeps_its_colour_and_two_of_a_role_differ():
    ax = plots.range_grid({"Raise": "AA", "bet": "KK", "call": "QQ"})
    [[(raised, _)], bet, call] = (strips(ax, hand) for hand in ("AA", "KK", "QQ"))
    assert (bet, call) == ([("#f4a582", 1)], [("#92c5de", 1)])
    assert luminance(raised) < luminance("#f4a582")
    assert strips(plots.decision(heads_up(), "BB vs SB"), "AA") == call
