"""Making an explorer: the empty controls that several have, and how its keywords fill them."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, NamedTuple

import ipywidgets as ui

from ..._core import checks
from ..controls.boxes import NumberBox, list_box
from ..controls.pickers import CardPicker
from ..controls.ranges import RangeEditor
from ..frame import Explorer
from ..screen import Tabs
from ..steps import Steps

# Two ranges to begin with.
BUTTON_RANGE = "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 87s-54s, A5o+, K9o+, QTo+, JTo"
BLIND_RANGE = (
    "99-22, AJs-A2s, K2s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 64s+, 54s, "
    "AJo-A4o, K8o+, Q9o+, J9o+, T9o, 98o"
)
BLINDS = {"blinds[0]": "small_blind", "blinds[1]": "big_blind"}  # as `fields`
SHOWN = ("tab", "line", "action", "decision", "depth")  # the controls that are no part of the spot

_RANKINGS = {
    "of joint eliminations: not known": None,
    "by stacks before the BB ante": False,
    "by stacks after the BB ante": True,
}


class Opened(NamedTuple):
    """A result that an explorer is to open on, in place of solving."""

    steps: Mapping[str, Any]  # by name, what each gives for the controls' first values
    is_whole: bool  # whether the controls state all of its spot


#: Set while `opening.explore` calls an explorer, whose public keywords have no place for it.
opened: ContextVar[Opened | None] = ContextVar("opened", default=None)


def explorer(
    steps: Steps,
    controls: dict[str, ui.Widget],
    keywords: Mapping[str, Any],
    *,
    fields: Mapping[str, str] | None = None,
    then: Callable[[Any], object] | None = None,
    follow: Callable[[Any], object] | None = None,
) -> Explorer:
    """An explorer with these controls, in this order, each set to the keyword of its name.

    `keywords` is the explorer's `locals()`. One of the wrong kind is refused at once. One that
    makes no sense shows on screen, in an error whose fields have their controls' labels. `fields`
    gives the control for any field that has another name. The tabs are added, unless they are
    among the controls. `then` is as for `Explorer`; in its place, `follow` is given the solution
    behind each answer.
    """

    def pass_the_solution_on(result: object) -> None:
        if result is not None and follow and steps.saved:
            follow(steps.latest(steps.saved))

    if "tab" not in controls:
        controls = controls | {"tab": Tabs(options=list(steps.tabs))}
    for name, control in controls.items():
        if name in keywords:
            _fill(control, name, keywords[name])
        if label := getattr(control, "description", ""):
            steps.labels |= {name: f"“{label}”", f"{name}[]": f"each of “{label}”"}
    steps.labels |= {field: steps.labels[name] for field, name in (fields or {}).items()}
    result = opened.get()
    if result:
        steps.give(result.steps, {name: control.value for name, control in controls.items()})
    made = Explorer(steps, controls, name=steps.name, then=then or pass_the_solution_on)
    if result and not result.is_whole:
        made._fix([name for name in controls if name not in SHOWN])
    return made


def _fill(control: ui.Widget, name: str, given: Any) -> None:
    """Set a control. Ours read what they are given, and ipywidgets' own have it read for them."""
    if isinstance(control.value, bool):
        given = checks.flag(name, given)
    elif isinstance(control, ui.Dropdown) and isinstance(control.value, str):
        given = checks.one_of(name, given, control.options)
    with checks.about(name):
        control.value = given


def cards(
    label: str, *, most: int, expanded: bool = False, needs_a_flop: bool = False
) -> CardPicker:
    """A picker that is not answered while it is half filled."""
    picker = CardPicker(description=label, most=most, expanded=expanded)
    picker._must_be_whole = True
    picker._needs_a_flop = needs_a_flop
    return picker


def hands(label: str, *, expanded: bool = False) -> RangeEditor:
    return RangeEditor(description=label, expanded=expanded)


def tick(label: str) -> ui.Checkbox:
    return ui.Checkbox(description=label, indent=False).add_class("lab-wide")


def tournament_controls(keywords: Mapping[str, Any], *, is_played: bool = False) -> dict[str, Any]:
    """The controls for `recipes.tournament`, as far as an explorer has keywords for them.

    If the hand `is_played`, an empty box leaves the matter to its text, and does not mean none.
    """
    share: dict[str, Any] = {"unit": "%", "placeholder": "no"}
    ranking = tick("Rank joint eliminations after the BB ante")
    if is_played:
        share |= {"placeholder": "not known", "if_empty": None}
        ranking = ui.Dropdown(description="Ranking", options=_RANKINGS)
        # ipywidgets takes the value None for no choice, and would leave the menu blank.
        ranking.observe(lambda _change: setattr(ranking, "index", ranking.index or 0), "value")
        ranking.index = 0
    controls = {
        "payouts": list_box("Prizes", "as in the text" if is_played else "none: for chips"),
        "field": list_box("Other tables", "not given"),
        "players_left": NumberBox("Players left", placeholder="not given"),
        "chips_in_play": NumberBox("Chips in play", step=1000, placeholder="not given"),
        "bounties": list_box("Bounties", "as in the text" if is_played else "none"),
        "progressive": NumberBox("Progressive", step=0.25, **share),
        # Left empty, it gives each player elsewhere this table's mean. 0 gives them none.
        "field_bounties": NumberBox(
            "Field bounties", step=10, placeholder="as here", if_empty=None
        ),
        "rank_after_ante": ranking.add_class("lab-wide"),
        "rake": NumberBox("Cash rake", step=0.005, **share),
        "rake_cap": NumberBox("Rake cap", placeholder="none", if_empty=None),
    }
    return {name: control for name, control in controls.items() if name in keywords}


def posting_controls(big_blind_step: float, ante_step: float) -> dict[str, NumberBox]:
    return {
        "small_blind": NumberBox("Small blind", step=big_blind_step / 2),
        "big_blind": NumberBox("Big blind", step=big_blind_step),
        "ante": NumberBox("Ante", step=ante_step, placeholder="none"),
        "bb_ante": NumberBox("BB ante", step=big_blind_step, placeholder="none"),
    }
