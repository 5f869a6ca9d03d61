"""Reading the sizes of bets and raises."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from .._core.checks import amount, brief, first_items, has_items, is_within, one_of
from .._core.exceptions import Argument, InputError, warn
from ..game.lines import ALL_IN_NAME, plain_action
from ..game.posting import CLEARLY_CHIPS, Stakes
from ..game.rules import POSTFLOP_STREETS, Sizes, SizesByPlayer

MOST_SIZES = 100
_LEAST_RAISE_TO = 2  # big blinds
_LIKE_PER_CENT = (20, 300)  # numbers of pots that nobody means


def read_streets(name: str, given: Any, streets: Sequence[str]) -> tuple[SizesByPlayer, ...]:
    """The sizes on each street that is left: from a dict by street, or else the same on all."""
    if not isinstance(given, Mapping):
        return (read_shares(name, given),) * len(streets)
    sizes = {}
    for key, shares in given.items():
        typed = key.strip().lower() if isinstance(key, str) else key
        street = one_of(f"a street in {name}", typed, POSTFLOP_STREETS)
        if street in sizes:
            raise InputError(Argument(name), f" gives the {street} twice")
        sizes[street] = read_shares(f"{name}[{street!r}]", shares)
    if sizes and sizes.keys().isdisjoint(streets):
        raise InputError(
            Argument(name), f" names only streets before the board's, the {streets[0]}"
        )
    return tuple(sizes.get(street, ((), ())) for street in streets)


def read_shares(name: str, given: Any) -> SizesByPlayer:
    """Each player's sizes, as shares of the pot: from one list for both, or from a list each."""
    items = _items(name, given)
    if not any(map(has_items, items)):
        shared = _shares(name, items)
        return shared, shared
    if len(items) != 2:
        wanted = "one list of sizes, or a list for each of the two players, such as ([], [0.75])"
        raise InputError(f"{name} must be {wanted}, not {brief(given)}")
    return _shares(f"{name}[0]", items[0]), _shares(f"{name}[1]", items[1])


def read_raises(name: str, given: Any, stakes: Stakes) -> tuple[Sizes, ...]:
    """The totals that may be raised to before the flop, in big blinds, by the raises so far.

    The last list serves all later raises. Totals that make sense only as chips are chips.
    """
    items = _items(name, given)
    if any(map(has_items, items)):
        lists = [*(_sizes(f"{name}[{level}]", own) for level, own in enumerate(items)), ()]
    else:
        lists = [_sizes(name, items)]
    unit = _big_blind_in(lists, stakes)
    totals = tuple(_legal(name, [total / unit for total in own]) for own in lists)
    opens, three_bets, *_ = *totals, ()
    if opens and three_bets and three_bets[-1] < 2 * opens[0] - 1:
        too_small = f"{name} has no 3-bet but all-in, as the least is to {2 * opens[0] - 1:g}"
        warn(f"{too_small} big blinds. Sizes are totals, and not multiples of the bet.")
    return totals


def in_the_unit_read(totals: tuple[Sizes, ...], stakes: Stakes) -> list[list[float]]:
    """Totals in big blinds as they are; or in chips, if `read_raises` would take them for chips."""
    unit = _big_blind_in(totals, stakes)
    return [[total * unit for total in own] for own in totals]


def _big_blind_in(lists: Sequence[Sizes], stakes: Stakes) -> float:
    """A big blind, in the unit that some totals are taken to have."""
    least = min((total for own in lists for total in own), default=0)
    deepest = stakes.stacks.max() / stakes.big_blind
    could_be_big_blinds = _LEAST_RAISE_TO <= least < deepest and stakes.big_blind < CLEARLY_CHIPS
    could_be_chips = least / stakes.big_blind >= _LEAST_RAISE_TO
    return stakes.big_blind if could_be_chips and not could_be_big_blinds else 1


def _legal(name: str, totals: list[float]) -> Sizes:
    if totals and totals[0] < _LEAST_RAISE_TO:
        warn(f"{name} has {totals[0]:g}, which is left out: the least raise is to 2 big blinds.")
    return tuple(total for total in totals if _LEAST_RAISE_TO <= total < math.inf)


def _items(name: str, given: Any) -> list[Any]:
    """A list of sizes. One size may stand alone, and None is no size."""
    if given is None:
        return []
    if _is_all_in(given) or is_within(given, -math.inf, math.inf):
        return [given]
    items = first_items(name, given, MOST_SIZES + 1, "a list of numbers")
    if len(items) > MOST_SIZES:
        raise InputError(Argument(name), f" may hold at most {MOST_SIZES} sizes")
    return items


def _shares(name: str, given: Any) -> Sizes:
    shares = _sizes(name, given)
    for share in shares:
        if _LIKE_PER_CENT[0] <= share <= _LIKE_PER_CENT[1]:
            cure = f"For {share:g}% write {share / 100:g}, and for the whole stack 'all-in'."
            warn(f"{name} are shares of the pot, so {share:g} is {share:g} times the pot. {cure}")
            break
    return shares


def _sizes(name: str, given: Any) -> Sizes:
    """Different sizes, from the smallest. All-in is infinite."""
    sizes = {
        math.inf if _is_all_in(item) else amount(f"{name}[{place}]", item, positive=True)
        for place, item in enumerate(_items(name, given))
    }
    return tuple(sorted(sizes))


def _is_all_in(size: Any) -> bool:
    if isinstance(size, str):
        return plain_action(size) == ALL_IN_NAME
    return is_within(size, math.inf, math.inf)
