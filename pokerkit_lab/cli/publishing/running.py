"""Reading a notebook, and running it in a new kernel."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from ..._core import files, store
from ..._views.table import shorten
from ...errors import InputError

_MOST_NOTEBOOK_BYTES = 200_000_000
_QUOTED_WIDTH = 50  # characters of a cell's first line, in an error
_INLINE_FIGURES = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
# A call to a function of `kernel.py`, which leaves no name behind for the notebook to meet.
_CALL = f"__import__('importlib').import_module('{__package__}.kernel').{{}}"


def packaged_notebooks() -> list[Path]:
    return sorted(store.folder("notebooks").glob("*.ipynb"))


def read(path: Path) -> Any:
    """A notebook without its stored outputs. A cell's `metadata.place` is what errors call it."""
    import nbformat

    text = files.read_text(path, limit=_MOST_NOTEBOOK_BYTES)
    try:
        stored = nbformat.convert(nbformat.reader.reads(text), 4)
        cells = [_fresh(cell, number) for number, cell in enumerate(stored.cells, 1)]
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise InputError(f"{path} is not a notebook; give an .ipynb file from Jupyter") from None
    return nbformat.v4.new_notebook(cells=cells)


def _fresh(cell: Any, number: int) -> Any:
    """A valid cell with only what we use, since editors add fields that nbconvert would refuse."""
    from nbformat import v4

    first_line = shorten(cell.source.strip().partition("\n")[0], _QUOTED_WIDTH)
    metadata = {
        "tags": sorted(set(cell.get("metadata", {}).get("tags", []))),
        "place": f"cell {number} ({first_line})",
        "attachments": cell.get("attachments", {}),
    }
    return getattr(v4, f"new_{cell.cell_type}_cell")(cell.source, metadata=metadata)


def run(notebook: Any, path: Path, *, first: str, last: str = "") -> str:
    """Give a notebook its outputs, from a new kernel that starts in the folder of `path`.

    `first` and `last` are calls to functions of `kernel.py`, to make before and after the cells.
    Returns what the last one prints.
    """
    from nbclient import NotebookClient
    from nbformat.v4 import new_code_cell, new_notebook

    before = new_code_cell(_CALL.format(first), metadata={"place": "its start"})
    after = new_code_cell(last and _CALL.format(last), metadata={"place": "its end"})
    cells = [before, *notebook.cells, after]
    client = NotebookClient(new_notebook(), kernel_name="python3")
    client.nb.cells = cells  # these very cells, where `new_notebook` would copy them
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager.kernel_dirs = []  # so "python3" is this Python, and no other
    folder = files.expanded(path).resolve().parent
    # `client.execute` would take over Ctrl-C, and report it as a dead kernel.
    with client.setup_kernel(
        cwd=folder,
        env=os.environ | _INLINE_FIGURES,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ):
        for index, cell in enumerate(cells):
            _run_cell(client, index, f"{path.name} stopped at {cell.metadata.place}")
    return "".join(output.text for output in after.outputs if output.get("name") == "stdout")


def _run_cell(client: Any, index: int, stopped: str) -> None:
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    try:
        client.execute_cell(client.nb.cells[index], index)
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}".removesuffix(": ")
        if index == len(client.nb.cells) - 1:  # our own call, whose keyword is the command's flag
            cause = error.evalue.replace("overwrite=True", "--overwrite")
        raise InputError(f"{stopped}: {cause}") from None
    except DeadKernelError:
        raise InputError(f"{stopped}: its kernel died, perhaps for lack of memory") from None
    except KeyboardInterrupt:
        print(f"pokerkit-lab: {stopped}: interrupted", file=sys.stderr)
        raise
