"""Naive twins of the betting before the flop at a table: a referee, a judge and a dealer.

They share nothing with the solver but the stored counts of how starting hands finish, the
evaluator, and the realisation model's transfers, which are taken as given.
"""

import functools
from collections import defaultdict
from copy import copy
from fractions import Fraction
from typing import NamedTuple

import numpy as np

import pokerkit_lab as lab
from pokerkit_lab._core.algebra import one_thread
from pokerkit_lab.showdown.preflop import heads_up, three_way

from .. import naive
from ..pushfold.judge import cube

HANDS = 169


def exactly(number):
    return number if isinstance(number, int) else Fraction(str(number))


class Referee:
    """One hand so far, for a set of `betting.preflop`'s arguments. Chips are exact."""

    short_all_ins_reopen = False

    def __init__(
        self,
        stacks,
        sizes,
        limp=True,
        most_in=3,
        blinds=(0.5, 1),
        ante=0,
        bb_ante=0,
        folded=(),
        **_other_keywords,
    ):
        self.players = len(stacks)
        self.before = [exactly(stack) for stack in (*stacks, *folded)]
        self.seats = range(len(self.before))
        self.sizes, self.limp, self.most_in = sizes, limp, most_in
        self.small, self.big = self.players - 2, self.players - 1
        self.big_blind = exactly(blinds[1])
        self.is_small_dead = not blinds[0] and len(self.seats) > 2  # then that seat is the button

        self.behind = list(self.before)
        self.antes = [self._take(seat, exactly(ante)) for seat in self.seats]
        self.bets = [0] * len(self.before)
        self.bets[self.small] = self._take(self.small, exactly(blinds[0]))
        self.bets[self.big] = self._take(self.big, self.big_blind)
        self.dead = self._take(self.big, exactly(bb_ante))

        self.line = ()
        self.actors = ()  # who took each step of the line
        self.still_in = list(range(self.players))
        self.waiting = list(range(self.players))
        self.price = self.big_blind  # of staying in, even if the big blind is short
        self.full_raises = []  # what each added
        self.price_paid = {}  # by each seat that has chosen to stay in: the price when it last did
        self.shut_somebody_out = False
        self._skip_those_with_no_choice()
        self.is_a_formality = not self.waiting  # a tree has a first decision, even with no choice
        if self.is_a_formality:
            self.waiting = [self.small]

    def _take(self, seat, chips):
        taken = min(chips, self.behind[seat])
        self.behind[seat] -= taken
        return taken

    @property
    def to_act(self):
        return self.waiting[0] if self.waiting else None

    def _most(self, seat):
        """The largest bet that a seat can make, and another can match."""
        entrants = {seat, *self.price_paid}
        has_room = len(entrants) < self.most_in
        matched = [
            self.bets[other] + (self.behind[other] if has_room or other in entrants else 0)
            for other in self.still_in
            if other != seat
        ]
        return min(self.bets[seat] + self.behind[seat], max(matched, default=0))

    def _skip_those_with_no_choice(self):
        while self.waiting and self._most(self.to_act) <= self.bets[self.to_act]:
            self.waiting = self.waiting[1:]

    def _is_shut_out(self, seat):
        return seat not in self.price_paid and len(self.price_paid) >= self.most_in

    def _sizes_now(self):
        if not any(isinstance(own, list) for own in self.sizes):
            return self.sizes
        raises = len(self.full_raises)
        return self.sizes[raises] if raises < len(self.sizes) else []

    def choices(self):
        """By action, the bet that it leaves in front of the player; None for a fold."""
        seat = self.to_act
        if seat is None:
            return {}
        if self.is_a_formality:
            return {"all-in": self.bets[seat]}
        most = self._most(seat)
        call = min(self.price, most)
        can_check = call <= self.bets[seat]
        if self._is_shut_out(seat):
            return {"check": call} if can_check else {"fold": None}

        full_raise = max([self.big_blind, *self.full_raises])
        is_open = seat not in self.price_paid or self.price - self.price_paid[seat] >= full_raise
        raises = {}
        if most > self.price and (is_open or self.short_all_ins_reopen):
            for total in sorted(exactly(size) * self.big_blind for size in self._sizes_now()):
                if self.price + full_raise <= total < most:
                    raises[f"raise to {float(total):g}"] = total
            raises["all-in"] = most

        is_first_in = not self.price_paid
        if can_check:
            return {"check": call} | raises
        if not raises:
            return {"fold": None, "all-in" if is_first_in else "call": call}
        if is_first_in:
            may_call = self.limp == "all" or (
                self.limp and seat == self.small and not self.is_small_dead
            )
        else:
            may_call = self.limp or any(self.sizes)
        return {"fold": None} | ({"call": call} if may_call else {}) | raises

    def after(self, action):
        """The hand one action later."""
        seat, total = self.to_act, self.choices()[action]
        hand = copy(self)
        hand.line, hand.actors = (*self.line, action), (*self.actors, seat)
        hand.waiting = self.waiting[1:]
        if total is None:
            hand.still_in = [other for other in self.still_in if other != seat]
            hand.shut_somebody_out |= self._is_shut_out(seat)
        else:
            hand.behind, hand.bets = list(self.behind), list(self.bets)
            hand.bets[seat] += hand._take(seat, total - self.bets[seat])
            if total > self.price:
                if total - self.price >= max([self.big_blind, *self.full_raises]):
                    hand.full_raises = [*self.full_raises, total - self.price]
                hand.price = total
                around = [*range(seat + 1, self.players), *range(seat)]
                hand.waiting = [other for other in around if other in self.still_in]
            if self._is_shut_out(seat):  # all have matched the bet, and nobody left may raise
                hand.waiting = []
            hand.price_paid = self.price_paid | {seat: hand.price}
        hand._skip_those_with_no_choice()
        return hand

    def walk(self):
        """This hand and every one that may follow it, each before its sequels."""
        yield self
        for action in self.choices():
            yield from self.after(action).walk()

    @property
    def paid(self):
        """[seat]: all but the big-blind ante."""
        return [ante + bet for ante, bet in zip(self.antes, self.bets, strict=True)]

    @property
    def with_chips_behind(self):
        return [seat for seat in self.still_in if self.behind[seat]]

    def flop_order(self):
        """Those who are still in, as they would act after the flop."""
        if len(self.seats) == 2:
            return [seat for seat in (self.big, self.small) if seat in self.still_in]
        around = [self.small, self.big, *range(self.small)]
        if self.is_small_dead:
            around = [*around[1:], self.small]
        return [seat for seat in around if seat in self.still_in]

    def pots(self, places):
        """Each pot's top, chips and winners, from the main pot up. The lowest place is best."""
        paid, bottom, dead = self.paid, 0, self.dead
        for top in sorted(set(paid) - {0}):
            payers = [seat for seat in self.seats if paid[seat] >= top]
            rivals = [seat for seat in payers if seat in self.still_in]
            best = min((places[seat] for seat in rivals), default=None)
            winners = [seat for seat in rivals if places[seat] == best] or payers
            yield top, (top - bottom) * len(payers) + dead, winners
            bottom, dead = top, 0

    def stacks_after(self, places):
        stacks = list(self.behind)
        for _, chips, winners in self.pots(places):
            for seat in winners:
                stacks[seat] += Fraction(chips, len(winners))
        return stacks


class Cashier:
    """What the end of a hand is worth to each seat, for a set of `betting.preflop`'s arguments."""

    def __init__(
        self,
        payouts=None,
        bounties=None,
        progressive=0,
        rake=0,
        rake_cap=np.inf,
        value=None,
        **_other_keywords,
    ):
        self.payouts, self.bounties, self.progressive = payouts, bounties, progressive
        self.rake, self.rake_cap, self.value = rake, rake_cap, value
        self._icm = functools.cache(lambda stacks: naive.icm(stacks, payouts))

    def payoffs(self, hand, places):
        """[seat]: the change over the hand."""
        before = np.array(hand.before, float)
        after = np.array(hand.stacks_after(places), float)
        if self.value:
            return self.value(after) - self.value(before)
        if not self.payouts:
            return after - before - self._raked(hand, after)
        change = self._prizes(after, before) - self._prizes(before, before)
        if self.bounties:
            cash = self._bounties_won(hand, places, after)
            on_heads = sum(self.bounties)
            change += cash + ((on_heads - cash.sum()) * after - on_heads * before) / before.sum()
        return change

    def _raked(self, hand, after):
        """No flop, no drop. The winners pay in proportion."""
        if len(hand.still_in) == 1:
            return 0
        won = after - np.array(hand.behind, float)
        second, first = sorted(hand.paid)[-2:]
        won[hand.paid.index(first)] -= float(first - second)
        return min(self.rake * won.sum(), self.rake_cap) * won / won.sum()

    def _prizes(self, stacks, before):
        prizes = [*self.payouts, *[0] * len(stacks)]
        left, out = np.flatnonzero(stacks), np.flatnonzero(stacks == 0)
        worth = np.zeros(len(stacks))
        worth[left] = self._icm(tuple(stacks[left]))
        for seat in out:
            place = len(left) + np.sum(before[out] > before[seat])
            worth[seat] = np.mean(prizes[place : place + np.sum(before[out] == before[seat])])
        return worth

    def _bounties_won(self, hand, places, after):
        cash = np.zeros(len(after))
        for top, _, winners in hand.pots(places):
            for loser in hand.seats:
                if after[loser] == 0 and hand.paid[loser] == top:
                    cash[winners] += (1 - self.progressive) * self.bounties[loser] / len(winners)
        return cash


class Game:
    """A spot's hands by line, and a solution's strategies for them."""

    def __init__(self, solution, **spot):
        self.start = Referee(**spot)
        self.hands = {hand.line: hand for hand in self.start.walk()}
        self.cashier = Cashier(**spot)
        self.locked = solution.locked
        self.strategy = {}  # by line: [action, hand]
        for line, hand in self.hands.items():
            assert solution.to_act(line) == hand.to_act, line
            assert solution.actions(line) == tuple(hand.choices()), line
            if hand.waiting:
                self.strategy[line] = solution.strategy(line).to_numpy().T
        self.is_realised = spot.get("after_flop", "realised") == "realised"
        lines = map(solution.game.tree.line, solution.game.flops.nodes)
        self.transfers = dict(zip(lines, solution.learnt.learner.transfers, strict=True))

    def flop(self, hand):
        """If a pot is played out: its two seats, their [position, hand] transfers, and [seat] what
        a whole pot moved from the second to the first is worth."""
        if not self.is_realised or not len(hand.still_in) == len(hand.with_chips_behind) == 2:
            return None
        first, second = hand.flop_order()
        if_first_wins = self.cashier.payoffs(hand, {first: 1, second: 2})
        if_second_wins = self.cashier.payoffs(hand, {first: 2, second: 1})
        return first, second, self.transfers[hand.line], if_first_wins - if_second_wins


class Term(NamedTuple):
    """A part of an ending's payoffs: `payoffs` by finish, times a factor for each one's hand."""

    line: tuple
    factors: np.ndarray  # [player, hand]
    payoffs: np.ndarray  # [order, seat]


class Judge(Game):
    """Sums over every deal of two or three hands."""

    def __init__(self, solution, **spot):
        super().__init__(solution, **spot)
        self.players = self.start.players
        self.orders = three_way.PLACES if self.players == 3 else [(1, 2), (1, 1), (2, 1)]
        self.taking = {(): np.ones((self.players, HANDS))}  # the chance of all its own actions
        for line, strategy in self.strategy.items():
            hand = self.hands[line]
            for action, chances in zip(hand.choices(), strategy, strict=True):
                self.taking[*line, action] = self.taking[line].copy()
                self.taking[*line, action][hand.to_act] *= chances

        # By ending, [player, hand]: the chance that it is dealt and the others play so, and that
        # times its payoff.
        self.met, self.won = {}, defaultdict(float)
        self.ev = np.zeros(len(self.start.seats))
        terms = [term for hand in self.hands.values() for term in self._terms(hand)]
        weights = np.array([self.taking[term.line] * term.factors for term in terms])
        for term, own, met in zip(terms, weights, self._meetings(weights), strict=True):
            self.met.setdefault(term.line, met.sum(axis=2))
            payoffs = term.payoffs[:, : self.players]
            self.won[term.line] += term.factors * np.einsum("pho,op->ph", met, payoffs)
            self.ev += own[0] @ met[0] @ term.payoffs

    def _terms(self, hand):
        """The pot checked down, and then any transfers."""
        if hand.waiting:
            return
        ones = np.ones((self.players, HANDS))
        payoffs = np.array([self.cashier.payoffs(hand, places) for places in self.orders])
        yield Term(hand.line, ones, payoffs)
        if flop := self.flop(hand):
            first, second, transfers, pot = flop
            for seat, pots in (first, transfers[0]), (second, -transfers[1]):
                factors = ones.copy()
                factors[seat] = pots
                yield Term(hand.line, factors, np.tile(pot, (len(self.orders), 1)))

    @one_thread()  # small products, which more threads only slow on a busy machine
    def _meetings(self, weights):
        """[term, player, hand, order]: its chance, with the others' hands weighted."""
        if self.players == 2:
            chances = heads_up.chances()
            by_first = np.einsum("abo,tb->tao", chances, weights[:, 1])
            by_second = np.einsum("abo,ta->tbo", chances, weights[:, 0])
            return np.stack([by_first, by_second], axis=1)
        met = np.zeros((*weights.shape, len(self.orders)))
        for a, counts in enumerate(cube()):
            counts = counts.astype(float)  # [b, c, order]
            with_b = np.tensordot(weights[:, 2], counts, (1, 1))  # [term, b, order]
            with_c = np.tensordot(weights[:, 1], counts, (1, 0))  # [term, c, order]
            met[:, 0, a] = np.einsum("tb,tbo->to", weights[:, 1], with_b)
            met[:, 1] += weights[:, 0, a, None, None] * with_b
            met[:, 2] += weights[:, 0, a, None, None] * with_c
        return met / cube().sum(dtype=float)

    def _below(self, line, seat, at_endings, is_best):
        """[hand]: a sum over the endings after a line, as the seat plays or at its best."""
        hand = self.hands[line]
        if not hand.waiting:
            return at_endings[line][seat]
        sums = np.array(
            [self._below((*line, action), seat, at_endings, is_best) for action in hand.choices()]
        )
        if hand.to_act != seat:
            return sums.sum(axis=0)
        if is_best and line not in self.locked:
            return sums.max(axis=0)
        return (self.strategy[line] * sums).sum(axis=0)

    @property
    def exploitability(self):
        seats = range(self.players)
        return sum(self._below((), seat, self.won, True).sum() - self.ev[seat] for seat in seats)

    def reach(self, line):
        return self.taking[line][0] @ self._below(line, 0, self.met, False)

    def values(self, line, is_best):
        """[action, hand]: its gain over the first, if the hand goes on as played or at its best."""
        seat, actions = self.hands[line].to_act, self.hands[line].choices()
        won = np.array([self._below((*line, each), seat, self.won, is_best) for each in actions])
        return (won - won[0]) / self._below(line, seat, self.met, False)


class Dealer(Game):
    """Plays whole hands with real cards. The same seats get the same cards and luck each time."""

    def __init__(self, solution, deals, seed=0, **spot):
        super().__init__(solution, **spot)
        players = self.start.players
        self.deals, self.seed = deals, seed
        decks = np.tile(np.arange(52, dtype=np.uint8), (deals, 1))
        np.random.default_rng([seed, 0]).permuted(decks, axis=1, out=decks)
        board, holes = decks[:, :5], np.split(decks[:, 5 : 5 + 2 * players], players, axis=1)
        self.held = np.array([starting_hands(hole) for hole in holes])  # [player, deal]
        self.strengths = np.array([lab.evaluate_many(np.hstack([board, hole])) for hole in holes])

    def play(self, changes=None):
        """[deal, seat] payoffs, and by line how many deals get there. `changes` are strategies."""
        strategy = self.strategy | (changes or {})
        payoffs = np.zeros((self.deals, len(self.start.seats)))
        luck = np.random.default_rng([self.seed, 1]).random(self.held.shape, np.float32)
        luck = luck.astype(float)  # [player, deal]
        arriving, counts = {(): np.arange(self.deals)}, {}
        for line, hand in self.hands.items():
            deals = arriving.pop(line)
            counts[line] = len(deals)
            if not hand.waiting:
                payoffs[deals] = self._settle(hand, deals)
                continue
            # One number serves all a player's decisions: it is stretched over the action taken.
            chances = strategy[line][:, self.held[hand.to_act, deals]]
            tops = chances.cumsum(axis=0)
            drawn = luck[hand.to_act, deals] * tops[-1]
            taken = (drawn >= tops[:-1]).sum(axis=0)
            chosen = taken, np.arange(len(deals))
            luck[hand.to_act, deals] = (drawn - (tops - chances)[chosen]) / chances[chosen]
            for place, action in enumerate(hand.choices()):
                arriving[*line, action] = deals[taken == place]
        return payoffs, counts

    def _settle(self, hand, deals):
        """[deal, seat]."""
        shown = self.strengths[np.ix_(hand.still_in, deals)]
        beaten_by = (shown[:, None] > shown).sum(axis=0)  # [player still in, deal]
        finishes = np.ravel_multi_index(beaten_by, [len(shown)] * len(shown))
        payoffs = np.zeros((len(deals), len(hand.seats)))
        for finish, example in zip(*np.unique(finishes, return_index=True), strict=True):
            places = dict(zip(hand.still_in, beaten_by[:, example], strict=True))
            payoffs[finishes == finish] = self.cashier.payoffs(hand, places)
        if flop := self.flop(hand):
            first, second, transfers, pot = flop
            pots = transfers[0, self.held[first, deals]] - transfers[1, self.held[second, deals]]
            payoffs += np.outer(pots, pot)
        return payoffs


def starting_hands(holes):
    """[deal] from [deal, 2]: the place in the grid, aces first and suited above the diagonal."""
    high, low = np.sort(12 - holes.astype(int) // 4, axis=1).T
    is_suited = holes[:, 0] % 4 == holes[:, 1] % 4
    return np.where(is_suited, 13 * high + low, 13 * low + high)
