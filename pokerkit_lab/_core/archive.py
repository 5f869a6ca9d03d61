"""The file of a saved result: a zip of JSON and arrays. `docs/formats.md` has the format."""

import json
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import files, runtime
from .checks import LARGEST_NUMBER, brief, number, whole_number
from .exceptions import DataError, InputError

FORMAT = 1
_CONTENTS = "pokerkit_lab.json"
_ZIP_STARTS = b"PK\x03\x04"
_QUICKEST = 1  # of zlib's levels
_LARGE_TABLE = 10_000_000  # bytes. zlib only halves a flop's tables, and is slow about it.

_MOST_JSON_BYTES = 250_000_000
_ALWAYS_UNPACKED = 100_000_000  # bytes. Past that, a file may grow only so many times:
_MOST_GROWTH = 300  # at the level that we write, even a run of zeros shrinks less


class Saveable(ABC):
    """A result that can be kept in a file."""

    @abstractmethod
    def _record(self) -> dict[str, Any]:
        """Its `kind`, and all that `lab.load` needs, as JSON's types and arrays."""

    def save(self, path: files.PathLike, *, overwrite: bool = False) -> Path:
        """Keep this result in a file, from which `lab.load` brings it back with no solving.

        Parameters
        ----------
        path
            The file's name, such as "bubble.zip". Missing folders are made. The file is written
            whole or not at all, and the same result always gives the same bytes.
        overwrite
            Whether to replace a file that exists and differs. Otherwise that is an `InputError`.

        Returns
        -------
        The file's path.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> path = lab.pushfold.solve([10, 10]).save("ten.zip")
        >>> lab.load(path).share.round(3).tolist()
        [0.583, 0.374]
        """
        file = files.as_path(path)
        files.write({file: partial(_pack, self._record())}, overwrite=overwrite)
        return file


def _pack(record: dict[str, Any], file: BinaryIO) -> None:
    """In the JSON, the name of a member stands for each array. No member has a date."""
    arrays: dict[str, NDArray[Any]] = {}

    def name_of(array: NDArray[Any]) -> str:
        name = f"arrays/{len(arrays)}.npy"
        arrays[name] = array
        return name

    contents = json.dumps({"format": FORMAT} | record, default=name_of, allow_nan=False)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=_QUICKEST) as archive:
        with archive.open(_CONTENTS, "w") as member:
            member.write(contents.encode())
        for name, array in arrays.items():
            is_slow_to_shrink = array.itemsize == 2 and array.nbytes > _LARGE_TABLE
            archive.compression = zipfile.ZIP_STORED if is_slow_to_shrink else zipfile.ZIP_DEFLATED
            with archive.open(name, "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


@dataclass(frozen=True)
class Record:
    """One object of a file's JSON. Nothing in it is trusted: each reader checks what it gives."""

    fields: dict[str, Any]
    archive: zipfile.ZipFile
    folder: str  # in the zip, of the JSON: unpacking a file and zipping it again may add one

    def __getitem__(self, name: str) -> Any:
        if name not in self.fields:
            raise InputError(f"{name} is missing")
        return self.fields[name]

    def part(self, fields: Any) -> "Record":
        """An object within this one."""
        if not isinstance(fields, dict):
            raise InputError(f"{brief(fields)} stands where an object should")
        return replace(self, fields=fields)

    def number(self, name: str) -> float:
        return number(name, self[name])

    def bounds(self, name: str) -> tuple[float, float]:
        low, high = self[name]
        return number(name, low), number(name, high)

    def count(self, name: str) -> int:
        return whole_number(name, self[name], 0, 2**53)

    def array(
        self,
        name: str,
        *shape: int | None,
        dtype: DTypeLike = np.float64,
        within: tuple[float, float] = (-LARGEST_NUMBER, LARGEST_NUMBER),
        may_be_nan: bool = False,
    ) -> NDArray[Any]:
        """An array of just this type and shape, in which None is any length."""
        with self.archive.open(self.folder + self[name]) as member:
            array = np.lib.format.read_array(member, allow_pickle=False)
        lengths = zip(shape, array.shape, strict=True)
        fits = array.ndim == len(shape) and all(ours in (None, its) for ours, its in lengths)
        if array.dtype != dtype or not fits:
            wanted = f"{np.dtype(dtype)} in the shape {shape}"
            raise InputError(f"{name} must be {wanted}, not {array.dtype} in {array.shape}")
        numbers = array[~np.isnan(array)] if may_be_nan else array
        least, most = within
        if numbers.size and not least <= numbers.min().item() <= numbers.max().item() <= most:
            raise InputError(f"{name} must hold numbers from {least:g} to {most:g}")
        return np.ascontiguousarray(array)


@contextmanager
def opened(path: files.PathLike) -> Iterator[Record]:
    """A saved file's contents. Any fault in reading them is told as damage to that file."""
    file = files.as_path(path)
    with ExitStack() as closing:
        archive = _zip_in(file, closing)
        contents = _find_contents(file, archive)
        with _as_damage(file):
            top = Record({}, archive, contents.filename.removesuffix(_CONTENTS))
            record = top.part(json.loads(archive.read(contents)))
            version = whole_number("format", record["format"], 1)
        if version > FORMAT:
            versions = f"its format is {version}, and this release reads up to {FORMAT}"
            raise InputError(f"{file} is from a newer version of pokerkit_lab: {versions}. Upgrade")
        with _as_damage(file):
            yield record


def _zip_in(file: Path, closing: ExitStack) -> zipfile.ZipFile:
    try:
        stream = closing.enter_context(file.open("rb"))
        start = stream.read(len(_ZIP_STARTS))
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    if not _ZIP_STARTS.startswith(start):
        raise InputError(f"{file} is not a result that pokerkit_lab saved: it is no zip")
    if not zipfile.is_zipfile(stream):
        raise InputError(f"{file} is cut short: the end of the zip is missing. Copy it again")
    with _as_damage(file):
        return zipfile.ZipFile(stream)


def _find_contents(file: Path, archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """The member with the JSON, if the file is ours and may be unpacked."""
    members = archive.infolist()
    ours = [each for each in members if each.filename.rpartition("/")[2] == _CONTENTS]
    if len(ours) != 1:
        cause = f"it must hold one {_CONTENTS}, and has {len(ours)}"
        raise InputError(f"{file} is not a result that pokerkit_lab saved: {cause}")
    unpacked = sum(each.file_size for each in members)
    grown = max(_MOST_GROWTH * file.stat().st_size, _ALWAYS_UNPACKED)
    limits = [
        (ours[0].file_size, _MOST_JSON_BYTES, "its JSON"),
        (unpacked, grown, "a file of its size"),
        (unpacked, runtime.MEMORY_TAKEN * runtime.free_memory(), "the memory that is free"),
    ]
    for size, limit, reason in limits:
        if size > limit:
            sizes = f"{size / 1e6:,.0f} MB, past the limit of {limit / 1e6:,.0f} MB"
            raise InputError(f"{file} is too large: it would unpack to {sizes} for {reason}")
    return ours[0]


@contextmanager
def _as_damage(file: Path) -> Iterator[None]:
    try:
        yield
    except DataError:  # one of the package's own tables is at fault
        raise
    except Exception as error:  # zipfile, zlib, json and numpy each raise several kinds
        raise InputError(f"{file} is damaged: {error}") from error
