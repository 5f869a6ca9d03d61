"""partypoker: the text that its program saves, and that of its export.

An amount in brackets is what a player adds. No line returns an uncalled bet. The export ends with
each player's balance.
"""

from ..grammar import DEALING_STREETS, DEALT, Grammar, Site, pattern
from ..parser import time_in
from ..record import DECISIONS, POSTS, Amount, Event, Record

_MONEY = "{amount}(?: [A-Z]{3})?"
_SUM = r"[\[(] ?" + _MONEY + r" ?[\])]"
_BALANCE = _MONEY + r",\s[^\[]*+(?:{cards}.*)?"
# Such as "May 4, 9:30:00 CET 2024".
_TIME = pattern(r"\b([a-z]{3})[a-z]* (\d\d?),? ([\d:]+) (?:\S+ )?(\d{4})")


def _mend(record: Record) -> None:
    """Winnings include an uncalled bet only if there is no showdown."""
    dealt_in = {event.player for event in record.events if event.kind in (*POSTS, *DECISIONS)}
    record.wins_have_uncalled = len(dealt_in) - len(record.of_kind["fold"]) < 2
    record.time = time_in(_TIME.sub(r" \2 \1 \4 \3", record.heading))
    record.rename(record.of_kind["small blind"][1:], "post")  # a newcomer's counts as a bet
    for level in record.of_kind["level"]:
        record.level = (level.amounts[0].cents, level.amounts[1].cents)
        if not record.of_kind["small blind"] and not record.of_kind["big blind"]:
            _add_blinds(record, level)


def _add_blinds(record: Record, level: Event) -> None:
    """Until 2013, a tournament's text did not have them."""
    players = {event.player for event in record.events}
    seats = [seat for seat in record.clockwise(record.button or 0) if seat.player in players]
    first_to_act = next((each.player for each in record.events if each.kind in DECISIONS), None)
    if len(seats) == 2:
        seats.reverse()
    posters = list(zip(("small blind", "big blind"), seats, level.amounts, strict=False))
    if len(seats) > 2 and seats[1].player == first_to_act:
        posters = [("big blind", seats[0], level.amounts[1])]
    blinds = []
    for kind, seat, due in posters:
        if cents := min(due.cents, seat.stack - record.cents("ante", seat.player)):
            blinds.append(Event(level.line, kind, seat.player, [Amount(cents, 1)]))
    others = [event for event in record.events if event.kind != "ante"]
    record.rewrite([*record.of_kind["ante"], *blinds, *others])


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
        ("muck", "{player} doesn.t show {cards}.*"),
        (
            "collect",
            "{player} wins " + _MONEY + "(?: chips)?(?: from (?:the )?(?:main|side) pot.*)?",
        ),
        ("balance", "{player} balance " + _BALANCE),
        ("hedge", "{player} opted for cash-out"),
        ("cash-out", "{player} Cashout Amount is " + _MONEY),
        ("balance", "{player} Cashed out balance " + _BALANCE),
        ("note", ".* Cash-out Premium % is .*"),
        ("note", r".* (?:probabilty|probability) is [\d.]+"),
        ("knockout", ".* has knocked out .* bounty prize"),
        ("board", "Board: {board}"),
        ("note", r"Main Pot: [^a-z]*+(?:Side Pot[^a-z]*+)*+(?P<rake>Rake: .*)?"),
        ("note", "Creating (?:Main|Side) Pot .*"),
        ("note", "Trny: ?.* Level: ?.*"),
        ("note", ".* Forward Folds"),
        ("note", ">You have options .*"),
        ("note", "Congratulations to .*"),
        *DEALT,
        *DEALING_STREETS,
        ending=r"\.?",
    ),
    results=("collect", "balance"),
    has_bare_chat=True,
    mend=_mend,
)
