"""An action keeps its colour in every medium, and can be told apart by any reader."""

from itertools import combinations

import numpy as np
import pytest
from matplotlib.colors import LinearSegmentedColormap, to_hex, to_rgb

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._views import palette
from pokerkit_lab.widgets.base import style_sheet

from .drawn import linear, luminance, strips
from .figures import heads_up, played

FOLD, CALL, BET, ALL_IN = (plots.COLORS[name] for name in ("fold", "call", "bet", "all-in"))

# On linear RGB, at full severity. From Machado, Oliveira and Fernandes, "A physiologically-based
# model for simulation of color vision deficiency", IEEE TVCG 15(6), 2009.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def cielab(color, vision="normal"):
    """L*, a* and b* of an sRGB colour that is not nearly black, as some eyes see it."""
    seen = (VISIONS[vision] @ linear(color)).clip(0, 1)
    x, y, z = np.cbrt(TO_XYZ @ seen / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def decision_with(sizes):
    """The colours of a decision that has every kind of action."""
    raises = [f"raise to {size + 2}" for size in range(sizes)]
    return palette.action_colors(["fold", "call", *raises, "all-in"])


def test_the_measure_of_colour_gives_known_values():
    assert cielab("#ff0000") == pytest.approx([53.24, 80.09, 67.20], abs=0.05)
    for vision in VISIONS:
        assert cielab("#ffffff", vision) == pytest.approx([100, 0, 0], abs=0.01)


def test_the_ink_can_be_read_on_every_fill():
    actions = decision_with(9)
    fills = [*actions, *palette.SPARE, *palette.MAGNITUDE, *palette.SIGNED, palette.MIXED]
    contrasts = [(luminance(fill) + 0.05) / (luminance(palette.INK) + 0.05) for fill in fills]
    assert min(contrasts) >= 4.5


@pytest.mark.parametrize(("sizes", "gap"), [(0, 7), (1, 7), (2, 7), (3, 5), (5, 3)])
def test_a_more_aggressive_action_is_darker_in_grey(sizes, gap):
    lightness = [cielab(color)[0] for color in decision_with(sizes)]
    assert -np.diff(lightness).max() > gap


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(("sizes", "difference"), [(1, 14), (2, 7), (3, 6)])
def test_the_colour_blind_can_tell_any_two_actions_apart(vision, sizes, difference):
    """In CIE76, by which a difference of about 2 can just be seen."""
    seen = [cielab(color, vision) for color in decision_with(sizes)]
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > difference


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


@pytest.mark.parametrize(
    ("color", "names"),
    [
        (FOLD, ["fold"]),
        (CALL, ["check", "Call", "limp"]),
        (BET, ["bet", "Raise", "open", "3-bet", "bet 12.5", "raise to 1,200"]),
        (ALL_IN, ["all-in", "All in", "shove", "jam", "3-bet shove"]),
        (palette.HELD, ["better", "call or fold", ""]),
    ],
)
def test_a_range_has_the_colour_of_the_action_that_it_is_named_after(color, names):
    assert {plots.range_grid.view({name: "AA"}).keys[0].color for name in names} == {color}


def test_the_ranges_of_one_grid_all_differ_and_go_from_the_most_passive():
    names = ["shove", "mine", "bet 100", "check", "bet 30", "call"]
    keys = plots.range_grid.view(dict(zip(names, lab.cards.HAND_NAMES, strict=False))).keys
    colors = {key.label.partition(":")[0]: key.color for key in keys}
    assert list(colors) == ["check", "call", "bet 30", "bet 100", "shove", "mine"]
    assert (colors["check"], colors["shove"], len(set(colors.values()))) == (CALL, ALL_IN, 6)
    assert luminance(colors["bet 30"]) > luminance(colors["bet 100"])


def test_an_action_has_one_colour_in_every_figure():
    river = lab.betting.river(
        ["AA, 87s", "KK"], board="Qh9h5c2d3s", pot=20, stack=80, bets=[0.5, "all-in"], raises=[1]
    )
    slip = lab.histories.find_leaks([played(14), played(18)]).slips[0]
    colors = {"fold": FOLD, "check": CALL, "call": CALL, "limp": CALL, "all-in": ALL_IN}
    colors |= {"bet": BET, "raise": BET}
    for view in (
        plots.strategy.view(river),
        plots.strategy.view(river, "bet 10"),
        plots.strategy_by_holding.view(river, "check"),
        plots.leak.view(slip),
    ):
        shown = {key.label.split()[0].strip(":"): key.color for key in view.keys}
        assert len(shown) > 2
        assert shown == {action: colors[action] for action in shown}
    assert strips(plots.decision(heads_up(), "SB"), "AA") == [(ALL_IN, 1)]
    assert strips(plots.decision(heads_up(), "BB vs SB"), "AA") == [(CALL, 1)]
    assert all(f"background-color:{each}" in heads_up()._repr_html_() for each in (ALL_IN, CALL))
    assert f"--grid-all-in: {ALL_IN}" in style_sheet("frame.css")


def test_a_curve_in_an_actions_colour_has_a_label_that_can_be_read():
    lines = [plots.curve([0, 1], [0, 1], label="a", color=each) for each in (CALL, "#0072b2")]
    ax = plots.curves(lines)
    assert [to_hex(line.get_color()) for line in ax.lines] == [CALL, "#0072b2"]
    assert [to_hex(label.get_color()) for label in ax.texts] == [palette.INK, "#0072b2"]
