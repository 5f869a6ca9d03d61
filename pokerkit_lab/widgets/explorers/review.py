"""The explorer of a hand that was played."""

import contextlib
import functools
import os
from collections.abc import Iterable
from typing import Any

import ipywidgets as ui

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
from .tournaments import roughened, tournament_wording

_MOST_HANDS = 100_000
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
    which: int = 1,
    player: str = "",
    payouts: str | Iterable[float] | None = "",
    players_left: int = 0,
    chips_in_play: float = 0,
    bounties: str | Iterable[float] | None = "",
    progressive: float | str | None = None,
    field_bounties: float = 0,
    for_chips: bool = False,
    rake: float | str | None = None,
    rake_cap: float = 0,
    deepest: float = DEEPEST,
    tolerance: float = SAMPLED_TOLERANCE,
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
        As in a hand's `review`. Those that are empty, or for `field_bounties` 0, are read from the
        text or assumed.
    for_chips
        Whether to judge by chips alone, whatever the prizes and bounties.
    rake, rake_cap
        In a cash game, the share of a pot that is taken, and the most in chips, or 0 for no cap.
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
    box = ui.Textarea(history, description="Hand history: paste yours over it", rows=12)
    form.add("text", box.add_class("lab-wide").add_class("lab-history"))
    place = form.count("which", which, "Hand", most=_MOST_HANDS)
    name = ui.Text(_text("player", player), description="Player", continuous_update=False)
    name.placeholder = "the hero"
    form.add("player", name)
    form.amounts("payouts", "" if payouts is None else payouts, "Prizes")
    form.number("players_left", players_left, "Players left")
    form.number("chips_in_play", chips_in_play, "Chips in play", step=1000)
    on_heads = form.amounts("bounties", "" if bounties is None else bounties, "Bounties")
    on_heads.placeholder = "as in the text"
    form.number_if_known("progressive", progressive, "Progressive")
    form.number("field_bounties", field_bounties, "Field bounties", step=10)
    form.tick("for_chips", for_chips, "Judge by chips, whatever the prizes")
    form.number_if_known("rake", rake, "Cash rake")
    form.number("rake_cap", rake_cap, "Rake cap")
    form.number("deepest", deepest, "Deepest (bb)")
    form.number("tolerance", tolerance, "Tolerance (bb)", step=0.001)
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
