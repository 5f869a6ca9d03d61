"""`pokerkit-lab figures` and `pokerkit-lab publish`.

An article carries a digest of itself in its last line, and each of its pictures in its name. So we
can tell our own work, which may be replaced, from anything that somebody wrote or edited.
"""

import hashlib
from argparse import Namespace
from pathlib import Path

from ..._core import files
from ..._views import words
from ...errors import InputError
from ..flags import Command, Flag, switch
from . import running

_MARK = b"<!-- pokerkit-lab publish "  # and then the digest of all that comes before


def _export_figures(options: Namespace) -> None:
    for path in options.notebooks or running.packaged_notebooks():
        stem = str(files.expanded(options.to).resolve() / path.stem)
        export = f"export_figures({stem!r}, {options.size!r}, {options.overwrite})"
        count = int(running.run(running.read(path), path, first="note_figures()", last=export))
        print(f"{path.name}: {words.counted(count, 'figure')} in {options.to}", flush=True)


def _publish(options: Namespace) -> None:
    from .article import Article

    notebook = running.read(options.notebook)
    page = files.as_path(options.to or options.notebook.with_suffix(".html"))
    kind = page.suffix.lower().removeprefix(".")
    if kind not in ("html", "md") or page.is_dir():
        raise InputError(f"--to must be a file that ends in .html or .md, not {page}")
    _check_replaceable([page], options.overwrite)  # now, since the notebook may take long

    running.run(notebook, options.notebook, first=f"display_for({kind!r})")
    article = Article(options.notebook, page, kind, _digest)
    body = article.text(notebook, with_code=options.code).encode(errors="replace")
    contents = article.pictures | {page: body + _MARK + f"{_digest(body)} -->\n".encode()}
    _check_replaceable(list(contents), options.overwrite)
    files.write(contents, overwrite=True)
    if kind == "md":
        for stale in filter(_is_ours, set(article.folder.glob("figure-*")) - set(contents)):
            stale.unlink()
    print(f"Published {page}")


def _digest(data: bytes) -> str:
    """Eight hexadecimal digits. They ignore the ends of lines, which git changes on Windows."""
    return hashlib.sha256(data.replace(b"\r", b"")).hexdigest()[:8]


def _is_ours(path: Path) -> bool:
    """Whether this is an article or a picture, just as we wrote it."""
    data = path.read_bytes()
    body, _, end = data.rpartition(_MARK)
    return end.strip() == f"{_digest(body)} -->".encode() or path.stem.endswith(_digest(data))


def _check_replaceable(paths: list[Path], overwrite: bool) -> None:
    for path in paths:
        if not overwrite and path.exists() and not _is_ours(path):
            cure = "choose another name with --to, or pass --overwrite"
            raise InputError(f"{path} was written or edited by something else: {cure}")


COMMANDS = [
    Command(
        "figures",
        "run notebooks, and export every figure",
        _export_figures,
        [
            Flag(
                "notebooks",
                nargs="*",
                type=Path,
                metavar="NOTEBOOK",
                help="default: the package's own",
            ),
            Flag(
                "--to",
                type=Path,
                default=Path("figures"),
                metavar="FOLDER",
                help="default: %(default)s",
            ),
            Flag("--size", choices=["column", "page", "slide"], help="default: as shown"),
            switch("--overwrite", "replace files that differ"),
        ],
    ),
    Command(
        "publish",
        "run a notebook, and write it as an article",
        _publish,
        [
            Flag("notebook", type=files.expanded, metavar="NOTEBOOK"),
            Flag(
                "--to",
                metavar="FILE",
                help="ending in .html or .md; default: .html, beside the notebook",
            ),
            switch("--code", "show the code too"),
            switch("--overwrite", "replace a file that somebody wrote or edited"),
        ],
    ),
]
