"""A table as LaTeX that needs only booktabs. One too large for a page is cut into several."""

import re
import textwrap
import unicodedata
from itertools import product

import pandas as pd

from .tables_text import STDERR

_GREEK = (
    "α alpha β beta γ gamma δ delta ε epsilon η eta θ theta κ kappa λ lambda μ mu ν nu π pi ρ rho "
    "σ sigma τ tau φ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Π Pi Σ Sigma Φ Phi "
    "Ω Omega"
)
_FRACTIONS = {sign: unicodedata.normalize("NFKD", sign).split("⁄") for sign in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}

# pandas' own escaping leaves out < > | [ and *, and every sign that is not ASCII.
_ESCAPES = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "%_&#${}"},
        **{sign: f"{{{sign}}}" for sign in "[]*`"},  # which would join a \\ or a ! before them
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "…": r"\dots{}",
        "\N{NO-BREAK SPACE}": "~",
        **dict.fromkeys("♠♤", r"$\spadesuit$"),
        **dict.fromkeys("♥♡", r"$\heartsuit$"),
        **dict.fromkeys("♦♢", r"$\diamondsuit$"),
        **dict.fromkeys("♣♧", r"$\clubsuit$"),
        "\N{VARIATION SELECTOR-16}": "",  # which follows a suit that is pasted as an emoji
        **{letter: f"$\\{name}$" for letter, name in re.findall(r"(\w) (\w+)", _GREEK)},
        **{sign: f"$\\frac{{{above}}}{{{below}}}$" for sign, (above, below) in _FRACTIONS.items()},
        **dict.fromkeys("√✓", r"$\surd$"),
        "≠": r"$\neq$",
        "±": r"$\pm$",
        "×": r"$\times$",
        "−": "$-$",
        "∞": r"$\infty$",
        "≈": r"$\approx$",
        "≤": r"$\leq$",
        "≥": r"$\geq$",
        "→": r"$\rightarrow$",
    }
)

# What fits a page of the standard classes, in small type. Widths are counted in digits.
_PAGE_LINES = 40
_PAGE_WIDTH = 78
_GAP = 2.6  # between two columns
_WIDEST_CELL = 40
_NARROWEST_HEADING = 10
_FLOATS_AT_ONCE = 12  # LaTeX fails if too many wait for a page


def latex(columns: list[list[str]], sides: list[str], caption: str, *, keys: int) -> str:
    """Floats, of which the first has the caption. Each has the headings and the `keys` columns."""
    lines = list(map(_wrapped, columns))  # [column, row, line]
    widths = [max(_width(line) for cell in cells for line in cell) + _GAP for cells in lines]
    heights = [max(map(len, row)) for row in zip(*lines, strict=True)]
    floats: list[str] = []
    for place in range(1, len(columns)):
        if columns[place][0] == STDERR:  # which must stay beside its figure
            widths[place - 1 : place + 1] = [widths[place - 1] + widths[place], 0]
    for across, down in product(_pages(widths, _PAGE_WIDTH, keys), _pages(heights, _PAGE_LINES, 1)):
        headings = [_stacked(lines[column][0], sides[column], "b") for column in across]
        rows = [[_stacked(lines[column][row], "left", "t") for column in across] for row in down]
        styler = pd.DataFrame(rows[1:], columns=headings, dtype=object).style.hide(axis="index")
        formats = "".join(sides[column][0] for column in across)
        tabular = styler.to_latex(column_format=formats, hrules=True)
        above = f"\\caption{{{_escaped(caption)}}}\n\\smallskip\n" if caption and not floats else ""
        flush = "\\clearpage\n" if floats and len(floats) % _FLOATS_AT_ONCE == 0 else ""
        start = f"{flush}\\begin{{table}}[!htbp]\n\\centering\n{above}\\small\n"
        floats.append(f"{start}{tabular}\\end{{table}}\n")
    return "% Needs \\usepackage{booktabs}\n" + "\n".join(floats)


def _wrapped(column: list[str]) -> list[list[str]]:
    """[row, line]. A heading is broken between words, to be about as wide as its cells."""
    heading, *cells = column
    body = [textwrap.wrap(cell, _WIDEST_CELL) or [""] for cell in cells]
    width = max([_NARROWEST_HEADING, *(len(line) for cell in body for line in cell)])
    whole_unit = re.sub(r" (?=[^()]{0,12}\)$)", "\N{NO-BREAK SPACE}", heading)
    head = textwrap.wrap(whole_unit, width, break_long_words=False, break_on_hyphens=False)
    return [head or [""], *body]


def _width(line: str) -> float:
    """In digits. A capital or a sign is about half as wide again."""
    return len(line) + len(re.findall("[A-Z%+±−—♠♥♦♣mw]", line)) / 2


def _pages(sizes: list[float] | list[int], room: float, repeated: int) -> list[list[int]]:
    """The places of the rows or columns that go together. Each group repeats the first few."""
    start = list(range(len(sizes))[:repeated])
    pages = [[*start]]
    for place in range(repeated, len(sizes)):
        is_full = sum(sizes[each] for each in [*pages[-1], place]) > room
        if is_full and sizes[place] and pages[-1] != start:
            pages.append([*start])
        pages[-1].append(place)
    return pages


def _stacked(lines: list[str], side: str, anchor: str) -> str:
    """A cell, whose top or bottom line is level with its row."""
    joined = " \\\\ ".join(map(_escaped, lines))
    stack = f"\\begin{{tabular}}[{anchor}]{{@{{}}{side[0]}@{{}}}}{joined}\\end{{tabular}}"
    return stack if len(lines) > 1 else joined


def _escaped(text: str) -> str:
    """Two hyphens are kept from becoming a dash."""
    return re.sub("(?<=-)(?=-)", "{}", text.translate(_ESCAPES))
