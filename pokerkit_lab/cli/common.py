"""What the commands that print an answer share."""

import json
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from .._core import files
from ..errors import InputError

_FORMAT = 1  # the version of the JSON that is printed


def add_to(command: ArgumentParser) -> Any:
    """Add their flags. Gives the group of `--json`, which takes any other form of output."""
    command.add_argument("--seed", type=int, default=0)
    command.add_argument("--workers", type=int, help="threads to use (default: all cores)")
    forms = command.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print JSON")
    return forms


def add_saving(command: ArgumentParser) -> None:
    """Add `--save`."""
    add = command.add_argument
    add("--save", type=Path, metavar="FILE", help="keep the result, for `show` and lab.load")
    add("--overwrite", action="store_true", help="let --save replace a file")


def check_saving(options: Namespace) -> None:
    """Refuse a file that could not be saved, before a long solve is spent on it."""
    if options.save is None:
        return
    file = files.as_path(options.save)
    if file.is_dir() or (file.exists() and not options.overwrite):
        raise InputError(f"{file} exists: give --save another name, or add --overwrite for a file")
    folder = next(each for each in file.absolute().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"cannot write {file}: {folder} is not a folder that may be written to")


def add_locks(command: ArgumentParser, meaning: str) -> None:
    """Add `--lock`, which may be given many times."""
    words = ("DECISION", "ACTION", "RANGE")
    command.add_argument(
        "--lock", dest="locked", nargs=3, action="append", default=[], metavar=words, help=meaning
    )


def read_locks(options: Namespace) -> dict[str, dict[str, str]]:
    """What those flags say, as `locked` takes it."""
    locks: dict[str, dict[str, str]] = {}
    for decision, action, hands in options.locked:
        locks.setdefault(decision, {})[action] = hands
    return locks


def print_json(fields: dict[str, Any]) -> None:
    print(json.dumps({"format": _FORMAT} | fields))
