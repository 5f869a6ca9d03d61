"""Explorers of ranges on a board."""

import contextlib
from collections.abc import Iterable

import pandas as pd

from ...boards import breakdown
from ...boards.holdings import read_holdings
from ...cards import Cards
from ...errors import InputError
from ...ranges import RangeLike
from ...showdown import Equity
from ...showdown.spot import MAX_PLAYERS
from ..controls.form import Form
from ..controls.players import RangeList
from ..controls.ticks import Ticks
from ..frame import Explorer
from ..recipes import equity, spread, streets
from ..steps import Steps, Tab
from . import BLIND_RANGE, BUTTON_RANGE, explorer_of

_MOST_DEAD = 10
_FROM_THE_FLOP = ("top pair or better", "second pair", "flush draw", "straight draw")
_FROM_THE_TURN = ("top pair or better", "flush draw")


def equity_explorer(
    *,
    ranges: Iterable[RangeLike] = (BUTTON_RANGE, BLIND_RANGE),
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
    form = Form()
    form.cards("board", board, "Board", most=5, expanded=True)
    form.cards("dead", dead, "Dead", most=_MOST_DEAD)
    players = form.add("ranges", RangeList(ranges, names))
    form.add("names", players.names)
    shown = form.number("player", player, "Show player", most=MAX_PLAYERS)

    def keep_in_bounds(_change: object) -> None:
        shown.value = min(shown.value, len(players.value))

    def wording() -> dict[str, str]:
        seats = {f"ranges[{seat}]": name for seat, name in enumerate(players.names.value)}
        return form.wording(phrases=seats)()

    players.remove.on_click(keep_in_bounds)
    tabs = {
        "Equity": Tab(equity.draw_equity, equity.by_name),
        "Distribution": Tab(equity.draw_distribution),
        "Holdings": Tab(equity.draw_holdings),
        "Next card": Tab(equity.draw_next_card),
    }

    def write_equities(result: Equity | None) -> None:
        def equities(seat: int) -> pd.Series | None:
            if result is None or seat >= len(result.ranges):
                return None
            return result.by_combo(seat).equity

        players.overlay(equities, "equity")

    return explorer_of(Steps(equity, tabs, wording), form, tab, then=write_equities)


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
    form = Form()
    form.cards("board", board, "Board", most=5, expanded=True)
    form.range("hands", hands, "Our hands")
    form.range("opponent", opponent, "Opponent")
    tabs = {"Spread": Tab(spread.draw_spread, spread.by_name)}
    return explorer_of(Steps(spread, tabs, form.wording("hands", "opponent")), form, tab)


def streets_explorer(
    *,
    hands: RangeLike = BLIND_RANGE,
    opponent: RangeLike = BUTTON_RANGE,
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
    form = Form()
    picker = form.cards("board", board, "Board", most=5, expanded=True)
    picker._needs_a_flop = True
    editor = form.range("hands", hands, "Range")
    form.range("opponent", opponent, "Opponent")
    flop_ticks = Ticks("Goes on from the flop", read_holdings("flop_keeps", flop_keeps))
    turn_ticks = Ticks("Goes on from the turn", read_holdings("turn_keeps", turn_keeps))
    form.add("flop_keeps", flop_ticks)
    form.add("turn_keeps", turn_ticks)

    def count_combos(_result: object) -> None:
        """Show a box only for what is held on its street, with the number of combos."""
        remaining = editor.value
        cards = picker.value.split()
        for dealt, ticks in ((3, flop_ticks), (4, turn_ticks)):
            notes = {}
            with contextlib.suppress(InputError):  # which the explorer has shown
                if len(cards) >= dealt:
                    parts = breakdown(remaining, board=cards[:dealt])
                    notes = {name: f"({part.combos:g})" for name, part in parts.items() if part}
                    remaining = parts.keep(*ticks.value)
            ticks.show(notes)

    tabs = {"What is left": Tab(streets.draw_what_is_left, streets.reaching)}
    steps = Steps(streets, tabs, form.wording("hands", "opponent"))
    return explorer_of(steps, form, tab, then=count_combos)
