"""iPoker's hands as PokerTracker exports them. The network's own files are `ipoker`'s."""

from ..grammar import Grammar, pattern
from ..parser import Site
from ..record import Record
from .common import DEALT, STARRED_STREETS
from .ipoker import rank_first


def _mend(record: Record) -> None:
    """The header says whether an uncalled bet is returned, or is counted as won."""
    record.wins_have_uncalled = "uncalled:y" not in record.heading.lower()
    for seat in record.seats.values():
        if "dealer" in seat.line.text.rpartition("in chips")[2].lower():
            record.button = seat.number
    record.rewrite(event._replace(cards=rank_first(event.cards)) for event in record.events)


IPOKER_TEXT = Site(
    name="iPoker",
    header=pattern(r"(?<!_)GAME #(?P<number>\d+)(?=:? (?:Version:|Texas |Omaha ))"),
    game=pattern(r"Texas {hold'em} NL (?:Tournament|{amount}/{second}(?=\s))"),
    tournament=pattern(r"NL Tournament(?:.*\nTable .*?, (?P<number>\d+))?"),
    seat=pattern(r"{player} \({amount} in chips\)(?: DEALER| \(REBUY\)| \(ADDON\))*"),
    grammar=Grammar(
        ("ante", "{player}: Post Ante(?P<all_in> Allin)? {amount}"),
        ("small blind", "{player}: Post SB(?P<all_in> Allin)? {amount}"),
        ("big blind", "{player}: Post BB(?P<all_in> Allin)? {amount}"),
        ("fold", "{player}: Fold"),
        ("check", "{player}: Check"),
        ("call", "{player}: Call {amount}"),
        ("bet", "{player}: Bet {amount}"),
        ("bet", "{player}: Raise {amount}"),
        ("raise", r"{player}: Raise \(NF\) {amount}"),
        ("all-in", "{player}: Allin {amount}"),
        ("show", "{player}: Shows {cards}.*"),
        ("muck", "{player}: Mucks {cards}.*"),
        ("collect", "{player}: wins {amount}"),
        ("note", "Total pot {unused}(?P<rake> Rake .*)?"),
        *DEALT,
        *STARRED_STREETS,
    ),
    results=("collect",),
    mend=_mend,
)
