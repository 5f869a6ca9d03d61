"""A user's spot: its stakes and prizes, who has a decision, and what every ending pays."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np

from .._core.arrays import Bools, Floats
from .._core.checks import amounts
from .._views import words
from ..errors import InputError
from ..stakes.payouts import read_value
from ..stakes.posting import MAX_SEATS, Stakes, read_stakes
from ..stakes.settlement import FOLDED, Outcome, settle
from ..stakes.values import ValueFunction
from . import tree

# The exploitability that counts as solved.
_TOLERANCE_IN_BIG_BLINDS = {2: 1e-9, 3: 1e-6}  # by the number of players
_TOLERANCE_OF_THE_MONEY = 1e-7  # that the players at this table can expect
SAMPLED_TOLERANCE = 0.005  # big blinds, or what they are worth

_NAMES = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_TABLE_NAMES = {2: "Heads-up"} | {count: f"{name}-handed" for count, name in enumerate(_NAMES, 3)}

_MOST_STACKS_READ = 1000  # more than can be solved, so that a whole field gets the helpful error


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
    def tolerance(self) -> float:
        """The exploitability that counts as solved, in the unit of the payoffs, if it is exact."""
        if self.value.is_money:
            return _TOLERANCE_OF_THE_MONEY * float(self.before.sum())
        return _TOLERANCE_IN_BIG_BLINDS[self.players] * self.stakes.big_blind

    @property
    def big_blind_worth(self) -> float:
        """A big blind in the unit of the payoffs: with prizes, at this table's money a chip."""
        if not self.value.is_money:
            return self.stakes.big_blind
        return self.stakes.big_blind * float(self.before.sum() / self.stakes.stacks.sum())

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


def read_table(
    stacks: Any,
    blinds: Any,
    ante: Any,
    bb_ante: Any,
    payouts: Any,
    folded: Any,
    *,
    rank_after_ante: Any = False,
    **tournament: Any,
) -> Table:
    """Check a user's spot. `tournament` is the field and the bounties, for `read_value`."""
    to_act = amounts("stacks", stacks, 2, _MOST_STACKS_READ, positive=True)
    if len(to_act) not in tree.SEATS:
        raise InputError(
            f"stacks has {len(to_act)} players, and a table seats at most {MAX_SEATS}; "
            "give the stacks at other tables as field=[...]"
        )
    stakes = read_stakes(to_act, folded, blinds, ante, bb_ante, rank_after_ante)
    table = Table(stakes, read_value(stakes.stacks, payouts, **tournament))
    if not table.before.any():
        raise InputError("payouts are all 0; leave them out to play for chips")
    return table
