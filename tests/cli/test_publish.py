"""`pokerkit-lab publish`. A kernel takes seconds to start, so most tests share a few articles."""

import base64
import io
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import mistune
import nbformat
import pandas as pd
import psutil
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image

from pokerkit_lab.cli import main
from pokerkit_lab.cli.publishing import running
from pokerkit_lab.plots.tables import table_markup

PRINTED = "1. <b>Hero</b> & *villain* [pay](x) $5 or 6$ for A_s | K_s"
TABLE = {"hand": ["<AA>", "K|K", "![a](b) [c](d.md)"], "combos": [6, 6, 0]}


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (3, 2), color).save(file, "png")
    return file.getvalue()


def tagged(source, tag):
    return new_code_cell(source, metadata={"tags": [tag]})


def write(path, *cells):
    kernel = {"name": "somebody-elses", "display_name": "Theirs"}
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernel}), path)
    return str(path)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A notebook with a little of everything, published as HTML, and as Markdown with its code."""
    folder = tmp_path_factory.mktemp("articles")
    (folder / "red (1).png").write_bytes(png("red"))
    (folder / "part 2.html").touch()
    (folder / "part 2.md").touch()
    pasted = {"blue.png": {"image/png": base64.b64encode(png("blue")).decode()}}
    notebook = write(
        folder / "my spot.ipynb",
        new_markdown_cell("# Q&A: is 3 < $x$?\n\nA $10 **buy-in** pays $45."),
        new_markdown_cell(
            '![Red](<red (1).png> "A title") ![Blue](attachment:blue.png) `![](code.png)`\n\n'
            '<img alt="Tag" src="red%20(1).png"> <!-- ![](old.png) -->\n\n'
            "[Next](part%202.ipynb#End), [the *manual*](../docs/ranges.md), "
            "[a source](https://example.invalid/a.md)",
            attachments=pasted,
        ),
        new_raw_cell("raw words"),
        new_code_cell(
            "import sys\nimport ipywidgets\nimport pandas as pd\nimport pokerkit_lab as lab\n"
            "from IPython.display import Markdown\nfrom tqdm.auto import tqdm\n"
            "lab.book.check('Combos', counted=6, known=6)\nprint('noise', file=sys.stderr)\n"
            "list(tqdm(range(3)))\nprint('half done', end='\\r')\nprint('Before')\n"
            f"display(pd.DataFrame({TABLE}))\nprint({PRINTED!r})",
            outputs=[new_output("stream", text="stored long ago")],
        ),
        new_code_cell("print('AA   6\\nAKs  4')"),
        new_code_cell("Markdown('It needs $e^2$.')"),
        new_code_cell("ax = lab.plots.axes(title='A $5 \"bet\"', size=(3, 2))\nax.figure"),
        new_code_cell("display(ax, [ax], ax.title, ax.lines, ax.bar([1], [2]))"),
        new_code_cell("lab.plots.export(ax, 'bet.csv')"),
        new_code_cell("display(ipywidgets.IntSlider(), lab.widgets.RangeEditor('AA'))"),
        new_code_cell(
            "import time\ndef draw(bet):\n    time.sleep(0.3)\n"
            "    lab.plots.axes(title=f'Bet {bet}', size=(3, 2))\n"
            "explorer = lab.widgets.Explorer(draw, {'bet': ipywidgets.IntSlider(1)})\n"
            "explorer.controls['bet'].value = 75\nexplorer"
        ),
        new_code_cell("solved = lab.pushfold.solve([10, 10])\nsolved"),
        new_code_cell("lab.pushfold.chart(depths=[5])"),
        new_code_cell("lab.plots.table(solved.share, caption='My <own> words')"),
        tagged("secret = 'known'\nprint('whole cell')", "remove-cell"),
        tagged("print('only ' + 'output', secret)", "remove-input"),
        tagged("print('only ' + 'input')", "remove_output"),
        tagged("1 / 0", "raises-exception"),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MPLBACKEND", "agg")  # which would show no figure
        assert main(["publish", notebook]) == 0
        assert main(["publish", notebook, "--to", str(folder / "my spot.md"), "--code"]) == 0
    return folder


@pytest.fixture(scope="module")
def page(folder):
    return BeautifulSoup((folder / "my spot.html").read_bytes(), "html.parser")


@pytest.fixture(scope="module")
def markdown(folder):
    return (folder / "my spot.md").read_text(encoding="utf-8")


@pytest.fixture
def no_kernel(monkeypatch):
    """For notebooks that have only prose."""
    monkeypatch.setattr(running, "run", lambda *_, **__: "")


def test_the_page_has_what_was_shown_in_order_and_nothing_else(page):
    printed = [each.get_text().strip() for each in page.select(".printed")]
    error = "ZeroDivisionError: division by zero"
    assert printed == ["Before", PRINTED, "AA   6\nAKs  4", "only output known", error]
    assert page.select_one("pre").get_text() == "AA   6\nAKs  4"
    assert page.table.find_previous(class_="printed").get_text().strip() == "Before"
    unwanted = "✓|import|noise|stored|raw words|Run this|Slider|Axes|Path|it/s|whole cell|input"
    assert re.findall(unwanted, page.article.get_text()) == []


def test_the_title_is_the_first_heading_and_prose_keeps_its_money(page):
    assert page.title.get_text() == "Q&A: is 3 < x?"
    assert str(page.p) == "<p>A $10 <strong>buy-in</strong> pays $45.</p>"
    assert [math.get_text() for math in page.select("math")] == ["x", "e2"]


def test_every_picture_is_in_the_page_once_and_described(page):
    pictures = {
        image["alt"]: base64.b64decode(image["src"].removeprefix("data:image/png;base64,"))
        for image in page.select("[src]")
    }
    alts = [image["alt"] for image in page.select("img")]
    *alts, solution, chart = alts
    assert alts == ["Red", "Blue", "Tag", 'A $5 "bet"', "Bet 75"]
    assert "SB shoves 58.3% of hands" in solution
    assert "The deepest stack at which SB shoves" in chart
    assert pictures["Red"] == pictures["Tag"] == png("red")
    assert pictures["Blue"] == png("blue")
    assert page.find(alt="Bet 75")["width"] == "300"
    assert Image.open(io.BytesIO(pictures["Bet 75"])).width == pytest.approx(600, rel=0.05)
    assert page.code.get_text() == "![](code.png)"
    assert page.select("script, link:not([href^='data:'])") == []
    assert not re.search(r"url\(|@import", page.style.get_text())


def test_a_link_to_a_notebook_goes_to_its_article_or_leaves_its_words(page, markdown):
    links = [link["href"] for link in page.select("a")]
    assert links == ["part%202.html#End", "https://example.invalid/a.md"]
    assert "[Next](part%202.md#End), the *manual*, [a source](https://example" in markdown


def test_a_table_is_the_one_for_print(page, markdown):
    table = pd.DataFrame(TABLE)
    assert page.table == BeautifulSoup(table_markup(table, "html"), "html.parser").table
    assert f"\n\n{table_markup(table, 'md').strip()}\n\n" in markdown


def test_a_writer_can_replace_the_caption_of_a_table(page, markdown):
    assert page.select("caption")[-1].get_text() == "My <own> words"
    assert "\nTable: My &lt;own&gt; words\n" in markdown


def test_markdown_reads_back_with_its_text_pictures_and_code(folder, markdown):
    read = BeautifulSoup(mistune.html(markdown), "html.parser")
    assert PRINTED in [paragraph.get_text() for paragraph in read.select("p")]
    assert "A $10 **buy-in** pays $45." in markdown
    assert "raw words" in markdown
    pictures = [folder / unquote(image["src"]) for image in read.select("img")]
    assert pictures == sorted((folder / "my spot_files").iterdir())
    assert len(pictures) == 7
    assert pictures[1].read_bytes() == png("blue")
    code = [block.get_text() for block in read.select("code.language-python")]
    assert "print('only ' + 'input')\n" in code
    assert not any("secret" in block for block in code)
    assert "only input" not in markdown


@pytest.mark.usefixtures("no_kernel")
def test_code_in_a_page_stays_text_and_a_page_with_no_heading_has_a_title(tmp_path):
    code = "tag = '</pre><b>'"
    assert main(["publish", write(tmp_path / "a&b.ipynb", new_code_cell(code)), "--code"]) == 0
    page = BeautifulSoup((tmp_path / "a&b.html").read_bytes(), "html.parser")
    assert page.pre.get_text().strip() == code
    assert page.title.get_text() == "a&b"


@pytest.mark.usefixtures("no_kernel")
def test_publishing_again_clears_away_only_our_own_old_figures(tmp_path):
    notebook = write(tmp_path / "n.ipynb", new_markdown_cell("![](a.png)"))
    command = ["publish", notebook, "--to", str(tmp_path / "out/n.md")]
    (tmp_path / "a.png").write_bytes(png("red"))
    assert main(command) == 0
    figures = tmp_path / "out/n_files"
    (figures / "figure-mine.png").write_bytes(png("green"))
    article = tmp_path / "out/n.md"
    article.write_bytes(article.read_bytes().replace(b"\n", b"\r\n"))  # as git may on Windows
    (tmp_path / "a.png").write_bytes(png("blue"))
    assert main(command) == 0
    assert main([*command[:-1], str(tmp_path / "out/n.html")]) == 0
    assert sorted(files_in(figures).values()) == sorted([png("blue"), png("green")])


@pytest.mark.usefixtures("no_kernel")
@pytest.mark.parametrize("edited", ["n.md", "n_files/*"])
@pytest.mark.parametrize("edit", [b"Mine%.0b", b"Mine %b", b"%b Mine"])
def test_what_somebody_wrote_or_edited_is_replaced_only_on_request(tmp_path, capsys, edited, edit):
    (tmp_path / "a.png").write_bytes(png("red"))
    notebook = write(tmp_path / "n.ipynb", new_markdown_cell("![](a.png)"))
    command = ["publish", notebook, "--to", str(tmp_path / "n.md")]
    assert main(command) == 0
    ours = files_in(tmp_path)
    [path] = tmp_path.glob(edited)
    path.write_bytes(edit % path.read_bytes())
    theirs = files_in(tmp_path)
    assert main(command) == 2
    assert "--overwrite" in capsys.readouterr().err
    assert files_in(tmp_path) == theirs
    assert main([*command, "--overwrite"]) == 0
    assert files_in(tmp_path) == ours


@pytest.mark.usefixtures("no_kernel")
@pytest.mark.parametrize(
    ("prose", "to", "cause"),
    [
        ("", "n.ipynb", "ends in .html or .md"),
        ("", "n.pdf", "ends in .html or .md"),
        ("![](lost.png)", "n.md", "n.ipynb, cell 1 (![](lost.png)): lost.png is not a picture"),
        ("![](attachment:lost.png)", "n.html", "lost.png is not a picture"),
        ("![](n.ipynb)", "n.html", "n.ipynb is not a picture"),
        ("![](https://example.invalid/a.png)", "n.html", "save it beside the notebook"),
        ("So\n$a^b^c$", "n.html", "cell 1 (So): cannot typeset a^b^c"),
        (r"$\equity + 1$", "n.html", r"cannot typeset \equity in"),
    ],
)
def test_what_cannot_be_published_is_refused_with_its_cause(tmp_path, capsys, prose, to, cause):
    notebook = write(tmp_path / "n.ipynb", new_markdown_cell(prose))
    before = files_in(tmp_path)
    assert main(["publish", notebook, "--to", str(tmp_path / to)]) == 2
    assert cause in capsys.readouterr().err
    assert files_in(tmp_path) == before


def old_article_and_command(folder, code):
    notebook = write(folder / "n.ipynb", new_markdown_cell("# Title"), new_code_cell(code))
    (folder / "n.html").write_text("old")
    return ["publish", notebook, "--overwrite"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import matplotlib.pyplot as plt\nplt.title('$a^b^c$');", "stopped at ValueError: a^b^c"),
        ("import os\nos._exit(1)", "stopped when its kernel died"),
        (
            "import ipywidgets, pokerkit_lab as lab\n"
            "lab.widgets.Explorer(lambda n: 1 / n, {'n': ipywidgets.IntSlider(0)})",
            "stopped at InputError: the explorer has no answer to show",
        ),
    ],
    ids=["drawing", "death", "explorer"],
)
def test_a_cell_that_fails_is_named_and_the_old_article_stays(tmp_path, capsys, code, cause):
    assert main(old_article_and_command(tmp_path, f"# The solve\n{code}")) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"pokerkit-lab: n.ipynb, cell 2 (# The solve) {cause}")
    assert (tmp_path / "n.html").read_text() == "old"


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_warnings_reach_the_terminal_and_ctrl_c_leaves_no_kernel(tmp_path):
    notebook = write(
        tmp_path / "n.ipynb",
        new_code_cell("import warnings\nwarnings.warn('rough')"),
        new_code_cell(
            "import os, pathlib, time\npathlib.Path('kernel').write_text(str(os.getpid()))\n"
            f"os.kill(os.getppid(), {signal.SIGINT.value})\ntime.sleep(600)"
        ),
    )
    # A job in the background inherits an order to ignore Ctrl-C.
    program = (
        "import signal, sys; from pokerkit_lab.cli import main;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "publish", notebook]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ended.stderr.splitlines() == [
        "pokerkit-lab: warning: n.ipynb, cell 1 (import warnings): rough",
        "pokerkit-lab: n.ipynb, cell 2 (import os, pathlib, time) was interrupted",
    ]
    assert ended.returncode == 130
    assert not Path(notebook).with_suffix(".html").exists()
    assert not psutil.pid_exists(int((tmp_path / "kernel").read_text()))
