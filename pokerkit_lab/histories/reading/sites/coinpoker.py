"""CoinPoker. It follows PokerStars, but `ALLIN` gives the chips added and `RETURN` those uncalled."""

from ..grammar import Grammar, pattern
from ..parser import Site
from ..record import Event, Record
from .pokerstars import PLAY

_POSTED = "{amount}(?P<all_in> ALLIN)?"


def _mend(record: Record) -> None:
    """One who is all-in for the ante is said to post a blind. A summary can omit side pots."""
    out_of_chips = {event.player for event in record.of_kind["ante"] if event.is_all_in}

    def is_true(event: Event) -> bool:
        if event.kind == "won":
            wins = [each for each in record.of_kind["collect"] if each.player == event.player]
            return len(wins) < 2
        return not event.kind.endswith("blind") or event.player not in out_of_chips

    record.rewrite(filter(is_true, record.events))


COINPOKER = Site(
    name="CoinPoker",
    header=pattern(r"CoinPoker Hand #(?P<number>\w+)"),
    game=pattern(r"(?:NLH(?: BombPot)?|{hold'em} No Limit) \({amount}/{second}(?:/{unused})?\)"),
    tournament=pattern(r"\nTournament (?:.*['‘’](?P<number>\d+)['’])?"),  # noqa: RUF001
    seat=pattern(r"{player} \({amount} in chips\)"),
    grammar=Grammar(
        *PLAY,
        ("ante", "{player}: posts ante " + _POSTED),
        ("small blind", "{player}: posts small blind " + _POSTED),
        ("big blind", "{player}: posts big blind " + _POSTED),
        ("dead blind", "{player}: posts auto big blind " + _POSTED),
        ("dead blind", "{player}: AUTOBB " + _POSTED),
        ("all-in", "{player}: ALLIN {amount}"),
        ("uncalled", "{player}: RETURN {amount}"),
        ("splash", "(?:MEGA )?SPLASH dropped {amount}"),
        ("note", "Game ended: .*"),
    ),
    mend=_mend,
)
