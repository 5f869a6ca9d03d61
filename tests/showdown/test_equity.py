import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab


@pytest.mark.parametrize(
    "ranges", [["20%", "JJ+,AK:0.5"], ["20%", "JJ+,AK:0.5", "Ah*"], ["AK", "AK", "AK", "22+"]]
)
def test_the_parts_add_up(ranges):
    e = lab.equity(ranges, board="Jc7d2h")
    assert e.equity.sum() == pytest.approx(1)
    assert_allclose(e.split[:, 1], e.win)
    assert_allclose(e.split[:, 2:].sum(axis=1), e.tie)
    for player in range(len(ranges)):
        for table in (e.by_combo(player), e.by_hand(player)):
            assert list(table) == ["weight", "equity", "win", "tie"]
            assert_allclose(
                table.weight @ table.iloc[:, 1:], [e.equity[player], e.win[player], e.tie[player]]
            )


@pytest.mark.parametrize("board", ["", "Jc7d2h"])
def test_a_row_is_that_hands_own_equity(board):
    e = pickle.loads(pickle.dumps(lab.equity(["20%", "JJ+,AK:0.5"], board=board)))
    assert e.by_combo(1).equity["AsKd"] == pytest.approx(
        lab.equity(["20%", "AsKd"], board=board).equity[1]
    )
    assert e.by_hand(0).win["QJs"] == pytest.approx(
        lab.equity(["QJs", "JJ+,AK:0.5"], board=board).win[0]
    )


def test_weighted_deals_are_a_total_weight():
    assert lab.equity(["AA:0.5", "KK:0.25"]).deals == 61642944 / 8


def test_auto_says_which_it_was():
    assert "Board Jc 7d 2h: exact" in repr(lab.equity(["random"] * 3, board="Jc7d2h"))
    assert "Before the flop: Monte Carlo" in repr(lab.equity(["random"] * 4, stderr=1e-2))


def test_the_table_shows_what_was_typed_as_text():
    html = lab.equity(['"AA"', "KK"])._repr_html_()
    assert (
        "&quot;AA&quot;</th><td>81.9461%</td><td>81.7147%</td><td>0.4627%</td><td>0.2314%" in html
    )


@pytest.mark.parametrize("method", ["auto", "exact", "monte-carlo"])
@pytest.mark.parametrize(
    ("ranges", "board", "cause"),
    [
        (
            ["AA", "random", "AA", "AA"],
            "",
            r"ranges\[0\], ranges\[2\] and ranges\[3\] need the same cards",
        ),
        (["AhKh", "QQ"], "Ah7c2d", r"ranges\[0\] holds a board or dead card \(Ah\)"),
        (["AA", ""], "", r"ranges\[1\] is empty"),
        (["A*,K*,Q*"] * 13, "", "need the same cards"),  # past a plain search
    ],
)
def test_a_spot_with_no_legal_deal(ranges, board, cause, method):
    with pytest.raises(lab.InputError, match=cause):
        lab.equity(ranges, board=board, method=method)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ranges": "AA,KK"}, "a list"),
        ({"ranges": ["AA"]}, "2 to 23"),
        ({"ranges": ["random"] * 24}, "2 to 23"),
        ({"ranges": ["AA", "KZ"]}, r"ranges\[1\].*KZ"),
        ({"ranges": ["random"] * 23, "dead": "2c2d"}, "more than 52"),
        ({"ranges": ["random"] * 6, "method": "exact"}, "limit is an hour.*monte-carlo"),
        ({"ranges": ["random"] * 6, "stderr": 1e-9}, "limit is an hour.*larger stderr"),
        ({"ranges": ["AA,QQ:1e-200", "AA,KK:1e-200", "AA,JJ:1e-200"]}, "too small"),
        ({"board": "2c3c"}, "0, 3, 4 or 5"),
        ({"board": "2c3c4x"}, "board: '4x'"),
        ({"board": "2c3c4c", "dead": "2c"}, "2c is both"),
        ({"method": "fast"}, "method must be"),
        ({"stderr": np.nan}, "stderr"),
        ({"trials": 0}, "trials"),
        ({"seed": -1}, "seed"),
        ({"workers": 0}, "workers"),
    ],
)
def test_bad_questions(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.equity(**{"ranges": ["AA", "KK"], **options})
