"""CoinPoker. It follows PokerStars, but `ALLIN` gives chips added, and `RETURN` those uncalled."""

from collections.abc import Iterator

from ..grammar import Grammar, pattern
from ..parser import Site
from ..record import Amount, Event, Record
from .pokerstars import PLAY

_POSTED = "{amount}(?P<all_in> ALLIN)?"


def _mend(record: Record) -> None:
    """One who is all-in for the ante is said to post a blind. A summary can omit side pots."""
    out_of_chips = {event.player for event in record.of_kind["ante"] if event.is_all_in}

    def is_true(event: Event) -> bool:
        if event.kind == "won":
            wins = [each for each in record.of_kind["collect"] if each.player == event.player]
            return len(wins) < 2 and not record.of_kind["drop"]
        return not event.kind.endswith("blind") or event.player not in out_of_chips

    record.rewrite(filter(is_true, record.events))
    if record.of_kind["drop"]:
        _collect_the_splash(record)
    if record.of_kind["auto post"]:
        record.rewrite(_with_auto_posts(record))


def _collect_the_splash(record: Record) -> None:
    """No line pays it out, but the winner's next stack has it. The main pot is listed first."""
    wins = record.of_kind["collect"]
    sharers = [each for each in wins if abs(each.amounts[0].cents - wins[0].amounts[0].cents) <= 1]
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
