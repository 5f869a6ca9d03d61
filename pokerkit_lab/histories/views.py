"""How a review shows: in words, and as a grid with the player's hand marked."""

import math
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING

import pandas as pd

from .._views import origin, words
from .._views.grid import Grid
from .._views.html import grid_html
from .._views.number_grids import Measure, combo_grid, outlined
from .._views.range_grids import range_grid
from .._views.table import note_html
from .._views.words import Caption
from ..cards import COMBO_NAMES, mean_by_hand
from ..pushfold import views as solution_views
from .amounts import CENTS

if TYPE_CHECKING:
    from .review import Review

_FIGURES = 3  # of an amount


def headline(review: "Review") -> str:
    """Such as "A mistake: folding A♥K♦ cost 1.2 bb"."""
    if review.gain is None:
        return "No verdict"
    held = words.faces(review.cards or "")
    all_in = "calling with" if _is_call(review) else "shoving"
    done = f"{'folding' if review.action == 'fold' else all_in} {held}"
    if review.verdict == "close":
        return f"Close: {done} is within the solver's error of the other choice"
    size = f"{_rounded(abs(review.gain) / review._big_blind_worth, 2)} bb"
    if _is_money(review):
        size = f"{_rounded(abs(review.gain))} in prize money"
    has_players_behind = review._shoves is not None and review._situation.next_calls
    proviso = ", if everyone behind folds" if has_players_behind else ""
    if review.verdict == "mistake":
        return f"A mistake{proviso}: {done} cost {size}"
    return f"Right{proviso}: {done} {'saved' if review.action == 'fold' else 'gained'} {size}"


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
    if review.verdict == "close" and not is_sampled:
        return "All-in and a fold are worth the same"
    estimate = _rounded(size)
    if is_sampled and review.error:
        decimals = 1 - math.floor(math.log10(review.error))  # to the error's second figure
        estimate = " ± ".join(words.chips(round(each, decimals)) for each in (size, review.error))
    in_big_blinds = f"{_rounded(size / review._big_blind_worth, 2)} bb"
    amount = f"{estimate} chips ({in_big_blinds})"
    if _is_money(review):
        amount = f"{estimate} in prize money (the worth of {in_big_blinds})"
    return f"All-in is worth {amount} {'more' if review.gain > 0 else 'less'} than a fold"


def _rounded(amount: float, figures: int = _FIGURES) -> str:
    return words.rounded(amount, figures)


def _is_money(review: "Review") -> bool:
    return review.solution is not None and review.solution.prize is not None


def _is_call(review: "Review") -> bool:
    situation = review._situation
    faces_an_all_in = review.solution is not None and bool(situation.earlier)
    return faces_an_all_in or (situation.move is not None and situation.move.action.kind == "call")


def has_grid(review: "Review") -> bool:
    return review.solution is not None or review._shoves is not None


def grid(review: "Review", show: str) -> Grid:
    """Every hand's gain at the decision, or the range, with the player's hand marked."""
    if review.solution is not None and review.decision is not None:
        view = solution_views.gain_view if show == "gain" else solution_views.range_view
        unmarked = view(review.solution, review.decision)
    else:
        assert review._shoves is not None
        unmarked = _reshove_grid(review._shoves, show)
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


def _reshove_grid(shoves: pd.DataFrame, show: str) -> Grid:
    """What each hand gains by a shove over the raise, or only the hands that gain."""
    gains = shoves.value.reindex(COMBO_NAMES).to_numpy()  # [combo]
    is_shoved = gains > 0
    if show == "gain":
        measure = Measure("Gain over a fold (chips)", "shove", centre=0)
        grid = combo_grid(gains, measure)
        is_mostly = mean_by_hand(is_shoved.astype(float)) >= 0.5
        footnote = words.sentences(grid.caption.footnote, "Outlined: the hands that gain")
        grid = replace(outlined(grid, is_mostly), scale=None)
    else:
        grid = replace(range_grid({"all-in": is_shoved.astype(float)}), keys=())
        footnote = "Filled: the hands that gain."
    title = f"A shove beats a fold with {is_shoved.mean():.1%} of hands"
    return replace(grid, caption=Caption(title, origin.spot_of(shoves), footnote))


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
    return "" if review._shoves is None else origin.spot_of(review._shoves)
