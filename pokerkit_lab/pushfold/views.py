"""How one decision of a solution shows: as words, and as a grid of its range or its gains."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from .._core.arrays import Floats
from .._views import Cell, Grid, Series, Strip, palette, words
from .._views.number_grids import Measure, hand_grid, with_format
from .._views.palette import scale_for
from .._views.range_grids import hands_in_part, range_grid
from ..cards import HAND_NAMES, HAND_OF
from ..game.push_fold import FOLD, MOST_EXACT
from ..ranges import Range
from ..solvers.evaluation import BEYOND_DOUBT
from .result import PushFoldResult

NO_RAISES = "only if nobody may raise"
APPROXIMATE = "The ranges are approximate"

_DECIMALS = 3  # of a frequency: a hand that is played less often than that shows is not mixed
_MOST_FOLDS_NAMED = 2
_MOST_LOCKS_NAMED = 6
_FREQUENCY = "All-in (% of the time)"


def spot(solved: PushFoldResult) -> str:
    """The stacks, blinds, antes, prizes and locks in words."""
    if solved.is_scored:
        return words.sentences(solved.table.describe(), *locks(solved))
    caveat = ("" if solved.exact else APPROXIMATE) if solved.converged else words.UNFINISHED
    return words.sentences(solved.table.describe(), *locks(solved), caveat)


def play(decision: str) -> str:
    """A decision's name as a clause: "SB shoves", or "BB calls BTN and SB"."""
    seat, rivals = _seat_and_rivals(decision)
    return f"{seat} calls {rivals}" if rivals else f"{seat} shoves"


def _seat_and_rivals(decision: str) -> tuple[str, str]:
    """Who decides, and who is all-in already, as in "BTN and SB"."""
    seat, _, rivals = decision.partition(" vs ")
    *others, last = rivals.split("+")
    return seat, f"{', '.join(others)} and {last}" if others else last


def folds_before(solved: PushFoldResult, decision: str) -> str:
    """Who has folded when a decision comes up, as in "BTN has folded"; or ""."""
    history = solved.table.decisions[decision]
    folded = [seat for seat, action in zip(solved.seats, history, strict=False) if action == FOLD]
    if not folded:
        return ""
    if len(folded) > _MOST_FOLDS_NAMED:
        everyone = "Everyone else" if _is_call(decision) else "Everyone"
        return f"{everyone} before has folded"
    verb = "has" if len(folded) == 1 else "have"
    return f"{words.listed(folded)} {verb} folded"


def locks(solved: PushFoldResult) -> list[str]:
    """Each seat that is locked to fold; and each other lock with its range, or their number."""
    table = solved.table
    assumed = list(compress(table.decisions, ~table.forced)) if solved.is_scored else solved.locked
    if not assumed:
        return []
    by_seat: dict[str, list[str]] = {}
    for name in table.decisions:
        by_seat.setdefault(_seat_and_rivals(name)[0], []).append(name)
    locked = dict.fromkeys(assumed)
    said = []
    for seat, names in by_seat.items():
        if all(name in locked for name in names) and not solved.strategy[names].any(axis=None):
            said.append(f"{seat} always folds")
            locked = {name: None for name in locked if name not in names}
    if len(locked) > _MOST_LOCKS_NAMED:
        return [*said, f"The play is assumed at {len(locked):,} decisions"]
    for name in locked:
        seat, rivals = _seat_and_rivals(name)
        hands = words.range_words(shown_range(solved, name))
        said.append(words.assumed(seat, {f"call {rivals}" if rivals else "shove": hands}))
    return said


def proviso(solved: PushFoldResult, decisions: Sequence[str] = ()) -> str:
    """The end of a headline about these decisions, or the main ones, if the stacks are deep."""
    is_deep = any(map(solved.table.is_deep, decisions or solved.table.main_decisions))
    return f", {NO_RAISES}" if is_deep else ""


def verdict(solved: PushFoldResult) -> str:
    """What kind of strategy this is."""
    if not solved.converged:
        return "Not an equilibrium"
    if set(solved.locked) == set(solved.table.decisions):
        return "Every decision is locked"
    kind = "Equilibrium" if solved.exact else "Near equilibrium"
    return f"{kind}, given the locks" if solved.locked else kind


def range_view(solved: PushFoldResult, decision: str) -> Grid:
    """The hands that go all-in at a decision."""
    if not arises(solved, decision):
        return _empty_view(solved, decision)
    frequencies = solved.strategy[decision].to_numpy()
    shown = _frequencies(solved, decision)
    action = "call" if _is_call(decision) else "all-in"
    footnote = words.sentences(
        folds_before(solved, decision),
        f"Filled hands {_move(decision)}",
        _mixed_remark(solved, decision),
        _error_remark(solved, decision),
    )
    return replace(
        range_grid({action: shown[HAND_OF]}),
        caption=words.Caption(headline(solved, decision), spot(solved), footnote),
        series=(
            Series(action, frequencies, {"Decision": decision, _FREQUENCY: 100 * frequencies}),
        ),
        keys=(),
    )


def gain_view(solved: PushFoldResult, decision: str, among: Sequence[str] = ()) -> Grid:
    """What each hand gains by going all-in, with the range outlined.

    It has the same scale of colours, unit and decimals as the decisions that it is drawn `among`.
    """
    if not arises(solved, decision):
        return _empty_view(solved, decision)
    compared = solved.gain[list(among) or _alike(solved, decision)].to_numpy().T  # [decision, hand]
    limit = _colour_limit(compared)
    measure = Measure(
        label=f"Gain over a fold ({solved.table.unit})",
        series=decision,
        limits=(-limit, limit),
        centre=0,
        missing=f"Hands in grey {'never get here' if solved.exact else 'are too rare to tell'}",
    )
    measure = with_format(measure, compared.ravel())
    gains = solved.gain[decision].to_numpy()
    grid = hand_grid(gains, measure)
    frequencies = _frequencies(solved, decision)
    usual_error = solved.table.roughly(solved.gain_stderr[decision].median())
    is_clipped = np.nanmax(np.abs(gains)) > limit
    footnote = words.sentences(
        folds_before(solved, decision),
        grid.caption.footnote,
        f"The outlined {solved.share[decision]:.1%} of hands {_move(decision)}",
        _mixed_remark(solved, decision),
        "" if solved.exact else f"Gains are typically off by {usual_error}",
        _error_remark(solved, decision),
        f"Colours are deepest at ±{words.chips(measure.multiplier * limit)}" if is_clipped else "",
    )
    [series] = grid.series
    drawn = series.drawn | {_FREQUENCY: 100 * frequencies}
    if not solved.exact:
        drawn["Standard error"] = measure.multiplier * solved.gain_stderr[decision].to_numpy()
    seat, rivals = _seat_and_rivals(decision)
    move = f"calling {rivals}" if rivals else "shoving"
    title = f"What {seat} gains by {move}{proviso(solved, [decision])}"
    return replace(
        grid,
        cells=tuple(map(_with_decision, grid.cells, frequencies.tolist())),
        caption=words.Caption(title, spot(solved), footnote),
        series=(series._replace(drawn=drawn),),
        scale=None,
    )


def _alike(solved: PushFoldResult, decision: str) -> list[str]:
    """Every decision at a small table; at a full one, those that face the same players."""
    if solved.table.players <= MOST_EXACT:
        return list(solved.table.decisions)
    _, rivals = _seat_and_rivals(decision)
    return [other for other in solved.table.decisions if _seat_and_rivals(other)[1] == rivals]


def _colour_limit(gains: Floats) -> float:
    """The gain at which colour is clipped: small enough for the closest of these decisions."""
    known = [row[~np.isnan(row)] for row in gains]
    return min(scale_for(each, limits=None, centre=0).high for each in known if len(each))


def _with_decision(cell: Cell, frequency: float) -> Cell:
    """A cell of numbers, outlined if the hand mostly plays, and part filled if it is mixed."""
    strips = cell.strips
    if strips and 0 < frequency < 1:
        strips = (Strip(palette.MIXED, frequency), Strip(strips[0].color, 1 - frequency))
    return replace(cell, strips=strips, is_outlined=frequency >= 0.5)


def _empty_view(solved: PushFoldResult, decision: str) -> Grid:
    caption = words.Caption(headline(solved, decision), spot(solved))
    return Grid(tuple(map(Cell, HAND_NAMES)), HAND_NAMES, caption)


def _is_call(decision: str) -> bool:
    return " vs " in decision


def _move(decision: str) -> str:
    return "call" if _is_call(decision) else "go all-in"


def arises(solved: PushFoldResult, decision: str) -> bool:
    """Whether there is a choice at a decision, and anything is known of it."""
    return bool(solved.gain[decision].notna().any())


def _frequencies(solved: PushFoldResult, decision: str) -> Floats:
    return np.asarray(solved.strategy[decision].round(_DECIMALS))


def shown_range(solved: PushFoldResult, decision: str) -> Range:
    """A decision's range, with its frequencies rounded as they are printed."""
    return Range(_frequencies(solved, decision)[HAND_OF])


def _mixed_remark(solved: PushFoldResult, decision: str) -> str:
    mixed = hands_in_part(_frequencies(solved, decision))
    if mixed and not solved.exact and decision not in solved.locked:
        return "Part-filled hands are mixed, or too close to tell"
    return f"Part-filled hands play only some of the time: {mixed}" if mixed else ""


def _error_remark(solved: PushFoldResult, decision: str) -> str:
    """How far a sampled decision can be trusted."""
    if solved.exact:
        return ""
    gain = solved.gain[decision]
    unknown = list(compress(HAND_NAMES, gain.isna()))
    is_sure = gain.abs() > BEYOND_DOUBT * solved.gain_stderr[decision]
    can_improve = solved.best_response[decision] != solved.strategy[decision]
    misplayed = list(compress(HAND_NAMES, is_sure & can_improve))
    return words.sentences(
        f"This spot is too rare to judge with {words.listed(unknown)}" if unknown else "",
        f"{words.listed(misplayed)} would do better to switch" if misplayed else "",
    )


def headline(solved: PushFoldResult, decision: str) -> str:
    """Such as "SB shoves 58.3% of hands"."""
    table = solved.table
    if not arises(solved, decision):
        if table.forced[list(table.decisions).index(decision)]:
            return f"{decision}: no choice to make"
        is_reached = not solved.exact and solved.reach[decision] > 0
        return f"{decision}: {'too rare to tell' if is_reached else 'never reached'}"
    clause = f"{play(decision)} with" if _is_call(decision) else play(decision)
    ending = " (assumed)" if decision in solved.locked else proviso(solved, [decision])
    return f"{clause} {solved.share[decision]:.1%} of hands{ending}"
