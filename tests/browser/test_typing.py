"""Typing as people do: key by key, with pauses, typos and Ctrl+Z."""

import pytest
from playwright.sync_api import expect

import pokerkit_lab as lab
from pokerkit_lab.widgets.base import script
from tools import jupyter
from tools.jupyter import box, control, show, type_into

PAUSE_MS = 700  # after which `box.js` takes the typing to have stopped
HEADS_UP = "lab.widgets.three_handed_explorer(stacks='30000 20000', payouts=None, ante=0)"
NOTEBOOK_CELLS = """() => jupyterapp.shell.currentWidget.content.model.toJSON().cells
    .map((cell) => [cell.id, cell.cell_type, cell.source, cell.execution_count])"""


def type_slowly(page, label, text):
    """Type over what the box holds. After each key and its pause, it holds just what was typed."""
    box(page, label).click()
    page.keyboard.press("Control+a")
    page.evaluate(f"window.skippedMs = {PAUSE_MS}")
    for length, key in enumerate(text, 1):
        page.keyboard.type(key)
        jupyter.catch_up(page)
        assert box(page, label).input_value() == text[:length]
    page.evaluate("window.skippedMs = -1")


def solved(page, spot):
    """Wait for the answer to this spot, with nothing over it."""
    expect(page.locator(".lab-spot")).to_have_text(spot)
    expect(page.locator(".lab-notice")).to_be_hidden()


def refused(page, words):
    expect(page.locator(".lab-notice")).to_contain_text(words)
    expect(page.get_by_text("The answer below is out of date")).to_be_visible()


def heads_up(big_blind=100, small_blind=50, **options):
    return lab.pushfold.solve([30000, 20000], blinds=(small_blind, big_blind), **options).spot


def click_in_place(page, button):
    """As a person does, without Playwright's own scrolling and waiting."""
    place = page.get_by_role("button", name=button).bounding_box()
    page.mouse.click(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)


def reading(page, label):
    return control(page, label).locator(".lab-box output")


def test_the_pause_is_the_pages_own():
    assert f"PAUSE_MS = {PAUSE_MS};" in script("controls/box.js")


def test_a_number_keeps_every_key_and_a_typo_is_mended_or_undone(page):
    show(page, HEADS_UP)
    type_slowly(page, "Big blind", "3K")
    solved(page, heads_up(3000))
    expect(reading(page, "Big blind")).to_have_text("= 3000")
    page.keyboard.press("Enter")

    type_slowly(page, "Big blind", "6.000")
    refused(page, "Big blind: 6.000 could be 6000 or 6")
    expect(page.get_by_role("button", name="Copy the set-up")).to_be_disabled()
    for key in ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Backspace", "Enter"]:
        page.keyboard.press(key)
    solved(page, heads_up(6000))

    for key, text, blind in [("ArrowUp", "6050", 6050), ("Control+z", "6000", 6000)]:
        page.keyboard.press(key)
        expect(box(page, "Big blind")).to_have_value(text)
        solved(page, heads_up(blind))


@pytest.mark.thorough
def test_a_german_browser_reads_a_decimal_comma_and_points_between_thousands(
    launched, address, folder
):
    german = jupyter.new_page(launched, locale="de-DE")
    jupyter.open_notebook(german, address, folder / "deutsch.ipynb")
    assert german.evaluate("(8.5).toLocaleString()") == "8,5"
    show(german, HEADS_UP)
    type_slowly(german, "Small blind", "8,5")
    type_slowly(german, "Big blind", "1.500,5")
    solved(german, heads_up(1500.5, 8.5))

    show(german, "lab.widgets.push_fold_explorer()")
    type_slowly(german, "Stack (bb)", "12,5")
    solved(german, lab.pushfold.solve([12.5, 12.5]).spot)
    expect(german.get_by_role("slider", name="Stack (bb)")).to_have_value("12.5")
    assert german.problems == []
    german.evaluate(f"{jupyter.KERNEL}.shutdown()")
    german.close()


def test_a_decimal_comma_reaches_the_solver_and_the_slider(page):
    show(page, "lab.widgets.push_fold_explorer()")
    type_slowly(page, "Stack (bb)", "12,5")
    solved(page, lab.pushfold.solve([12.5, 12.5]).spot)
    expect(page.get_by_role("slider", name="Stack (bb)")).to_have_value("12.5")


def test_a_list_is_typed_or_pasted_in_rows(page):
    explorer = show(page, "lab.widgets.three_handed_explorer(stacks='900 700', ante=0)")
    type_slowly(page, "BTN, SB, BB", "1k 2k 3k")
    box(page, "Prizes").fill("")
    page.keyboard.insert_text("1st\t$500\n2nd\t$300")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("3rd $90")
    paid = lab.pushfold.solve([1000, 2000, 3000], blinds=(50, 100), payouts=[500, 300, 90])
    solved(page, paid.spot)
    prizes = box(page, "Prizes")
    expect(prizes).to_have_value("1st\t$500\n2nd\t$300\n3rd $90")
    assert prizes.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    expect(explorer.locator(".lab-box output", has_text="500 / 300 / 90")).to_be_visible()


def test_cards_a_count_and_a_name_are_typed(page):
    explorer = show(page, "lab.widgets.equity_explorer(ranges=['AA', 'KK'], board='')")
    type_slowly(page, "Board", "qs9s4d")
    expect(explorer.locator(".lab-spot")).to_contain_text("AA against KK on Q♠ 9♠ 4♦")
    type_slowly(page, "Show player", "2")
    name = control(page, "Player 2").get_by_label("Name")
    name.fill("")
    name.press_sequentially("Bo  B\n", delay=100)
    expect(explorer.locator(".lab-title").first).to_contain_text("Bo B has")
    expect(control(page, "Bo B").get_by_label("Name")).to_have_value("Bo  B")


def test_a_refused_range_is_not_copied_even_by_the_click_that_ends_the_typing(page):
    show(page, "lab.widgets.equity_explorer(ranges=['AA', 'KK'], board='')")
    page.evaluate("navigator.clipboard.writeText('untouched')")
    box(page, "Player 1").fill("")
    page.keyboard.type("QQ+, AJx, KQs")
    click_in_place(page, "Copy the set-up")
    refused(page, "Player 1: cannot read 'AJx'")
    expect(box(page, "Player 1")).to_have_value("QQ+, AJx, KQs")
    jupyter.wait_for_kernel(page)
    assert page.evaluate("navigator.clipboard.readText()") == "untouched"


def test_a_lock_waits_for_enter_is_listed_and_comes_off_with_undo(page):
    explorer = show(page, "lab.widgets.river_explorer(ip='KK, 65s', raises='')")
    free = explorer.locator(".lab-spot").inner_text()
    solvers_hands = box(page, "Its hands").input_value()
    type_slowly(page, "Its hands", "77+, KQs")
    refused(page, "press Enter to lock it")
    expect(explorer.locator(".lab-spot")).to_have_text(free)
    page.keyboard.press("Enter")
    expect(explorer.locator(".lab-spot")).to_contain_text("When first to act, OOP is assumed")
    expect(explorer.locator(".lab-lock")).to_contain_text("At the startbet 15 with 99-77")
    expect(explorer.locator(".lab-screen")).to_contain_text("OOP does not hold 'TT+' here")
    expect(box(page, "Its hands")).to_have_value("77+, KQs")

    page.keyboard.press("Control+z")
    solved(page, free)
    expect(box(page, "Its hands")).to_have_value(solvers_hands)
    expect(explorer.locator(".lab-locks")).to_be_hidden()

    page.keyboard.press("Control+Shift+z")
    expect(explorer.locator(".lab-locks")).to_be_visible()
    type_into(page, "Its hands", "99, AQx")
    refused(page, "cannot read 'AQx'")
    explorer.get_by_role("button", name="Unlock all").click()
    solved(page, free)
    expect(box(page, "Its hands")).to_have_value(solvers_hands)


@pytest.mark.parametrize(("typed", "locked"), [("TT+, AQx", {}), ("TT+, AQs", {"SB": "TT+, AQs"})])
def test_on_a_slow_connection_text_stays_with_the_decision_it_was_typed_for(page, typed, locked):
    show(page, HEADS_UP)
    page.evaluate("window.lagMs = 400")
    box(page, "Its range").fill("")
    page.keyboard.type(typed)
    page.get_by_label("SB is all-in").click()
    jupyter.catch_up(page)
    jupyter.catch_up(page)  # for the replies to edits that were held back
    page.evaluate("window.lagMs = 0")
    solved(page, heads_up(locked=locked))
    expect(page.get_by_role("checkbox", name="Lock it")).not_to_be_checked()


def test_the_ordering_menu_acts_on_a_percentage_that_is_there(page):
    show(page, "lab.widgets.equity_explorer(ranges=['AA', 'KK'], board='')")
    type_slowly(page, "Player 1", "15%")
    control(page, "Player 1").get_by_label("Ordering").select_option("equity")
    by_equity = str(lab.Range("15%", ordering="equity"))
    expect(page.locator(".lab-range code").first).to_have_text(by_equity)
    expect(box(page, "Player 1")).to_have_value("15%")


def test_no_key_changes_the_notebook_and_undo_reaches_the_last_edit(page):
    explorer = show(page, "lab.widgets.push_fold_explorer()")
    page.locator(".jp-CodeCell .cm-content").last.click()
    page.keyboard.type("# an edit that the notebook could undo")
    cells = page.evaluate(NOTEBOOK_CELLS)
    type_into(page, "BB calls", "QQ+")
    expect(explorer.locator(".lab-spot")).to_contain_text("assumed to call SB with QQ+")
    explorer.get_by_role("tab", name="Ranges").click()
    page.keyboard.press("Control+z")
    solved(page, lab.pushfold.solve([10, 10]).spot)

    keys = ["Control+z"] * 3 + ["Control+Shift+z", "d", "d", "x", "a", "m", "v", "z", "Shift+M"]
    keys += ["Control+Backspace", "Control+Shift+ArrowUp", "Shift+Enter", "Control+Enter"]
    for clicked in (
        box(page, "Stack (bb)"),
        box(page, "SB shoves"),
        explorer.get_by_role("checkbox").first,
        explorer.get_by_role("tab").first,
        explorer.locator(".lab-toolbar > :has(> .lab-outcome)"),  # which is blank
    ):
        clicked.click()
        for key in keys:
            page.keyboard.press(key)
        jupyter.catch_up(page)
        assert page.evaluate(NOTEBOOK_CELLS) == cells

    page.keyboard.press("Escape")  # which hands the keys back
    page.keyboard.press("b")
    expect(page.locator(".jp-CodeCell")).to_have_count(len(cells) + 1)
    jupyter.command(page, "notebook:delete-cell")


def test_nothing_that_the_page_says_moves_the_grid(page):
    explorer = show(page, "lab.widgets.equity_explorer(ranges=['AA', 'KK'], board='')")
    grid = control(page, "Player 1").locator(".lab-grid")
    type_into(page, "Player 1", "AA\nQQ")
    expect(explorer.locator(".lab-range code").first).to_have_text("AA,QQ")
    place = grid.bounding_box()
    click_in_place(page, "Copy as code")
    expect(page.locator(".lab-outcome")).to_contain_text("Copied")
    assert grid.bounding_box() == place
    type_into(page, "Player 1", "AA\nQZ")
    refused(page, "cannot read 'QZ'")
    assert grid.bounding_box() == place

    start = grid.locator('[data-hand="AKs"]').bounding_box()
    end = grid.locator('[data-hand="ATs"]').bounding_box()
    page.mouse.move(start["x"] + 5, start["y"] + 5)
    page.mouse.down()
    expect(page.locator(".lab-notice")).to_be_hidden()
    page.mouse.move(end["x"] + 5, end["y"] + 5, steps=5)
    page.mouse.up()
    expect(box(page, "Player 1")).to_have_value("AA, QQ, ATs+")
    assert grid.bounding_box() == place


def test_a_paste_that_jupyter_cannot_send_is_refused_and_a_path_is_read(page):
    explorer = show(page, "lab.widgets.review_explorer()")
    history = box(page, "Hand history (paste yours over it)")
    sample = history.input_value()
    page.evaluate("text => navigator.clipboard.writeText(text.repeat(2 ** 20))", "Seat 1: Al\n")
    history.click()
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+v")
    refused(page, "save the hands in a file, and type its path here")
    assert history.input_value() == sample
    history.fill(str(lab.histories.SAMPLE))
    hands = len(lab.histories.read(lab.histories.SAMPLE))
    explorer.get_by_role("button", name="Cancel").click()  # the search for leaks
    expect(explorer.get_by_role("tab", name="Leaks")).to_have_attribute("aria-selected", "true")
    explorer.get_by_role("tab", name="Gains").click()
    expect(explorer.locator(".lab-result")).to_contain_text(f"Hand 1 of {hands}")


def test_a_click_on_the_tick_locks_what_was_typed_and_escape_does_not(page):
    show(page, HEADS_UP)
    type_slowly(page, "Its range", "77")
    page.keyboard.press("Escape")
    solved(page, heads_up())
    expect(box(page, "Its range")).not_to_have_value("77")
    type_slowly(page, "Its range", "99")
    page.get_by_role("checkbox", name="Lock it").click(delay=400)
    solved(page, heads_up(locked={"SB": "99"}))


def test_a_box_that_is_not_yet_typed_in_follows_the_decision(page):
    show(page, "lab.widgets.three_handed_explorer(locked={'SB': 'AA', 'BB vs SB': 'KK'})")
    page.evaluate("window.lagMs = 400")
    page.get_by_label("SB is all-in").click()
    box(page, "Its range").click()
    page.keyboard.press("Control+a")
    expect(box(page, "Its range")).to_have_value("KK")
    jupyter.catch_up(page)
    page.evaluate("window.lagMs = 0")
    page.keyboard.type("QQ")
    expect(box(page, "Its range")).to_have_value("QQ")


def test_undo_in_an_ordinary_ipywidget_leaves_the_notebook_alone(page):
    controls = "{'title': __import__('ipywidgets').Text('Hi', description='Title')}"
    show(page, f"lab.widgets.Explorer(lambda title: title, {controls})")
    page.locator(".jp-CodeCell .cm-content").last.click()
    page.keyboard.type("# mine")
    cells = page.evaluate(NOTEBOOK_CELLS)
    box(page, "Title").click()
    for _ in range(3):
        page.keyboard.press("Control+z")
    jupyter.catch_up(page)
    assert page.evaluate(NOTEBOOK_CELLS) == cells
