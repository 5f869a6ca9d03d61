"""Settling the main pot and the side pots."""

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
    bets: Floats | None = None  # [..., seat], with any part that nobody called; None for no hand
    places: Floats | None = None  # [..., seat]: as `settle` was given them

    @classmethod
    def unchanged(cls, stacks: Floats) -> "Outcome":
        """The outcome of no hand at all. Its value is what the stacks are worth as they stand."""
        return cls(stacks, stacks, np.zeros((*stacks.shape, stacks.shape[-1])))


class Layers(NamedTuple):
    """The pots of a hand, from the main pot up."""

    depths: Floats  # [pot, ...]: what each player paid into it
    chips: Floats  # [pot, ...]
    paid_in: Bools  # [pot, seat, ...]


def cut_into_pots(bets: Floats, dead: Floats | float) -> Layers:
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
    return Layers(depths, chips, paid_in)


def settle(stakes: Stakes, places: Floats, forfeits: Floats | None = None) -> Outcome:
    """The outcome when every player has folded or is all-in.

    `places[..., seat]` is 1 for the best hand and higher for worse ones, or else `FOLDED`.
    A seat that folds gives up what it posted, unless `forfeits`, [seat], says otherwise.
    """
    forfeits = stakes.posted if forfeits is None else forfeits
    bets = np.where(places == FOLDED, forfeits, stakes.all_in)
    layers = cut_into_pots(bets, stakes.dead.sum(axis=-1))
    after = _seats_first(stakes.all_in - bets)
    places = _seats_first(np.broadcast_to(places, bets.shape))
    shares = np.zeros((stakes.seats + 1, *after.shape))  # [pot, winner, ...]; the extra is empty
    last_pot = np.full(after.shape, stakes.seats)  # [seat, ...]: the last that the seat paid into
    for pot, (depth, chips, paid_in) in enumerate(zip(*layers, strict=True)):
        best = np.where(paid_in, places, FOLDED).min(axis=0)
        winners = paid_in & (places == best)  # if they have all folded, they all get it back
        sharing = winners.sum(axis=0)
        after += winners * (chips / sharing)
        shares[pot] = winners / sharing
        is_at_stake = paid_in & (depth > stakes.dust)  # and not a rounding error
        last_pot = np.where(is_at_stake, pot, last_pot)
    is_out = after <= stakes.dust
    knocked_out_in = np.where(is_out, last_pot, stakes.seats)
    knockouts = np.take_along_axis(shares, knocked_out_in[:, None], axis=0)  # [loser, winner, ...]
    after = np.moveaxis(np.where(is_out, 0, after), 0, -1)
    return Outcome(
        ranking=np.broadcast_to(stakes.ranking, after.shape),
        after=np.ascontiguousarray(after),
        knockouts=np.moveaxis(knockouts, (0, 1), (-2, -1)),
        bets=bets,
        places=np.moveaxis(places, 0, -1),
    )


def _seats_first(by_seat: Floats) -> Floats:
    """[seat, ...] from [..., seat]. numpy sums over a short axis far quicker if it is first."""
    return np.ascontiguousarray(by_seat.transpose(-1, *range(by_seat.ndim - 1)))
