"""The lines of a hand that are no part of its play: who is away, who went out, and for what.

Any other such line that names an amount may move money, and so refuses the hand.
"""

import re

from .grammar import AMOUNT, pattern
from .record import DECISIONS, Record, unknown_money

FINISH = pattern(
    r".+ (?:finished (?:the tournament )?in (?P<place>\d(?:[\s,]?\d){0,6})(?:\w{0,2} place)?"
    r"|wins the tournament)"
    r"(?P<prize>.*?receive[sd] {amount}.*|.*?)\.?"
)
BOUNTY = pattern(
    r".+ (?:wins|split) (?:the )?{amount} (?:bounty for eliminating .+"
    r"|for (?:eliminating|splitting) .+ bounty increases by {second} to .+)"
)
_PRESENCE = pattern("{player}(?<!:):? (?:(?P<leaves>is sitting out)|has returned)")
# These have a number that is no amount, or money that is no part of the hand.
HARMLESS = pattern(
    r"\b(?:joins|joined|leaves|left|removed from) the table|\bmoved from table|\bto play after"
    r"|connected\b|\bseconds\b|\btime bank"
    r"|\bhas (?:timed|returned)|\bsit(?:s|ting) out|\bre-?buys?\b|\badd-on\b|\btable deposit"
    r"|\bwins an? .*(?:entry|ticket)|\bfinished\b.*\bin \d|^seat \d+:"
)
_AN_AMOUNT = re.compile(rf"(?<=[\s(\[/:]){AMOUNT}(?!\w)", re.IGNORECASE)


def check_for_money(record: Record) -> None:
    """Refuse a hand that has a line with an amount, unless we know what it means."""
    for line in record.unread:
        if not _AN_AMOUNT.search(line.text) or FINISH.match(line.text) or BOUNTY.match(line.text):
            continue
        names = [player for player in record.seats if line.text.startswith(player)]
        after_name = line.text.removeprefix(max(names, key=len, default=""))
        if _AN_AMOUNT.search(after_name) and not HARMLESS.search(after_name):
            raise unknown_money(line)


def away_by_player(record: Record) -> dict[str, set[str]]:
    """Who is sitting out at each player's first decision. It is empty if nobody ever is."""
    # Each change is a line, a player, and whether they are away from there on.
    changes = [(seat.line, seat.player, True) for seat in record.seats.values() if seat.is_away]
    for line in record.unread:
        if found := _PRESENCE.fullmatch(line.text):
            changes.append((line, found["player"], bool(found["leaves"])))
    if not changes:
        return {}
    # One who bets, with no word of a return, was never away.
    bettors = {event.player for event in record.events if event.kind in ("call", "bet", "raise")}
    never_away = bettors - {player for _line, player, leaves in changes if not leaves}
    away = {}
    for event in record.events:
        if event.kind in DECISIONS and event.player not in away:
            is_away = {player: leaves for line, player, leaves in changes if line < event.line}
            away[event.player] = {player for player in is_away if is_away[player]} - never_away
    return away
