"""Explorers of one hand's chances, and of a shove."""

import ipywidgets as ui

from ...cards import Cards
from ...ranges import RangeLike
from ...strength.power import MODELS
from ...strength.weighted import MOST_OPPONENTS
from ..controls.boxes import NumberBox
from ..frame import Explorer
from ..recipes import power, prwin, shove
from ..steps import Steps, Tab
from . import form

_MOST_ON_THE_CHART = 9  # opponents
_RANKS = (0, 170)  # `wontplay` is the first rank that is left out, so 170 leaves out none


def power_explorer(
    *,
    hand: Cards = "4c 4d",
    board: Cards = "2h 5h 7h",
    opponent: RangeLike = "random",
    opponents: int | str = 1,
    pot: float | str = 100,
    price: float | str = 50,
    model: str = "exact",
    tab: str = "Pot odds",
) -> Explorer:
    """How strong is this hand, and does it have the odds to call?

    Call or fold goes by the true equity against all the opponents. The power law is drawn beside
    that, as an approximation. The other tabs are against one opponent.

    Parameters
    ----------
    hand, board
        Our two cards, and the shared ones.
    opponent, opponents
        The range that each opponent holds, and how many they are: 1 to 9.
    pot, price
        The chips that the others put in, including the bet that we face; and what a call costs.
    model
        "exact" or "independent", as in `hand_power`.
    tab
        "Pot odds", "Next card", "By street" or "Every hand".

    Returns
    -------
    An explorer whose `result` gives the power on each street.

    Examples
    --------
    >>> power_explorer(hand="4c4d", board="2h5h7h", opponents=1).result
    'Power, street by street: 57.0% → 46.7%'
    """
    controls = {
        "hand": form.cards("Hand", most=2),
        "board": form.cards("Board", most=5, expanded=True),
        "pot": NumberBox("Pot, with the bet", step=10),
        "price": NumberBox("Price of a call", step=10),
        "opponents": NumberBox("Opponents", most=_MOST_ON_THE_CHART),
        "model": ui.Dropdown(description="Model", options=MODELS),
        "opponent": form.hands("Their range"),
    }
    tabs = {
        "Pot odds": Tab(power.pot_odds_view, power.table),
        "Next card": Tab(power.next_card_view),
        "By street": Tab(power.streets_view),
        "Every hand": Tab(power.every_hand_view),
    }
    steps = Steps(power, tabs)
    steps.labels |= {f"ranges[{n}]": f"opponent {n}" for n in range(1, _MOST_ON_THE_CHART + 1)}
    return form.explorer(steps, controls, locals(), fields={"ranges[0]": "hand"})


def shove_explorer(
    *,
    pot: float | str = 4,
    risk: float | str = 24,
    price: float | str = 1.5,
    opponent: RangeLike = form.BUTTON_RANGE,
    calls: RangeLike = "66+, ATs+, KQs, AJo+",
    board: Cards = "",
    tab: str = "Gain",
) -> Explorer:
    """Which hands gain by shoving over this bet?

    Parameters
    ----------
    pot, risk, price
        The chips in the middle, with their bet; those that a shove adds; and what a call costs.
    opponent, calls
        The range that they bet, and the hands that call a shove.
    board
        The shared cards.
    tab
        "Gain", "Their folds" or "Equity if called".

    Returns
    -------
    An explorer of the chips that each combo gains over folding.

    Examples
    --------
    >>> shove_explorer(board="Ks9s4s").figure.axes[0].get_title()
    'A shove beats a fold with 64% of hands'
    """
    controls = {
        "board": form.cards("Board", most=5),
        "pot": NumberBox("Pot, with the bet", step=0.5),
        "price": NumberBox("Price of a call", step=0.5),
        "risk": NumberBox("We add"),
        "opponent": form.hands("They bet"),
        "calls": form.hands("They call", expanded=True),
    }
    tabs = {
        "Gain": Tab(shove.gain_view, shove.by_name),
        "Their folds": Tab(shove.folds_view),
        "Equity if called": Tab(shove.equity_view),
    }
    return form.explorer(Steps(shove, tabs), controls, locals())


def prwin_explorer(
    *,
    hand: Cards = "Ah Td",
    board: Cards = "",
    willplay: float | str = 45,
    wontplay: float | str = 63,
    topclip: float | str = 0,
    mustplay: float | str = 0,
    opponents: int | str = 2,
    blind: bool = False,
    tab: str = "Weights",
) -> Explorer:
    """How often do we win, if the opponents play only some of their hands?

    Parameters
    ----------
    hand, board
        Our two cards, and the shared ones.
    willplay, wontplay, topclip, mustplay
        Ranks of starting hands, from 1 (the best) to 169. Opponents play hands down to `willplay`,
        then less and less often, and fold from `wontplay` on. Hands down to `topclip` are less
        likely, since they would have raised them, except for those down to `mustplay`, which they
        slow-play. `strength.opponent_range` has the details.
    opponents
        How many: 1 to 22.
    blind
        Whether one of them is an unraised big blind, who may hold anything.
    tab
        "Weights", the only one.

    Returns
    -------
    An explorer whose `result` is what `lab.prwin` returns.

    Examples
    --------
    >>> len(prwin_explorer(opponents=2).result.opponents)
    2
    """
    controls = {
        "hand": form.cards("Hand", most=2, expanded=True),
        "board": form.cards("Board", most=5),
        "willplay": NumberBox("They play down to rank (willplay)", ends=_RANKS),
        "wontplay": NumberBox("They fold from rank (wontplay)", ends=_RANKS),
        "topclip": NumberBox("They would have raised down to rank (topclip)", ends=_RANKS),
        "mustplay": NumberBox("But they slow-play down to rank (mustplay)", ends=_RANKS),
        "opponents": NumberBox("Opponents", most=MOST_OPPONENTS),
        "blind": form.tick("One is an unraised big blind"),
    }
    steps = Steps(prwin, {"Weights": Tab(prwin.weights_view, prwin.by_name)})
    steps.labels |= {f"opponents[{n}]": f"opponent {n + 1}" for n in range(MOST_OPPONENTS)}
    return form.explorer(steps, controls, locals())
