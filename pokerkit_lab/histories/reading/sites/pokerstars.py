"""PokerStars, and the trackers and converters that write its format."""

from .grammar import Grammar, Site, pattern

_OTHER_RULES = r"(?<!6\+\s)(?<!Split\s)(?<!Swap\s)(?<!Showtime\s)"  # games named after hold'em

SITE = Site(
    name="PokerStars",
    header=pattern(r"PokerStars (?:\w+ ){0,2}(?:Hand|Game) #(?P<number>\w+)"),
    game=pattern(
        _OTHER_RULES + r"{hold'em} No Limit\)? ?(?:{dash}[^()]*)?"
        r"\({amount}/{second}(?: [A-Z]{3}|\({unused}\))?\)"
    ),
    seat=pattern(
        r"Seat (?P<seat>\d\d?): {player} \({amount} in chips(?:, {second} bounty)?\)"
        r"(?P<away> (?:is sitting out|out of hand).*)?"
    ),
    play=Grammar(
        ("fold", "{player}: folds(?: {cards})?"),
        ("ante", "{player}: posts (?:the )?(?:big blind )?ante {amount}{all-in}"),
        ("call", "{player}: calls {amount}{all-in}"),
        ("check", "{player}: checks"),
        ("raise", "{player}: raises {amount} to {second}{all-in}"),
        ("bet", "{player}: bets {amount}{all-in}"),
        ("small blind", "{player}: posts small blind {amount}{all-in}"),
        ("big blind", "{player}: posts big blind {amount}{all-in}"),
        ("deal", r"\*\*\* HOLE CARDS \*\*\*"),
        ("dealt", "Dealt to {player} {cards}"),
        ("dealt", "Dealt to {player}"),
        ("flop", r"\*\*\* FLOP \*\*\* {board}"),
        ("turn", r"\*\*\* TURN \*\*\* {board}"),
        ("river", r"\*\*\* RIVER \*\*\* {board}"),
        ("summary", r"\*\*\* SUMMARY \*\*\*"),
        ("uncalled", r"Uncalled bet \({amount}\) returned to {player}"),
        ("collect", r"{player} collected {amount} from (?:main |side )?pot(?:-\d)?"),
        ("show", r"{player}: shows {cards}(?: \(.*\))?"),
        ("muck", "{player}: mucks hand"),
        ("dead blind", "{player}: posts (?:small & big blinds|missed blind) {amount}{all-in}"),
        ("straddle", "{player}: (?:posts )?straddle .*"),
        ("cash drop", "Cash Drop to Pot .*"),
        ("two boards", r"\*\*\* FIRST .*"),
        ("cash-out", "{player} cashed out the hand .*"),
        # The rest are GGPoker's.
        ("hedge", "{player}: chooses to EV cashout"),
        ("hedge", "{player}: gets? an all-in insurance .*"),
        ("site pays", r"{player}: receives cashout \({amount}\)"),
        ("site pays", r"{player}: \D* compensation of all-in insurance \({amount}\)"),
        ("site takes", r"{player}: pays cashout risk \({amount}\)"),
        ("site takes", r"{player}: pays? premium of all-in insurance \({amount}\)"),
    ),
    summary=Grammar(
        ("total", r"Total pot {amount}(?P<pots> Main pot [^|]*+)? ?(?P<rake>\|.*)?"),
        ("board", "Board:? {board}"),
    ),
)
