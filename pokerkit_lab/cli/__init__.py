"""The `pokerkit-lab` command. An error is one line, and a status other than 0.

Each module's `add_to` adds its subcommands, and sets `run` to the function that does the work.
That function is given the parsed options, and returns an exit status, or None for success.
"""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from ..errors import DataError, InputError
from . import answers, notebooks, review, streams, tables, tournament

_STATUS_BROKEN_PIPE = 1
_STATUS_ERROR = 2  # as argparse gives for bad arguments
_STATUS_INTERRUPTED = 130  # as a shell gives for Ctrl+C: 128 plus the number of SIGINT


class _Parser(argparse.ArgumentParser):
    """Raises its errors, where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command.

    Parameters
    ----------
    arguments
        The words after `pokerkit-lab`. By default, those of this process.

    Returns
    -------
    The exit status: 0 for success, 1 for a failed check or a closed pipe, 2 for an error, and 130
    if interrupted.

    Examples
    --------
    >>> main(["equity", "AA", "KK", "--json"])
    {"format": 1, "ranges": ["AA", "KK"], ... "equity": [0.8194..., 0.1805...], ...}
    0
    """
    streams.allow_any_character()
    parser = _make_parser()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            options = parser.parse_args(arguments)
            status: int = options.run(options) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # whoever was reading has had enough
        _discard_output()
        return _STATUS_BROKEN_PIPE
    except (InputError, DataError, OSError) as error:
        _complain(tournament.with_flags(str(error)))
        return _STATUS_ERROR
    except KeyboardInterrupt:
        return _STATUS_INTERRUPTED


def _make_parser() -> _Parser:
    description = "A workbench for the mathematics of hold'em."
    parser = _Parser(prog="pokerkit-lab", description=description)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (notebooks, answers, review, tables):
        module.add_to(commands)
    return parser


def _discard_output() -> None:
    """Send standard output nowhere, so that Python's last flush does not fail too."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    _complain(f"warning: {message}")


def _complain(message: str) -> None:
    """Print a message to standard error, on one line."""
    print("pokerkit-lab:", *message.split(), file=sys.stderr)
