import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab import strength
from pokerkit_lab.showdown import calculate, sampling
from pokerkit_lab.showdown.spot import name_players, read_spot

ORDER = lab.rankings.ordering("full_ring")


def weight(rank, willplay, wontplay, topclip, mustplay, opponents):
    if willplay == 0 or opponents > 13:
        return 1
    willplay = max(willplay, 2 * opponents + 1)
    wontplay = max(wontplay, willplay)
    if rank >= wontplay:
        return 0
    if rank <= mustplay:
        return 1
    if rank <= topclip:
        return (rank - 1) / topclip
    if rank <= willplay or wontplay - willplay < 3:
        return 1
    return (wontplay - 1 - rank) / (wontplay - willplay)


any_rank = st.integers(0, 180) | st.integers(0, 6)  # the guards act on the smallest
settings = st.fixed_dictionaries(
    {
        "willplay": any_rank,
        "wontplay": any_rank,
        "topclip": any_rank,
        "mustplay": any_rank,
        "opponents": st.integers(1, 22),
    }
)


@given(settings)
def test_the_weights_follow_the_rules(setting):
    weights = strength.opponent_range(**setting).by_hand()[ORDER]
    assert weights.tolist() == pytest.approx([weight(rank, **setting) for rank in range(1, 170)])


@given(settings, st.sampled_from(["", "AsKsKd"]))
def test_no_setting_locks_up(setting, board):
    with contextlib.suppress(lab.InputError):
        result = lab.prwin("AhAd", board=board, stderr=0.02, **setting)
        assert result.prwin + result.prtie + result.prlos == pytest.approx(1)
        assert result.stderr <= 0.02


def test_the_tightest_setting_with_the_most_opponents_has_an_answer():
    assert lab.prwin("2c2d", opponents=13, willplay=1, stderr=0.01).prlos > 0.5


def test_is_the_engines_answer():
    theirs = strength.opponent_range(willplay=30, wontplay=50, opponents=2)
    cards = {"board": "Kh7c2d", "dead": "As"}
    truth = lab.equity(["AhKd", theirs, "random"], **cards)
    counted = lab.prwin(
        "AhKd", opponents=2, willplay=30, wontplay=50, unraised_big_blind=True, **cards
    )
    listed = lab.prwin("AhKd", opponents=[theirs, "random"], **cards)
    for result in (counted, listed):
        assert (result.prwin, result.prtie) == (truth.win[0], truth.tie[0])
        assert (result.stderr, result.exact) == (0, True)


@pytest.mark.parametrize("board", ["", "AsKsQsJs"])  # on the second, we can only tie or lose
def test_the_error_is_that_of_the_three_chances(board):
    ranges = ["2c3d", "QQ+,AT", "22+"] if board else ["AhKd", "AK,QQ", "AK"]
    exact = lab.equity(ranges, board=board, method="exact")
    spot = read_spot(name_players(ranges), board)
    misses = []  # [run, chance]
    errors = []
    for seed in range(200):
        plan = sampling.read_plan(3e-3, None, seed, win_tie_loss=True)
        run, error = calculate.answer(spot, "monte-carlo", plan, 1)
        win_miss = run.win[0] - exact.win[0]
        tie_miss = run.tie[0] - exact.tie[0]
        misses.append([win_miss, tie_miss, win_miss + tie_miss])
        errors.append(error)
    spread = np.sqrt(np.square(misses).mean(axis=0)).max()
    assert spread == pytest.approx(np.mean(errors), rel=0.15)


def test_the_wikis_formulas():
    assert [strength.willplay(0.05, hands_played=n, opponents=8) for n in (9, 10)] == [72, 17]
    assert strength.wontplay(0.5, hands_played=50, opponents=3) == pytest.approx(126)
    table = {"hands_played": 50, "playing": 6, "calling": 1, "raising": 1, "checking": 4}
    changes = [
        {},
        {"playing": 0},
        {"betting_round": 2},
        {"hands_played": 9},
        {"calling": 0, "raising": 0, "checking": 1},
    ]
    estimates = [strength.estimate_opponents(0.25, **(table | change)) for change in changes]
    assert estimates == [3.49, 0, 6, 6, 1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": 23}, "1 to 22"),
        ({"opponents": "AA"}, "a count or a list"),
        ({"opponents": ["AA"], "willplay": 20}, "not both"),
        ({"opponents": ["KK", "AZ"]}, r"opponents\[1\]"),
        (
            {"opponents": ["AA", "AA"]},
            r"hand, opponents\[0\] and opponents\[1\] need the same cards",
        ),
        ({"willplay": -1}, "willplay"),
        ({"ordering": "best"}, "ordering"),
    ],
)
def test_bad_settings(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.prwin("AhKd", **options)


def test_two_opponents_are_exact_before_the_flop():
    result = lab.prwin("Th9h", opponents=["QQ+,AK", "TT-88"])
    truth = lab.equity(["Th9h", "QQ+,AK", "TT-88"], method="exact")
    assert (result.prwin, result.prtie) == pytest.approx((truth.win[0], truth.tie[0]), abs=1e-12)
    assert lab.prwin("AhKd", opponents=2).exact
