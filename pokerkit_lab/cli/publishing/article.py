"""A notebook that has run, as the text of an article. `templates/` lays it out."""

# nbconvert's constructors have no annotations.
# mypy: disable-error-code="no-untyped-call"

import base64
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from nbconvert import TemplateExporter, filters, preprocessors

from ..._core.checks import about
from ...errors import InputError
from . import prose

_PICTURES = ["image/svg+xml", "image/png", "image/jpeg", "image/gif"]
# Of the forms that an output comes in, each kind of article takes the first that is listed here.
_FORMS = {
    "html": ["text/html", "text/markdown", *_PICTURES, "text/latex", "text/plain"],
    "md": ["text/markdown", *_PICTURES, "text/latex", "text/plain", "text/html"],
}
# What Markdown points to. Code, comments and escapes are matched whole, so as to be passed over.
_POINTER = re.compile(
    r"""(?P<fence>`+|~~~)(?s:.+?)(?P=fence) | <!--(?s:.*?)--> | \\.
    | (?P<before>
        !\[(?:[^][]|\[[^][]*\])*\]\(<?                          # ![words](picture)
        | ^\[.+\]:\ *(?=\S+\.(?i:png|jpe?g|gif|svg|webp)\b)     # [name]: picture
        | <\w+\s[^>]*?\bsrc=["']                                # <img src="picture">
      ) (?P<picture>(?:\([^()]*\)|[^"()<>\n])+?) (?=\s*[")>]|\s'|'[\s/>]|$)
    | \[(?P<words>[^][]*)\]\(<?(?P<page>[^:()\#]+)\.(?:ipynb|md)(?P<anchor>\#[^)>]*|)>?\)""",
    re.MULTILINE | re.VERBOSE,
)


class Article:
    """Its private methods are the templates' filters.

    `kind` is "html" or "md". Making the `text` of the second fills `pictures` with the files that
    it needs in `folder`, each with its `digest` in its name.
    """

    def __init__(self, source: Path, page: Path, kind: str, digest: Callable[[bytes], str]) -> None:
        self._source = source
        self._page = page
        self._kind = kind
        self._digest = digest
        self.folder = page.with_name(f"{page.stem}_files")
        self.pictures: dict[Path, bytes] = {}

    def text(self, notebook: Any, *, with_code: bool) -> str:
        """The whole article."""
        leave_out = preprocessors.TagRemovePreprocessor(
            remove_cell_tags={"remove-cell", "remove_cell", "hide-cell"},
            remove_input_tags={"remove-input", "remove_input", "hide-input"},
            remove_all_outputs_tags={"remove-output", "remove_output", "hide-output"},
        )
        exporter = TemplateExporter(
            template_file=f"article.{self._kind}.j2",
            extra_template_paths=[str(Path(__file__).with_name("templates"))],
            default_preprocessors=[],
            preprocessors=[leave_out, preprocessors.CoalesceStreamsPreprocessor()],
            exclude_input=not with_code,
            filters={
                "markup": self._markup,
                "picture": self._picture,
                "highlight": filters.Highlight2HTML(pygments_lexer="ipython3"),
                "substitute": lambda text, pattern, new: re.sub(pattern, new, text),
            },
        )
        resources = {"forms": _FORMS[self._kind], "name": self._source.stem}
        return str(exporter.from_notebook_node(notebook, resources)[0]).strip() + "\n\n"

    def _markup(self, text: str, cell: Any, is_html: bool = False) -> str:
        """A cell's Markdown or HTML as the article has it, with its pictures and links seen to."""
        with about(cell.metadata.place):
            text = _POINTER.sub(lambda found: self._repointed(found, cell, is_html), text)
            return text if is_html or self._kind == "md" else prose.as_html(text)

    def _repointed(self, found: re.Match[str], cell: Any, is_html: bool) -> str:
        if is_html and not found[0].startswith("<"):  # text that only looks like Markdown
            return found[0]
        if found["picture"]:
            return found["before"] + self._brought_in(found["picture"], cell)
        if found["page"]:  # a reader has no notebook to go to, but may have its article
            other = self._page.with_stem(Path(unquote(found["page"])).name)
            link = f"[{found['words']}]({quote(other.name)}{found['anchor']})"
            return link if other.is_file() else found["words"]
        return found[0]

    def _brought_in(self, address: str, cell: Any) -> str:
        """The article's own address for a picture that a cell points to."""
        if address.startswith("data:") or ("//" in address and self._kind == "md"):
            return address
        name = unquote(address).removeprefix("attachment:")
        if attachment := cell.metadata.attachments.get(name):
            return self._picture(*next(iter(attachment.items())))
        path = self._source.parent / name
        form = mimetypes.guess_type(path)[0] or ""
        if not form.startswith("image/") or not path.is_file():
            cure = "save it beside the notebook, and give its name"
            raise InputError(f"{name} is not a picture on this computer; {cure}")
        return self._picture(form, base64.b64encode(path.read_bytes()).decode())

    def _picture(self, form: str, data: str) -> str:
        """The address of a picture, from its MIME type and its data: base 64, or an SVG's text."""
        picture = data.encode() if "<" in data else base64.b64decode(data)
        if self._kind == "html":
            return f"data:{form};base64,{base64.b64encode(picture).decode()}"
        name = f"figure-{len(self.pictures) + 1:02}-{self._digest(picture)}"
        path = self.folder / f"{name}{mimetypes.guess_extension(form) or ''}"
        self.pictures[path] = picture
        return quote(f"{self.folder.name}/{path.name}")
