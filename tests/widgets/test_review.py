"""The explorer of a played hand."""

from unittest import mock

from pokerkit_lab import widgets
from pokerkit_lab.histories import SAMPLE, read

from ..histories.dealing import write
from ..histories.hands import scripted
from .pages import change, page


def test_a_paste_starts_at_its_first_hand_and_rings_the_heros_cards():
    explorer = widgets.review_explorer(text=SAMPLE, which=9)
    change(explorer, text=write(scripted([900, 700], ["fold"], "As Ks")))
    shown = page(explorer)
    assert shown["lines"][0].startswith("A mistake: folding A♠K♠")
    assert shown["views"][0]["marked"] == [1]
    assert shown["table"][1:] == [["SB", "Ann", "900", "AsKs fold"], ["BB", "Bo", "700", "posted"]]


def test_with_no_verdict_the_table_still_shows_and_two_ranges_price_a_raise():
    explorer = widgets.review_explorer(text=SAMPLE, which=8)
    assert page(explorer)["lines"][0] == "No verdict"
    assert (len(page(explorer)["table"]), explorer.figure) == (3, None)
    exec(explorer.code, {})
    change(explorer, opens="50%", raiser_calls="15%")
    assert explorer.result.gain == read(SAMPLE)[7].review(opens="50%", raiser_calls="15%").gain


def test_a_hand_that_cannot_be_read_is_named_on_screen():
    text = write(scripted([900, 700], ["fold"]))
    explorer = widgets.review_explorer(text=text + text[:200])
    assert "1 more could not be read" in page(explorer)["lines"][-1]


def test_a_verdict_that_depends_is_settled_in_the_boxes():
    explorer = widgets.review_explorer()
    assert page(explorer)["lines"][0].startswith("It depends on the prizes")
    change(explorer, for_chips=True)
    assert explorer.result.verdict == "right"

    cash = write(scripted([1000, 1000], [1000, "fold"], "2c 2d Kh 6d"), hero=1)
    change(explorer, text=cash.replace("Tournament #4100, ", ""))
    assert explorer.result.depends_on == ("the rake",)
    verdicts = []
    for rake in ("0", "5%", "0,05", 0.05):
        change(explorer, rake=rake)
        verdicts.append(explorer.result.verdict)
    assert verdicts == ["mistake", "right", "right", "right"]


def test_a_set_up_of_version_1_is_restored_whole():
    stored = {"text": str(SAMPLE), "which": 5, "player": "", "payouts": "65 35", "players_left": 0}
    stored |= {"chips_in_play": 0, "progressive": 0.5, "field_bounties": 0, "deepest": 20}
    stored |= {"tolerance": 0.005, "opens": "30%", "calls": ""}
    explorer = widgets.review_explorer()
    assert explorer._panel.restore(stored) == []
    assert explorer.wait(120)
    assert explorer.controls["progressive"].value == 0.5
    assert explorer.result.gain == read(SAMPLE)[4].review(payouts=[65, 35], opens="30%").gain


def test_how_joint_eliminations_rank_is_asked_for_and_copied():
    hand = read(SAMPLE)[4]
    explorer = widgets.review_explorer(payouts="65 35")
    with mock.patch.object(type(hand), "review", autospec=True) as review:
        review.return_value = explorer.result
        change(explorer, rank_after_ante=False)
        assert review.call_args.kwargs["rank_after_ante"] is False
        assert "rank_after_ante=False" in explorer.call
        change(explorer, rank_after_ante=None)
        assert "rank_after_ante" not in review.call_args.kwargs
