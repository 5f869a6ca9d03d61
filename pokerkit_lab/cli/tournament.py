"""The flags that describe a tournament: its prizes, its other players and its bounties."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import Any

from .._core.checks import about, amount, brief, whole_number
from ..errors import InputError
from ..stakes.amounts import read_amounts


def add_to(command: ArgumentParser) -> None:
    """Add the flags to a subcommand whose stacks are in big blinds."""
    add = _add_common(command, unit="BB")
    add("--folded", nargs="+", default=(), metavar="BB", help="the other stacks at this table")
    add("--remaining", type=int, metavar="N", help="to guess --field: everyone still in, and")
    add("--field-average", type=float, metavar="BB", help="the average stack at other tables")
    add("--bounties", nargs="+", metavar="PRIZE", help="one for each seat, then for --folded")


def add_for_histories(command: ArgumentParser) -> None:
    """Add only the flags for what a hand's text does not say."""
    _add_common(command, unit="CHIPS")


def _add_common(command: ArgumentParser, unit: str) -> Callable[..., object]:
    """Add the flags that both have. Gives the function that adds more to their group."""
    add = command.add_argument_group("the tournament").add_argument
    add("--payouts", nargs="+", metavar="PRIZE", help="from first place down, or a lobby's text")
    add("--field", nargs="+", metavar=unit, help="the stacks at other tables")
    add("--progressive", type=float, default=0, help="the share that goes on a head, from 0 to 1")
    add("--field-bounties", default="0", metavar="PRIZE", help="the total at other tables")
    add("--rank-after-ante", action="store_true", help="place by stacks after the big-blind ante")
    return add


def read(options: Namespace) -> dict[str, Any]:
    """What the flags say, as keywords for `pushfold.solve`."""
    folded = _amounts("--folded", options.folded) or []
    keywords = read_for_histories(options)
    return keywords | {
        "folded": folded,
        "field": _field(options, keywords["field"], seats=options.players + len(folded)),
        "bounties": _amounts("--bounties", options.bounties),
    }


def read_for_histories(options: Namespace) -> dict[str, Any]:
    """The same, for the flags of `add_for_histories`."""
    field_bounties = _amounts("--field-bounties", [options.field_bounties]) or []
    if len(field_bounties) != 1:
        raise InputError(f"--field-bounties is one total, not {brief(options.field_bounties)}")
    return {
        "payouts": _amounts("--payouts", options.payouts),
        "field": _amounts("--field", options.field) or [],
        "progressive": options.progressive,
        "field_bounties": field_bounties[0],
        "rank_after_ante": options.rank_after_ante,
    }


def _field(options: Namespace, given: list[float], seats: int) -> list[float]:
    """The stacks at other tables, as given or as guessed."""
    from ..stakes.fields import plausible_field  # here, so that other commands do not load scipy
    from ..stakes.payouts import MAX_PLAYERS

    totals = (options.remaining, options.field_average)
    if totals == (None, None):
        return given
    if None in totals or options.field:
        raise InputError("give either --field, or both --remaining and --field-average")
    others = whole_number("--remaining", options.remaining, seats + 1, MAX_PLAYERS) - seats
    average = amount("--field-average", options.field_average, positive=True)
    return list(plausible_field(others, others * average))


def _amounts(flag: str, words: Sequence[str] | None) -> list[float] | None:
    """The numbers after a flag, read as an explorer reads them; None if it was not given."""
    if not words:
        return None
    with about(flag):
        if not all(word.strip() for word in words):
            raise InputError("an amount is empty; put text with $ in it between single quotes")
        return read_amounts(" ".join(words), strict=True)
