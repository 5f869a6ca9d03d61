"""`read`, and the hands that it gives: where reading and reviewing meet."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from .._core import files
from .._core.checks import brief, first_items, whole_number
from .._core.exceptions import InputError, warn
from .._views import words
from .._views.table import ShownAsTable
from ..ranges import RangeLike
from .reading.gathering import Gathered, left_out
from .reading.hand import HandHistory
from .reviewing.judge import Judge, case_of, seat_of
from .reviewing.options import Options
from .reviewing.result import Review
from .reviewing.situation import DEEPEST, situations_of

_MOST_HANDS = 1_000_000


class PlayedHand(HandHistory):
    """One hand of a history, as `read` gives it.

    Amounts are in chips, or in a cash game's money. Arrays have an entry for each of `players`.

    Attributes
    ----------
    site
        Such as "PokerStars", "888" or "iPoker".
    number
        The site's number for the hand.
    time
        When it was played, by the site's clock; None if the text does not say.
    players
        The names of those who were dealt in, in order of action before the flop.
    stacks
        Their chips before blinds and antes.
    blinds
        The small and the big blind. One that was not played is 0.
    ante
        What every player posts.
    bb_ante
        What the big blind posts for the table.
    hero
        The player whose cards the text was dealt, or None.
    cards
        By name, the two cards of each player whose hand is known, such as "AhKd".
    board
        Such as "7h7s3s", or "" if there was no flop.
    boards
        That board, and any others of a hand that was run twice or more.
    net
        Each player's change in chips. It sums to 0, less `rake`, plus any `cashouts` or cash drop.
    rake
        What the site took from the pot.
    cashouts
        The part of `net` that is cash-outs and insurance, which the site pays or takes.
    seats
        The players' seats, as `pushfold.solve` names them. They end "SB", "BB", but for straddles.
    waiting
        By name, the stacks of any who sat at the table but were not dealt in.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> hand = lab.histories.read(lab.histories.SAMPLE)[0]
    >>> hand.seats, hand.hero, float(hand.net.sum())
    (('BTN', 'SB', 'BB'), 'Hero', 0.0)
    """

    def review(
        self,
        player: str | None = None,
        *,
        turn: int = 1,
        opens: "RangeLike | None" = None,
        calls: "RangeLike | None" = None,
        raiser_calls: "RangeLike | None" = None,
        for_chips: bool = False,
        deepest: float = DEEPEST,
        tolerance_bb: float | None = None,
        **options: Any,
    ) -> Review:
        """Was a player's decision before the flop right, and by how much?

        The hand's own stacks are solved, with the sizes that were used. Where a missing fact, such
        as the prizes or a limper's range, could reverse the verdict, it is "depends". Where the
        model does not describe the decision, the review says why, and gives no verdict.

        Parameters
        ----------
        player
            A name, or a seat such as "BTN". By default, the hero.
        turn
            Which of the player's decisions, counting from 1.
        opens
            The range with which the first player entered, if they acted before.
        calls
            The hands with which a later player is the first to call the player's shove.
        raiser_calls
            The hands with which one who had already entered calls it.
        for_chips
            Whether to judge a tournament's hand by chips alone, whatever its prizes and bounties.
        deepest
            The deepest effective stack that gets a verdict, in big blinds.
        tolerance_bb
            The solver's `tolerance`, in big blinds or what they are worth. With over three players
            left in the tree it is 0.02 by default; with fewer it can only be made finer.
        **options
            For `betting.preflop`, such as `payouts`, `players_left`, `chips_in_play`, `rake` and
            `sizes`. With `payouts`, the hand's own `bounties` and `progressive` count, unless
            others are given; `bounties=None` ignores them. `locked` says how the opponents play,
            by name, as in `{"BTN": {"open": "60%"}}`.

        Returns
        -------
        Review
            What the player faced and did, what each action was worth, and what the choice cost.

        Notes
        -----
        An earlier raise has only its real size. The player's own raise replaces the usual size if
        one is within 1.5 times the other, and otherwise both are offered. The tree is cut down to
        this one decision, so the `ev` of the review's `solution` is rough.

        With no `payouts`, the prizes in the text are used if it shows them all and over two players
        are left. A cash hand takes no prizes, and its rake is read from the hand if the player was
        all-in at a showdown. A tournament counts as a knockout if the text has a bounty, a buy-in
        in three parts, or a name with a word such as Bounty, KO or Mystery. `gain`, `loss` and
        `solution` are for the values that were assumed, and not for the others that were tried.

        A lock may be a range alone, as in `{"BB vs CO": "10%"}`. That is the hands that did what
        was really done there, or else those that go with an all-in. A lock on a raise holds at any
        size. The review's `notes` name any lock that fits nothing in the hand.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> hand = lab.histories.read(lab.histories.SAMPLE)[0]
        >>> verdict = hand.review(payouts=[65, 35])
        >>> verdict.decision, verdict.action, verdict.loss
        ('BTN', 'fold', 0.0)
        """
        checked = Options(opens, calls, raiser_calls, for_chips, deepest, tolerance_bb, **options)
        situations = situations_of(self, seat_of(self, player))
        turn = whole_number("turn", turn, 1, len(situations))
        case = case_of(situations[turn - 1], checked)
        if isinstance(case, Review):
            return case
        return Judge(case, checked, solved={}).review(case, with_solution=True)


Hands: TypeAlias = Iterable[PlayedHand] | files.PathLike


class PlayedHands(ShownAsTable, list[PlayedHand]):
    """A list of hands that knows what was left out of it, as `read` gives it.

    Parameters
    ----------
    hands
        Its items.
    skipped
        The attribute of that name.

    Attributes
    ----------
    skipped
        By cause, such as "another game" or "cut off": how many hands or files were left out.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> hands = lab.histories.read([lab.histories.SAMPLE] * 2, on_skip=len)
    >>> hands.skipped == {"a repeat": len(hands)}
    True
    """

    def __init__(
        self, hands: Iterable[PlayedHand] = (), skipped: Mapping[str, int] | None = None
    ) -> None:
        wanted = "a list of hands, as `read` gives"
        super().__init__(first_items("hands", hands, _MOST_HANDS + 1, wanted))
        if len(self) > _MOST_HANDS or not all(isinstance(hand, PlayedHand) for hand in self):
            raise InputError(f"hands must be {wanted}, and at most a million, not {brief(hands)}")
        if not isinstance(skipped, Mapping | None):
            raise InputError(f"skipped must be a dict of counts, or None, not {brief(skipped)}")
        self.skipped = dict(skipped or {})

    @property
    def left_out(self) -> str:
        """`skipped` as a sentence, to put beside a total; or "" if nothing was."""
        return left_out(self.skipped)

    def _table(self) -> tuple[list[list[str]], str]:
        """A row for each site, and what was left out beneath."""
        rows = [["site", "hands", "in tournaments", "from", "to"]]
        for site in dict.fromkeys(hand.site for hand in self):
            own = [hand for hand in self if hand.site == site]
            in_tournaments = sum(hand.is_tournament for hand in own)
            days = sorted(str(hand.time.date()) for hand in own if hand.time) or [""]
            rows.append([site, f"{len(own):,}", f"{in_tournaments:,}", days[0], days[-1]])
        return rows, f"{words.counted(len(self), 'hand')}. {self.left_out}".strip()


def read(
    text_or_path: files.PathLike | Iterable[files.PathLike],
    *,
    on_skip: Callable[[str], object] | None = None,
) -> PlayedHands:
    """Read no-limit hold'em hands from a site's text or files.

    The sites are PokerStars, GGPoker, Winamax, 888, CoinPoker, WPN, partypoker, iPoker and
    Ignition, and PHH is read too. Every hand is replayed, and must add up to the pots and the
    winnings that its text states. Any that does not is left out, as are other games, summaries and
    repeats, and a `NotationWarning` counts them. If no hand can be read, that is an `InputError`.

    Parameters
    ----------
    text_or_path
        The text of one hand or many; or the path of a file in any common encoding, a folder or a
        zip; or a list of these. A text, a file or an unpacked zip has at most 250 million
        characters or bytes.
    on_skip
        A function to call in place of the warning, with the message for each hand that is left out.

    Returns
    -------
    A list of the hands, in the order in which they were played. Its `skipped` counts the others.

    Notes
    -----
    A string of one line is taken for a path. In a folder or a zip, every .txt, .xml, .phh and .phhs
    file is read, at any depth, unless it is hidden. Zips in a folder are read too, but links to
    folders are not followed. Two players' own copies of one hand are both kept. A slice of the
    result is a plain list, with no `skipped`.

    An amount need agree only as far as it is printed, so "15.52k" may be off by 5 chips. Money must
    add up to the cent. Where no rake is stated, up to a tenth of a cash pot may go unexplained. If
    a blind is posted short and no level is given, the big blind is taken to be twice the small one.
    In a cash game, and at Winamax, a seat that does nothing is taken to be out of the hand, unless
    the summary says that it folded.

    A PHH hand must be whole, with known stacks, the blinds in their usual seats, and no amount
    finer than a hundredth. Its hero is the one player whose cards are known when they are dealt.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> hands = lab.histories.read(lab.histories.SAMPLE)
    >>> hands[0].players, hands[0].stacks.tolist(), hands[0].blinds
    (('Hero', 'river rat', 'Mme. Nit'), [1000.0, 1000.0, 1000.0], (25.0, 50.0))
    """
    if on_skip is not None and not callable(on_skip):
        raise InputError(f"on_skip must be a function, or None, not {brief(on_skip)}")
    if isinstance(text_or_path, str | os.PathLike):
        gathered = Gathered([text_or_path], are_named=False)
    else:
        wanted = "a text or a path, or a list of them"
        given = first_items("text_or_path", text_or_path, _MOST_HANDS + 1, wanted)
        if not 0 < len(given) <= _MOST_HANDS:
            raise InputError(f"text_or_path must be {wanted}: at least one, and at most a million")
        gathered = Gathered(given, are_named=True)
    if on_skip is not None:
        for skip in gathered.skips:
            on_skip(skip.message)
    elif gathered.skips:
        warn(gathered.account())
    hands = (PlayedHand(**vars(hand)) for hand in gathered.in_order_of_play())
    return PlayedHands(hands, gathered.counts)


def hands_of(hands: Hands) -> PlayedHands:
    """The argument of a function that takes hands, or a text or a path in their place."""
    if isinstance(hands, str | os.PathLike):
        return read(hands)
    return PlayedHands(hands, hands.skipped if isinstance(hands, PlayedHands) else None)
