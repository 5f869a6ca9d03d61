"""The states of a match, and where each way for a hand to end leads."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from .._core.checks import amount, amounts, brief, one_of
from ..errors import InputError
from ..stakes.posting import read_blinds

MAX_UNITS = 50_000  # both stacks together
SEATS = ("BB", "SB")
WIN, TIE, LOSE, THEY_FOLD, WE_FOLD = range(5)  # the endings of a hand


@dataclass(frozen=True, eq=False)
class Rules:
    """A match in whole units of chips."""

    unit: Fraction
    start: int  # our stack
    total: int
    posts: tuple[int, int]  # by seat, with the ante

    @property
    def states(self) -> int:
        return 2 * (self.total - 1)

    @property
    def starts(self) -> slice:
        """The two states in which the match can begin."""
        return slice(2 * self.start - 2, 2 * self.start)

    @cached_property
    def _columns(self) -> tuple[Ints, Ints, Ints]:
        """For each state: our stack, our seat, and the shorter stack."""
        below, seat = np.divmod(np.arange(self.states), 2)
        return below + 1, seat, np.minimum(below + 1, self.total - below - 1)

    @property
    def seat(self) -> Ints:
        return self._columns[1]

    @cached_property
    def forced(self) -> NDArray[np.bool_]:
        """Where we have no choice, as what we posted covers the shorter stack. Reversed, it is the opponent's."""
        _, seat, short = self._columns
        return np.asarray(short <= np.array(self.posts)[seat])

    @cached_property
    def moves(self) -> Ints:
        """[state, ending]: the next state. Two more than there are stand for the match lost and the match won."""
        stack, seat, short = self._columns
        ours, theirs = (np.minimum(np.array(self.posts)[whose], short) for whose in (seat, 1 - seat))
        after = stack[:, None] + np.column_stack([short, 0 * short, -short, theirs, -ours])
        return np.select(
            [after == 0, after == self.total], [self.states, self.states + 1], 2 * after - 1 - seat[:, None]
        )

    def chips(self, units: Any) -> Any:
        """Units as chips: integers if the unit is one."""
        whole = units * self.unit.numerator
        return whole if self.unit.denominator == 1 else whole / float(self.unit.denominator)

    @cached_property
    def stacks(self) -> pd.Index:
        stacks: pd.Index = pd.Index(self.chips(np.arange(1, self.total)), name="stack")
        return stacks

    @cached_property
    def index(self) -> pd.MultiIndex:
        return pd.MultiIndex.from_product([self.stacks, SEATS], names=["stack", "seat"])

    def by_stack(self, values: Floats) -> pd.DataFrame:
        """A number for each state, as a row for each stack."""
        return pd.DataFrame(values.reshape(-1, 2)[:, ::-1], self.stacks, ["SB", "BB"], copy=True)

    def state(self, stack: float, seat: str) -> int:
        """The number of a state."""
        units = _exactly(amount("stack", stack)) / self.unit
        if units.denominator != 1 or not 0 < units < self.total:
            step, top = self.chips(1), self.chips(self.total - 1)
            raise InputError(f"stacks in this match go from {step} to {top} in steps of {step}, so none is {stack}")
        return 2 * (int(units) - 1) + SEATS.index(one_of("seat", seat, SEATS))


def read_rules(stack: Any, blinds: Any, ante: Any, step: Any = None) -> Rules:
    """Check the chips, and find their unit: `step` if given, and otherwise the largest there is."""
    pair = np.iterable(stack) and not isinstance(stack, str)
    stacks = amounts("stack", stack, 2, 2, positive=True) if pair else [amount("stack", stack, positive=True)] * 2
    small, big = (_exactly(blind) + _exactly(amount("ante", ante)) for blind in read_blinds(blinds))
    if small == 0:
        raise InputError("a match needs a small blind or an ante above 0, or it might never end")
    sums = [*map(_exactly, stacks), big, small]
    scale = math.lcm(*(each.denominator for each in sums))
    unit = Fraction(math.gcd(*(int(each * scale) for each in sums)), scale)
    if step is not None:
        if unit % (asked := _exactly(amount("step", step, positive=True))):
            raise InputError(
                f"step must divide the stacks and what each seat posts, as {float(unit):g} does, not {step}"
            )
        unit = asked
    ours, theirs, big_post, small_post = (int(each / unit) for each in sums)
    total = ours + theirs
    if total > MAX_UNITS:
        raise InputError(
            f"a stack of {brief(stack)} makes {total:,} steps of {float(unit):g} chips in all, and the limit is "
            f"{MAX_UNITS:,}; round the stacks, blinds and ante to a larger common unit"
        )
    return Rules(unit, ours, total, (min(big_post, total), min(small_post, total)))


def _exactly(chips: float) -> Fraction:
    """The decimal that was meant: 0.1 + 0.2 is three tenths."""
    return Fraction(f"{chips:.15g}")
