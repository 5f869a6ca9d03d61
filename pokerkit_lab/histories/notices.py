"""The lines of a hand that are no part of its play: who is away, who went out, and for what.

Any other such line that names an amount may move money, and so refuses the hand.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .amounts import AMOUNT, read_amount
from .events import Fault, Line, Record
from .replay import DECISIONS
from .sites.grammar import pattern

_LEAVES = pattern("{player}(?<!:):? is sitting out")
_RETURNS = pattern("{player} has returned")
_FINISHES = pattern(
    r".+ finished the tournament in (?P<place>\d{1,7})\w\w place(?P<paid> and .*)?\.?"
)
_WINS = pattern(r".+ wins the tournament(?P<paid> and .*)?.*")
_PRIZE = pattern(r"receive[sd] {amount}")
_FIXED_BOUNTY = pattern(r".+ (?:wins|split) the {amount} bounty for eliminating .+")
_PROGRESSIVE_BOUNTY = pattern(
    r".+ wins {amount} for (?:eliminating|splitting) .+ bounty increases by {second} to .+"
)
# These have a number that is no amount, or money that is no part of the hand.
_HARMLESS = pattern(
    r"\b(?:joins|leaves|removed from) the table|\bto play after|connected\b|\bseconds\b"
    r"|\bhas (?:timed|returned)|\bsit(?:s|ting) out|\bre-?buys?\b|\badd-on\b|\btable deposit"
    r"|\bwins an? .*(?:entry|ticket)|\bfinished\b.*\bplace\b|^seat \d+:"
)
_AN_AMOUNT = re.compile(rf"(?<=[\s(\[/:]){AMOUNT}(?!\w)", re.IGNORECASE)


class Finish(NamedTuple):
    """A player's place in a tournament."""

    place: int
    cents: int | None  # their prize; None if it is not stated as money


class Knockout(NamedTuple):
    """What a bounty paid, in cents."""

    cash: int
    on_the_head: int  # of the winner


def check_for_money(record: Record) -> None:
    """Refuse a hand that has a line with an amount, unless we know what it means."""
    known = (_FINISHES, _WINS, _FIXED_BOUNTY, _PROGRESSIVE_BOUNTY)
    for line in record.unread:
        if not _AN_AMOUNT.search(line.text) or any(each.fullmatch(line.text) for each in known):
            continue
        names = [seat.player for seat in record.seats if line.text.startswith(seat.player)]
        after_name = line.text.removeprefix(max(names, key=len, default=""))
        if _AN_AMOUNT.search(after_name) and not _HARMLESS.search(after_name):
            raise Fault(line, "this may move money, and is no action that we know")


def away_by_player(record: Record) -> dict[str, set[str]]:
    """Who is sitting out at each player's first decision. It is empty if nobody ever is."""
    has_a_notice = any("sitting" in line.text.lower() for line in record.unread)
    if not has_a_notice and not any(seat.is_away for seat in record.seats):
        return {}
    decisions = [event for event in record.events if event.kind in DECISIONS]
    first_lines = {event.player: event.line for event in reversed(decisions)}
    return {player: _away_at(record, line) for player, line in first_lines.items()}


def _away_at(record: Record, moment: Line) -> set[str]:
    """The players who are sitting out when the text gets to a line."""
    away = {seat.player for seat in record.seats if seat.is_away}
    ever_return = set()
    for line in record.unread:
        is_past = line.number < moment.number
        if is_past and (leaves := _LEAVES.fullmatch(line.text)):
            away.add(leaves["player"])
        elif returns := _RETURNS.fullmatch(line.text):
            ever_return.add(returns["player"])
            if is_past:
                away.discard(returns["player"])
    bettors = {event.player for event in record.events if event.kind in ("call", "bet", "raise")}
    return away - (bettors - ever_return)  # one who bets with no word of a return was never away


def finishes(record: Record) -> Iterator[Finish]:
    """The place of each player whose tournament ends with this hand."""
    for line in record.unread:
        if found := _FINISHES.fullmatch(line.text):
            yield Finish(int(found["place"]), _prize(found["paid"]) if found["paid"] else 0)
        elif found := _WINS.fullmatch(line.text):
            yield Finish(1, _prize(found["paid"] or ""))


def _prize(words: str) -> int | None:
    found = _PRIZE.search(words)
    return _cents(found["amount"]) if found else None


def knockouts(record: Record) -> Iterator[Knockout]:
    """Each bounty that is won in this hand."""
    for line in record.unread:
        if found := _PROGRESSIVE_BOUNTY.fullmatch(line.text):
            cash, on_the_head = _cents(found["amount"]), _cents(found["second"])
        elif found := _FIXED_BOUNTY.fullmatch(line.text):
            cash, on_the_head = _cents(found["amount"]), 0
        else:
            continue
        if cash and on_the_head is not None:
            yield Knockout(cash, on_the_head)


def _cents(text: str) -> int | None:
    amount = read_amount(text)
    return None if amount is None else amount.cents
