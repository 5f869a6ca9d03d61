"""The figures that trackers show, beside what the solution does with the same cards and spots."""

import pandas as pd

from ..reviewing.model import RAISES
from ..reviewing.result import starting_hand
from ..reviewing.situation import Situation
from ..sessions import Judged

_STEALERS = ("CO", "BTN", "SB")
# By figure: how the actions that count for it begin.
_COUNTED = {
    "VPIP": ("call", *RAISES),
    "PFR": RAISES,
    "3-bet": RAISES,
    "steal": RAISES,
    "fold to a steal": ("fold",),
    "fold to a 3-bet": ("fold",),
}


def _chances_at(situation: Situation) -> dict[str, bool]:
    """By figure: whether a decision is a chance for it."""
    position = situation.positions[situation.seat]
    entrants = [situation.positions[entry.seat] for entry in situation.entries]
    raisers = [entry.seat for entry in situation.entries if entry.kind == "raise"]
    faces_a_steal = len(entrants) == len(raisers) == 1 and entrants[0] in _STEALERS
    return {
        "VPIP": situation.turn == 1,
        "PFR": situation.turn == 1,
        "3-bet": len(raisers) == 1,
        "steal": position in _STEALERS and not entrants,
        "fold to a steal": faces_a_steal and position in ("SB", "BB"),
        "fold to a 3-bet": len(raisers) == 2 and raisers[0] == situation.seat,
    }


def _is_as_in_the_tree(judged: Judged) -> bool:
    """Whether it has a verdict, and is a raise there only if it was one: short stacks blur that."""
    move, line = judged.situation.move, judged.review.line
    return bool(
        judged.review.applies and move and (move.kind == "raise") == line[-1].startswith(RAISES)
    )


def stats_of(judged: list[Judged]) -> pd.DataFrame:
    """A row for each figure: its `chances`, and the shares of the `player` and the `solution`."""
    rows = {}
    fit = [(review, _chances_at(at)) for _, at, review in filter(_is_as_in_the_tree, judged)]
    for name, counted in _COUNTED.items():
        chances = []  # each whether the player did it, and how often the solution does
        for review, is_a_chance in fit:
            counts = [step.startswith(counted) for step in review.strategy.columns]
            # To call an all-in is no chance to 3-bet, though it is a hand that was not raised.
            if is_a_chance[name] and (any(counts) or name != "3-bet"):
                frequencies = review.strategy.loc[starting_hand(review.cards)]
                chances.append((review.line[-1].startswith(counted), frequencies[counts].sum()))
        shares = pd.DataFrame(chances, columns=["player", "solution"], dtype=float).mean()
        rows[name] = {"chances": len(chances), **shares}
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("figure")
