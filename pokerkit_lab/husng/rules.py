"""The states of a match, and where each way for a hand to end leads."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.arrays import Bools, Floats, Ints
from .._core.checks import amount, amounts, brief, has_items, one_of
from ..errors import InputError
from ..game.posting import Stakes, read_blinds
from ..game.settlement import FOLDED, settle

MAX_UNITS = 50_000  # both stacks together
SEATS = ("BB", "SB")  # in the order of the states
BB, SB = range(2)

# The endings of a hand, for us; the same endings for the opponent; and each as (our place, theirs).
WIN, TIE, LOSE, THEY_FOLD, WE_FOLD = range(5)
_FOR_THEM = [LOSE, TIE, WIN, WE_FOLD, THEY_FOLD]
_PLACES = np.array([(1, 2), (1, 1), (2, 1), (1, FOLDED), (FOLDED, 1)])


@dataclass(frozen=True, eq=False)
class Rules:
    """A match in whole units of chips."""

    unit: Fraction  # in chips
    start: int  # our stack
    total: int  # both stacks
    posts: tuple[int, int]  # by seat: the blind, with the ante
    blinds: tuple[float, float]  # in chips, as they were given
    ante: float

    @property
    def states(self) -> int:
        return 2 * (self.total - 1)

    @property
    def lost(self) -> int:
        """The number that `moves` gives to the match lost. It and `won` follow the states."""
        return self.states

    @property
    def won(self) -> int:
        return self.states + 1

    @property
    def starts(self) -> slice:
        """The two states in which the match can begin."""
        return slice(state_of(self.start, BB), state_of(self.start, SB) + 1)

    @cached_property
    def seat(self) -> Ints:
        """[state]: ours."""
        return np.arange(self.states) % 2

    @cached_property
    def stakes(self) -> Stakes:
        """Every hand that can come up, [hand, seat]. Seat 0, the small blind, has 1, 2, 3..."""
        small_blind = np.arange(1.0, self.total)
        stacks = np.column_stack([small_blind, self.total - small_blind])
        return Stakes(stacks, players=2, blinds=(self.posts[SB], self.posts[BB]))

    @cached_property
    def forced(self) -> Bools:
        """[state]: whether we have no choice, as what we posted covers the shorter stack."""
        return _by_state(self.stakes.is_forced(0, [1]), self.stakes.is_forced(1, [0]))

    @cached_property
    def moves(self) -> Ints:
        """[state, ending]: the next state, or `lost` or `won`."""
        outcome = settle(self.stakes, _PLACES[:, None])  # [the small blind's ending, hand, seat]
        small_blind, big_blind = outcome.after.T.astype(np.int64)  # each [hand, ending]
        after = _by_state(small_blind, big_blind[:, _FOR_THEM])
        following = state_of(after, 1 - self.seat[:, None])
        return np.select([after == 0, after == self.total], [self.lost, self.won], following)

    def chips(self, units: Any) -> Any:
        """Units as chips: integers if the unit is one."""
        whole = units * self.unit.numerator
        return whole if self.unit.denominator == 1 else whole / float(self.unit.denominator)

    @cached_property
    def stacks(self) -> pd.Index:
        """Every stack that we can have, in chips."""
        stacks: pd.Index = pd.Index(self.chips(np.arange(1, self.total)), name="stack")
        return stacks

    @cached_property
    def index(self) -> pd.MultiIndex:
        """[state]: our stack in chips, and our seat's name."""
        return pd.MultiIndex.from_product([self.stacks, SEATS], names=["stack", "seat"])

    def by_stack(self, values: Floats) -> pd.DataFrame:
        """A number for each state, as a row for each stack."""
        columns = values.reshape(-1, 2)[:, [SB, BB]]
        return pd.DataFrame(columns, self.stacks, ["SB", "BB"], copy=True)

    def read_state(self, stack: float, seat: str) -> int:
        """The number of the state that a user names."""
        units = _exactly(amount("stack", stack)) / self.unit
        if units.denominator != 1 or not 0 < units < self.total:
            step, top = self.chips(1), self.chips(self.total - 1)
            raise InputError(
                f"stacks in this match go from {step} to {top} in steps of {step}, "
                f"so none is {stack}"
            )
        return int(state_of(int(units), read_seat(seat)))


def state_of(stack: Any, seat: Any) -> Any:
    """The number of a state, or an array of them."""
    return 2 * (stack - 1) + seat


def with_the_end(win: Floats) -> Floats:
    """Chances of winning by state, followed by those of the match lost and won, as `moves` has."""
    return np.append(win, [0, 1])


def _by_state(small_blind: NDArray[Any], big_blind: NDArray[Any]) -> NDArray[Any]:
    """Two arrays by the hands of `Rules.stakes`, one for each seat, as one array by our state."""
    by_our_stack = np.stack([big_blind[::-1], small_blind], axis=1)
    return by_our_stack.reshape(-1, *small_blind.shape[1:])


def read_seat(seat: Any) -> int:
    """`BB` or `SB`, from its name."""
    return SEATS.index(one_of("seat", seat, SEATS))


def read_rules(stack: Any, blinds: Any, ante: Any, step: Any = None) -> Rules:
    """Check the chips, and find their unit: `step` if given, and otherwise the largest there is."""
    ours, theirs = map(_exactly, _read_stacks(stack))
    blinds = read_blinds(blinds)
    ante = amount("ante", ante)
    # Both players pay the ante, so heads-up it is no different from a larger blind.
    small, big = (_exactly(blind) + _exactly(ante) for blind in blinds)
    if small == 0:
        raise InputError("a match needs a small blind or an ante above 0, or it might never end")

    unit = _common_unit([ours, theirs, small, big])
    if step is not None:
        asked = _exactly(amount("step", step, positive=True))
        if unit % asked != 0:
            raise InputError(
                "step must divide the stacks and what each seat posts, "
                f"as {float(unit):g} does, not {step}"
            )
        unit = asked
    total = (ours + theirs) // unit
    if total > MAX_UNITS:
        step = "1 chip" if unit == 1 else f"{float(unit):g} chips"
        raise InputError(
            f"a stack of {brief(stack)} makes {total:,} steps of {step} in all, and "
            f"the limit is {MAX_UNITS:,}; round the stacks, blinds and ante to a larger common unit"
        )
    posts = (min(big // unit, total), min(small // unit, total))
    return Rules(unit, ours // unit, total, posts, blinds, ante)


def _read_stacks(stack: Any) -> list[float]:
    """Ours and theirs, from a pair or from one number."""
    if has_items(stack):
        return amounts("stack", stack, 2, 2, positive=True)
    return [amount("stack", stack, positive=True)] * 2


def _common_unit(chips: list[Fraction]) -> Fraction:
    """The greatest common divisor of some fractions."""
    denominator = math.lcm(*(each.denominator for each in chips))
    return Fraction(math.gcd(*(int(each * denominator) for each in chips)), denominator)


def _exactly(chips: float) -> Fraction:
    """The decimal that was meant: 0.1 + 0.2 is three tenths."""
    return Fraction(f"{chips:.15g}")
