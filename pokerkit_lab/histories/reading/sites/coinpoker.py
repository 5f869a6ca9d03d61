"""CoinPoker. It follows PokerStars, but `ALLIN` gives chips added, and `RETURN` those uncalled."""

from collections import Counter
from collections.abc import Iterator

from ..grammar import Grammar, Site, pattern
from ..record import Amount, Cause, Event, Fault, Record
from .pokerstars import PLAY

_POSTED = "{amount}(?P<all_in> ALLIN)?"


def _mend(record: Record) -> None:
    """One who is all-in for the ante is said to post a blind. A summary can omit side pots."""
    out_of_chips = {event.player for event in record.of_kind["ante"] if event.is_all_in}
    wins = Counter(event.player for event in record.of_kind["collect"])

    # A winner who cashed out just collects less. A hand is shown anew for each pot that it wins.
    shows = Counter(event.player for event in record.of_kind["show"] if event.line < record.end)
    has_all_in = len(shows) > 1 and any(event.is_all_in for event in record.events)
    if has_all_in and not record.is_tournament and len(wins) == 1 and wins.items() <= shows.items():
        record.add(record.of_kind["collect"][0]._replace(kind="cash-out", amounts=()))

    def is_true(event: Event) -> bool:
        if event.kind == "won":
            is_whole = not record.of_kind["drop"] and not record.of_kind["cash-out"]
            return is_whole and wins[event.player] < 2
        return not event.kind.endswith("blind") or event.player not in out_of_chips

    record.rewrite(filter(is_true, record.events))
    if record.of_kind["drop"]:
        _collect_the_splash(record, may_have_side_pots=len(shows) > 2)
    if record.of_kind["auto post"]:
        record.rewrite(_with_auto_posts(record))


def _collect_the_splash(record: Record, *, may_have_side_pots: bool) -> None:
    """No line pays it out, but the winner's next stack has it. The main pot is listed first."""
    wins = record.of_kind["collect"]
    sharers = [each for each in wins if abs(each.amounts[0].cents - wins[0].amounts[0].cents) <= 1]
    if len(sharers) > 1 and may_have_side_pots:
        reason = "the text does not tell who won this"
        raise Fault(record.of_kind["drop"][0].line, reason, Cause.UNKNOWN_LINE)
    for place, event in enumerate(sharers):
        part = (record.cents("drop") + place) // len(sharers)
        record.add(event._replace(amounts=[Amount(part, 1)]))


def _with_auto_posts(record: Record) -> Iterator[Event]:
    """A raise before the flop leaves out the raiser's `AUTOBB`."""
    posted = {event.player: event.amounts[0].cents for event in record.of_kind["auto post"]}
    for event in record.events:
        if event.kind == "flop":
            posted.clear()
        if event.kind == "raise" and event.player in posted:
            more = posted[event.player]
            yield event._replace(amounts=[Amount(each.cents + more, 1) for each in event.amounts])
        else:
            yield event._replace(kind=event.kind.removeprefix("auto "))


COINPOKER = Site(
    name="CoinPoker",
    header=pattern(r"CoinPoker Hand #(?P<number>\w+)"),
    game=pattern(r"(?:NLH(?: BombPot)?|{hold'em} No Limit) \({amount}/{second}(?:/{unused})?\)"),
    tournament=pattern(r"\nTournament (?:.*['‘’](?P<number>\d+)['’])?"),
    seat=pattern(r"{player} \({amount} in chips\)"),
    grammar=Grammar(
        *PLAY,
        ("ante", "{player}: posts ante " + _POSTED),
        ("small blind", "{player}: posts small blind " + _POSTED),
        ("big blind", "{player}: posts big blind " + _POSTED),
        ("post", "{player}: posts auto big blind " + _POSTED),
        ("auto post", "{player}: AUTOBB " + _POSTED),
        ("all-in", "{player}: ALLIN {amount}"),
        ("uncalled", "{player}: RETURN {amount}"),
        ("drop", "(?:MEGA )?SPLASH dropped {amount}"),
        ("note", "Game ended: .*"),
    ),
    mend=_mend,
)
