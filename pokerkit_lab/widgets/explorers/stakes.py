"""The controls for what is posted and played for, which every explorer of a table has."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as ui

from ..controls.boxes import NumberBox, list_box
from . import form

_RANKINGS = {
    "of joint eliminations: not known": None,
    "by stacks before the BB ante": False,
    "by stacks after the BB ante": True,
}


def tournament_controls(keywords: Mapping[str, Any], *, is_played: bool = False) -> dict[str, Any]:
    """The controls for `recipes.tournament`, as far as an explorer has keywords for them.

    If the hand `is_played`, an empty box leaves the matter to its text, and does not mean none.
    """
    share: dict[str, Any] = {"unit": "%", "placeholder": "no"}
    ranking = form.tick("Rank joint eliminations after the BB ante")
    if is_played:
        share |= {"placeholder": "not known", "if_empty": None}
        ranking = ui.Dropdown(description="Ranking", options=_RANKINGS)
        # ipywidgets takes the value None for no choice, and would leave the menu blank.
        ranking.observe(lambda _change: setattr(ranking, "index", ranking.index or 0), "value")
        ranking.index = 0
    controls = {
        "payouts": list_box("Prizes", "as in the text" if is_played else "none: for chips"),
        "field": list_box("Other tables", "not given"),
        "players_left": NumberBox("Players left", placeholder="not given"),
        "chips_in_play": NumberBox("Chips in play", step=1000, placeholder="not given"),
        "bounties": list_box("Bounties", "as in the text" if is_played else "none"),
        "progressive": NumberBox("Progressive", step=0.25, **share),
        # Left empty, it gives each player elsewhere this table's mean. 0 gives them none.
        "field_bounties": NumberBox(
            "Field bounties", step=10, placeholder="as here", if_empty=None
        ),
        "rank_after_ante": ranking.add_class("lab-wide"),
        "rake": NumberBox("Cash rake", step=0.005, **share),
        "rake_cap": NumberBox("Rake cap", placeholder="none", if_empty=None),
    }
    return {name: control for name, control in controls.items() if name in keywords}


def posting_controls(big_blind_step: float, ante_step: float) -> dict[str, NumberBox]:
    return {
        "small_blind": NumberBox("Small blind", step=big_blind_step / 2),
        "big_blind": NumberBox("Big blind", step=big_blind_step),
        "ante": NumberBox("Ante", step=ante_step, placeholder="none"),
        "bb_ante": NumberBox("BB ante", step=big_blind_step, placeholder="none"),
    }
