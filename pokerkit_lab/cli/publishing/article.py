"""A notebook that has run, as the text of an article. `templates/` lays it out."""

import base64
import itertools
import mimetypes
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup
from nbconvert import TemplateExporter
from nbconvert.filters import Highlight2HTML, strip_ansi
from nbformat.v4 import new_output
from traitlets.config import Config

from ...errors import InputError
from . import prose

_PICTURES = ["image/svg+xml", "image/png", "image/jpeg", "image/gif"]
# Of the forms that an output comes in, each kind of article takes the first that is listed here.
_FORMS = {
    "html": ["text/html", "text/markdown", *_PICTURES, "text/latex", "text/plain"],
    "md": ["text/markdown", *_PICTURES, "text/latex", "text/plain", "text/html"],
}
# A line of `book.check`, or what a carriage return wipes out, as in a progress bar.
_UNPRINTED = re.compile(r"^✓ .*\n?|^.*\r(?!\n)", re.MULTILINE)
_WARNING = re.compile(r"(?<=Warning: ).+")
_ON_THE_WEB = re.compile(r"(https?:)?//", re.IGNORECASE)
_LOCAL_PAGE = re.compile(r"(?!//)(?P<path>[^:#]+\.(ipynb|md))(?P<anchor>#.*|)")


@dataclass(frozen=True)
class Article:
    """Where an article comes from and goes to. Its methods are the templates' filters."""

    source: Path
    page: Path
    kind: str  # "html" or "md"
    keep: Callable[[bytes, str], Path]  # gives a file to a picture with this ending

    def text(self, notebook: Any, *, with_code: bool) -> str:
        """The whole article."""
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = _tidied(cell)
        tags = {
            "remove_cell_tags": _tags("cell"),
            "remove_input_tags": _tags("input"),
            "remove_all_outputs_tags": _tags("output"),
        }
        forms = {"display_data_priority": _FORMS[self.kind]}
        exporter = TemplateExporter(
            config=Config(TagRemovePreprocessor=tags, NbConvertBase=forms),
            template_file=f"article.{self.kind}.j2",
            extra_template_paths=[str(Path(__file__).with_name("templates"))],
            exclude_input=not with_code,
            filters={
                "markup": self._markup,
                "picture": self._picture,
                "highlight": Highlight2HTML(pygments_lexer="ipython3"),
                "heading": self._title,
                "substitute": lambda text, pattern, new: re.sub(pattern, new, text),
            },
        )
        return str(exporter.from_notebook_node(notebook)[0]).strip() + "\n\n"

    def _title(self, body: str) -> str:
        heading = BeautifulSoup(body, "html.parser").select_one("h1, h2, h3, h4, h5, h6")
        return heading.get_text() if heading else self.source.stem

    def _markup(self, text: str, cell: Any, is_html: bool = False) -> str:
        """Markdown or HTML as the article has it, with its pictures and links seen to."""
        tree = BeautifulSoup(text, "html.parser") if is_html else prose.parsed(text)
        try:
            for tag in tree.select("[src]"):
                address = self._brought_in(str(tag["src"]), cell)
                before = r"""(\]\(\s*<?|\]:\s*<?|src\s*=\s*["']?)"""
                text = re.sub(before + _as_typed(tag["src"]), rf"\g<1>{address}", text)
                tag["src"] = address
            for tag in tree.select("a[href]"):
                text = self._relinked(tag, text)
            return prose.typeset(tree) if self.kind == "html" else text
        except InputError as error:
            raise InputError(f"{self.source.name}, {cell.metadata.place}: {error}") from None

    def _brought_in(self, address: str, cell: Any) -> str:
        """The article's own address for a picture that a cell points to."""
        is_remote = _ON_THE_WEB.match(address)
        if address.startswith("data:") or (is_remote and self.kind == "md"):
            return address
        if is_remote:
            raise InputError(f"{address} is on the web; save a copy beside the notebook, and use it")
        name = unquote(address)
        for form, data in cell.metadata.attachments.get(name.removeprefix("attachment:"), {}).items():
            return self._picture(data, form)
        path = self.source.parent / name
        form = mimetypes.guess_type(path)[0] or ""
        if not path.is_file() or not form.startswith("image/"):
            raise InputError(f"there is no picture at {name}; give its path from the notebook")
        return self._picture(base64.b64encode(path.read_bytes()).decode(), form)

    def _picture(self, data: str, form: str) -> str:
        """The address of a picture, from its MIME type and its data: base 64, or an SVG's text."""
        picture = data.encode() if "<" in data else base64.b64decode(data)
        if self.kind == "html":
            return f"data:{form};base64,{base64.b64encode(picture).decode()}"
        path = self.keep(picture, mimetypes.guess_extension(form) or "")
        return quote(path.relative_to(self.page.parent).as_posix())

    def _relinked(self, link: Any, text: str) -> str:
        """Point a link to a notebook at its article, or else leave only the link's words.

        This changes the element, and returns the Markdown with the same change.
        """
        found = _LOCAL_PAGE.fullmatch(link["href"])
        if not found:
            return text
        typed = rf"\[([^\[\]]*)\]\(<?{_as_typed(link['href'])}[^()]*\)"
        other = self.page.with_stem(Path(unquote(found["path"])).stem)
        if other.is_file():
            link["href"] = quote(other.name) + found["anchor"]
            return re.sub(typed, rf"[\1]({link['href']})", text)
        link.unwrap()
        return re.sub(typed, r"\1", text)


def _as_typed(address: Any) -> str:
    """A pattern for the whole of an address in Markdown, whose parser may have quoted it."""
    return rf"""(?:{re.escape(address)}|{re.escape(unquote(address))})(?![^\s)>"'])"""


def _tags(part: str) -> set[str]:
    """The tags that leave out this part of a cell, as Jupyter Book and nbconvert spell them."""
    return {f"{verb}{joint}{part}" for verb in ("remove", "hide") for joint in "-_"}


def _tidied(cell: Any) -> list[Any]:
    """A cell's outputs, with each run of printed text as one. Its warnings go to the terminal."""
    errors = "".join(output.text for output in cell.outputs if output.get("name") == "stderr")
    for warning in _WARNING.findall(errors):
        warnings.warn(f"{cell.metadata.place}: {warning}", stacklevel=1)
    outputs: list[Any] = []
    shown = (output for output in cell.outputs if output.get("name") != "stderr")
    for is_printed, run in itertools.groupby(shown, lambda output: "text" in output):
        if is_printed:
            text = _UNPRINTED.sub("", strip_ansi("".join(output.text for output in run)))
            outputs.append(new_output("display_data", {"text/plain": text}))
        else:  # a figure that ends a cell is displayed twice
            outputs += [next(same) for _, same in itertools.groupby(run, _appearance)]
    return outputs


def _appearance(output: Any) -> Any:
    return output.get("data")
