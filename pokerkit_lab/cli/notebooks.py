"""`pokerkit-lab notebooks` and `pokerkit-lab figures`.

Jupyter's libraries are imported where they are used, so that other commands do not wait for them.
"""

import os
import re
import subprocess
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from .._core import files, store
from .._views import words
from ..errors import InputError

_MOST_NOTEBOOK_BYTES = 200_000_000

# In Markdown. A block of code is matched whole, so that a comment in it is not taken for a heading.
_CODE_OR_HEADING = re.compile(r"^```(?s:.*?)^```|^##+ (?P<heading>.+)", re.MULTILINE)

# A cell to run before a notebook's own. It notes each figure and explorer as it is displayed.
_WATCH_CELL = """
def _watch():
    from matplotlib.figure import Figure
    from pokerkit_lab.widgets import Explorer
    shown = []
    formatters = get_ipython().display_formatter
    formatters.mimebundle_formatter.for_type(Figure, lambda figure: shown.append(figure))
    displayers = formatters.ipython_display_formatter  # an explorer displays itself
    displayers.for_type(Explorer, lambda explorer: shown.append(explorer.figure))
    return shown
_shown_figures = _watch()
"""
# The template of a cell to run after them. It exports all the figures or none, and prints how many.
_EXPORT_CELL = """
from pokerkit_lab._core.files import write
from pokerkit_lab.plots.saving import files_of
figures = dict.fromkeys(figure for figure in _shown_figures if figure is not None)
contents = {{}}
for number, figure in enumerate(figures, 1):
    contents |= files_of(figure, {stem!r} + f"_{{number:02}}", {size!r})
write(contents, overwrite={overwrite})
print(len(figures))
"""


def add_to(commands: Any) -> None:
    """Add `notebooks` and `figures` to argparse's subcommands."""
    copy = commands.add_parser("notebooks", help="copy the notebooks to a folder, and open them")
    folder = Path("pokerkit-lab-notebooks")
    copy.add_argument("folder", nargs="?", type=Path, default=folder, help="default: %(default)s")
    copy.add_argument("--no-open", action="store_true", help="only copy them")
    copy.set_defaults(run=_copy_and_open)

    figures = commands.add_parser("figures", help="run notebooks, and export every figure")
    add = figures.add_argument
    add("notebooks", nargs="*", type=Path, metavar="NOTEBOOK", help="default: the package's own")
    add("--to", type=Path, default=Path("figures"), metavar="FOLDER", help="default: %(default)s")
    add("--size", choices=["column", "page", "slide"], help="default: as shown")
    add("--overwrite", action="store_true", help="replace files that differ")
    figures.set_defaults(run=_export_figures)


def _packaged_notebooks() -> list[Path]:
    return sorted(store.folder("notebooks").glob("*.ipynb"))


def _copy_and_open(options: Namespace) -> int:
    folder = files.expanded(options.folder)
    _copy_notebooks(folder)
    if options.no_open:
        return 0
    first = _packaged_notebooks()[0].name
    return subprocess.call([sys.executable, "-m", "jupyterlab", "--allow-root", first], cwd=folder)


def _copy_notebooks(folder: Path) -> None:
    """Copy the notebooks and the manual. A file that is there already is the user's, and stays.

    The manual goes inside the folder, not beside it, so the links between the two must change.
    """
    notebooks = {
        folder / path.name: path.read_bytes().replace(b"](../docs/", b"](docs/")
        for path in _packaged_notebooks()
    }
    manual = {folder / "docs" / name: data for name, data in _manual_to_copy().items()}
    missing = {
        path: data for path, data in (notebooks | manual).items() if not os.path.lexists(path)
    }
    files.write(missing, overwrite=False)

    copied = len(missing.keys() & notebooks.keys())
    kept = len(notebooks) - copied
    print(f"Copied {copied} notebooks to {folder}, and kept the {kept} that were there", flush=True)
    differing = [path for path in manual if not path.is_file() or path.read_bytes() != manual[path]]
    if differing:
        count = words.counted(len(differing), "file")
        print(
            f"Kept {count} in {folder / 'docs'} in place of this release's, such as "
            f"{differing[0].name}, so links to the manual may miss their section. "
            "For the new manual, rename that folder and run this again",
            flush=True,
        )


def _manual_to_copy() -> dict[Path, bytes]:
    """Each page and picture of the manual as the copy has it, by its path within `docs`."""
    docs = store.folder("docs")
    manual = {}
    for path in sorted(docs.rglob("*")):
        name = path.relative_to(docs)
        is_hidden = any(part.startswith(".") for part in name.parts)  # as Jupyter's checkpoints are
        if is_hidden or not path.is_file():
            continue
        if path.suffix == ".md":
            page = path.read_text(encoding="utf-8").replace("](../notebooks/", "](../")
            manual[name] = _CODE_OR_HEADING.sub(_with_anchor, page).encode()
        else:
            manual[name] = path.read_bytes()
    return manual


def _with_anchor(found: re.Match[str]) -> str:
    """A heading, under an anchor with the name that GitHub gives it; or a block of code as it is.

    Our links use those names, such as `#the-field`. JupyterLab's own would be `#The-field`, and it
    stays at the top of the page if it finds no exact match.
    """
    if found["heading"] is None:
        return found[0]
    name = re.sub(r"[^\w -]", "", found["heading"].lower()).replace(" ", "-")
    return f'<a id="{name}"></a>\n\n{found[0]}'


def _export_figures(options: Namespace) -> None:
    for path in options.notebooks or _packaged_notebooks():
        cells = _read_code_cells(path)
        stem = str(files.expanded(options.to).resolve() / path.stem)
        export_cell = _EXPORT_CELL.format(stem=stem, size=options.size, overwrite=options.overwrite)
        count = int(_run_cells([_WATCH_CELL, *cells, export_cell], path))
        print(f"{path.name}: {words.counted(count, 'figure')} in {options.to}", flush=True)


def _read_code_cells(path: Path) -> list[str]:
    import nbformat

    text = files.read_text(path, limit=_MOST_NOTEBOOK_BYTES)
    try:
        notebook = nbformat.reads(text, as_version=4)
        return [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise InputError(f"{path} is not a notebook") from None


def _run_cells(cells: list[str], path: Path) -> str:
    """Run code in a new kernel, as the notebook at `path`. Returns what the last cell prints."""
    import nbformat
    from nbclient import NotebookClient
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    client = NotebookClient(notebook, kernel_name="python3")
    try:
        client.execute(cwd=path.resolve().parent, stderr=subprocess.DEVNULL)
    except CellExecutionError as error:
        cause = error.evalue.replace("overwrite=True", "--overwrite")
        raise InputError(f"{path.name} stopped at {error.ename}: {cause}") from None
    except DeadKernelError:
        raise InputError(f"{path.name} stopped when its kernel died") from None
    outputs = notebook.cells[-1].outputs
    return "".join(output.text for output in outputs if output.get("name") == "stdout")
