"""OpenHoldem's weighted prwin: the chance of winning against opponents who fold some hands."""

import numbers
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .._core.checks import amount, brief, flag, is_within, whole_number
from .._views.columns import Quantity, describe
from .._views.table import ShownAsTable
from ..cards import HAND_NAMES, HAND_OF, Cards, read_board
from ..errors import InputError
from ..ranges import Range, RangeLike, orderings
from ..ranges.readers import read_range
from ..showdown import calculate, sampling
from ..showdown.preflop.heads_up import ignores_suits
from ..showdown.spot import read_spot
from .power import read_hand

MOST_OPPONENTS = 22  # with us and a board, they hold 51 cards
_MOST_WEIGHTED = 13  # with more opponents, OpenHoldem turns the weighting off
_SHORTEST_FADE = 3  # ranks: over fewer, the weights drop from 1 to 0 at once
_LARGEST_SETTING = 1e6  # a setting may lie past the last rank, 169


@dataclass(frozen=True, repr=False)
class Prwin(ShownAsTable):
    """How a showdown ends for one known hand. The three chances add up to 1.

    Attributes
    ----------
    prwin
        The chance of beating every opponent.
    prtie
        The chance of sharing the best hand.
    prlos
        The chance of losing to any opponent.
    stderr
        The largest standard error of the three; 0 when exact.
    exact
        Whether every deal was counted, rather than a sample.
    opponents
        The ranges that were used, one for each opponent.

    Examples
    --------
    >>> result = prwin("AhKd", opponents=["QQ"])
    >>> round(result.prwin, 3), round(result.prtie, 3), round(result.prlos, 3)
    (0.43, 0.004, 0.565)
    >>> result.exact, result.opponents
    (True, (Range('QQ'),))
    """

    prwin: float
    prtie: float
    prlos: float
    stderr: float
    exact: bool
    opponents: tuple[Range, ...]

    def _table(self) -> tuple[list[list[str]], str]:
        decimals = 4 if self.exact else 2
        sampled = f"Monte Carlo, each ± {100 * self.stderr:.2g}% or less (1 s.e.)"
        header = ["opponents", "prwin", "prtie", "prlos"]
        chances = [f"{chance:.{decimals}%}" for chance in (self.prwin, self.prtie, self.prlos)]
        return [header, [str(len(self.opponents)), *chances]], "Exact" if self.exact else sampled

    def _printed(self) -> pd.DataFrame:
        chances = pd.Series({"win": self.prwin, "tie": self.prtie, "loss": self.prlos})
        return describe(
            chances.rename_axis("result").to_frame("chance"),
            f"A showdown between {len(self.opponents) + 1} players",
            chance=Quantity(decimals=2, stderr=pd.Series(self.stderr, chances.index)),
        )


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
    """The chances that two cards beat, tie with and lose to 1 to 22 opponents.

    The answer is exact where that is quick, and otherwise sampled.

    Parameters
    ----------
    hand
        Our two cards, such as "AhKd".
    board
        The 0, 3, 4 or 5 shared cards.
    dead
        Cards that nobody can be dealt.
    opponents
        A count, each of whom holds the `opponent_range` of the next four settings. Or a list of
        ranges, one for each ("enhanced" prwin), which takes none of those settings.
    willplay, wontplay
        Ranks in the ordering, where 1 is best, up to a million. Opponents play hands up to
        `willplay`, and fade them out before `wontplay`. With a `willplay` of 0 they play every
        hand.
    topclip, mustplay
        Ranks too. Hands up to `topclip` fade in from nothing, as they would have been raised,
        except those up to `mustplay`.
    unraised_big_blind
        Whether the last of a count of opponents has any two cards.
    ordering
        What ranks the 169 hands, for those settings and for percentages in a list of ranges: a
        built-in ordering's name, a list of the hands, best first, or the `Path` of a file.
    stderr
        If the chances are sampled, the standard error that all three must be within. One that would
        take over an hour is refused.
    seed
        Picks the sample. The same seed gives the same answer.
    workers
        How many threads to use, up to 1,024; all cores by default. It does not change the answer.

    Returns
    -------
    A `Prwin`: the three chances, their error, and the opponents' ranges.

    Examples
    --------
    >>> round(prwin("AhKd", willplay=40, wontplay=60).prwin, 3)
    0.591
    """
    settings = {
        "willplay": willplay,
        "wontplay": wontplay,
        "topclip": topclip,
        "mustplay": mustplay,
    }
    unraised_big_blind = flag("unraised_big_blind", unraised_big_blind)
    ranges = _read_opponents(opponents, settings, unraised_big_blind, ordering)
    ours = read_hand(hand)
    board, dead = read_board(board, dead)
    if not board and not dead and all(ignores_suits(theirs.weights) for theirs in ranges):
        # Our suits cannot matter, and with the whole starting hand the preflop tables apply.
        ours = Range(HAND_NAMES[HAND_OF[ours.weights.argmax()]])

    plan = sampling.read_plan(stderr, None, seed, win_tie_loss=True)
    named = {f"opponents[{place}]": theirs for place, theirs in enumerate(ranges)}
    spot = read_spot({"hand": ours} | named, board, dead)
    result, largest_error = calculate.answer(spot, "auto", plan, workers)
    win = float(result.win[0])
    tie = float(result.tie[0])
    return Prwin(
        prwin=win,
        prtie=tie,
        prlos=max(1 - win - tie, 0.0),
        stderr=largest_error,
        exact=result.exact,
        opponents=tuple(ranges),
    )


def _read_opponents(
    opponents: int | Iterable[RangeLike],
    settings: dict[str, float],
    unraised_big_blind: bool,
    ordering: orderings.Ordering,
) -> list[Range]:
    """A range for each opponent, from a count and its settings or from a list."""
    if isinstance(opponents, numbers.Real):
        count = whole_number("opponents", opponents, 1, MOST_OPPONENTS)
        ranges = [opponent_range(opponents=count, ordering=ordering, **settings)] * count
        if unraised_big_blind:
            ranges[-1] = Range("random")
        return ranges
    if not isinstance(opponents, list | tuple) or not 1 <= len(opponents) <= MOST_OPPONENTS:
        raise InputError(
            f"opponents must be a count or a list of 1 to {MOST_OPPONENTS} ranges, "
            f"not {brief(opponents)}"
        )
    if unraised_big_blind or not all(map(_is_unset, settings.values())):
        raise InputError(
            "give opponents their own ranges, or a count with willplay and the rest, but not both"
        )
    return [
        read_range(f"opponents[{place}]", source, ordering)
        for place, source in enumerate(opponents)
    ]


def _is_unset(rank: object) -> bool:
    return rank is None or rank is False or is_within(rank, 0, 0)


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

    Parameters
    ----------
    willplay
        Hands up to this rank are played. As a guard, it is first raised to twice the opponents plus
        one. With 0, every hand is played.
    wontplay
        Hands from this rank on are never played, and those after `willplay` fade out before it. As
        a guard, it is first raised to `willplay`.
    topclip
        Hands up to this rank fade in from nothing, as they would have been raised.
    mustplay
        Hands up to this rank are played in spite of `topclip`.
    opponents
        How many hold this range: 1 to 22. With over 13, every hand is played.
    ordering
        What ranks the 169 hands: a built-in ordering's name, a list of the hands, best first, or
        the `Path` of a file.

    Returns
    -------
    A `Range`, with weights from 0 to 1.

    Examples
    --------
    >>> opponent_range(willplay=3, wontplay=7, ordering="equity").by_hand().nlargest(6).to_dict()
    {'AA': 1.0, 'KK': 1.0, 'QQ': 1.0, 'JJ': 0.5, 'TT': 0.25, 'AKs': 0.0}
    """
    willplay = amount("willplay", willplay, most=_LARGEST_SETTING)
    wontplay = amount("wontplay", wontplay, most=_LARGEST_SETTING)
    topclip = amount("topclip", topclip, most=_LARGEST_SETTING)
    mustplay = amount("mustplay", mustplay, most=_LARGEST_SETTING)
    opponents = whole_number("opponents", opponents, 1, MOST_OPPONENTS)
    order = orderings.checked(ordering)
    if willplay == 0 or opponents > _MOST_WEIGHTED:
        return Range("random")

    willplay = max(willplay, 2 * opponents + 1)
    wontplay = max(wontplay, willplay)
    fade = wontplay - willplay
    rank = orderings.best_first(order).argsort() + 1.0  # [hand]
    # Each `max` keeps a divisor from 0 when no hand is given that weight.
    fading_in = (rank - 1) / max(topclip, 1)
    fading_out = np.maximum(wontplay - 1 - rank, 0) / max(fade, _SHORTEST_FADE)
    played = (rank <= willplay) | (fade < _SHORTEST_FADE)
    weights = np.select(  # the first condition that holds decides
        [rank >= wontplay, rank <= mustplay, rank <= topclip, played],
        [0, 1, fading_in, 1],
        default=fading_out,
    )
    return Range(weights[HAND_OF])
