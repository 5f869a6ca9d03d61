"""`review_all`: a row for each decision, whatever befalls the others."""

import pytest

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab._core.exceptions import worded
from pokerkit_lab.histories import SAMPLE, find_leaks, read, review_all
from pokerkit_lab.histories.reviewing import model

from . import hands
from .dealing import write
from .hands import scripted

PRIZES = [65, 35]
TEXTS = [
    write(scripted([900, 900], ["fold"], "Kc 9d"), number=1),
    write(scripted([880, 920], [200, 920, "fold"], "Ac Kd"), number=2),
    write(scripted([900, 900], ["fold"]), hero=1, number=3),  # a walk
    write(scripted([9000, 9000], ["fold"]), number=4).replace("#4100", "#4101"),
    write(scripted([900, 900], ["fold"], "7c 2d"), number=5),
]
HANDS = read("\n\n".join(TEXTS))


def test_each_decision_has_a_row_and_the_costliest_comes_first():
    table = review_all(HANDS)
    assert list(table.index) == [1, 0, 1, 4, 3]
    assert list(table.turn) == [2, 1, 1, 1, 1]
    assert list(table.decision) == ["SB vs BB 3-bet shove", "SB", "SB", "SB", ""]
    assert list(table.loss[:2]) == [HANDS[1].review(turn=2).loss, HANDS[0].review().loss]
    assert table.gain[4] == HANDS[4].review().gain  # from the first hand's solve
    assert ((table.reason == "") == (table.verdict != "")).all()
    assert table.equals(review_all(HANDS, workers=1))


def test_hands_that_are_not_the_players_say_so():
    played = read(SAMPLE)
    assert "not dealt in" in review_all(played[-1:] + played[:1], "river rat").reason[0]
    assert review_all(HANDS[:1] * 2).verdict.tolist() == ["mistake", ""]
    with pytest.raises(lab.InputError, match="no player 'Zed'"):
        review_all(played, "Zed")


def test_a_refusal_of_many_hands_keeps_its_fields():
    with pytest.raises(lab.InputError) as caught:
        review_all(read(hands.CASH), payouts=PRIZES)
    assert worded(caught.value, {"payouts": "--payouts"}).endswith("leave out --payouts")


def test_a_lock_that_fits_no_hand_is_named():
    with pytest.warns(lab.NotationWarning, match="fits 'CO'"):
        review_all(HANDS[:1], locked={"CO": "fold", "BB vs SB shove": "AA"})
    assert find_leaks(HANDS[:1], locked={"CO": "fold"}).summary.endswith("fits 'CO'.")
    with pytest.raises(lab.InputError, match="add up to 2"):
        review_all(HANDS, locked={"BB vs SB shove": {"call": "AA", "fold": "AA"}})


def test_one_hand_that_cannot_be_solved_loses_no_other(monkeypatch):
    solve = model.Stages

    def solve_or_fail(game, *how):
        if game.table.stakes.stacks[0] == 880:
            raise MemoryError("too large")
        return solve(game, *how)

    monkeypatch.setattr(model, "Stages", solve_or_fail)
    table = review_all(HANDS)
    assert set(table.reason[1]) == {"It could not be solved (MemoryError: too large)"}
    assert (table.verdict[0], table.verdict[4]) == ("mistake", "right")


@pytest.mark.parametrize("review", [review_all, find_leaks])
def test_ctrl_c_keeps_what_is_done(review):
    def interrupt(label, share):
        if label == "Reviewing" and share:
            raise KeyboardInterrupt

    token = runtime.listener.set(interrupt)
    try:
        with pytest.raises(KeyboardInterrupt, match=r"sys\.last_value\.result") as caught:
            review(HANDS, workers=1)
    finally:
        runtime.listener.reset(token)
    table = getattr(caught.value.result, "decisions", caught.value.result)
    assert (table.verdict[0], table.verdict[4]) == ("mistake", "right")
    assert all("was stopped" in reason for reason in table.reason[1])
    if review is find_leaks:  # two hands of three that need a solve, and as many of the other two
        assert caught.value.result.summary.startswith("Stopped early. No leak found in 3 hands")


def test_a_folder_is_read_whole(tmp_path):
    (tmp_path / "March").mkdir()
    (tmp_path / "March" / "a.TXT").write_text(TEXTS[0], "utf-16")
    (tmp_path / "b.txt").write_text(TEXTS[4])
    (tmp_path / "notes.txt").write_text("Play tighter.\nOr not.")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0")
    with pytest.warns(lab.NotationWarning, match=r"notes\.txt"):
        table = review_all(tmp_path)
    assert list(table.hand) == ["1", "5"]
    (tmp_path / "empty").mkdir()
    with pytest.raises(lab.InputError, match=r"has no file that ends in \.txt"):
        read(tmp_path / "empty")


@pytest.mark.thorough
def test_nine_real_decisions_in_ten_get_a_verdict(published):
    spin = review_all(published("hand_histories") / "PokerStars/spin_3max_500_chips.txt")
    assert len(spin) == 64
    assert (spin.verdict != "").sum() >= 58
    table = review_all(published("hand_histories"))
    assert (table.verdict[table.effective_bb <= 40] != "").mean() >= 0.9
    assert ((table.reason == "") == (table.verdict != "")).all()
