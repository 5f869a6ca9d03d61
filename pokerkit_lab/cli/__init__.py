"""The `pokerkit-lab` command. An error is one line, and a status other than 0."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from ..errors import DataError, InputError
from . import answers, notebooks, tables


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = _Parser(prog="pokerkit-lab", description="A workbench for the mathematics of hold'em.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (notebooks, answers, tables):
        module.add_to(commands)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
            options = parser.parse_args(arguments)
            status = int(options.run(options) or 0)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # whoever was reading has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InputError, DataError, OSError) as error:
        _say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _say(message: str) -> None:
    print("pokerkit-lab:", *message.split(), file=sys.stderr)
