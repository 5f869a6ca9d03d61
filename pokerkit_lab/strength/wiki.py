"""The OpenHoldem wiki's sample formulas, which set weighted prwin from how loose a table is."""

from .._core.checks import amount, whole_number
from .weighted import MOST_OPPONENTS

# The numbers are the wiki's own.
_WARM_UP_HANDS = 10  # before which floppct is not trusted
_WARM_UP_WILLPLAY = 72.0
_RANKS_PER_FLOPPCT = 180  # half of all combos lie above rank 90, it says
_WONTPLAY_PER_WILLPLAY = 1.4
_TO_NEAREST = 0.49  # added, so that dropping the fraction rounds to the nearest count


def willplay(floppct: float, *, hands_played: int, opponents: int) -> float:
    """The wiki's f$willplay: the rank up to which opponents play their hands.

    Parameters
    ----------
    floppct
        The share of opponents who see the flop, from 0 to 1.
    hands_played
        How many hands that share was measured over.
    opponents
        How many opponents there are: 0 to 22.

    Returns
    -------
    A rank, where 1 is the best hand: 180 times `floppct`, but at least twice the opponents plus
    one. Until 10 hands have been played, it is 72.

    Examples
    --------
    >>> willplay(0.25, hands_played=100, opponents=5)
    45.0
    """
    floppct = amount("floppct", floppct, most=1)
    opponents = whole_number("opponents", opponents, 0, MOST_OPPONENTS)
    hands_played = whole_number("hands_played", hands_played, 0)
    if hands_played < _WARM_UP_HANDS:
        return _WARM_UP_WILLPLAY
    return max(_RANKS_PER_FLOPPCT * floppct, 2.0 * opponents + 1)


def wontplay(floppct: float, *, hands_played: int, opponents: int) -> float:
    """The wiki's f$wontplay: the rank from which opponents fold their hands.

    Parameters
    ----------
    floppct
        The share of opponents who see the flop, from 0 to 1.
    hands_played
        How many hands that share was measured over.
    opponents
        How many opponents there are: 0 to 22.

    Returns
    -------
    A rank, where 1 is the best hand: 1.4 times `willplay`.

    Examples
    --------
    >>> round(wontplay(0.25, hands_played=100, opponents=5), 1)
    63.0
    """
    rank = willplay(floppct, hands_played=hands_played, opponents=opponents)
    return _WONTPLAY_PER_WILLPLAY * rank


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
    """The wiki's f$P: the number of opponents to expect.

    Parameters
    ----------
    floppct
        The share of opponents who see the flop, from 0 to 1.
    hands_played
        How many hands that share was measured over.
    playing
        How many opponents still have cards.
    calling, raising
        How many of them have called, and how many have raised.
    checking
        How many have yet to put in a bet. The share `floppct` of these is expected to play.
    betting_round
        From 1, before the flop, to 4, on the river.

    Returns
    -------
    An estimate of at least 1 that includes the wiki's 0.49, so `int()` of it is the nearest count.
    It is just `playing` after the flop, until 10 hands have been played, or if nobody is playing.

    Examples
    --------
    >>> estimate_opponents(0.25, hands_played=50, playing=6, calling=1, raising=1, checking=4)
    3.49
    """
    playing = whole_number("playing", playing, 0, MOST_OPPONENTS)
    calling = whole_number("calling", calling, 0, MOST_OPPONENTS)
    raising = whole_number("raising", raising, 0, MOST_OPPONENTS)
    checking = whole_number("checking", checking, 0, MOST_OPPONENTS)
    floppct = amount("floppct", floppct, most=1)
    hands_played = whole_number("hands_played", hands_played, 0)
    betting_round = whole_number("betting_round", betting_round, 1, 4)
    if playing == 0 or hands_played < _WARM_UP_HANDS or betting_round > 1:
        return float(playing)
    expected = calling + raising + checking * floppct
    return max(expected + _TO_NEAREST, 1.0)
