"""How a review shows: in words, and as a grid with the player's hand marked."""

import math
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING

from .._views import words
from .._views.grid import Grid
from .._views.html import grid_html
from .._views.number_grids import Measure, combo_grid, outlined
from .._views.range_grids import range_grid
from .._views.table import note_html
from .._views.words import Caption
from ..cards import mean_by_hand
from ..pushfold import views as solution_views
from .amounts import CENTS
from .pricing import Reshoves, verdict_on

if TYPE_CHECKING:
    from .review import Review

_FIGURES = 3  # of an amount
_AS_A_PREDICATE = {
    "right": "right",
    "mistake": "a mistake",
    "close": "close",
    None: "too rare to price",
}


def headline(review: "Review") -> str:
    """Such as "A mistake: folding A♥K♦ cost 1.2 bb"."""
    if review.gain is None:
        return "No verdict"
    held = words.faces(review.cards or "")
    all_in = "calling with" if _is_call(review) else "shoving"
    done = f"{'folding' if review.action == 'fold' else all_in} {held}"
    if review.verdict == "depends":
        trial, verdict = review._reversals[0]
        as_assumed = _AS_A_PREDICATE[verdict_on(review._situation, review._price)]
        both = f"{as_assumed} {trial.fact.assumed}, and {_AS_A_PREDICATE[verdict]} {trial.case}"
        return f"It depends on {words.listed(review.depends_on)}: {done} is {both}"
    if review.verdict == "close":
        return f"Close: {done} is within the solver's error of the other choice"
    size = f"{_rounded(abs(review.gain) / _big_blind_worth(review), 2)} bb"
    if _is_money(review):
        size = f"{_rounded(abs(review.gain))} in prize money"
    proviso = _proviso(review)
    if review.verdict == "mistake":
        return f"A mistake{proviso}: {done} cost {size}"
    return f"Right{proviso}: {done} {'saved' if review.action == 'fold' else 'gained'} {size}"


def _proviso(review: "Review") -> str:
    """What the model leaves out that could reverse a verdict, as the end of a clause; or ""."""
    situation = review._situation
    if review.solution is None:
        return ", if everyone behind folds" if situation.has_players_behind else ""
    could_do_better = situation.could_raise and review.verdict == "right"
    return f", {solution_views.NO_RAISES}" if situation.is_deep or could_do_better else ""


def lines(review: "Review") -> list[str]:
    """The headline, the decision in sentences, and any notes."""
    story = words.sentences(_what_was_faced(review), review.reason, _what_it_gains(review))
    return [line for line in (headline(review), story, words.sentences(*review.notes)) if line]


def _what_was_faced(review: "Review") -> str:
    """Such as "Ann (BB) had 9.5 bb effective, faced an all-in from CO, and folded"."""
    situation = review._situation
    seats = situation.hand.seats
    who = f"{review.player} ({situation.name})"
    if review.decision is None or situation.move is None:
        held = f"held {words.faces(review.cards)}" if review.cards else "showed no cards"
        return f"{who} {held}"
    rivals = words.listed([seats[seat] for seat in situation.earlier] or [""])
    faced = f"faced an all-in from {rivals}" if rivals else "was first in"
    if opening := situation.small_raise:
        faced = f"faced a raise to {situation.big_blinds(opening.action.to / CENTS)} from {rivals}"
    action = situation.move.action
    done = {"fold": "folded", "call": "called", "raise": "went all-in"}[action.kind]
    if action.kind == "raise" and situation.move.bet < situation.move.effective_stack:
        done = f"raised to {situation.big_blinds(action.to / CENTS)}, which is as good as all-in"
    depth = situation.big_blinds(situation.move.effective_stack)
    return f"{who} had {depth} effective, {faced}, and {done}"


def _what_it_gains(review: "Review") -> str:
    """Such as "All-in is worth 120 chips (1.2 bb) more than a fold"."""
    if review.gain is None or review.error is None:
        return ""
    size = abs(review.gain)
    is_sampled = review.solution is not None and not review.solution.exact
    all_in = "All-in"
    if review._reversals:
        all_in = f"{words.capitalised(review._reversals[0].trial.fact.assumed)}, all-in"
    if size <= review.error and not is_sampled:
        return f"{all_in} and a fold are worth the same"
    estimate = _rounded(size)
    if is_sampled and review.error:
        decimals = 1 - math.floor(math.log10(review.error))  # to the error's second figure
        estimate = " ± ".join(words.chips(round(each, decimals)) for each in (size, review.error))
    in_big_blinds = f"{_rounded(size / _big_blind_worth(review), 2)} bb"
    amount = f"{estimate} chips ({in_big_blinds})"
    if _is_money(review):
        amount = f"{estimate} in prize money (the worth of {in_big_blinds})"
    return f"{all_in} is worth {amount} {'more' if review.gain > 0 else 'less'} than a fold"


def _rounded(amount: float, figures: int = _FIGURES) -> str:
    return words.rounded(amount, figures)


def _is_money(review: "Review") -> bool:
    return review._price.table is not None and review._price.table.value.is_money


def _big_blind_worth(review: "Review") -> float:
    assert review._price.table is not None
    return review._price.table.big_blind_worth


def _is_call(review: "Review") -> bool:
    situation = review._situation
    faces_an_all_in = review.solution is not None and bool(situation.earlier)
    return faces_an_all_in or (situation.move is not None and situation.move.action.kind == "call")


def has_grid(review: "Review") -> bool:
    return review.solution is not None or review._price.reshoves is not None


def grid(review: "Review", show: str) -> Grid:
    """Every hand's gain at the decision, or the range, with the player's hand marked."""
    if review.solution is not None and review.decision is not None:
        view = solution_views.gain_view if show == "gain" else solution_views.range_view
        unmarked = view(review.solution, review.decision)
    else:
        assert review._price.reshoves is not None
        unmarked = _reshove_grid(
            review._price.reshoves, "prize money" if _is_money(review) else "chips", show
        )
    held = review._situation.starting_hand
    title, spot, footnote = unmarked.caption
    caption = Caption(
        headline(review) if review.applies else title,
        spot,
        words.sentences(
            title if review.applies else "", f"Ringed: {held}" if held else "", footnote
        ),
    )
    cells = tuple(replace(cell, is_marked=cell.name == held) for cell in unmarked.cells)
    return replace(unmarked, cells=cells, caption=caption)


def _reshove_grid(reshoves: Reshoves, unit: str, show: str) -> Grid:
    """What each hand gains by a shove over the raise, or only the hands that gain."""
    gains = reshoves.gains
    is_shoved = gains > 0
    if show == "gain":
        measure = Measure(f"Gain over a fold ({unit})", "shove", centre=0)
        grid = combo_grid(gains, measure)
        is_mostly = mean_by_hand(is_shoved.astype(float)) >= 0.5
        footnote = words.sentences(grid.caption.footnote, "Outlined: the hands that gain")
        grid = replace(outlined(grid, is_mostly), scale=None)
    else:
        grid = replace(range_grid({"all-in": is_shoved.astype(float)}), keys=())
        footnote = "Filled: the hands that gain."
    title = f"A shove beats a fold with {is_shoved.mean():.1%} of hands"
    return replace(grid, caption=Caption(title, reshoves.spot, footnote))


def as_text(review: "Review") -> str:
    """The verdict, the range and the spot."""
    return "\n".join(filter(None, [*lines(review), _range_words(review), _spot(review)]))


def as_html(review: "Review") -> str:
    """The same, with the grid of the range."""
    title, *rest = map(escape, lines(review))
    paragraphs = [f"<b>{title}</b>", *rest, escape(_range_words(review))]
    text = "".join(f'<div style="max-width:640px">{each}</div>' for each in paragraphs if each)
    if not has_grid(review):
        return text
    picture = f'<div style="margin-top:6px">{grid_html(grid(review, "range"), small=True)}</div>'
    return text + picture + note_html(_spot(review))


def _range_words(review: "Review") -> str:
    """Such as "BB calls CO with 12.5% of hands: 55+, A8s+"."""
    solution, decision = review.solution, review.decision
    if solution is None or decision is None or not solution_views.arises(solution, decision):
        return ""
    notation = str(solution_views.shown_range(solution, decision)).replace(",", ", ") or "nothing"
    kind = solution_views.verdict(solution)
    return f"{kind}: {solution_views.headline(solution, decision)}: {notation}"


def _spot(review: "Review") -> str:
    if review.solution is not None:
        return review.solution.spot
    return "" if review._price.reshoves is None else review._price.reshoves.spot
