"""A tournament's prizes, field and bounties, and what they make each stack worth."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount
from .._core.exceptions import Argument, InputError
from .._views import words
from . import harville
from .amounts import Amounts, given_amounts
from .fields import MAX_PLAYERS, Field, read_field
from .posting import MAX_SEATS, Stakes
from .race import Race
from .settlement import Outcome
from .values import ValueFunction

_MOST_PAYOUTS = 100_000
_PAYOUTS_TO_QUOTE = 12  # in an error


@dataclass(frozen=True, eq=False)
class Tournament(ValueFunction):
    """A stack is worth its expected prize, by the Independent Chip Model.

    With bounties, it is also worth the cash from its knockouts, and a share of all the bounties
    left. This is the proportional model: that share is the seat's share of the chips. It conserves
    the money, and is an approximation.
    """

    payouts: Floats  # [place]: from first place down, as many as were given
    stacks: Floats  # [seat]: before the hand
    field: Floats  # the stacks at other tables
    bounties: Floats | None = None  # [seat]: the whole bounty on each head
    progressive: float = 0  # the share of a bounty that goes on the winner's head, and is not cash
    field_bounties: float = 0  # the total on the heads at other tables
    unit = "prize money"

    @cached_property
    def prizes(self) -> Floats:
        """[place]: a prize for each player left. Everyone is sure of the last."""
        players = len(self.stacks) + len(self.field)
        return np.append(self.payouts, np.zeros(players))[:players]

    @property
    def keywords(self) -> dict[str, Any]:
        """The field is given in full, even if it was guessed."""
        return {
            "payouts": self.payouts.tolist(),
            "field": self.field.tolist(),
            "players_left": len(self.prizes),
            "bounties": None if self.bounties is None else self.bounties.tolist(),
            "progressive": self.progressive,
            "field_bounties": float(self.field_bounties),
        }

    def __call__(self, outcome: Outcome) -> Floats:
        stacks = outcome.after.reshape(-1, len(self.stacks))
        ranking = outcome.ranking.reshape(stacks.shape)
        last_places = self.prizes[len(self.field) :]
        eliminated = harville.prizes_of_eliminated(ranking.copy(), stacks, last_places)
        by_place = self.prizes_of_survivors(stacks) + eliminated
        return by_place.reshape(outcome.after.shape) + self.from_bounties(outcome)

    def prizes_of_survivors(self, stacks: Floats) -> Floats:
        """[table, seat]: expected prizes, from stacks of that shape. With no chips it is 0."""
        if not len(self.field) and len(self.stacks) <= MAX_SEATS:
            return harville.prizes_of_survivors(stacks, self.prizes)
        return self._race.prizes_of_survivors(stacks)

    @cached_property
    def _race(self) -> Race:
        return Race(self.stacks, self.field, self.prizes)

    def from_bounties(self, outcome: Outcome) -> Floats:
        """[..., seat]: the cash won in this hand, and the bounties expected after it."""
        if self.bounties is None:
            return np.zeros(outcome.after.shape)
        cash = (1 - self.progressive) * self.bounties
        won = cash @ outcome.knockouts  # summed over the losers
        pool = self.bounties.sum() + self.field_bounties
        pool_left = pool - won.sum(axis=-1, keepdims=True)
        chips_in_play = self.stacks.sum() + self.field.sum()
        return np.asarray(won + pool_left * outcome.after / chips_in_play)

    def chip_worth(self, stakes: Stakes) -> float:
        """What this table's stacks are worth beyond what everyone is sure of, over their chips."""
        at_stake = self(Outcome.unchanged(stakes.stacks)) - self.prizes[-1]
        return float(at_stake.sum() / stakes.stacks.sum())

    def describe(self, chip_unit: str) -> str:
        left = f"{len(self.prizes):,} players left"
        if len(self.field):
            average = f"{words.rounded(self.field.mean(), 4)} {chip_unit}"
            left += f" ({len(self.field):,} at other tables, averaging {average})"
        paid = self.prizes[self.prizes > 0]
        return words.sentences(
            f"ICM applies, with {left} and {words.prizes(paid)}" if len(paid) else "",
            "" if len(paid) else f"Only bounties are paid, with {left}",
            self._bounties_in_words(),
        )

    def _bounties_in_words(self) -> str:
        if self.bounties is None:
            return ""
        is_level = len(set(self.bounties)) == 1
        each = f"{words.chips(self.bounties[0])} each"
        bounties = each if is_level else f"{words.amounts(self.bounties)} by seat"
        if len(self.field):
            elsewhere = f"a total of {words.chips(round(self.field_bounties, 2))}"
            bounties += f", with {elsewhere if self.field_bounties else 'none'} at other tables,"
        kind = f"{100 * self.progressive:.4g}% progressive" if self.progressive else "paid in full"
        return f"Bounties are {bounties} and are {kind}"


def read_tournament(
    stakes: Stakes,
    *,
    payouts: Any = None,
    field: Any = (),
    players_left: Any = None,
    chips_in_play: Any = None,
    bounties: Any = None,
    progressive: Any = 0,
    field_bounties: Any = None,
    **_other_keywords: Any,
) -> Tournament | None:
    """The tournament that a user's keywords describe around a table; None if it has no prizes."""
    progressive = amount("progressive", progressive, most=1)
    if field_bounties is not None:
        field_bounties = amount("field_bounties", field_bounties)
    if bounties is None and progressive:
        raise InputError(
            Argument("progressive"),
            " is a share of each bounty, so it needs ",
            Argument("bounties"),
        )
    if bounties is None and field_bounties:
        raise InputError(
            Argument("field_bounties"),
            " needs ",
            Argument("bounties"),
            " too: one for each player at this table",
        )
    if payouts is None:
        refuse_without_prizes(field, players_left, chips_in_play, bounties)
        return None

    prizes = read_payouts(payouts)
    elsewhere = read_field(stakes.stacks, stakes.big_blind, field, players_left, chips_in_play)
    refuse_a_forgotten_field(prizes, stakes.seats, elsewhere)
    others = elsewhere.stacks
    on_heads = None if bounties is None else read_bounties(bounties, stakes.seats, prizes)
    if field_bounties and not len(others):
        raise InputError(
            Argument("field_bounties"),
            " are on the heads at other tables, so they need a field or ",
            Argument("players_left"),
        )
    if field_bounties is None:
        field_bounties = 0 if on_heads is None else float(on_heads.mean()) * len(others)
    return Tournament(
        np.array(prizes), stakes.stacks, others, on_heads, progressive, field_bounties
    )


def refuse_without_prizes(field: Any, players_left: Any, chips_in_play: Any, bounties: Any) -> None:
    """Refuse any of the facts that mean nothing in a game for chips."""
    if bounties is not None:
        raise InputError(
            Argument("bounties"),
            " are prize money, so they need ",
            Argument("payouts"),
            ", to put chips in the same unit; if no place is paid, give a single prize of 0",
        )
    has_a_field = given_amounts("field", field, 0, MAX_PLAYERS, positive=True)
    if has_a_field or players_left is not None or chips_in_play is not None:
        raise InputError(
            "the rest of a tournament matters only for its prizes: give ",
            Argument("payouts"),
            " too, or leave out the other players to play for chips",
        )


def refuse_a_forgotten_field(prizes: Amounts, players: int, field: Field) -> None:
    """Refuse more prizes than players, if nothing was said of any others."""
    paid = np.count_nonzero(prizes)
    if paid > players and not field.is_stated:
        raise InputError(
            f"there are {paid:,} prizes and only {players} players. Give ",
            Argument("players_left"),
            " and ",
            Argument("chips_in_play"),
            ", as the lobby shows them; or if this is the last table, give ",
            Argument("players_left"),
            f" as {players}",
        )


def read_payouts(payouts: Any) -> Amounts:
    """The prizes, from first place down."""
    prizes = given_amounts("payouts", payouts, 1, _MOST_PAYOUTS)
    if prizes != sorted(prizes, reverse=True):
        raise InputError(
            Argument("payouts"),
            " go from first place down, so none may be larger than the one before: "
            f"{prizes[:_PAYOUTS_TO_QUOTE]}",
        )
    return prizes


def read_bounties(bounties: Any, seats: int, prizes: Amounts) -> Floats:
    """[seat]: the bounty on each head, in the unit of the prizes."""
    on_heads = given_amounts("bounties", bounties, 0, MAX_PLAYERS)
    if len(on_heads) != seats:
        raise InputError(
            Argument("bounties"),
            f" must hold {seats} numbers, not {len(on_heads):,}: one for each player at "
            "this table, in order of action, and then for any who have folded",
        )
    # Bare prizes that the bounties dwarf are no money, if those are, or if they are fractions.
    are_dwarfed = may_be_shares(prizes) and math.fsum(prizes) < math.fsum(on_heads)
    is_in_shares = are_dwarfed and (on_heads.unit or prizes[0] < 1)
    of_prizes = "%" if is_in_shares else prizes.unit
    of_bounties = on_heads.unit or "money"
    is_one_in_shares = of_prizes == "%" != of_bounties
    if is_one_in_shares or len({of_prizes, of_bounties} - {"", "money"}) > 1:
        units = f"the prizes are in {of_prizes} and the bounties in {of_bounties}"
        raise InputError(
            f"{units.replace('%', 'per cent')}; give both in one currency, such as '$450 $270 $180'"
        )
    return np.array(on_heads)


def may_be_shares(prizes: Amounts) -> bool:
    """Whether prizes have no unit, and add up to 1 or 100."""
    return not prizes.unit and any(math.isclose(math.fsum(prizes), whole) for whole in (1, 100))
