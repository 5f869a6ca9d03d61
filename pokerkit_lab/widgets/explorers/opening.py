"""Opening a result that has been solved already, in the explorer of its kind."""

import functools
import inspect
import math
import os
from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as ui

from ... import betting, husng, pushfold
from ..._core import checks, files
from ...errors import InputError
from ...game import amounts, fields, posting
from ...game.push_fold import MOST_EXACT
from ...husng.states import States
from ...loading import load
from ..controls.boxes import as_text
from ..frame import Explorer
from ..recipes import chart
from ..steps import Steps, Tab
from . import form
from .betting import postflop_explorer, rounded_locks, toy_explorer
from .preflop import preflop_explorer, raises_keywords
from .tournaments import (
    full_table_explorer,
    match_equilibrium_explorer,
    match_explorer,
    three_handed_explorer,
)


class _Opening(NamedTuple):
    explorer: Callable[..., Explorer]
    spot: dict[str, Any]  # by keyword, with any facts for which the explorer has no control
    steps: dict[str, Any]  # by name, what its steps would have to solve for


def explore(
    solved: pushfold.Solution | pushfold.Chart | husng.Match | betting.Solution | files.PathLike,
    **shown: Any,
) -> Explorer:
    """Open a result, or a file that holds one, in its explorer. Nothing is solved to show it.

    The controls hold its spot, and changing one solves the new spot. If they cannot state all of
    it, as with `value` or a strategy that was scored, they are left out, and it can only be read.

    Parameters
    ----------
    solved
        What `lab.load` returns, or the name of its file.
    **shown
        What is on screen first: `tab`, and for a betting tree `line` and `action`, or for push or
        fold, `decision`; and for a chart, `depth` too.

    Returns
    -------
    An explorer. That of a chart has a menu of its decisions, and one of its depths.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> explore(lab.betting.preflop(10, sizes=(), limp=False), line="all-in").result
    'The small blind makes -0.0454 bb a hand'
    """
    result = load(solved) if isinstance(solved, str | os.PathLike) else solved
    explorer, spot, steps = _opening_of(result)
    keywords = inspect.signature(explorer).parameters
    for name in shown:
        checks.one_of("a keyword", name, [each for each in form.SHOWN if each in keywords])
    is_whole = not any(spot[name] for name in spot.keys() - keywords)
    token = form.opened.set(form.Opened(steps, is_whole))
    try:
        return explorer(**{name: spot[name] for name in spot.keys() & keywords}, **shown)
    finally:
        form.opened.reset(token)


@functools.singledispatch
def _opening_of(result: object) -> _Opening:
    """How a result is opened. Each kind registers its own way."""
    wanted = "a solution, a chart or a match, or the file in which one was saved"
    raise InputError(f"solved must be {wanted}, not {checks.brief(result)}")


def _spot_of(result: betting.Solution | pushfold.Solution | husng.Match) -> dict[str, Any]:
    """A result's set-up, with the blinds and the field as the controls have them."""
    spot = result.setup
    spot["small_blind"], spot["big_blind"] = spot.pop("blinds")
    table = [*spot.get("stacks", spot.get("stack", ())), *spot.get("folded", ())]
    if spot.get("field") and fields.is_guessed(spot["field"], table):
        spot["chips_in_play"] = float(f"{math.fsum(table + spot.pop('field')):.15g}")
    elif spot.get("field") or len(spot.get("payouts", ())) <= len(table):
        spot.pop("players_left", None)  # which goes without saying
    if not spot.get("bounties"):
        spot.pop("field_bounties", None)  # so that any that are typed later have their default
    return spot


def _as_typed(stacks: amounts.Amounts, stakes: posting.Stakes) -> amounts.Amounts | str:
    """Stacks for their box: with their unit, if they would be refused without it."""
    try:
        posting.read_stakes(list(stacks), blinds=stakes.blinds)
    except InputError:
        return " / ".join(f"{as_text([stack])} {stacks.unit}" for stack in stacks)
    return stacks


@_opening_of.register
def _postflop(result: betting.Solution) -> _Opening:
    spot = result.setup
    spot["oop"], spot["ip"] = spot.pop("ranges")
    for sizes, names in (("bets", ("oop_bets", "ip_bets")), ("raises", ("raises", "ip_raises"))):
        by_street = spot.pop(sizes)
        for player, name in enumerate(names):
            spot[name] = {street: both[player] for street, both in by_street.items()}
    spot["tolerance"] = round(result.tolerance / spot["pot"], 12)
    spot["locked"] = rounded_locks(spot["locked"])
    free = {"game": result.game, "ev": [math.nan] if result.locked else result.ev}
    return _Opening(postflop_explorer, spot, {"solution": result, "free": free})


@_opening_of.register
def _toy(result: betting.ToySolution) -> _Opening:
    spot, rules = result.setup, result.game.rules
    spot["oop"], spot["ip"] = spot.pop("ranges")
    del spot["bets"]
    spot["oop_bets"], spot["ip_bets"] = rules.bets[0]
    spot["raises"], spot["ip_raises"] = rules.raises[0]
    spot["sizes_vary"] = len({*zip(rules.bets, rules.raises, strict=True)}) > 1
    return _Opening(toy_explorer, spot, {"solution": result})


@_opening_of.register
def _preflop(result: betting.PreflopSolution) -> _Opening:
    spot, rules = _spot_of(result), result.game.rules
    worth = result.game.table.big_blind_worth
    spot["stack"] = _as_typed(spot["stack"], rules.stakes)
    spot |= {"sizes": "usual"} | raises_keywords(rules)
    spot["tolerance"] = round(result.tolerance / worth, 12)
    spot["locked"] = rounded_locks(spot["locked"])
    spot["is_pruned"] = rules.given is not None or rules.callers  # as a review's tree is
    # A start must match to the last digit, and a field that is guessed again may not.
    start = None if "chips_in_play" in spot else result
    free = {"game": result.game, "worth": worth, "first": start, "known": {}}
    return _Opening(preflop_explorer, spot, {"solution": result, "free": free})


@_opening_of.register
def _push_fold(result: pushfold.Solution) -> _Opening:
    spot, table = _spot_of(result), result.table
    spot.setdefault("payouts", None)
    spot["stacks"] = _as_typed(spot["stacks"], table.stakes)
    spot["is_scored"] = result.is_scored
    is_plain = not (spot["is_scored"] or spot.get("rake") or spot.get("value"))
    if table.players <= MOST_EXACT and is_plain:
        return _Opening(three_handed_explorer, spot, {"solution": result})
    spot["tolerance"] = round(result.tolerance / table.big_blind_worth, 12)
    return _Opening(full_table_explorer, spot, {"solution": result})


@_opening_of.register
def _match(result: husng.Match) -> _Opening:
    spot = _spot_of(result)
    stacks = spot.pop("stack")
    is_in_big_blinds = (spot["small_blind"], spot["big_blind"], spot["ante"]) == (0.5, 1, 0)
    step = spot.pop("step", None)  # which only an equilibrium has
    if is_in_big_blinds and step == States(stacks, (0.5, 1), 0).chips(1):
        both = dict(zip(("small_blind_has", "big_blind_has"), stacks, strict=True))
        return _Opening(match_equilibrium_explorer, both, {"whole_match": result})
    spot["ours"], spot["theirs"] = stacks
    opponent = spot.pop("opponent", None)
    if isinstance(opponent, tuple):
        spot["shoves"], spot["calls"] = opponent
    spot["is_unusual"] = not (spot.pop("ties", True) and result.converged and "shoves" in spot)
    return _Opening(match_explorer, spot, {"result": result})


@_opening_of.register
def _chart(result: pushfold.Chart) -> _Opening:
    def chart_explorer(
        *,
        decision: str = result.max_stack.columns[0],
        depth: float = min(result.solutions),
        tab: str = "Chart",
    ) -> Explorer:
        depths = {f"{each:g} bb": each for each in result.solutions}
        label = checks.one_of("depth", f"{checks.amount('depth', depth):g} bb", depths)
        controls = {
            "chart": ui.ValueWidget(value=result),
            "decision": ui.Dropdown(description="Decision", options=list(result.max_stack.columns)),
            "depth": ui.Dropdown(description="Depth", options=depths, value=depths[label]),
        }
        tabs = {"Chart": Tab(chart.chart_view), "Gains": Tab(chart.gains_view)}
        steps = Steps(chart, tabs, saved=chart.solution)
        return form.explorer(steps, controls, {"decision": decision, "tab": tab})

    return _Opening(chart_explorer, {"is_a_chart": True}, {})
