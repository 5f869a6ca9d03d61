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
from .errors import DataError

Table: TypeAlias = dict[str, NDArray[Any]]

FORMATS = {"evaluator": 1, "heads_up": 1, "starting_hands": 1}


def folder() -> Path:
    """Where the tables live: inside the package when installed from a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    in_checkout = (package.parent / "pyproject.toml").exists() and not (package / "data").exists()
    return (package.parent if in_checkout else package) / "data"


@functools.cache
def load(name: str) -> Table:
    """A table's arrays, read-only. The archive's checksums are verified as it is read."""
    path = folder() / f"{name}.npz"
    cure = f"rebuild it with `pokerkit-lab build {name}`"
    try:
        with np.load(io.BytesIO(path.read_bytes())) as archive:
            table = dict(archive)
        version = int(table.pop("format"))
    except FileNotFoundError:
        raise DataError(f"{path} is missing: {cure}") from None
    except (OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise DataError(f"{path} is damaged: {cure}") from error
    if version != FORMATS[name]:
        raise DataError(f"{path} has format {version}, and this release reads format {FORMATS[name]}: {cure}")
    for array in table.values():
        array.flags.writeable = False
    return table


def save(name: str, table: Table) -> Path:
    """Replace a table, whole or not at all."""
    arrays: dict[str, Any] = {"format": np.array(FORMATS[name]), **table}
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **arrays)
    path = folder() / f"{name}.npz"
    files.write({path: buffer.getvalue()}, overwrite=True)
    load.cache_clear()
    return path
