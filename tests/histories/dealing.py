"""Hands that PokerKit deals and settles, written out in each site's words."""

import warnings
from dataclasses import dataclass, field

import pokerkit as pk

from pokerkit_lab.cards import CARD_NAMES

_BY_HAND = {pk.Automation.HOLE_DEALING, pk.Automation.BOARD_DEALING, pk.Automation.CARD_BURNING}
_AUTOMATIONS = tuple(set(pk.Automation) - _BY_HAND)


@dataclass
class Deal:
    """A hand. Lists are by seat, in order of action before the flop."""

    players: list
    stacks: list
    blinds: tuple
    ante: int
    bb_ante: int
    cards: list
    board: list = field(default_factory=list)
    steps: list = field(default_factory=list)  # (seat, kind, chips added, to, by, is all-in)
    net: list = field(default_factory=list)

    def paid(self, seat):
        return sum(step[2] for step in self.steps if step[0] == seat)

    @property
    def in_hand(self):
        folded = {step[0] for step in self.steps if step[1] == "fold"}
        return [seat for seat in range(len(self.players)) if seat not in folded]

    @property
    def uncalled(self):
        """The seat, and the chips."""
        bets = [self.paid(seat) for seat in range(len(self.players))]
        bets[-1] -= self.bb_ante
        second, highest = sorted(bets)[-2:]
        return bets.index(highest), highest - second


def at_random(rng):
    """A player who does anything that is legal. Each choice is "fold", "call", or a bet's size."""

    def choose(state, _deal, _seat):
        choices = ["call", "call"] + ["fold"] * 2 * bool(state.checking_or_calling_amount)
        if state.can_complete_bet_or_raise_to():
            least = state.min_completion_betting_or_raising_to_amount
            choices += [least, state.max_completion_betting_or_raising_to_amount]
        return rng.choice(choices)

    return choose


def play(rng, players, stacks, choose, *, blinds=(50, 100), ante=0, bb_ante=0, deck=()):
    """A hand played to its end. `deck` fixes the first cards: two a seat, and then the board."""
    count = len(players)
    rest = [card for card in CARD_NAMES if card not in deck]
    deck = [*deck, *rng.sample(rest, len(rest))]
    cards = [deck[2 * seat : 2 * seat + 2] for seat in range(count)]
    deal = Deal(list(players), list(stacks), blinds, ante, bb_ante, cards)
    seat_of = [1, 0] if count == 2 else [count - 2, count - 1, *range(count - 2)]  # by PokerKit's
    antes = {1: bb_ante} if bb_ante else ante
    in_its_order = [stacks[seat] for seat in seat_of]
    state = pk.NoLimitTexasHoldem.create_state(
        _AUTOMATIONS, not bb_ante, antes, blinds, blinds[1], in_its_order, count
    )
    behind = list(stacks)

    def note(seat, kind, added=0, to=0, by=0):
        behind[seat] -= added
        deal.steps.append((seat, kind, added, to, by, bool(added) and not behind[seat]))

    for seat in range(count):
        if due := bb_ante * (seat == count - 1) or ante:
            note(seat, "ante", min(due, behind[seat]))
    for seat, kind, due in zip(range(count)[-2:], ("small", "big"), blinds, strict=True):
        if behind[seat]:
            note(seat, kind, min(due, behind[seat]))
    deal.steps.append((None, "deal", 0, 0, 0, False))

    to_come = deck[2 * count :]
    with warnings.catch_warnings(action="ignore"):  # it warns of cards that it did not choose
        for index, seat in enumerate(seat_of):
            state.deal_hole("".join(cards[seat]), index)
        while state.status:
            if state.can_burn_card():
                state.burn_card("??")
                street = to_come[len(deal.board) : max(len(deal.board) + 1, 3)]
                deal.board += street
                deal.steps.append((None, f"board {len(deal.board)}", 0, 0, 0, False))
                state.deal_board("".join(street))
                continue
            seat = seat_of[state.actor_index]
            so_far, highest = state.bets[state.actor_index], max(state.bets)
            choice = choose(state, deal, seat)
            if choice == "fold":
                state.fold()
                note(seat, "fold")
            elif choice == "call":
                added = state.check_or_call().amount
                note(seat, "call" if added else "check", added)
            else:
                state.complete_bet_or_raise_to(choice)
                note(seat, "raise" if highest else "bet", choice - so_far, choice, choice - highest)
    deal.net = [state.payoffs[seat_of.index(seat)] for seat in range(count)]
    return deal


_STARS = {
    "head": "PokerStars Hand #{number}: Tournament #4100, $9.20+$0.80 USD Hold'em No Limit - "
    "Level {level} ({small}/{big}) - 2026/03/14 20:{minute:02}:00 ET\n"
    "Table '4100 1' {size}-max Seat #{button} is the button",
    "seat": "Seat {seat}: {name} ({chips} in chips{bounty})",
    "ante": "{name}: posts the ante {chips}{all_in}",
    "small": "{name}: posts small blind {chips}{all_in}",
    "big": "{name}: posts big blind {chips}{all_in}",
    "deal": "*** HOLE CARDS ***\nDealt to {hero} [{held}]",
    "fold": "{name}: folds",
    "check": "{name}: checks",
    "call": "{name}: calls {chips}{all_in}",
    "bet": "{name}: bets {chips}{all_in}",
    "raise": "{name}: raises {by} to {to}{all_in}",
    "uncalled": "Uncalled bet ({chips}) returned to {name}",
    "board 3": "*** FLOP *** [{flop}]",
    "board 4": "*** TURN *** [{flop}] [{turn}]",
    "board 5": "*** RIVER *** [{flop} {turn}] [{river}]",
    "showdown": "*** SHOW DOWN ***",
    "show": "{name}: shows [{cards}]",
    "collect": "{name} collected {chips} from pot",
    "end": "*** SUMMARY ***\nTotal pot {chips} | Rake 0",
    "won": "Seat {seat}: {name} collected ({chips})",
}
WORDS = {
    "PokerStars": _STARS,
    "GGPoker": _STARS
    | {
        "head": "Poker Hand #{number}: Tournament #77, Sunday No Limit Hold'em [Day 1] "
        "Hold'em No Limit - Level{level}({small}/{big}) - 2026/03/14 20:00:00\n"
        "Table '3' {size}-max Seat #{button} is the button",
        "end": "*** SUMMARY ***\nTotal pot {chips} | Rake 0 | Jackpot 0 | Bingo 0",
    },
    "Winamax": {kind: words.replace("{name}:", "{name}") for kind, words in _STARS.items()}
    | {
        "head": 'Winamax Poker - Tournament "Minuit" buyIn: 4,50€ + 0,50€ level: {level} - '
        "HandId: #{number} - Holdem no limit ({ante}/{small}/{big}) - 2026/03/14 20:00:00 UTC\n"
        "Table: 'Minuit(9)#0' {size}-max (real money) Seat #{button} is the button",
        "seat": "Seat {seat}: {name} ({chips}{bounty})",
        "ante": "{name} posts ante {chips}{all_in}",
        "deal": "Dealt to {hero} [{held}]\n*** PRE-FLOP ***",
        "uncalled": None,  # it is won
        "board 4": "*** TURN *** [{flop}][{turn}]",
        "end": "*** SUMMARY ***\nTotal pot {chips} | No rake",
        "won": "Seat {seat}: {name} won {chips}",
    },
    "888": {
        "head": "#Game No : {number}\n***** 888poker Hand History for Game {number} *****\n"
        "{small}/{big} Blinds No Limit Holdem - *** 14 03 2026 20:00:00\n"
        "Tournament #5 $1 + $0.10 - Table #1 (Real Money)\nSeat {button} is the button",
        "seat": "Seat {seat}: {name} ( {chips} )",
        "ante": "{name} posts ante [{chips}]",
        "small": "{name} posts small blind [{chips}]",
        "big": "{name} posts big blind [{chips}]",
        "deal": "** Dealing down cards **\nDealt to {hero} [ {held} ]",
        "fold": "{name} folds",
        "check": "{name} checks",
        "call": "{name} calls [{chips}]",
        "bet": "{name} bets [{chips}]",
        "raise": "{name} raises [{chips}]",
        "uncalled": "",  # it is not mentioned
        "board 3": "** Dealing flop ** [ {flop} ]",
        "board 4": "** Dealing turn ** [ {turn} ]",
        "board 5": "** Dealing river ** [ {river} ]",
        "summary": "** Summary **",
        "show": "{name} shows [ {cards} ]",
        "collect": "{name} collected [ {chips} ]",
    },
}


def write(deal, site="PokerStars", *, hero=0, number=1, chairs=None, amount=str, **more):
    """A deal's text, in a site's words. `chairs` numbers the seats, and `amount` prints chips."""
    words = WORDS[site] if isinstance(site, str) else site
    count = len(deal.players)
    chairs = chairs or range(1, count + 1)
    joined = (", " if site == "888" else " ").join
    bounties = more.pop("bounties", None)
    facts = {
        "number": number,
        "level": 1,
        "minute": 0,
        "size": max(chairs),
        "small": amount(deal.blinds[0]),
        "big": amount(deal.blinds[1]),
        "ante": amount(deal.ante),
        "button": chairs[max(count - 3, 0)],
        "hero": deal.players[hero],
        "held": joined(deal.cards[hero]),
        "flop": joined(deal.board[:3]),
        "turn": joined(deal.board[3:4]),
        "river": joined(deal.board[4:]),
    } | more
    lines = []

    def say(kind, seat=None, chips=0, to=0, by=0, is_all_in=False):
        own = {"chips": amount(chips), "to": amount(to), "by": amount(by)}
        if seat is not None:
            own |= {"name": deal.players[seat], "seat": chairs[seat]}
            own |= {"cards": joined(deal.cards[seat])}
            own |= {"bounty": f", ${bounties[seat]} bounty" if bounties else ""}
        if is_all_in and f"all-in {kind}" in words:
            kind = f"all-in {kind}"
        if words.get(kind):
            lines.append(words[kind].format(**facts, **own, all_in=" and is all-in" * is_all_in))

    say("head")
    for seat in sorted(range(count), key=chairs.__getitem__):
        say("seat", seat, deal.stacks[seat])
    bettor, uncalled = deal.uncalled
    last_move = max(at for at, step in enumerate(deal.steps) if "board" not in step[1])
    for at, (seat, kind, *sizes) in enumerate(deal.steps):
        say(kind, seat, *sizes)
        if at == last_move and uncalled:
            say("uncalled", bettor, uncalled)
    say("summary")
    if len(deal.in_hand) > 1:
        say("showdown")
        for seat in deal.in_hand:
            say("show", seat)
    won = [net + deal.paid(seat) for seat, net in enumerate(deal.net)]
    if words["uncalled"] is not None:
        won[bettor] -= uncalled
    winners = [seat for seat in range(count) if won[seat]]
    for seat in winners:
        say("collect", seat, won[seat])
    say("end", chips=sum(won))
    for seat in winners:
        say("won", seat, won[seat])
    for seat in range(count):
        say("balance", seat, deal.stacks[seat] + deal.net[seat])
    return "\n".join(lines) + "\n"
