"""`pokerkit-lab publish`.

A file that we write carries a digest of itself: a page in its last line, and a picture in its name.
So we can tell our own work, which may be replaced, from anything that somebody wrote or edited.
"""

import hashlib
import re
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..._core import files
from ...errors import InputError
from . import running

_DIGEST_LENGTH = 8  # hexadecimal digits
_LAST_LINE = "<!-- pokerkit-lab publish {} -->\n"


def add_to(commands: Any) -> None:
    """Add `publish` to argparse's subcommands."""
    publish = commands.add_parser("publish", help="run a notebook, and write it as an article")
    add = publish.add_argument
    add("notebook", type=Path, metavar="NOTEBOOK")
    add("--to", metavar="FILE", help="ending in .html or .md; default: .html, beside the notebook")
    add("--code", action="store_true", help="show the code too")
    add("--overwrite", action="store_true", help="replace a file that somebody wrote or edited")
    publish.set_defaults(run=_publish)


def _publish(options: Namespace) -> None:
    from .article import Article

    source = files.expanded(options.notebook)
    notebook = running.read(source)
    page = files.as_path(source.with_suffix(".html") if options.to is None else options.to)
    kind = page.suffix.lower().removeprefix(".")
    if kind not in ("html", "md") or page.is_dir():
        raise InputError(f"--to must be a file that ends in .html or .md, not {page}")
    _check_replaceable([page], options.overwrite)  # now, since the notebook may take long

    running.run(notebook, source, first=f"watch({kind!r})")
    folder = page.with_name(f"{page.stem}_files")
    pictures: dict[Path, bytes] = {}

    def keep(picture: bytes, ending: str) -> Path:
        path = folder / f"figure-{len(pictures) + 1:02}-{_digest(picture)}{ending}"
        pictures[path] = picture
        return path

    text = Article(source, page, kind, keep).text(notebook, with_code=options.code)
    body = text.encode(errors="replace")
    contents = pictures | {page: body + _LAST_LINE.format(_digest(body)).encode()}
    _check_replaceable(contents, options.overwrite)
    files.write(contents, overwrite=True)
    for path in set(folder.glob("figure-*")) - set(pictures):
        if kind == "md" and _is_ours(path):
            path.unlink()
    print(f"Published {page}" + (f", with its figures in {folder}" if pictures else ""))


def _digest(data: bytes) -> str:
    """It ignores the ends of lines, which git and editors change on Windows."""
    return hashlib.sha256(data.replace(b"\r", b"")).hexdigest()[:_DIGEST_LENGTH]


def _is_ours(path: Path) -> bool:
    """Whether this is a page or a picture just as we wrote it."""
    data = path.read_bytes() if path.is_file() else b""
    body = re.sub(rb"(?m)^.*\n\Z", b"", data)
    last_line = _LAST_LINE.format(_digest(body)).strip().encode()
    return data.rstrip().endswith(last_line) or path.stem.endswith(f"-{_digest(data)}")


def _check_replaceable(paths: Iterable[Path], overwrite: bool) -> None:
    for path in paths:
        if not overwrite and path.exists() and not _is_ours(path):
            cure = "choose another name with --to, or pass --overwrite"
            raise InputError(f"{path} was written or edited by something else: {cure}")
