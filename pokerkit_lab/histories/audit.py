"""Paying out a replayed hand, and checking every amount that its text states against that."""

from typing import NamedTuple

from .._core.checks import brief
from .amounts import CENTS, Amount, spelled
from .events import Event, Fault, Record
from .pots import Pot, make_pots, winners_of
from .replay import Replay
from .shown import Shown

HIGHEST_RAKE = 0.1  # of a cash game's pot, where the text does not state it


class Payout(NamedTuple):
    """Where a hand's chips went, in cents."""

    pots: list[Pot]  # from the main pot up
    uncalled: Pot
    rake: int
    won: list[float]  # [seat]: from the pots, after the rake


def pay_out(record: Record, players: list[str], replay: Replay, shown: Shown) -> Payout:
    """Settle a hand. Anything that its text states otherwise is a fault."""
    pots, uncalled = make_pots(record, replay)
    [bettor] = uncalled.contenders
    collections = record.of_kind("collect")
    if not collections:
        raise Fault(record.of_kind("summary")[0].line, "nobody collects the pot")
    collected = _sum_of(collections)
    rake = _sum_of(record.of_kind("rake")).cents

    # Where no line returns the uncalled bet, the text may count it as one more pot.
    returns = record.of_kind("uncalled")
    _check_returns(returns, players[bettor], uncalled.cents)
    excess = collected.cents + rake - _cents_in(pots)
    is_uncalled_won = not returns and excess > uncalled.cents / 2 > 0
    stated_pots = [*pots, uncalled] if is_uncalled_won else pots
    whole = _cents_in(stated_pots)

    if not record.is_tournament and not record.of_kind("rake"):
        rake = min(max(whole - collected.cents, 0), int(HIGHEST_RAKE * whole))
    _check_pots(record, stated_pots, rake)
    is_shortened = any(event.amounts[0].precision > CENTS for event in collections)
    if (rake or not record.is_tournament) and not is_shortened:
        collected = collected._replace(precision=0)  # money is exact, though $16.00 prints as $16
    if not collected.agrees_with(whole - rake):
        cause = f"{spelled(collected.cents)} is collected from a pot of {spelled(whole - rake)}"
        raise _disagreement(collections[-1], cause)
    won = _winnings(record, players, _shares(record, players, shown, stated_pots), rake)
    if is_uncalled_won:
        won[bettor] -= uncalled.cents
    return Payout(pots, uncalled, rake, won)


class _Share(NamedTuple):
    """A seat's part of the pots, before the rake."""

    even: float  # if chips could be cut
    least: int  # with no odd chips
    most: int  # with all of them


def _shares(record: Record, players: list[str], shown: Shown, pots: list[Pot]) -> list[_Share]:
    smallest_chip = CENTS if record.is_tournament else 1
    shares = [_Share(0, 0, 0)] * len(players)
    for pot, winners in zip(pots, winners_of(pots, record, players, shown), strict=True):
        count = len(winners)
        odd_chips = pot.cents % (smallest_chip * count) if count > 1 else 0
        each = (pot.cents - odd_chips) // count
        for seat in winners:
            even, least, most = shares[seat]
            shares[seat] = _Share(even + pot.cents / count, least + each, most + each + odd_chips)
    return shares


def _winnings(record: Record, players: list[str], shares: list[_Share], rake: int) -> list[float]:
    """[seat]: what each one takes from the pots.

    Sites have their own rules for odd chips, and for which pot pays the rake. So winnings that
    such a rule could explain stand as stated, if they add up. Otherwise they were rounded.
    """
    collections = record.of_kind("collect")
    stated = [0.0] * len(players)
    for seat, (player, share) in enumerate(zip(players, shares, strict=True)):
        own = [event for event in collections if event.player == player]
        if own:
            collected = _sum_of(own)
            _check_win(own[0], player, collected, share, rake)
            stated[seat] = collected.cents
        elif share.least:
            cause = f"the cards give {brief(player)} {spelled(share.even)}, which is not collected"
            raise _disagreement(collections[-1], cause)
    for event in record.of_kind("won"):
        _check_win(event, event.player, event.amounts[0], shares[players.index(event.player)], rake)

    whole = round(sum(share.even for share in shares))
    is_up_to_the_site = rake or any(share.least < share.most for share in shares)
    if is_up_to_the_site and sum(stated) == whole - rake:
        return stated
    kept = 1 - rake / whole if rake else 1
    return [kept * share.even for share in shares]


def _check_win(event: Event, player: str, stated: Amount, share: _Share, rake: int) -> None:
    if not stated.agrees_with(share.least - rake, share.most):
        raise _disagreement(event, f"the cards give {brief(player)} {spelled(share.even)}")


def _check_returns(returns: list[Event], bettor: str, uncalled: int) -> None:
    if not returns:
        return
    is_to_bettor = all(event.player == bettor for event in returns)
    if not is_to_bettor or not _sum_of(returns).agrees_with(uncalled):
        due = f"{spelled(uncalled)} to {brief(bettor)}" if uncalled else "nothing"
        raise _disagreement(returns[0], f"the bets return {due}")


def _check_pots(record: Record, pots: list[Pot], rake: int) -> None:
    """Sites state the total before the rake or after it, and each pot after its part of it."""
    whole = _cents_in(pots)
    for event in record.of_kind("total"):
        [total] = event.amounts
        if not total.agrees_with(whole) and not total.agrees_with(whole - rake):
            raise _disagreement(event, f"the bets make a pot of {spelled(whole)}")
    for event in record.of_kind("pots"):
        agree = [
            stated.agrees_with(pot.cents - rake, pot.cents)
            for stated, pot in zip(event.amounts, pots, strict=False)
        ]
        if len(event.amounts) != len(pots) or not all(agree):
            sizes = " and ".join(spelled(pot.cents) for pot in pots)
            raise _disagreement(event, f"the bets make pots of {sizes}")


def cashouts(record: Record, players: list[str]) -> list[int]:
    """[seat]: what the site paid for a cash-out or insurance, less what it took for one."""
    paid = [0] * len(players)
    settled = set()
    for kind, sign in (("site pays", 1), ("site takes", -1)):
        for event in record.of_kind(kind):
            if event.player not in players or not record.of_kind("show"):
                raise Fault(event.line, "this settles an all-in, and the player had none")
            paid[players.index(event.player)] += sign * event.amounts[0].cents
            settled.add(event.player)
    for event in record.of_kind("hedge"):
        if event.player not in settled:
            raise Fault(event.line, "no line says what this paid or cost: one is missing")
    return paid


def _cents_in(pots: list[Pot]) -> int:
    return sum(pot.cents for pot in pots)


def _sum_of(events: list[Event]) -> Amount:
    """All the amounts in some events. Their roundings add up too."""
    cents = precision = 0
    for event in events:
        for amount in event.amounts:
            cents += amount.cents
            precision += amount.precision
    return Amount(cents, precision)


def _disagreement(event: Event, cause: str) -> Fault:
    return Fault(event.line, f"this does not add up: {cause}")
