"""The betting before the flop, at a table: who acts next, and what they may do.

A `State` here has every seat of the stakes. Its bets are what counts towards a call, so the antes
are dead.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .._views import words
from .lines import ALL_IN_NAME, SAME_SIZE, chips_text
from .posting import Stakes
from .rules import Sizes, any_of, with_entry
from .tree import END, State

RAISE_NAMES = ("opens", "3-bets", "4-bets")

# The usual sizes, in big blinds or as multiples of the bet.
_OPEN, _DEEP_OPEN, _OPEN_FROM_THE_BLIND = 2, 2.25, 3
_DEEP = 30  # big blinds
_OVER_A_LIMP = 3
_THREE_BET_IN_POSITION, _THREE_BET_OUT_OF_POSITION = 2.75, 3.25
_FOUR_BET = 2.2
_MOST_OF_THE_STACK = 0.34  # a player who would put in more goes all-in
# Heads-up, one list serves: a size to open, one to raise a limp or 3-bet, and deep, a larger 3-bet.
_HEADS_UP, _DEEP_HEADS_UP = (2.0, 4.0), (2.0, 4.0, 7.0)
_SHALLOW_HEADS_UP = 25  # big blinds


def usual_heads_up_sizes(stakes: Stakes) -> tuple[Sizes] | None:
    """The sizes at a table of two. At a larger one there is no list, as each raise has its own."""
    if stakes.seats > 2:
        return None
    is_shallow = stakes.stacks.min() <= _SHALLOW_HEADS_UP * stakes.big_blind
    return (_HEADS_UP if is_shallow else _DEEP_HEADS_UP,)


@dataclass(frozen=True, eq=False)
class Preflop:
    """Seats act in turn, until all who are still in have matched the bet or are all-in."""

    stakes: Stakes
    sizes: tuple[Sizes, ...] | None  # [raises so far], the last serving all later; None if usual
    limp: bool | Literal["all"]  # if True, only the small blind may
    most_in: int
    calls: str = "all"  # or "usual"

    @cached_property
    def antes(self) -> tuple[float, ...]:
        """[seat]: as paid. They make side pots as bets do, but they are no part of a call."""
        return tuple(self.stakes.stacks.clip(max=self.stakes.ante).tolist())

    @cached_property
    def dead(self) -> tuple[float, ...]:
        return tuple((self.stakes.dead + self.antes).tolist())

    @cached_property
    def stacks(self) -> tuple[float, ...]:
        """[seat]: the most that it can bet."""
        return tuple((self.stakes.all_in - self.antes).tolist())

    @cached_property
    def start(self) -> State:
        stakes = self.stakes
        posted = State(
            player=-1,
            bets=tuple((stakes.posted - self.antes).tolist()),
            folded=tuple(seat >= stakes.players for seat in range(stakes.seats)),
            least_raise=stakes.big_blind,
            entered=(False,) * stakes.seats,
            most_in=self.most_in,
        )
        first = self._passed_on(posted).player
        return posted._replace(player=stakes.players - 2 if first == END else first)

    def order_after_the_flop(self, seat: int) -> int:
        """The blinds act first, but for a small blind who has the button."""
        blinds = 2 if self._has_a_small_blind else 1
        return 1 - seat if self.stakes.seats == 2 else (seat + blinds) % self.stakes.players

    @property
    def _has_a_small_blind(self) -> bool:
        """If it is not played at a table, the seat that is called SB has the button."""
        return self.stakes.blinds[0] > 0 or self.stakes.seats == 2

    def moves(self, state: State) -> dict[str, State]:
        seat = state.player
        if not self._has_a_say(state, seat):  # nor has anyone, since the blinds put them all-in
            return {ALL_IN_NAME: state._replace(player=END)}
        call, all_in = self._to_call(state, seat), self._effective_stack(state, seat)
        faces_a_bet = self._faces_a_bet(state)
        folded = state._replace(folded=with_entry(state.folded, seat, True))
        moves = {"fold": folded} if faces_a_bet else {}
        if self._is_shut_out(state):
            checked = state._replace(player=END)
            return {"fold": self._passed_on(folded)} if faces_a_bet else {"check": checked}

        raises = self._raises(state, call, all_in)
        is_first_in = faces_a_bet and not any(state.entered)
        if is_first_in and not raises:
            moves[ALL_IN_NAME] = self._bet(state, call)
        elif not faces_a_bet:
            moves["check"] = self._bet(state, state.bets[seat])
        elif not raises or self._may_call(state, call):
            moves["call"] = self._bet(state, call)
        for total in raises:
            name = ALL_IN_NAME if total == all_in else f"raise to {chips_text(total)}"
            moves[name] = self._bet(state, total)
        return {name: self._passed_on(after) for name, after in moves.items()}

    def _may_call(self, state: State, call: float) -> bool:
        """Whether a player who could raise may just call.

        The usual calls leave out two that the model would reward with half the deck. One shuts
        others out, and so is safe from a squeeze. The other is the small blind's call of a raise
        that is not all-in: the big blind comes along, and a pot of three is checked down.
        """
        is_the_small_blind = self._has_a_small_blind and state.player == self.stakes.players - 2
        if not any(state.entered):
            return self.limp == "all" or (self.limp and is_the_small_blind)
        if self._is_push_or_fold:
            return False
        if self.calls == "all" or state.entered[state.player]:
            return True
        called = self._passed_on(self._bet(state, call))
        shuts_out = called.player != END and self._is_shut_out(called) and self._faces_a_bet(called)
        raiser = state.bets.index(max(state.bets))
        faces_a_raise = state.raises and state.bets[raiser] < self.stacks[raiser]
        return not shuts_out and not (is_the_small_blind and faces_a_raise)

    @property
    def _is_push_or_fold(self) -> bool:
        return not self.limp and self.sizes is not None and not any(self.sizes)

    def _bet(self, state: State, total: float) -> State:
        """The state in which the player has chosen to make their bet so much."""
        added = total - self._bet_to_match(state)
        is_a_full_raise = added * (1 + SAME_SIZE) >= state.least_raise
        return state._replace(
            bets=with_entry(state.bets, state.player, total),
            entered=with_entry(state.entered, state.player, True),
            least_raise=max(added, state.least_raise),
            raises=state.raises + is_a_full_raise,
        )

    def _passed_on(self, state: State) -> State:
        """The same state, with the next seat to act."""
        players = self.stakes.players
        following = ((state.player + step) % players for step in range(1, players + 1))
        return state._replace(
            player=next((seat for seat in following if self._has_a_say(state, seat)), END)
        )

    def _has_a_say(self, state: State, seat: int) -> bool:
        if state.folded[seat]:
            return False
        to_put_in = self._to_call if state.entered[seat] else self._effective_stack
        return to_put_in(state, seat) > state.bets[seat] + self.stakes.dust

    def _faces_a_bet(self, state: State) -> bool:
        return self._to_call(state, state.player) > state.bets[state.player] + self.stakes.dust

    def _is_shut_out(self, state: State) -> bool:
        return not state.entered[state.player] and sum(state.entered) >= state.most_in

    def _bet_to_match(self, state: State) -> float:
        """A big blind who is short does not make it cheaper to enter."""
        return max(self.stakes.big_blind, *state.bets)

    def _to_call(self, state: State, seat: int) -> float:
        return min(self._bet_to_match(state), self._effective_stack(state, seat))

    def _effective_stack(self, state: State, seat: int) -> float:
        """The most that a seat can bet and another can match."""
        is_the_last_in = sum(state.entered) - state.entered[seat] + 1 >= state.most_in
        rivals = [
            state.bets[rival] if is_the_last_in and not state.entered[rival] else stack
            for rival, stack in enumerate(self.stacks)
            if rival != seat and not state.folded[rival]
        ]
        return min(self.stacks[seat], max(rivals, default=0))

    def _raises(self, state: State, call: float, all_in: float) -> list[float]:
        """The totals that the player may raise to. Less than a full raise reopens no betting."""
        faced = (call - state.bets[state.player]) * (1 + SAME_SIZE)
        is_closed = state.entered[state.player] and faced < state.least_raise
        if is_closed or all_in <= call + self.stakes.dust:
            return []
        if self.sizes is None:
            sizes = self._usual_sizes(state, all_in)
        else:
            sizes = self.sizes[min(state.raises, len(self.sizes) - 1)]
        least = call + state.least_raise
        totals = (size * self.stakes.big_blind for size in sizes)
        return [*(total for total in totals if least <= total * (1 + SAME_SIZE) < all_in), all_in]

    def _usual_sizes(self, state: State, all_in: float) -> Sizes:
        """One size, or none if it would commit the player."""
        seat, big_blind = state.player, self.stakes.big_blind
        bet, depth = self._bet_to_match(state) / big_blind, all_in / big_blind
        at_the_bet = [
            self.order_after_the_flop(rival)
            for rival, theirs in enumerate(state.bets)
            if theirs == max(state.bets) and state.entered[rival]
        ]
        callers = len(at_the_bet) - 1
        if state.raises >= len(RAISE_NAMES):
            return ()
        if state.raises == 2:
            size = round(2 * _FOUR_BET * bet) / 2
        elif state.raises == 1:
            has_position = self.order_after_the_flop(seat) > max(at_the_bet)
            times = _THREE_BET_IN_POSITION if has_position else _THREE_BET_OUT_OF_POSITION
            size = round(2 * (times + callers) * bet) / 2
        elif at_the_bet:
            size = _OVER_A_LIMP + callers
        elif self.order_after_the_flop(seat) == 0:
            size = _OPEN_FROM_THE_BLIND
        else:
            size = _DEEP_OPEN if depth > _DEEP else _OPEN
        return (size,) if size <= _MOST_OF_THE_STACK * depth else ()

    def _usual_opens(self) -> list[float]:
        """The sizes with which any seat may be first in."""
        opens: set[float] = set()
        state = self.start
        while state.player != END and "fold" in (moves := Preflop.moves(self, state)):
            opens.update(self._usual_sizes(state, self._effective_stack(state, state.player)))
            state = moves["fold"]
        return sorted(opens)

    def describe(self) -> str:
        """Such as "limps are allowed, and raises are to 2 bb, 4 bb or all-in"."""
        limps = {False: "nobody may limp", True: "only SB may limp", "all": "limps are allowed"}
        anyone_may = self.limp and self.stakes.players == 2
        has_cold_calls = self.stakes.players > 2 and not self._is_push_or_fold
        is_capped = self.most_in < self.stakes.players
        no_calls = "nobody flats from SB or to shut others out" if is_capped else "SB never flats"
        rules = [
            limps["all" if anyone_may else self.limp],
            f"at most {self.most_in} players enter a pot" if is_capped else "",
            no_calls if has_cold_calls and self.calls == "usual" else "",
        ]
        return f"{', '.join(filter(None, rules))}, and {self._sizes_in_words()}"

    def _sizes_in_words(self) -> str:
        if self.sizes is None:
            opens = [f"{words.chips(size)} bb" for size in self._usual_opens()]
            if not opens:
                return "every open is all-in"
            return f"opens are to {any_of([*opens, ALL_IN_NAME])}, with standard re-raises"
        deepest = sorted(self.stacks[: self.stakes.players])[-2] / self.stakes.big_blind
        offered = [[f"{words.chips(to)} bb" for to in own if to < deepest] for own in self.sizes]
        if not any(offered):
            return "the only raise is all-in"
        if len(offered) == 1:
            return f"raises are to {any_of([*offered[0], ALL_IN_NAME])}"
        names = [RAISE_NAMES[0], *(f"{level + 2}-bets" for level in range(1, len(offered)))]
        by_level = zip(names, offered, strict=True)
        named = [f"{name} to {any_of(own)}" for name, own in by_level if own]
        return f"the sizes are {', '.join(named)}, or all-in"
