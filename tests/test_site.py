"""What `make site` built, as a reader's browser shows it. `make check-site` builds it first."""

import functools
import json
import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

from tools import jupyter

from . import links
from .released import offer

ROOT = Path(__file__).parents[1]
SITE = ROOT / "_site/html"
PHONE = {"width": 390, "height": 844}
SOURCES = {
    path.relative_to(ROOT).with_suffix(".html").as_posix(): path
    for pattern in ("notebooks/*.ipynb", "docs/*.md")
    for path in sorted(ROOT.glob(pattern))
}
FACTS = """() => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const prose = document.querySelector("article").cloneNode(true);
    all("pre, code, .cell, mjx-container", prose).forEach((element) => element.remove());
    const frames = all("html, .content");  // on a phone, the theme scrolls the second
    return {
        prose: prose.textContent,
        text: document.querySelector("article").innerText,
        overflow: Math.max(...frames.map((frame) => frame.scrollWidth - frame.clientWidth)),
        ids: all("[id]").map((element) => element.id),
        links: all("a[href]").map((link) => link.href),
        contents: all(".sidebar-tree a").map((link) => link.href),
        equations: all("mjx-container > svg").length,
        faults: all("[data-mjx-error], mjx-container [fill=red]").length,
        pictures: all("article img").map((picture) => picture.naturalWidth),
        captions: all("figcaption").map((caption) => caption.textContent),
    };
}"""

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.skipif(not SITE.exists(), reason="needs `make site`"),
]


@pytest.fixture(scope="module")
def address():
    handler = functools.partial(SimpleHTTPRequestHandler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    """Its `problems` are requests that leave this machine or find nothing, and scripts' errors."""
    assert jupyter.program(), f"{jupyter.BROWSER} is not installed"
    with jupyter.browser(tmp_path_factory.mktemp("downloads")) as browser:
        page = jupyter.new_page(browser)
        page.on("pageerror", lambda error: page.problems.append(error.message))
        page.on("response", lambda reply: reply.status == 404 and page.problems.append(reply.url))
        yield page


@pytest.fixture(scope="module")
def pages(page, address):
    """The facts of every page on a phone, by its path."""
    page.set_viewport_size(PHONE)
    found = {}
    for path in SITE.rglob("*.html"):
        name = path.relative_to(SITE).as_posix()
        page.goto(address + name)
        page.evaluate("window.MathJax?.startup.promise.then(() => null)")
        found[name] = page.evaluate(FACTS)
    return found


def test_every_page_loads_from_the_site_alone(page, pages):
    assert page.problems == []
    assert [name for name, facts in pages.items() if 0 in facts["pictures"]] == []


def test_no_page_scrolls_sideways_on_a_phone(pages):
    assert {name: facts["overflow"] for name, facts in pages.items() if facts["overflow"]} == {}


def test_the_contents_have_every_page_and_the_book_in_order(pages, address):
    contents = [link.removeprefix(address) for link in pages["index.html"]["contents"]]
    book = [name for name in SOURCES if name.startswith("notebooks/")]
    assert contents[: len(book)] == book
    assert set(contents) >= set(SOURCES)


def test_every_link_finds_its_page_and_its_anchor(pages, address):
    inner = {link for facts in pages.values() for link in facts["links"] if address in link}
    assert inner
    for link in inner:
        name, anchor = urldefrag(link.removeprefix(address))
        assert (SITE / name).is_file(), link
        assert not anchor or unquote(anchor) in pages[name]["ids"], link


@pytest.mark.parametrize("name", SOURCES)
def test_equations_are_typeset_and_dollars_stay_text(pages, name):
    """Pandoc's rule is the judge: no space just inside the dollars, and no digit just after."""
    equation = r"\$\$.+?\$\$|\$[^\s$](?:[^$]*[^\s$])?\$(?!\d)"
    markdown = "\n\n".join(links.markdown_of(SOURCES[name]))
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", markdown)
    rest, equations = re.subn(equation, "", prose, flags=re.DOTALL)
    assert pages[name]["equations"] == equations
    assert pages[name]["faults"] == 0
    assert pages[name]["prose"].count("$") == rest.count("$")


@pytest.mark.parametrize("name", [name for name in SOURCES if name.startswith("notebooks/")])
def test_a_notebook_shows_its_pictures_and_no_dead_widget(pages, name):
    cells = json.loads(SOURCES[name].read_text(encoding="utf-8"))["cells"]
    outputs = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    assert len(pages[name]["pictures"]) == sum("image/png" in output for output in outputs)
    assert "Run this cell" not in pages[name]["text"]
    assert "Change the inputs below" not in pages[name]["text"]


def test_an_explorer_is_said_to_be_a_picture(pages):
    [caption] = pages["notebooks/00_workbench.html"]["captions"]
    assert "JupyterLab" in caption


def test_every_public_name_is_in_the_reference(pages):
    """A module lists its names. A class's members have entries, or are among its attributes."""
    for public in offer.public_names():
        module, _, name = public.partition(":")
        if ".__" in name or not hasattr(offer.find(module), "__all__"):
            continue
        facts = pages[f"reference/{module}.html"]
        owner, _, member = name.partition(".")
        assert re.search(rf"\b{owner}\b", facts["text"]), public
        if member and f"{module}.{owner}" in facts["ids"]:
            is_an_attribute = re.search(rf"(?m)^(\w+, )*{member}(, \w+)*$", facts["text"])
            assert f"{module}.{name}" in facts["ids"] or is_an_attribute, public


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("bubble_factors", "pokerkit_lab.pushfold.html#pokerkit_lab.pushfold.bubble_factors"),
        ("lab.icm", "pokerkit_lab.html#pokerkit_lab.icm"),
        ("fictitious play", "10_push_fold.html"),
    ],
)
def test_search_finds_what_is_typed(page, address, words, target):
    page.set_viewport_size(jupyter.LAPTOP)
    page.goto(address)
    page.get_by_placeholder("Search").press_sequentially(words)
    page.keyboard.press("Enter")
    expect(page.locator(f'ul.search a[href*="{target}"]').first).to_be_visible(timeout=20_000)
    assert page.problems == []
