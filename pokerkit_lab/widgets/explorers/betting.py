"""Explorers of a betting tree."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from ..._core import checks
from ...betting.lines import ALL_IN
from ...betting.sizes import read_shares
from ...cards import Cards
from ...errors import InputError
from ...ranges import RangeLike
from ..controls.form import Form
from ..controls.line import ActionMenu, LinePicker
from ..controls.line_locks import LineLocks
from ..frame import Explorer
from ..recipes import preflop, river, tree
from ..steps import Steps, Tab
from . import BLIND_RANGE, BUTTON_RANGE, explorer_of

_STRATEGY = Tab(tree.draw_strategy, tree.ranges_here)


def river_explorer(
    *,
    board: Cards = "Qs 9s 4d 2h 7c",
    oop: RangeLike = BLIND_RANGE,
    ip: RangeLike = BUTTON_RANGE,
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
    form = Form()
    form.cards("board", board, "Board", most=5)
    form.range("oop", oop, "OOP range")
    form.range("ip", ip, "IP range")
    form.number("pot", pot, "Pot")
    form.number("stack", stack, "Stack")
    _add_sizes(form, "oop_bets", oop_bets, "OOP bets (%)")
    _add_sizes(form, "ip_bets", ip_bets, "IP bets (%)")
    _add_sizes(form, "raises", raises, "Raises (%)")
    phrases = {
        "ranges[0]": "“OOP range”",
        "ranges[1]": "“IP range”",
        "pot must": "“Pot” must",
        "stack must": "“Stack” must",
        "bets[0]": "“OOP bets (%)”",
        "bets[1]": "“IP bets (%)”",
        "raises may": "“Raises (%)” may",
    }
    tabs = {
        "Strategy": _STRATEGY,
        "Holdings": Tab(tree.draw_holdings),
        "Gains": Tab(tree.draw_gains),
    }
    steps = Steps(river, tabs, form.wording(phrases=phrases), shared=tree)
    return _tree_explorer(steps, form, line, action, locked, tab)


def _add_sizes(form: Form, name: str, sizes: Any, label: str) -> None:
    """Sizes as they are typed: in per cent of the pot."""
    if not isinstance(sizes, str):
        shares, second_players = read_shares(name, sizes)
        if shares != second_players:
            raise InputError(f"{name} must be one list of sizes, not {checks.brief(sizes)}")
        sizes = _sizes_text(shares)
    form.text(name, sizes, label, read=_sizes_reading, placeholder="none")


def _sizes_text(shares: Iterable[float]) -> str:
    return " ".join(ALL_IN if share == math.inf else f"{100 * share:g}%" for share in shares)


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
    form = Form()
    form.number("stack", stack, "Stack (bb)", unit="bb", ends=(2, 40), step=0.5)
    form.amounts("sizes", sizes, "Raises to (bb)", "none")
    form.number("ante", ante, "Ante", unit="bb", step=0.125, placeholder="none")
    form.number("bb_ante", bb_ante, "BB ante", unit="bb", placeholder="none")
    form.tick("limp", limp, "The small blind may limp")
    phrases = {
        "stack must": "“Stack (bb)” must",
        "stacks must": "“Stack (bb)” must",
        "sizes may": "“Raises to (bb)” may",
        "ante must": "“Ante” must",
    }
    tabs = {"Strategy": _STRATEGY, "Gains": Tab(tree.draw_gains)}
    steps = Steps(preflop, tabs, form.wording("bb_ante", phrases=phrases), shared=tree)
    return _tree_explorer(steps, form, line, action, locked, tab)


def _tree_explorer(
    steps: Steps,
    form: Form,
    line: str | Iterable[str],
    action: str,
    locked: Mapping[Any, Any] | None,
    tab: str,
) -> Explorer:
    """An explorer with the spot's controls, and under them those that follow the solved tree."""
    picker = form.add("line", LinePicker().add_class("lab-wide"))
    with checks.about("line"):
        picker.value = line
    actions = form.add("action", ActionMenu(action))
    locks = form.add("locked", LineLocks({} if locked is None else locked, picker, actions.menu))

    def follow(result: str | None) -> None:
        if result is None:
            return
        solved, here = steps.latest(tree.solution), steps.latest(tree.here)
        picker.follow(solved, here)
        actions.offer(solved.actions(here))
        locks.follow(solved, here)

    return explorer_of(steps, form, tab, then=follow)
