"""A user's spot: its stakes and prizes, who has a decision, and what every ending pays."""

import inspect
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np

from .._core.arrays import Bools, Floats
from .._core.checks import amount
from .._views import words
from ..errors import InputError
from ..game.payouts import read_value
from ..game.posting import Stakes, read_stakes
from ..game.settlement import FOLDED, Outcome, settle
from ..game.values import RakedChips, ValueFunction
from . import tree

# The exploitability that counts as solved.
_TOLERANCE_IN_BIG_BLINDS = {2: 1e-9, 3: 1e-6}  # by the number of players
_TOLERANCE_OF_THE_MONEY = 1e-7  # that the players at this table can expect, beyond what is safe
_NOTHING = 1e-12  # of the money: so little is only rounding
SAMPLED_TOLERANCE = 0.005  # big blinds, or what they are worth
ROUGH_TOLERANCE = 0.1  # the same, for a quick first answer

DEEPEST = 20  # big blinds: where the usual charts end, since deeper players have better moves

_HIGHEST_RAKE = 0.5  # of a pot: more than any house takes, and less than a rake typed in per cent

_NAMES = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_TABLE_NAMES = {2: "Heads-up"} | {count: f"{name}-handed" for count, name in enumerate(_NAMES, 3)}


@dataclass(frozen=True, eq=False)
class Table:
    """One hand's stakes, and what its outcomes are worth."""

    stakes: Stakes
    value: ValueFunction

    @property
    def players(self) -> int:
        """The number who are still to act."""
        return self.stakes.players

    @property
    def seats(self) -> tuple[str, ...]:
        """The names of the players to act, and then of those who have folded."""
        folded = self.stakes.seats - self.players
        return (*tree.SEATS[self.players], *(f"folded {n + 1}" for n in range(folded)))

    @property
    def decisions(self) -> list[str]:
        return list(tree.DECISIONS[self.players])

    @property
    def main_decisions(self) -> list[str]:
        """Those that a result shows: all at a small table, or else the first-in shoves."""
        if self.players <= tree.MOST_EXACT:
            return self.decisions
        return list(tree.SEATS[self.players][:-1])

    @property
    def at_stake(self) -> float:
        """What this table's stacks are worth, beyond what every player is sure of."""
        return float(np.sum(self.before - self.value.safe))

    def is_deep(self, decision: str) -> bool:
        """Whether the player, or one who is all-in before, has too many chips for push/fold."""
        history = tree.DECISIONS[self.players][decision]
        stacks = self.stakes.all_in
        for seat, action in enumerate([*history, tree.ALL_IN]):
            rivals = tree.rivals(history[:seat], self.players)
            effective_stack = min(stacks[seat], stacks[rivals].max())
            is_too_deep = effective_stack > DEEPEST * self.stakes.big_blind + self.stakes.dust
            if action == tree.ALL_IN and is_too_deep:
                return True
        return False

    @property
    def tolerance(self) -> float:
        """The exploitability that counts as solved, in the unit of the payoffs, if it is exact."""
        if self.value.is_money:
            return _TOLERANCE_OF_THE_MONEY * self.at_stake
        return _TOLERANCE_IN_BIG_BLINDS[self.players] * self.stakes.big_blind

    @property
    def big_blind_worth(self) -> float:
        """A big blind in the unit of the payoffs: with prizes, at what is at stake a chip."""
        if not self.value.is_money:
            return self.stakes.big_blind
        return self.stakes.big_blind * self.at_stake / float(self.stakes.stacks.sum())

    @property
    def chip_unit(self) -> str:
        """What the stacks are counted in."""
        return "bb" if self.stakes.big_blind == 1 else "chips"

    @property
    def unit(self) -> str:
        """What the payoffs are counted in."""
        return "prize money" if self.value.is_money else self.chip_unit

    def roughly(self, payoff: float, figures: int = 1) -> str:
        """Such as "0.003 bb", or "0.2 in prize money"."""
        unit = f"in {self.unit}" if self.value.is_money else self.unit
        return f"{words.rounded(payoff, figures)} {unit}"

    def describe(self, *, with_stacks: bool = True) -> str:
        """The spot in words, such as "Heads-up, 10 bb each; no ante; chip EV"."""
        stakes = self.stakes
        stacks = self._stack_words() if with_stacks else "equal stacks"
        folded = stakes.stacks[self.players :]
        ranks_after_ante = stakes.rank_after_ante and stakes.bb_ante and self.value.is_money
        return words.clauses(
            f"{_TABLE_NAMES[self.players]}, {stacks}",
            f"folded {words.amounts(folded)} {self.chip_unit}" if len(folded) else "",
            words.posts(stakes.blinds, stakes.ante, stakes.bb_ante),
            self.value.describe(self.chip_unit),
            "ranked by stacks after the ante" if ranks_after_ante else "",
        )

    def _stack_words(self) -> str:
        stacks = self.stakes.stacks[: self.players]
        if len(set(stacks)) == 1:
            return f"{words.chips(stacks[0])} {self.chip_unit} each"
        by_seat = zip(tree.SEATS[self.players], map(words.chips, stacks), strict=True)
        return f"{', '.join(map(' '.join, by_seat))} {self.chip_unit}"

    @cached_property
    def forced(self) -> Bools:
        """[decision]: whether the player has no choice there, and is all-in."""
        forced = [
            self.stakes.is_forced(len(history), tree.rivals(history, self.players))
            for history in tree.DECISIONS[self.players].values()
        ]
        return np.array(forced)

    @cached_property
    def before(self) -> Floats:
        """[seat]: what each stack is worth before the hand."""
        return self.value(Outcome.unchanged(self.stakes.stacks))

    @property
    def can_knock_out(self) -> Bools:
        """[winner, loser]: whether one seat can take all of another's chips in this hand."""
        showdowns = list(permutations(range(self.players), 2))
        places = np.full((len(showdowns), self.stakes.seats), FOLDED)
        np.put_along_axis(places, np.array(showdowns), [1, 2], axis=1)
        return np.asarray(settle(self.stakes, places).knockouts.any(axis=0).T)

    @cached_property
    def outcomes(self) -> Outcome:
        """[line, order]: every ending of two or three players, settled."""
        return settle(self.stakes, tree.endings(self.players, self.stakes.seats))

    @cached_property
    def payoffs(self) -> Floats:
        """[line, order, seat]: what each ending gains each player, in chips or in prize money."""
        return self.value(self.outcomes) - self.before


class NothingAtStake(InputError):
    """Every player left wins the same, so every strategy is an equilibrium."""


def read_table(
    stacks: Any,
    blinds: Any = (0.5, 1),
    ante: Any = 0,
    bb_ante: Any = 0,
    payouts: Any = None,
    folded: Any = (),
    *,
    rank_after_ante: Any = False,
    rake: Any = 0,
    rake_cap: Any = None,
    **tournament: Any,
) -> Table:
    """Check a user's spot. `tournament` is the field and the bounties, for `read_value`."""
    stakes = read_stakes(stacks, folded, blinds, ante, bb_ante, rank_after_ante)
    value = read_value(stakes.stacks, payouts, big_blind=stakes.big_blind, **tournament)
    share = amount("rake", rake, most=_HIGHEST_RAKE)
    cap = math.inf if rake_cap is None else amount("rake_cap", rake_cap)
    if rake_cap is not None and not share:
        raise InputError("rake_cap needs a rake: the share of a pot that is taken, such as 0.05")
    if share and value.is_money:
        raise InputError("rake is for a cash game, and payouts for a tournament; give only one")
    table = Table(stakes, RakedChips(stakes, share, cap) if share else value)
    if not table.before.any():
        raise InputError("payouts are all 0; leave them out to play for chips")
    if table.at_stake <= _NOTHING * table.before.sum():
        raise NothingAtStake(
            f"nothing is at stake: everyone left wins {words.chips(value.safe)} however they play"
        )
    return table


def table_for(keywords: Mapping[str, Any]) -> Table:
    """The table that some of `solve`'s keywords describe. Those for the solver are passed over."""
    return read_table(**{name: keywords[name] for name in keywords if name in _OF_THE_SPOT})


_OF_THE_SPOT = {
    *inspect.signature(read_table).parameters,
    *inspect.signature(read_value).parameters,
}
