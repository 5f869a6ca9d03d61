"""Ignition, Bovada and Bodog. Names are positions, `[ME]` is the hero, and every card shows."""

from itertools import groupby

from ..grammar import STARRED_STREETS, Grammar, Site, pattern
from ..record import Event, Record

_WHY = r"(?: ?\([a-z\s-]*\))?"  # such as "(timeout)"


def _mend(record: Record) -> None:
    """Seats are listed clockwise, whatever their numbers. A short post is only "All-in"."""
    for number, (name, seat) in enumerate(record.seats.items()):
        record.seats[name] = seat._replace(number=number)
        if name.lower().startswith("dealer"):
            record.button = number
    others = [each for each in record.of_kind["dealt"] if "[me]" not in each.player.lower()]
    record.rename(others, "show")
    # Some versions write a line several times over.
    once = [next(copies) for _, copies in groupby(record.events, _words)]
    record.rewrite(
        event._replace(kind=_short_post(record, event))
        if event.kind == "bet" and event.line < record.deal
        else event
        for event in once
    )


def _short_post(record: Record, post: Event) -> str:
    """Which post an "All-in" before the deal is. The big blind may be alone in having an ante."""
    antes = record.of_kind["ante"]
    name = post.player.lower()
    has_all_antes = any(ante.line > post.line or "big" not in ante.player.lower() for ante in antes)
    is_a_blind = "blind" in name or len(record.seats) == 2
    if has_all_antes and not record.cents("ante", post.player):
        return "ante"
    if not is_a_blind:
        return "ante" if record.is_tournament else "post"
    return "big blind" if "big" in name else "small blind"


def _words(event: Event) -> object:
    """What the copies of a line share. Two side pots may be equal, so those are never copies."""
    return event.line if "side pot" in event.line.text.lower() else (event.kind, event.line.text)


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
        ("post", "{player} : Posts chip {amount}"),
        ("dead blind", "{player} : Posts dead chip {amount}"),
        ("deal", r"\*\*\* HOLE CARDS \*\*\*"),
        ("dealt", "{player} : Card dealt to a spot {cards}"),
        ("fold", "{player} : Folds(?: & shows {cards}.*)?" + _WHY),
        ("fold", "{player} : Fold" + _WHY),
        ("check", "{player} : Checks" + _WHY),
        ("call", "{player} : Calls" + _WHY + " {amount}"),
        ("call", "{player} : Call" + _WHY + " {amount}"),
        ("bet", "{player} : Bets(?: chip info)?" + _WHY + " {amount}"),
        ("raise", "{player} : Raises" + _WHY + " {amount}"),  # until 2012, only the total
        ("raise", "{player} : Raises" + _WHY + " {amount} to {second}"),
        ("raise", r"{player} : All-(?P<all_in>in)\(raise[a-z-]*\) (?:{unused} to )?{amount}"),
        ("all-in", r"{player} : All-in(?!\(raise)" + _WHY + " {amount}"),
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
        ("note", "(?:Player|Seating|Table) Info: .*"),
        ("note", r"Seat\+\d+: .*"),
        *STARRED_STREETS,
    ),
    results=("summary",),
    wins_have_uncalled=True,
    mend=_mend,
)
