"""A hand that has been read and checked."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._views import words
from ..._views.columns import Quantity, describe
from ..._views.table import ShownAsTable
from ...showdown import equity
from .ledger import Action, Ledger, Pot
from .notices import TournamentFacts, Tournaments, away_by_player, check_for_money, tournament_of
from .payout import cashouts, pay_out
from .record import CENTS, POSTS, Record, spelled
from .seating import Seating
from .shown import BOARD_SIZES, Shown

_SHOWN_WHOLE_FROM = 100  # chips: with every stack this large, an EV is shown without decimals


class Details(NamedTuple):
    """What else is known of a hand, for its all-in EV and its review. Amounts are in cents."""

    actions: list[Action]
    pots: list[Pot]  # from the main pot up
    rake_share: float  # of the pots
    won: list[float]  # [seat]: from the pots, after the rake
    board_size_at_all_in: int | None  # when the betting ended, if a showdown had an all-in
    first_after_flop: int  # the seat
    dropped: int  # into the pot, by the site
    is_capped: bool
    bounties: dict[str, int]  # by player, if their seat shows one
    away: dict[str, set[str]]  # by player: who is sitting out at their first decision, if any is
    tournament: TournamentFacts | None  # None in a cash game
    table_cents: int  # all the chips at the table


@dataclass(frozen=True, eq=False, repr=False)
class HandHistory(ShownAsTable):
    """One hand as it was played. Users get it as a `PlayedHand`, which explains the fields."""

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
    boards: tuple[str, ...]
    net: Floats
    rake: float
    cashouts: Floats
    seats: tuple[str, ...]
    waiting: dict[str, float]
    _details: Details

    @property
    def board(self) -> str:
        """The first of `boards`."""
        return self.boards[0]

    @property
    def _identity(self) -> tuple[object, ...]:
        """What two copies of a hand share. Numbers may be reused, and mucked cards left out."""
        held = self.cards.get(self.hero) if self.hero else tuple(sorted(self.cards.items()))
        return (
            self.site,
            self.number or self.time,
            self.hero,
            held,
            self.boards,
            self._play,
            *self.net.round(2).tolist(),
        )

    @property
    def _play(self) -> tuple[object, ...]:
        """Who had what, and did what. Posts are left out, as their order is the text's own."""
        decisions = [action for action in self._details.actions if action.kind not in POSTS]
        return self.players, self.stacks.tobytes(), *decisions

    @property
    def is_tournament(self) -> bool:
        """Whether the text marks it as a tournament's, so that its chips are not money."""
        return self._details.tournament is not None

    @property
    def bounties(self) -> Floats | None:
        """The bounty on each head, or None if no hand of the tournament's text gives it."""
        on_heads, tournament = self._details.bounties, self._details.tournament
        if any(player in on_heads for player in self.players):
            return np.array([on_heads.get(player, 0) / CENTS for player in self.players])
        fixed = tournament.fixed_bounty if tournament else None
        return None if fixed is None else np.full(len(self.players), fixed)

    @property
    def progressive(self) -> float | None:
        """The share of a bounty that goes on the winner's head; None if no knockout shows it."""
        return self._details.tournament.progressive if self._details.tournament else None

    @cached_property
    def actions(self) -> pd.DataFrame:
        """A row for each post and decision, in order.

        `amount` is what it adds to the pot, and `to` the player's whole bet on that street.
        """
        rows = [
            (street, self.players[seat], self.seats[seat], kind, amount / CENTS, to / CENTS, all_in)
            for street, seat, kind, amount, to, all_in in self._details.actions
        ]
        columns = ["street", "player", "seat", "action", "amount", "to", "all_in"]
        return describe(
            pd.DataFrame(rows, columns=columns),
            f"{self.site} hand #{self.number}",
            Quantity(unit="", decimals=2),
            to=Quantity(name="Whole bet", unit="", decimals=2),
            all_in=Quantity(name="All-in"),
        )

    @cached_property
    def all_in_ev(self) -> Floats | None:
        """Like `net`, but expected at the moment that the betting ended, side pots included.

        It is None unless a player was all-in at a showdown, and every hand in it is known. As in
        trackers, the cards of those who folded stay in the deck. Cash-outs and insurance are left
        out, as bets on the same luck.
        """
        details = self._details
        if details.board_size_at_all_in is None:
            return None
        held = {seat: self.cards.get(self.players[seat], "") for seat in details.pots[0].contenders}
        if not all(held.values()):
            return None
        # A hand that is run twice had one board then, and a bomb pot may have had two.
        boards = list(
            dict.fromkeys(each[: 2 * details.board_size_at_all_in] for each in self.boards)
        )
        expected = np.zeros(len(self.players))
        for (cents, contenders), board in product(details.pots, boards):
            hands = [held[seat] for seat in contenders]
            dead = [cards for cards in (*held.values(), *boards) if cards not in (*hands, board)]
            shares = np.ones(1)
            if len(hands) > 1:
                shares = equity(hands, board=board, dead=dead, method="exact").equity
            expected[list(contenders)] += cents / len(boards) * shares
        after_rake = expected * (1 - details.rake_share)
        return np.asarray(self.net - self.cashouts + (after_rake - details.won) / CENTS)

    def _table(self) -> tuple[list[list[str]], str]:
        """A row for each player, and the rest of the hand beneath."""
        columns = {"player": list(self.players), "stack": list(map(words.chips, self.stacks))}
        if self.blinds[1]:
            columns["bb"] = [f"{stack / self.blinds[1]:,.1f}" for stack in self.stacks]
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
        dropped = self._details.dropped
        caption = words.clauses(
            f"{self.site} hand #{self.number}",
            words.posts(self.blinds, self.ante, self.bb_ante),
            f"board {' and '.join(map(words.faces, self.boards))}" if self.board else "",
            f"the site added {spelled(dropped)}" if dropped else "",
            f"rake {words.chips(self.rake)}" if self.rake else "",
        )
        return [["seat", *columns], *rows], caption

    def _preflop_words(self, seat: int) -> str:
        """Such as "raise to 600, fold"."""
        own = [
            each for each in self._details.actions if each.seat == seat and each.street == "preflop"
        ]
        return ", ".join(filter(None, (action.words for action in own)))


def hand_of(record: Record, tournaments: Tournaments) -> HandHistory:
    """Play a record again, and check it. The `tournaments` learn what it tells of its own."""
    tournament = tournament_of(record, tournaments)
    seating = Seating(record)
    shown = Shown(record)
    ledger = Ledger(record, seating)
    check_for_money(record)
    won, rake = pay_out(record, ledger, shown)
    outside_the_pot = np.array(cashouts(record, ledger))

    stacks = np.array([seat.stack for seat in seating.seats])
    details = Details(
        actions=ledger.actions,
        pots=ledger.pots,
        rake_share=rake / max(sum(pot.cents for pot in ledger.pots), 1),
        won=won,
        board_size_at_all_in=BOARD_SIZES[ledger.last_street_bet] if ledger.has_all_in else None,
        first_after_flop=seating.first_after_flop,
        dropped=record.cents("drop"),
        is_capped=record.is_capped,
        bounties={
            name: seat.bounty for name, seat in record.seats.items() if seat.bounty is not None
        },
        away=away_by_player(record),
        tournament=tournament,
        table_cents=record.table_cents,
    )
    return HandHistory(
        site=record.site,
        number=record.number,
        time=record.time,
        players=tuple(ledger.players),
        stacks=stacks / CENTS,
        blinds=(seating.blinds[0] / CENTS, seating.blinds[1] / CENTS),
        ante=seating.ante / CENTS,
        bb_ante=seating.bb_ante / CENTS,
        hero=shown.hero,
        cards={player: "".join(cards) for player, cards in shown.holdings.items()},
        boards=tuple(map("".join, shown.boards)),
        net=(np.add(ledger.behind, won) + outside_the_pot - stacks) / CENTS,
        rake=rake / CENTS,
        cashouts=outside_the_pot / CENTS,
        seats=seating.names,
        waiting={seat.player: seat.stack / CENTS for seat in seating.waiting},
        _details=details,
    )
