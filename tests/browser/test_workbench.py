"""The explorer in real JupyterLab. Set POKERKIT_LAB_SCREENSHOTS to a folder to keep pictures of it."""

import os
import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import pokerkit_lab as lab

from . import jupyter

pytestmark = pytest.mark.skipif(not jupyter.chromium() and not os.environ.get("CI"), reason="needs Chromium")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="module")
def opened(tmp_path_factory, folder):
    cell = nbformat.v4.new_code_cell("import pokerkit_lab as lab\nlab.widgets.equity_explorer()")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), folder / "try.ipynb")
    with jupyter.server(tmp_path_factory.mktemp("home"), folder) as address, jupyter.browser(height=2400) as page:
        jupyter.run_all(page, address("try.ipynb"))
        expect(page.locator(".lab-result")).to_contain_text("exact")
        for theme in ("Dark", "Light"):
            jupyter.command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
            expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
            expect(page.locator("#jupyterlab-splash")).to_have_count(0)
            if keep := os.environ.get("POKERKIT_LAB_SCREENSHOTS"):
                page.locator('[data-hand="AJs"]').first.hover()
                page.locator(".lab-explorer").screenshot(path=Path(keep) / f"{theme.lower()}.png")
        yield page


@pytest.fixture
def page(opened):
    """With aces against kings on a known flop."""
    for name, text in (("Player 1", "AA"), ("Player 2", "KK"), ("Board", "Jc 7d 2h"), ("Dead", "")):
        type_into(opened, name, text)
    control(opened, "Player 1").get_by_label("Brush weight").fill("100")
    shows(opened, "AA")
    yield opened
    assert opened.problems == []


def control(page, name):
    return page.locator(".lab-control").filter(has=page.locator(f'b:text-is("{name}")'))


def box(page, name):
    return control(page, name).locator("label input")


def type_into(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")


def cell(page, hand):
    return control(page, "Player 1").locator(f'[data-hand="{hand}"]')


def shows(page, hands, board="Jc7d2h"):
    """Wait for the right equity."""
    expect(page.locator(".lab-result td").first).to_have_text(f"{lab.equity([hands, 'KK'], board=board).equity[0]:.4%}")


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
    for key in ("ArrowDown", "ArrowRight", "Space", "2", "ArrowDown", "ArrowRight", "Shift+ArrowRight", "d", "d", "a"):
        page.keyboard.press(key)
    shows(page, "AA,QQ,JJ:0.2,JTs:0.2")
    expect(page.locator(".jp-CodeCell")).to_have_count(1)


def test_picking_a_board_greys_out_its_cards(page):
    control(page, "Board").get_by_role("button", name="Ks").click()
    shows(page, "AA", "Jc7d2hKs")
    expect(control(page, "Dead").locator('[aria-label="Ks"]')).to_have_attribute("aria-disabled", "true")


def test_a_bad_range_shows_as_plain_words(page):
    type_into(page, "Player 1", "AA, <b>KZ</b>")
    expect(control(page, "Player 1").get_by_role("alert")).to_contain_text("cannot read '<b>KZ</b>'")
    expect(page.locator(".lab-result")).to_have_count(0)
    type_into(page, "Player 1", "AA, QQ")
    shows(page, "AA,QQ")


def test_copy_and_export(page, folder):
    page.get_by_role("button", name="Copy as code").click()
    expect(page.locator(".lab-code")).to_contain_text("Copied")
    assert "ranges = (lab.Range('AA'), lab.Range('KK'))" in page.evaluate("navigator.clipboard.readText()")
    for name in ("equity", "equity-2"):
        page.get_by_role("button", name="Export", exact=True).click()
        expect(page.get_by_text(re.compile(f"Saved figures.{name}.svg"))).to_be_visible()
    assert len(list(folder.glob("figures/equity*"))) == 8
