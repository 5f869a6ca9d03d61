"""The explorer of a played hand."""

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
    change(explorer, opens="50%", calls="15%")
    assert explorer.result.gain == read(SAMPLE)[7].review(opens="50%", calls="15%").gain


def test_a_hand_that_cannot_be_read_is_named_on_screen():
    text = write(scripted([900, 700], ["fold"]))
    explorer = widgets.review_explorer(text=text + text[:200])
    assert "1 more could not be read" in page(explorer)["lines"][-1]
