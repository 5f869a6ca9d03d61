"""GGPoker, which follows PokerStars but for its header. Its text gives no bounties."""

from dataclasses import replace

from . import pokerstars
from .grammar import pattern

SITE = replace(
    pokerstars.SITE, name="GGPoker", header=pattern(r"(?:GG ?)?Poker Hand #(?P<number>\w+)")
)
