"""The texts in what a user gives: pasted text, files, folders and zips."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from ..._core import files
from ..._core.exceptions import InputError
from .texts import STARTS_A_HAND

LARGEST = 250_000_000  # bytes or characters, of a text or an unpacked zip: 100,000 hands or more
_MOST_LINES = 10_000_000
SUFFIXES = (".txt", ".xml", ".phh", ".phhs")  # of the files that are read in a folder or a zip
_ZIP_ERRORS = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)
_ENCRYPTED = 1  # among a member's flags

# A string is the history itself if it has a line break, is blank, or starts a hand.
_NO_PATH = re.compile(rf"[^\r\n]*+[\r\n]|\s*+(?:\Z|{STARTS_A_HAND.pattern})", re.IGNORECASE)


class Source(NamedTuple):
    """A text, or what stands in its place."""

    name: str  # within its folder or zip; "" for a text or a file that was given alone
    text: str | InputError | None  # None for a file of another kind
    place: int = 0  # among the `files` of its folder or zip
    files: int = 1


def is_text(given: object) -> bool:
    """Whether a string is the history itself, and no path."""
    if not isinstance(given, str) or not _NO_PATH.match(given):
        return False
    return "\n" in given or not os.path.exists(given)  # noqa: PTH110, as Path raises for a long name


def sources_in(given: files.PathLike, name: str) -> Iterator[Source]:
    """Each text of a string, a file, a folder or a zip. Their names start with this one.

    A file is read only when its turn comes. One that cannot be is an error only if it is `given`.
    """
    if is_text(given):
        yield Source(name, _within_limits(str(given)))
        return
    path = files.expanded(given)
    if os.path.isdir(path):  # noqa: PTH112, as Path raises for a long name
        inside = [
            file.relative_to(path)
            for file in path.rglob("*")
            if file.is_file() or file.is_symlink()
        ]
        shown = sorted(file for file in inside if not _is_hidden(file))
        for place, file in enumerate(shown):
            for source in _in_a_folder(path / file, str(name / file)):
                yield source._replace(place=place, files=len(shown))
    elif path.suffix.lower() == ".zip":
        yield from _in_a_zip(path, name)
    else:
        yield Source(name, _file_text(given))


def _is_hidden(file: PurePath) -> bool:
    return any(part.startswith(".") and part != ".." for part in file.parts)


def _in_a_folder(file: Path, name: str) -> Iterator[Source]:
    try:
        if file.suffix.lower() == ".zip":
            yield from _in_a_zip(file, name)
        else:
            yield Source(name, _file_text(file) if file.suffix.lower() in SUFFIXES else None)
    except InputError as error:
        yield Source(name, error)


def _in_a_zip(path: Path, name: str) -> Iterator[Source]:
    """Nothing is written to disk."""
    try:
        archive = zipfile.ZipFile(path)
    except _ZIP_ERRORS as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {path}: {reason}") from None
    with archive:
        members = [each for each in archive.infolist() if not each.filename.endswith("/")]
        shown = [each for each in members if not _is_hidden(PurePath(each.filename))]
        wanted = {each for each in shown if each.filename.lower().endswith((*SUFFIXES, ".zip"))}
        size = sum(member.file_size for member in wanted)
        if size > LARGEST:
            raise InputError(
                f"{path} unpacks to {size:,} bytes, and the limit is {LARGEST:,}; "
                "unpack it, and give the folder"
            )
        for place, member in enumerate(shown):
            text = _member_text(archive, member) if member in wanted else None
            yield Source(str(PurePath(name, member.filename)), text, place, len(shown))


def _member_text(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> str | InputError:
    # `zipfile` keeps to the size that a member claims only for these methods.
    is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or member.flag_bits & _ENCRYPTED or member.filename.lower().endswith(".zip"):
        return InputError(
            "it has a password, is a zip in a zip, or is packed in a rare way; "
            "unpack the zip, and give the folder"
        )
    try:
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
        return _within_limits(files.decoded("it", data, limit=LARGEST))
    except InputError as error:
        return error
    except _ZIP_ERRORS as error:
        return InputError(f"cannot unpack it: {error}")


def _file_text(path: files.PathLike) -> str:
    return _within_limits(files.read_text(path, limit=LARGEST))


def _within_limits(text: str) -> str:
    if len(text) > LARGEST:
        raise InputError(f"the text is longer than the limit of {LARGEST:,} characters")
    lines = max(map(text.count, "\n\r"))
    if lines > _MOST_LINES:
        raise InputError(
            f"the text has {lines:,} lines, and the limit is {_MOST_LINES:,}; split it"
        )
    return text
