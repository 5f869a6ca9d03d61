"""What a hand was played for: the user's word first, then the text's, and then an assumption.

Wherever a fact has to be assumed, there are `Trial`s with other values of it. A verdict is firm
only if it holds in all of them.
"""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._core.checks import amount, whole_number
from .._views import words
from ..errors import InputError
from ..game.amounts import Amounts, given_amounts
from ..game.fields import MAX_PLAYERS, plausible_field, read_field
from ..game.payouts import may_be_shares, read_bounties, refuse_a_forgotten_field
from ..game.posting import MAX_SEATS
from .amounts import CENTS
from .audit import HIGHEST_RAKE
from .options import FROM_THE_HAND, Options
from .situation import Situation

if TYPE_CHECKING:
    from .hand import PlayedHand

_USUAL_PROGRESSIVE = 0.5
_LADDER = 0.8  # on a usual ladder, each place pays in proportion to 1 / place**0.8
_OTHER_SPREADS = {0.35: "if the other stacks are more even", 1.05: "if they are less even"}
_MANY_TABLES = 100  # so many that a player has no real claim on any one bounty but by winning it
_A_FEW_TABLES = 3
_OF_THE_TOURNAMENT = (
    "field",
    "players_left",
    "chips_in_play",
    "bounties",
    "progressive",
    "field_bounties",
)


class Fact(NamedTuple):
    """Something that a verdict may need, and the text does not give."""

    name: str  # such as "the prizes"
    assumed: str  # such as "for chips"
    cure: str


class Trial(NamedTuple):
    """Another value that a fact may well have."""

    fact: Fact
    case: str  # such as "on the bubble"
    changes: dict[str, Any]  # to the solver's keywords


@dataclass
class Spot:
    """The keywords of `pushfold.solve` for a decision, and what they take for granted."""

    keywords: dict[str, Any]
    notes: list[str] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)


_PRIZES = Fact("the prizes", "for chips", "Give the prizes, or ask for chips alone")
_BOUNTIES_IN_CHIPS = Fact("the bounties", "for chips", "Give the prizes, so that bounties count")
_BOUNTIES = Fact("the bounties", "with no bounties", "Give the bounty on each head")
_POOL = Fact("the prize pool", "if the prizes are money", "Give the prizes with their currency")
_FIELD = Fact("the other tables", "at a last table", "Give the players left and the chips in play")
_STACKS = Fact("the other stacks", "with our guess at them", "Give the shortest of them")
_RANKING = Fact(
    "how the site ranks players who go out together",
    "if they rank before the ante",
    "Say whether they rank after the ante",
)
_RAKE = Fact("the rake", "with no rake", "Give the rake and its cap")


def spot_of(situation: Situation, options: Options) -> Spot:
    """The stakes of a hand. Options that do not fit it are an `InputError`."""
    hand = situation.hand
    given = options.for_solver
    from_the_hand = {name: getattr(hand, name) for name in FROM_THE_HAND}
    from_the_hand["stacks"] = Amounts(hand.stacks, "chips" if hand._tournament else "money")
    as_given = {name: value for name, value in given.items() if name not in _OF_THE_TOURNAMENT}
    spot = Spot(from_the_hand | as_given)
    if hand._tournament is None:
        if "payouts" in given:
            raise InputError("this is a cash hand, which has no prizes; leave out payouts")
        _add_rake(spot, situation)
    elif given.get("rake"):
        raise InputError("this is a tournament's hand, whose pot is not raked; leave out rake")
    elif "payouts" in given:
        _WithPrizes(spot, situation, given).add()
    elif not options.for_chips:
        _add_what_the_text_shows(spot, situation, given)
    return spot


def _add_rake(spot: Spot, situation: Situation) -> None:
    """A hand shows what an all-in is raked only if the player's own met every pot at a showdown."""
    hand = situation.hand
    if "rake" in spot.keywords:
        return
    pots = hand._payout.pots
    if hand._board_at_all_in is not None and situation.seat in pots[-1].contenders:
        spot.keywords["rake"] = hand._payout.rake / sum(pot.cents for pot in pots)
    else:
        spot.trials.append(
            Trial(_RAKE, f"with a rake of {HIGHEST_RAKE:.0%}", {"rake": HIGHEST_RAKE})
        )


def _add_what_the_text_shows(spot: Spot, situation: Situation, given: dict[str, Any]) -> None:
    """With no prizes given: those in the text; or else chips, and trials with prizes."""
    hand = situation.hand
    tournament = hand._tournament
    assert tournament is not None
    has_other_tables = tournament.has_other_tables(hand._table_cents)
    if len(hand.players) + len(hand._waiting) == 2 and not has_other_tables:
        return  # between the last two, chips are as good as money

    prizes = Amounts(tournament.prizes, tournament.currency)
    if len(prizes) > 1 and tournament.is_last_table(hand._table_cents, len(prizes)):
        spot.keywords["payouts"] = prizes
        spot.notes.append(f"The prizes are those in the text: {words.amounts(prizes)}")
        _WithPrizes(spot, situation, given | {"payouts": prizes}).add()
        return
    if len(prizes) != 1:  # if the winner takes all, chips are as good as money
        _try_bubbles(spot, hand, is_satellite=tournament.pays_equally)
    if tournament.is_knockout and "bounties" not in given:
        _try_bounties_alone(spot, hand, given.get("progressive", tournament.progressive or 0))


def _try_bubbles(spot: Spot, hand: "PlayedHand", *, is_satellite: bool) -> None:
    """The next one out wins nothing. Everyone else is here, or one is elsewhere and nearly out."""
    waiting = list(hand.waiting.values())
    where = "on the bubble of a satellite" if is_satellite else "on the bubble"
    fields = {where: waiting, f"{where} with a tiny stack elsewhere": [*waiting, hand.blinds[1]]}
    for case, others in fields.items():
        places = range(1, len(hand.players) + len(others))
        prizes = [1 if is_satellite else place**-_LADDER for place in places]
        if len(prizes) > 1:
            changes = {"payouts": prizes, "field": Amounts(others, "chips")}
            spot.trials.append(Trial(_PRIZES, case, changes))


def _try_bounties_alone(spot: Spot, hand: "PlayedHand", progressive: float) -> None:
    """The most that bounties can be worth in chips. The field is one stack, as no place is paid."""
    bounties = np.ones(len(hand.players)) if hand.bounties is None else hand.bounties
    changes = {
        "payouts": [0],
        "folded": (),
        "bounties": bounties,
        "progressive": progressive,
        "field": [_MANY_TABLES * hand.stacks.sum()],
        "chips_in_play": (_MANY_TABLES + 1) * hand.stacks.sum(),
        "field_bounties": _MANY_TABLES * bounties.sum(),
    }
    spot.trials.append(Trial(_BOUNTIES_IN_CHIPS, "if bounties are all the money", changes))


class _WithPrizes:
    """Adds the rest of a tournament to a spot that has prizes."""

    def __init__(self, spot: Spot, situation: Situation, given: dict[str, Any]) -> None:
        self._spot = spot
        self._given = given
        self._hand = hand = situation.hand
        self._stakes = situation.stakes
        assert hand._tournament is not None
        self._tournament = hand._tournament
        self._prizes: Amounts = given["payouts"]
        folded = given_amounts("folded", given.get("folded", ()), 0, MAX_SEATS, positive=True)
        self._dealt_in = [*hand.stacks, *folded.in_chips(hand.blinds[1])]
        self._seated = np.array([*self._dealt_in, *hand.waiting.values()])

    def add(self) -> None:
        others = self._add_field()
        self._add_bounties(len(others))
        self._spot.keywords |= self._with_field(others)
        self._try_ranking()

    def _add_field(self) -> list[float]:
        """The stacks at other tables."""
        hand, given = self._hand, self._given
        players_left, chips_in_play = self._totals()
        big_blind = hand.blinds[1] or None
        field = read_field(
            self._seated, big_blind, given.get("field", ()), players_left, chips_in_play
        )
        if hand._waiting:
            waiting = words.counted(len(hand._waiting), "player")
            self._spot.notes.append(f"The field includes {waiting} at this table who had no cards")

        if len(field.guessed) > 1:
            for spread, case in _OTHER_SPREADS.items():
                guessed = plausible_field(len(field.guessed), field.guessed.sum(), spread=spread)
                self._try(_STACKS, case, **self._with_field([*field.given, *guessed]))
        refuse_a_forgotten_field(self._prizes, len(self._seated), field)
        if not field.is_stated and self._tournament.has_other_tables(hand._table_cents):
            self._try_other_tables()
        return list(field.stacks)

    def _totals(self) -> tuple[Any, Any]:
        """The players left and the chips in play. One pair serves all the hands of a last table."""
        players_left, chips = self._given.get("players_left"), self._given.get("chips_in_play")
        if chips is not None:
            is_last = math.isclose(amount("chips_in_play", chips), self._seated.sum())
        elif len(given_amounts("field", self._given.get("field", ()), 0, MAX_PLAYERS)):
            is_last = False
        elif players_left is not None:
            last = whole_number("players_left", players_left, 1, MAX_PLAYERS)
            is_last = self._tournament.is_last_table(self._hand._table_cents, last)
            is_last &= last >= len(self._seated)
        else:
            paid = int(np.count_nonzero(self._prizes))
            is_last = self._tournament.is_last_table(self._hand._table_cents, paid)
        return (len(self._seated), None) if is_last else (players_left, chips)

    def _try_other_tables(self) -> None:
        """The text shows that there were some, though the user gave none."""
        left = self._tournament.most_left(self._hand._table_cents)
        players = min(left or _A_FEW_TABLES * len(self._seated), MAX_PLAYERS)
        others = plausible_field(players, players * self._seated.mean(), known=list(self._seated))
        self._try(
            _FIELD, f"with {players:,} left", **self._with_field(list(others)), field_bounties=None
        )

    def _with_field(self, others: list[float]) -> dict[str, Any]:
        """The keywords for these stacks at other tables. Whoever waits here has a claim too."""
        stacks = [*others, *self._hand.waiting.values()]
        return {
            "field": stacks,
            "players_left": len(self._dealt_in) + len(stacks),
            "chips_in_play": math.fsum([*self._dealt_in, *stacks]),
        }

    def _add_bounties(self, others: int) -> None:
        hand, given = self._hand, self._given
        bounties = given.get("bounties", hand.bounties)
        if bounties is not None and "bounties" not in given:
            bounties = Amounts(bounties, self._tournament.currency)
        if bounties is None:
            if self._tournament.is_knockout and "bounties" in given:
                self._spot.notes.append("Bounties are ignored, as asked")
            elif self._tournament.is_knockout:
                self._try_bounties(players_left=len(self._seated) + others)
            return

        on_heads = read_bounties(bounties, len(self._dealt_in), self._prizes)
        elsewhere = given.get("field_bounties", on_heads.mean() * others)
        for seat in hand._waiting:
            on_this_head = on_heads.mean() if seat.bounty is None else seat.bounty / CENTS
            elsewhere = amount("field_bounties", elsewhere) + on_this_head
        self._spot.keywords |= {
            "bounties": on_heads,
            "progressive": self._progressive(has_grown=len(set(on_heads)) > 1),
            "field_bounties": elsewhere,
        }
        if "bounties" not in given and may_be_shares(self._prizes):
            self._try_pools(in_all=on_heads.sum() + elsewhere)

    def _progressive(self, *, has_grown: bool) -> float:
        known = self._given.get("progressive", self._tournament.progressive)
        if known is not None:
            return float(known)
        cases = {0: "if bounties are paid in full", _USUAL_PROGRESSIVE: "if half of each is paid"}
        assumed, other = sorted(cases, reverse=has_grown)
        fact = Fact("the kind of bounty", cases[assumed], "Give the progressive share")
        self._try(fact, cases[other], progressive=other)
        return assumed

    def _try_bounties(self, players_left: int) -> None:
        """It is a knockout, and the text does not say what is on each head."""
        open_prizes = np.append(self._prizes, np.zeros(players_left))[:players_left]
        each = open_prizes.mean() - open_prizes[-1]  # of what is not yet safe
        self._try(
            _BOUNTIES,
            "if bounties are half of the money",
            bounties=[each] * len(self._dealt_in),
            progressive=self._given.get("progressive", 0),
        )

    def _try_pools(self, in_all: float) -> None:
        """The text's bounties are money. Bare prizes such as 50, 30 and 20 may be only shares."""
        pool = math.fsum(self._prizes)
        as_large = [prize * in_all / pool for prize in self._prizes]
        self._try(_POOL, "if they are shares of a pool as large as the bounties", payouts=as_large)
        no_bounties = {"bounties": None, "progressive": 0, "field_bounties": None}
        self._try(_POOL, "if they are shares of a far larger one", **no_bounties)

    def _try_ranking(self) -> None:
        """It matters only if the big-blind ante takes that stack down to another, or past it."""
        *others, big_blind = self._stakes.stacks
        after_ante = self._stakes.all_in[-1]
        can_matter = after_ante < big_blind and any(after_ante <= x <= big_blind for x in others)
        if can_matter and "rank_after_ante" not in self._given:
            self._try(_RANKING, "if joint eliminations rank after the ante", rank_after_ante=True)

    def _try(self, fact: Fact, case: str, **changes: Any) -> None:
        self._spot.trials.append(Trial(fact, case, changes))
