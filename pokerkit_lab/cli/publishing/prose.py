"""A notebook's Markdown as HTML, in which equations are MathML and amounts of money are text."""

import html
import re
from typing import Any, ClassVar
from xml.etree.ElementTree import tostring

from bs4 import BeautifulSoup
from latex2mathml.converter import convert_to_element
from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath, MathInlineParser

from ...errors import InputError

# Pandoc's rule: no space just inside either dollar sign, and no digit after the second. We add
# that no digit comes before the first, as in "10$", and that "($" ends nothing, as in "($EV)".
_INLINE_EQUATION = (
    r"(?<![$\\\d])\$(?![\s)])(?P<math_inline_tex>(?:[^$\\`]|\\[\s\S])+)(?<![\s(])\$(?!\d)"
)
# LaTeX that latex2mathml gets wrong, and what to give it instead.
_RESPELLINGS = {
    r"\{aligned\}": "{align*}",
    r"\\begin\{gather(ed|\*)?\}": r"\\begin{array}{c}",
    r"\\end\{gather(ed|\*)?\}": r"\\end{array}",
    r"\\label\{.*?\}": "",
    r"\{,\}": r"\\text{,}",  # as in 1{,}326
}


class _Parser(MathInlineParser):
    SPECIFICATION: ClassVar = MathInlineParser.SPECIFICATION | {"inline_math_tex": _INLINE_EQUATION}


class _Renderer(IPythonRenderer):
    """It leaves each equation's LaTeX in a `<tex>` element, and a picture's address as it is."""

    image = HTMLRenderer.image

    def inline_math(self, body: str) -> str:
        return f'<tex display="inline">{html.escape(body)}</tex>'

    def block_math(self, body: str) -> str:
        return f'<tex display="block">{html.escape(body)}</tex>'

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def parsed(markdown: str) -> Any:
    """Markdown as a tree of HTML, whose equations are not yet `typeset`."""
    renderer = _Renderer(escape=False, exclude_anchor_links=True)
    markdown = re.sub(r"\\\\\$(?!\$)", r"\\$", markdown)  # JupyterLab's way to write a dollar sign
    text = MarkdownWithMath(renderer, inline=_Parser(hard_wrap=False)).render(markdown)
    return BeautifulSoup(text, "html.parser")


def typeset(tree: Any) -> str:
    """The HTML of a `parsed` tree, with MathML, and with the anchors that JupyterLab gives."""
    for heading in tree.select("h1, h2, h3, h4, h5, h6"):
        heading.attrs.setdefault("id", heading.get_text().replace(" ", "-"))
    for equation in tree.select("tex"):
        mathml = _mathml(equation.get_text(), equation["display"])
        equation.replace_with(BeautifulSoup(mathml, "html.parser"))
    return str(tree)


def _mathml(latex: str, display: str) -> str:
    respelled = latex
    for pattern, spelling in _RESPELLINGS.items():
        respelled = re.sub(pattern, spelling, respelled)
    try:
        math = convert_to_element(respelled, display=display)
    except Exception as error:  # its errors have no common class, and no words
        fault = f"cannot typeset {latex} ({type(error).__name__})"
        raise InputError(f"{fault}; mend it, or write \\$ for a dollar sign") from None
    for element in math.iter():
        # It leaves some characters as entities and some bare, and `\%` in text as it was typed.
        element.text = re.sub(r"\\([$%&#_{}])", r"\1", html.unescape(element.text or ""))
        if re.match(r"\\[A-Za-z]", element.text):
            raise InputError(f"cannot typeset {element.text} in {latex}; use a standard command")
    return tostring(math, encoding="unicode")
