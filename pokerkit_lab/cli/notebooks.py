"""`pokerkit-lab notebooks` and `pokerkit-lab figures`."""

import subprocess
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from .._core import files, store
from ..errors import InputError

# Run before a notebook's cells and after them. Figures and explorers are noted as they are displayed.
_BEFORE = """
def _watch():
    from matplotlib.figure import Figure
    from pokerkit_lab.widgets import Explorer
    shown, bundles = [], get_ipython().display_formatter.mimebundle_formatter
    bundles.for_type(Figure, lambda figure: shown.append(figure))
    bundles.for_type(Explorer, lambda explorer: shown.append(explorer.figure))
    return shown
_shown_figures = _watch()
"""
_AFTER = """
from pokerkit_lab.plots import export
for number, figure in enumerate(dict.fromkeys(filter(None, _shown_figures)), 1):
    print(export(figure, {stem!r} + f"_{{number:02}}", size={size!r}, overwrite={overwrite})[0].stem)
"""


def add_to(commands: Any) -> None:
    command = commands.add_parser("notebooks", help="copy the notebooks to a folder, and open them")
    command.add_argument(
        "folder", nargs="?", type=Path, default=Path("pokerkit-lab-notebooks"), help="default: %(default)s"
    )
    command.add_argument("--no-open", action="store_true", help="only copy them")
    command.set_defaults(run=_copy_and_open)

    command = commands.add_parser("figures", help="run notebooks, and export every figure")
    command.add_argument(
        "notebooks", nargs="*", type=Path, metavar="NOTEBOOK", help="default: all of the package's own"
    )
    command.add_argument("--to", type=Path, default=Path("figures"), metavar="FOLDER", help="default: %(default)s")
    command.add_argument("--size", choices=["column", "page", "slide"], help="default: as shown")
    command.add_argument("--overwrite", action="store_true", help="replace files that differ")
    command.set_defaults(run=_export_figures)


def _packaged() -> list[Path]:
    return sorted(store.folder("notebooks").glob("*.ipynb"))


def _copy_and_open(options: Namespace) -> int:
    """A file that is there already is the user's, and stays."""
    folder = files.expanded(options.folder)
    copies = {folder / path.name: path.read_bytes().replace(b"](../docs/", b"](docs/") for path in _packaged()}
    manual = {folder / "docs" / path.name: path.read_bytes() for path in store.folder("docs").glob("*.*")}
    new = {path: data for path, data in (copies | manual).items() if not (path.exists() or path.is_symlink())}
    files.write(new, overwrite=False)
    copied = len(new.keys() & copies.keys())
    print(f"Copied {copied} notebooks to {folder}, and kept the {len(copies) - copied} that were there", flush=True)
    if options.no_open:
        return 0
    return subprocess.call([sys.executable, "-m", "jupyterlab", "--allow-root", _packaged()[0].name], cwd=folder)


def _export_figures(options: Namespace) -> None:
    import nbformat
    from nbclient import NotebookClient
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    for path in options.notebooks or _packaged():
        text = files.read_text(path, limit=200_000_000)
        try:
            notebook = nbformat.reads(text, as_version=4)
            cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
            raise InputError(f"{path} is not a notebook") from None
        stem = str(files.expanded(options.to).resolve() / path.stem)
        after = _AFTER.format(stem=stem, size=options.size, overwrite=options.overwrite)
        run = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [_BEFORE, *cells, after])))
        try:
            NotebookClient(run, kernel_name="python3").execute(cwd=path.resolve().parent, stderr=subprocess.DEVNULL)
        except CellExecutionError as error:
            cause = error.evalue.replace("overwrite=True", "--overwrite")
            raise InputError(f"{path.name} stopped at {error.ename}: {cause}") from None
        except DeadKernelError:
            raise InputError(f"{path.name} stopped when its kernel died") from None
        names = "".join(output.text for output in run.cells[-1].outputs if output.get("name") == "stdout").splitlines()
        print(f"{path.name}: {len(names)} figure{'s' * (len(names) != 1)} in {options.to}", flush=True)
