"""OpenHoldem's weighted prwin: the chance of winning against opponents who do not play every hand."""

import numbers
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .._core.checks import amount, brief, flag, whole_number
from .._views.table import ShownAsTable
from ..cards import HAND_NAMES, HAND_OF, Cards, read_board
from ..errors import InputError
from ..ranges import Range, RangeLike, orderings
from ..ranges.readers import read_range
from ..showdown import calculate, sampling
from ..showdown.preflop.heads_up import ignores_suits
from ..showdown.spot import read_spot
from .power import as_range

MOST_OPPONENTS, _MOST_WEIGHTED = 22, 13
_WARM_UP_HANDS = 10  # before which floppct is not trusted


@dataclass(frozen=True, repr=False)
class Prwin(ShownAsTable):
    """How a showdown ends for one known hand."""

    prwin: float  #: chance of beating every opponent
    prtie: float
    prlos: float  #: chance of losing to any
    stderr: float  #: the largest standard error of the three; 0 when exact
    exact: bool
    opponents: tuple[Range, ...]  #: the ranges that were used

    def _table(self) -> tuple[list[list[str]], str]:
        chances = [f"{chance:.{4 if self.exact else 2}%}" for chance in (self.prwin, self.prtie, self.prlos)]
        how = "Exact" if self.exact else f"Monte Carlo, each ± {100 * self.stderr:.2g}% or less (1 s.e.)"
        return [["opponents", "prwin", "prtie", "prlos"], [str(len(self.opponents)), *chances]], how


def prwin(
    hand: Cards,
    *,
    board: Cards = "",
    dead: Cards = "",
    opponents: int | Iterable[RangeLike] = 1,
    willplay: float = 0,
    wontplay: float = 0,
    topclip: float = 0,
    mustplay: float = 0,
    unraised_big_blind: bool = False,
    ordering: orderings.Ordering = "full_ring",
    stderr: float = 1e-4,
    seed: int = 0,
    workers: int | None = None,
) -> Prwin:
    """The chances that two cards beat, tie with and lose to 1 to 22 opponents: exact where that is quick.

    `opponents` is a count, each with the `opponent_range` of these settings, or a list of ranges ("enhanced" prwin).
    With `unraised_big_blind`, the last of a count of opponents has any two cards.

    >>> round(prwin("AhKd", willplay=40, wontplay=60).prwin, 3)
    0.591
    """
    settings = {"willplay": willplay, "wontplay": wontplay, "topclip": topclip, "mustplay": mustplay}
    blind = flag("unraised_big_blind", unraised_big_blind)
    if isinstance(opponents, numbers.Real):
        count = whole_number("opponents", opponents, 1, MOST_OPPONENTS)
        ranges = [opponent_range(opponents=count, ordering=ordering, **settings)] * (count - blind)
        ranges += [Range("random")] * blind
    elif isinstance(opponents, list | tuple) and 1 <= len(opponents) <= MOST_OPPONENTS:
        if blind or any(settings.values()):
            raise InputError("give opponents their own ranges, or a count with willplay and the rest, but not both")
        ranges = [read_range(f"opponents[{place}]", source, ordering) for place, source in enumerate(opponents)]
    else:
        raise InputError(f"opponents must be a count or a list of 1 to {MOST_OPPONENTS} ranges, not {brief(opponents)}")
    ours, (shared, gone) = as_range(hand), read_board(board, dead)
    if not shared + gone and all(ignores_suits(r.weights) for r in ranges):
        ours = Range(HAND_NAMES[HAND_OF[ours.weights.argmax()]])  # suits cannot matter, and so the tables apply
    plan = sampling.read_plan(stderr, None, seed, endings=True)
    players = {"hand": ours} | {f"opponents[{place}]": hands for place, hands in enumerate(ranges)}
    result, error = calculate.answer(read_spot(players, shared, gone), "auto", plan, workers)
    win, tie = float(result.win[0]), float(result.tie[0])
    return Prwin(win, tie, max(1 - win - tie, 0.0), error, result.exact, tuple(ranges))


def opponent_range(
    *,
    willplay: float = 0,
    wontplay: float = 0,
    topclip: float = 0,
    mustplay: float = 0,
    opponents: int = 1,
    ordering: orderings.Ordering = "full_ring",
) -> Range:
    """The weights that four ranks in an ordering, where 1 is best, give an opponent's hands.

    Hands up to `willplay` are played, and fade out before `wontplay`. Those up to `topclip` fade in from nothing, as
    they would have been raised, except those up to `mustplay`. As guards, `willplay` is first raised to
    2 x opponents + 1, and `wontplay` to `willplay`. With a `willplay` of 0, or over 13 opponents, every hand is played.
    """
    given = {"willplay": willplay, "wontplay": wontplay, "topclip": topclip, "mustplay": mustplay}
    will, wont, clip, must = (amount(name, value, most=1e6) for name, value in given.items())
    count, order = whole_number("opponents", opponents, 1, MOST_OPPONENTS), orderings.checked(ordering)
    if will == 0 or count > _MOST_WEIGHTED:
        return Range("random")
    will = max(will, 2 * count + 1)
    wont, rank = max(wont, will), orderings.best_first(order).argsort() + 1.0
    weights = np.select(
        [rank >= wont, rank <= must, rank <= clip, (rank <= will) | (wont - will < 3)],
        [0, 1, (rank - 1) / max(clip, 1), 1],
        np.maximum(wont - 1 - rank, 0) / max(wont - will, 3),
    )
    return Range(weights[HAND_OF])


def willplay(floppct: float, *, hands_played: int, opponents: int) -> float:
    """The wiki's f$willplay, from the share of opponents who see the flop.

    >>> willplay(0.25, hands_played=100, opponents=5)
    45.0
    """
    seen, count = amount("floppct", floppct, most=1), whole_number("opponents", opponents, 0, MOST_OPPONENTS)
    return 72.0 if whole_number("hands_played", hands_played, 0) < _WARM_UP_HANDS else max(180 * seen, 2.0 * count + 1)


def wontplay(floppct: float, *, hands_played: int, opponents: int) -> float:
    """The wiki's f$wontplay: 1.4 times `willplay`."""
    return 1.4 * willplay(floppct, hands_played=hands_played, opponents=opponents)


def estimate_opponents(
    floppct: float,
    *,
    hands_played: int,
    playing: int,
    calling: int,
    raising: int,
    checking: int,
    betting_round: int = 1,
) -> float:
    """The wiki's f$P: the opponents to expect, of whom `checking` have yet to put in a bet. Round 1 is before the flop.

    It includes the wiki's 0.49, so `int()` of it is the nearest count.
    """
    counts = {"playing": playing, "calling": calling, "raising": raising, "checking": checking}
    playing, calling, raising, checking = (whole_number(name, n, 0, MOST_OPPONENTS) for name, n in counts.items())
    expected = calling + raising + checking * amount("floppct", floppct, most=1) + 0.49
    early = whole_number("hands_played", hands_played, 0) < _WARM_UP_HANDS
    after_the_flop = whole_number("betting_round", betting_round, 1, 4) > 1
    return float(playing) if not playing or early or after_the_flop else max(expected, 1.0)
