"""Who has what before a hand, and who posts what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .._core.arrays import Bools, Floats
from .._core.checks import amount, amounts, flag
from .._core.exceptions import Argument, InputError
from .._views import words
from .amounts import given_amounts

MAX_SEATS = 10
CLEARLY_CHIPS = 10  # a big blind of so many, or more, is not the unit of the stacks

# What is left when sums of decimals fail to cancel: of the big blind, or else the shortest stack.
_DUST = 1e-11
_SHALLOWEST, _DEEPEST = 1e-6, 1e6  # stacks, in big blinds
_LIKELIER_CHIPS = 250  # two stacks of more big blinds were meant as chips; a spin starts with 300
MOST_STACKS_READ = 1000  # more than can be solved, so that a whole field gets the helpful error

_LAST_SEATS = ("LJ", "HJ", "CO", "BTN", "SB", "BB")
NAMED_FROM_THE_BUTTON = len(_LAST_SEATS)  # so their names are the same at any table
_FIRST_SEATS = ("UTG", "UTG1", "UTG2", "UTG3")

#: By the number of players to act: their names, in order of action.
SEATS = {
    players: _FIRST_SEATS[: max(players - len(_LAST_SEATS), 0)] + _LAST_SEATS[-players:]
    for players in range(2, MAX_SEATS + 1)
}


@dataclass(frozen=True, eq=False)
class Stakes:
    """The chips at a table. A player posts the ante, then their blind, then any big-blind ante.

    The `players` who are still to act have the first seats, in order of action, so the last two of
    them are the blinds. Any other seats have folded, after paying their ante.
    """

    stacks: Floats  # [..., seat]: before anything is posted
    players: int
    blinds: tuple[float, float] = (0, 0)
    ante: float = 0
    bb_ante: float = 0
    rank_after_ante: bool = False

    @property
    def seats(self) -> int:
        return int(self.stacks.shape[-1])

    @property
    def big_blind(self) -> float:
        return self.blinds[1]

    @property
    def dust(self) -> float:
        """An amount of chips that can only be a rounding error."""
        return _DUST * (self.big_blind or float(self.stacks.min()))

    @cached_property
    def posted(self) -> Floats:
        """[..., seat]: the antes and blinds, which count towards what a player has bet."""
        due = np.full(self.seats, float(self.ante))
        due[self.players - 2 : self.players] += self.blinds
        return np.asarray(np.minimum(self.stacks, due))

    @cached_property
    def dead(self) -> Floats:
        """[..., seat]: the big-blind ante, which goes in the main pot and is nobody's bet."""
        due = np.zeros(self.seats)
        due[self.players - 1] = self.bb_ante
        return np.asarray(np.minimum(self.stacks - self.posted, due))

    @cached_property
    def all_in(self) -> Floats:
        """[..., seat]: what a player has bet once they are all-in."""
        return self.stacks - self.dead

    @property
    def ranking(self) -> Floats:
        """[..., seat]: the stacks by which players who go out together are placed."""
        return self.all_in if self.rank_after_ante else self.stacks

    def is_forced(self, seat: int, rivals: Sequence[int]) -> Bools:
        """[...]: whether a seat has no decision, as it has posted all that the rivals can win."""
        deepest_rival = self.all_in[..., list(rivals)].max(axis=-1)
        effective_stack = np.minimum(self.all_in[..., seat], deepest_rival)
        return np.asarray(self.posted[..., seat] >= effective_stack - self.dust)


def read_stakes(
    stacks: Any,
    *,
    folded: Any = (),
    blinds: Any = (0.5, 1),
    ante: Any = 0,
    bb_ante: Any = 0,
    rank_after_ante: Any = False,
    **_other_keywords: Any,
) -> Stakes:
    """The stakes that a user's keywords describe."""
    small, big = read_blinds(blinds)
    given = given_amounts("stacks", stacks, 2, MOST_STACKS_READ, positive=True)
    stacks = given.in_chips(big)
    if len(stacks) > MAX_SEATS:
        raise InputError(
            Argument("stacks"),
            f" has {len(stacks)} players, and a table seats at most {MAX_SEATS}; "
            "count the rest in ",
            Argument("players_left"),
            ", or give their chips as the ",
            Argument("field"),
        )
    folded = given_amounts("folded", folded, 0, MAX_SEATS, positive=True).in_chips(big)
    if len(stacks) + len(folded) > MAX_SEATS:
        raise InputError(
            f"a table seats {MAX_SEATS}, and there are {len(stacks)} players to act and "
            f"{len(folded)} in ",
            Argument("folded"),
        )
    ante = amount("ante", ante)
    if folded and min(folded) <= ante:
        raise InputError(
            f"a folded player has {min(folded):g} chips, "
            f"so the ante of {ante:g} would have put them all-in"
        )
    if min(stacks) / big < _SHALLOWEST or max(stacks + folded) / big > _DEEPEST:
        raise InputError(
            f"stacks must be from a millionth of a big blind to a million; the big blind is {big:g}"
        )
    if not given.has_its_unit(big) and not given.is_cash:
        _check_unit(stacks, big)
    return Stakes(
        stacks=np.array(stacks + folded),
        players=len(stacks),
        blinds=(small, big),
        ante=ante,
        bb_ante=amount("bb_ante", bb_ante),
        rank_after_ante=flag("rank_after_ante", rank_after_ante),
    )


def _check_unit(stacks: list[float], big_blind: float) -> None:
    """Refuse stacks in big blinds beside blinds in chips, and the other way round."""
    if len(stacks) == 2 and stacks[0] == stacks[1]:
        return  # an effective stack, which a study may take to any depth
    second_deepest = sorted(stacks)[-2]
    if big_blind >= CLEARLY_CHIPS and np.mean(stacks) < big_blind:
        raise InputError(
            Argument("stacks"),
            f" average less than the big blind of {words.chips(big_blind)}; "
            "write their unit, as in '12bb 20bb' or '80 chips, 60 chips'",
        )
    if big_blind == 1 and second_deepest > _LIKELIER_CHIPS:
        raise InputError(
            Argument("stacks"),
            " seem to be in chips, and the big blind is 1; give the blinds in chips too, "
            "or if they are so deep, write their unit, as in '400bb 300bb'",
        )


def read_blinds(blinds: Any) -> tuple[float, float]:
    """The small and the big blind."""
    small, big = amounts("blinds", blinds, 2, 2)
    if small > big or big == 0:
        raise InputError(
            Argument("blinds[0]"),
            " and ",
            Argument("blinds[1]"),
            f" must have the big blind above 0 and the small no larger, not {blinds}",
        )
    return small, big
