"""A hand that has been read and checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._views import words
from .._views.table import ShownAsTable
from ..cards import CARD_NAMES
from ..pushfold.table import DEEPEST
from ..pushfold.tree import SEATS
from ..ranges import RangeLike
from . import notices
from .amounts import CENTS
from .audit import Payout, cashouts, pay_out
from .events import Record, Seat
from .luck import expected_winnings
from .options import Options, read_options
from .replay import Action, Replay
from .review import Review
from .reviewing import review_hand
from .seating import read_seating
from .shown import BOARD_SIZES, read_shown
from .tournaments import Tournament, table_of

_SHOWN_WHOLE_FROM = 100  # chips: with every stack this large, an EV is shown without decimals


@dataclass(frozen=True, eq=False, repr=False)
class PlayedHand(ShownAsTable):
    """One hand of a history, as `read` gives it.

    Amounts are in chips, or in a cash game's money. Arrays have an entry for each of `players`.

    Attributes
    ----------
    site
        "PokerStars", "GGPoker", "Winamax" or "888".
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
    net
        Each player's change in chips. It sums to 0, less `rake`, plus any `cashouts`.
    rake
        What the site took from the pot.
    cashouts
        The part of `net` that is cash-outs and insurance, which the site pays or takes.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> hand = lab.histories.read(lab.histories.SAMPLE)[0]
    >>> hand.seats, hand.hero, float(hand.net.sum())
    (('BTN', 'SB', 'BB'), 'Hero', 0.0)
    """

    site: str
    number: str
    time: datetime | None
    players: tuple[str, ...]
    stacks: Floats
    blinds: tuple[float, float]
    ante: float
    bb_ante: float
    hero: str | None
    cards: dict[str, str]
    board: str
    net: Floats
    rake: float
    cashouts: Floats
    _actions: list[Action]
    _payout: Payout
    _board_at_all_in: str | None  # when the betting ended; None unless a showdown had an all-in
    _waiting: list[Seat]  # at the table, but not dealt in
    _seats: list[Seat]  # of those dealt in
    _away: dict[str, set[str]]  # by player: who is sitting out at their first decision, if any is
    _tournament: Tournament | None  # None in a cash game
    _table_cents: int  # all the chips at the table

    @property
    def seats(self) -> tuple[str, ...]:
        """The players' seats, as `pushfold.solve` names them. They end "SB", "BB" in any case."""
        return SEATS[len(self.players)]

    @property
    def bounties(self) -> Floats | None:
        """The bounty on each head, or None if no hand of the tournament's text gives it."""
        if any(seat.bounty is not None for seat in self._seats):
            return np.array([(seat.bounty or 0) / CENTS for seat in self._seats])
        fixed = self._tournament.fixed_bounty if self._tournament else None
        return None if fixed is None else np.full(len(self.players), fixed)

    @property
    def progressive(self) -> float | None:
        """The share of a bounty that goes on the winner's head; None if no knockout shows it."""
        return self._tournament.progressive if self._tournament else None

    @property
    def waiting(self) -> dict[str, float]:
        """By name, the stacks of any who sat at the table but were not dealt in."""
        return {seat.player: seat.stack / CENTS for seat in self._waiting}

    @cached_property
    def actions(self) -> pd.DataFrame:
        """A row for each post and decision, in order.

        `amount` is what it adds to the pot, and `to` the player's whole bet on that street.
        """
        rows = [
            (street, self.players[seat], self.seats[seat], kind, amount / CENTS, to / CENTS, all_in)
            for street, seat, kind, amount, to, all_in in self._actions
        ]
        columns = ["street", "player", "seat", "action", "amount", "to", "all_in"]
        return pd.DataFrame(rows, columns=columns)

    @cached_property
    def all_in_ev(self) -> Floats | None:
        """Like `net`, but expected at the moment that the betting ended, side pots included.

        It is None unless a player was all-in at a showdown, and every hand in it is known. As in
        trackers, the cards of those who folded stay in the deck. Cash-outs and insurance are left
        out, as bets on the same luck.
        """
        if self._board_at_all_in is None:
            return None
        pots, _uncalled, rake, won = self._payout
        in_hand = pots[0].contenders
        if any(self.players[seat] not in self.cards for seat in in_hand):
            return None
        holdings = {seat: self.cards[self.players[seat]] for seat in in_hand}
        expected = expected_winnings(pots, holdings, self._board_at_all_in, len(self.players))
        after_rake = expected * (1 - rake / sum(pot.cents for pot in pots))
        return np.asarray(self.net - self.cashouts + (after_rake - won) / CENTS)

    def review(
        self,
        player: str | None = None,
        *,
        opens: "RangeLike | None" = None,
        calls: "RangeLike | None" = None,
        raiser_calls: "RangeLike | None" = None,
        for_chips: bool = False,
        deepest: float = DEEPEST,
        tolerance_bb: float | None = None,
        **options: Any,
    ) -> Review:
        """Was a player's first decision right, and by how much?

        The hand's own stacks are solved as push/fold. Where that does not describe the decision,
        the review says why, and gives no verdict. Where a fact that is missing from the text, such
        as the prizes, could reverse it, the verdict is "depends".

        Parameters
        ----------
        player
            A name, or a seat such as "BTN". By default, the hero.
        opens
            The range of the first player in, if they acted before. It replaces the equilibrium's.
        calls
            The hands with which a later player is the first to call the player's shove, likewise.
        raiser_calls
            The hands with which a player who made a small raise calls a shove. With this and
            `opens`, a shove or a fold over that raise is priced too.
        for_chips
            Whether to judge a tournament's hand by chips alone, whatever its prizes and bounties.
        deepest
            The deepest effective stack that gets a verdict, in big blinds.
        tolerance_bb
            The solver's `tolerance`, in big blinds or what they are worth.
        **options
            For `pushfold.solve`, such as `payouts`, `players_left`, `chips_in_play`, `rake` and
            `locked`. With `payouts`, the hand's own `bounties` and `progressive` count, unless
            others are given. `bounties=None` ignores them.

        Returns
        -------
        Review
            What the player faced and did, what all-in gains over a fold, and what the choice cost.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> hand = lab.histories.read(lab.histories.SAMPLE)[0]
        >>> verdict = hand.review(payouts=[65, 35])
        >>> verdict.decision, verdict.action, verdict.loss
        ('BTN', 'fold', 0.0)
        """
        given = Options(opens, calls, raiser_calls, for_chips, deepest, tolerance_bb, options)
        return review_hand(self, player, read_options(given))

    def _table(self) -> tuple[list[list[str]], str]:
        """A row for each player, and the rest of the hand beneath."""
        big_blind = self.blinds[1]
        columns = {"player": list(self.players), "stack": list(map(words.chips, self.stacks))}
        if big_blind:
            columns["bb"] = [f"{stack / big_blind:,.1f}" for stack in self.stacks]
        if self.bounties is not None:
            columns["bounty"] = list(map(words.chips, self.bounties))
        columns["cards"] = [words.faces(self.cards.get(player, "")) for player in self.players]
        columns["before the flop"] = list(map(self._preflop_words, range(len(self.players))))
        columns["net"] = [words.signed_chips(net) for net in self.net]
        if self.cashouts.any():
            columns["of it, cashed out"] = list(map(words.signed_chips, self.cashouts))
        if self.all_in_ev is not None:
            decimals = 0 if self.stacks.min() >= _SHOWN_WHOLE_FROM else 2
            columns["all-in EV"] = [words.signed_chips(ev) for ev in self.all_in_ev.round(decimals)]
        rows = [list(row) for row in zip(self.seats, *columns.values(), strict=True)]
        caption = words.clauses(
            f"{self.site} hand #{self.number}",
            words.posts(self.blinds, self.ante, self.bb_ante),
            f"board {words.faces(self.board)}" if self.board else "",
            f"rake {words.chips(self.rake)}" if self.rake else "",
        )
        return [["seat", *columns], *rows], caption

    def _preflop_words(self, seat: int) -> str:
        """Such as "raise to 600, fold"."""
        own = [each for each in self._actions if each.seat == seat and each.street == "preflop"]
        return ", ".join(filter(None, (action.words for action in own)))


def hand_of(record: Record, tournament: Tournament | None) -> PlayedHand:
    """Replay and check a record."""
    seating = read_seating(record)
    players = [seat.player for seat in seating.seats]
    shown = read_shown(record)
    replay = Replay(record, seating)
    notices.check_for_money(record)
    payout = pay_out(record, players, replay, shown)
    outside_the_pot = np.array(cashouts(record, players))

    stacks = np.array([seat.stack for seat in seating.seats])
    after = np.add(replay.behind, payout.won)
    after[payout.uncalled.contenders] += payout.uncalled.cents
    board_at_all_in = _text_of(shown.board[: BOARD_SIZES[replay.last_street_bet]])
    is_all_in = len(replay.in_hand) > 1 and any(not replay.behind[seat] for seat in replay.in_hand)
    small_blind, big_blind = seating.blinds
    return PlayedHand(
        site=record.site,
        number=record.number,
        time=record.time,
        players=tuple(players),
        stacks=stacks / CENTS,
        blinds=(small_blind / CENTS, big_blind / CENTS),
        ante=seating.ante / CENTS,
        bb_ante=seating.bb_ante / CENTS,
        hero=shown.hero,
        cards={player: _text_of(cards) for player, cards in shown.holdings.items()},
        board=_text_of(shown.board),
        net=(after + outside_the_pot - stacks) / CENTS,
        rake=payout.rake / CENTS,
        cashouts=outside_the_pot / CENTS,
        _actions=replay.actions,
        _payout=payout,
        _board_at_all_in=board_at_all_in if is_all_in else None,
        _waiting=seating.waiting,
        _seats=seating.seats,
        _away=notices.away_by_player(record),
        _tournament=tournament,
        _table_cents=table_of(record),
    )


def _text_of(cards: Iterable[int]) -> str:
    return "".join(CARD_NAMES[card] for card in cards)
