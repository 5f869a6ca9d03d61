"""Explorers of the chances that hands and ranges have on a board. None solves a game."""

import contextlib
from collections.abc import Iterable
from typing import Any

import ipywidgets as ui

from ...boards import breakdown
from ...cards import Cards
from ...errors import InputError
from ...ranges import RangeLike
from ...showdown.spot import MAX_PLAYERS
from ...strength.power import MODELS
from ...strength.weighted import MOST_OPPONENTS
from ..controls.boxes import NumberBox
from ..controls.pickers import Ticks
from ..controls.ranges import RangeList
from ..frame import Explorer
from ..recipes import equity, power, prwin, shove, spread, streets
from ..steps import Steps, Tab
from . import form

_MOST_ON_THE_CHART = 9  # opponents
_RANKS = (0, 170)  # `wontplay` is the first rank that is left out, so 170 leaves out none


def equity_explorer(
    *,
    ranges: Iterable[RangeLike] = (form.BUTTON_RANGE, form.BLIND_RANGE),
    names: Iterable[str] = (),
    board: Cards = "Jc 7d 2h",
    dead: Cards = "",
    player: int | str = 1,
    tab: str = "Equity",
) -> Explorer:
    """Who is ahead, when two or more ranges meet on a board?

    Parameters
    ----------
    ranges
        One for each of 2 to 23 players.
    names
        What the screen, the figures and the CSV call the players. By default, "Player 1" and so on.
    board, dead
        The shared cards, and up to 10 others that are out of the deck.
    player
        Whose range the tabs show in detail, counted from 1.
    tab
        "Equity", "Distribution", "Holdings" or "Next card".

    Returns
    -------
    An explorer whose `result` is what `lab.equity` returns.

    Examples
    --------
    >>> explorer = equity_explorer(ranges=["15%", "AA"], names=["Hero", "Villain"], board="Qs9s4d")
    >>> explorer.figure.axes[0].get_title()
    'Hero has 19.2% equity'
    """
    players = RangeList()
    controls: dict[str, Any] = {
        "board": form.cards("Board", most=5, expanded=True),
        "dead": form.cards("Dead", most=10),
        "ranges": players,
        "names": players.names,
        "player": NumberBox("Show player", most=MAX_PLAYERS),
    }
    tabs = {
        "Equity": Tab(equity.equity_view, equity.by_name),
        "Distribution": Tab(equity.distribution_view),
        "Holdings": Tab(equity.holdings_view),
        "Next card": Tab(equity.next_card_view),
    }
    steps = Steps(equity, tabs)

    def keep_in_bounds(_button: object) -> None:
        controls["player"].value = min(controls["player"].value, len(players.value))

    def label_the_players(change: Any) -> None:
        steps.labels |= {f"ranges[{seat}]": name for seat, name in enumerate(change.new)}

    players.remove.on_click(keep_in_bounds)
    players.names.observe(label_the_players, "value")
    return form.explorer(steps, controls, locals(), then=players.show_equities)


def spread_explorer(
    *,
    hands: RangeLike = "9h8h",
    opponent: RangeLike = "30%",
    board: Cards = "Th 7h 2c",
    tab: str = "Spread",
) -> Explorer:
    """How far can the cards to come move each hand's equity, and where do ours end up?

    Parameters
    ----------
    hands, opponent
        Our range, and theirs.
    board
        The shared cards.
    tab
        "Spread", the only one.

    Returns
    -------
    An explorer of how widely each combo's equity is spread by the river.

    Examples
    --------
    >>> spread_explorer(hands="9h8h").result
    'Our equity is 0.605, and its mean square is 0.545'
    """
    controls = {
        "board": form.cards("Board", most=5, expanded=True),
        "hands": form.hands("Our hands"),
        "opponent": form.hands("Opponent"),
    }
    tabs = {"Spread": Tab(spread.spread_view, spread.by_name)}
    return form.explorer(Steps(spread, tabs), controls, locals())


def streets_explorer(
    *,
    hands: RangeLike = form.BLIND_RANGE,
    opponent: RangeLike = form.BUTTON_RANGE,
    board: Cards = "Kh 9h 5c 2d",
    flop_keeps: Iterable[str] = (
        "top pair or better",
        "second pair",
        "flush draw",
        "straight draw",
    ),
    turn_keeps: Iterable[str] = ("top pair or better", "flush draw"),
    tab: str = "What is left",
) -> Explorer:
    """What does a range hold, street by street, if only the ticked hands go on?

    Parameters
    ----------
    hands, opponent
        The range to follow, and the one that its equities are against.
    board
        The 3, 4 or 5 shared cards, in the order that they came.
    flop_keeps, turn_keeps
        The holdings that go on from each street, named as for `Breakdown.keep`.
    tab
        "What is left", the only one.

    Returns
    -------
    An explorer of what is left of the range on the last street that is dealt.

    Examples
    --------
    >>> streets_explorer(hands="55, AK", flop_keeps=["set"]).result
    '3 combos reach Kh 9h 5c 2d: ...'
    """
    controls: dict[str, Any] = {
        "board": form.cards("Board", most=5, expanded=True, needs_a_flop=True),
        "hands": form.hands("Range"),
        "opponent": form.hands("Opponent"),
        "flop_keeps": Ticks("Goes on from the flop"),
        "turn_keeps": Ticks("Goes on from the turn"),
    }

    def count_combos(_result: object) -> None:
        """Show a box only for what is held on its street, with the number of combos."""
        remaining = controls["hands"].value
        cards = controls["board"].value.split()
        for dealt, ticks in ((3, controls["flop_keeps"]), (4, controls["turn_keeps"])):
            notes = {}
            with contextlib.suppress(InputError):  # which the explorer has shown
                if len(cards) >= dealt:
                    parts = breakdown(remaining, board=cards[:dealt])
                    notes = {name: f"({part.combos:g})" for name, part in parts.items() if part}
                    remaining = parts.keep(*ticks.value)
            ticks.show(notes)

    tabs = {"What is left": Tab(streets.what_is_left_view, streets.reaching)}
    return form.explorer(Steps(streets, tabs), controls, locals(), then=count_combos)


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
