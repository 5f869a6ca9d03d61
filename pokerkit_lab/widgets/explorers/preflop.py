"""The explorer of a table with limps and raises."""

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets as ui

from ..._core.checks import flag
from ...errors import InputError
from ...game.fields import is_guessed
from ...game.preflop import Preflop
from ...histories import Review
from ...plots.arguments import check_result
from ..controls.boxes import (
    NumberBox,
    StacksBox,
    TextBox,
    ValueMenu,
    list_box,
    raises_box,
    read_numbers,
)
from ..controls.pickers import plain_line
from ..frame import Explorer
from ..recipes import preflop, tournament, tree
from ..steps import Steps, Tab
from . import form
from .betting import rounded_locks, tree_explorer

_LIMPERS = {"nobody": False, "the small blind": True, "anyone": "all"}
_RAISES = ("sizes", "three_bets", "four_bets")
_MOST_QUICK = 5  # seats; with more, a played hand's first answer can take half a minute


def _is_long(values: dict[str, Any]) -> bool:
    stacks = values["stack"]
    return (
        bool(values["played"])
        and isinstance(stacks, str)
        and len(read_numbers(stacks)) > _MOST_QUICK
    )


def raises_keywords(rules: Preflop) -> dict[str, Any]:
    """The boxes for any sizes but the usual ones, and whether some raise has sizes and no box."""
    levels = rules.sizes or ()  # the last serves all later raises
    boxes = zip(_RAISES, levels if len(levels) <= 1 else (*levels, ()), strict=False)
    return dict(boxes) | {"has_later_raises": any(levels[len(_RAISES) :])}


def _keywords_of(review: Review) -> dict[str, Any]:
    """The explorer's keywords for a reviewed decision."""
    check_result("review", review, Review, "a hand's review")
    solution, keywords = review.solution, dict(review.setup)
    if solution is None:
        raise InputError(f"there is no solved spot to open. {review.reason}")
    keywords["small_blind"], keywords["big_blind"] = keywords.pop("blinds")
    keywords |= raises_keywords(solution.game.rules)
    if keywords.pop("has_later_raises"):
        raise InputError("the review has sizes for a 5-bet, and the explorer has no such box")
    field = keywords.get("field", ())
    if len(field) and is_guessed(field, [*keywords["stack"], *keywords["folded"]]):
        keywords["field"] = ""
    return keywords | {
        "locked": rounded_locks(keywords["locked"]),
        "tolerance": round(solution.tolerance / solution.game.table.big_blind_worth, 9),
        "line": review.line[:-1],
        "action": review.line[-1],
    }


def _filled_by_review(explorer: Callable[..., Explorer]) -> Callable[..., Explorer]:
    """Let `review` stand for the keywords that are not given, which only a wrapper can tell."""

    @functools.wraps(explorer)
    def filled(*, review: Review | None = None, **given: Any) -> Explorer:
        return explorer(**(given if review is None else _keywords_of(review) | given))

    return filled


@_filled_by_review
def preflop_explorer(
    *,
    review: Review | None = None,
    stack: float | str | Iterable[float] = 15,
    folded: str | Iterable[float] = "",
    small_blind: float | str = 0.5,
    big_blind: float | str = 1,
    ante: float | str = 0,
    bb_ante: float | str = 0,
    payouts: str | Iterable[float] | None = "",
    field: str | Iterable[float] | None = "",
    players_left: int | str = 0,
    chips_in_play: float | str = 0,
    bounties: str | Iterable[float] | None = "",
    progressive: float | str = 0,
    field_bounties: float | str | None = None,
    rank_after_ante: bool = False,
    rake: float | str = 0,
    rake_cap: float | str | None = None,
    sizes: str | Iterable[float] = "usual",
    three_bets: str | Iterable[float] = "",
    four_bets: str | Iterable[float] = "",
    limp: bool | str = True,
    calls: str = "usual",
    most_in: int | str = 3,
    after_flop: str = "realised",
    played: str | Iterable[str] = "",
    tolerance: float | str | None = None,
    line: str | Iterable[str] = "",
    action: str = "",
    locked: Mapping[Any, Any] | None = None,
    tab: str = "Strategy",
) -> Explorer:
    """Who limps, raises, calls and shoves before the flop? Click actions to go round the table.

    Past two players a rough answer shows first, and says so. `wait` waits for the full one.
    With `played` or a `review`, a table of over five opens before it has any answer.

    Parameters
    ----------
    review
        What a hand's `review` returns, to open at that decision. Its table, line, locks and
        tolerance stand for every keyword that is not given.
    stack
        The chips of two to ten players, in order of action: as numbers, or as text that
        `read_numbers` reads. One number is what each of two players has, heads-up.
    folded
        The chips of any who have folded already, likewise.
    small_blind, big_blind, ante, bb_ante
        What is posted, in chips. By default a chip is a big blind.
    payouts, players_left, chips_in_play, bounties, progressive, field_bounties
        The tournament, as for `full_table_explorer`. With no prizes, they play for chips.
    field, rank_after_ante
        As for `three_handed_explorer`.
    rake, rake_cap
        In a cash game, the share that the house takes of a pot that sees a flop, and the most.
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
    played
        A line for which the tree must have room, such as "call, raise to 3.5", as in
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

    Notes
    -----
    A review's table is solved again on its whole tree, with any ranges that the review guessed as
    locks. So its values agree with the review's within their errors, and not to the last digit.

    Examples
    --------
    >>> preflop_explorer(stack=10, sizes=[], limp=False).result
    'The small blind makes -0.0454 bb a hand'
    >>> preflop_explorer(stack=[25, 20, 30], line="raise to 2, fold", tolerance=0.1).result
    'Rough answer. BB makes -0... bb a hand'
    >>> import pokerkit_lab as lab
    >>> verdict = lab.histories.read(lab.histories.SAMPLE)[7].review()
    >>> preflop_explorer(review=verdict).figure.get_suptitle()
    'After SB raises to 160'
    """
    limp = "all" if isinstance(limp, str) and limp == "all" else flag("limp", limp)
    facts = form.tournament_controls(locals())
    controls = {
        "stack": StacksBox("Stacks").add_class("lab-hinted"),
        "folded": list_box("Already folded", "nobody").add_class("lab-narrow"),
        "field": facts.pop("field").add_class("lab-narrow"),
        **form.posting_controls(big_blind_step=1, ante_step=0.125),
        **facts,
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
        "played": TextBox("Line played", write=plain_line, placeholder="none").add_class(
            "lab-narrow"
        ),
    }
    tabs = {
        "Strategy": Tab(preflop.strategy_view, preflop.ranges_here),
        "Gains": Tab(tree.gains_view, preflop.ranges_here),
    }
    steps = Steps(
        preflop,
        tabs,
        shared=(tree, tournament),
        slow=preflop.solution,
        quoted=(tree.misfits, preflop.named, preflop.as_chips),
        is_long=_is_long,
        saved=preflop.solution,
    )
    fields = form.BLINDS | {"stacks": "stack", "stacks[]": "stack[]"}
    return tree_explorer(steps, controls, locals(), fields)
