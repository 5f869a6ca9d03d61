"""One decision of a solved betting tree as figures: on one board, or across many."""

from typing import Any

import pandas as pd

from .._core.checks import brief, one_of
from .._views import Bars, Grid
from ..betting import Solution, ToySolution, report_views, views
from ..betting.points import Point, decision_at, point_at
from ..errors import InputError
from ..game.lines import read_action, where
from .arguments import check_result
from .drawing import plot

_TEXTURES = ("high_card", "pairing", "suits", "connectedness")
_FEW_FLOPS = 25  # which take about as many bars as their textures would
_MOST_BARS = 200


@plot
def strategy(solved: Solution, *line: Any) -> Any:
    """What each hand does at the end of a line: a grid with a strip for each action.

    A cell is filled by the share of its combos that gets there, so the range narrows down the tree.
    A toy game has no grid: each rank is a column, as tall as its share of the hands that get there.

    Parameters
    ----------
    solved
        What `lab.betting.postflop`, `river`, `preflop` or `toy` returns.
    *line
        The actions and cards so far, such as `"check", "bet 15", "call", "2h"`.
    title, subtitle, footnote
        Plain text, or "" for none. By default, how often the player does what, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. The legend gives each action's frequency, with card removal, and its combos.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> strategy(lab.betting.preflop(10, sizes=(), limp=False), "all-in").get_title()
    'BB folds 63% and calls 37%'
    >>> plt.close()
    """
    point = _read_decision(solved, line)
    return solved._strategy_view(point)


@plot
def strategy_by_holding(solved: Solution, *line: Any) -> Bars:
    """What each made hand and draw does at the end of a line, after the flop: a split bar each.

    Parameters
    ----------
    solved
        What `lab.betting.postflop` or `river` returns.
    *line
        The actions and cards so far.
    title, subtitle, footnote
        Plain text, or "" for none. By default, how often the player does what, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. A bar's length is its share of the range that gets there, in per cent.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> r = lab.betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100)
    >>> [label.get_text() for label in strategy_by_holding(r).get_yticklabels()]
    ['overpair', 'weak pair']
    >>> plt.close()
    """
    return views.holdings_view(_read_decision(solved, line))


@plot
def action_gain(solved: Solution, *line: Any, action: str) -> Grid:
    """What each hand gains by one action at the end of a line, over the best of its others.

    Where suits matter, as they do for blockers, a cell is striped by combo.

    Parameters
    ----------
    solved
        What `lab.betting.postflop`, `river` or `preflop` returns.
    *line
        The actions and cards so far.
    action
        The one to look at, such as "call".
    title, subtitle, footnote
        Plain text, or "" for none. By default, the action and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes, in the unit of `solved.ev`. The hands that mostly take the action are outlined.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> action_gain(lab.betting.preflop(10), "all-in", action="call").get_title()
    'What BB gains by calling'
    >>> plt.close()
    """
    point = _read_decision(solved, line)
    if isinstance(solved, ToySolution):
        raise InputError("a toy game has no grid of hands: plot the table that `values` gives")
    return views.gain_view(point, read_action(point.game.tree, point.position, action))


@plot
def strategy_by_card(solved: Solution, *line: Any, then: Any = ()) -> Grid:
    """How each turn or river card is played: the deck, with a strip for each action.

    A card prints how often the player bets; or facing a bet, how often they do not fold.

    Parameters
    ----------
    solved
        What `lab.betting.postflop` returns.
    *line
        The actions and cards so far, which must end the flop's or the turn's betting.
    then
        The actions between the card and the decision to look at, such as "check".
    title, subtitle, footnote
        Plain text, or "" for none. By default, how much the card matters, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes, with a row for each suit and the aces on the left. The legend gives each action's
    frequency over all the cards.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> spot = {"board": "2h7h8s3c", "pot": 100, "stack": 100, "bets": {"river": [1]}}
    >>> t = lab.betting.postflop(["AhKh, 65s", "QQ"], **spot)
    >>> strategy_by_card(t, "check", "check").get_title()
    'OOP bets ... by the river card'
    >>> plt.close()
    """
    check_result("solved", solved, Solution, "lab.betting.postflop")
    return report_views.cards_view(point_at(solved, line), then)


@plot
def strategy_by_flop(report: pd.DataFrame, *, by: str = "auto") -> Bars:
    """How often a player bets on each flop or kind of flop: a bar for each, split by size.

    Facing a bet, it is how often they do not fold. Columns at the right give their equity and ev.

    Parameters
    ----------
    report
        What `lab.betting.flop_report` returns, or some of its rows, in the order to show.
    by
        "flop" gives each of up to 200 flops a bar, and "texture" each kind of flop. "auto" is the
        first for up to 25 flops, and otherwise the second.
    title, subtitle, footnote
        Plain text, or "" for none. By default, the frequency over all the flops, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes, in per cent. The first bar is over all the flops shown. A flop counts by its
    probability, times the reach of the report's line.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> spot = {"pot": 10, "stack": 10, "bets": {"flop": [1]}}
    >>> report = lab.betting.flop_report(["AA, 65s", "QQ"], flops=["Kh8d2c", "Qh8d2c"], **spot)
    >>> [label.get_text() for label in strategy_by_flop(report).get_yticklabels()]
    ['overall', 'K♥ 8♦ 2♣', 'Q♥ 8♦ 2♣']
    >>> plt.close()
    """
    flops = _read_report(report)
    by = one_of("by", by, ("auto", "flop", "texture"))
    if by == "flop" and len(flops) > _MOST_BARS:
        raise InputError(f"by='flop' shows at most {_MOST_BARS} flops, not {len(flops):,}")
    is_by_flop = by == "flop" or (by == "auto" and len(flops) <= _FEW_FLOPS)
    return report_views.flops_view(flops, ["flop"] if is_by_flop else _TEXTURES)


def _read_report(report: pd.DataFrame) -> pd.DataFrame:
    """The rows of a report's possible flops, of which some must lead to its decision."""
    if not isinstance(report, pd.DataFrame) or "actions" not in report.attrs:
        raise InputError(
            f"report must be a table from lab.betting.flop_report, not {brief(report)}"
        )
    if report.index.name != "flop" or not set(report.attrs["columns"]) <= set(report.columns):
        raise InputError("report must keep its index and its columns; choose among its rows only")
    flops = report[list(report.attrs["columns"])].query("probability > 0")
    if not flops.reach.any():
        raise InputError(f"nobody gets to act {where(report.attrs['line'])} on any of these flops")
    return flops


def _read_decision(solved: Solution, line: tuple[Any, ...]) -> Point:
    check_result("solved", solved, Solution, "lab.betting.postflop, river, preflop or toy")
    return decision_at(solved, line)
