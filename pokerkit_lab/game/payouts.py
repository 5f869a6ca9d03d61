"""What a user says is played for: prizes, a field and bounties, read as a value function."""

import math
from typing import Any

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount
from ..errors import InputError
from .amounts import Amounts, given_amounts
from .fields import MAX_PLAYERS, Field, read_field
from .values import Chips, Icm, IcmAndBounties, ValueFunction

_MOST_PAYOUTS = 100_000
_PAYOUTS_TO_QUOTE = 12  # in an error


def read_value(
    stacks: Floats,
    payouts: Any,
    *,
    big_blind: float | None = None,
    field: Any = (),
    players_left: Any = None,
    chips_in_play: Any = None,
    bounties: Any = None,
    progressive: Any = 0,
    field_bounties: Any = None,
) -> ValueFunction:
    """The value function for a table with these checked `stacks`. The rest is a user's input."""
    progressive = amount("progressive", progressive, most=1)
    if field_bounties is not None:
        field_bounties = amount("field_bounties", field_bounties)
    if bounties is None and progressive:
        raise InputError("progressive is a share of each bounty, so it needs bounties")
    if bounties is None and field_bounties:
        raise InputError("field_bounties needs bounties too: one for each player at this table")
    if payouts is None:
        refuse_without_prizes(field, players_left, chips_in_play, bounties)
        return Chips()

    prizes = read_payouts(payouts)
    elsewhere = read_field(stacks, big_blind, field, players_left, chips_in_play)
    refuse_a_forgotten_field(prizes, len(stacks), elsewhere)
    others = elsewhere.stacks
    icm = Icm(np.array(prizes), stacks, others)
    if bounties is None:
        return icm

    on_heads = read_bounties(bounties, len(stacks), prizes)
    if field_bounties and not len(others):
        raise InputError("field_bounties are on the heads at other tables, so they need a field")
    if field_bounties is None:
        field_bounties = float(on_heads.mean()) * len(others)
    return IcmAndBounties(icm, on_heads, progressive, field_bounties)


def refuse_without_prizes(field: Any, players_left: Any, chips_in_play: Any, bounties: Any) -> None:
    """Refuse any of the facts that mean nothing in a game for chips."""
    if bounties is not None:
        raise InputError(
            "bounties are prize money, so they need payouts, to put chips in the same unit; "
            "if no place is paid, give a single prize of 0"
        )
    has_a_field = given_amounts("field", field, 0, MAX_PLAYERS, positive=True)
    if has_a_field or players_left is not None or chips_in_play is not None:
        raise InputError(
            "the rest of a tournament matters only for its prizes: give payouts too, "
            "or leave out the other players to play for chips"
        )


def refuse_a_forgotten_field(prizes: Amounts, players: int, field: Field) -> None:
    """Refuse more prizes than players, if nothing was said of any others."""
    paid = np.count_nonzero(prizes)
    if paid > players and not field.is_stated:
        raise InputError(
            f"there are {paid:,} prizes and only {players} players. "
            "Give players_left and chips_in_play, as the lobby shows them; "
            f"or if this is the last table, give players_left as {players}"
        )


def read_payouts(payouts: Any) -> Amounts:
    """The prizes, from first place down."""
    prizes = given_amounts("payouts", payouts, 1, _MOST_PAYOUTS)
    if prizes != sorted(prizes, reverse=True):
        raise InputError(
            "payouts go from first place down, so none may be larger than the one before: "
            f"{prizes[:_PAYOUTS_TO_QUOTE]}"
        )
    return prizes


def read_bounties(bounties: Any, seats: int, prizes: Amounts) -> Floats:
    """[seat]: the bounty on each head, in the unit of the prizes."""
    on_heads = given_amounts("bounties", bounties, 0, MAX_PLAYERS)
    if len(on_heads) != seats:
        raise InputError(
            f"bounties must hold {seats} numbers, not {len(on_heads):,}: one for each player at "
            "this table, in order of action, and then for any who have folded"
        )
    # Bare prizes that the bounties dwarf are no money, if those are, or if they are fractions.
    are_dwarfed = may_be_shares(prizes) and math.fsum(prizes) < math.fsum(on_heads)
    is_in_shares = are_dwarfed and (on_heads.unit or prizes[0] < 1)
    of_prizes = "%" if is_in_shares else prizes.unit
    of_bounties = on_heads.unit or "money"
    is_one_in_shares = of_prizes == "%" != of_bounties
    if is_one_in_shares or len({of_prizes, of_bounties} - {"", "money"}) > 1:
        units = f"the prizes are in {of_prizes} and the bounties in {of_bounties}"
        cure = "give both in one currency, such as '$450 $270 $180'"
        raise InputError(f"{units.replace('%', 'per cent')}; {cure}")
    return np.array(on_heads)


def may_be_shares(prizes: Amounts) -> bool:
    """Whether prizes have no unit, and add up to 1 or 100."""
    return not prizes.unit and any(math.isclose(math.fsum(prizes), whole) for whole in (1, 100))
