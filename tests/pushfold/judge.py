"""The naive twin of the push/fold game: plain loops over lines and hands.

It shares nothing with the solver but the stored counts of how starting hands finish, which other
tests check against outside truth. Chips are whole numbers here.
"""

import functools
from itertools import combinations_with_replacement, permutations, product
from typing import NamedTuple

import numba
import numpy as np

from pokerkit_lab.showdown.preflop import heads_up, three_way

from .. import naive

SEATS = {2: ["SB", "BB"], 3: ["BTN", "SB", "BB"]}


class Verdict(NamedTuple):
    ev: np.ndarray  # [seat]
    regret: np.ndarray  # [seat]: what a best response would add
    gain: dict  # by decision, [hand]: all-in less fold, given the hand and the decision


class Hand:
    """The rules, for one set of `pushfold.solve`'s arguments."""

    def __init__(
        self,
        stacks,
        blinds,
        ante=0,
        bb_ante=0,
        payouts=None,
        folded=(),
        field=(),
        bounties=None,
        progressive=0,
        field_bounties=0,
        rank_after_ante=False,
    ):
        self.players = len(stacks)
        self.before = [*stacks, *folded]
        self.payouts = payouts
        self.field = list(field)
        self.bounties = bounties or [0] * len(self.before)
        self.progressive = progressive
        self.field_bounties = field_bounties
        big_blind = self.players - 1
        due = [ante] * len(self.before)
        due[big_blind - 1] += blinds[0]
        due[big_blind] += blinds[1]
        self.posted = [min(pair) for pair in zip(self.before, due, strict=True)]
        self.dead = min(bb_ante, self.before[big_blind] - self.posted[big_blind])
        self.stacks = list(self.before)
        self.stacks[big_blind] -= self.dead
        self.ranking = self.stacks if rank_after_ante else self.before

    def decision(self, earlier):
        """The name of the decision after these actions; None if the big blind has a walk."""
        seats = SEATS[self.players]
        shovers = [seat for seat, action in zip(seats, earlier, strict=False) if action]
        seat = seats[len(earlier)]
        if shovers:
            return f"{seat} vs {'+'.join(shovers)}"
        return None if seat == "BB" else seat

    def has_a_choice(self, earlier):
        """Whether going all-in would risk any chip that is not in the pot already."""
        if self.decision(earlier) is None:
            return False
        seat = len(earlier)
        rivals = [other for other in range(seat) if earlier[other]]
        rivals += range(seat + 1, self.players)
        at_risk = min(self.stacks[seat], max(self.stacks[rival] for rival in rivals))
        return at_risk > self.posted[seat]

    def payoffs(self, line, places):
        """What each seat gains when the hands of those who are all-in finish in these places."""
        paid = list(self.posted)
        shown = [None] * len(paid)
        for seat in range(self.players):
            if line[seat]:
                paid[seat] = self.stacks[seat]
                shown[seat] = places[seat]
        after = np.subtract(self.stacks, paid) + naive.pots(paid, shown)
        best = min(place for place in shown if place)
        winners = [seat for seat, place in enumerate(shown) if place == best]
        after[winners] += self.dead / len(winners)
        cash = np.zeros(len(paid))
        for loser in np.flatnonzero(after < 1e-9):
            rivals = [
                seat for seat, place in enumerate(shown) if place and paid[seat] >= paid[loser]
            ]
            best = min(shown[seat] for seat in rivals)
            winners = [seat for seat in rivals if shown[seat] == best]
            cash[winners] += (1 - self.progressive) * self.bounties[loser] / len(winners)
        return cash + self.worth(after, cash.sum()) - self.worth(self.before, 0)

    def worth(self, stacks, cash_paid):
        if self.payouts is None:
            return np.array(stacks, dtype=float)
        prizes = [*self.payouts, *[0] * (len(stacks) + len(self.field))]
        left = [seat for seat, stack in enumerate(stacks) if stack > 1e-9]
        out = [seat for seat in range(len(stacks)) if seat not in left]
        worth = np.zeros(len(stacks))
        worth[left] = naive.icm([stacks[seat] for seat in left] + self.field, prizes)[: len(left)]
        for seat in out:
            place = len(left) + len(self.field)
            place += sum(self.ranking[other] > self.ranking[seat] for other in out)
            sharing = sum(self.ranking[other] == self.ranking[seat] for other in out)
            worth[seat] = np.mean(prizes[place : place + sharing])
        on_heads = sum(self.bounties) + self.field_bounties - cash_paid
        return worth + on_heads * np.array(stacks) / sum([*stacks, *self.field])


@numba.njit
def over_hands(counts, acts, payoffs):
    """Sum one line over every deal.

    `acts[seat, hand]` is the chance that the hand acts as the line says. Returns each seat's
    expected payoff; then [seat, hand], that payoff and the line's chance, were the seat sure to
    hold the hand and to act so, times the chance of the hand.
    """
    ev = np.zeros(payoffs.shape[1])
    if_acting = np.zeros((3, 169))
    chance = np.zeros((3, 169))
    for a in range(counts.shape[0]):
        for b in range(counts.shape[1]):
            for c in range(counts.shape[2]):
                hands = (a, b, c)
                others_act = (
                    acts[1, b] * acts[2, c],
                    acts[0, a] * acts[2, c],
                    acts[0, a] * acts[1, b],
                )
                for seat in range(payoffs.shape[1]):
                    deals = paid = 0.0
                    for order in range(counts.shape[3]):
                        deals += counts[a, b, c, order]
                        paid += counts[a, b, c, order] * payoffs[order, seat]
                    ev[seat] += acts[0, a] * acts[1, b] * acts[2, c] * paid
                    if seat < 3:
                        if_acting[seat, hands[seat]] += others_act[seat] * paid
                        chance[seat, hands[seat]] += others_act[seat] * deals
    return ev, if_acting, chance


@functools.cache
def cube():
    """[hand, hand, hand, order]: the three-way table, spelt out for the hands in any order."""
    a, b, c = np.array(list(combinations_with_replacement(range(168, -1, -1), 3)))[::-1].T
    stored = three_way.counts()  # a row for each a >= b >= c, in lexical order
    out = np.empty((169, 169, 169, 13), dtype=np.uint32)
    orders = three_way.PLACES.tolist()
    for listing in permutations(range(3)):
        columns = [orders.index(places) for places in three_way.PLACES[:, listing].tolist()]
        first, second, third = ((a, b, c)[player] for player in listing)
        out[first, second, third] = stored[:, np.argsort(columns)]
    return out


def judge(strategy, locked=(), **stakes):
    """Score a table of all-in frequencies, and each seat's best response to it."""
    hand = Hand(**stakes)
    if hand.players == 3:
        counts = cube()
        orders = three_way.PLACES
    else:  # the third player has one hand, and always acts
        counts = heads_up.chances()[:, :, None]
        orders = [(1, 2), (1, 1), (2, 1)]
    deals = counts.sum(dtype=float)

    def frequency(earlier):
        if hand.has_a_choice(earlier):
            return strategy[hand.decision(earlier)].to_numpy()
        return np.ones(169)

    ev = np.zeros(len(hand.before))
    values = {}  # by the actions so far: what the last of them is worth to each hand
    chances = {}
    for line in product((0, 1), repeat=hand.players):
        if not any(line):
            continue
        acts = np.ones((3, 169))
        for seat, action in enumerate(line):
            acts[seat] = frequency(line[:seat]) if action else 1 - frequency(line[:seat])
        payoffs = np.array([hand.payoffs(line, places) for places in orders])
        paid, if_acting, chance = over_hands(counts, acts, payoffs)
        ev += paid / deals
        for seat in range(hand.players):
            so_far = line[: seat + 1]
            values[so_far] = values.get(so_far, 0) + if_acting[seat] / deals
            chances[so_far] = chances.get(so_far, 0) + chance[seat] / deals

    regret = np.zeros(len(hand.before))
    gain = {}
    for seat in range(hand.players):
        for earlier in filter(hand.has_a_choice, product((0, 1), repeat=seat)):
            all_in, fold = values[(*earlier, 1)], values[(*earlier, 0)]
            reach = chances[(*earlier, 1)]
            gain[hand.decision(earlier)] = (all_in - fold) / np.where(reach > 0, reach, np.nan)
            if hand.decision(earlier) not in locked:
                as_played = frequency(earlier) * all_in + (1 - frequency(earlier)) * fold
                regret[seat] += (np.maximum(all_in, fold) - as_played).sum()
    return Verdict(ev, regret, gain)
