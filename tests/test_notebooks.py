import re

import nbformat
import pytest

from tools.notebooks import NOTEBOOKS, WIDGET_VIEW, executed

pytestmark = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_runs_from_a_fresh_kernel_without_a_warning(path):
    fresh = executed(path)
    outputs = [output for cell in code_cells(fresh) for output in cell.outputs]
    assert not [output.text for output in outputs if output.get("name") == "stderr" and "Warning" in output.text]
    for cell in code_cells(fresh):
        if re.search(r"(^|= )plots\.(?!export|numbers|COLORS)", cell.source, re.MULTILINE):
            assert any("image/png" in output.get("data", {}) for output in cell.outputs), cell.source


def test_is_stored_executed_small_and_portable(path):
    text = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(text, as_version=4)
    counts = [cell.execution_count for cell in code_cells(notebook)]
    assert counts == list(range(1, len(counts) + 1))
    assert path.stat().st_size < 1_000_000
    assert WIDGET_VIEW not in text
    assert not re.search(r"""[\s"'(]/(home|Users|tmp|root|work)/|"stderr",""", text)
    links = re.findall(r"\]\((?!http)([^)#]+)", "".join(c.source for c in notebook.cells if c.cell_type == "markdown"))
    assert [link for link in links if not (path.parent / link).exists()] == []
