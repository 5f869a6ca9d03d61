"""The texts in what a user gives: pasted text, files, folders and zips."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from ..._core import files
from ..._core.exceptions import InputError
from .texts import STARTS_A_HAND

LARGEST = 250_000_000  # bytes or characters, of a text or an unpacked zip: 100,000 hands or more
_MOST_LINES = 10_000_000
SUFFIXES = (".txt", ".xml", ".phh", ".phhs")  # of the files that are read in a folder or a zip

# A string is the history itself if it has a line break, is blank, or starts a hand.
_NO_PATH = re.compile(rf"[^\r\n]*+[\r\n]|\s*+(?:\Z|{STARTS_A_HAND.pattern})", re.IGNORECASE)


class Source(NamedTuple):
    """A text, which is fetched only when its turn comes."""

    name: str  # within its folder or zip; "" for a text or a file that was given alone
    text: Callable[[], str] | None  # None for a file of another kind. It may raise `InputError`


def is_text(given: object) -> bool:
    """Whether a string is the history itself, and no path."""
    if not isinstance(given, str) or not _NO_PATH.match(given):
        return False
    return "\n" in given or not os.path.exists(given)  # noqa: PTH110, as Path raises for a long name


def sources_in(given: files.PathLike, name: str = "") -> Iterator[Source]:
    """Each text of a string, a file, a folder or a zip. Their names start with this one."""
    if is_text(given):
        yield Source(name, partial(_within_limits, str(given)))
        return
    path = files.expanded(given)
    if os.path.isdir(path):  # noqa: PTH112, as Path raises for a long name
        for file in sorted(filter(Path.is_file, path.rglob("[!.]*"))):
            yield from _in_a_folder(file, str(name / file.relative_to(path)))
    elif path.suffix.lower() == ".zip":
        yield from _in_a_zip(path, name)
    else:
        yield Source(name, partial(_file_text, given))


def _in_a_folder(file: Path, name: str) -> Iterator[Source]:
    if file.suffix.lower() != ".zip":
        yield Source(name, partial(_file_text, file) if file.suffix.lower() in SUFFIXES else None)
        return
    try:
        yield from _in_a_zip(file, name)
    except InputError as error:
        yield Source(name, partial(_refuse, str(error)))


def _in_a_zip(path: Path, name: str) -> Iterator[Source]:
    """Nothing is written to disk. Each text must be fetched before the next source is asked for."""
    try:
        archive = zipfile.ZipFile(path)
    except (OSError, zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    with archive:
        members = {
            member: PurePath(member.filename)
            for member in archive.infolist()
            if not member.is_dir() and not PurePath(member.filename).name.startswith(".")
        }
        wanted = [each for each in members if members[each].suffix.lower() in (*SUFFIXES, ".zip")]
        size = sum(member.file_size for member in wanted)
        if size > LARGEST:
            limit = f"the limit is {LARGEST:,}; unpack it, and give the folder"
            raise InputError(f"{path} unpacks to {size:,} bytes, and {limit}")
        is_wanted = set(wanted)
        for member in sorted(members, key=members.__getitem__):
            text = partial(_member_text, archive, member) if member in is_wanted else None
            yield Source(str(name / members[member]), text)


def _member_text(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> str:
    # `zipfile` keeps to the size that a member claims only for these methods.
    is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or member.filename.lower().endswith(".zip"):
        raise InputError("it is packed in a way that we do not read; unpack the zip first")
    try:
        with archive.open(member.filename) as file:
            data = file.read(member.file_size + 1)
    except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"cannot unpack it: {error}") from None
    return _within_limits(files.decoded("it", data, limit=LARGEST))


def _file_text(path: files.PathLike) -> str:
    return _within_limits(files.read_text(path, limit=LARGEST))


def _refuse(message: str) -> str:
    raise InputError(message)


def _within_limits(text: str) -> str:
    if len(text) > LARGEST:
        raise InputError(f"the text is longer than the limit of {LARGEST:,} characters")
    lines = max(map(text.count, "\n\r"))
    if lines > _MOST_LINES:
        limit = f"the limit is {_MOST_LINES:,}; split it"
        raise InputError(f"the text has {lines:,} lines, and {limit}")
    return text
