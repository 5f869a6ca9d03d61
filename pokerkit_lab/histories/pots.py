"""The pots that a hand's bets make, and who wins each."""

from typing import NamedTuple

import numpy as np

from ..evaluator.lookup import lookup_table
from ..evaluator.rows import evaluate_rows
from ..game.settlement import cut_into_pots
from .events import Fault, Record
from .replay import Replay
from .shown import Shown


class Pot(NamedTuple):
    """The main pot or a side pot."""

    cents: int
    contenders: tuple[int, ...]  # the seats that can win it


def make_pots(record: Record, replay: Replay) -> tuple[list[Pot], Pot]:
    """The pots from the main one up, and then the part of the last bet that nobody called."""
    second, highest = sorted(replay.bets)[-2:]
    uncalled = Pot(highest - second, (replay.bets.index(highest),))
    layers = cut_into_pots(np.minimum(replay.bets, second), sum(replay.dead))
    cents_for: dict[tuple[int, ...], int] = {}  # a dealer joins layers with the same contenders
    for cents, paid_in in zip(layers.chips.tolist(), layers.paid_in.tolist(), strict=True):
        if cents:
            contenders = tuple(seat for seat in replay.in_hand if paid_in[seat])
            cents_for[contenders] = cents_for.get(contenders, 0) + cents
    if () in cents_for:
        raise Fault(record.of_kind("fold")[-1].line, "this leaves a side pot with nobody to win it")
    return [Pot(cents, contenders) for contenders, cents in cents_for.items()], uncalled


def winners_of(
    pots: list[Pot], record: Record, players: list[str], shown: Shown
) -> list[list[int]]:
    """For each pot, the seats with the best hand. One that is mucked, or not shown, loses."""
    contested = [pot for pot in pots if len(pot.contenders) > 1]
    strengths = _strengths(contested[0].contenders, players, shown) if contested else {}
    mucked = {event.player for event in record.of_kind("muck")}
    winners = []
    for pot in pots:
        best = [seat for seat in pot.contenders if players[seat] not in mucked] or pot.contenders
        if len(best) > 1:
            strongest = max(strengths.get(seat, 0) for seat in best)
            best = [seat for seat in best if strengths.get(seat) == strongest]
        if not best:
            raise Fault(record.of_kind("summary")[0].line, "no hand is shown at the showdown")
        winners.append(list(best))
    return winners


def _strengths(seats: tuple[int, ...], players: list[str], shown: Shown) -> dict[int, int]:
    """By seat, the strength of each hand that is known. The cards have been checked already."""
    known = [seat for seat in seats if players[seat] in shown.holdings]
    strengths = np.empty(len(known), dtype=np.uint16)
    if known:
        rows = np.array([shown.holdings[players[seat]] + shown.board for seat in known], np.int64)
        evaluate_rows(lookup_table(), rows.ravel(), strengths)
    return dict(zip(known, strengths.tolist(), strict=True))
