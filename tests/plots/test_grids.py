"""The numbers, strips and outlines in the cells of a grid."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab import husng, plots, pushfold
from pokerkit_lab._views import notes, palette
from pokerkit_lab.cards import HAND_NAMES
from pokerkit_lab.plots.saving import picture

from .drawn import caption, exported, luminance, printed, strips
from .figures import heads_up, monotone, shove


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


def test_a_mixed_hand_is_part_filled_and_named_and_has_no_sign():
    often = round(heads_up().strategy.SB["43s"], 3)
    as_range, as_gain = (plots.decision(heads_up(), "SB", show=show) for show in ("range", "gain"))
    assert strips(as_range, "43s") == [(plots.COLORS["all-in"], often)]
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
    assert "Stripes" in caption(ax)[2]
    assert "Stripes" not in caption(plots.equity_grid(lab.equity(["15%", "QQ"])))[2]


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


def test_the_names_of_hands_are_text_in_an_export():
    figure = plots.hand_grid(shove().value).figure
    svg = ElementTree.fromstring(picture(figure, "svg", 72))
    assert {"What a shove gains over a fold", *HAND_NAMES} <= set(svg.itertext())
