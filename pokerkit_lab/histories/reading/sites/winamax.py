"""Winamax. An uncalled bet is not returned, but is won back with the pot."""

from ..grammar import DEALT, STARRED_STREETS, Grammar, Site, pattern

WINAMAX = Site(
    name="Winamax",
    header=pattern(r"Winamax Poker {dash} (?:.{0,300}?HandId: #(?P<number>[\w-]+))?"),
    game=pattern(r"{dash} {hold'em} no limit \((?:{unused}/)?{amount}/{second}\)"),
    tournament=pattern(r'Tournament ["“«](?:.*\nTable: .*\((?P<number>\d+)\)#)?'),
    seat=pattern(r"{player} \({amount}(?:, {second} bounty)?\)"),
    grammar=Grammar(
        ("drop", "Escape to Pot ?: total {amount}"),
        ("ante", "{player} posts ante {amount}{all-in}"),
        ("small blind", "{player} posts small blind {amount}(?: out of position)?{all-in}"),
        ("big blind", "{player} posts big blind {amount}(?: out of position)?{all-in}"),
        ("fold", "{player} folds"),
        ("check", "{player} checks"),
        ("call", "{player} calls {amount}{all-in}"),
        ("bet", "{player} bets {amount}{all-in}"),
        ("raise", "{player} raises {amount} to {second}{all-in}"),
        ("show", r"{player} shows {cards}(?: \(.*\))?"),
        ("collect", r"{player} collected {amount} from (?:main |side )?pot(?: \d)?"),
        ("total", r"Total pot {amount} ?(?P<rake>\|.*)?"),
        *DEALT,
        *STARRED_STREETS,
    ),
    lists_newcomers=True,
)
