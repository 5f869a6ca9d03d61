"""The explorer of played hands."""

from collections.abc import Iterable

from ... import histories
from ..._core.checks import flag
from ...game.push_fold import DEEPEST, SAMPLED_TOLERANCE
from ...ranges import RangeLike
from ..controls.boxes import NumberBox, TextBox
from ..frame import Explorer
from ..recipes import review, tournament
from ..steps import Steps, Tab
from . import form
from .stakes import tournament_controls

_MOST_HANDS = 100_000
_HISTORY_ROWS = 12
_SAMPLE_HAND = 4  # the place in the sample of the hand to begin with: a call, with a showdown


def review_explorer(
    *,
    text: str | None = None,
    which: int | str = 1,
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
    tolerance: float | str = SAMPLED_TOLERANCE,
    opens: RangeLike = "",
    calls: RangeLike = "",
    raiser_calls: RangeLike = "",
    tab: str = "Gains",
) -> Explorer:
    """Paste a hand history: was the all-in or the fold right, and by how much?

    With over three players a rough answer shows first. `wait` waits for the full one.

    Parameters
    ----------
    text
        One hand or many, or the path of a file, for `histories.read`. By default, a sample.
    which
        The hand to review, counting from 1.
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
        The exploitability to reach, in big blinds; with prizes, in what they are worth.
    opens, calls, raiser_calls
        The opponents' ranges, as in a hand's `review`. One that is empty is left to the solver.
    tab
        "Gains", "Ranges" or "Results".

    Returns
    -------
    An explorer whose `result` is the hand's review.

    Examples
    --------
    >>> review_explorer().result.verdict, review_explorer(payouts=[65, 35]).result.verdict
    ('depends', 'mistake')
    """
    if text is None:
        text = histories.SAMPLE.read_text("utf-8").split("\n\n\n")[_SAMPLE_HAND]
    if rank_after_ante is not None:
        rank_after_ante = flag("rank_after_ante", rank_after_ante)
    controls = {
        "text": TextBox(
            "Hand history (paste yours over it)",
            rows=_HISTORY_ROWS,
            if_too_long="save the hands in a file, and type its path here",
        ),
        "which": NumberBox("Hand", most=_MOST_HANDS),
        "player": TextBox("Player", placeholder="the hero"),
        **tournament_controls(locals(), is_played=True),
        "for_chips": form.tick("Judge by chips alone"),
        "deepest": NumberBox("Deepest (bb)", unit="bb"),
        "tolerance": NumberBox("Tolerance (bb)", unit="bb", step=0.001),
        "opens": form.hands("They open"),
        "calls": form.hands("They call"),
        "raiser_calls": form.hands("Raiser calls"),
    }

    def go_to_the_first_hand(_change: object) -> None:
        controls["which"].value = 1

    controls["text"].observe(go_to_the_first_hand, "value")
    tabs = {
        "Gains": Tab(review.gains_view, review.seats),
        "Ranges": Tab(review.range_view, review.ranges),
        "Results": Tab(review.results_view, review.results),
    }
    steps = Steps(review, tabs, shared=(tournament,), slow=review.result)
    return form.explorer(steps, controls, locals(), fields={"tolerance_bb": "tolerance"})
