"""The explorer of a played hand."""

import threading
from unittest import mock

import pytest

from pokerkit_lab import InputError, histories, widgets
from pokerkit_lab._core import runtime
from pokerkit_lab.game.preflop import Preflop
from pokerkit_lab.histories import SAMPLE, read
from pokerkit_lab.widgets.recipes import preflop, review

from ..histories.dealing import write
from ..histories.hands import hand_of, scripted
from .pages import change, page, until

CARDS = "Ah 9d Kc Jd 7s 7h"


def folds(*holdings):
    """Heads-up hands at 4 big blinds, each of which the small blind folds."""
    return "\n\n".join(write(scripted([400, 400], ["fold"], cards)) for cards in holdings)


def press(explorer, label):
    """Press a button of the toolbar, and give the last thing that its page is told."""
    [button] = [x for x in explorer._toolbar.children if getattr(x, "description", "") == label]
    with mock.patch.object(explorer._toolbar.outcome, "send") as send:
        button.click()
    return send.call_args and send.call_args.args[0]


@pytest.fixture
def held():
    """Each search for leaks waits to be `released`, and is noted when `begun` and when `ended`."""
    find_leaks, state = histories.find_leaks, mock.Mock(begun=[], ended=[])
    state.released = threading.Event()

    def waiting(hands, **options):
        state.begun.append(options)
        try:
            with runtime.progress("Reviewing") as report:
                while not state.released.wait(0.01):
                    report(0.5)
        finally:
            state.ended.append(options)
        return find_leaks(hands, **options)

    with mock.patch.object(histories, "find_leaks", waiting):
        yield state
        state.released.set()


def test_a_paste_starts_at_its_first_hand_and_rings_the_heros_cards():
    explorer = widgets.review_explorer(text=SAMPLE, which=9)
    change(explorer, text=write(scripted([900, 700], ["fold"], "As Ks")))
    shown = page(explorer)
    assert shown["lines"][0].startswith("A mistake: folding A♠K♠")
    assert shown["views"][0]["marked"] == [1]
    assert shown["table"][1:] == [["SB", "Ann", "900", "AsKs fold"], ["BB", "Bo", "700", "posted"]]


def test_with_no_verdict_the_table_still_shows_and_two_ranges_price_a_raise():
    explorer = widgets.review_explorer(text=SAMPLE, which=8, deepest=10)
    assert page(explorer)["lines"][0] == "No verdict"
    assert (len(page(explorer)["table"]), explorer.figure) == (3, None)
    exec(explorer.code, {})
    change(explorer, deepest=40, opens="50%", raiser_calls="15%")
    assert explorer.result.gain == read(SAMPLE)[7].review(opens="50%", raiser_calls="15%").gain


def test_a_hand_that_cannot_be_read_is_named_on_screen():
    text = write(scripted([900, 700], ["fold"]))
    explorer = widgets.review_explorer(text=text + text[:200])
    told = "Left out, by cause: damaged or not adding up (1). The first of those: hand #1, line"
    assert told in page(explorer)["lines"][-1]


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
    with mock.patch.object(type(hand), "review", autospec=True) as reviewing:
        reviewing.return_value = explorer.result
        change(explorer, rank_after_ante=False)
        assert reviewing.call_args.kwargs["rank_after_ante"] is False
        assert "rank_after_ante=False" in explorer.call
        change(explorer, rank_after_ante=None)
        assert "rank_after_ante" not in reviewing.call_args.kwargs
        assert explorer.controls["rank_after_ante"].index == 0


def test_many_hands_lead_with_their_leaks_and_a_listed_hand_opens(tmp_path):
    (tmp_path / "hands.txt").write_text(folds("Ks Qs", "As Ad", "Ks Kd", "As Ks", "Js Jd", "7s 2d"))
    explorer = widgets.review_explorer(text=tmp_path)
    assert explorer.result.cards == "KsQs"
    shown = page(explorer)
    ranking, worst, figures = shown["tables"]
    assert shown["lines"][0] == "1 leak in 6 hands of Ann"
    assert (ranking["title"], ranking["rows"][1][1]) == ("Leaks", "5 of 6")
    assert shown["views"][0]["title"].startswith("Too tight in the small blind")
    assert figures["rows"][1] == ["VPIP", "6", "0%", "83%"]

    explorer.folder = tmp_path
    for name in ("leaks.html", "leaks-2.html"):
        assert press(explorer, "Save the report") == {"words": f"Saved {tmp_path / name}"}
        assert "1 leak in 6 hands" in (tmp_path / name).read_text(encoding="utf-8")
    explorer._on_button("link", worst["links"][0])
    assert page(explorer)["lines"][0].startswith("A mistake: folding A♠A♦")


def test_few_mistakes_are_no_leak_and_one_hand_leads_with_its_verdict():
    explorer = widgets.review_explorer(text=folds("As Ad"))
    tabs = explorer.controls["tab"]
    assert tabs.value == "Gains"
    change(explorer, text=folds("As Ad", "7s 2d"))
    assert "too few mistakes for a leak" in page(explorer)["tables"][0]["title"]
    change(explorer, text=folds("7s 3d", "7s 2d"))
    assert (page(explorer)["views"], explorer.error) == ([], "")
    exec(explorer.code, {})
    change(explorer, which=3, tab="Leaks")  # which has no verdict to give, and the same leaks
    assert (explorer.result, page(explorer)["lines"][0]) == (
        None,
        "No leak found in 2 hands of Ann",
    )
    change(explorer, text=folds("Ks Kd"))
    assert (tabs.value, explorer.result.cards) == ("Gains", "KsKd")


def test_the_search_goes_on_while_hands_are_looked_at_and_is_made_once(held):
    explorer = widgets.review_explorer(text=folds("As Ad", "Ks Kd"))
    until(lambda: explorer._screen.busy.endswith("Finding leaks: 50%"))
    assert not explorer._screen.is_refining  # so it can be cancelled
    assert "out of date" in press(explorer, "Save the report")["error"]
    change(explorer, which=2)
    assert page(explorer)["lines"][0].startswith("A mistake: folding K♠K♦")
    change(explorer, tab="Ranges")
    assert held.ended == []
    held.released.set()
    change(explorer, tab="Leaks")
    change(explorer, which=1, leak=2, tab="Leaks")
    assert page(explorer)["lines"][0] == "No leak found in 2 hands of Ann"
    assert len(held.begun) == 1


def test_the_search_ends_if_it_is_cancelled_or_its_facts_change(held):
    explorer = widgets.review_explorer(text=folds("As Ad", "Ks Kd"))
    until(lambda: explorer._screen.busy)
    explorer._on_button("cancel")
    until(lambda: len(held.ended) == 1 and explorer.error == "Cancelled")
    explorer._on_button("start")
    until(lambda: len(held.begun) == 2)
    change(explorer, tab="Gains", locked="BB call vs SB shove AA")
    until(lambda: len(held.ended) == 2)
    held.released.set()
    change(explorer, tab="Leaks")
    assert held.begun[2]["locked"] == {"BB vs SB shove": {"call": "AA"}}
    assert "as was given for BB vs SB shove" in page(explorer)["lines"][1]


def test_a_slow_hand_does_not_hold_up_the_opening_or_the_search(held):
    text = write(scripted([400] * 4, ["fold"] * 3, CARDS), hero=2)
    explorer = widgets.review_explorer(text=f"{text}\n\n{folds('As Ad')}")
    until(lambda: held.begun)
    assert explorer.result is None
    held.released.set()
    assert page(explorer)["lines"][0].startswith("No leak found in 2 hands")
    assert explorer.result.decision == "SB"


def test_locks_are_read_from_lines():
    typed = "button opens top 60%\nBTN jam: AA:0.5; bb 3bet vs UTG+1 open, co call 22+, A2s+"
    assert review.locks(typed) == {
        "BTN": {"open": "top 60%", "shove": "AA:0.5"},
        "BB vs UTG1 open, CO call": {"3-bet": "22+, A2s+"},
    }
    text = write(scripted([1500, 1500], [200, "fold"], CARDS), hero=1)
    locked = {"SB": {"open": "QQ+"}, "SB vs BB 3-bet shove": {"call": "AA"}}
    explorer = widgets.review_explorer(text=text, locked="SB open QQ+\nSB call vs BB 3-bet jam AA")
    assert explorer.result.locks_used == tuple(locked)
    assert explorer.result.lead == read(text)[0].review(locked=locked).lead


def test_a_later_decision_is_reviewed_and_opened_in_place():
    explorer = widgets.review_explorer(text=write(scripted([1200, 1200], [200, 1200], CARDS)))
    assert page(explorer)["lines"][-1].endswith("Decision 1 of 2.")
    change(explorer, turn=2)
    parts = explorer.children
    press(explorer, "Open the table")
    [table] = explorer.children
    assert table.controls["line"].value == "raise to 200, all-in"
    press(table, "← Back to the review")
    assert explorer.children == parts


MONEY = {"payouts": "$50 $30 $20 $10", "players_left": 12, "chips_in_play": 30_000}


@pytest.mark.parametrize(
    ("stacks", "moves", "options"),
    [
        ([900, 1200, 1100], ["fold", 250], MONEY | {"bounties": [5, 10, 20], "progressive": 0.5}),
        ([900, 500, 600], ["fold", "call", 500], {"payouts": [5, 3, 2], "field": [400]}),
        ([600, 600], ["call", 600], {"limp": False, "sizes": []}),
        ([2500, 2500], [300], {"sizes": [[2.5], [7]], "locked": {"SB": {"raise to 300": "40%"}}}),
    ],
)
def test_the_tables_explorer_opens_at_a_reviewed_decision(stacks, moves, options):
    verdict = hand_of(stacks, moves, CARDS, hero=len(stacks) - 1).review(**options)
    explorer = widgets.preflop_explorer(review=verdict, tab="Gains")
    assert page(explorer)["views"]
    solved = explorer._recipe.latest(preflop.solution)
    assert solved.game.table.describe() == verdict.solution.game.table.describe()
    assert Preflop.describe(solved.game.rules) == Preflop.describe(verdict.solution.game.rules)
    for keyword in ("played", "after_flop"):
        assert solved.setup[keyword] == verdict.solution.setup[keyword]
    assert set(solved.locked) == set(verdict.setup["locked"])
    values = solved.values(explorer.controls["line"].value).loc[verdict.values.index[0]]
    gains = (values - values.iloc[0]).to_numpy()
    expected = verdict.values.iloc[0].to_numpy()
    assert gains == pytest.approx(expected, abs=0.1 * verdict.big_blind_worth)


def test_a_keyword_replaces_a_reviews_fact_and_a_review_needs_a_solution():
    text = write(scripted([500, 500], ["fold"], CARDS)).replace("Tournament #4100, ", "")
    verdict = read(text)[0].review(rake=0.05, rake_cap=30)
    assert "rake" in page(widgets.preflop_explorer(review=verdict))["spot"]
    assert (
        "rake" not in page(widgets.preflop_explorer(review=verdict, rake=0, rake_cap=None))["spot"]
    )
    with pytest.raises(InputError, match=r"no solved spot to open\. The effective stack"):
        widgets.preflop_explorer(review=read(text)[0].review(deepest=2))
