"""The steps that read a tournament's controls, as keywords for `pushfold.solve` or a review."""

from typing import Any

import pokerkit_lab as lab

from ...game.push_fold import MOST_EXACT, ROUGH_TOLERANCE


def posts(small_blind: float, big_blind: float, ante: float, bb_ante: float) -> dict[str, Any]:
    return {"blinds": (small_blind, big_blind), "ante": ante, "bb_ante": bb_ante}


def prizes(
    payouts: str,
    players_left: int,
    chips_in_play: float,
    field: str = "",
    rank_after_ante: bool | None = None,
    rake: float | None = None,
    rake_cap: float | None = None,
) -> dict[str, Any]:
    boxes = {
        "payouts": lab.widgets.read_numbers(payouts) or None,
        "field": lab.widgets.read_numbers(field) or None,
        "players_left": players_left or None,
        "chips_in_play": chips_in_play or None,
        "rank_after_ante": rank_after_ante,
        "rake": rake,
        "rake_cap": rake_cap,
    }
    return {keyword: given for keyword, given in boxes.items() if given is not None}


def knockouts(
    bounties: str, progressive: float | None, field_bounties: float | None
) -> dict[str, Any]:
    boxes = {
        "bounties": lab.widgets.read_numbers(bounties) or None,
        "progressive": progressive,
        "field_bounties": field_bounties,
    }
    return {keyword: given for keyword, given in boxes.items() if given is not None}


def tournament(prizes: dict[str, Any], knockouts: dict[str, Any]) -> dict[str, Any]:
    return prizes | knockouts if "bounties" in knockouts else prizes


def rough(players: int, tolerance: float | None) -> dict[str, float]:
    """The controls' values for a first answer. A table that is solved exactly needs none."""
    is_slow = players > MOST_EXACT and (tolerance is None or 0 < tolerance < ROUGH_TOLERANCE)
    return {"tolerance": ROUGH_TOLERANCE} if is_slow else {}
