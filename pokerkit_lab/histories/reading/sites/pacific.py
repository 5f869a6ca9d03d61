"""888, which began as Pacific Poker.

A raise gives the chips added, and no line marks an all-in. The text states neither the pot nor the
rake, and lists an uncalled bet as won, or not at all. Cards may be in the player's language.
"""

import re

from ..grammar import DEALING_STREETS, DEALT, Grammar, Site, pattern
from ..record import Record

_BRANDS = "888|Cassava|Pacific|LuckyAce|Snap"
_SUM = r"\[ ?{amount} ?\]"

_CARD = re.compile(r"\b(10|kn|\w)([a-z]+)\b", re.IGNORECASE)
# German, Russian and Swedish. Letters that languages use for different ranks are left out.
_RANKS = {"b": "J", "d": "Q", "в": "J", "д": "Q", "к": "K", "т": "A", "kn": "J", "e": "A"}
_RANKS |= {"â": "J", "ä": "Q", "ê": "K", "ò": "A"}  # so few Russian letters pass for Latin ones
_GERMAN_SUITS = {"kreuz": "c", "karo": "d", "herz": "h", "pik": "s"}
_SPANISH_SUITS = {"t": "c", "c": "h", "p": "s"}


def _mend(record: Record) -> None:
    """A fold before the deal is a player who declines a blind."""
    written = {suit.lower() for each in record.events for _, suit in _CARD.findall(each.cards)}
    is_spanish = written & {"t", "p"} and not written & {"h", "s"}
    suits = _SPANISH_SUITS if is_spanish else _GERMAN_SUITS

    def in_english(card: re.Match[str]) -> str:
        rank, suit = card.groups()
        return _RANKS.get(rank.lower(), rank) + suits.get(suit.lower(), suit)

    record.rewrite(
        event._replace(cards=_CARD.sub(in_english, event.cards)) if event.cards else event
        for event in record.events
        if event.kind != "fold" or event.line > record.deal
    )


PACIFIC = Site(
    name="888",
    header=pattern(rf"\*+ (?:{_BRANDS}).{{0,30}} Hand History for Game (?P<number>\w+)"),
    game=pattern("(?m)^{amount}/{second} Blinds No Limit {hold'em}"),
    seat=pattern(r"{player} \( ?{amount} ?\)"),
    grammar=Grammar(
        ("ante", "{player} posts ante " + _SUM),
        ("small blind", "{player} posts small blind " + _SUM),
        ("big blind", "{player} posts big blind " + _SUM),
        ("dead blind", r"{player} posts dead blind \[ ?{amount}(?: \+ {second})? ?\]"),
        ("deal", r"\*\* Dealing down cards \*\*"),
        ("fold", "{player} folds"),
        ("check", "{player} checks"),
        ("call", "{player} calls " + _SUM),
        ("bet", "{player} bets " + _SUM),
        ("bet", "{player} raises " + _SUM),
        ("show", "{player} shows {cards}"),
        ("muck", "{player} mucks {cards}"),
        ("muck", "{player} did not show his hand"),
        ("collect", "{player} collected " + _SUM),
        *DEALT,
        *DEALING_STREETS,
    ),
    results=("collect",),
    mend=_mend,
)
