"""A table: its stakes, and what its outcomes are worth. It is read once, and passed whole."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from .._core.arrays import Bools, Floats
from .._core.checks import brief
from .._core.exceptions import Argument, InputError
from .._views import words
from .amounts import Amounts
from .posting import SEATS, Stakes, read_stakes
from .rake import read_rake
from .settlement import Outcome, duels, settle
from .tournament import Tournament, read_tournament
from .values import Chips, GivenValue, ValueFunction

_NOTHING = 1e-12  # of the money: so little is only rounding

_NAMES = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_TABLE_NAMES = {2: "Heads-up"} | {count: f"{name}-handed" for count, name in enumerate(_NAMES, 3)}


class NothingAtStake(InputError):
    """Every player left wins the same, so every strategy is an equilibrium."""


@dataclass(frozen=True, eq=False)
class Table:
    """One hand's stakes, and the value function that prices its outcomes."""

    stakes: Stakes
    value: ValueFunction

    @classmethod
    def read(cls, stacks: Any, **keywords: Any) -> Self:
        """The table that a public function's keywords describe.

        Each reader takes the keywords that are its own, and passes over the rest.
        """
        stakes = read_stakes(stacks, **keywords)
        table = cls(stakes, read_value(stakes, **keywords))
        if table.tournament and not table.before.any():
            raise InputError(Argument("payouts"), " are all 0; give none to play for chips")
        if table.at_stake > _NOTHING * np.abs(table.before).sum():
            return table
        worth = f"wins {words.chips(table.before[0])}" if table.tournament else "is worth the same"
        raise NothingAtStake(f"nothing is at stake: everyone left {worth} however they play")

    @property
    def keywords(self) -> dict[str, Any]:
        """What `read` makes this table from."""
        stakes = self.stakes
        keywords = {
            "stacks": stakes.stacks[: self.players].tolist(),
            "folded": stakes.stacks[self.players :].tolist(),
            "blinds": stakes.blinds,
            "ante": stakes.ante,
            "bb_ante": stakes.bb_ante,
            "rank_after_ante": stakes.rank_after_ante,
        }
        return with_units(keywords | self.value.keywords)

    def record(self) -> dict[str, Any]:
        """The same for a saved file, with the answers of a user's function in its place."""
        if not isinstance(self.value, GivenValue):
            return self.keywords
        stacks = sorted(self.value.known)
        worths = [self.value.known[each] for each in stacks]
        return self.keywords | {"value": {"stacks": np.array(stacks), "worths": np.array(worths)}}

    @property
    def tournament(self) -> Tournament | None:
        """The value function, if the game is for prizes."""
        return self.value if isinstance(self.value, Tournament) else None

    @cached_property
    def without_safe_money(self) -> Self:
        """The same game, less the prize that all are sure of, which could only add rounding."""
        if self.tournament is None or not self.tournament.prizes[-1]:
            return self
        prizes = self.tournament.prizes
        return replace(self, value=replace(self.tournament, payouts=prizes - prizes[-1]))

    @property
    def players(self) -> int:
        """The number who are still to act."""
        return self.stakes.players

    @property
    def seats(self) -> tuple[str, ...]:
        """The names of the players to act, and then of those who have folded."""
        folded = self.stakes.seats - self.players
        return (*SEATS[self.players], *(f"folded {n + 1}" for n in range(folded)))

    @cached_property
    def before(self) -> Floats:
        """[seat]: what each stack is worth before the hand."""
        return self.value(Outcome.unchanged(self.stakes.stacks))

    @cached_property
    def big_blind_worth(self) -> float:
        """A big blind in the unit of the payoffs, on average."""
        return self.stakes.big_blind * self.value.chip_worth(self.stakes)

    @property
    def at_stake(self) -> float:
        """All the chips at this table, in the unit of the payoffs."""
        return self.big_blind_worth * float(self.stakes.stacks.sum()) / self.stakes.big_blind

    @property
    def can_knock_out(self) -> Bools:
        """[winner, loser]: whether one seat can take all of another's chips in this hand."""
        return np.asarray(settle(self.stakes, duels(self.stakes)).knockouts.any(axis=0).T)

    @property
    def chip_unit(self) -> str:
        """What the stacks are counted in."""
        return "bb" if self.stakes.big_blind == 1 else "chips"

    @property
    def unit(self) -> str:
        """What the payoffs are counted in."""
        return self.value.unit or self.chip_unit

    def roughly(self, payoff: float, figures: int = 1) -> str:
        """Such as "0.003 bb", or "0.2 in prize money"."""
        unit = f"in {self.unit}" if self.value.unit else self.unit
        return f"{words.rounded(payoff, figures)} {unit}"

    def describe(self, *, with_stacks: bool = True) -> str:
        """The spot, such as "Heads-up with 10 bb each and no ante, playing for chips."."""
        stakes = self.stakes
        level = f"{words.chips(stakes.stacks[0])} {self.chip_unit} each"
        is_level = len(set(stakes.stacks[: self.players])) == 1
        stacks = (level if is_level else "") if with_stacks else "equal stacks"
        posts = words.posts(stakes.blinds, stakes.ante, stakes.bb_ante, stacks)
        value = self.value.describe(self.chip_unit)
        folded = stakes.stacks[self.players :]
        who = "A player who has folded has" if len(folded) == 1 else "Those who have folded have"
        ranks_after_ante = stakes.rank_after_ante and stakes.bb_ante and self.tournament
        return words.sentences(
            f"{_TABLE_NAMES[self.players]} with {posts}{'' if self.tournament else f', {value}'}",
            "" if stacks else self._stack_words(),
            f"{who} {words.amounts(folded)} {self.chip_unit}" if len(folded) else "",
            value if self.tournament else "",
            "Players who bust together are ranked after the ante" if ranks_after_ante else "",
        )

    def _stack_words(self) -> str:
        """Such as "SB has 8 bb and BB 12"."""
        amounts = map(words.chips, self.stakes.stacks)
        first, *others = zip(SEATS[self.players], amounts, strict=False)
        stacks = [f"{' has '.join(first)} {self.chip_unit}", *map(" ".join, others)]
        return words.listed(stacks, most=self.players)


def with_units(keywords: dict[str, Any]) -> dict[str, Any]:
    """A table's keywords, with amounts that say what they are, so that no reader doubts them."""
    chips = "bb" if keywords["blinds"][1] == 1 else "chips"
    units = {"stacks": chips, "field": chips, "payouts": "money"}
    amounts = {name: Amounts(keywords[name], units[name]) for name in units if name in keywords}
    return keywords | amounts


def read_value(
    stakes: Stakes, *, value: Any = None, rake: Any = 0, rake_cap: Any = None, **keywords: Any
) -> ValueFunction:
    """What a user's keywords say is played for: chips, prizes, or a function of their own."""
    tournament = read_tournament(stakes, **keywords)
    house = read_rake(rake, rake_cap)
    if house.share and tournament:
        raise InputError(
            Argument("rake"),
            " is for a cash game, and ",
            Argument("payouts"),
            " for a tournament; give only one",
        )
    if value is None:
        return tournament or Chips(house)
    if not callable(value):
        raise InputError(
            "value must be a function from the stacks after the hand to each seat's worth, "
            f"not {brief(value)}"
        )
    if house.share or tournament:
        raise InputError("value says what the stacks are worth, so leave out payouts and rake")
    return GivenValue(value)
