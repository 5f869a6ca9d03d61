"""Settling the main pot and the side pots."""

from itertools import permutations
from typing import NamedTuple

import numpy as np

from .._core.arrays import Bools, Floats
from .posting import Stakes

FOLDED = np.inf  # as a place at showdown: behind every hand that is shown


class Outcome(NamedTuple):
    """What a hand did to the table."""

    ranking: Floats  # [..., seat]: the stacks at the start, by which those who go out are placed
    after: Floats  # [..., seat]: exactly 0 for a player who is out
    knockouts: Floats  # [..., loser, winner]: the winner's share in knocking out the loser
    bets: Floats  # [..., seat], with any part that nobody called
    won: Floats  # [..., seat]: the chips taken from the pots, that part included
    places: Floats  # [..., seat]: as `settle` was given them

    @classmethod
    def unchanged(cls, stacks: Floats) -> "Outcome":
        """The outcome of no hand at all. Its value is what the stacks are worth as they stand."""
        nothing = np.zeros(stacks.shape)
        knockouts = np.zeros((*stacks.shape, stacks.shape[-1]))
        return cls(stacks, stacks, knockouts, nothing, nothing, np.full(stacks.shape, FOLDED))


class Pots(NamedTuple):
    """The pots of a hand, from the main pot up."""

    depths: Floats  # [pot, ...]: what each player paid into it
    chips: Floats  # [pot, ...]
    paid_in: Bools  # [pot, seat, ...]

    def award(self, places: Floats) -> tuple[Floats, Floats]:
        """The chips that each seat takes, [..., seat], and its share of each, [pot, seat, ...].

        `places[..., seat]` is 1 for the best hand and higher for worse ones, or else `FOLDED`. If
        all who paid into a pot have folded, they get it back.
        """
        by_seat = _seats_first(places)
        best = np.where(self.paid_in, by_seat, FOLDED).min(axis=1, keepdims=True)
        winners = self.paid_in & (by_seat == best)
        sharing = winners.sum(axis=1, keepdims=True)
        won = (winners * (self.chips[:, None] / sharing)).sum(axis=0)
        return np.moveaxis(won, 0, -1), winners / sharing


def cut_into_pots(bets: Floats, dead: Floats | float) -> Pots:
    """The pots that some bets make, [..., seat]. The `dead` chips go in the main pot.

    Think of the bets as columns of chips, and cut across them at the top of each. Every layer is a
    pot, and goes to the best hands among those who paid into it. So a bet that nobody matched is a
    pot with one player, who gets it back.
    """
    tops = _seats_first(np.sort(bets, axis=-1))  # [pot, ...]
    depths = tops.copy()
    depths[1:] -= tops[:-1]
    paid_in = _seats_first(bets) >= tops[:, None]
    chips = depths * paid_in.sum(axis=1)
    chips[0] += dead
    return Pots(depths, chips, paid_in)


def settle(stakes: Stakes, places: Floats, bets: Floats | None = None) -> Outcome:
    """The outcome of a hand with these `places` at showdown and these `bets`, each [..., seat].

    By default a seat that folds has bet only what it posted, and the others are all-in.
    """
    if bets is None:
        bets = np.where(places == FOLDED, stakes.posted, stakes.all_in)
    places = np.broadcast_to(places, bets.shape)
    pots = cut_into_pots(bets, stakes.dead.sum(axis=-1))
    won, shares = pots.award(places)
    after = stakes.all_in - bets + won
    is_out = after <= stakes.dust

    # A player is knocked out by the winners of the last pot that they paid into.
    is_at_stake = pots.paid_in & (pots.depths[:, None] > stakes.dust)  # [pot, seat, ...]
    last_pot = stakes.seats - 1 - is_at_stake[::-1].argmax(axis=0)
    winners = np.take_along_axis(shares, last_pot[:, None], axis=0)  # [loser, winner, ...]
    knockouts = winners * _seats_first(is_out)[:, None]
    return Outcome(
        ranking=np.broadcast_to(stakes.ranking, after.shape),
        after=np.ascontiguousarray(np.where(is_out, 0, after)),
        knockouts=np.moveaxis(knockouts, (0, 1), (-2, -1)),
        bets=bets,
        won=won,
        places=places,
    )


def duels(stakes: Stakes) -> Floats:
    """[duel, seat]: the places, for every way that one player can beat one other."""
    pairs = np.array(list(permutations(range(stakes.players), 2)))
    places = np.full((len(pairs), stakes.seats), FOLDED)
    np.put_along_axis(places, pairs, [1, 2], axis=1)
    return places


def _seats_first(by_seat: Floats | Bools) -> Floats:
    """[seat, ...] from [..., seat]. numpy sums over a short axis far quicker if it is first."""
    return np.ascontiguousarray(by_seat.transpose(-1, *range(by_seat.ndim - 1)))
