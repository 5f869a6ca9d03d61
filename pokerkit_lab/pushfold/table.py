"""A hand of push or fold: who posts what, who has a decision, and what every ending pays."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.arrays import Floats
from .._core.checks import amount, amounts
from ..errors import InputError
from ..showdown.preflop import three_way
from ..stakes.posting import read_blinds
from ..stakes.prizes import MAX_PLAYERS, read_payouts, worth

SEATS = {2: ("SB", "BB"), 3: ("BTN", "SB", "BB")}
#: Each decision, by what the seats before it have done: 1 for all-in.
DECISIONS: dict[int, dict[str, tuple[int, ...]]] = {
    2: {"SB": (), "BB vs SB": (1,)},
    3: {"BTN": (), "SB": (0,), "BB vs SB": (0, 1), "SB vs BTN": (1,), "BB vs BTN": (1, 0), "BB vs BTN+SB": (1, 1)},
}
#: What every seat does. The big blind is in when the rest have folded.
LINES = {players: list(product((0, 1), repeat=players))[1:] for players in SEATS}
PLACES = {2: np.array([[1, 2], [1, 1], [2, 1]]), 3: three_way.PLACES}

_DUST = 1e-11  # of the big blind: what is left when sums of decimals fail to cancel


@dataclass(frozen=True)
class Table:
    """Checked stakes. The players to act come first, in order, then those who have folded."""

    stacks: tuple[float, ...]
    players: int
    blinds: tuple[float, float]
    ante: float
    bb_ante: float
    payouts: tuple[float, ...] | None  # one a place

    @property
    def seats(self) -> tuple[str, ...]:
        return (*SEATS[self.players], *(f"folded {n + 1}" for n in range(len(self.stacks) - self.players)))

    @property
    def tolerance(self) -> float:
        """The exploitability that counts as solved."""
        return 1e-7 * sum(self.payouts) if self.payouts else (1e-9 if self.players == 2 else 1e-6) * self.blinds[1]

    @cached_property
    def _posts(self) -> tuple[Floats, Floats, float]:
        """What each player has put in, the most that they can put in, and the big-blind ante, which is nobody's."""
        stacks = np.array(self.stacks)
        due = np.full(len(stacks), self.ante)
        due[self.players - 2 : self.players] += self.blinds
        posted = np.minimum(stacks, due)
        dead = min(self.bb_ante, stacks[self.players - 1] - posted[self.players - 1])
        stacks[self.players - 1] -= dead
        return posted, stacks, float(dead)

    @cached_property
    def forced(self) -> NDArray[np.bool_]:
        """For each decision, whether there is none: the player has no chips behind, or nobody can bet more."""
        posted, most, _ = self._posts
        forced = []
        for history in DECISIONS[self.players].values():
            seat = len(history)
            rivals = [other for other in range(self.players) if other > seat or (other < seat and history[other])]
            forced.append(posted[seat] >= min(most[seat], most[rivals].max()) - _DUST * self.blinds[1])
        return np.array(forced)

    @cached_property
    def chips(self) -> Floats:
        """[line, finishing order, player]: the stacks after the hand."""
        after = np.array(
            [[self._settle(line, places) for places in PLACES[self.players]] for line in LINES[self.players]]
        )
        return np.where(after > _DUST * self.blinds[1], after, 0)

    @cached_property
    def before(self) -> Floats:
        """What each player's stack is worth before the hand."""
        return np.asarray(self._value(np.array([self.stacks]))[0])

    @cached_property
    def payoffs(self) -> Floats:
        """Shaped like `chips`: what the hand gains each player, in chips or in prize money."""
        stacks, place = np.unique(self.chips.reshape(-1, len(self.stacks)), axis=0, return_inverse=True)
        return (self._value(stacks)[place.ravel()] - self.before).reshape(self.chips.shape)

    def _value(self, stacks: Floats) -> Floats:
        return stacks if self.payouts is None else worth(stacks, np.array(self.stacks), np.array(self.payouts))

    def _settle(self, line: tuple[int, ...], places: Any) -> list[float]:
        """Each layer of the pot goes to the best hands among those who are in and have paid for it."""
        posted, most, dead = self._posts
        inside = [seat for seat, action in enumerate(line) if action]
        paid = [float(most[seat] if seat in inside else posted[seat]) for seat in range(len(posted))]
        after, floor = [float(stack - part) for stack, part in zip(most, paid, strict=True)], 0.0
        for level in sorted(set(paid)):
            payers = [seat for seat, part in enumerate(paid) if part >= level]
            rivals = [seat for seat in inside if seat in payers]
            best = min((places[seat] for seat in rivals), default=None)
            winners = [seat for seat in rivals if places[seat] == best] or payers  # what nobody matched goes back
            for seat in winners:
                after[seat] += ((level - floor) * len(payers) + dead) / len(winners)
            floor, dead = level, 0.0
        return after


def read_table(stacks: Any, blinds: Any, ante: Any, bb_ante: Any, payouts: Any, folded: Any) -> Table:
    """Check a user's stakes."""
    acting = amounts("stacks", stacks, 2, 1000, positive=True)
    if len(acting) > 3:
        raise InputError(
            f"stacks has {len(acting)} players still to act, and at most three can be solved; once the others have "
            "folded, give their stacks as folded=[...]"
        )
    out = amounts("folded", folded, 0, MAX_PLAYERS - len(acting), positive=True)
    small, big = read_blinds(blinds)
    each = amount("ante", ante)
    if any(stack <= each for stack in out):
        raise InputError(f"a folded player has {min(out):g} chips, so the ante of {each:g} would have put them all-in")
    if not 1e-6 <= min(acting) / big <= max(acting + out) / big <= 1e6:
        raise InputError(f"stacks must be from a millionth of a big blind to a million; the big blind is {big:g}")
    prizes = None if payouts is None else tuple(read_payouts(payouts, len(acting + out)).tolist())
    if prizes is not None and not prizes[0]:
        raise InputError("payouts are all 0; leave them out to play for chips")
    return Table((*acting, *out), len(acting), (small, big), each, amount("bb_ante", bb_ante), prizes)
