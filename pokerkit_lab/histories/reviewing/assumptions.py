"""What a hand was played for: the user's word first, then the text's, and then an assumption.

Wherever a fact has to be assumed, there are *trials* with other values that it may well have. A
verdict is firm only if it holds in all of them.
"""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from ..._core.checks import amount, whole_number
from ..._core.exceptions import Argument, InputError
from ..._views import words
from ...game.amounts import Amounts, given_amounts
from ...game.fields import MAX_PLAYERS, plausible_field, read_field
from ...game.tournament import may_be_shares, read_bounties, refuse_a_forgotten_field
from ..reading.notices import TournamentFacts
from ..reading.payout import HIGHEST_RAKE
from ..reading.record import CENTS
from .options import FROM_THE_HAND, Options
from .situation import Situation

_USUAL_PROGRESSIVE = 0.5
_LADDER = 0.8  # on a usual ladder, each place pays in proportion to 1 / place**0.8
_OTHER_SPREADS = {0.35: "if the other stacks are more even", 1.05: "if they are less even"}
_MANY_TABLES = 100  # so many that a player has no real claim on any one bounty but by winning it
_A_FEW_TABLES = 3
_NO_BOUNTIES = {"bounties": None, "progressive": 0, "field_bounties": None}


class Fact(NamedTuple):
    """Something that a verdict may need, and the text does not give."""

    name: str  # such as "the prizes"
    assumed: str  # such as "for chips"
    cure: str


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


class Assumptions:
    """The keywords of a decision's table, and what they take for granted."""

    def __init__(self, situation: Situation, given: dict[str, Any], unit: str) -> None:
        self._situation = situation
        self._hand = hand = situation.hand
        self._given = given
        from_the_hand = {name: getattr(hand, name) for name in FROM_THE_HAND}
        self.keywords: dict[str, Any] = from_the_hand | given | _NO_BOUNTIES
        self.keywords["stacks"] = Amounts(hand.stacks, unit)
        self.notes: list[str] = []
        # By fact, and by case such as "on the bubble": the changes to the keywords.
        self.trials: dict[Fact, dict[str, dict[str, Any]]] = {}

    def add_rake(self) -> None:
        """A hand shows what an all-in is raked only if the player's own met every pot."""
        details = self._situation.details
        is_in_every_pot = all(self._situation.seat in pot.contenders for pot in details.pots)
        if details.board_size_at_all_in is not None and is_in_every_pot:
            self.keywords["rake"] = details.rake_share
        else:
            self._try(_RAKE, f"with a rake of {HIGHEST_RAKE:.0%}", rake=HIGHEST_RAKE)

    def _try(self, fact: Fact, case: str, **changes: Any) -> None:
        self.trials.setdefault(fact, {})[case] = changes


class _TournamentAssumptions(Assumptions):
    """The same, with the prizes, the field and the bounties."""

    def __init__(self, situation: Situation, options: Options, tournament: TournamentFacts) -> None:
        super().__init__(situation, options.for_solver, "chips")
        hand, given = situation.hand, options.for_solver
        self._tournament = tournament
        self._table = situation.details.table_cents  # by which the tournament knows it
        self._has_other_tables = tournament.has_other_tables(self._table)
        folded = given_amounts("folded", given.get("folded", ()), 0, MAX_PLAYERS, positive=True)
        self._dealt_in = [*hand.stacks, *folded.in_chips(hand.blinds[1])]
        self._seated = np.array([*self._dealt_in, *hand.waiting.values()])
        are_last_two = len(hand.players) + len(hand.waiting) == 2 and not self._has_other_tables
        if "payouts" in self._given:
            self._add_prizes(self._given["payouts"])
        elif not options.for_chips and not are_last_two:  # for whom chips are as good as money
            self._add_what_the_text_shows()

    def _add_what_the_text_shows(self) -> None:
        """With no prizes given: those in the text; or else chips, and trials with prizes."""
        prizes = Amounts(self._tournament.prizes, self._tournament.currency)
        if len(prizes) > 1 and self._tournament.is_last_table(self._table, len(prizes)):
            self.notes.append(f"The prizes are those in the text: {words.amounts(prizes)}")
            self._add_prizes(prizes)
            return
        if len(prizes) != 1:  # if the winner takes all, chips are as good as money
            self._try_bubbles(is_satellite=self._tournament.pays_equally)
        if self._tournament.is_knockout and "bounties" not in self._given:
            self._try_bounties_alone()

    def _try_bubbles(self, *, is_satellite: bool) -> None:
        """The next one out wins nothing. All are here, or one is elsewhere and nearly out."""
        waiting = list(self._hand.waiting.values())
        where = "on the bubble of a satellite" if is_satellite else "on the bubble"
        tiny = self._hand.blinds[1]
        fields = {where: waiting, f"{where} with a tiny stack elsewhere": [*waiting, tiny]}
        for case, others in fields.items():
            places = range(1, len(self._hand.players) + len(others))
            prizes = [1 if is_satellite else place**-_LADDER for place in places]
            if len(prizes) > 1:
                self._try(_PRIZES, case, payouts=prizes, field=Amounts(others, "chips"))

    def _try_bounties_alone(self) -> None:
        """The most that bounties can be worth in chips. With no place paid, one stack will do."""
        hand = self._hand
        bounties = np.ones(len(hand.players)) if hand.bounties is None else hand.bounties
        self._try(
            _BOUNTIES_IN_CHIPS,
            "if bounties are all the money",
            payouts=[0],
            folded=(),
            bounties=bounties,
            progressive=self._given.get("progressive", hand.progressive or 0),
            field=[_MANY_TABLES * hand.stacks.sum()],
            chips_in_play=(_MANY_TABLES + 1) * hand.stacks.sum(),
            field_bounties=_MANY_TABLES * bounties.sum(),
        )

    def _add_prizes(self, prizes: Amounts) -> None:
        """Play for these, in the rest of the tournament."""
        self.keywords["payouts"] = prizes
        others = self._add_field(prizes)
        bounties = self._given.get("bounties", self._hand.bounties)
        if bounties is not None:
            self._add_bounties(bounties, prizes, others)
        elif self._tournament.is_knockout and "bounties" in self._given:
            self.notes.append("Bounties are ignored, as asked")
        elif self._tournament.is_knockout:
            self._try_bounties(prizes, players_left=len(self._seated) + others)
        self._try_ranking()

    def _add_field(self, prizes: Amounts) -> int:
        """Add the stacks at other tables, and give their number."""
        hand = self._hand
        known = self._given.get("field", ())
        field = read_field(self._seated, hand.blinds[1], known, *self._totals(prizes))
        refuse_a_forgotten_field(prizes, len(self._seated), field)
        self.keywords |= self._with_field(field.stacks)
        if hand.waiting:
            waiting = words.counted(len(hand.waiting), "player")
            self.notes.append(f"The field includes {waiting} at this table who had no cards")
        if len(field.guessed) > 1:
            for spread, case in _OTHER_SPREADS.items():
                guessed = plausible_field(len(field.guessed), field.guessed.sum(), spread=spread)
                self._try(_STACKS, case, **self._with_field([*field.given, *guessed]))
        if self._has_other_tables and not field.is_stated:
            shown = self._tournament.most_left.get(self._table)
            left = min(shown or _A_FEW_TABLES * len(self._seated), MAX_PLAYERS)
            others = plausible_field(left, left * self._seated.mean(), known=list(self._seated))
            changes = self._with_field(others) | {"field_bounties": None}
            self._try(_FIELD, f"with {left:,} left", **changes)
        return len(field.stacks)

    def _totals(self, prizes: Amounts) -> tuple[Any, Any]:
        """The players left and the chips in play. One pair serves all the hands of a last table."""
        players_left, chips = self._given.get("players_left"), self._given.get("chips_in_play")
        if chips is not None:
            is_last = math.isclose(amount("chips_in_play", chips), self._seated.sum())
        elif len(given_amounts("field", self._given.get("field", ()), 0, MAX_PLAYERS)):
            is_last = False
        elif players_left is not None:
            last = whole_number("players_left", players_left, 1, MAX_PLAYERS)
            is_last = self._tournament.is_last_table(self._table, last)
            is_last &= last >= len(self._seated)
        else:
            is_last = self._tournament.is_last_table(self._table, sum(map(bool, prizes)))
        return (len(self._seated), None) if is_last else (players_left, chips)

    def _with_field(self, others: Iterable[float]) -> dict[str, Any]:
        """The keywords for these stacks at other tables. Whoever waits here has a claim too."""
        stacks = [*others, *self._hand.waiting.values()]
        return {
            "field": stacks,
            "players_left": len(self._dealt_in) + len(stacks),
            "chips_in_play": math.fsum([*self._dealt_in, *stacks]),
        }

    def _add_bounties(self, bounties: Any, prizes: Amounts, others: int) -> None:
        are_the_texts = "bounties" not in self._given
        if are_the_texts:
            bounties = Amounts(bounties, self._tournament.currency)
        on_heads = read_bounties(bounties, len(self._dealt_in), prizes)
        elsewhere = self._given.get("field_bounties", on_heads.mean() * others)
        for player in self._hand.waiting:
            cents = self._situation.details.bounties.get(player)
            on_this_head = on_heads.mean() if cents is None else cents / CENTS
            elsewhere = amount("field_bounties", elsewhere) + on_this_head
        self.keywords |= {
            "bounties": on_heads,
            "progressive": self._progressive(has_grown=len(set(on_heads)) > 1),
            "field_bounties": elsewhere,
        }
        # The text's bounties are money. Bare prizes such as 50, 30 and 20 may be only shares.
        if are_the_texts and may_be_shares(prizes):
            in_all = on_heads.sum() + elsewhere
            as_large = [prize * in_all / math.fsum(prizes) for prize in prizes]
            case = "if they are shares of a pool as large as the bounties"
            self._try(_POOL, case, payouts=as_large)
            self._try(_POOL, "if they are shares of a far larger one", **_NO_BOUNTIES)

    def _progressive(self, *, has_grown: bool) -> float:
        known = self._given.get("progressive", self._tournament.progressive)
        if known is not None:
            return float(known)
        cases = {0: "if bounties are paid in full", _USUAL_PROGRESSIVE: "if half of each is paid"}
        assumed, other = sorted(cases, reverse=has_grown)
        fact = Fact("the kind of bounty", cases[assumed], "Give the progressive share")
        self._try(fact, cases[other], progressive=other)
        return assumed

    def _try_bounties(self, prizes: Amounts, players_left: int) -> None:
        """It is a knockout, and the text does not say what is on each head."""
        open_prizes = np.append(prizes, np.zeros(players_left))[:players_left]
        each = open_prizes.mean() - open_prizes[-1]  # of what is not yet safe
        self._try(
            _BOUNTIES,
            "if bounties are half of the money",
            bounties=[each] * len(self._dealt_in),
            progressive=self._given.get("progressive", 0),
        )

    def _try_ranking(self) -> None:
        """It matters only if the big-blind ante takes that stack down to another, or past it."""
        *others, big_blind = self._hand.stacks
        after_ante = self._situation.stakes.all_in[-1]
        can_matter = after_ante < big_blind and any(after_ante <= x <= big_blind for x in others)
        if can_matter and "rank_after_ante" not in self._given:
            self._try(_RANKING, "if joint eliminations rank after the ante", rank_after_ante=True)


def assumptions_for(situation: Situation, options: Options) -> Assumptions:
    """What a hand was played for. Options that do not fit it are an `InputError`."""
    given, tournament = options.for_solver, situation.details.tournament
    if tournament and given.get("rake"):
        raise InputError(
            "this is a tournament's hand, whose pot is not raked; leave out ", Argument("rake")
        )
    if tournament:
        return _TournamentAssumptions(situation, options, tournament)
    if "payouts" in given:
        raise InputError(
            "this is a cash hand, which has no prizes; leave out ", Argument("payouts")
        )
    assumed = Assumptions(situation, given, "money")
    if "rake" not in given:
        assumed.add_rake()
    return assumed
