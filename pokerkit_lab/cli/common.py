"""What the commands that print an answer share."""

import json
from argparse import ArgumentParser
from typing import Any

_FORMAT = 1  # the version of the JSON that is printed


def add_to(command: ArgumentParser) -> Any:
    """Add their flags. Gives the group of `--json`, which takes any other form of output."""
    command.add_argument("--seed", type=int, default=0)
    command.add_argument("--workers", type=int, help="threads to use (default: all cores)")
    forms = command.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print JSON")
    return forms


def print_json(fields: dict[str, Any]) -> None:
    print(json.dumps({"format": _FORMAT} | fields))
