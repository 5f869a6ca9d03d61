"""Explorers of the betting after the flop and in toy games, and the controls of any tree."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..._core.checks import brief
from ...betting import Solution
from ...betting.points import point_at
from ...betting.toys.calculate import MOST_STREETS
from ...cards import Cards
from ...errors import InputError
from ...game import names
from ...game.lines import line_text, plain_action
from ...game.strategy import read_hands
from ...ranges import Range, RangeLike
from ..controls.boxes import NumberBox, SizesRow, WeightsEditor, sizes_box
from ..controls.locks import DECIMALS, Locks, Play, SolvedDecision
from ..controls.pickers import LinePicker, plain_line
from ..frame import Explorer
from ..recipes import postflop, toy, tree
from ..steps import Steps, Tab
from . import form

_Weights = str | Iterable[float]
_Sizes = str | Iterable[float | str]
_SizesByStreet = _Sizes | Mapping[str, Any]

_PLAYERS = {"ranges[0]": "oop", "ranges[1]": "ip"}  # as `fields`
_TABS = {
    "Strategy": Tab(postflop.strategy_view, postflop.ranges_here, postflop.board_here),
    "Holdings": Tab(postflop.holdings_view),
    "Gains": Tab(tree.gains_view),
}


def postflop_explorer(
    *,
    board: Cards = "Qs 9s 4d 2h",
    oop: RangeLike = form.BLIND_RANGE,
    ip: RangeLike = form.BUTTON_RANGE,
    pot: float | str = 20,
    stack: float | str = 80,
    rake: float | str = 0,
    rake_cap: float | str | None = None,
    tolerance: float | str | None = None,
    oop_bets: _SizesByStreet = "75%",
    ip_bets: _SizesByStreet = "75%",
    raises: _SizesByStreet = "100%",
    ip_raises: _SizesByStreet = "",
    line: str | Iterable[str] = "",
    action: str = "",
    locked: Mapping[Any, Any] | None = None,
    tab: str = "Strategy",
) -> Explorer:
    """Who bets what after the flop, and who calls? Click actions and cards to go down the tree.

    The screen shows a solve's progress, and has a button to cancel it. A flop takes seconds or
    minutes, so there the explorer opens at once: call its `wait` before you read its `result`.

    Parameters
    ----------
    board
        The three, four or five shared cards.
    oop, ip
        The range that acts first, and the one that acts second.
    pot, stack
        The chips in the middle, and behind.
    rake, rake_cap
        The share of the final pot that the house takes, and the most chips.
    tolerance
        The exploitability to reach, as a share of the pot, up to 0.1. By default it is 0.005 from
        the flop, and otherwise 0.001.
    oop_bets, ip_bets, raises
        Sizes: as text in per cent of the pot, or as a list of shares. "all-in" is one too. A dict
        gives each street its own, as in `{"turn": "50", "river": [0.75, "all-in"]}`, and a street
        that it leaves out has none.
    ip_raises
        The second player's raises, likewise. On a street that it leaves out or empty, they are
        `raises`; for none, give "none" or `[]`.
    line
        The actions and cards that lead to the point on screen, such as "bet 15, call, 7c".
    action
        The one whose gains and hands show. By default, the last.
    locked
        Decisions that are held fixed, by line. Each is an action, or has a range or a frequency for
        some actions, as in `betting.postflop`. Editing Its hands locks a decision.
    tab
        "Strategy", "Holdings" or "Gains".

    Returns
    -------
    An explorer of both ranges at each point of the tree.

    Examples
    --------
    >>> spot = {"board": "2c2d7h8s", "oop": "7c7d, 7c7s, 43s", "ip": "KK", "oop_bets": [1]}
    >>> postflop_explorer(**spot, line="bet 20, call, Jd").result
    'OOP gets 7...% of the pot, and IP ...%'
    """
    return _postflop_explorer("postflop", locals())


def river_explorer(
    *,
    board: Cards = "Qs 9s 4d 2h 7c",
    oop: RangeLike = form.BLIND_RANGE,
    ip: RangeLike = form.BUTTON_RANGE,
    pot: float | str = 20,
    stack: float | str = 80,
    rake: float | str = 0,
    rake_cap: float | str | None = None,
    tolerance: float | str | None = None,
    oop_bets: _SizesByStreet = "75%",
    ip_bets: _SizesByStreet = "50% 125%",
    raises: _SizesByStreet = "100%",
    ip_raises: _SizesByStreet = "",
    line: str | Iterable[str] = "",
    action: str = "",
    locked: Mapping[Any, Any] | None = None,
    tab: str = "Strategy",
) -> Explorer:
    """Who bets what on the river, and who calls? This is `postflop_explorer`, opened on a river.

    Parameters
    ----------
    board, oop, ip, pot, stack, rake, rake_cap, tolerance
        The spot, as for `postflop_explorer`. The board may have three or four cards too.
    oop_bets, ip_bets, raises, ip_raises
        Sizes: as text in per cent of the pot, or as a list of shares. "all-in" is one too.
    line, action, locked, tab
        What is on screen, and what is held fixed, as for `postflop_explorer`.

    Returns
    -------
    An explorer of both ranges at each point of the tree.

    Examples
    --------
    >>> river_explorer(board="2c2d7h8sJc", oop="AA, 33", ip="KK", oop_bets=[1]).result
    'OOP gets 75.0% of the pot, and IP 25.0%'
    """
    return _postflop_explorer("river", locals())


def _postflop_explorer(name: str, keywords: Mapping[str, Any]) -> Explorer:
    """The explorer of any street. Its `name` is that of its stored set-ups, and of its files."""
    controls = {
        "board": form.cards("Board", most=5, needs_a_flop=True),
        "oop": form.hands("OOP range"),
        "ip": form.hands("IP range"),
        "pot": NumberBox("Pot"),
        "stack": NumberBox("Stack"),
        "rake": NumberBox("Rake", unit="%", step=0.005, placeholder="none"),
        "rake_cap": NumberBox("Rake cap", placeholder="none", if_empty=None),
        "tolerance": NumberBox(
            "Tolerance", unit="%", step=0.001, placeholder="auto", if_empty=None
        ),
        "oop_bets": SizesRow("OOP bets", is_first=True),
        "ip_bets": SizesRow("IP bets"),
        "raises": SizesRow("OOP raises"),
        "ip_raises": SizesRow("IP raises", "as OOP"),
    }
    steps = Steps(
        postflop,
        _TABS,
        shared=(tree,),
        quoted=(tree.misfits,),
        is_long=lambda values: len(values["board"].split()) == 3,
        saved=postflop.solution,
        name=name,
    )
    return tree_explorer(steps, controls, keywords, _PLAYERS)


def toy_explorer(
    *,
    oop: _Weights = "8 7 5 3 2 1 1 1 2 3 5 6",
    ip: _Weights = "1 2 4 6 8 9 9 8 6 4 2 1",
    ties: bool = True,
    pot: float | str = 20,
    stack: float | str = 80,
    streets: int | str = 1,
    oop_bets: _Sizes = "100%",
    ip_bets: _Sizes = "100%",
    raises: _Sizes = "none",
    ip_raises: _Sizes = "",
    line: str | Iterable[str] = "",
    tab: str = "Strategy",
) -> Explorer:
    """Draw two ranges as bars over the ranks, and see who bets, who bluffs and who calls.

    Parameters
    ----------
    oop, ip
        The weights of the player who acts first, and of the second, from the lowest rank.
    ties
        Whether the two may hold the same rank, so that each range is dealt just as it is drawn.
    pot, stack, streets
        The chips in the middle, the chips behind, and the rounds of betting.
    oop_bets, ip_bets, raises, ip_raises
        Sizes on every street: as text in per cent of the pot, or as a list of shares. "all-in" is
        one too. If `ip_raises` is empty, the second player has `raises` too.
    line
        The actions that lead to the decision on screen. Beside it is the answer to its commonest
        bet, or if it has none, to its commonest action.
    tab
        "Strategy", the only one.

    Returns
    -------
    An explorer of what each rank does.

    Examples
    --------
    >>> toy_explorer(oop="1 0 1", ip="0 1 0").result
    'OOP gets 75.0% of the pot, and IP 25.0%'
    """
    picker = LinePicker().add_class("lab-wide")
    controls = {
        "oop": WeightsEditor(description="OOP range"),
        "ip": WeightsEditor(description="IP range"),
        "ties": form.tick("Both may hold the same rank"),
        "pot": NumberBox("Pot"),
        "stack": NumberBox("Stack"),
        "streets": NumberBox("Streets", most=MOST_STREETS),
        "oop_bets": sizes_box("OOP bets"),
        "ip_bets": sizes_box("IP bets"),
        "raises": sizes_box("OOP raises"),
        "ip_raises": sizes_box("IP raises", "as OOP"),
        "line": picker,
    }
    steps = Steps(
        toy, {"Strategy": Tab(toy.strategy_view)}, shared=(tree, postflop), saved=toy.solution
    )
    return form.explorer(steps, controls, locals(), fields=_PLAYERS, follow=picker.follow)


def tree_explorer(
    steps: Steps,
    spot: dict[str, Any],
    keywords: Mapping[str, Any],
    fields: Mapping[str, str],
) -> Explorer:
    """An explorer with the spot's controls, and under them those that follow its solution."""
    picker = LinePicker().add_class("lab-wide")
    locks = Locks("Its hands", picker, _read_lock)

    def follow(solved: Solution) -> None:
        picker.follow(solved)
        locks.titles = _titles(solved)
        fitting = locks.value.keys() - steps.latest(tree.misfits).keys()
        locks.follow(lambda line: _decision_at(solved, tree.here(solved, line)), fitting)

    controls = spot | {"line": picker, "action": locks.action, "locked": locks}
    return form.explorer(steps, controls, keywords, fields=fields, follow=follow)


def rounded_locks(locked: Mapping[Any, Any]) -> dict[Any, Any]:
    """A set-up's locks, to the decimals that their editor has."""
    return {line: play.round(DECIMALS) for line, play in locked.items()}


def _titles(solved: Solution) -> dict[str, str]:
    """What players call the locked decisions, such as "BB vs CO open". A flop has no such names."""
    known = {} if solved.board() else names.names_in(solved.game.tree)[0]
    nodes = {line_text(line): point_at(solved, line).node for line in solved.locked}
    return {line: names.text_of(known[node]) for line, node in nodes.items() if node in known}


def _decision_at(solved: Solution, line: tuple[str, ...]) -> SolvedDecision:
    """The decision at the end of a line. If no hand gets there, all the player's are shown."""
    player = solved.to_act(line)
    if player is None:
        return SolvedDecision(line_text(line), {})
    play = {}
    if len(solved.actions(line)) > 1:
        strategy = solved.strategy(line).round(DECIMALS)
        play = {action: Range(strategy[action]) for action in strategy.columns}
    reach = solved.ranges(line)[player].weights.round(DECIMALS)
    whole = solved.ranges()[player].without(solved.board(line))
    is_held = (reach if reach.any() else whole.weights) > 0
    return SolvedDecision(line_text(line), play, solved.players[player], is_held)


def _read_lock(line: Any, play: Any) -> tuple[str, Play]:
    """A line, and the play there: an action, or a range or a frequency for some actions."""
    if isinstance(play, str):
        play = {play: 1}
    if not hasattr(play, "items") or not all(isinstance(action, str) for action, _ in play.items()):
        raise InputError(f"a play is an action, or a dict by action, not {brief(play)}")
    named = {plain_action(action): hands for action, hands in play.items()}
    ranges = {action: Range(read_hands(hands, action)) for action, hands in named.items()}
    return plain_line(line), ranges
