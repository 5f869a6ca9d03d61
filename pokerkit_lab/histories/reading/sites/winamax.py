"""Winamax. An uncalled bet is not returned, but is won back with the pot."""

from .grammar import Grammar, Site, pattern

SITE = Site(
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
