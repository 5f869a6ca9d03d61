"""The Winning Poker Network, whose best-known room is ACR. It changed its format in 2019."""

from ..grammar import DEALT, STARRED_STREETS, UNCALLED, Grammar, Site, pattern
from ..record import Amount, Cause, Event, Fault, Record

_CAP = pattern(r"\(Cap\b|{dash} Cap\b")
_JACKPOT = pattern(r"\bJP\b")
_JACKPOT_FEE = Amount(25, 1)
_SEAT = pattern(r"{player} \({amount}\)\.?(?P<away> is sitting out)?")


def _mend(record: Record) -> None:
    """Without a showdown, only the summary has the winnings. They include a walk's big blind."""
    record.is_capped = not record.is_tournament and bool(_CAP.search(record.heading))
    if not record.of_kind["collect"]:
        for event in record.of_kind["won"]:
            record.add(event._replace(kind="collect"))
    if any(event.run for event in record.of_kind["river"]):  # each board has a summary of its own
        record.rewrite(event for event in record.events if event.kind != "won")


WPN = Site(
    name="WPN",
    header=pattern(r"(?:Game )?Hand #(?P<number>\d+) {dash} .{0,200}?Limit\)"),
    game=pattern(
        r"{dash} {hold'em} ?\(No Limit\) {dash} (?:Level \d+ \()?{amount}/{second}(?=\)|\s)"
    ),
    seat=_SEAT,
    grammar=Grammar(
        ("ante", "{player} posts ante {amount}{all-in}"),
        ("small blind", "{player} posts the small blind {amount}{all-in}"),
        ("big blind", "{player} posts the big blind {amount}{all-in}"),
        ("post", "{player} posts {amount}{all-in}"),
        ("dead blind", "{player} posts dead {amount}{all-in}"),
        ("straddle", "{player} posts straddle {amount}{all-in}"),
        ("fold", "{player} folds"),
        ("check", "{player} checks"),
        ("call", "{player} calls {amount}{all-in}"),
        ("bet", "{player} bets {amount}{all-in}"),
        ("raise", "{player} raises {amount} to {second}{all-in}"),
        ("all-in", "{player} caps {amount}"),
        ("show", r"{player} shows {cards}(?: \(.*\))?"),
        ("muck", "{player} mucks hand"),
        ("collect", r"{player} collected {amount} from (?:main |side )?pot(?:-\d)?(?: \d)?"),
        ("flop", r"\*\*\* FLOP (?P<run>[1-4]) \*\*\* {board}"),
        ("turn", r"\*\*\* TURN (?P<run>[1-4]) \*\*\* {board}"),
        ("river", r"\*\*\* RIVER (?P<run>[1-4]) \*\*\* {board}"),
        ("note", r"\*\*\* SHOW DOWN \d \*\*\*"),
        ("note", r"Board \d {board}"),
        ("total", r"Total pot {amount} ?(?P<rake>\|.*)?"),
        ("note", r"(?:Main|Side) pot(?:\(\d\))? (?:\d )?{unused}(?: \| Rake {unused})?"),
        ("note", r"Seat \d+: .* (?:will be allowed to play after the button|waits for big blind)"),
        UNCALLED,
        *DEALT,
        *STARRED_STREETS,
    ),
    wins_have_uncalled=True,
    mend=_mend,
)


def _mend_the_old(record: Record) -> None:
    """Each of the hero's cards has a line, and a jackpot's fee may have none."""
    _mend(record)
    if cards := record.of_kind["card"]:
        record.add(cards[0]._replace(kind="dealt", cards="".join(each.cards for each in cards)))
    for event in record.of_kind["collect"]:
        if event.cards:
            record.add(event._replace(kind="show"))
    if _JACKPOT.search(record.heading):
        record.add(Event(record.header, "tax", amounts=[_JACKPOT_FEE]))
    # Only the stakes tell a fixed limit: they are one big blind and two, unless it is short.
    for post in record.of_kind["big blind"][:1]:
        is_fixed = record.level == (post.amounts[0].cents, 2 * post.amounts[0].cents)
        if is_fixed and post.amounts[0].cents < record.seats[post.player].stack / 2:
            raise Fault(record.header, "this is fixed-limit hold'em", Cause.OTHER_GAME)


WPN_BEFORE_2019 = Site(
    name="WPN",
    header=pattern(r"Game started at: .{0,30}+\s++Game ID: (?P<number>\d+)"),
    game=pattern(r"Game ID: \d+ {amount}/{second}\s.*\({hold'em}\)"),
    tournament=pattern(r"Game ID: \d+ \S+ (?P<number>.*), Table \d"),
    seat=_SEAT,
    grammar=Grammar(
        ("ante", r"Player {player} posts ante \({amount}\)"),
        ("ante", r"Player {player} ante \({amount}\)"),
        ("small blind", r"Player {player} has small blind \({amount}\)"),
        ("big blind", r"Player {player} has big blind \({amount}\)"),
        ("post", r"Player {player} posts \({amount}\)"),
        ("dead blind", r"Player {player} posts \({amount}\) as a dead bet"),
        ("straddle", r"Player {player} straddle \({amount}\)"),
        ("dealt", "Player {player} received a card"),
        ("card", "Player {player} received card: {cards}"),
        ("fold", "Player {player} folds"),
        ("check", "Player {player} checks"),
        ("call", r"Player {player} calls \({amount}\)"),
        ("bet", r"Player {player} (?:bets|raises) \({amount}\)"),
        ("all-in", r"Player {player} (?:allin|caps) \({amount}\)"),
        ("summary", "-+ Summary -+"),
        ("total", r"Pot: {amount}(?P<rake>\. Rake .*)?"),
        (
            "collect",
            r"\*?Player {player} (?:shows:|mucks|does not show|doesn.t show)[^\[]*?(?:{cards}\)?)?"
            r"\. ?Bets: {unused}\. Collects: {amount}\. (?:Wins|Loses): {unused}",
        ),
        ("note", "Game ended at: .*"),
        UNCALLED,
        *STARRED_STREETS,
        ending=r"\.?",
    ),
    results=("collect",),
    wins_have_uncalled=True,
    mend=_mend_the_old,
)
