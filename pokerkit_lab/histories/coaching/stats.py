"""The figures that trackers show, beside what the solution does with the same cards and spots."""

from collections.abc import Callable

import pandas as pd

from ...game.lines import ALL_IN_NAME
from ..reviewing.result import starting_hand
from ..reviewing.situation import Situation
from ..sessions import Judged

_STEALERS = ("CO", "BTN", "SB")
_RAISES = ("raise", ALL_IN_NAME)  # how the tree's names for them begin


def _raises(situation: Situation) -> int:
    return sum(entry.kind == "raise" for entry in situation.entries)


def _is_the_first(situation: Situation) -> bool:
    return situation.turn == 1


def _may_steal(situation: Situation) -> bool:
    return situation.positions[situation.seat] in _STEALERS and not situation.entries


def _faces_a_steal(situation: Situation) -> bool:
    entrants = [situation.positions[entry.seat] for entry in situation.entries]
    is_a_steal = len(entrants) == _raises(situation) == 1 and entrants[0] in _STEALERS
    return is_a_steal and situation.positions[situation.seat] in ("SB", "BB")


def _faces_a_three_bet(situation: Situation) -> bool:
    raisers = [entry.seat for entry in situation.entries if entry.kind == "raise"]
    return len(raisers) == 2 and raisers[0] == situation.seat


# By figure: whether a decision is a chance for it, and the actions that count.
_FIGURES: dict[str, tuple[Callable[[Situation], bool], tuple[str, ...]]] = {
    "VPIP": (_is_the_first, ("call", *_RAISES)),
    "PFR": (_is_the_first, _RAISES),
    "3-bet": (lambda situation: _raises(situation) == 1, _RAISES),
    "steal": (_may_steal, _RAISES),
    "fold to a steal": (_faces_a_steal, ("fold",)),
    "fold to a 3-bet": (_faces_a_three_bet, ("fold",)),
}


def _is_as_in_the_tree(judged: Judged) -> bool:
    """Whether it has a verdict, and is a raise there only if it was one: short stacks blur that."""
    move, line = judged.situation.move, judged.review.line
    return bool(
        judged.review.applies and move and (move.kind == "raise") == line[-1].startswith(_RAISES)
    )


def stats_of(judged: list[Judged]) -> pd.DataFrame:
    """A row for each figure: its `chances`, and the shares of the `player` and the `solution`."""
    rows = {}
    for name, (is_a_chance, counted) in _FIGURES.items():
        chances = []  # each whether the player did it, and how often the solution does
        for _, situation, review in filter(_is_as_in_the_tree, judged):
            counts = [step.startswith(counted) for step in review.strategy.columns]
            # To call an all-in is no chance to 3-bet, though it is a hand that was not raised.
            if is_a_chance(situation) and (any(counts) or name != "3-bet"):
                frequencies = review.strategy.loc[starting_hand(review.cards or "")]
                chances.append((review.line[-1].startswith(counted), frequencies[counts].sum()))
        shares = pd.DataFrame(chances, columns=["player", "solution"], dtype=float).mean()
        rows[name] = {"chances": len(chances), **shares}
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("figure")
