"""The explorer of a hand that was played."""

import contextlib
import functools
import os
from collections.abc import Iterable
from typing import Any

from ... import histories
from ..._core.checks import brief
from ...errors import InputError
from ...pushfold.table import DEEPEST, SAMPLED_TOLERANCE
from ...ranges import RangeLike
from ..controls.form import Form
from ..frame import Explorer
from ..recipes import review
from ..steps import Draft, Steps, Tab
from . import explorer_of
from .tournaments import add_field_bounties, roughened, tournament_wording

_MOST_HANDS = 100_000
_HISTORY_ROWS = 12
_SAMPLE_HAND = 4  # the place in the sample of the hand to begin with: a call, with a showdown
_PHRASES = {
    "tolerance_bb": "“Tolerance (bb)”",
    "deepest": "“Deepest (bb)”",
    "for_chips": "“Judge by chips”",
    "rake must": "“Cash rake” must",
    "leave out rake": "leave “Cash rake” empty",
    "need a field": "need “Players left”",
    "so name a player": "so fill in “Player”",
}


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
    form = Form()
    history = _text("text", _sample() if text is None else text)
    box = form.text(
        "text",
        history,
        "Hand history (paste yours over it)",
        rows=_HISTORY_ROWS,
        if_too_long="save the hands in a file, and type its path here",
    )
    place = form.number("which", which, "Hand", most=_MOST_HANDS)
    form.text("player", _text("player", player), "Player", placeholder="the hero")
    form.amounts("payouts", "" if payouts is None else payouts, "Prizes", "as in the text")
    form.number("players_left", players_left, "Players left", placeholder="not given")
    form.number("chips_in_play", chips_in_play, "Chips in play", step=1000, placeholder="not given")
    form.amounts("bounties", "" if bounties is None else bounties, "Bounties", "as in the text")
    unknown_share = {"unit": "%", "placeholder": "not known", "if_empty": None}
    form.number("progressive", progressive, "Progressive", step=0.25, **unknown_share)
    add_field_bounties(form, field_bounties)
    form.tick("for_chips", for_chips, "Judge by chips, whatever the prizes")
    form.number("rake", rake, "Cash rake", step=0.005, **unknown_share)
    form.number("rake_cap", rake_cap, "Rake cap", placeholder="none", if_empty=None)
    form.number("deepest", deepest, "Deepest (bb)", unit="bb")
    form.number("tolerance", tolerance, "Tolerance (bb)", unit="bb", step=0.001)
    form.range("opens", opens, "They open")
    form.range("calls", calls, "They call")
    form.range("raiser_calls", raiser_calls, "Raiser calls")

    def go_to_the_first_hand(_change: object) -> None:
        place.value = 1

    box.observe(go_to_the_first_hand, "value")
    tabs = {
        "Gains": Tab(review.draw_gains, review.seats),
        "Ranges": Tab(review.draw_range, review.ranges),
        "Results": Tab(review.draw_results, review.results),
    }
    steps = Steps(review, tabs, tournament_wording(form, _PHRASES), Draft(review.result, _roughen))
    return explorer_of(steps, form, tab)


def _text(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise InputError(f"{name} must be text, not {brief(value)}")
    return str(value)


def _sample() -> str:
    return histories.SAMPLE.read_text(encoding="utf-8").split("\n\n\n")[_SAMPLE_HAND]


@functools.lru_cache(1)
def _table_sizes(text: str) -> list[int]:
    """The number of players in each hand of a text; none, if it cannot be read."""
    with contextlib.suppress(InputError):
        return [len(hand.players) for hand in histories.read(text, on_skip=lambda _why: None)]
    return []


def _roughen(values: dict[str, Any]) -> dict[str, Any]:
    sizes = _table_sizes(values["text"])
    if values["which"] > len(sizes):
        return values
    return roughened(values, players=sizes[values["which"] - 1])
