"""The `pokerkit-lab` command. An error is one line, and a status other than 0.

Each module lists its subcommands as `COMMANDS`, in the terms of `flags.py`.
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
from . import chart, equity, flags, notebooks, output, preflop, review, saved, tables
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
    output.allow_any_character()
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
    parser = _Parser("pokerkit-lab", description="A workbench for the mathematics of hold'em.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (notebooks, publishing, equity, chart, preflop, saved, review, tables):
        for command in module.COMMANDS:
            _define(commands.add_parser(command.name, help=command.summary), command)
    return parser


def _define(parser: argparse.ArgumentParser, command: flags.Command) -> None:
    """Give a subcommand's parser its flags, and the defaults `run` and `flags`.

    The second is what errors call each keyword: the first flag that is stored under it.
    """
    groups = {each: parser.add_argument_group(each) for each in (flags.TOURNAMENT, flags.CASH_GAME)}
    for flag in command.flags:
        groups.get(flag.heading, parser).add_argument(*flag.names, **flag.settings)
    if command.either:
        either = parser.add_mutually_exclusive_group()
        for flag in command.either:
            either.add_argument(*flag.names, **flag.settings)
    named = {
        action.dest: action.option_strings[0]
        for action in reversed(parser._actions)
        if action.option_strings
    }
    items = {f"{keyword}[]": f"each of {name}" for keyword, name in named.items()}
    parser.set_defaults(run=command.run, flags=named | items)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    _complain(f"warning: {message}")


def _complain(message: str) -> None:
    """Print a message to standard error, on one line."""
    print("pokerkit-lab:", *message.split(), file=sys.stderr)
