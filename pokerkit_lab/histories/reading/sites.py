"""The sites whose text we read. To add one, describe its lines as `grammar` says, and list it."""

from dataclasses import replace

from .grammar import Grammar, Site, pattern

_OTHER_RULES = r"(?<!6\+\s)(?<!Split\s)(?<!Swap\s)(?<!Showtime\s)"  # games named after hold'em

# Trackers and converters write this format too.
_POKERSTARS = Site(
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

# Only its header differs. Its text gives no bounties.
_GGPOKER = replace(
    _POKERSTARS, name="GGPoker", header=pattern(r"(?:GG ?)?Poker Hand #(?P<number>\w+)")
)

# An uncalled bet is not returned, but is won back with the pot.
_WINAMAX = Site(
    name="Winamax",
    header=pattern(r"Winamax Poker {dash} (?:.*HandId: #(?P<number>[\w-]+))?"),
    game=pattern(r"{dash} {hold'em} no limit \((?:{unused}/)?{amount}/{second}\)"),
    seat=pattern(r"Seat (?P<seat>\d\d?): {player} \({amount}(?:, {second} bounty)?\)"),
    play=Grammar(
        ("fold", "{player} folds"),
        ("ante", "{player} posts ante {amount}{all-in}"),
        ("call", "{player} calls {amount}{all-in}"),
        ("check", "{player} checks"),
        ("raise", "{player} raises {amount} to {second}{all-in}"),
        ("bet", "{player} bets {amount}{all-in}"),
        ("small blind", "{player} posts small blind {amount}(?: out of position)?{all-in}"),
        ("big blind", "{player} posts big blind {amount}(?: out of position)?{all-in}"),
        ("deal", r"\*\*\* PRE-FLOP \*\*\*"),
        ("dealt", "Dealt to {player} {cards}"),
        ("dealt", "Dealt to {player}"),
        ("flop", r"\*\*\* FLOP \*\*\* {board}"),
        ("turn", r"\*\*\* TURN \*\*\* {board}"),
        ("river", r"\*\*\* RIVER \*\*\* {board}"),
        ("summary", r"\*\*\* SUMMARY \*\*\*"),
        ("collect", r"{player} collected {amount} from (?:main |side )?pot(?: \d)?"),
        ("show", r"{player} shows {cards}(?: \(.*\))?"),
    ),
    summary=Grammar(
        ("total", r"Total pot {amount} ?(?P<rake>\|.*)?"),
        ("board", "Board:? {board}"),
    ),
)

_BRANDS_OF_888 = "888|Cassava|Pacific|LuckyAce|Snap"

# A raise gives the chips added, and no line marks an all-in. The text states neither the pot nor
# the rake, and lists an uncalled bet as won, or not at all.
_888 = Site(
    name="888",
    header=pattern(rf"\*+ (?:{_BRANDS_OF_888}).{{0,30}} Hand History for Game (?P<number>\w+)"),
    game=pattern("(?m)^{amount}/{second} Blinds No Limit {hold'em}"),
    seat=pattern(r"Seat (?P<seat>\d\d?): {player} \( ?{amount} ?\)"),
    play=Grammar(
        ("fold", "{player} folds"),
        ("ante", r"{player} posts ante \[ ?{amount} ?\]"),
        ("call", r"{player} calls \[ ?{amount} ?\]"),
        ("check", "{player} checks"),
        ("bet", r"{player} bets \[ ?{amount} ?\]"),
        ("bet", r"{player} raises \[ ?{amount} ?\]"),
        ("small blind", r"{player} posts small blind \[ ?{amount} ?\]"),
        ("big blind", r"{player} posts big blind \[ ?{amount} ?\]"),
        ("deal", r"\*\* Dealing down cards \*\*"),
        ("dealt", "Dealt to {player} {cards}"),
        ("dealt", "Dealt to {player}"),
        ("flop", r"\*\* Dealing flop \*\* {board}"),
        ("turn", r"\*\* Dealing turn \*\* {board}"),
        ("river", r"\*\* Dealing river \*\* {board}"),
        ("summary", r"\*\* Summary \*\*"),
        ("dead blind", r"{player} posts dead blind \[ ?{amount}(?: \+ {second})? ?\]"),
    ),
    summary=Grammar(
        ("collect", r"{player} collected \[ ?{amount} ?\]"),
        ("show", "{player} shows {cards}"),
        ("muck", "{player} mucks {cards}"),
        ("muck", "{player} did not show his hand"),
    ),
    result="collect",
)

SITES = (_POKERSTARS, _GGPOKER, _WINAMAX, _888)
