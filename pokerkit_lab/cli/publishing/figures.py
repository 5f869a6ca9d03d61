"""`pokerkit-lab figures`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from ..._core import files
from ..._views import words
from . import running


def add_to(commands: Any) -> None:
    """Add `figures` to argparse's subcommands."""
    figures = commands.add_parser("figures", help="run notebooks, and export every figure")
    add = figures.add_argument
    add("notebooks", nargs="*", type=Path, metavar="NOTEBOOK", help="default: the package's own")
    add("--to", type=Path, default=Path("figures"), metavar="FOLDER", help="default: %(default)s")
    add("--size", choices=["column", "page", "slide"], help="default: as shown")
    add("--overwrite", action="store_true", help="replace files that differ")
    figures.set_defaults(run=_export_figures)


def _export_figures(options: Namespace) -> None:
    for path in options.notebooks or running.packaged_notebooks():
        stem = str(files.expanded(options.to).resolve() / path.stem)
        export = f"export_figures({stem!r}, {options.size!r}, {options.overwrite})"
        count = int(running.run(running.read(path), path, first="watch()", last=export))
        print(f"{path.name}: {words.counted(count, 'figure')} in {options.to}", flush=True)
