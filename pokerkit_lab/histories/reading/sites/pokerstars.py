"""PokerStars' format, which GGPoker, other rooms, trackers and converters write too."""

from ..grammar import DEALT, STARRED_STREETS, UNCALLED, Grammar, Site, pattern
from ..record import Record

_OTHER_RULES = r"(?<!6\+\s)(?<!Split\s)(?<!Swap\s)(?<!Showtime\s)"  # games named after hold'em
_NO_LIMIT = "(?:{hold'em} No Limit|No Limit (?:Texas )?{hold'em})"
_CAP = pattern(r"{dash} {unused} Cap\b")
# An item after the total, such as "| Jackpot $0.07".
_FEES = r"(?P<rake>(?:\|(?! ?Tax)[^|]*+)*+)(?P<tax>\|.*)?"

#: What CoinPoker shares.
PLAY = (
    ("fold", r"{player}: folds(?: {cards}| \(\D*\))?"),
    ("call", "{player}: calls {amount}{all-in}"),
    ("check", "{player}: checks"),
    ("raise", "{player}: raises {amount} to {second}{all-in}"),
    ("bet", "{player}: bets {amount}{all-in}"),
    ("straddle", "{player}: (?:posts )?straddle {amount}{all-in}"),
    ("collect", r"{player} collected {amount} from (?:main |side )?pot(?:-\d)?"),
    ("show", r"{player}: shows {cards}(?: \(.*\))?"),
    ("muck", "{player}: mucks hand"),
    ("total", r"Total pot {amount}(?P<pots> Main pot [^|]*+)? ?" + _FEES),
    *DEALT,
    *STARRED_STREETS,
)


def _mend(record: Record) -> None:
    record.is_capped = bool(_CAP.search(record.header.text))
    # Some rooms call a straddle a big blind.
    if record.level:
        extra = record.of_kind["big blind"][1:]
        straddles = [post for post in extra if post.amounts[0].cents >= 2 * record.level[1]]
        record.rename(straddles, "straddle")
    for seat in record.seats.values():
        if seat.line.text.endswith(") [hero]"):  # where everyone's cards are dealt face up
            others = [each for each in record.of_kind["dealt"] if each.player != seat.player]
            record.rename(others, "show")


POKERSTARS = Site(
    name="PokerStars",
    header=pattern(r"PokerStars (?:\w+ ){0,2}(?:Hand|Game) #(?P<number>\w+)"),
    game=pattern(
        _OTHER_RULES + _NO_LIMIT + r"(?:\)? ?(?:{dash}[^()]*)?\(|, )"
        r"{amount}/{second}(?: {dash} {unused} Cap(?: {dash})?)?(?: [A-Z]{3}|\({unused}\))?\)"
    ),
    seat=pattern(
        r"{player} \({amount} in chips(?:, {second} bounty)?\)"
        r"(?: \[hero\])?(?P<away> (?:is sitting out|out of hand).*)?"
    ),
    grammar=Grammar(
        *PLAY,
        UNCALLED,
        ("ante", "{player}: posts (?:the )?(?:big blind )?ante {amount}{all-in}"),
        ("small blind", "{player}: posts small blind {amount}{all-in}"),
        ("big blind", "{player}: posts big blind {amount}{all-in}"),
        ("dead blind", "{player}: posts (?:small & big blinds|missed blind) {amount}{all-in}"),
        ("cash-out", r"{player} cashed out the hand for {amount}(?: \| Cash Out Fee {unused})?"),
        # The rest are GGPoker's.
        ("drop", "Cash Drop to Pot ?: total {amount}"),
        ("bet", "{player}: bet & muck {amount}{all-in}"),
        ("muck", "{player}: bet & muck folds"),
        ("hedge", "{player}: chooses to EV cashout"),
        ("hedge", "{player}: gets? an all-in insurance .*"),
        ("site pays", r"{player}: receives cashout \({amount}\)"),
        ("site pays", r"{player}: \D* compensation of all-in insurance \({amount}\)"),
        ("site takes", r"{player}: pays cashout risk \({amount}\)"),
        ("site takes", r"{player}: pays? premium of all-in insurance \({amount}\)"),
    ),
    mend=_mend,
)

# Its text gives no bounties.
GGPOKER = POKERSTARS._replace(
    name="GGPoker", header=pattern(r"(?:GG ?)?Poker Hand #(?P<number>\w+)")
)

OTHER_ROOMS = POKERSTARS._replace(
    header=pattern(
        r"(?P<room>\w[\w.-]{0,20}+(?: \w{1,20}+){0,3}) Hand #(?P<number>\w{1,30}+):.{0,200}?Limit"
    ),
)
