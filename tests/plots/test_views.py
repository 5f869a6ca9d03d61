"""What a figure says: its words, its numbers and its colours, in every way that it is drawn."""

import json
import pickle
import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.colors import LinearSegmentedColormap, to_hex, to_rgb
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import husng, plots, pushfold, strength
from pokerkit_lab._views import notes, palette
from pokerkit_lab.cards import HAND_NAMES
from pokerkit_lab.plots.captions import captions_of
from pokerkit_lab.plots.saving import picture
from pokerkit_lab.plots.sizing import resized
from pokerkit_lab.widgets.base import style_sheet
from tools import gallery

from .figures import LONG, bubble, heads_up, monotone, parts, shove

OF_VIEWS = {"curve", "curves", "draw", "side_by_side"}


def caption(ax):
    """The title, subtitle and footnote."""
    captions = captions_of(ax)
    return [ax.get_title(), captions.subtitle.get_text(), captions.footnote.get_text()]


def printed(ax):
    """The note in each cell, by the cell's name."""
    by_cell = {}
    for text in ax.texts:
        by_cell.setdefault(tuple(map(int, text.get_position())), []).append(text.get_text())
    return {name: "".join(note) for name, *note in by_cell.values()}


def strips(ax, hand):
    """The colour and the width of each strip in a hand's cell, from the left."""
    row, column = divmod(HAND_NAMES.index(hand), 13)
    shapes = ax.collections[0]
    found = []
    for path, color in zip(shapes.get_paths(), shapes.get_facecolor(), strict=True):
        box = path.get_extents()
        if (int(box.x0 + 1e-9), box.y0) == (column, row):
            found.append((to_hex(color), round(box.width, 3)))
    return found[1:]  # without the background


def exported(ax, tmp_path):
    [path] = plots.export(ax, tmp_path / "numbers.csv")
    return pd.read_csv(path)


def luminance(color):
    """As WCAG defines it."""
    rgb = np.array(to_rgb(color))
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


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


@pytest.mark.parametrize(
    ("result", "spot"),
    [
        (heads_up, "Heads-up, 10 bb each; no ante; chip EV"),
        (
            bubble,
            "Three-handed, BTN 15,000, SB 10,000, BB 5,000 chips; folded 7,000 chips; "
            "blinds 500/1,000, ante 100; 4 players left; ICM with prizes 650 / 350",
        ),
        (
            lambda: pushfold.solve([8, 12], bb_ante=1, locked={"BB vs SB": "22+,A2+"}),
            "Heads-up, SB 8, BB 12 bb; big-blind ante 1 bb; chip EV; "
            "BB vs SB locked to 22+, A2s+, A2o+",
        ),
        (
            lambda: pushfold.chart(depths=[3], ante=0.1),
            "Heads-up, equal stacks; ante 0.1 bb; chip EV",
        ),
        (
            lambda: lab.equity(["AhKh", "15%"], board="Qh7h2c", dead="3d"),
            "Board Q♥ 7♥ 2♣, 3♦ dead; A♥K♥ against the top 15%",
        ),
        (lambda: parts("QQ+", "random"), "Board K♥ 9♥ 5♣; QQ+ against any two cards"),
        (
            lambda: husng.solve((300, 500), blinds=(10, 20), ante=5, opponent=("QQ+", "AA")),
            "A match from 300 chips against 500; blinds 10/20, ante 5; "
            "the opponent shoves QQ+ and calls with AA",
        ),
    ],
)
def test_a_result_knows_its_spot(result, spot):
    assert result().spot == spot


def test_a_caller_can_replace_or_remove_either_line():
    solved = heads_up()
    assert caption(plots.decision(solved, "SB"))[:2] == ["SB shoves 58.3% of hands", solved.spot]
    assert caption(plots.decision(solved, "SB", title="Mine", subtitle=""))[:2] == ["Mine", ""]
    assert caption(plots.decision(solved, "SB", title=None, subtitle="Here"))[:2] == ["", "Here"]
    mine = plots.axes(title="Mine", subtitle="Here")
    assert caption(plots.decision(solved, "SB", ax=mine))[:2] == ["Mine", "Here"]


def test_a_second_plot_takes_away_the_lines_that_were_true_only_of_the_first():
    ax = plots.power_by_street("4c4d", board="2h5h7h")
    plots.power_by_street("AsKd", board="2h5h7h", ax=ax)
    assert caption(ax)[:2] == ["", "Board 2♥ 5♥ 7♥; against any two cards"]
    plots.power_by_street("QsQd", board="2h5h7h", opponent="10%", ax=ax)
    assert caption(ax)[:2] == ["", ""]
    assert len({line.get_color() for line in ax.lines}) == 3


def test_a_long_title_reads_back_whole():
    assert plots.hand_grid(np.ones(169), title=LONG).get_title() == LONG


def test_a_long_range_is_cut_between_its_hands():
    spot = lab.equity(["22+ A2s+ K9s+ Q9s+ J9s+ T8s+ ATo+ KJo+", "AA"]).spot
    assert "of hands (22+, A2s+, K9s+…) against" in spot


def test_combos_count_by_their_weights():
    result = lab.equity(["AsQs:0.1,AhQh,AdQd,AcQc", "30%"], board="Ks9s4s")
    drawn = plots.numbers(plots.hand_grid(result.by_combo(0).equity)).value.dropna()
    assert drawn.tolist() == pytest.approx([result.equity[0]])


def test_the_decisions_of_a_solution_share_a_unit():
    axes = plots.solution(pushfold.solve([25_000] * 2, blinds=(1000, 2000)), show="gain")
    assert [printed(ax)["AA"] for ax in axes] == ["+7.2", "+19.3"]
    assert all("in thousands" in caption(ax)[2] and "±2." in caption(ax)[2] for ax in axes)


def test_small_gains_in_prize_money_are_not_rounded_away():
    solved = pushfold.solve([10] * 3, payouts=[0.5, 0.3, 0.2], folded=[40, 40, 40, 50, 50])
    ax = plots.decision(solved, "BTN", show="gain")
    assert "in thousandths" in caption(ax)[2]
    assert sum(not note.strip("0.") for note in printed(ax).values()) <= 5


def test_a_strategy_that_is_all_locked_is_not_called_an_equilibrium():
    locked = pushfold.solve([10, 10], locked={"SB": "20%", "BB vs SB": "50%"})
    assert plots.solution(locked)[0].figure.get_suptitle() == "Push/fold: every decision is locked"
    assert "Equilibrium" not in repr(locked)


def test_a_title_that_is_set_later_is_kept():
    ax = plots.decision(heads_up(), "SB")
    ax.set_title("Changed, with $x^2$")
    ax.figure.draw_without_rendering()
    assert ax.get_title() == "Changed, with $x^2$"


def test_a_mixed_hand_is_part_filled_and_named_and_has_no_sign():
    often = round(heads_up().strategy.SB["43s"], 3)
    as_range, as_gain = (plots.decision(heads_up(), "SB", show=show) for show in ("range", "gain"))
    assert strips(as_range, "43s") == [("#f4a582", often)]
    assert strips(as_gain, "43s")[0] == (palette.MIXED, often)
    assert [printed(as_gain)[hand] for hand in ("AA", "43s", "32o")] == ["+3.48", "0.00", "−0.47"]
    assert all("43s 71%" in caption(ax)[2] for ax in (as_range, as_gain))


def test_the_outline_goes_round_the_range():
    ax = plots.decision(pushfold.solve([10, 10], locked={"SB": "AA, AKs"}), "SB", show="gain")
    middles = {tuple(edge.mean(axis=0)) for edge in ax.collections[-1].get_segments()}
    assert middles == {(0.5, 0), (1.5, 0), (0.5, 1), (1.5, 1), (0, 0.5), (2, 0.5)}


def test_a_cell_is_striped_where_suits_matter(tmp_path):
    ax = plots.equity_grid(monotone())
    equities = monotone().by_combo(0)
    (weak, _), (strong, nut_width) = strips(ax, "AQs")
    assert luminance(strong) < luminance(weak)
    assert nut_width == pytest.approx(
        equities.weight["AsQs"] / monotone().by_hand(0).weight["AQs"], abs=1e-3
    )
    row = exported(ax, tmp_path).set_index("item").loc["AQs"]
    assert row["Equity (% of pot), ♠♠"] == pytest.approx(100 * equities.equity["AsQs"])
    assert row["Equity (% of pot)"] == pytest.approx(100 * monotone().by_hand(0).equity["AQs"])
    assert "striped" in caption(ax)[2]
    assert "striped" not in caption(plots.equity_grid(lab.equity(["15%", "QQ"])))[2]


def test_a_column_of_ours_brings_its_unit_and_spot(tmp_path):
    power = strength.next_card(["4c4d", "random"], board="2h5h7h").power
    for values in (power, 100 * power, power.sort_values()):
        ax = plots.card_map(values)
        assert printed(ax)["4♠"] == f"{100 * power['4s']:.1f}"
        assert caption(ax)[1] == "Board 2♥ 5♥ 7♥; 4♣4♦ against any two cards"
    row = exported(ax, tmp_path).set_index("item").loc["4s"]
    assert [row.value, row["Power (%)"]] == pytest.approx([power["4s"], 100 * power["4s"]])
    assert printed(plots.card_map(power, fmt=".0f"))["4♠"] == "1"
    named = plots.card_map(power, label="Strength", centre=47)
    assert printed(named) == printed(ax)
    assert caption(named)[2].startswith("Strength, in per cent. White is 47.")


def changed_in_place(column):
    column["AsAh"] = 0
    return column


@pytest.mark.parametrize(
    "change",
    [
        lambda x: 1 - x,
        lambda x: x - x.mean(),
        lambda x: x**2,
        lambda x: x[x > 0.5],
        lambda x: x.set_axis(x.index[::-1]),
        changed_in_place,
    ],
)
def test_numbers_that_were_changed_claim_nothing(change):
    equities = lab.equity(["random", "random"]).by_combo(0).equity  # whose mean is a half
    assert plots.hand_grid.view(change(equities)).caption[:2] == ("equity, by starting hand", "")


def test_a_table_can_be_copied_joined_and_stored_with_its_spot():
    table = monotone().by_combo(0)
    for same in (pickle.loads(pickle.dumps(table)), pd.concat([table[9:], table[:9]])):
        assert plots.hand_grid.view(same.equity).caption.subtitle == monotone().spot
    table.attrs = json.loads(json.dumps(table.attrs))  # as `to_parquet` and `read_parquet` do
    assert table.attrs == {"spot": monotone().spot}
    assert plots.hand_grid.view(table.equity).caption.title == "equity, by starting hand"


@pytest.mark.parametrize(
    ("largest", "note", "unit"),
    [
        (0.85, "0.85", "Gain."),
        (85.2, "85", "Gain."),
        (3e-4, "300", "Gain, in millionths."),
        (42_500, "42", "Gain, in thousands."),
    ],
)
def test_the_format_follows_the_numbers(largest, note, unit):
    ax = plots.hand_grid(np.linspace(largest, largest / 7, 169), label="Gain")
    assert (printed(ax)["AA"], caption(ax)[2]) == (note, unit)


@given(st.floats(-1e11, 1e11), st.sampled_from(["+.2f", ",.0f", ".4f", "8.1f"]))
def test_every_spelling_is_near_the_number(number, fmt):
    fullest = float(format(number, fmt).replace(",", ""))
    for note in notes.spell(number, fmt):
        plain = note.replace("−", "-").replace(",", "")
        read = float(plain.replace("k", "e3").replace("M", "e6").replace("G", "e9"))
        assert read == pytest.approx(fullest, rel=0.06, abs=0.06)
        assert read != 0 or plain.strip()[0] not in "+-"


def test_panels_with_one_scale_share_one_bar():
    axes = plots.panels(3)
    for ax, limits in zip(axes, [(0, 200), (0, 200), (0, 300)], strict=True):
        plots.hand_grid(np.arange(169), limits=limits, ax=ax)
    assert [len(ax.child_axes) for ax in axes] == [1, 0, 1]


def test_a_chart_marks_its_limits(tmp_path):
    charted = pushfold.chart(depths=[5, 10, 15])
    ax = plots.chart(charted, "SB")
    assert [printed(ax)[hand] for hand in ("AA", "K2o", "32o")] == ["15+", "10", "<5"]
    assert re.search(r"AA</b><br>15\+.*32o</span><br>&lt;5", charted._repr_html_())
    assert re.search(r"A \|15.0\+ .*2 \|.* <5.0 ", repr(charted), re.DOTALL)
    table = exported(ax, tmp_path).set_index("item")
    assert table["Deepest all-in (bb), at least"]["AA"] == 15
    assert table["Deepest all-in (bb), under"]["32o"] == 5


@pytest.mark.parametrize(("seat", "covering"), [("BB", False), ("SB", True)])
def test_a_calling_chart_has_the_deepest_call(seat, covering):
    match = husng.solve((300, 100), blinds=(5, 10), opponent="60%")
    ax = plots.calling_chart(match, seat=seat, covering=covering)
    drawn = plots.numbers(ax).set_index("item").value
    for hand in ("AA", "K7o", "T9s"):
        ours = {short: 400 - short if covering else short for short in range(15, 201, 5)}
        played = [short for short, stack in ours.items() if hand in match.range(stack, seat)]
        assert drawn[hand] == max(played) / 10


def test_holdings_are_labelled_in_the_unit_of_their_axis(tmp_path):
    ours = parts("KK, AK", "QQ")
    ax = plots.holdings(ours, beside=parts("AA", None))
    assert [text.get_text() for text in ax.texts[:3]] == ["20.0%", "0.0%", "80.0%"]
    assert [bar.get_width() for bar in ax.patches[:3]] == pytest.approx([20, 0, 80])
    assert ax.get_legend().get_texts()[-1].get_text() == "for comparison: AA"
    table = exported(ax, tmp_path).set_index(["series", "y"])
    assert table.loc[("made hand", "set"), ["Share of the range (%)", "Combos"]].tolist() == [20, 3]
    assert table["Share of the range (%), for comparison: AA"].tolist()[:3] == [0, 100, 0]


def test_pot_odds_follow_the_law_and_the_true_equity(tmp_path):
    table = exported(plots.pot_odds("76s", players=6, true_equity=True), tmp_path)
    series = dict(list(table.groupby("series")))
    doubles = series["returns 2×"]
    assert_allclose(doubles.x * (doubles.y / 100) ** (doubles.x - 1), 2)
    assert "returns 6×" not in series
    dots = series["true equity"]
    stored = lab.rankings.table().loc["76s", [f"vs_{n}" for n in range(1, 6)]].astype(float)
    assert_allclose(dots["True equity (% of pot)"], 100 * stored, atol=0.4)  # 4 standard errors
    assert_allclose(100 * (dots.y / 100) ** (dots.x - 1), dots["True equity (% of pot)"])


@pytest.mark.parametrize(
    ("power", "verdict"),
    [(0.49, "never breaks even"), (0.6, "up to 3 players"), (0.9, "as many as 10 players")],
)
def test_pot_odds_say_how_far_a_hand_breaks_even(power, verdict):
    assert caption(plots.pot_odds(power))[0].endswith(verdict)


@pytest.mark.parametrize("hands", ["4c4d", "4C, 4D", ["4c", "4d"], ["4d4c"]])
def test_power_by_street_is_the_hands_power(hands):
    table = plots.numbers(plots.power_by_street(hands, board="2h5h7h7c", opponent="40%"))
    boards = ["", "2h5h7h", "2h5h7h7c"]
    assert table.x.tolist() == ["Preflop", "Flop", "Turn"]
    assert_allclose(
        table.y, [100 * lab.hand_power("4c4d", board=b, opponent="40%") for b in boards]
    )


def test_estimates_are_matched_by_label_and_have_two_errors():
    sampled = pd.Series({"SB": 1.0, "BB": -2.0})
    exact = pd.Series({"BB": -1.0, "SB": 1.5})
    ax = plots.estimates(sampled, stderr=[0.3, 0.4], exact=exact, difference=True)
    dots = plots.numbers(ax).query("series == 'sampled'")
    assert_allclose(dots[["x", "x_low", "x_high"]], [[-0.5, -1.1, 0.1], [-1, -1.8, -0.2]])
    assert dots["item"].tolist() == ["SB", "BB"]
    assert caption(ax)[0].startswith("1 of 2 estimates")


def test_the_names_of_hands_are_text_in_an_export():
    figure = plots.hand_grid(shove().value).figure
    svg = ElementTree.fromstring(picture(figure, "svg", 72))
    assert {"What a shove gains over a fold", *HAND_NAMES} <= set(svg.itertext())


def test_a_column_stacks_the_panels_and_a_page_has_two_across():
    figure = plots.side_by_side([plots.holdings.view(parts("AA", None))] * 3)[0].figure
    for size, across in (("column", 1), ("page", 2), ("slide", 3)):
        lefts = {round(ax.get_position(original=True).x0, 2) for ax in resized(figure, size).axes}
        assert len(lefts) == across


def test_twin_axes_stay_together_in_a_column():
    left, _ = plots.panels(2)
    left.twinx()
    first, second, twin = resized(left.figure, "column").axes
    assert first.get_position().bounds == twin.get_position().bounds
    assert second.get_position().y1 < first.get_position().y0


def test_a_figure_can_be_pickled():
    views = [plots.decision.view(heads_up(), "SB", show="gain"), plots.pot_odds.view()]
    figure = plots.side_by_side(views, title="Both")[0].figure
    assert picture(pickle.loads(pickle.dumps(figure)), "png", 50) == picture(figure, "png", 50)


def test_the_gallery_shows_every_plot():
    pictures = [path for path, _ in gallery.entries() if path]
    assert sorted(pictures) == sorted(pictures[0].parent.iterdir())
    code = "".join(code for _, code in gallery.entries())
    missing = {name for name in plots.__all__ if f"plots.{name}(" not in code}
    assert missing == {"COLORS", "STYLE", "export", "numbers", "panels"} | OF_VIEWS
