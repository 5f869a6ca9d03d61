"""A notebook's Markdown as HTML, in which equations are MathML and amounts of money are text."""

import html
import re
from typing import Any, ClassVar
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath, MathInlineParser

from ...errors import InputError

# LaTeX that latex2mathml gets wrong, and what to give it instead.
_RESPELLINGS = {
    r"\{aligned\}": "{align*}",
    r"\\begin\{gather(ed|\*)?\}": r"\\begin{array}{c}",
    r"\\end\{gather(ed|\*)?\}": r"\\end{array}",
    r"\\label\{.*?\}": "",
    r"(\\[dt]?(?:binom|frac)) *(\d)": r"\1{\2}",  # \binom43 is 4 choose 3
    r"\\tag\b": r"\\qquad\\tag",
    r"\\(log|ln|exp)(?![a-z])": r"\\operatorname{\1}",
    r"\{,\}": r"\\text{,}",  # as in 1{,}326
}


class _Parser(MathInlineParser):
    # Pandoc's rule: no space just inside either dollar sign, and no digit after the second. We add
    # that no digit comes before the first, as in "10$", and that "($" ends nothing, as in "($EV)".
    SPECIFICATION: ClassVar = MathInlineParser.SPECIFICATION | {
        "inline_math_tex": (
            r"(?<![$\\\d])\$(?![\s)])(?P<math_inline_tex>(?:[^$\\`]|\\[\s\S])+)(?<![\s(])\$(?!\d)"
        )
    }


class _Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return _mathml(body, "inline")

    def block_math(self, body: str) -> str:
        return _mathml(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _mathml(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")

    def heading(self, text: str, level: int, **_: Any) -> str:
        """With the anchor that JupyterLab gives it. nbconvert's own way would garble MathML."""
        anchor = re.sub('<.*?>|"', "", text).replace(" ", "-")
        return f'<h{level} id="{anchor}">{text}</h{level}>\n'


def as_html(markdown: str) -> str:
    markdown = re.sub(r"\\\\\$(?!\$)", r"\\$", markdown)  # JupyterLab's way to write a dollar sign
    return MarkdownWithMath(_Renderer(escape=False), inline=_Parser()).render(markdown)


def _mathml(latex: str, display: str) -> str:
    respelled = latex
    for pattern, spelling in _RESPELLINGS.items():
        respelled = re.sub(pattern, spelling, respelled)
    try:
        math = convert_to_element(respelled, display=display)
    except Exception:  # its errors have no common class, and no words
        raise InputError(f"cannot typeset {latex}; mend it, or write \\$ for a dollar") from None
    for element in math.iter():
        # It leaves some characters as entities and some bare, and `\%` in text as it was typed.
        element.text = re.sub(r"\\([$%&#_{}])", r"\1", html.unescape(element.text or ""))
        if re.match(r"\\[A-Za-z]", element.text):
            raise InputError(f"cannot typeset {element.text} in {latex}; use a standard command")
        if element.tag == "mtext":  # which Chromium takes for space, so "pot + bet" would get none
            element.tag = "mn"
    return tostring(math, encoding="unicode")
