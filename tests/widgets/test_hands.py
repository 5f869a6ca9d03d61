"""What the power, prwin and spread explorers say, against the package's own answers."""

import re
from unittest import mock

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab.widgets import power_explorer, prwin_explorer, spread_explorer

from .pages import change, opened, page, ranges_on

FLUSH_DRAW = {"hand": "6h 5h", "board": "Kh 9h 2c", "opponents": 3, "pot": 150, "price": 50}
A_SHARE = r"\b0\.\d+(?![\d%])"  # such as 0.605, but not 0.2%


def curves_on(explorer):
    """Each curve's heights by their places, under its label. The chosen point has none."""
    [view] = page(explorer)["views"]
    return {each["label"]: dict(zip(each["x"], each["y"], strict=True)) for each in view["curves"]}


def test_a_draw_has_the_odds_that_the_power_law_denies_it():
    explorer = power_explorer(**FLUSH_DRAW)
    assert page(explorer)["lines"] == [
        "Equity 35.5% ± 0.2% against 3 opponents. Call: it gains 20.98",
        "With no more betting, 50 to win 150 needs 25.0% equity.",
        "Power 48.5% heads-up. The power law's 11.4% is an approximation: trust the equity.",
    ]
    assert explorer.figure.axes[0].get_title() == "35.5% against 3 opponents; a call needs 25.0%"


def test_the_curves_are_the_equity_and_the_law():
    explorer = power_explorer(**FLUSH_DRAW)
    curves = curves_on(explorer)
    [view] = page(explorer)["views"]
    stated_error = float(re.search(r"± ([\d.]+)%", view["note"])[1])
    power = lab.hand_power("6h5h", board="Kh9h2c")
    for count in range(1, 6):
        true = lab.equity(["6h5h"] + ["random"] * count, board="Kh9h2c", stderr=1e-3).equity[0]
        by_law = lab.strength.win_chance(power, count)
        assert curves["true equity"][count] == pytest.approx(100 * true, abs=3 * stated_error)
        assert curves["power law (approx.)"][count] == pytest.approx(100 * by_law, abs=1e-4)


@pytest.mark.parametrize(
    "spot",
    [
        FLUSH_DRAW,
        FLUSH_DRAW | {"opponents": 9, "price": 60},
        FLUSH_DRAW | {"opponents": 1, "model": "independent", "price": 150},
        FLUSH_DRAW | {"opponents": 2, "opponent": "AA", "board": ""},
        FLUSH_DRAW | {"opponents": 2, "board": "Kh 9h 2c 2d Js", "price": 0},
    ],
)
def test_the_headline_title_table_and_plot_agree(spot):
    count = spot["opponents"]
    players = [spot["hand"]] + [spot.get("opponent", "random")] * count
    equity = lab.equity(players, board=spot["board"], stderr=2e-3).equity[0]
    needed = lab.strength.break_even(pot=spot["pot"], price=spot["price"])
    gain = lab.strength.call_value(equity, pot=spot["pot"], price=spot["price"])

    explorer = power_explorer(**spot)
    shown = page(explorer)
    curves = curves_on(explorer)
    assert shown["lines"][0].startswith(f"Equity {equity:.1%}")
    assert shown["lines"][0].endswith(f"{'gains' if gain >= 0 else 'loses'} {abs(gain):.2f}")
    assert shown["views"][0]["title"].startswith(f"{equity:.1%}")
    assert shown["views"][0]["title"].endswith(f"{needed:.1%}")
    assert shown["table"][count][1].startswith(f"{equity:.1%}")
    assert curves["true equity"][count] == pytest.approx(100 * equity, abs=1e-4)
    assert curves[""] == {count: pytest.approx(100 * equity, abs=1e-4)}
    assert list(curves["a call needs"].values()) == pytest.approx([100 * needed] * 2, abs=1e-4)


@pytest.mark.parametrize(("hand", "most"), [("6h 5h", 2), ("As Ks", 1)])
def test_the_curves_stop_where_the_range_runs_out(hand, most):
    explorer = power_explorer(hand=hand, opponent="AA", board="Kh 9h 2c")
    assert list(curves_on(explorer)["true equity"]) == list(range(1, most + 1))
    assert f"too narrow for more than {most}." in page(explorer)["views"][0]["note"]


def test_a_new_price_deals_no_cards():
    explorer = power_explorer(**FLUSH_DRAW)
    assert explorer.wait(120)
    with mock.patch.object(lab, "equity", wraps=lab.equity) as equity:
        change(explorer, price=100)
    assert not equity.called


@pytest.mark.parametrize("tab", ["Next card", "By street", "Every hand"])
def test_the_other_tabs_say_that_they_are_heads_up(tab):
    [view] = page(power_explorer(**FLUSH_DRAW, tab=tab))["views"]
    assert "against one opponent" in view["title"]


def test_prwin_speaks_in_per_cent():
    explorer = prwin_explorer(topclip=10, mustplay=2)
    ranks = {"willplay": 45, "wontplay": 63, "topclip": 10, "mustplay": 2}
    chances = lab.prwin("AhTd", opponents=2, **ranks)
    shown = page(explorer)
    assert explorer.result == chances
    assert re.findall(r"[\d.]+%", shown["lines"][0]) == [
        f"{chance:.1%}" for chance in (chances.prwin, chances.prtie, chances.prlos)
    ]
    weights = lab.strength.opponent_range(opponents=2, **ranks).by_hand()
    best_first = 100 * weights[lab.rankings.ordering("full_ring")]
    assert shown["views"][0]["curves"][0]["y"] == pytest.approx(best_first.tolist(), abs=1e-3)


@pytest.mark.parametrize(
    ("keywords", "words", "last_played"),
    [
        ({}, "They play to rank 45 and fold from rank 62", 61),
        ({"willplay": 2, "wontplay": 7}, "They play to rank 6 and fold from rank 7", 6),
        ({"wontplay": 20}, "They play to rank 44 and fold from rank 45", 44),
        ({"topclip": 70}, "They fold from rank 63. They would often have raised to rank 70.", 61),
        ({"topclip": 9, "mustplay": 2}, "raised to rank 9. They slow-play to rank 2.", 61),
        ({"willplay": 0, "topclip": 9}, "They play every hand", 169),
        ({"opponents": 14}, "They play every hand", 169),
        ({"opponents": 1, "blind": True}, "They play every hand", 169),
    ],
)
def test_prwin_gives_the_ranks_as_they_were_used(keywords, words, last_played):
    shown = page(prwin_explorer(**keywords))
    assert words in shown["spot"]
    assert np.count_nonzero(shown["views"][0]["curves"][0]["y"]) == last_played


def test_prwins_caption_has_suits_and_a_sentence_for_each_fact():
    shown = page(prwin_explorer(board="Kh9h2c", topclip=10, mustplay=2, blind=True))
    assert shown["spot"] == (
        "A♥ T♦ against 2 opponents on K♥ 9♥ 2♣. They play to rank 45 and fold from rank 62. "
        "They would often have raised to rank 10. They slow-play to rank 2. "
        "One is an unraised big blind, with any two cards."
    )
    assert shown["views"][0]["title"].startswith("A♥ T♦ wins ")


@pytest.mark.parametrize("name", ["willplay", "wontplay", "topclip", "mustplay"])
def test_a_bad_rank_is_named_by_its_label(name):
    explorer = prwin_explorer(**{name: -1})
    label = explorer.controls[name].description
    assert label.endswith(f" rank ({name})")
    assert explorer.error.startswith(f"“{label}” must be")


def test_prwin_names_the_players_who_clash():
    explorer = prwin_explorer(hand="KsKh", board="KdKc2c", opponents=1, willplay=1, wontplay=1)
    change(explorer, topclip=9)
    assert "“Hand” and opponent 1 need the same cards" in explorer.error


def test_the_spread_speaks_in_per_cent_and_says_what_is_good():
    equity, square = lab.strength.equity_squared("9h8h", opponent="30%", board="Th7h2c").iloc[0, 1:]
    swing = (square - equity**2) ** 0.5
    words = " ".join(page(spread_explorer())["lines"])
    figures = [f"{share:.1%}" for share in (equity, swing, square, equity**2)]
    assert re.findall(r"[\d.]+%", words) == figures
    assert "higher is better" in words
    assert not re.search(A_SHARE, words)


def test_a_range_has_no_swing_on_the_river():
    headline = page(spread_explorer(hands="20%", board="Th7h2c5h9d"))["lines"][0]
    assert "swing of 0.0%" in headline


@pytest.mark.parametrize(("price", "verdict"), [(10, "Call: it gains"), (50, "Fold: a call loses")])
def test_the_calculator_goes_by_the_true_equity(price, verdict):
    spot = {"hand": "4c4d", "board": "2h5h7h9sKd", "opponents": 2}
    power = lab.hand_power("4c4d", board=spot["board"])
    equity = lab.equity(["4c4d", "random", "random"], board=spot["board"]).equity[0]
    gain = equity * 100 - (1 - equity) * price
    headline, _odds, law = page(opened("power", **spot, pot=100, price=price))["lines"]
    assert headline == f"Equity {equity:.1%} against 2 opponents. {verdict} {abs(gain):.2f}"
    assert f"power law's {power**2:.1%} is an approximation" in law


def test_many_opponents_are_named_once():
    assert (
        "4♦ against 9 players with any two cards on " in page(opened("power", opponents=9))["spot"]
    )


def test_a_shove_counts_combos():
    explorer = opened("shove", board="Ks9s4s")
    assert page(explorer)["lines"][0] == "A shove beats a fold with 64% of hands"
    shoves = lab.Range(ranges_on(explorer)["We shove"]).without("Ks9s4s")
    assert shoves.combos / 1176 == pytest.approx(0.64, abs=0.015)


def test_nothing_is_spread_on_the_river():
    [grid, _bars] = page(opened("spread", board="Th7h2c5h9d"))["views"]
    assert {notes[0] for _name, _strips, notes, *_ in grid["cells"]} == {"0"}
