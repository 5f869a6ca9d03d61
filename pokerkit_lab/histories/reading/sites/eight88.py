"""888 and its other brands. A raise gives the chips added, and no line marks an all-in.

The text states neither the pot nor the rake, and lists an uncalled bet as won, or not at all.
"""

from .grammar import Grammar, Site, pattern

_BRANDS = "888|Cassava|Pacific|LuckyAce|Snap"

SITE = Site(
    name="888",
    header=pattern(rf"\*+ (?:{_BRANDS}).{{0,30}} Hand History for Game (?P<number>\w+)"),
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
