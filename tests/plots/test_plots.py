"""The figures, the numbers that are read back from them, and their export."""

import inspect
import io
import itertools
from xml.etree import ElementTree

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from PIL import Image

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._views import palette
from pokerkit_lab.cards import RANKS
from pokerkit_lab.plots.saving import picture

AWKWARD = "_$5 <b>& $\\bad{ \x07"


def test_the_grid_has_suited_hands_above_the_diagonal():
    ax = plots.hand_grid(np.arange(169))
    places = {text.get_text(): tuple(map(int, text.get_position())) for text in ax.texts}
    assert places["AA"] == (0, 0)
    assert places["AKs"] == (1, 0)
    assert places["AKo"] == (0, 1)
    assert places["22"] == (12, 12)


def test_a_cell_averages_its_combos_and_recedes_if_it_has_none():
    ax = plots.hand_grid(pd.Series({"AsAh": 1, "AsAd": 4, "AhKh": -2}), signed=True, fmt=".1f")
    assert plots.numbers(ax).dropna().set_index("item").value.to_dict() == {"AA": 2.5, "AKs": -2}
    assert sum(text.get_color() == palette.FAINT_INK for text in ax.texts) == 167
    assert ax.child_axes[0].get_xlim() == (-4, 4)  # which is as far as the stripes go


@pytest.mark.parametrize("limits", [np.array([-100, 120], np.int8), pd.Series([-100, 120])])
def test_limits_may_be_an_array(limits):
    assert plots.hand_grid(np.ones(169), limits=limits).child_axes[0].get_xlim() == (-100, 120)


def test_a_scale_about_a_narrow_centre_does_not_overflow():
    ax = plots.card_map(pd.Series({"As": 120, "Kd": -100}, dtype="int8"), centre=np.int8(100))
    assert ax.child_axes[0].get_xlim() == (-100, 300)


def test_a_dict_of_numpy_weights_is_one_range():
    ax = plots.range_grid({"AA": np.float32(0.5), "KK": np.True_})
    assert ax.get_legend().get_texts()[0].get_text() == "9 combos, 0.7%"


def test_ranges_split_cells_in_the_order_fold_call_raise():
    ax = plots.range_grid({"raise": "AA:0.25,KK", "call": "AA:0.75"}, dead="KhKdKc")
    assert [text.get_text() for text in ax.get_legend().get_texts()] == [
        "call: 4.5 combos, 0.4%",
        "raise: 1.5 combos, 0.1%",
    ]
    shares = plots.numbers(ax).set_index(["item", "series"]).value
    assert shares["AA"].tolist() == [0.75, 0.25]
    assert shares["KK"].isna().all()


def test_the_area_under_a_distribution_is_the_equity():
    result = lab.equity(["20%", "JJ+,AK:0.5"], board="Jc7d2h")
    table = plots.numbers(plots.equity_distribution(result))
    areas = []
    for _, curve in table.groupby("series"):
        widths = np.diff(curve.x, prepend=0)
        areas.append(widths @ curve.y / 100**2)  # both axes are in percent
    assert_allclose(areas, result.equity)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: plots.hand_grid(np.ones(170)), "169 or 1,326"),
        (lambda: plots.hand_grid({"AA": 1, "AZ": 2}), "'AZ'"),
        (lambda: plots.hand_grid(np.full(169, np.inf)), "finite"),
        (lambda: plots.hand_grid(np.ones(169), fmt="q"), "fmt"),
        (lambda: plots.hand_grid(np.ones(169), limits=5), "limits"),
        (lambda: plots.hand_grid(np.ones(169), limits=(0, np.inf)), "limits must be finite"),
        (lambda: plots.hand_grid(np.ones(169), marked=[1]), "marked must be 169"),
        (lambda: plots.hand_grid(pd.DataFrame(0, list(RANKS), list(RANKS))), "A down to 2"),
        (lambda: plots.axes(colour="red"), "colour"),
        (lambda: plots.card_map(pd.Series({"As": "x"})), "numbers"),
        (lambda: plots.range_grid({"call": "QQ+", "raise": "AA"}), "overlap"),
        (lambda: plots.equity_distribution(lab.equity(["AA", "KK"]), labels=["one"]), "2 names"),
        (lambda: plots.range_grid({"call": "AA", "fold": "KZ"}), r"ranges\['fold'\]: .*KZ"),
        (lambda: plots.range_grid("AA", dead="Ax"), "dead: 'Ax'"),
        (lambda: plots.curve([1, 2], [1]), "y must hold 2 numbers"),
        (lambda: plots.curves([plots.curve([name], [1]) for name in "ab"]), "different names"),
        (lambda: plots.draw("AA"), "view must be what a plot's view returns"),
        (lambda: plots.side_by_side([]), "views must be a list of 1 to 12"),
        (lambda: plots.export("figure", "name"), "axes or a figure"),
    ],
)
def test_bad_input_leaves_no_figure_behind(draw, cause):
    with pytest.raises(lab.InputError, match=cause):
        draw()
    assert not plt.get_fignums()


def test_numbers_are_read_from_any_figure():
    left, right = plots.panels(2)
    left.plot([1, 2], [3, 4], label="line")
    left.axhline(7, label="rule")
    left.errorbar([1], [5], yerr=[2], label="sampled")
    left.scatter([8], [9], c=[0.5], label="dot")
    right.barh(["a", "b"], [10, 11], label="bars")
    right.imshow([[12, 13]], label="picture")
    last_rows = {}
    for name, rows in plots.numbers(left).groupby("series"):
        filled = rows.drop(columns="series").dropna(axis=1)
        last_rows[name] = filled.iloc[-1].to_dict()
    assert last_rows == {
        "line": {"panel": 1, "x": 2, "y": 4},
        "rule": {"panel": 1, "y": 7},
        "sampled": {"panel": 1, "x": 1, "y": 5, "y_low": 3, "y_high": 7},
        "dot": {"panel": 1, "x": 8, "y": 9, "value": 0.5},
        "bars": {"panel": 2, "x": 11, "y": "b"},
        "picture": {"panel": 2, "x": 1, "y": 0, "value": 13},
    }


def test_own_curves_are_drawn_as_they_were_given():
    seats = ["SB", "$B$"]
    bars = plots.curve(seats, [58, 37], shape="bars", color="red", label="all-in")
    dots = plots.curve(seats, [60, 35], shape="dots", label="sampled")
    ax = plots.curves([bars, dots], ylim=(0, 100))
    assert [label.get_text() for label in ax.get_xticklabels()] == ["SB", r"\$B\$"]
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["all-in", "sampled"]
    assert plots.numbers(ax).y.tolist() == [58, 37, 60, 35]
    assert (ax.get_ylim(), ax.lines[0].get_linestyle(), bars.color) == ((0, 100), "None", "#ff0000")


def test_a_view_draws_nothing_and_is_what_the_plot_draws():
    view = plots.range_grid.view("QQ+", dead="Ah", title="Mine")
    both = plots.side_by_side.view([view, view], subtitle="Here")
    assert not plt.get_fignums()
    assert (both.views, both.caption.subtitle) == ((view, view), "Here")
    direct = plots.range_grid("QQ+", dead="Ah", title="Mine")
    assert picture(plots.draw(view).figure, "png", 30) == picture(direct.figure, "png", 30)


def test_help_shows_the_keywords_of_drawing():
    lines = ["title", "subtitle", "footnote"]
    assert list(inspect.signature(plots.chart).parameters)[2:] == [*lines, "ax"]
    assert list(inspect.signature(plots.opening_charts).parameters)[1:] == lines


def grid():
    return plots.hand_grid(lab.rankings.table().equity, label="Equity", title="Aces lead")


def with_a_colour_bar():
    ax = plots.axes(title="Mesh", xlabel="x")
    ax.figure.colorbar(ax.pcolormesh(np.eye(3)))
    return ax


@pytest.mark.parametrize("draw", [grid, with_a_colour_bar])
def test_an_export_repeats_byte_for_byte_and_leaves_the_settings_alone(tmp_path, draw):
    settings = dict(mpl.rcParams)
    ax = draw()
    paths = plots.export(ax, tmp_path / "figures/v1.2")
    assert [path.name for path in paths] == ["v1.2.svg", "v1.2.pdf", "v1.2.png", "v1.2.csv"]
    assert [path.read_bytes()[:4] for path in paths[:3]] == [b"<?xm", b"%PDF", b"\x89PNG"]
    assert plt.imread(paths[2]).shape[1] == round(300 * ax.figure.get_figwidth())
    ax.figure.savefig(io.BytesIO())  # as showing it does
    # These would raise if any file differed.
    assert plots.export(ax, paths[0]) == paths[:1]
    assert plots.export(draw(), tmp_path / "figures/v1.2") == paths
    assert dict(mpl.rcParams) == settings


def test_an_export_replaces_nothing_unasked(tmp_path):
    (tmp_path / "a.csv").write_text("mine")
    with pytest.raises(lab.InputError, match="overwrite=True"):
        plots.export(plots.axes(), tmp_path / "a")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert plots.export(grid(), tmp_path / "a.csv", overwrite=True) == [tmp_path / "a.csv"]
    assert_allclose(pd.read_csv(tmp_path / "a.csv").value, lab.rankings.table().equity, rtol=1e-15)


@pytest.mark.parametrize("step", ["open", "replace"])
@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_an_export_that_fails_half_way_changes_nothing(tmp_path, monkeypatch, step, fault):
    old = {"a.svg": "old picture", "a.csv": "old numbers"}
    for name, text in old.items():
        (tmp_path / name).write_text(text)
    calls = itertools.count(1)
    as_usual = getattr(type(tmp_path), step)

    def fail_the_third_time(*arguments, **options):
        if next(calls) == 3:
            raise fault
        return as_usual(*arguments, **options)

    monkeypatch.setattr(type(tmp_path), step, fail_the_third_time)
    with pytest.raises(lab.InputError if isinstance(fault, OSError) else KeyboardInterrupt):
        plots.export(plots.axes(size=(1, 1)), tmp_path / "a", overwrite=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == old


def test_a_folder_is_no_name_for_an_export(tmp_path):
    (tmp_path / "old").mkdir()
    for folder in (f"{tmp_path}/figs/", f"{tmp_path}/figs/.", tmp_path / "old"):
        with pytest.raises(lab.InputError, match=r"such as .*name"):
            plots.export(plots.axes(size=(1, 1)), folder)
    assert list(tmp_path.rglob("*")) == [tmp_path / "old"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("x.jpg", "JPEG"),
        ("x.jpeg", "JPEG"),
        ("x.JPG", "JPEG"),
        ("x.tif", "TIFF"),
        ("x.tiff", "TIFF"),
        ("x.webp", "WEBP"),
    ],
)
def test_an_ending_asks_for_that_picture_alone(tmp_path, name, kind):
    ax = plots.axes(size=(2, 1), facecolor="blue")
    for _ in range(2):  # the second would raise if the bytes differed
        assert plots.export(ax, tmp_path / name) == list(tmp_path.iterdir()) == [tmp_path / name]
    with Image.open(tmp_path / name) as image:
        assert (image.format, image.size) == (kind, (600, 300))
        pixels = np.asarray(image.convert("RGB"))
    assert_allclose(pixels[0, 0], [255, 255, 255], atol=3)
    assert_allclose(np.median(pixels[100:150, 250:400], axis=(0, 1)), [0, 0, 255], atol=3)


@pytest.mark.parametrize("ending", [".gif", ".BMP", ".eps", ".heic"])
def test_a_picture_that_we_cannot_write_is_refused(tmp_path, ending):
    with pytest.raises(lab.InputError, match=f"cannot write a {ending} picture.*jpg"):
        plots.export(plots.axes(), tmp_path / f"x{ending}")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("stem", ["stack_7.5", "fig.v2", "pot.gift"])
def test_any_other_ending_is_part_of_the_name(tmp_path, stem):
    paths = plots.export(plots.axes(size=(1, 1)), tmp_path / stem)
    assert [path.stem for path in paths] == [stem] * 4


@pytest.mark.parametrize(
    ("label", "cell"),
    [("\tsum", "'\tsum"), ("\t=1", "'\t=1"), ("\rsum", "'\nsum"), ("a\r=1", "a\n=1")],
)
def test_a_tab_or_a_return_starts_no_formula(tmp_path, label, cell):
    ax = plots.axes()
    ax.plot([1], label=label)
    [path] = plots.export(ax, tmp_path / "a.csv")
    assert pd.read_csv(path).series.tolist() == [cell]


def test_users_text_stays_text(tmp_path):
    result = lab.equity(["AA", "KK"])
    ax = plots.equity_distribution(result, labels=[AWKWARD, "=1+1"], title=AWKWARD)
    with mpl.rc_context({"svg.fonttype": "none"}):
        shown = "".join(ElementTree.fromstring(picture(ax.figure, "svg", 72)).itertext())
    printable = AWKWARD.removesuffix(" \x07")
    assert shown.count(printable) == 2
    [path] = plots.export(ax, tmp_path / "a.csv")
    assert pd.read_csv(path).series.unique().tolist() == [AWKWARD, "'=1+1"]


@pytest.mark.parametrize(("size", "width"), [("column", 3.5), ("page", 7), ("slide", 40 / 3)])
def test_an_export_has_the_size_asked_for_and_leaves_the_figure_alone(tmp_path, size, width):
    left, right = plots.panels(2)
    plots.hand_grid(np.arange(169), title="Left", ax=left)
    plots.axes(xlabel="x", ax=right).plot([1, 2])
    before = picture(left.figure, "svg", 72)
    for _ in range(2):
        [path] = plots.export(left, tmp_path / "a.png", size=size)
    assert plt.imread(path).shape[1] == pytest.approx(300 * width, abs=1)
    assert picture(left.figure, "svg", 72) == before
    assert len(plt.get_fignums()) == 1
