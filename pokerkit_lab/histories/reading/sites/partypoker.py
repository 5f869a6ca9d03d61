"""partypoker: the text that its program saves, and that of its export.

An amount in brackets is what a player adds. No line returns an uncalled bet. The export ends with
each player's balance.
"""

from contextlib import suppress
from datetime import datetime

from ..grammar import Grammar, pattern
from ..parser import Site
from ..record import Record
from .common import DEALING_STREETS, DEALT

_MONEY = "{amount}(?: [A-Z]{3})?"
_SUM = r"[\[(] ?" + _MONEY + r" ?[\])]"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = pattern(r"\b([a-z]{3})[a-z]* (\d\d?),? (\d\d?):(\d\d):(\d\d) (?:\S+ )?(\d{4})")
_CHAT = pattern(r"\S+: ")


def _mend(record: Record) -> None:
    """Winnings include an uncalled bet only if there is no showdown."""
    record.wins_have_uncalled = not record.of_kind["show"]
    for event in record.of_kind["level"]:
        record.level = (event.amounts[0].cents, event.amounts[1].cents)
    speakers = tuple(f"{player}: " for player in record.seats)
    record.unread = [
        line
        for line in record.unread
        if not _CHAT.match(line.text) and not line.text.startswith(speakers)
    ]
    for month, *numbers in _TIME.findall(record.heading):
        day, hour, minute, second, year = map(int, numbers)
        with suppress(ValueError):
            record.time = datetime(year, 1 + _MONTHS.index(month.lower()), day, hour, minute, second)


PARTYPOKER = Site(
    name="partypoker",
    header=pattern(r"\*+ Hand History for Game (?P<number>\w+)"),
    game=pattern(
        r"(?m)^(?:{amount}/{second} )?(?:.* )?"
        r"(?:NL (?:Texas )?{hold'em}|Texas {hold'em} Game Table \(NL\))"
    ),
    tournament=pattern(r"(?:Trny|Tourney|Buy-in)(?:[\s\S]*?(?:[(#:]|: )(?P<number>\d{4,}))?"),
    seat=pattern(r"{player} \( ?" + _MONEY + r" ?\)(?: {dash} (?:\(|VPIP).*)?"),
    grammar=Grammar(
        ("level", r"Blinds(?:-Antes)? ?\({amount}/{second}(?: -{unused})?\)"),
        ("ante", "{player} posts ante (?:of )?" + _SUM),
        ("small blind", "{player} posts small blind " + _SUM),
        ("big blind", "{player} posts big blind " + _SUM),
        ("dead blind", r"{player} posts big blind \+ dead " + _SUM),
        ("fold", "{player} folds"),
        ("check", "{player} checks"),
        ("call", "{player} calls " + _SUM),
        ("bet", "{player} bets " + _SUM),
        ("bet", "{player} raises " + _SUM),
        ("raise", "{player} raises {amount} to {second}"),
        ("all-in", "{player} is all-In " + _SUM),
        ("show", "{player} shows {cards}.*"),
        ("show", "{player} doesn.t show {cards}.*"),
        ("collect", "{player} wins " + _MONEY + "(?: chips)?(?: from (?:the )?(?:main|side) pot.*)?"),
        ("balance", "{player} balance " + _MONEY + r",\s[^\[]*+(?:{cards}.*)?"),
        ("knockout", ".* has knocked out .* bounty prize"),
        ("board", "Board: {board}"),
        ("note", r"Main Pot: [^a-z]*+(?:Side Pot[^a-z]*+)*+(?P<rake>Rake: .*)?"),
        ("note", "Creating (?:Main|Side) Pot .*"),
        ("note", "Trny: ?.* Level: ?.*"),
        ("note", "Congratulations to .*"),
        *DEALT,
        *DEALING_STREETS,
        ending=r"\.?",
    ),
    results=("collect", "balance"),
    mend=_mend,
)
