"""Awarding the pots, and checking every amount that its text states against that."""

import math
from itertools import product
from typing import NamedTuple

from ..._core.checks import brief
from .ledger import Ledger, Pot
from .record import CENTS, Amount, Event, Fault, Record, spelled
from .shown import Shown

HIGHEST_RAKE = 0.1  # of a cash game's pot, where the text does not state it


def pay_out(record: Record, ledger: Ledger, shown: Shown) -> tuple[list[float], int]:
    """What each seat takes from the pots, and the rake, in cents. The text must agree."""
    if not record.states_winnings or not ledger.pots:
        shares = _shares(record, ledger.players, shown, ledger.pots, collectors=set())
        return [share.even for share in shares.values()], 0
    collections = _from_balances(record, ledger) or record.of_kind["collect"]
    collections = [*collections, *_forfeits(record, ledger, shown, collections)]
    if not collections:
        raise Fault(record.end, "nobody collects the pot")
    collected = _sum_of(collections)

    # What the text does not return of an uncalled bet, it may count as one more pot.
    won_back = _uncalled_won(record, ledger, collections)
    pots = [*ledger.pots, Pot(won_back, (ledger.bettor,))] if won_back else ledger.pots
    whole = sum(pot.cents for pot in pots)
    rake = _rake(record, short_by=whole - collected.cents, whole=whole)
    _check_pots(record, pots, whole, rake)
    is_shortened = any(event.amounts[0].precision > CENTS for event in collections)
    if (rake or not record.is_tournament) and not is_shortened:
        collected = collected._replace(precision=0)  # money is exact, though $16.00 prints as $16
    if not collected.agrees_with(whole - rake):
        cause = f"{spelled(collected.cents)} is collected from a pot of {spelled(whole - rake)}"
        raise _disagreement(collections[-1], cause)

    collectors = {event.player for event in collections if event.amounts[0].cents}
    shares = _shares(record, ledger.players, shown, pots, collectors)
    won = _winnings(record, collections, shares, whole, rake)
    won[ledger.bettor] -= won_back
    return won, rake


def _from_balances(record: Record, ledger: Ledger) -> list[Event]:
    """What each player must have collected, to end with the stack that is stated."""
    collections = []
    for event in record.of_kind["balance"]:
        if event.player in ledger.players:
            [balance] = event.amounts
            behind = ledger.behind[ledger.players.index(event.player)]
            gained = balance.cents - behind - _cashout(record, event.player)
            if gained < 0:
                raise _disagreement(
                    event, f"the bets leave {brief(event.player)} {spelled(behind)}"
                )
            collections.append(event._replace(amounts=[balance._replace(cents=gained)]))
    return collections


def _forfeits(record: Record, ledger: Ledger, shown: Shown, collected: list[Event]) -> list[Event]:
    """What nobody collects was won for the site by those who cashed out. The record learns so."""
    cashers = {event.player: event for event in record.of_kind["cash-out"]}
    if not cashers.keys() & set(ledger.players):
        return []
    left = sum(pot.cents for pot in ledger.pots) - record.cents("rake") - _sum_of(collected).cents
    shares = _shares(record, ledger.players, shown, ledger.pots, collectors=set(cashers))
    claims = {player: share.even for player, share in shares.items() if player in cashers}
    forfeits = []
    for player in [player for player in claims if claims[player] and left > 0]:
        cents = round(left * claims[player] / sum(claims.values()))
        left -= cents
        del claims[player]
        forfeits.append(cashers[player]._replace(kind="site takes", amounts=[Amount(cents, 1)]))
        record.add(forfeits[-1])
    return forfeits


def _uncalled_won(record: Record, ledger: Ledger, collections: list[Event]) -> int:
    """The part of the uncalled bet that the text counts among its owner's winnings."""
    bettor, uncalled = ledger.players[ledger.bettor], ledger.uncalled
    if returns := record.of_kind["uncalled"]:
        returned = _sum_of(returns)
        # Some converters return the whole big blind in a walk, and the pot is less by as much.
        is_a_walk = len(ledger.in_hand) == 1 and returned.cents == record.cents("big blind", bettor)
        is_to_bettor = all(event.player == bettor for event in returns)
        if is_to_bettor and returned.agrees_with(uncalled):
            return 0
        if is_to_bettor and is_a_walk and returned.cents > uncalled:
            return uncalled - returned.cents
        due = f"{spelled(uncalled)} to {brief(bettor)}" if uncalled else "nothing"
        raise _disagreement(returns[0], f"the bets return {due}")

    excess = _sum_of(collections).cents + record.cents("rake") - sum(p.cents for p in ledger.pots)
    if record.is_tournament or record.of_kind["rake"] or record.of_kind["balance"]:
        return uncalled if excess > uncalled / 2 else 0
    # A rake that is not stated can hide a small bet. One that has a line of its own is won.
    own = [event.amounts[0].cents for event in collections if event.player == bettor]
    has_a_line = uncalled in own and len(ledger.in_hand) > 1
    return uncalled if excess > 0 or has_a_line or record.wins_have_uncalled else 0


def _rake(record: Record, *, short_by: int, whole: int) -> int:
    """All that the site takes from a pot, of which the collections fall `short_by` so much."""
    if not record.is_tournament and not record.of_kind["rake"]:
        return min(max(short_by, 0), math.ceil(HIGHEST_RAKE * whole))
    rake = record.cents("rake")
    return short_by if short_by == rake + record.cents("tax") else rake


class _Share(NamedTuple):
    """A seat's part of the pots, before the rake."""

    even: float  # if chips could be cut
    least: int  # with no odd chips
    most: int  # with all of them


def _shares(
    record: Record, players: list[str], shown: Shown, pots: list[Pot], collectors: set[str]
) -> dict[str, _Share]:
    """By player, in the order of the seats. Each board has an equal part of every pot."""
    are_whole = record.is_tournament or not any(pot.cents % CENTS for pot in pots)
    smallest_chip = CENTS if are_whole else 1
    shares = dict.fromkeys(players, _Share(0, 0, 0))
    for (cents, contenders), board in product(pots, shown.boards):
        winners = _winners(record, shown, board, [players[seat] for seat in contenders], collectors)
        ways = len(winners) * len(shown.boards)
        odd_chips = cents % (smallest_chip * ways) if ways > 1 else 0
        each = (cents - odd_chips) // ways
        for player in winners:
            even, least, most = shares[player]
            shares[player] = _Share(even + cents / ways, least + each, most + each + odd_chips)
    return shares


def _winners(
    record: Record, shown: Shown, board: list[str], contenders: list[str], collectors: set[str]
) -> list[str]:
    """Those with the best hand. One that is not shown loses, as does one mucked for nothing."""
    mucked = {event.player for event in record.of_kind["muck"]} - collectors
    live = [player for player in contenders if player not in mucked] or contenders
    if len(live) == 1:
        return live
    strengths = {each: shown.strength(each, board) for each in live if each in shown.holdings}
    if not strengths:
        raise Fault(record.end, "no hand is shown at the showdown")
    return [player for player in strengths if strengths[player] == max(strengths.values())]


def _winnings(
    record: Record, collections: list[Event], shares: dict[str, _Share], whole: int, rake: int
) -> list[float]:
    """[seat]: what each one takes from the pots.

    Sites have their own rules for odd chips, and for which pot pays the rake. So winnings that
    such a rule could explain stand as stated, if they add up. Otherwise they were rounded.
    """
    stated = dict.fromkeys(shares, 0.0)
    for player, share in shares.items():
        if own := [event for event in collections if event.player == player]:
            collected = _sum_of(own)
            _check_win(own[0], collected, share, rake)
            stated[player] = collected.cents
        elif share.least:
            cause = f"the cards give {brief(player)} {spelled(share.even)}, which is not collected"
            raise _disagreement(collections[-1], cause)
    for event in record.of_kind["won"]:
        _check_win(event, _sum_of([event]), shares[event.player], rake)

    is_up_to_the_site = rake or any(share.least < share.most for share in shares.values())
    if is_up_to_the_site and sum(stated.values()) == whole - rake:
        return list(stated.values())
    kept = 1 - rake / whole if rake else 1
    return [kept * share.even for share in shares.values()]


def _check_win(event: Event, stated: Amount, share: _Share, rake: int) -> None:
    if not stated.agrees_with(share.least - rake, share.most):
        raise _disagreement(event, f"the cards give {brief(event.player)} {spelled(share.even)}")


def _check_pots(record: Record, pots: list[Pot], whole: int, rake: int) -> None:
    """Sites state the total before the rake or after it, and each pot after its part of it."""
    for event in record.of_kind["total"]:
        [total] = event.amounts
        if not total.agrees_with(whole) and not total.agrees_with(whole - rake):
            raise _disagreement(event, f"the bets make a pot of {spelled(whole)}")
    for event in record.of_kind["pots"]:
        agree = [
            stated.agrees_with(pot.cents - rake, pot.cents)
            for stated, pot in zip(event.amounts, pots, strict=False)
        ]
        if len(event.amounts) != len(pots) or not all(agree):
            sizes = " and ".join(spelled(pot.cents) for pot in pots)
            raise _disagreement(event, f"the bets make pots of {sizes}")


def cashouts(record: Record, ledger: Ledger) -> list[int]:
    """[seat]: what the site paid for a cash-out or insurance, less what it took for one."""
    kinds = ("cash-out", "site pays", "site takes")
    settlements = [event for kind in kinds for event in record.of_kind[kind]]
    for event in settlements:
        if event.player not in ledger.players or not ledger.has_all_in:
            raise Fault(event.line, "this settles an all-in, and the player had none")
    for event in record.of_kind["hedge"]:
        if all(event.player != settled.player for settled in settlements):
            raise Fault(event.line, "no line says what this paid or cost: one is missing")
    return [_cashout(record, player) if settlements else 0 for player in ledger.players]


def _cashout(record: Record, player: str) -> int:
    paid = record.cents("cash-out", player) + record.cents("site pays", player)
    return paid - record.cents("site takes", player)


def _sum_of(events: list[Event]) -> Amount:
    """All the amounts in some events. Their roundings add up too."""
    amounts = [amount for event in events for amount in event.amounts]
    return Amount(sum(each.cents for each in amounts), sum(each.precision for each in amounts))


def _disagreement(event: Event, cause: str) -> Fault:
    return Fault(event.line, f"this does not add up: {cause}")
