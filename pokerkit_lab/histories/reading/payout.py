"""Awarding the pots, and checking every amount that its text states against that."""

from typing import NamedTuple

from ..._core.checks import brief
from .ledger import Ledger, Pot
from .record import CENTS, Amount, Event, Fault, Record, spelled
from .shown import Shown

HIGHEST_RAKE = 0.1  # of a cash game's pot, where the text does not state it


def pay_out(record: Record, ledger: Ledger, shown: Shown) -> tuple[list[float], int]:
    """What each seat takes from the pots, and the rake, in cents. The text must agree."""
    collections = record.of_kind["collect"]
    if not collections:
        raise Fault(record.of_kind["summary"][0].line, "nobody collects the pot")
    collected = _sum_of(collections)
    rake = _sum_of(record.of_kind["rake"]).cents
    _check_returns(record.of_kind["uncalled"], ledger.players[ledger.bettor], ledger.uncalled)

    # Where no line returns the uncalled bet, the text may count it as one more pot.
    excess = collected.cents + rake - sum(pot.cents for pot in ledger.pots)
    is_uncalled_won = not record.of_kind["uncalled"] and excess > ledger.uncalled / 2 > 0
    pots = (
        [*ledger.pots, Pot(ledger.uncalled, (ledger.bettor,))] if is_uncalled_won else ledger.pots
    )
    whole = sum(pot.cents for pot in pots)

    if not record.is_tournament and not record.of_kind["rake"]:
        rake = min(max(whole - collected.cents, 0), int(HIGHEST_RAKE * whole))
    _check_pots(record, pots, whole, rake)
    is_shortened = any(event.amounts[0].precision > CENTS for event in collections)
    if (rake or not record.is_tournament) and not is_shortened:
        collected = collected._replace(precision=0)  # money is exact, though $16.00 prints as $16
    if not collected.agrees_with(whole - rake):
        cause = f"{spelled(collected.cents)} is collected from a pot of {spelled(whole - rake)}"
        raise _disagreement(collections[-1], cause)
    shares = _shares(record, ledger.players, shown, pots)
    won = _winnings(record, shares, whole, rake)
    if is_uncalled_won:
        won[ledger.bettor] -= ledger.uncalled
    return won, rake


class _Share(NamedTuple):
    """A seat's part of the pots, before the rake."""

    even: float  # if chips could be cut
    least: int  # with no odd chips
    most: int  # with all of them


def _shares(record: Record, players: list[str], shown: Shown, pots: list[Pot]) -> dict[str, _Share]:
    """By player, in the order of the seats."""
    smallest_chip = CENTS if record.is_tournament else 1
    shares = dict.fromkeys(players, _Share(0, 0, 0))
    for cents, contenders in pots:
        winners = _winners(record, shown, [players[seat] for seat in contenders])
        count = len(winners)
        odd_chips = cents % (smallest_chip * count) if count > 1 else 0
        each = (cents - odd_chips) // count
        for player in winners:
            even, least, most = shares[player]
            shares[player] = _Share(even + cents / count, least + each, most + each + odd_chips)
    return shares


def _winners(record: Record, shown: Shown, contenders: list[str]) -> list[str]:
    """Those with the best hand. One that is mucked, or not shown, loses."""
    mucked = {event.player for event in record.of_kind["muck"]}
    live = [player for player in contenders if player not in mucked] or contenders
    if len(live) == 1:
        return live
    known = [player for player in live if player in shown.holdings]
    if not known:
        raise Fault(record.of_kind["summary"][0].line, "no hand is shown at the showdown")
    strengths = {player: shown.strength(player) for player in known}
    return [player for player in known if strengths[player] == max(strengths.values())]


def _winnings(record: Record, shares: dict[str, _Share], whole: int, rake: int) -> list[float]:
    """[seat]: what each one takes from the pots.

    Sites have their own rules for odd chips, and for which pot pays the rake. So winnings that
    such a rule could explain stand as stated, if they add up. Otherwise they were rounded.
    """
    collections = record.of_kind["collect"]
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
        _check_win(event, event.amounts[0], shares[event.player], rake)

    is_up_to_the_site = rake or any(share.least < share.most for share in shares.values())
    if is_up_to_the_site and sum(stated.values()) == whole - rake:
        return list(stated.values())
    kept = 1 - rake / whole if rake else 1
    return [kept * share.even for share in shares.values()]


def _check_win(event: Event, stated: Amount, share: _Share, rake: int) -> None:
    if not stated.agrees_with(share.least - rake, share.most):
        raise _disagreement(event, f"the cards give {brief(event.player)} {spelled(share.even)}")


def _check_returns(returns: list[Event], bettor: str, uncalled: int) -> None:
    is_to_bettor = all(event.player == bettor for event in returns)
    if returns and not (is_to_bettor and _sum_of(returns).agrees_with(uncalled)):
        due = f"{spelled(uncalled)} to {brief(bettor)}" if uncalled else "nothing"
        raise _disagreement(returns[0], f"the bets return {due}")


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


def cashouts(record: Record, players: list[str]) -> list[int]:
    """[seat]: what the site paid for a cash-out or insurance, less what it took for one."""
    paid = [0] * len(players)
    settlements = record.of_kind["site pays"] + record.of_kind["site takes"]
    for event in settlements:
        if event.player not in players or not record.of_kind["show"]:
            raise Fault(event.line, "this settles an all-in, and the player had none")
        cents = event.amounts[0].cents
        paid[players.index(event.player)] += cents if event.kind == "site pays" else -cents
    for event in record.of_kind["hedge"]:
        if all(event.player != settled.player for settled in settlements):
            raise Fault(event.line, "no line says what this paid or cost: one is missing")
    return paid


def _sum_of(events: list[Event]) -> Amount:
    """All the amounts in some events. Their roundings add up too."""
    amounts = [amount for event in events for amount in event.amounts]
    return Amount(sum(each.cents for each in amounts), sum(each.precision for each in amounts))


def _disagreement(event: Event, cause: str) -> Fault:
    return Fault(event.line, f"this does not add up: {cause}")
