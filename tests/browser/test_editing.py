"""Painting, typing and picking cards in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import pokerkit_lab as lab
from tools import jupyter
from tools.jupyter import box, control, type_into

from ..widgets.pages import until

FLOP = "Jc7d2h"


@pytest.fixture(autouse=True)
def aces_against_kings(page):
    jupyter.show(page, f"lab.widgets.equity_explorer(ranges=['AA', 'KK'], board={FLOP!r})")


def cell(page, hand):
    return control(page, "Player 1").locator(f'[data-hand="{hand}"]')


def click(page, label, *buttons):
    for name in buttons:
        control(page, label).get_by_role("button", name=name, exact=True).click()


def shows(page, hands, board=FLOP):
    """Wait for the right range, and its equity."""
    expect(page.locator(".lab-range code").first).to_have_text(str(lab.Range(hands)))
    equity = lab.equity([hands, "KK"], board=board).equity[0]
    expect(page.locator(".lab-result td").first).to_have_text(f"{equity:.2%}")


def test_painting_changes_the_text_and_the_equity_and_can_be_undone(page):
    cell(page, "AKs").drag_to(cell(page, "ATs"))
    expect(box(page, "Player 1")).to_have_value("AA, ATs+")
    shows(page, "AA,ATs+")
    expect(cell(page, "AJs")).to_contain_text("%")
    cell(page, "AA").click()
    expect(box(page, "Player 1")).to_have_value("ATs+")
    page.keyboard.press("Control+z")
    expect(box(page, "Player 1")).to_have_value("AA, ATs+")
    click(page, "Player 1", "Undo")
    shows(page, "AA")
    click(page, "Player 1", "Redo")
    shows(page, "AA,ATs+")


def test_pasted_lines_stay_lines(page):
    box(page, "Player 1").fill("")
    page.keyboard.insert_text("AA # value\nQQ")
    shows(page, "AA,QQ")
    type_into(page, "Player 1", "Hand\tWeight\nAA\t50%\nJJ\t100%")
    shows(page, "AA:0.5,JJ")
    expect(box(page, "Player 1")).to_have_attribute("rows", "3")


def test_no_edit_is_lost_on_a_slow_connection(page):
    page.evaluate("window.lagMs = 500")
    hands = ["A2s", "K3s", "Q4s", "J5s", "T6s", "A2o", "K3o", "Q4o", "J5o", "T6o"]
    type_into(page, "Player 1", "QQ")
    for place in [cell(page, hand).bounding_box() for hand in hands]:
        page.mouse.click(place["x"] + 9, place["y"] + 9)
        page.wait_for_timeout(100)  # so that replies arrive between the clicks
    shows(page, ["QQ", *hands])

    cell(page, "22").click()
    box(page, "Player 1").fill("")
    typed = "JJ+, AKs, 76s"
    page.keyboard.type(typed, delay=120)
    box(page, "Board").fill("Qc 7s 2h")
    click(page, "Board", "3s")
    control(page, "Board").get_by_role("button", name="Slot 2").click()
    click(page, "Board", "8d")
    shows(page, typed, "Qc8d2h3s")
    expect(box(page, "Player 1")).to_have_value(typed)
    expect(box(page, "Board")).to_have_value("Qc 8d 2h 3s")
    jupyter.catch_up(page)
    page.evaluate("window.lagMs = 0")


def test_the_brush_single_suits_and_the_slider(page):
    editor = control(page, "Player 1")
    editor.get_by_label("Brush weight").fill("50")
    cell(page, "QQ").click()
    cell(page, "T9s").click(button="right")
    click(page, "Player 1", "Th9h")
    shows(page, "AA,QQ:0.5,Th9h:0.5")
    editor.get_by_label("Ordering").select_option("equity")
    editor.get_by_label("Top percent").fill("15")
    shows(page, lab.Range("15%", ordering="equity"))


def test_the_slider_stands_at_a_typed_percentage_whatever_the_board_blocks(page):
    type_into(page, "Board", "2c3d4h")
    type_into(page, "Player 1", "50%")
    shows(page, "50%", board="2c3d4h")
    slider = control(page, "Player 1").get_by_label("Top percent")
    assert float(slider.input_value()) == pytest.approx(lab.Range("50%").combos / 13.26, abs=0.25)


def test_the_keyboard_paints_and_leaves_the_notebook_alone(page):
    cell(page, "KK").click(button="right")
    control(page, "Player 1").locator(".lab-grid").focus()
    paint_queens = ["ArrowDown", "ArrowRight", "Space"]
    paint_a_fifth_of_two_hands = ["2", "ArrowDown", "ArrowRight", "Shift+ArrowRight"]
    jupyters_shortcuts = ["d", "d", "a"]  # which would delete the cell, and add one
    for key in paint_queens + paint_a_fifth_of_two_hands + jupyters_shortcuts:
        page.keyboard.press(key)
    shows(page, "AA,QQ,JJ:0.2,JTs:0.2")
    expect(page.locator(".jp-CodeCell")).to_have_count(3)


def test_control_s_saves_the_notebook(page):
    for focused in ("textarea", ".lab-grid", ".lab-deck button", "[role=tab]"):
        page.locator(".lab-explorer").locator(focused).first.focus()
        with page.expect_response(
            lambda response: response.request.method == "PUT" and "/api/contents/" in response.url
        ) as saving:
            page.keyboard.press("Control+s")
        assert saving.value.ok, focused
        jupyter.catch_up(page)


def test_any_card_can_be_changed_and_a_gap_is_a_prompt(page):
    click(page, "Board", "Slot 1: Jc", "Qs")
    shows(page, "AA", "Qs7d2h")
    dead_queen = control(page, "Dead").locator('[aria-label="Qs"]')
    expect(dead_queen).to_have_attribute("aria-disabled", "true")

    click(page, "Board", "7d")
    expect(page.locator(".lab-status")).to_have_text("Board: pick 1 more card")
    expect(page.locator(".lab-content")).to_have_class("lab-content lab-stale")
    shows(page, "AA", "Qs7d2h")
    expect(page.locator(".lab-explorer .lab-error:not(:empty)")).to_have_count(0)
    click(page, "Board", "Kd")
    expect(box(page, "Board")).to_have_value("Qs Kd 2h")
    shows(page, "AA", "QsKd2h")
    expect(page.locator(".lab-content")).to_have_class("lab-content")


def test_a_bad_range_shows_as_plain_words(page):
    type_into(page, "Player 1", "AA, <b>KZ</b>")
    words = "cannot read '<b>KZ</b>'"
    expect(box(page, "Player 1")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".lab-screen").get_by_role("alert")).to_contain_text(f"Player 1: {words}")
    expect(page.get_by_text("The answer below is out of date")).to_be_visible()
    shows(page, "AA")
    type_into(page, "Player 1", "AA, QQ")
    shows(page, "AA,QQ")


def saved(page, downloads):
    """Press Save, and give the file's name and path. Playwright hears of no download by Firefox."""
    if jupyter.BROWSER == "firefox":
        click(page, "Player 1", "Save")
        until(lambda: any(path.stat().st_size for path in downloads.glob("*.txt")))
        [path] = downloads.glob("*.txt")
        return path.name, path
    with page.expect_download() as download:
        click(page, "Player 1", "Save")
    return download.value.suggested_filename, download.value.path()


def test_a_range_is_saved_to_a_file_and_loaded_from_one(page, downloads, tmp_path):
    type_into(page, "Player 1", "TT+, AKs:0.25")
    name, path = saved(page, downloads)
    assert (name, lab.Range.load(path)) == ("Player 1.txt", lab.Range("TT+, AKs:0.25"))

    lab.Range("QQ, 76s:0.5").save(tmp_path / "theirs.txt", notation="flopzilla")
    with page.expect_file_chooser() as chooser:
        click(page, "Player 1", "Load")
    chooser.value.set_files(tmp_path / "theirs.txt")
    shows(page, "QQ, 76s:0.5")
    click(page, "Player 1", "Undo")
    shows(page, "TT+, AKs:0.25")
