"""The user's work outlives the page, the cell and the kernel."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools import jupyter
from tools.jupyter import box, control, show, type_into

CELL = "lab.widgets.equity_explorer(ranges=['AA', 'KK'], board='Jc7d2h')"
# As version 1 of the stored format has it.
STORED = {
    "version": 1,
    "time": 1_700_000_000_000,
    "origin": "another cell",
    "values": {
        "board": "Qs 9s 4d",
        "dead": "2c",
        "ranges": ["TT+,AKs:0.25", "76s", "random"],
        "names": ["Al", "Bo", "Cy"],
        "player": 2,
    },
}


def restore(page):
    page.get_by_role("button", name="Restore the set-up").click()


def holds(page, text):
    """Both the editor and the answer have this range."""
    expect(box(page, "Player 1")).to_have_value(text)
    expect(page.locator(".lab-range code").first).to_have_text(text.replace(" ", ""))


def paint(page, hand):
    control(page, "Player 1").locator(f'[data-hand="{hand}"]').click()


def restart(page):
    page.evaluate(f"{jupyter.KERNEL}.restart()")
    jupyter.wait_for_kernel(page)
    jupyter.run(page, place=0)


def test_work_survives_a_rerun_and_a_reload(page):
    # After a reload, JupyterLab gives the kernel 4 s to send all its widgets. With those of the
    # earlier tests, a busy machine misses that, and the explorer then does not answer.
    restart(page)
    show(page, CELL)
    expect(page.locator(".lab-memory button")).to_have_count(0)
    paint(page, "76s")
    holds(page, "AA, 76s")

    show(page)
    holds(page, "AA")  # the cell's keywords, until the user asks
    restore(page)
    holds(page, "AA, 76s")

    paint(page, "54s")
    holds(page, "AA, 76s, 54s")
    jupyter.command(page, "docmanager:save")
    page.reload()
    jupyter.wait_for_kernel(page)
    holds(page, "AA, 76s, 54s")
    paint(page, "32s")
    holds(page, "AA, 76s, 54s, 32s")


@pytest.mark.thorough  # the last test here has a new kernel too
def test_work_survives_a_restart(page):
    show(page, CELL)
    paint(page, "76s")
    holds(page, "AA, 76s")
    restart(page)
    show(page)
    holds(page, "AA")
    restore(page)
    holds(page, "AA, 76s")


def test_neither_a_slip_nor_a_restore_loses_other_work(page):
    show(page, CELL)
    paint(page, "76s")
    holds(page, "AA, 76s")
    show(page)
    paint(page, "22")
    holds(page, "AA, 22")
    restore(page)
    holds(page, "AA, 76s")
    page.get_by_label("Earlier set-ups").select_option(index=1)
    holds(page, "AA, 22")


def test_a_stored_set_up_of_version_1_opens_whole(page):
    key = "pokerkit_lab/explorer%2Fequity/old"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(STORED)])
    show(page, CELL)
    restore(page)
    expect(page.locator(".lab-spot")).to_have_text(
        "Al against Bo against Cy. TT+, AKs:0.25 against 76s against any two cards "
        "on Q♠ 9♠ 4♦, with 2♣ dead."
    )
    expect(page.locator(".lab-title").first).to_contain_text("Bo has")


def test_a_river_that_a_release_stored_opens_whole(page):
    released = Path(__file__).parents[1] / "released/fbf14b6/set_ups.json"
    stored = STORED | {"values": json.loads(released.read_text(encoding="utf-8"))["river"]}
    key = "pokerkit_lab/explorer%2Friver/old"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(stored)])
    explorer = show(page, "lab.widgets.river_explorer(oop='AA', ip='KK', ip_bets='', raises='')")
    restore(page)
    expect(explorer.locator(".lab-spot")).to_contain_text(
        "Bets are 25% of the pot or all-in for OOP but 50% or 125% for IP. Raises are 100%. "
        "When first to act, OOP is assumed to"
    )
    expect(box(page, "OOP bets on the river")).to_have_value("25% all-in")
    expect(explorer.get_by_label("check, bet 10", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )


def test_an_editor_by_itself_remembers_too(page):
    jupyter.run(page, "editor = lab.widgets.RangeEditor('AA')\neditor")
    type_into(page, "Range", "JJ+")
    expect(control(page, "Range")).to_contain_text("24 combos")
    jupyter.run(page)
    expect(box(page, "Range")).to_have_value("AA")
    restore(page)
    expect(box(page, "Range")).to_have_value("JJ+")


def test_a_notebook_that_is_reopened_with_no_kernel_shows_a_picture_and_keeps_the_work(page):
    show(page, CELL)
    paint(page, "76s")
    holds(page, "AA, 76s")
    output = page.locator(".jp-CodeCell").nth(1).locator(".jp-OutputArea")
    picture = output.get_by_alt_text("The answer")
    expect(picture).to_be_hidden()
    jupyter.command(page, "docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.reload()
    expect(output.get_by_text("model not found")).to_be_attached()
    expect(output.get_by_text("model not found")).to_be_hidden()
    expect(output.get_by_text("Run this cell to use the explorer")).to_be_visible()
    assert picture.evaluate("image => image.decode().then(() => image.width)") > 400

    jupyter.wait_for_kernel(page)
    jupyter.run(page, place=0)
    show(page)
    holds(page, "AA")
    expect(picture).to_be_hidden()
    restore(page)
    holds(page, "AA, 76s")
