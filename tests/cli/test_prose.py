"""Equations and amounts of money in an article's prose."""

import nbformat
import pytest
from bs4 import BeautifulSoup

from pokerkit_lab.cli.publishing.prose import as_html
from tools.notebooks import NOTEBOOKS


def parsed(markdown):
    return BeautifulSoup(as_html(markdown), "html.parser")


@pytest.mark.parametrize(
    "text",
    [
        "A $10 buy-in pays $45",
        "At $1/$2, or $0.50-$1, or in a $5+$0.50",
        "It costs 10$, or 20$ with a rebuy",
        "worth ($) and cost ($)",
        "It pays $10, in money ($EV)",
        "cEV and $EV differ, and $EV is what counts",
        "US$5 or $ 6 or 7 $",
    ],
)
def test_money_stays_text(text):
    assert as_html(text) == f"<p>{text}</p>\n"


@pytest.mark.parametrize(
    ("text", "equations", "whole"),
    [
        ("Pay $10 to win $x$, the $n$th time", ["x", "n"], "Pay $10 to win x, the nth time"),
        ("$2p$ and $3$", ["2p", "3"], "2p and 3"),
        (r"\$a\$ and \\$b\\$ and $\$5$", ["$5"], "$a$ and $b$ and $5"),
        ("$5 for `f$P` and `$x$`", [], "$5 for f$P and $x$"),
        ("$a_1 *\nb_2 * c$", ["a1*b2*c"], "a1*b2*c"),
        (r"$\text{<b>\&5\%}<1{,}326$", ["<b>&5%<1,326"], "<b>&5%<1,326"),
    ],
)
def test_equations_are_told_from_the_text_around_them(text, equations, whole):
    page = parsed(text)
    assert [math.get_text() for math in page.select("math")] == equations
    assert page.get_text().strip() == whole


@pytest.mark.parametrize("name", ["aligned", "align*", "split"])
@pytest.mark.parametrize("dollars", ["$$", ""])
def test_aligned_equations_have_rows_and_columns(name, dollars):
    rows = "a &= b \\label{first} \\\\\n+ c &= d"
    page = parsed(f"So\n{dollars}\\begin{{{name}}}\n{rows}\n\\end{{{name}}}{dollars}")
    cells = [[cell.get_text() for cell in row.select("mtd")] for row in page.select("mtr")]
    assert cells == [["a", "=b"], ["+c", "=d"]]
    assert page.math["display"] == "block"


@pytest.mark.parametrize("latex", [r"\binom43", r"\binom{4}3", r"\frac43", r"\tfrac 4{3}"])
def test_a_digit_is_an_argument_of_its_own(latex):
    assert [part.get_text() for part in parsed(f"${latex}$").mfrac.children] == ["4", "3"]


def test_a_heading_has_the_anchor_that_jupyterlab_gives_it():
    assert parsed("## The *pot* odds").h2["id"] == "The-pot-odds"


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_equation_of_the_book_is_typeset(path):
    cells = nbformat.read(path, as_version=4).cells
    for cell in (cell for cell in cells if cell.cell_type == "markdown"):
        page = parsed(cell.source)
        for code in page.select("code"):
            code.decompose()
        assert page.get_text().count("$") == cell.source.count(r"\$")
        assert "\\" not in page.get_text()
