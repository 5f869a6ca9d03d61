import re

import nbformat
import pytest

from tools.notebooks import NOTEBOOKS, WIDGET_VIEW, executed

pytestmark = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

DRAWS_A_FIGURE = re.compile(r"(^|= )plots\.(?!export|numbers|COLORS)", re.MULTILINE)
LOCAL_PATH = re.compile(r"""[\s"'(]/(home|Users|tmp|root|work)/""")
RELATIVE_LINK = re.compile(r"\]\((?!http)([^)#]+)")


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_runs_from_a_fresh_kernel_without_a_warning(path):
    fresh = executed(path)
    outputs = [output for cell in code_cells(fresh) for output in cell.outputs]
    errors = [output.text for output in outputs if output.get("name") == "stderr"]
    assert not [text for text in errors if "Warning" in text]
    for cell in code_cells(fresh):
        if DRAWS_A_FIGURE.search(cell.source):
            shown = [output.get("data", {}) for output in cell.outputs]
            assert any("image/png" in data for data in shown), cell.source


def test_is_stored_executed_small_and_portable(path):
    text = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(text, as_version=4)
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))
    assert path.stat().st_size < 1_000_000
    assert WIDGET_VIEW not in text
    assert not LOCAL_PATH.search(text)
    assert '"stderr",' not in text
    prose = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    links = RELATIVE_LINK.findall(prose)
    assert [link for link in links if not (path.parent / link).exists()] == []
