"""The `pokerkit-lab` command. An error is one line, and a status other than 0.

Each module's `add_to` adds its subcommands, and sets `run` to the function that does the work.
That function is given the parsed options, and returns an exit status, or None for success.
A flag's `dest` is the keyword that it stands for, so an error about the keyword names the flag.
"""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from .._core.exceptions import DataError, InputError, worded
from . import chart, equity, notebooks, preflop, review, saved, streams, tables
from .publishing import commands as publishing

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
    options = argparse.Namespace(flags={})
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            _make_parser().parse_args(arguments, options)
            status: int = options.run(options) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # whoever was reading has had enough
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())  # so that Python's last flush does not fail too
        return _STATUS_BROKEN_PIPE
    except (InputError, DataError, OSError) as error:
        _complain(worded(error, options.flags) if isinstance(error, InputError) else str(error))
        return _STATUS_ERROR
    except KeyboardInterrupt:
        return _STATUS_INTERRUPTED


def _make_parser() -> _Parser:
    description = "A workbench for the mathematics of hold'em."
    parser = _Parser(prog="pokerkit-lab", description=description)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (notebooks, publishing, equity, chart, preflop, saved, review, tables):
        module.add_to(commands)
    for command in commands.choices.values():
        command.set_defaults(flags=_flags_of(command))
    return parser


def _flags_of(command: argparse.ArgumentParser) -> dict[str, str]:
    """What errors call each keyword: the first of a subcommand's flags that is stored under it."""
    flags: dict[str, str] = {}
    for action in reversed(command._actions):
        if action.option_strings:
            flag = action.option_strings[0]
            flags |= {action.dest: flag, f"{action.dest}[]": f"each of {flag}"}
    return flags


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    _complain(f"warning: {message}")


def _complain(message: str) -> None:
    """Print a message to standard error, on one line."""
    print("pokerkit-lab:", *message.split(), file=sys.stderr)
