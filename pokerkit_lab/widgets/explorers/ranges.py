"""Explorers of ranges on a board."""

import contextlib
from collections.abc import Iterable
from typing import Any

from ...boards import breakdown
from ...cards import Cards
from ...errors import InputError
from ...ranges import RangeLike
from ...showdown.spot import MAX_PLAYERS
from ..controls.boxes import NumberBox
from ..controls.players import RangeList
from ..controls.ticks import Ticks
from ..frame import Explorer
from ..recipes import equity, spread, streets
from ..steps import Steps, Tab
from . import form

_MOST_DEAD = 10
_FROM_THE_FLOP = ("top pair or better", "second pair", "flush draw", "straight draw")
_FROM_THE_TURN = ("top pair or better", "flush draw")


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
        "dead": form.cards("Dead", most=_MOST_DEAD),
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
    flop_keeps: Iterable[str] = _FROM_THE_FLOP,
    turn_keeps: Iterable[str] = _FROM_THE_TURN,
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
        "board": form.cards("Board", most=5, expanded=True),
        "hands": form.hands("Range"),
        "opponent": form.hands("Opponent"),
        "flop_keeps": Ticks("Goes on from the flop"),
        "turn_keeps": Ticks("Goes on from the turn"),
    }
    controls["board"]._needs_a_flop = True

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
