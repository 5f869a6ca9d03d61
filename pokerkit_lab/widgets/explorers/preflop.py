"""The explorer of a table with limps and raises."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets as ui

from ..._core.checks import flag
from ..controls.boxes import NumberBox, StacksBox, ValueMenu
from ..controls.sizes import raises_box
from ..frame import Explorer
from ..recipes import preflop, tournament, tree
from ..steps import Steps, Tab
from . import form
from .betting import tree_explorer
from .stakes import posting_controls, tournament_controls

_LIMPERS = {"nobody": False, "the small blind": True, "anyone": "all"}


def preflop_explorer(
    *,
    stack: float | str | Iterable[float] = 15,
    small_blind: float | str = 0.5,
    big_blind: float | str = 1,
    ante: float | str = 0,
    bb_ante: float | str = 0,
    payouts: str | Iterable[float] | None = "",
    players_left: int | str = 0,
    chips_in_play: float | str = 0,
    bounties: str | Iterable[float] | None = "",
    progressive: float | str = 0,
    field_bounties: float | str | None = None,
    sizes: str | Iterable[float] = "usual",
    three_bets: str | Iterable[float] = "",
    four_bets: str | Iterable[float] = "",
    limp: bool | str = True,
    calls: str = "usual",
    most_in: int | str = 3,
    after_flop: str = "realised",
    tolerance: float | str | None = None,
    line: str | Iterable[str] = "",
    action: str = "",
    locked: Mapping[Any, Any] | None = None,
    tab: str = "Strategy",
) -> Explorer:
    """Who limps, raises, calls and shoves before the flop? Click actions to go round the table.

    Past two players a rough answer shows first, and says so. `wait` waits for the full one.

    Parameters
    ----------
    stack
        The chips of two to ten players, in order of action: as numbers, or as text that
        `read_numbers` reads. One number is what each of two players has, heads-up.
    small_blind, big_blind, ante, bb_ante
        What is posted, in chips. By default a chip is a big blind.
    payouts, players_left, chips_in_play, bounties, progressive, field_bounties
        The tournament, as for `full_table_explorer`. With no prizes, they play for chips.
    sizes
        The totals that may be raised to besides all-in, in big blinds: as numbers, or as text.
        "usual" gives each raise its usual size. With "none", "" or `[]`, every raise is all-in.
    three_bets, four_bets
        Their own totals, or "none". One that is empty takes `sizes`. If either is given, any raise
        after a 4-bet is all-in.
    limp
        Who may just call when first in: the small blind if true, and anyone if "all". With no limp
        and no sizes, the game is push or fold.
    calls, most_in, after_flop
        "usual" or "all"; how many may enter a pot; and "realised" or "check-down". They are as in
        `betting.preflop`.
    tolerance
        The exploitability to reach, in big blinds; with prizes, in what they are worth. By default
        it is that of `betting.preflop`.
    line, action, locked
        As for `postflop_explorer`. A line has every seat's action, folds included.
    tab
        "Strategy" or "Gains".

    Returns
    -------
    An explorer of each decision, and of the ranges of those who have entered.

    Examples
    --------
    >>> preflop_explorer(stack=10, sizes=[], limp=False).result
    'The small blind makes -0.0454 bb a hand'
    >>> preflop_explorer(stack=[25, 20, 30], line="raise to 2, fold", tolerance=0.1).result
    'Rough answer. BB makes -0... bb a hand'
    """
    limp = "all" if isinstance(limp, str) and limp == "all" else flag("limp", limp)
    controls = {
        "stack": StacksBox().add_class("lab-hinted"),
        **posting_controls(big_blind_step=1, ante_step=0.125),
        **tournament_controls(locals()),
        "sizes": raises_box("Raises to (bb)", "none: only all-in").add_class("lab-hinted"),
        "three_bets": raises_box("3-bets to", "as above").add_class("lab-narrow"),
        "four_bets": raises_box("4-bets to", "as above").add_class("lab-narrow"),
        "limp": ValueMenu(
            description="Who may limp", options=_LIMPERS, value=None, _dom_classes=["lab-wide"]
        ),
        "after_flop": ui.Dropdown(
            description="After the flop",
            options=["realised", "check-down"],
            _dom_classes=["lab-wide"],
        ),
        "calls": ui.Dropdown(description="Calls", options=["usual", "all"]),
        "most_in": NumberBox("Most in"),
        "tolerance": NumberBox(
            "Tolerance (bb)", unit="bb", step=0.001, placeholder="auto", if_empty=None
        ),
    }
    tabs = {
        "Strategy": Tab(preflop.strategy_view, preflop.ranges_here),
        "Gains": Tab(tree.gains_view, preflop.ranges_here),
    }
    quoted = (tree.misfits, preflop.named)
    steps = Steps(preflop, tabs, shared=(tree, tournament), slow=preflop.solution, quoted=quoted)
    fields = form.BLINDS | {"stacks": "stack", "stacks[]": "stack[]"}
    return tree_explorer(steps, preflop.solution, controls, locals(), fields)
