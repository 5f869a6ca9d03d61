"""A subcommand and its flags as data, and the flags that several share."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from ..game.amounts import read_amounts, read_number

# The headings in a command's help.
TOURNAMENT = "the tournament"
CASH_GAME = "a cash game"

_STAKES = (
    "payouts",
    "folded",
    "field",
    "players_left",
    "chips_in_play",
    "rank_after_ante",
    "bounties",
    "progressive",
    "field_bounties",
    "rake",
    "rake_cap",
)


class Flag:
    """What argparse's `add_argument` takes, and any heading that it stands under in the help."""

    def __init__(self, *names: str, heading: str = "", **settings: Any) -> None:
        self.names = names
        self.heading = heading
        self.settings = settings


class Command(NamedTuple):
    """A subcommand. `run` takes the parsed options, and gives an exit status, or None for 0."""

    name: str
    summary: str
    run: Callable[[argparse.Namespace], int | None]
    flags: Sequence[Flag]
    either: Sequence[Flag] = ()  # more flags, of which at most one may be given


class _Amounts(argparse.Action):
    """Stores the numbers in all the words after a flag, read as an explorer reads them."""

    def __call__(self, _parser: object, options: object, words: Any, _flag: Any = None) -> None:
        try:
            if not all(word.strip() for word in words):
                raise InputError("an amount is empty; put text with $ in it between single quotes")
            setattr(options, self.dest, read_amounts(" ".join(words)))
        except InputError as error:
            raise argparse.ArgumentError(self, str(error)) from None


def _read_number(text: str) -> float:
    try:
        return read_number(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def number(*names: str, **settings: Any) -> Flag:
    """A flag with one number, as in 1,500, $15000 or 2.5k or 50%."""
    return Flag(*names, type=_read_number, **settings)


def amounts(name: str, nargs: str = "+", **settings: Any) -> Flag:
    """A flag with a list of such numbers."""
    return Flag(name, nargs=nargs, action=_Amounts, **settings)


def switch(name: str, meaning: str, heading: str = "") -> Flag:
    """A flag that is on if it is given."""
    return Flag(name, action="store_true", help=meaning, heading=heading)


def lock(meaning: str) -> Flag:
    """`--lock`, which may be given many times."""
    words = ("DECISION", "ACTION", "RANGE")
    return Flag(
        "--lock", dest="locked", nargs=3, action="append", default=[], metavar=words, help=meaning
    )


def read_locks(options: argparse.Namespace) -> dict[str, dict[str, str]]:
    """What those flags say, as `locked` takes it."""
    locks: dict[str, dict[str, str]] = {}
    for decision, action, hands in options.locked:
        locks.setdefault(decision, {})[action] = hands
    return locks


SEED = Flag("--seed", type=int, default=0)
WORKERS = Flag("--workers", type=int, help="threads to use (default: all cores)")
JSON = switch("--json", "print JSON")
SAVING = [
    Flag("--save", type=Path, metavar="FILE", help="keep the result, for `show` and lab.load"),
    switch("--overwrite", "let --save replace a file"),
]


def stakes(unit: str) -> list[Flag]:
    """What is played for: prizes, other players and bounties, or a rake. Stacks are in `unit`."""
    return [
        amounts(
            "--payouts",
            metavar="PRIZE",
            help="from first place down, or a lobby's text",
            heading=TOURNAMENT,
        ),
        amounts("--field", metavar=unit, help="the stacks at other tables", heading=TOURNAMENT),
        number(
            "--players-left",
            "--remaining",
            metavar="N",
            help="everyone still in",
            heading=TOURNAMENT,
        ),
        number(
            "--chips-in-play",
            metavar=unit,
            help="all their chips; the rest are guessed",
            heading=TOURNAMENT,
        ),
        number(
            "--progressive",
            help="the share of a bounty that goes on a head, such as 0.5",
            heading=TOURNAMENT,
        ),
        number(
            "--field-bounties",
            metavar="PRIZE",
            help="the total at other tables (default: this table's mean on each head)",
            heading=TOURNAMENT,
        ),
        Flag(
            "--rank-after-ante",
            action=argparse.BooleanOptionalAction,
            help="place by stacks after the big-blind ante",
            heading=TOURNAMENT,
        ),
        number(
            "--rake",
            help="the share of a pot that is taken, such as 0.05 or 5%%",
            heading=CASH_GAME,
        ),
        number("--rake-cap", metavar=unit, help="the most from one hand", heading=CASH_GAME),
    ]


def seats(unit: str) -> list[Flag]:
    """What a hand history would say: who has folded, and each one's bounty."""
    return [
        amounts(
            "--folded",
            default=(),
            metavar=unit,
            help="the other stacks at this table",
            heading=TOURNAMENT,
        ),
        amounts(
            "--bounties",
            metavar="PRIZE",
            help="one for each seat, then for --folded",
            heading=TOURNAMENT,
        ),
    ]


def read_stakes(options: argparse.Namespace) -> dict[str, Any]:
    """A keyword of `pushfold.solve` for each flag of `stakes` and `seats` that was given."""
    given = vars(options)
    return {name: given[name] for name in _STAKES if given.get(name) is not None}
