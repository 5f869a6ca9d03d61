"""`pokerkit-lab notebooks`: the user's own copy of the notebooks and the manual."""

import os
import re
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from .._core import files, store
from .._views import words
from .flags import Command, Flag, switch
from .publishing import running

# In Markdown. A block of code is matched whole, so that a comment in it is not taken for a heading.
_CODE_OR_HEADING = re.compile(r"^```(?s:.*?)^```|^##+ (?P<heading>.+)", re.MULTILINE)


def _copy_and_open(options: Namespace) -> int:
    folder = files.expanded(options.folder)
    _copy_notebooks(folder)
    if options.no_open:
        return 0
    first = running.packaged_notebooks()[0].name
    return subprocess.call([sys.executable, "-m", "jupyterlab", "--allow-root", first], cwd=folder)


def _copy_notebooks(folder: Path) -> None:
    """Copy the notebooks and the manual. A file that is there already is the user's, and stays.

    The manual goes inside the folder, not beside it, so the links between the two must change.
    """
    notebooks = {
        folder / path.name: path.read_bytes().replace(b"](../docs/", b"](docs/")
        for path in running.packaged_notebooks()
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
        print(
            f"Kept {words.counted(len(differing), 'file')} in {folder / 'docs'} in place of this "
            f"release's, such as {differing[0].name}, so links to the manual may miss their "
            "section. For the new manual, rename that folder and run this again",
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


COMMANDS = [
    Command(
        "notebooks",
        "copy the notebooks to a folder, and open them",
        _copy_and_open,
        [
            Flag(
                "folder",
                nargs="?",
                type=Path,
                default=Path("pokerkit-lab-notebooks"),
                help="default: %(default)s",
            ),
            switch("--no-open", "only copy them"),
        ],
    )
]
