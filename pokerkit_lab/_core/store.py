"""Finding, checking, loading and saving the tables in `data/`. Its README gives each format."""

import functools
import io
import zipfile
import zlib
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import files
from .exceptions import DataError

Table: TypeAlias = dict[str, NDArray[Any]]

_SAMPLED = {f"vs_{n}{part}" for n in range(4, 10) for part in ("", "_stderr")} - {"vs_9"}
_ARRAYS = {
    "evaluator": {"lookup"},
    "heads_up": {"counts"},
    "starting_hands": {"equity", "equity_squared", "four_handed"},
    "three_way": {"bytes"},
    "rankings": {"vs_2", "full_ring", "sklansky_chubukov", "evolved", *_SAMPLED},
}
FORMATS = dict.fromkeys(_ARRAYS, 1)


def folder(name: str = "data") -> Path:
    """Where the tables, notebooks or docs live: inside the package when installed from a wheel, else beside it."""
    package = Path(__file__).parents[1]
    in_checkout = (package.parent / "pyproject.toml").exists() and not (package / name).exists()
    return (package.parent if in_checkout else package) / name


@functools.cache
def load(name: str) -> Table:
    """A table's arrays, read-only."""
    path = folder() / f"{name}.npz"
    try:
        table = read(path)
        if (version := table.pop("format", "none")) != FORMATS[name]:
            raise DataError(f"{path} has format {version}, and this release reads format {FORMATS[name]}")
        if table.keys() != _ARRAYS[name]:
            raise DataError(f"{path} is damaged")
    except DataError as error:
        raise DataError(f"{error}: rebuild it with `pokerkit-lab build {name}`") from error.__cause__
    for array in table.values():
        array.flags.writeable = False
    return table


def save(name: str, table: Table) -> Path:
    """Replace a table, whole or not at all."""
    path = folder() / f"{name}.npz"
    write(path, {"format": np.array(FORMATS[name]), **table})
    load.cache_clear()
    return path


def read(path: Path) -> Table:
    """An archive's arrays. Its checksums are verified as it is read."""
    try:
        with np.load(io.BytesIO(path.read_bytes())) as archive:
            return dict(archive)
    except FileNotFoundError:
        raise DataError(f"{path} is missing") from None
    except (OSError, ValueError, TypeError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise DataError(f"{path} is damaged") from error


def write(path: Path, arrays: dict[str, Any]) -> None:
    """Replace an archive, whole or not at all."""
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **arrays)
    files.write({path: buffer.getvalue()}, overwrite=True)
