"""The flags that describe a tournament: its prizes, its other players and its bounties."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from typing import Any

from .._core.checks import about, amount, whole_number
from ..errors import InputError
from ..game.amounts import read_amounts, read_number
from ..game.fields import MAX_PLAYERS, plausible_field

_KEYWORD = re.compile(r"\b(?:players_left|chips_in_play|field_bounties|rake_cap|for_chips)\b")


def add_to(command: ArgumentParser) -> None:
    """Add the flags to a subcommand whose stacks are in big blinds."""
    add = _add_common(command, unit="BB")
    add("--folded", nargs="+", default=(), metavar="BB", help="the other stacks at this table")
    add(
        "--field-average",
        type=_number,
        metavar="BB",
        help="in place of --chips-in-play: the mean stack at other tables",
    )
    add("--bounties", nargs="+", metavar="PRIZE", help="one for each seat, then for --folded")


def add_for_histories(command: ArgumentParser) -> None:
    """Add only the flags for what a hand's text does not say."""
    add = _add_common(command, unit="CHIPS")
    add("--for-chips", action="store_true", help="judge by chips, whatever the prizes and bounties")


def _add_common(command: ArgumentParser, unit: str) -> Callable[..., object]:
    """Add the flags that both have. Gives the function that adds more to their group."""
    add = command.add_argument_group("the tournament").add_argument
    add("--payouts", nargs="+", metavar="PRIZE", help="from first place down, or a lobby's text")
    add("--field", nargs="+", metavar=unit, help="the stacks at other tables")
    add("--players-left", "--remaining", type=_number, metavar="N", help="everyone still in")
    add("--chips-in-play", type=_number, metavar=unit, help="all their chips; the rest are guessed")
    add(
        "--progressive", type=_number, help="the share of a bounty that goes on a head, such as 0.5"
    )
    add(
        "--field-bounties",
        type=_number,
        metavar="PRIZE",
        help="the total at other tables (default: this table's mean on each head)",
    )
    add(
        "--rank-after-ante",
        action=BooleanOptionalAction,
        help="place by stacks after the big-blind ante",
    )
    add_for_cash = command.add_argument_group("a cash game").add_argument
    add_for_cash(
        "--rake", type=_number, help="the share of a pot that is taken, such as 0.05 or 5%%"
    )
    add_for_cash("--rake-cap", type=_number, metavar=unit, help="the most from one hand")
    return add


def read(options: Namespace) -> dict[str, Any]:
    """What the flags say, as keywords for `pushfold.solve`."""
    keywords = _read_common(options)
    folded = _amounts("--folded", options.folded) or []
    if options.field_average is not None:
        keywords["field"] = _guessed_field(options, seats=options.players + len(folded))
    return keywords | {"folded": folded, "bounties": _amounts("--bounties", options.bounties)}


def read_for_histories(options: Namespace) -> dict[str, Any]:
    """The same, for the flags of `add_for_histories`."""
    return _read_common(options) | {"for_chips": options.for_chips}


def _read_common(options: Namespace) -> dict[str, Any]:
    """A keyword for each flag that was given."""
    keywords = {
        "payouts": _amounts("--payouts", options.payouts),
        "field": _amounts("--field", options.field),
        "players_left": options.players_left,
        "chips_in_play": options.chips_in_play,
        "progressive": options.progressive,
        "field_bounties": options.field_bounties,
        "rank_after_ante": options.rank_after_ante,
        "rake": options.rake,
        "rake_cap": options.rake_cap,
    }
    return {name: value for name, value in keywords.items() if value is not None}


def _guessed_field(options: Namespace, seats: int) -> list[float]:
    """The stacks at other tables, from their number and their mean."""
    if options.players_left is None or options.field or options.chips_in_play is not None:
        raise InputError(
            "--field-average goes with --players-left, and not --field or --chips-in-play"
        )
    others = whole_number("--players-left", options.players_left, seats + 1, MAX_PLAYERS) - seats
    average = amount("--field-average", options.field_average, positive=True)
    return list(plausible_field(others, others * average))


def with_flags(message: str) -> str:
    """An error's message, with the flag in place of each keyword that has one."""
    return _KEYWORD.sub(lambda found: "--" + found[0].replace("_", "-"), message)


def _amounts(flag: str, words: Sequence[str] | None) -> list[float] | None:
    """The numbers after a flag, read as an explorer reads them; None if it was not given."""
    if not words:
        return None
    with about(flag):
        if not all(word.strip() for word in words):
            raise InputError("an amount is empty; put text with $ in it between single quotes")
        return read_amounts(" ".join(words))


def _number(text: str) -> float:
    """A flag's one number, as in 1,500, $15000 or 2.5k or 50%."""
    try:
        return read_number(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None
