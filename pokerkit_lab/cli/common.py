"""What the commands that print an answer share."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

_FORMAT = 1  # the version of the JSON that is printed


def add_to(command: ArgumentParser) -> Any:
    """Add their flags. Gives the group of `--json`, which takes any other form of output."""
    command.add_argument("--seed", type=int, default=0)
    command.add_argument("--workers", type=int, help="threads to use (default: all cores)")
    forms = command.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print JSON")
    return forms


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
