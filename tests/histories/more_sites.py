"""A deal in each of the formats that `dealing.WORDS` lacks."""

import dataclasses
import re
from xml.sax.saxutils import quoteattr

from .dealing import WORDS, write

_STARS = WORDS["PokerStars"]
_BARE = {kind: words.replace("{name}:", "{name}") for kind, words in _STARS.items()}
_BETS = ("call", "bet", "raise")
_POSTS = ("ante", "small", "big")

_COINPOKER = _STARS | {
    "head": "CoinPoker Hand #{number}: NLH ({small}/{big}/{ante}) 2026/03/14 20:00:00 CEST\n"
    "Tournament '₮1 Dash' '41' {size}-max Seat #{button} is the button",
    "ante": "{name}: posts ante {chips}",
    "all-in ante": "{name}: posts ante {chips} ALLIN",
    "all-in small": "{name}: posts small blind {chips} ALLIN",
    "all-in big": "{name}: posts big blind {chips} ALLIN",
    **{f"all-in {kind}": "{name}: ALLIN {chips}" for kind in _BETS},
    "uncalled": "{name}: RETURN {chips}",
    "end": "*** SUMMARY ***\nTotal pot {chips}\nGame ended: 2026/03/14 20:01:00 CEST",
    "won": "Seat {seat}: {name} won ({chips})",
}
_WPN = _BARE | {
    "head": "Game Hand #{number} - Tournament #41 - Holdem (No Limit) - Level 1 ({small}/{big}) - "
    "2026/03/14 20:00:00 UTC\nTable '1' {size}-max Seat #{button} is the button",
    "seat": "Seat {seat}: {name} ({chips})",
    "ante": "{name} posts ante {chips}",
    "small": "{name} posts the small blind {chips}{all_in}",
    "big": "{name} posts the big blind {chips}{all_in}",
    "raise": "{name} raises {chips} to {to}{all_in}",
    "showdown": "*** SHOW DOWN ***\nMain pot 1.00\nSide pot(1) 2.00",
    "collect": "",
    "end": "*** SUMMARY ***\nTotal pot {chips}",
    "won": "Seat {seat}: {name} did not show and won {chips}",
}
_OLD_WPN = {
    "head": "Game started at: 2026/3/14 20:0:0\n"
    "Game ID: {number} {small}/{big} $5 Turbo, Table 1 (Hold'em)\nSeat {button} is the button",
    "seat": "Seat {seat}: {name} ({chips}).",
    "ante": "Player {name} ante ({chips})",
    "small": "Player {name} has small blind ({chips})",
    "big": "Player {name} has big blind ({chips})",
    "deal": "Player {hero} received card: [{held:.2}]\nPlayer {hero} received card: [{second}]",
    "fold": "Player {name} folds",
    "check": "Player {name} checks",
    **{kind: f"Player {{name}} {kind}s ({{chips}})" for kind in _BETS},
    **{f"all-in {kind}": "Player {name} allin ({chips})" for kind in _BETS},
    **{kind: _STARS[kind].replace("* [", "*: [") for kind in ("board 3", "board 4", "board 5")},
    "uncalled": _STARS["uncalled"],
    "summary": "------ Summary ------",
    "show": "Player {name} shows: High card [{cards}]. Bets: 1. Collects: 0. Loses: 1.",
    "collect": "*Player {name} mucks (does not show cards). Bets: 1. Collects: {chips}. Wins: 1.",
}
_PARTYPOKER = {kind: words for kind, words in WORDS["888"].items() if kind != "summary"} | {
    "head": "Game #{number} starts.\n\n#Game No : {number}\n"
    "***** Hand History for Game {number} *****\n"
    "NL Texas Hold'em €2 EUR Buy-in - Saturday, March 14, 20:00:00 CET 2026\n"
    "Table Dash (4100) Table #1 (Real Money)\nSeat {button} is the button",
    "deal": "Blinds({small}/{big})\n" + WORDS["888"]["deal"],
    **{f"all-in {kind}": "{name} is all-In  [{chips}]" for kind in _BETS},
    "collect": "{name} wins {chips} chips from the main pot with one pair.",
}
_PARTYPOKER_EXPORT = {
    kind: words.replace("[{chips}]", "({chips})") for kind, words in WORDS["888"].items()
} | {
    "head": "***** Hand History For Game {number} *****\n{small}/{big} Tourney Texas Holdem Game "
    "Table (NL) (MTT Tournament #4100) (Buyin $5.0 + $0.5) - Sat Mar 14 20:00:00 EDT 2026\n"
    "Table (4100) Table #2 (Real Money) -- Seat {button} is the button",
    "raise": "{name} raises {chips} to {to}",
    "collect": "",
    "balance": "{name} balance {chips}, lost 5 (folded)",
}
_IPOKER_TEXT = _STARS | {
    "head": "GAME #{number}: Texas Hold'em NL Tournament 2026-03-14 20:00:00\nTable Dash, 41, 42",
    "ante": "{name}: Post Ante {chips}",
    "small": "{name}: Post SB {chips}",
    "big": "{name}: Post BB {chips}",
    "fold": "{name}: Fold",
    "check": "{name}: Check",
    "call": "{name}: Call {chips}",
    "bet": "{name}: Bet {chips}",
    "raise": "{name}: Raise (NF) {to}",
    "uncalled": None,
    "summary": "*** SUMMARY ***",
    "showdown": "",
    "collect": "{name}: wins {chips}",
    "end": "",
    "won": "",
}
_IGNITION = {kind: words.replace("{name}:", "{name} :") for kind, words in _STARS.items()} | {
    "head": "Ignition Hand #{number}: HOLDEM Tournament #41 TBL#1, Turbo- Level 1 "
    "({small}/{big}) - 2026-03-14 20:00:00",
    "ante": "{name} : Ante chip {chips}",
    "small": "{name} : Small blind {chips}",
    "big": "{name} : Big blind {chips}",
    "deal": "*** HOLE CARDS ***\n{hero} : Card dealt to a spot [{held}]",
    "call": "{name} : Call {chips}",
    "raise": "{name} : Raises {chips} to {to}",
    **{f"all-in {kind}": "{name} : All-in {chips}" for kind in (*_POSTS, "call", "bet")},
    "all-in raise": "{name} : All-in(raise) {chips} to {to}",
    "uncalled": "{name} : Return uncalled portion of bet {chips}",
    "showdown": "",
    "show": "{name} : Card dealt to a spot [{cards}]\n{name} : Showdown [As Ks Qs Js Ts] (Flush)",
    "collect": "{name} : Hand Result {chips}",
    "end": "*** SUMMARY ***\nTotal Pot({chips})",
    "won": "Seat+{seat}: {name} {chips} [Does not show]",
}
_IPOKER_TYPES = {"fold": 0, "small": 1, "big": 2, "call": 3, "check": 4, "bet": 5, "ante": 15}


def _suit_first(text):
    return re.sub(
        r"\b([2-9TJQKA])([cdhs])\b", lambda m: m[2].upper() + m[1].replace("T", "10"), text
    )


def _button(deal):
    return max(len(deal.players) - 3, 0)


def _ipoker_text(deal, **more):
    text = _suit_first(write(deal, _IPOKER_TEXT, **more))
    return re.sub(rf"(Seat {_button(deal) + 1}: .*)", r"\1 DEALER", text)


def _ignition(deal, hero=0, **more):
    early = [f"UTG+{seat}" for seat in range(len(deal.players) - 3)]
    late = ["Dealer", "Small Blind", "Big Blind"][: 1 if len(deal.players) == 2 else 2]
    names = [*early, *late, "Big Blind"]
    names[hero] += " [ME]"
    return write(dataclasses.replace(deal, players=names), _IGNITION, hero=hero, **more)


def _ipoker(deal, hero=0, number=1, amount=str):
    """The actions of a round are not in order, as in real files."""
    names = list(map(quoteattr, deal.players))
    bettor, uncalled = deal.uncalled
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>\n<session sessioncode="1">\n<general>',
        "<client_version>25.1</client_version><gametype>Holdem NL</gametype>",
        f"<nickname>{names[hero][1:-1]}</nickname><tournamentname>Dash</tournamentname></general>",
        f'<game gamecode="{number}"><general><startdate>2026-03-14 20:00:00</startdate>',
        f"<smallblind>{deal.blinds[0]}</smallblind><bigblind>{deal.blinds[1]}</bigblind><players>",
    ]
    for seat, name in enumerate(names):
        won = deal.net[seat] + deal.paid(seat) - uncalled * (seat == bettor)
        sums = f'chips="{amount(deal.stacks[seat])}" win="{amount(won)}"'
        is_button = int(seat == _button(deal))
        lines.append(f'<player seat="{seat + 1}" name={name} {sums} dealer="{is_button}"/>')
    lines.append("</players></general><round>")
    start = len(lines)
    for place, (seat, kind, added, to, _by, is_all_in) in enumerate(deal.steps, 1):
        if seat is not None:
            code = 7 if is_all_in and kind in ("call", "bet") else _IPOKER_TYPES.get(kind, 23)
            chips = amount(to if code == 23 else added)
            lines.insert(
                start, f'<action no="{place}" player={names[seat]} type="{code}" sum="{chips}"/>'
            )
            continue
        lines.append("</round><round>")
        start = len(lines)
        if kind == "deal":
            for seat, name in enumerate(names):
                shows = seat == hero or (seat in deal.in_hand and len(deal.in_hand) > 1)
                held = _suit_first(" ".join(deal.cards[seat])) if shows else "X X"
                lines.append(f'<cards type="Pocket" player={name}>{held}</cards>')
        else:
            size = int(kind[-1])
            street = {3: "Flop", 4: "Turn", 5: "River"}[size]
            dealt = _suit_first(" ".join(deal.board[0 if size == 3 else size - 1 : size]))
            lines.append(f'<cards type="{street}">{dealt}</cards>')
    return "\n".join([*lines, "</round></game>", "</session>", ""])


def _in(words):
    def text(deal, hero=0, **more):
        return write(deal, words, hero=hero, second=deal.cards[hero][1], **more)

    return text


#: By format, whose first word is the site: a function like `write`.
WRITERS = {
    "CoinPoker": _in(_COINPOKER),
    "WPN": _in(_WPN),
    "WPN before 2019": _in(_OLD_WPN),
    "partypoker": _in(_PARTYPOKER),
    "partypoker export": _in(_PARTYPOKER_EXPORT),
    "iPoker": _ipoker,
    "iPoker text": _ipoker_text,
    "Ignition": _ignition,
}
