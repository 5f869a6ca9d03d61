"""The explorer of toy games, and its boxes of weights."""

import pytest

import pokerkit_lab as lab

from .pages import change, opened, page


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("1 5 2 4 3 3", [1, 5, 2, 4, 3, 3]),  # which a lobby's reader would take for places
        ("1,0,1", [1, 0, 1]),
        ("[1, 0, 1]", [1, 0, 1]),
        ("1;0;1;", [1, 0, 1]),
        ("1\n\n0\t1\n", [1, 0, 1]),
        ("0,5 0 0,5", [0.5, 0, 0.5]),
        ("50% 0 50%", [0.5, 0, 0.5]),
    ],
)
def test_weights_are_read_as_people_type_them(text, weights):
    assert opened("toy", oop=text, ip=[1] * len(weights)).controls["oop"].value == weights


@pytest.mark.parametrize("text", ["1 000 1", "1/3 1/3 1/3", "1 -1 1", "AA KK", ""])
def test_text_that_may_mean_something_else_is_refused(text):
    with pytest.raises(lab.InputError, match="oop: "):
        opened("toy", oop=text)


def test_a_decision_is_shown_beside_the_answer_to_its_commonest_bet():
    explorer = opened("toy", oop="1 0 1", ip="0 1 0", oop_bets="50 200")
    assert [view["subtitle"] for view in page(explorer)["views"]] == [
        "At the start",
        "After bet 40",
    ]
    change(explorer, line="bet 40, call")
    [view] = page(explorer)["views"]
    assert view["title"] == "IP folds 67% and calls 33%"


def test_a_toy_game_has_the_headline_of_any_tree_and_no_rake():
    explorer = opened("toy", oop="1 0 1", ip="0 1 0")
    assert explorer.result == "OOP gets 75.0% of the pot, and IP 25.0%"
    assert "rake=" not in explorer.code
