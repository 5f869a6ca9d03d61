"""Following the links and pictures of notebooks and Markdown pages, as a reader's browser would."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import mistune

PAGE_ENDINGS = (".md", ".ipynb")
as_html = mistune.create_markdown(escape=False, plugins=["table", "math"])


class Page(HTMLParser):
    """What a page points to, and the places in it that can be pointed to."""

    def __init__(self, path):
        super().__init__()
        self.links = []
        self.ids = set()
        self.headings = []
        self.in_heading = False
        for text in markdown_of(path):
            self.feed(as_html(text))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("href", "src"):
                self.links.append(value)
            elif name == "id":
                self.ids.add(value)
        if re.fullmatch(r"h\d", tag):
            self.in_heading = True
            self.headings.append("")

    def handle_endtag(self, tag):
        if re.fullmatch(r"h\d", tag):
            self.in_heading = False

    def handle_data(self, data):
        if self.in_heading:
            self.headings[-1] += data


def markdown_of(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return [text]
    cells = json.loads(text)["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]


def github_anchor(heading):
    kept = [each for each in heading.lower() if each.isalnum() or each in " -_"]
    return "".join(kept).replace(" ", "-")


def jupyterlab_anchor(heading):
    return heading.replace(" ", "-")


def broken(folder, first_pages, anchor_of):
    """The relative links that leave the folder or find nothing, from these pages onwards.

    `anchor_of` is the name that the reader's program gives to a heading.
    """
    assert first_pages
    folder = folder.resolve()
    pages = {path.resolve(): Page(path) for path in first_pages}
    to_visit = list(pages)
    faults = []
    while to_visit:
        path = to_visit.pop()
        for link in pages[path].links:
            address = urlsplit(link)
            if address.scheme:
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            is_found = target.is_relative_to(folder) and target.is_file()
            if is_found and target.suffix in PAGE_ENDINGS:
                if target not in pages:
                    pages[target] = Page(target)
                    to_visit.append(target)
                anchors = {"", *pages[target].ids, *map(anchor_of, pages[target].headings)}
                is_found = unquote(address.fragment) in anchors
            if not is_found:
                faults.append(f"{path.relative_to(folder).as_posix()}: {link}")
    return sorted(faults)


def broken_in_a_copy(folder):
    """`broken`, for all that `pokerkit-lab notebooks` has copied, read in JupyterLab."""
    pages = [path for path in folder.rglob("*") if path.suffix in PAGE_ENDINGS]
    return broken(folder, pages, jupyterlab_anchor)
