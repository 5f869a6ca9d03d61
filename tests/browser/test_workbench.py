"""The explorer in real JupyterLab.

Set POKERKIT_LAB_SCREENSHOTS to a folder to keep pictures of it.
"""

import os
import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import pokerkit_lab as lab

from . import jupyter

should_run = jupyter.chromium() or os.environ.get("CI")
pytestmark = pytest.mark.skipif(not should_run, reason="needs Chromium")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="module")
def opened(tmp_path_factory, folder):
    cell = nbformat.v4.new_code_cell("import pokerkit_lab as lab\nlab.widgets.equity_explorer()")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), folder / "try.ipynb")
    home = tmp_path_factory.mktemp("home")
    with jupyter.server(home, folder) as address, jupyter.browser(height=2400) as page:
        jupyter.run_all(page, address("try.ipynb"))
        expect(page.locator(".lab-result")).to_contain_text("exact")
        for theme in ("Dark", "Light"):
            change_theme(page, f"JupyterLab {theme}")
            keep_screenshot(page, f"{theme.lower()}.png")
        yield page


def change_theme(page, theme):
    jupyter.command(page, "apputils:change-theme", theme=theme)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)


def keep_screenshot(page, name):
    screenshots = os.environ.get("POKERKIT_LAB_SCREENSHOTS")
    if screenshots:
        page.locator('[data-hand="AJs"]').first.hover()
        page.locator(".lab-explorer").screenshot(path=Path(screenshots) / name)


@pytest.fixture
def page(opened):
    """With aces against kings on a known flop."""
    type_into(opened, "Player 1", "AA")
    type_into(opened, "Player 2", "KK")
    type_into(opened, "Board", "Jc 7d 2h")
    type_into(opened, "Dead", "")
    control(opened, "Player 1").get_by_label("Brush weight").fill("100")
    shows(opened, "AA")
    yield opened
    assert opened.problems == []


def control(page, name):
    return page.locator(".lab-control").filter(has=page.locator(f'b:text-is("{name}")'))


def box(page, name):
    return control(page, name).get_by_role("textbox")


def type_into(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")


def cell(page, hand):
    return control(page, "Player 1").locator(f'[data-hand="{hand}"]')


def shows(page, hands, board="Jc7d2h"):
    """Wait for the right equity."""
    equity = lab.equity([hands, "KK"], board=board).equity[0]
    expect(page.locator(".lab-result td").first).to_have_text(f"{equity:.4%}")


def test_painting_changes_the_text_and_the_equity_and_can_be_undone(page):
    cell(page, "AKs").drag_to(cell(page, "ATs"))
    expect(box(page, "Player 1")).to_have_value("AA, ATs+")
    shows(page, "AA,ATs+")
    expect(cell(page, "AJs")).to_contain_text("%")
    cell(page, "AA").click()
    expect(box(page, "Player 1")).to_have_value("ATs+")
    page.keyboard.press("Control+z")
    expect(box(page, "Player 1")).to_have_value("AA, ATs+")
    control(page, "Player 1").get_by_role("button", name="Undo").click()
    shows(page, "AA")


def test_pasted_lines_stay_lines(page):
    box(page, "Player 1").fill("")
    page.keyboard.insert_text("AA # value\nQQ")
    shows(page, "AA,QQ")
    type_into(page, "Player 1", "Hand\tWeight\nAA\t50%\nJJ\t100%")
    shows(page, "AA:0.5,JJ")
    expect(box(page, "Player 1")).to_have_attribute("rows", "3")


def test_quick_clicks_are_all_kept(page):
    hands = ["A2s", "K3s", "Q4s", "J5s", "T6s", "A2o", "K3o", "Q4o", "J5o", "T6o"]
    for place in [cell(page, hand).bounding_box() for hand in hands]:
        page.mouse.click(place["x"] + 9, place["y"] + 9)
    shows(page, ["AA", *hands])


def test_the_brush_single_suits_and_the_slider(page):
    editor = control(page, "Player 1")
    editor.get_by_label("Brush weight").fill("50")
    cell(page, "QQ").click()
    cell(page, "T9s").click(button="right")
    editor.get_by_role("button", name="Th9h").click()
    shows(page, "AA,QQ:0.5,Th9h:0.5")
    editor.get_by_label("Ordering").select_option("equity")
    editor.get_by_label("Top percent").fill("15")
    shows(page, lab.Range("15%", ordering="equity"))


def test_the_keyboard_paints_and_leaves_the_notebook_alone(page):
    cell(page, "KK").click(button="right")
    control(page, "Player 1").locator(".lab-grid").focus()
    paint_queens = ["ArrowDown", "ArrowRight", "Space"]
    paint_a_fifth_of_two_hands = ["2", "ArrowDown", "ArrowRight", "Shift+ArrowRight"]
    jupyters_shortcuts = ["d", "d", "a"]  # which would delete the cell, and add one
    for key in paint_queens + paint_a_fifth_of_two_hands + jupyters_shortcuts:
        page.keyboard.press(key)
    shows(page, "AA,QQ,JJ:0.2,JTs:0.2")
    expect(page.locator(".jp-CodeCell")).to_have_count(1)


def test_picking_a_board_greys_out_its_cards(page):
    control(page, "Board").get_by_role("button", name="Ks").click()
    shows(page, "AA", "Jc7d2hKs")
    dead_king = control(page, "Dead").locator('[aria-label="Ks"]')
    expect(dead_king).to_have_attribute("aria-disabled", "true")


def test_a_bad_range_shows_as_plain_words(page):
    type_into(page, "Player 1", "AA, <b>KZ</b>")
    alert = control(page, "Player 1").get_by_role("alert")
    expect(alert).to_contain_text("cannot read '<b>KZ</b>'")
    expect(page.locator(".lab-result")).to_have_count(0)
    type_into(page, "Player 1", "AA, QQ")
    shows(page, "AA,QQ")


def test_copy_and_export(page, folder):
    page.get_by_role("button", name="Copy as code").click()
    expect(page.locator(".lab-code")).to_contain_text("Copied")
    clipboard = page.evaluate("navigator.clipboard.readText()")
    assert "ranges = (lab.Range('AA'), lab.Range('KK'))" in clipboard
    for name in ("equity", "equity-2"):
        page.get_by_role("button", name="Export", exact=True).click()
        expect(page.get_by_text(re.compile(f"Saved figures.{name}.svg"))).to_be_visible()
    assert len(list(folder.glob("figures/equity*"))) == 8
