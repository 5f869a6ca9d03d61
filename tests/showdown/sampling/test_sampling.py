import numpy as np
import pytest

import pokerkit_lab as lab

from ... import naive

THOROUGH = pytest.mark.thorough


def sample(ranges, **options):
    return lab.equity(ranges, method="monte-carlo", **options)


def test_overlapping_ranges_are_not_dealt_seat_by_seat():
    e = sample(["AA,KK", "AA,AKs,QQ"], board="2c7d9hJs3s", stderr=5e-4)
    assert abs(e.equity[0] - 0.717) < 0.002  # dealing in turn gives 0.758


@pytest.mark.twin
def test_matches_the_definition():
    ranges, board = ["AA,KK:0.5", "AK:0.2,KK", "AhQh,QQ"], "Kh7h2c3d"
    truth = naive.equities(naive.tally([lab.Range(r).weights for r in ranges], naive.cards(board)))
    e = sample(ranges, board=board, trials=6000)
    assert (abs(e.equity - truth) < 4 * e.stderr).all()


def test_the_error_counts_each_players_part_of_a_split_pot():
    """The board is a straight, so the first player either loses or splits the pot three ways."""
    board = "5c6d7h8s9c"
    ranges = ["22", "33", "44,JT"]
    e = sample(ranges, board=board, trials=200_000)
    exact = lab.equity(ranges, board=board, method="exact")
    shares = np.array([0, 1, 1 / 2, 1 / 3])
    variance = exact.split[0] @ shares**2 - exact.equity[0] ** 2
    assert e.by_hand(0).stderr["22"] == pytest.approx(np.sqrt(variance / e.trials), rel=0.02)


@pytest.mark.parametrize(
    ("ranges", "board", "dead"),
    [
        (["AKs", "random"], "", ""),
        (["QQ+,AK", "QQ+,AK:0.3", "KK+,AQs", "JJ+"], "", "Ah"),
        pytest.param(["random", "Ah*,KK:0.01", "20%"], "2h5h7h", "", marks=THOROUGH),
        pytest.param(["AA,KK", "AA,AKs,QQ", "random"], "2c7d9hJs", "3s", marks=THOROUGH),
    ],
)
def test_the_error_is_honest_over_400_seeds(ranges, board, dead):
    exact = lab.equity(ranges, board=board, dead=dead, method="exact").equity
    runs = [sample(ranges, board=board, dead=dead, stderr=2e-3, seed=seed) for seed in range(400)]
    answers, stated = np.array([e.equity for e in runs]), np.array([e.stderr for e in runs])
    assert stated.max() <= 2e-3
    assert (abs(answers.std(axis=0, ddof=1) / stated.mean(axis=0) - 1) < 0.15).all()
    assert (abs(answers.mean(axis=0) - exact) < 4 * stated.mean(axis=0) / np.sqrt(400)).all()


@pytest.mark.parametrize(
    ("ranges", "cards", "trials"),
    [
        (["AhKh", "QsQd"], {}, 110_000),
        (["AhKh", "QsQd"], {"board": "Jh7h2c3d", "dead": "4c5c6c"}, 40_000),
        (["AA,KK", "AA,AKs,QQ", "random"], {"board": "Jc7d2h"}, 55_000),
        (["AJo", "random", "random"], {"board": "Jh7h2c3d9s"}, 13_000),
    ],
)
def test_the_error_is_honest_when_a_full_batch_shares_one_shuffle(ranges, cards, trials):
    exact = lab.equity(ranges, **cards, method="exact")
    runs = [sample(ranges, **cards, trials=trials, seed=seed) for seed in range(200)]
    errors = np.array([(e.equity - exact.equity) / e.stderr for e in runs])
    assert (abs(errors.std(axis=0) - 1) < 0.15).all()
    assert (abs(errors.mean(axis=0)) < 4 / np.sqrt(200)).all()

    truth = exact.by_hand(0).equity
    by_hand = [e.by_hand(0) for e in runs]
    errors = np.array([(hands.equity - truth) / hands.stderr for hands in by_hand])
    assert abs(errors.std() - 1) < 0.15


def test_dead_ends_leave_the_other_deals_fair():
    """In a quarter of the attempts, the earlier draws leave some player no combo."""
    ranges = ["AA,KK,QQ", "AK,AQ", "AK,KQs", "AA,AKs:0.5,KK", "AK,AQ", "random"]
    board = "Tc7d9h5s"
    exact = lab.equity(ranges, board=board, method="exact")
    e = sample(ranges, board=board, trials=600_001)
    assert e.trials == 600_001
    assert (abs(e.equity - exact.equity) < 4 * e.stderr).all()


@pytest.mark.parametrize(
    "ranges", [["10%"] * 9, ["random"] * 23, ["22+"] * 20], ids=["tight", "full", "pairs"]
)
def test_equal_ranges_get_equal_shares(ranges):
    e = lab.equity(ranges, stderr=1e-3)
    assert not e.exact
    assert (abs(e.equity - 1 / len(ranges)) < 4 * e.stderr).all()
    assert e.equity.sum() == pytest.approx(1)


def test_each_hands_estimate_is_within_its_error():
    ranges = ["20%", "QQ+,AK", "random"]
    sampled, exact = (
        sample(ranges, board="Jc7d2h", trials=10**6).by_hand(0),
        lab.equity(ranges, board="Jc7d2h"),
    )
    errors = (sampled.equity - exact.by_hand(0).equity) / sampled.stderr
    assert 0.6 < errors.std() < 1.4
    assert errors.abs().max(skipna=False) < 4


def test_the_answer_depends_on_the_seed_and_not_on_workers():
    one, three, other = (
        sample(["10%"] * 4, stderr=5e-4, seed=s, workers=w) for s, w in ((1, 1), (1, 3), (2, 1))
    )
    assert one.equity.tolist() == three.equity.tolist() != other.equity.tolist()


@pytest.mark.parametrize("trials", [1, 13, 100_003])
def test_plays_exactly_the_trials_asked_for(trials):
    e = sample(["AA", "KK"], trials=trials)
    assert (e.trials, e.deals, e.exact) == (trials, None, False)
    assert e.stderr.min() > 0
    assert f"Monte Carlo, {trials:,} trial" in repr(e)
