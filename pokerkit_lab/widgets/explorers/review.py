"""The explorer of played hands."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import ipywidgets as ui

from ... import histories
from ..._core import files
from ..._core.checks import flag
from ...errors import InputError
from ...histories.reviewing.situation import DEEPEST
from ...ranges import RangeLike
from ..controls.boxes import NumberBox, TextBox
from ..frame import Explorer
from ..recipes import leaks, review, tournament
from ..screen import Tabs
from ..steps import Steps, Tab
from . import form
from .preflop import preflop_explorer

_MOST_HANDS = 100_000
_LONGEST_HAND = 100_000  # characters or bytes; anything longer is taken for many, unread
_SAMPLE_HAND = 4  # the place in the sample of the hand to begin with: a call, with a showdown

_LEAKS = "Leaks"
_TABS = {
    _LEAKS: Tab(
        leaks.leak_view,
        summary=leaks.findings,
        tables=(leaks.ranking, leaks.worst, leaks.figures),
        search=leaks.report,
        doing="The other tabs work meanwhile. Finding leaks",
    ),
    "Gains": Tab(review.gains_view, review.seats),
    "Ranges": Tab(review.range_view, review.ranges),
    "Results": Tab(review.results_view, review.results),
}


def review_explorer(
    *,
    text: str | None = None,
    which: int | str = 1,
    turn: int | str = 1,
    player: str = "",
    payouts: str | Iterable[float] | None = "",
    players_left: int | str = 0,
    chips_in_play: float | str = 0,
    bounties: str | Iterable[float] | None = "",
    progressive: float | str | None = None,
    field_bounties: float | str | None = None,
    rank_after_ante: bool | None = None,
    for_chips: bool = False,
    rake: float | str | None = None,
    rake_cap: float | str | None = None,
    deepest: float | str = DEEPEST,
    tolerance: float | str | None = None,
    opens: RangeLike = "",
    calls: RangeLike = "",
    raiser_calls: RangeLike = "",
    locked: str = "",
    leak: int | str = 1,
    tab: str | None = None,
) -> Explorer:
    """Paste hand histories: where are the leaks, and was each decision before the flop right?

    Many hands open on their leaks, which are found while the other tabs show any one hand. With
    over three players a rough verdict shows first. `wait` waits for the tab that is showing.

    Parameters
    ----------
    text
        One hand or many, or a file, a folder or a zip, for `histories.read`. By default, a sample.
    which, turn
        The hand to review, and which of the player's decisions in it, counting from 1.
    player
        A name or a seat. By default, the hero.
    payouts
        The prizes: as numbers, or as text that `read_numbers` reads. With none, the verdict is
        in chips.
    players_left, chips_in_play
        The whole tournament's totals, as in `pushfold.solve`; or 0.
    bounties, progressive, field_bounties
        As in a hand's `review`. Those that are empty are read from the text, or assumed.
    rank_after_ante
        Whether players who go out together are placed by their stacks after the big-blind ante.
        By default it is not known, and a verdict may depend on it.
    for_chips
        Whether to judge by chips alone, whatever the prizes and bounties.
    rake, rake_cap
        In a cash game, the share of a pot that is taken, and any cap on that, in chips.
    deepest
        The deepest effective stack that gets a verdict, in big blinds.
    tolerance
        The exploitability to reach, in big blinds; with prizes, in what they are worth. By default
        it is that of a hand's `review`.
    opens, calls, raiser_calls
        The opponents' ranges, as in a hand's `review`. One that is empty is left to the solver.
    locked
        How the opponents play: lines such as "BTN open 60%" and "BB call vs SB shove 22+, A2s+".
    leak
        The rank of the one whose grid and hands show.
    tab
        "Leaks", "Gains", "Ranges" or "Results". By default it is "Leaks" if there are many hands
        and `which` and `turn` are 1, and otherwise "Gains".

    Returns
    -------
    An explorer whose `result` is the hand's review. On the Leaks tab, with over three players,
    it has none until the search ends.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> explorer = review_explorer(text=lab.histories.SAMPLE, which=15)
    >>> explorer.result.cards, explorer.result.verdict
    ('5hKs', 'mistake')
    """
    if text is None:
        text = histories.SAMPLE.read_text("utf-8").split("\n\n\n")[_SAMPLE_HAND]
    if rank_after_ante is not None:
        rank_after_ante = flag("rank_after_ante", rank_after_ante)
    controls = {
        "text": TextBox(
            "Hand history (paste yours over it)",
            rows=10,
            if_too_long="save the hands in a file, and type its path here",
        ),
        "which": NumberBox("Hand", most=_MOST_HANDS),
        "turn": NumberBox("Decision", most=100),
        "player": TextBox("Player", placeholder="the hero"),
        **form.tournament_controls(locals(), is_played=True),
        "for_chips": form.tick("Judge by chips alone"),
        "deepest": NumberBox("Deepest (bb)", unit="bb"),
        "tolerance": NumberBox(
            "Tolerance (bb)", unit="bb", step=0.001, placeholder="auto", if_empty=None
        ),
        "opens": form.hands("They open"),
        "calls": form.hands("They call"),
        "raiser_calls": form.hands("Raiser calls"),
        "locked": TextBox("They play", read=review.locks, placeholder="such as: BTN open 60%"),
        "leak": NumberBox("Leak", most=_MOST_HANDS),
        "tab": Tabs(options=list(_TABS), value="Gains"),
    }
    steps = Steps(
        review, _TABS, shared=(tournament, leaks), slow=review.result, quoted=(review.locks,)
    )
    controls["leak"].layout.display = "none"  # it is set by a click on the ranking, which marks it
    _keep_in_step(controls)
    keywords = {name: given for name, given in locals().items() if name != "tab" or tab is not None}
    explorer = form.explorer(steps, controls, keywords, fields={"tolerance_bb": "tolerance"})
    _add_buttons(explorer, steps)
    return explorer


def _keep_in_step(controls: dict[str, Any]) -> None:
    """New text starts from the beginning, and choosing a hand or a decision shows it."""
    tabs = controls["tab"]

    def show_the_hand(_change: object = None) -> None:
        if tabs.value == _LEAKS:
            tabs.value = "Gains"

    def go_to_the_first_turn(_change: object) -> None:
        controls["turn"].value = 1
        show_the_hand()

    def start_again(change: Any) -> None:
        for name in ("which", "turn", "leak"):
            controls[name].value = 1
        if _has_many_hands(change.new):
            tabs.value = _LEAKS
        else:
            show_the_hand()

    controls["text"].observe(start_again, "value")
    controls["which"].observe(go_to_the_first_turn, "value")
    controls["turn"].observe(show_the_hand, "value")


def _has_many_hands(text: str) -> bool:
    """This must be quick, so a folder, a zip or a long text is not read."""
    with suppress(InputError, OSError):
        path = files.expanded(text)
        is_many = path.is_dir() or path.suffix.lower() == ".zip"
        if "\n" not in text and (is_many or path.stat().st_size > _LONGEST_HAND):
            return bool(text)
    with suppress(InputError):
        return len(text) > _LONGEST_HAND or len(review.reading(text)[0]) > 1
    return False


def _add_buttons(explorer: Explorer, steps: Steps) -> None:
    """The leaks can be saved, and a hand's decision opened in place of this explorer."""
    toolbar, own_parts = explorer._toolbar, explorer.children

    def save() -> dict[str, str]:
        path = explorer._free_path("leaks").with_suffix(".html")
        return {"words": f"Saved {steps.latest(leaks.report).to_html(path)}"}

    def open_the_table() -> dict[str, str]:
        table = preflop_explorer(review=explorer.result)

        def go_back(_button: object) -> None:
            table._on_button("cancel")
            explorer.children = own_parts

        back = ui.Button(description="← Back to the review")
        back.on_click(go_back)
        table._toolbar.children = (back, *table._toolbar.children)
        explorer.children = (table,)
        return {}

    saving = toolbar.add("Save the report", "Save all the leaks as one web page", save)
    opening = toolbar.add(
        "Open the table", "Explore this decision's tree", open_the_table, "Opening…"
    )

    def offer_one(_change: object = None) -> None:
        is_on_leaks = explorer.controls["tab"].value == _LEAKS
        saving.layout.display = None if is_on_leaks else "none"
        opening.layout.display = "none" if is_on_leaks else None

    explorer.controls["tab"].observe(offer_one, "value")
    offer_one()
