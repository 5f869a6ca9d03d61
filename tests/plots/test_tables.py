"""Tables for print: their units, digits and errors, and that users' text stays text."""

import csv
import dataclasses
import io
import re
import subprocess
from functools import cache

import mistune
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab.plots.tables import is_table, table_markup

KINDS = ("tex", "md", "html", "csv")
AWKWARD = r"5% _a_ *b* & #1 $x$ {c} ~d~ ^ \ <i> > | \| [e](f) `g` &amp; --- ♠♥♦♣ ± × − … ½ é"


def cells_of(html):
    rows = BeautifulSoup(html, "html.parser").find_all("tr")
    return [[cell.text.strip() for cell in row.find_all(["th", "td"])] for row in rows]


def printed(table):
    """The rows as a reader sees them, the headings first."""
    return cells_of(table_markup(table, "html"))


def caption_of(table, caption=None):
    found = BeautifulSoup(table_markup(table, "html", caption), "html.parser").caption
    return found.text if found else ""


@cache
def heads_up():
    return lab.pushfold.solve([10, 10])


@cache
def four_handed():
    return lab.pushfold.solve([10] * 4, tolerance=0.2)


@cache
def bounties():
    return lab.pushfold.solve([15, 10, 5], payouts=[65, 35], bounties=[10, 10, 10])


@cache
def chart():
    return lab.pushfold.chart(depths=[4, 7, 10])


@cache
def exact():
    return lab.equity(["AA, 65s", "KK"], board="2c2d7h8sJc")


@cache
def sampled():
    return lab.equity(["AA, AKs", "20%"], method="monte-carlo", stderr=2e-3)


@cache
def river():
    return lab.betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=1)


@cache
def turn():
    return lab.betting.postflop(
        ["AhKh", "QQ"], board="2h7h8s3c", pot=100, stack=100, bets={"river": [1]}
    )


@cache
def preflop():
    return lab.betting.preflop(10, sizes=(), limp=False)


@cache
def realised():
    return lab.betting.realisation(["40%", "40%"], pot=100, stack=400)


@cache
def match():
    return lab.husng.solve(6)


@cache
def hands():
    return lab.histories.read(lab.histories.SAMPLE)


@cache
def leaks():
    return lab.histories.find_leaks(hands()[14:15])


# For each of our tables: how to make it, and one of its headings.
OURS = {
    "equity": (exact, "Equity (% of pot)"),
    "sampled equity": (sampled, "± s.e."),
    "by combo": (lambda: sampled().by_combo(0), "Chance of holding it (%)"),
    "prwin": (lambda: lab.prwin("AhKd"), "Chance (%)"),
    "push/fold": (heads_up, "Shoves first in (% of hands)"),
    "prizes": (bounties, "EV (prize money)"),
    "full table": (four_handed, "± s.e."),
    "strategy": (lambda: heads_up().strategy, "BB vs SB (%)"),
    "best response": (lambda: heads_up().best_response, "SB (%)"),
    "gain": (lambda: bounties().gain, "BTN (prize money)"),
    "its error": (lambda: four_handed().gain_stderr.head(), "CO (bb)"),
    "reach": (lambda: heads_up().reach, "Comes up (%)"),
    "share": (lambda: heads_up().share, "All-in (% of hands)"),
    "sequence": (lambda: heads_up().sequence, "Exploitability (bb)"),
    "winnings": (lambda: bounties().winnings, "Bounties (prize money)"),
    "bounties": (lambda: bounties().bounties_in_bb, "SB (bb)"),
    "premiums": (lambda: bounties().risk_premiums, "SB (% of pot)"),
    "factors": (lambda: lab.pushfold.bubble_factors([5, 3, 2], [1, 1]), "Player / Opponent"),
    "dealt": (lambda: heads_up().simulate(1000), "± s.e."),
    "chart": (chart, "SB folds it when shorter"),
    "depths": (lambda: chart().max_stack, "SB (bb)"),
    "river": (river, "EV (chips)"),
    "actions": (lambda: river().strategy(), "All-in (%)"),
    "values": (lambda: river().values(), "All-in (chips)"),
    "frequencies": (lambda: river().frequencies(), "Frequency (%)"),
    "holdings": (lambda: river().by_holding(), "Combos"),
    "combos": (lambda: river().by_combo(1), "Realisation (%)"),
    "cards": (lambda: turn().by_card("check", "check"), "OOP EV (chips)"),
    "preflop": (preflop, "EV (bb)"),
    "first in": (lambda: preflop().first_in, "Shove (%)"),
    "realisation": (realised, "EV (chips)"),
    "its hands": (lambda: realised().by_hand(0), "Realisation (%)"),
    "match": (match, "Wins the match (%)"),
    "win": (lambda: match().win, "Our stack (chips)"),
    "length": (lambda: match().hands, "SB"),
    "its gains": (lambda: match().gain.iloc[:, :3], "AA (% points)"),
    "breakdown": (lambda: lab.breakdown("20%", board="Jh7h2c"), "Share (% of range)"),
    "flops": (lambda: lab.flops().head(), "High card"),
    "rankings": (lambda: lab.rankings.table().head(), "Equity against 9 (% of pot)"),
    "orders": (lambda: lab.pushfold.finishing_orders(["KK", "QQ"], seat="SB"), "1, 2, 3 (%)"),
    "posts": (lambda: hands()[0].actions, "Whole bet"),
    "slip": (lambda: leaks().slips[0], "Loss (bb)"),
    "its strategy": (lambda: leaks().slips[0].strategy, "Fold (%)"),
    "review's values": (lambda: hands()[14].review().values, "All-in (chips)"),
    "played": (lambda: match().simulate(100), "Won (%)"),
    "equations": (lambda: lab.husng.equations(2, "random"), "b"),
    "hands": (hands, "In tournaments"),
    "hand": (lambda: hands()[0], "Net"),
    "review": (lambda: hands()[14].review(), "Margin of error (chips)"),
    "reviews": (lambda: leaks().decisions, "Effective stack (bb)"),
    "leaks": (leaks, "Cost (bb per 100 hands)"),
    "stats": (lambda: leaks().stats, "Solution (%)"),
    "flop": (lambda: lab.boards.report({"a_b": "AA", "c": "KK"}, flops=["2c3d4h"]), "a_b set (%)"),
    "hits": (lambda: lab.boards.hit_rates("AKs"), "Chance (%)"),
    "power": (lab.strength.hole_cards, "Power (%)"),
    "final": (lambda: lab.strength.final_values("AhAd", board="Kh7c2d9s4s"), "Theirs (%)"),
    "spread": (lambda: lab.strength.equity_spread("9h8h", board="Th7h2c3d"), "Equity (% of pot)"),
}


def own_tables():
    levels = pd.MultiIndex.from_product([["[a]", "*b"], [2019, 2020]], names=[AWKWARD, None])
    return {
        "awkward": pd.DataFrame({AWKWARD: [AWKWARD, "x"]}, pd.Index(["[1]", "*"], name=AWKWARD)),
        "levels": pd.DataFrame(np.eye(4), levels, levels),
        "empty": pd.DataFrame(),
        "no rows": pd.DataFrame(columns=["a", "b"]),
        "no columns": pd.DataFrame(index=["a", "b"]),
        "twice": pd.DataFrame([[1, 2.5], [3, np.nan]], ["a", "a"], ["x", "x"]),
        "gaps": pd.DataFrame({"a": [None, pd.NaT, pd.NA, np.inf]}, [np.nan, 1, 2, 3]),
    }


@pytest.mark.parametrize("name", OURS)
def test_each_of_our_tables_is_ready_to_print(name):
    make, heading = OURS[name]
    table = make()
    rows = printed(table)
    assert is_table(table)
    assert heading in rows[0]
    assert caption_of(table)
    assert not re.search(r"\b(nan|NaN|None|inf|True|False)\b|[a-z]{2}_[a-z]", str(rows))


def test_an_exact_equity_is_in_per_cent():
    assert printed(exact()) == [
        ["Range", "Equity (% of pot)", "Win (%)", "Tie (%)"],
        ["AA, 65s", "60.00", "60.00", "0.00"],
        ["KK", "40.00", "40.00", "0.00"],
    ]


def test_a_solution_gives_each_seat_its_share_and_its_value():
    assert printed(heads_up())[1:] == [
        ["SB", "10", "58.3", "−0.04537"],
        ["BB", "10", "—", "0.04537"],
    ]
    assert printed(river())[1:] == [["OOP", "75.0"], ["IP", "25.0"]]  # to a tolerance of 0.1


@pytest.mark.parametrize(
    ("figures", "errors", "scale"),
    [
        (lambda: sampled().by_hand(0).equity, lambda: sampled().by_hand(0).stderr, 100),
        (lambda: four_handed().gain["CO"], lambda: four_handed().gain_stderr["CO"], 1),
    ],
)
def test_a_sampled_figure_has_its_error_and_no_more_digits(figures, errors, scale):
    headings, *rows = printed(figures().sort_values())
    assert headings[2] == "± s.e."
    [decimals] = {len(cell.partition(".")[2]) for row in rows for cell in row[1:]}
    step = 10.0**-decimals
    assert step <= scale * errors().median() < 10 * step
    for hand, figure, error in rows:
        assert float(figure.replace("−", "-")) == pytest.approx(
            scale * figures()[hand], abs=step / 2
        )
        assert 0 <= float(error) - scale * errors()[hand] < step


def test_a_decision_that_is_never_reached_has_no_figures_and_no_errors():
    solved = lab.pushfold.solve([10] * 4, tolerance=0.2, locked={"CO": ""})
    assert printed(solved.gain[["BTN vs CO"]])[:2] == [
        ["Hand / Decision", "BTN vs CO (bb)"],
        ["AA", "—"],
    ]


def test_a_tables_own_errors_move_beside_their_figure():
    headings = printed(sampled().by_hand(0))[0]
    assert headings[2:] == ["Equity (% of pot)", "± s.e.", "Chance of winning (%)", headings[-1]]
    assert headings[-1] == "Chance of a tie (%)"


@pytest.mark.parametrize(
    "change",
    [
        lambda t: t,
        lambda t: t.sort_values("equity"),
        lambda t: t.head(1),
        lambda t: t.equity,
        lambda t: t.reset_index(),
        lambda t: t.T.T,
        lambda t: 100 * t,
        lambda t: t.assign(edge=t.equity - 0.5),
        lambda t: pd.concat([t, t[::-1]]),
        lambda t: pd.concat({"x": t, "y": t}),
    ],
)
def test_a_slice_keeps_its_unit_and_its_caption(change):
    table = change(exact().by_hand(0))
    headings, *rows = printed(table)
    by_hand = {
        row[headings.index("Hand")]: row[headings.index("Equity (% of pot)")] for row in rows
    }
    assert by_hand["AA"] == "100.0"
    assert exact().spot in caption_of(table)


def test_a_transposed_table_has_its_units_by_row():
    gains = [["Decision / Hand", "AA"], ["SB (bb)", "3.478"], ["BB vs SB (bb)", "7.924"]]
    assert printed(heads_up().gain.loc["AA"]) == printed(heads_up().gain.head(1).T) == gains
    factors = bounties().bubble_factors
    headings, first, *_ = printed(factors.T)
    assert headings == ["Opponent / Player", "BTN", "SB", "BB"]
    assert first[2] == f"{factors.loc['SB', 'BTN']:.3f}"


def changed_in_place(table):
    table = table.copy()
    table.iloc[0] = 0.5
    return table


@pytest.mark.parametrize("name", ["gain", "strategy"])
@pytest.mark.parametrize(
    "change",
    [
        lambda t: 1 - t,
        lambda t: t - t,
        lambda t: t / 100,
        lambda t: 10_000 * t,
        lambda t: t.round(),
        lambda t: t > 0.5,
        lambda t: (2 * t).T,
        lambda t: t.cumsum(),
        lambda t: t.describe(),
        lambda t: t.set_axis(t.index[::-1]),
        lambda t: t.map("{:.1f}".format),
        changed_in_place,
    ],
)
def test_numbers_that_were_changed_claim_no_unit_and_no_spot(name, change):
    table = change(getattr(heads_up(), name))
    assert not re.search(r"\((bb|%)\)", str(printed(table)))
    assert caption_of(table) == ""


def test_only_a_share_may_be_multiplied_by_100():
    assert printed(100 * heads_up().gain.SB[:1]) == [["Hand", "SB"], ["AA", "347.8"]]


def test_another_spots_numbers_do_not_pass_for_these():
    joined = pd.concat([heads_up().share, chart().solutions[4].share], axis=1)
    assert printed(joined)[0] == ["decision", "share", "share"]
    assert caption_of(joined) == ""


def test_a_caption_can_be_replaced_or_left_out():
    assert heads_up().spot in caption_of(heads_up().strategy)
    assert caption_of(heads_up(), AWKWARD) == AWKWARD
    for kind in KINDS:
        assert not re.search("caption|Table:", table_markup(heads_up(), kind, ""))


@pytest.mark.parametrize(
    ("values", "cells"),
    [
        ([1999, 2020], ["1999", "2020"]),
        ([1999.0, np.nan], ["1999", "—"]),
        ([2**62 + 1, -3], ["4,611,686,018,427,387,905", "−3"]),
        ([1234567.5, -0.25], ["1,234,567.50", "−0.25"]),
        ([1 / 3, 2 / 3, -1e-12], ["0.3333", "0.6667", "0.0000"]),
        ([1e20, -np.inf], ["1.000e+20", "−∞"]),
        ([2.5e-12, 1e-9], ["2.500e−12", "1.000e−09"]),
        (np.array([0.5, 2], np.float32), ["0.5", "2.0"]),
        (pd.array([1, None], "Int64"), ["1", "—"]),
        ([True, False, None], ["yes", "no", "—"]),
        (pd.to_datetime(["2020-03-01", None]), ["2020-03-01", "—"]),
        (["007", "a\nb", 1.5], ["007", "a b", "1.5"]),
    ],
)
def test_a_users_column_is_printed_as_it_is(values, cells):
    assert printed(pd.DataFrame({"ev_x": values})) == [["ev_x"], *([cell] for cell in cells)]


def test_an_index_is_left_out_only_if_it_counts_the_rows():
    assert printed(pd.Series([7, 5], name="n").sort_values()) == [["n"], ["5"], ["7"]]
    assert printed(pd.Series([7], [2019], name="n")) == [["", "n"], ["2019", "7"]]
    assert printed(own_tables()["levels"])[0][2:4] == ["[a], 2019", "[a], 2020"]


@pytest.mark.parametrize("name", own_tables())
def test_markdown_and_html_read_the_same(name):
    table = own_tables()[name]
    markdown = table_markup(table, "md", AWKWARD)
    html = mistune.create_markdown(escape=False, plugins=["table", "math", "strikethrough"])(
        markdown
    )
    assert BeautifulSoup(html, "html.parser").p.text == f"Table: {AWKWARD}"
    assert cells_of(html) == printed(table)
    for kind in KINDS:
        assert not re.search("nan|NaN|None|NaT|<NA>|inf(?!ty)", table_markup(table, kind))


def test_a_users_text_stays_text():
    table = own_tables()["awkward"]
    assert printed(table) == [[AWKWARD, AWKWARD], ["[1]", AWKWARD], ["*", "x"]]
    latex = table_markup(pd.Series({"[a]": r"5%_&#${}~^\<>|", "*": "--"}), "tex")
    signs = (
        r"\textasciitilde{}\textasciicircum{}\textbackslash{}\textless{}\textgreater{}\textbar{}"
    )
    assert rf"{{[}}a{{]}} & 5\%\_\&\#\$\{{\}}{signs} \\" in latex
    assert r"{*} & -{}- \\" in latex


def test_a_csv_runs_no_formula_and_keeps_its_numbers():
    table = pd.DataFrame(
        {"=a": ["=1+1", "-5", "x\ny"], "b": [-12345.5, np.nan, 1]}, ["@i", "j", "k"]
    )
    rows = list(csv.reader(io.StringIO(table_markup(table, "csv"))))
    assert rows == [
        ["", "'=a", "b"],
        ["'@i", "'=1+1", "-12345.5"],
        ["j", "'-5", ""],
        ["k", "x\ny", "1.0"],
    ]
    net = pd.read_csv(io.StringIO(table_markup(hands()[0], "csv"))).Net
    assert net.tolist() == hands()[0].net.tolist()


def test_numbers_are_aligned_right_and_text_left():
    table = pd.DataFrame({"a": ["x", "1"], "b": [-1.5, np.nan]})
    assert r"\begin{tabular}{lr}" in table_markup(table, "tex")
    assert re.search(r"^\|:-+\|-+:\|$", table_markup(table, "md"), re.MULTILINE)
    cells = BeautifulSoup(table_markup(table, "html"), "html.parser").find_all("td")
    assert ["right" in cell.get("style", "") for cell in cells] == [False, True] * 2


def test_latex_too_large_for_a_page_is_cut_and_loses_nothing():
    rows = pd.MultiIndex.from_product([range(50), ["SB", "BB"]], names=["stack", "seat"])
    numbers = np.arange(1000, 3000).reshape(100, 20)
    latex = table_markup(pd.DataFrame(numbers, rows), "tex", "One caption")
    assert sorted(map(int, re.findall(r"\d{4}", latex))) == numbers.ravel().tolist()
    assert latex.count(r"\begin{table}") == latex.count("stack & seat &") > 3
    assert latex.count(r"\caption") == 1
    assert not re.search(
        r"Decision\\end{tabular} & \$\\pm", table_markup(four_handed().gain[:2], "tex")
    )


@pytest.mark.parametrize("kind", KINDS)
def test_an_export_repeats_and_replaces_nothing_unasked(tmp_path, kind):
    path = tmp_path / f"tables/a.{kind.upper()}"
    for _ in range(2):
        assert plots.export(exact(), path) == [path]
    with pytest.raises(lab.InputError, match="exists and differs"):
        plots.export(heads_up(), path)
    assert path.read_text(encoding="utf-8-sig").endswith(table_markup(exact(), kind))
    plots.export(heads_up(), path, overwrite=True)
    assert "58.3" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("thing", "name", "options", "cause"),
    [
        (pd.Series([1]), "a", {}, r"\.tex, \.md, \.html or \.csv"),
        (pd.Series([1]), "a.png", {}, "not 'a.png'"),
        (pd.Series([1]), "a.md", {"size": "page"}, "size is only for a figure"),
        (Figure(), "a.svg", {"caption": "x"}, "caption only for a table"),
        ({"a": 1}, "a.md", {}, "expected a table"),
        (pd.Series(range(200_001)), "a.tex", {}, "200,001 cells.*200,000"),
        (pd.DataFrame(index=range(2_000_001)), "a.csv", {}, "2,000,000"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(tmp_path, thing, name, options, cause):
    with pytest.raises(lab.InputError, match=cause):
        plots.export(thing, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_small_number_among_large_ones_does_not_read_as_zero():
    printed = repr(plots.table(pd.DataFrame({"EV": [0.004, 1000 / 3, 2000 / 3, 1e-17]})))
    assert re.findall(r"[\d.]+", printed) == ["0.004", "333.333", "666.667", "0.000"]


def test_an_unfinished_solve_has_only_the_digits_that_it_earned():
    river = lab.betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=1)
    stopped = dataclasses.replace(river, tolerance=1e-7, exploitability=3.0)
    assert re.findall(r"[\d.]+", repr(plots.table(stopped, caption=""))) == ["75", "25"]

    turn = lab.betting.postflop(["AA, 33", "KK"], board="2c2d7h8s", pot=100, stack=100, bets=1)
    stopped = dataclasses.replace(turn, tolerance=1e-7, exploitability=3.0)
    evs = stopped.by_card("check", "check")[["OOP ev"]]
    assert "." not in repr(plots.table(evs, caption=""))


@pytest.mark.thorough
def test_the_latex_compiles_with_booktabs_alone_and_fits_the_page(tmp_path):
    """Without pdflatex this fails: it must not pass unseen."""
    tables = [make() for make, _ in OURS.values()] + list(own_tables().values())
    tables.append(
        pd.DataFrame({"ΔEV ≠ σ√n": ["⅓ pot ✓", "A♠\ufe0f K♡", "αβγδεηθκλμνπρτφχψω ΓΘΛΠΣΦΩ"]})
    )
    tables.append(pd.DataFrame({"n": range(5000), "root": np.sqrt(range(5000))}))
    for number, table in enumerate(tables):
        plots.export(table, tmp_path / f"{number}.tex", caption=None if number else AWKWARD)
    body = "".join(rf"\input{{{number}}}\clearpage" + "\n" for number in range(len(tables)))
    document = rf"\documentclass{{article}}\usepackage{{booktabs}}\begin{{document}}{body}"
    (tmp_path / "all.tex").write_text(document + r"\end{document}")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=300, check=False)
    log = (tmp_path / "all.log").read_text(errors="replace")
    assert done.returncode == 0, log[-2000:]
    assert re.findall("Overfull.*|Float too large.*|Missing character.*", log) == []
