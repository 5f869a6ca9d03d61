"""The equity and streets explorers."""

import json

import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab.plots.numbers import numbers_with_units

from .pages import change, edit, opened, page, ranges_on


def test_the_pointer_has_each_combos_number():
    explorer = opened("equity", ranges=["AKs", "QQ"], board="Qs9s4d")
    [grid] = page(explorer)["views"]
    by_heading = {column["heading"]: column["numbers"][1] for column in grid["columns"]}
    spades = 100 * lab.equity(["AsKs", "QQ"], board="Qs9s4d").equity[0]
    assert by_heading["Player 1: equity (% of pot), ♠♠"] == pytest.approx(spades, abs=1e-5)


def test_names_reach_the_figure_and_its_csv():
    explorer = opened("equity", ranges=["AK", "QQ", "JJ"], names=["Al", "Al"], player=2)
    assert explorer.controls["names"].value == ("Al", "Al (2)", "Player 3")
    explorer.controls["ranges"].editors[1].description = "Bo"
    assert [row[0] for row in page(explorer)["summary"][1:]] == ["Al", "Bo", "Player 3"]
    assert explorer.figure.axes[0].get_title().startswith("Bo has")
    assert "Bo: equity (% of pot)" in numbers_with_units(explorer.figure)
    change(explorer, tab="Distribution")
    assert set(plots.numbers(explorer.figure).series) == {"Al", "Bo", "Player 3"}


def test_a_player_who_is_removed_comes_back_as_they_were():
    explorer = opened("equity", ranges=["AK", "QQ", "JJ"], names=["Al", "Bo", "Cy"], player=3)
    players = explorer.controls["ranges"]
    players.remove.click()
    assert ranges_on(explorer) == {"Al": "AKs,AKo", "Bo": "QQ"}
    assert players.remove.disabled
    players.add.click()
    assert ranges_on(explorer)["Cy"] == "JJ"
    assert players.editors[2].taken == "2h 7d Jc"


def test_one_grid_is_open_at_a_time_and_shows_its_equities():
    explorer = opened("equity", ranges=["AA", "KK"])
    first, second = explorer.controls["ranges"].editors
    second.expanded = True
    assert not first.expanded
    assert explorer.controls["board"].expanded
    assert json.loads(second._overlay)["hands"][14] == f"{explorer.result.equity[1]:.0%}"


def test_ticked_hands_carry_on_to_the_next_street():
    explorer = opened("streets", hands="55,KQs,87o", flop_keeps=["set"])
    assert ranges_on(explorer) == {"On the flop": "55,KQs,87o", "On the turn": "55"}
    explorer.controls["flop_keeps"].boxes["gutshot"].value = True
    assert page(explorer)["lines"][0].startswith("15 combos")
    assert explorer.controls["turn_keeps"].boxes["gutshot"].description == "gutshot (12)"
    edit(explorer.controls["board"], slots=[])
    assert explorer.wait(120)
    assert explorer._screen.prompt == "Board: pick 3 more cards"


def test_a_ranges_two_shares_are_told_apart():
    shown = page(opened("streets", hands="22+, AK", board="Kh9h5c"))
    combos = 78 - 3 * 3 + 12  # each card of the board takes three pairs, and the king four AK
    of_all, of_possible = f"{combos / 1326:.1%}", f"{combos / 1176:.1%}"
    assert shown["lines"] == [f"{combos} combos reach K♥ 9♥ 5♣"]
    assert shown["views"][0]["keys"][0]["label"].endswith(of_possible)
    assert shown["spot"].endswith(
        f"{of_all} of all 1,326 combos, and {of_possible} of the 1,176 that the board allows."
    )


def test_the_best_next_card_has_its_suit():
    [view] = page(
        opened("equity", ranges=["AhAd", "KsKh"], board="Kc7d2h3c", dead="Ac", tab="Next card")
    )["views"]
    assert view["title"] == "Best next card for Player 1: A♠"


def test_a_gap_in_the_flop_never_moves_the_turn_into_it():
    explorer = opened("equity", board="Jc 7d 2h 3s")
    for slots in (["Jc", "", "2h", "3s"], ["", "", "2h", "3s"]):
        edit(explorer.controls["board"], slots=slots)
        assert explorer.wait(120)
        assert explorer._screen.prompt.startswith("Board: pick")
        assert explorer.result.board == "Jc 7d 2h 3s"
        with pytest.raises(lab.InputError, match="nothing to copy yet"):
            _ = explorer.call
        assert json.loads(explorer._memory._state)["board"] == "Jc 7d 2h 3s"


def test_an_earlier_streets_range_is_not_changed_by_a_later_card():
    keeps = {"flop_keeps": ["ace high"], "turn_keeps": ["ace high"]}
    explorer = opened("streets", hands="AsJs, AdJd, AcJc, AQs", board="Kh9h5c2dAh", **keeps)
    assert ranges_on(explorer)["On the flop"] == "AQs,AsJs,AdJd,AcJc"
