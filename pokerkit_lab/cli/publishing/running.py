"""Reading a notebook, and running it in a new kernel."""

import logging
import os
import re
import subprocess
import sys
import warnings
from pathlib import Path
from typing import Any

from ..._core import files, store
from ...errors import InputError

_MOST_NOTEBOOK_BYTES = 200_000_000
# A call to a function of `kernel.py`, which leaves no name behind for the notebook to meet.
_CALL = f"__import__('importlib').import_module('{__package__}.kernel').{{}}"


def packaged_notebooks() -> list[Path]:
    return sorted(store.folder("notebooks").glob("*.ipynb"))


def read(path: Path) -> Any:
    """A notebook without its stored outputs. A cell's `metadata.place` is what errors call it."""
    import nbformat

    text = files.read_text(path, limit=_MOST_NOTEBOOK_BYTES)
    notebook = nbformat.v4.new_notebook()
    try:
        for number, cell in enumerate(nbformat.convert(nbformat.reader.reads(text), 4).cells, 1):
            first_line = cell.source.strip().partition("\n")[0]
            metadata = {  # only what we use, since editors add fields that nbconvert would refuse
                "tags": sorted(set(cell.get("metadata", {}).get("tags", []))),
                "attachments": cell.get("attachments", {}),
                "place": f"{path.name}, cell {number} ({first_line:.60})",
            }
            new_cell = getattr(nbformat.v4, f"new_{cell.cell_type}_cell")
            notebook.cells.append(new_cell(cell.source, metadata=metadata))
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise InputError(f"{path} is not a notebook; give an .ipynb file from Jupyter") from None
    return notebook


def run(notebook: Any, path: Path, *, first: str, last: str = "") -> str:
    """Give a notebook its outputs, from a new kernel that starts in the folder of `path`.

    `first` and `last` are calls to functions of `kernel.py`, to make before and after the cells.
    Returns what the last one prints.
    """
    from nbclient import NotebookClient
    from nbformat import NotebookNode, v4

    before = v4.new_code_cell(_CALL.format(first), metadata={"place": path.name})
    after = v4.new_code_cell(last and _CALL.format(last), metadata={"place": path.name})
    whole = NotebookNode(cells=[before, *notebook.cells, after])
    client = NotebookClient(whole, kernel_name="python3")
    client.create_kernel_manager().kernel_spec_manager.kernel_dirs = []  # which leaves this Python
    # `client.execute` would take over Ctrl-C, and report it as a dead kernel.
    with client.setup_kernel(
        cwd=files.expanded(path).resolve().parent,
        env=os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ):
        for index, cell in enumerate(whole.cells):
            _run_cell(client, cell, index)
    return _printed(after, "stdout")


def _run_cell(client: Any, cell: Any, index: int) -> None:
    """Whatever stops the cell, or is warned of, is told under the cell's name."""
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    place = cell.metadata.place
    try:
        client.execute_cell(cell, index)
        for output in cell.get("outputs", []):  # IPython goes on if a figure cannot be drawn
            if "ename" in output and "raises-exception" not in cell.metadata.get("tags", []):
                raise CellExecutionError("", output.ename, output.evalue)
    except CellExecutionError as error:
        cause = error.evalue
        if cell is client.nb.cells[-1]:  # our own call, whose keyword is the command's flag
            cause = cause.replace("overwrite=True", "--overwrite")
        raise InputError(f"{place} stopped at {error.ename}: {cause}") from None
    except DeadKernelError:
        raise InputError(f"{place} stopped when its kernel died") from None
    except KeyboardInterrupt:
        logging.getLogger("asyncio").disabled = True  # or it reports each task that was cut off
        client.shutdown_kernel = "immediate"  # since it is busy, and would keep us waiting
        print(f"pokerkit-lab: {place} was interrupted", file=sys.stderr)
        raise
    for warning in re.findall("Warning: (.+)", _printed(cell, "stderr")):
        warnings.warn(f"{place}: {warning}", stacklevel=1)


def _printed(cell: Any, stream: str) -> str:
    return "".join(each.text for each in cell.get("outputs", []) if each.get("name") == stream)
