"""The states of a match, and where each way for a hand to end leads."""

import math
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from .._core.checks import amount, amounts, brief, has_items, one_of
from .._core.exceptions import Argument, InputError
from ..game.posting import Stakes, read_blinds
from ..game.settlement import FOLDED, settle

MAX_UNITS = 50_000  # both stacks together
SEATS = ("BB", "SB")  # in the order of the states
BB, SB = range(2)

# The endings of a hand, for us; the same endings for the opponent; and each as (our place, theirs).
WIN, TIE, LOSE, THEY_FOLD, WE_FOLD = range(5)
_FOR_THEM = [LOSE, TIE, WIN, WE_FOLD, THEY_FOLD]
_PLACES = np.array([(1, 2), (1, 1), (2, 1), (1, FOLDED), (FOLDED, 1)])


class States:
    """Every stack and seat of a match, from a user's arguments. Chips are counted in whole units.

    The `unit` is `step` if that is given, and otherwise the largest there is.
    """

    def __init__(self, stack: Any, blinds: Any, ante: Any, step: Any = None) -> None:
        pair = stack if has_items(stack) else [amount("stack", stack, positive=True)] * 2
        ours, theirs = map(_exactly, amounts("stack", pair, 2, 2, positive=True))
        self.blinds = read_blinds(blinds)  # in chips, like the ante
        self.ante = amount("ante", ante)
        # Both players pay the ante, so heads-up it is no different from a larger blind.
        small, big = (_exactly(blind) + _exactly(self.ante) for blind in self.blinds)
        if small == 0:
            raise InputError(
                "a match needs a small blind or an ante above 0, or it might never end"
            )
        self.unit = unit = _read_unit([ours, theirs, small, big], step)
        self.start = ours // unit  # our stack
        self.total = total = (ours + theirs) // unit
        if total > MAX_UNITS:
            size = "1 chip" if unit == 1 else f"{float(unit):g} chips"
            raise InputError(
                f"a stack of {brief(stack)} makes {total:,} steps of {size} in all, and the limit "
                f"is {MAX_UNITS:,}; round the stacks, blinds and ante to a larger common unit"
            )

        self.count = 2 * (total - 1)
        self.lost, self.won = self.count, self.count + 1  # the two ends, numbered after the states
        self.starts = state_of(self.start, np.array([BB, SB]))  # in which the match can begin
        self.seat = np.arange(self.count) % 2  # [state]: ours
        units = np.arange(1, total)
        self.stacks = pd.Index(self.chips(units), name="stack")  # all that we can have
        # Every hand that can come up, [hand, seat]. Seat 0, the small blind, has 1, 2, 3...
        posts = (min(small // unit, total), min(big // unit, total))
        self.stakes = Stakes(np.column_stack([units, total - units]).astype(float), 2, posts)
        # [state]: whether we have no choice, as what we posted covers the shorter stack.
        self.forced = _by_state(self.stakes.is_forced(0, [1]), self.stakes.is_forced(1, [0]))
        self.moves = self._moves()

    def _moves(self) -> Ints:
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

    @property
    def keywords(self) -> dict[str, Any]:
        """The arguments that make these states."""
        stacks = self.chips(self.start), self.chips(self.total - self.start)
        return {"stack": stacks, "blinds": self.blinds, "ante": self.ante, "step": self.chips(1)}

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
            step, top = self.stacks[0], self.stacks[-1]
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
    """Two arrays by the hands of `States.stakes`, one for each seat, as one array by our state."""
    by_our_stack = np.stack([big_blind[::-1], small_blind], axis=1)
    return by_our_stack.reshape(-1, *small_blind.shape[1:])


def read_seat(seat: Any) -> int:
    """`BB` or `SB`, from its name."""
    return SEATS.index(one_of("seat", seat, SEATS))


def _read_unit(chips: list[Fraction], step: Any) -> Fraction:
    """The greatest common divisor of some chips, or a user's `step` that divides it."""
    denominator = math.lcm(*(each.denominator for each in chips))
    largest = Fraction(math.gcd(*(int(each * denominator) for each in chips)), denominator)
    unit = largest if step is None else _exactly(amount("step", step, positive=True))
    if largest % unit != 0:
        raise InputError(
            Argument("step"),
            f" must divide the stacks and what each seat posts, as {float(largest):g} does, "
            f"not {step}",
        )
    return unit


def _exactly(chips: float) -> Fraction:
    """The decimal that was meant: 0.1 + 0.2 is three tenths."""
    return Fraction(f"{chips:.15g}")
