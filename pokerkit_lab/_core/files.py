"""Reading and writing users' files, without ever losing one."""

import filecmp
import os
import shutil
import uuid
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from .checks import brief, flag
from .exceptions import InputError

PathLike: TypeAlias = str | os.PathLike[str]
Writer: TypeAlias = Callable[[BinaryIO], None]  # for contents too large to hold twice in memory

# Unicode, and Windows' code pages for Latin and Cyrillic letters. A range has no words to go by, so
# given more choices, chardet would take a few curly quotes for Chinese.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252"),
)


def as_path(path: PathLike) -> Path:
    """A file's path, with `~` expanded."""
    file = expanded(path)
    if os.path.basename(path) in ("", ".", ".."):  # noqa: PTH119, as Path drops a last slash
        example = brief(os.path.join(path, "name"))  # noqa: PTH118
        raise InputError(f"{brief(path)} is not the name of a file; give one, such as {example}")
    return file


def expanded(path: PathLike) -> Path:
    """A path with `~` expanded. It is text or a `Path`, with no character that is not allowed."""
    if isinstance(path, str | os.PathLike) and isinstance(os.fspath(path), str):
        with suppress(UnicodeEncodeError):
            if b"\0" not in os.fsencode(path):
                # Path.expanduser would raise for an unknown user.
                return Path(os.path.expanduser(path))  # noqa: PTH111
    raise InputError(f"{brief(path)} is not the name of a file or a folder")


def read_text(path: PathLike, *, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in any common encoding."""
    path = as_path(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    return decoded(path, data, limit=limit)


def decoded(name: object, data: bytes, *, limit: int) -> str:
    """The text in the bytes of the file with this name, of which there may be `limit`."""
    import chardet  # here, as it is slow to load

    if len(data) > limit:
        raise InputError(f"{name} is larger than the limit of {limit:,} bytes")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    if encoding is None:
        cure = "save it as text in UTF-8, or unpack it if it is an archive"
        raise InputError(f"{name} is not a text file; {cure}")
    return data.decode(encoding, errors="replace")


def write(contents: Mapping[Path, bytes | Writer], *, overwrite: bool) -> None:
    """Write all the files whole, or leave them all as they were.

    Unless `overwrite` is true, none is written if any would replace a file that differs.
    """
    overwrite = flag("overwrite", overwrite)
    try:
        with ExitStack() as tidying, ExitStack() as undoing:
            drafts = {}
            # Those that exist come first, so that a refusal leaves no new folder behind.
            for path in sorted(contents, key=os.path.exists, reverse=True):
                drafts[path] = draft = _draft(path, contents[path], tidying)
                if not overwrite and path.exists() and not filecmp.cmp(path, draft, shallow=False):
                    cure = "choose another name, or pass overwrite=True"
                    raise InputError(f"{path} exists and differs: {cure}")
            for path, draft in drafts.items():
                _put_in_place(draft, path, tidying, undoing)
            undoing.pop_all()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _draft(path: Path, data: bytes | Writer, tidying: ExitStack) -> Path:
    """A file's new contents, under a spare name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _spare_name(path, tidying)
    with draft.open("wb") as file:
        if callable(data):
            data(file)
        else:
            file.write(data)
    return draft


def _spare_name(path: Path, tidying: ExitStack) -> Path:
    """A hidden name beside a file, which is cleared away at the end."""
    spare = path.resolve().with_name(f".{uuid.uuid4().hex}.part")
    tidying.callback(spare.unlink, missing_ok=True)
    return spare


def _put_in_place(draft: Path, path: Path, tidying: ExitStack, undoing: ExitStack) -> None:
    """Rename a draft over a file in one step, and note how to undo that."""
    target = path.resolve()  # so that a symbolic link is followed, not replaced
    if target.exists():
        old = _spare_name(path, tidying)
        shutil.copy2(target, old)
        draft.replace(target)
        undoing.callback(old.replace, target)
    else:
        draft.replace(target)
        undoing.callback(target.unlink)
