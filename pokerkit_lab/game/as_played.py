"""The betting before the flop, with room for a line that was really played."""

import math
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from .._core.checks import brief
from .._views import words
from ..errors import InputError
from .lines import ALL_IN_NAME, SAME_SIZE, chips_text, raise_total, where
from .posting import SEATS
from .preflop import Preflop
from .rules import with_entry
from .tree import END, Line, State

_LIKE_SIZES = 1.5  # the ratio within which one raise stands for another
_ROOM = 2  # for more entrants on the line: the player to act, and one behind
_ASIDE = 2  # the most who enter, in a branch that matters little
USUAL_MOST_IN = 3  # players in a pot


class Step(NamedTuple):
    """One action of the line."""

    name: str  # as the tree has it
    is_usual: bool  # whether the rules offer it, or another size of it, of their own accord
    moves: dict[str, State]  # all that may be done in its place


@dataclass(frozen=True, eq=False)
class AsPlayed(Preflop):
    """Each action of `played` is offered in its turn, whatever the other rules say.

    A real raise takes the place of the other sizes. The last step, which is the one in question,
    leaves those that are unlike it.

    A review asks about the end of the line alone, and so sets `given`: how many of the first steps
    will be locked. The tree is then kept small wherever one of those is not taken, and wherever
    the first player after them folds with nobody in.
    """

    played: Line = ()
    given: int | None = None
    callers: tuple[Line, ...] = ()  # other decisions at which a call is offered, as a lock has one

    @cached_property
    def steps(self) -> dict[State, Step]:
        """By the state in which each is taken, in order."""
        steps: dict[State, Step] = {}
        state = self.start
        for number, typed in enumerate(self.played):
            if state.player == END:
                raise InputError(f"the betting is over {where(self.played[:number])}")
            step = self.step(state, typed, keeps_sizes=number == len(self.played) - 1)
            steps[state] = step = step._replace(moves=self._kept_small(state, step, number))
            state = step.moves[step.name]
        return steps

    @cached_property
    def _calling(self) -> set[State]:
        return {
            reduce(lambda at, step: self._as_played(at)[step], line, self.start)
            for line in self.callers
        }

    def moves(self, state: State) -> dict[str, State]:
        moves = self._as_played(state)
        if state not in self._calling:
            return moves
        called = self._bet(state, self._to_call(state, state.player))
        return _in_order(state.player, moves | {"call": self._passed_on(called)})

    def _as_played(self, state: State) -> dict[str, State]:
        return self.steps[state].moves if state in self.steps else super().moves(state)

    def step(self, state: State, typed: str, *, keeps_sizes: bool = False) -> Step:
        """An action in a state. A raise to the effective stack or more is all-in."""
        state = state._replace(most_in=max(state.most_in, sum(state.entered) + _ROOM))
        seat, moves = state.player, super().moves(state)
        call, all_in = self._to_call(state, seat), self._effective_stack(state, seat)
        total = all_in if typed == ALL_IN_NAME else raise_total(typed)
        if total is not None and total < all_in - self.stakes.dust:
            return self._raise_to(state, total, moves, _LIKE_SIZES if keeps_sizes else math.inf)
        if total is not None or typed == "call":
            is_a_raise = total is not None and ALL_IN_NAME in moves
            is_the_only_way_in = ALL_IN_NAME in moves and not self._raises(state, call, all_in)
            typed = "call" if self._faces_a_bet(state) else "check"
            typed = ALL_IN_NAME if is_a_raise or is_the_only_way_in else typed
        if typed in moves:
            return Step(typed, True, moves)
        if typed not in ("fold", "call"):
            raise InputError(f"{brief(typed)} cannot be played where it stands")
        folded = state._replace(folded=with_entry(state.folded, seat, True))
        after = folded if typed == "fold" else self._bet(state, call)
        return Step(typed, False, _in_order(seat, moves | {typed: self._passed_on(after)}))

    def _raise_to(self, state: State, total: float, moves: dict[str, State], ratio: float) -> Step:
        """A raise that is not all-in, in place of any within a ratio of it."""
        seat, name = state.player, f"raise to {chips_text(total)}"
        least = self._to_call(state, seat) + state.least_raise
        if ALL_IN_NAME not in moves or total * (1 + SAME_SIZE) < least:
            raise InputError(f"{name!r} is not a legal raise where it stands")
        sizes = {other: size for other in moves if (size := raise_total(other))}
        alike = [other for other, size in sizes.items() if total / ratio <= size <= total * ratio]
        unlike = {other: after for other, after in moves.items() if other not in alike}
        after = self._passed_on(self._bet(state, total))
        return Step(name, True, _in_order(seat, unlike | {name: after}))

    def _kept_small(self, state: State, step: Step, number: int) -> dict[str, State]:
        """The moves at a step, with few entrants after those that matter little."""
        aside = []
        if self.given is not None and number < self.given:
            aside = [name for name in step.moves if name != step.name]
        elif number == self.given and not any(state.entered) and "fold" in step.moves:
            aside = ["fold"]
        return step.moves | {
            name: self._passed_on(step.moves[name]._replace(player=state.player, most_in=_ASIDE))
            for name in aside
        }

    def describe(self) -> str:
        if not self.played:
            return super().describe()
        if self.given is not None:  # a review tells its own line, and takes the usual rules as read
            is_usual = self.sizes is None and self.limp is True and self.most_in == USUAL_MOST_IN
            return "" if is_usual else f"apart from this hand's own actions, {super().describe()}"
        seats = SEATS[self.stakes.players]
        told = [
            f"{seats[at.player]} {words.inflected(step.name)}" for at, step in self.steps.items()
        ]
        line = words.listed(told, most=len(told))
        return f"apart from a line in which {line}, {super().describe()}"


def _in_order(seat: int, moves: dict[str, State]) -> dict[str, State]:
    """The most passive first."""
    return dict(sorted(moves.items(), key=lambda move: (move[0] != "fold", move[1].bets[seat])))
