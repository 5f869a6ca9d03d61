"""Explorers of a betting tree."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from ..._core.checks import brief
from ...betting import Solution
from ...betting.sizes import read_shares
from ...cards import Cards
from ...errors import InputError
from ...game.lines import ALL_IN_NAME, line_text, plain_action
from ...game.strategy import read_hands
from ...ranges import Range, RangeLike
from ..controls.boxes import NumberBox, TextBox, list_box
from ..controls.locks import DECIMALS, Locks, Play, SolvedDecision
from ..controls.pickers import LinePicker, plain_line
from ..frame import Explorer
from ..recipes import preflop, river, tree
from ..steps import Steps, Tab
from . import form

_TABS = {
    "Strategy": Tab(tree.strategy_view, tree.ranges_here),
    "Holdings": Tab(tree.holdings_view),
    "Gains": Tab(tree.gains_view),
}


def river_explorer(
    *,
    board: Cards = "Qs 9s 4d 2h 7c",
    oop: RangeLike = form.BLIND_RANGE,
    ip: RangeLike = form.BUTTON_RANGE,
    pot: float | str = 20,
    stack: float | str = 80,
    oop_bets: str | Iterable[float] = "75%",
    ip_bets: str | Iterable[float] = "50% 125%",
    raises: str | Iterable[float] = "100%",
    line: str | Iterable[str] = "",
    action: str = "",
    locked: Mapping[Any, Any] | None = None,
    tab: str = "Strategy",
) -> Explorer:
    """Who bets what on the river, and who calls? Click an action to go down the tree.

    Parameters
    ----------
    board
        The five shared cards.
    oop, ip
        The range that acts first, and the one that acts second.
    pot, stack
        The chips in the middle, and behind.
    oop_bets, ip_bets, raises
        Sizes: as text in per cent of the pot, or as a list of shares. "all-in" is one too.
    line
        The actions that lead to the decision on screen, such as "check, bet 10".
    action
        The one whose gains and hands show. By default, the last.
    locked
        Decisions that are held fixed, by line. Each is an action, or has a range or a frequency for
        some actions, as in `betting.river`. Editing Its hands locks a decision.
    tab
        "Strategy", "Holdings" or "Gains".

    Returns
    -------
    An explorer of both ranges at each point of the tree.

    Examples
    --------
    >>> river_explorer(board="2c2d7h8sJc", oop="AA, 33", ip="KK", oop_bets=[1]).result
    'OOP gets 75.0% of the pot, and IP 25.0%'
    """
    controls = {
        "board": form.cards("Board", most=5),
        "oop": form.hands("OOP range"),
        "ip": form.hands("IP range"),
        "pot": NumberBox("Pot"),
        "stack": NumberBox("Stack"),
        "oop_bets": _sizes_box("OOP bets (%)"),
        "ip_bets": _sizes_box("IP bets (%)"),
        "raises": _sizes_box("Raises (%)"),
    }
    fields = {"ranges[0]": "oop", "ranges[1]": "ip", "bets[0]": "oop_bets", "bets[1]": "ip_bets"}
    return _tree_explorer(Steps(river, _TABS, shared=(tree,)), controls, locals(), fields)


def _sizes_box(label: str) -> TextBox:
    return TextBox(label, read=_sizes_reading, write=_sizes_text, placeholder="none")


def _sizes_text(sizes: Any) -> str:
    """Shares of the pot as they are typed: in per cent."""
    shares, second_players = read_shares("sizes", sizes)
    if shares != second_players:
        raise InputError(f"it must be one list of sizes, not {brief(sizes)}")
    return " ".join(ALL_IN_NAME if share == math.inf else f"{100 * share:g}%" for share in shares)


def _sizes_reading(text: str) -> str:
    reading = _sizes_text(river.sizes(text, "", "")[0])
    return "" if reading == text else reading


def preflop_explorer(
    *,
    stack: float | str = 15,
    sizes: str | Iterable[float] = "2 4",
    limp: bool = True,
    ante: float | str = 0,
    bb_ante: float | str = 0,
    line: str | Iterable[str] = "",
    action: str = "",
    locked: Mapping[Any, Any] | None = None,
    tab: str = "Strategy",
) -> Explorer:
    """What do the blinds do heads-up, if they may limp and raise? A called pot is checked down.

    Parameters
    ----------
    stack, ante, bb_ante
        What each player has, and what is posted, in big blinds.
    sizes
        The totals that may be raised to, besides all-in: as numbers, or as text.
    limp
        Whether the small blind may just call.
    line, action, locked
        As for `river_explorer`.
    tab
        "Strategy" or "Gains".

    Returns
    -------
    An explorer of both ranges at each point of the tree.

    Examples
    --------
    >>> preflop_explorer(stack=10, sizes=[], limp=False).result
    'The small blind makes -0.0454 bb a hand'
    """
    controls = {
        "stack": NumberBox("Stack (bb)", unit="bb", ends=(2, 40), step=0.5),
        "sizes": list_box("Raises to (bb)", "none"),
        "ante": NumberBox("Ante", unit="bb", step=0.125, placeholder="none"),
        "bb_ante": NumberBox("BB ante", unit="bb", placeholder="none"),
        "limp": form.tick("The small blind may limp"),
    }
    steps = Steps(preflop, {title: _TABS[title] for title in ("Strategy", "Gains")}, shared=(tree,))
    return _tree_explorer(steps, controls, locals(), {"stacks": "stack", "stacks[]": "stack"})


def _tree_explorer(
    steps: Steps, spot: dict[str, Any], keywords: Mapping[str, Any], fields: Mapping[str, str]
) -> Explorer:
    """An explorer with the spot's controls, and under them those that follow the solved tree."""
    picker = LinePicker().add_class("lab-wide")
    locks = Locks("Its hands", picker, _read_lock)

    def follow(result: str | None) -> None:
        if result is not None:
            solved = steps.latest(tree.solution)
            picker.follow(solved, steps.latest(tree.here))
            fitting = map(line_text, solved.locked)
            locks.follow(lambda line: _decision_at(solved, tree.here(solved, line)), fitting)

    controls = spot | {"line": picker, "action": locks.action, "locked": locks}
    return form.explorer(steps, controls, keywords, fields=fields, then=follow)


def _decision_at(solved: Solution, line: tuple[str, ...]) -> SolvedDecision:
    """The decision at the end of a line. If no hand gets there, all the player's are shown."""
    player = len(line) % 2
    play = {}
    if len(solved.actions(line)) > 1:
        strategy = solved.strategy(line).round(DECIMALS)
        play = {action: Range(strategy[action]) for action in strategy.columns}
    reach = solved.ranges(line)[player].weights.round(DECIMALS)
    is_held = (reach if reach.any() else solved.ranges()[player].weights) > 0
    return SolvedDecision(line_text(line), play, solved.players[player], is_held)


def _read_lock(line: Any, play: Any) -> tuple[str, Play]:
    """A line, and the play there: an action, or a range or a frequency for some actions."""
    if isinstance(play, str):
        play = {play: 1}
    if not hasattr(play, "items") or not all(isinstance(action, str) for action, _ in play.items()):
        raise InputError(f"a play is an action, or a dict by action, not {brief(play)}")
    ranges = {plain_action(action): Range(read_hands(hands)) for action, hands in play.items()}
    return plain_line(line), ranges
