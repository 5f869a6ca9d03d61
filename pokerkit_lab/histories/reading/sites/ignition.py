"""Ignition, Bovada and Bodog. Names are positions, `[ME]` is the hero, and all cards are face up."""

from ..grammar import Grammar, pattern
from ..parser import Site
from ..record import Event, Record
from .common import STARRED_STREETS

_WHY = r"(?: ?\([a-z\s-]*\))?"  # such as "(timeout)"


def _mend(record: Record) -> None:
    """Seats are listed clockwise, whatever their numbers. A short post is only "All-in"."""
    record.wins_have_uncalled = True
    for number, (name, seat) in enumerate(record.seats.items()):
        record.seats[name] = seat._replace(number=number)
        if name.lower().startswith("dealer"):
            record.button = number
    deal = record.of_kind["deal"][0].line if record.of_kind["deal"] else record.header
    with_antes = {event.player for event in record.of_kind["ante"]}

    def mended(event: Event) -> Event:
        name = event.player.lower()
        if event.kind == "dealt" and not name.endswith("[me]"):
            return event._replace(kind="show")
        if event.kind != "bet" or event.line > deal:
            return event
        if with_antes and event.player not in with_antes:
            return event._replace(kind="ante")
        return event._replace(kind="big blind" if name.startswith("big") else "small blind")

    record.rewrite(map(mended, record.events))


IGNITION = Site(
    name="Ignition",
    header=pattern(r"(?:Ignition|Bovada|Bodog(?:\.\w+|\d+| \w+)?) Hand #(?P<number>\w+)"),
    game=pattern(
        r"HOLDEM(?:ZonePoker)? (?:No Limit|Tournament (?!.*(?:Fixed|Pot) Limit)"
        r".*\({amount}/{second}\))"
    ),
    seat=pattern(r"{player} \({amount} in chips\)"),
    grammar=Grammar(
        ("ante", "{player} : Ante chip {amount}"),
        ("small blind", "{player} : (?:Ante/)?Small blind {amount}"),
        ("big blind", "{player} : Big blind(?:/Bring in)? {amount}"),
        ("dead blind", "{player} : Posts (?:dead )?chip {amount}"),
        ("deal", r"\*\*\* HOLE CARDS \*\*\*"),
        ("dealt", "{player} : Card dealt to a spot {cards}"),
        ("fold", "{player} : Folds(?: & shows {cards})?" + _WHY),
        ("fold", "{player} : Fold" + _WHY),
        ("check", "{player} : Checks" + _WHY),
        ("call", "{player} : Calls" + _WHY + " {amount}"),
        ("call", "{player} : Call" + _WHY + " {amount}"),
        ("bet", "{player} : Bets(?: chip info)?" + _WHY + " {amount}"),
        ("bet", "{player} : Raises" + _WHY + " {amount}"),
        ("raise", "{player} : Raises" + _WHY + " {amount} to {second}"),
        ("all-in", "{player} : All-in" + _WHY + " {amount}(?: to {unused})?"),
        ("uncalled", "{player} : Return uncalled portion of bet {amount}"),
        ("muck", r"{player} : Mucks {cards}.*"),
        ("collect", "{player} : Hand result(?:-Side pot)? {amount}"),
        ("knockout", r"{player} : Bounty prize \[.*\]"),
        ("total", r"Total Pot ?\({amount}\) ?(?P<rake>\|.*)?"),
        ("note", r".* : Set dealer.*"),
        ("note", r".* : Ranking \d+"),
        ("note", r".* : Prize (?:Cash|Tournament Ticket) .*"),
        ("note", ".* : Addon {unused}"),
        ("note", ".* : Rebuyin {unused}"),
        ("note", r"Seat\+\d+: .*"),
        *STARRED_STREETS,
    ),
    results=("summary",),
    mend=_mend,
)
