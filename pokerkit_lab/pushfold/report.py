"""A whole solution as text and as HTML: the spot, each seat's values, and the main ranges."""

from html import escape

import pandas as pd

from .._views import Grid, words
from .._views.display import grid_text, grids_html
from .._views.table import note_html, table_html, table_text
from ..game.push_fold import DEEPEST, MOST_EXACT
from . import views
from .decisions import how_to_name
from .result import PushFoldResult


def as_text(solved: PushFoldResult) -> str:
    """The spot, the values, each range in notation, and then the grids if they are few."""
    ranges = [f"{headline}{notation}" for headline, notation in _ranges(solved)]
    heading = "\n".join(filter(None, [_warning(solved), views.spot(solved)]))
    parts = [f"{heading}\n{table_text(*_values(solved))}", "\n".join(ranges)]
    if solved.table.players > MOST_EXACT:
        parts.append(_the_rest(solved))
    else:
        parts += [f"{grid.caption.title}\n{grid_text(grid)}" for grid in _grids(solved)]
    return "\n\n".join(parts)


def as_html(solved: PushFoldResult) -> str:
    """The same, for a notebook."""
    spot = f"<div>{escape(views.spot(solved))}</div>"
    if warning := _warning(solved):
        spot = f"<div><b>{warning}</b></div>{spot}"
    ranges = "".join(
        f'<div style="margin-top:6px"><b>{escape(headline)}</b>{escape(notation)}</div>'
        for headline, notation in _ranges(solved)
    )
    is_full = solved.table.players > MOST_EXACT
    last = note_html(_the_rest(solved)) if is_full else grids_html(_grids(solved))
    return spot + table_html(*_values(solved)) + ranges + last


def _warning(solved: PushFoldResult) -> str:
    deep = f"This holds {views.NO_RAISES}: past {DEEPEST} bb, smaller bets do better"
    return deep if views.proviso(solved) else ""


def _the_rest(solved: PushFoldResult) -> str:
    form = how_to_name(solved.table.players)
    return f"For any of the {len(solved.table.decisions):,} decisions, give .range() {form}."


def _grids(solved: PushFoldResult) -> list[Grid]:
    arising = [name for name in solved.table.decisions if views.arises(solved, name)]
    return [views.range_view(solved, decision) for decision in arising]


def _ranges(solved: PushFoldResult) -> list[tuple[str, str]]:
    """Each main decision's headline, and what follows it: its range, if it arises."""
    lines = []
    for decision in solved.table.main_decisions:
        notation = str(views.shown_range(solved, decision)).replace(",", ", ") or "nothing"
        rest = f": {notation}" if views.arises(solved, decision) else ""
        lines.append((views.headline(solved, decision), rest))
    return lines


def _values(solved: PushFoldResult) -> tuple[list[list[str]], str]:
    """A row for each seat, and a verdict."""
    table = solved.table
    columns = {
        f"stack ({table.chip_unit})": list(map(words.chips, table.stakes.stacks)),
        f"ev ({table.unit})": [f"{ev:+z.4f}" for ev in solved.ev],
    }
    if not solved.exact:
        columns["± s.e."] = [f"{error:.4f}" for error in solved.ev_stderr]
    if solved.prize is not None:
        columns["expected prize"] = [f"{prize:,.4f}" for prize in solved.prize]
    columns |= _bounty_columns(solved)
    if not solved.converged:
        columns[f"best response adds ({table.unit})"] = [f"{each:.4g}" for each in solved.regret]
    rows = [list(row) for row in zip(solved.seats, *columns.values(), strict=True)]
    return [["seat", *columns], *rows], f"{views.verdict(solved)}: {_exploitability(solved)}"


def _exploitability(solved: PushFoldResult) -> str:
    if solved.exact:
        return f"exploitability {solved.exploitability:.1e} ({solved.table.unit})"
    below, above = (words.rounded(bound, 2) for bound in solved.exploitability_bounds)
    measured = f"between {below} and {above} on {solved.deals:,} fresh deals"
    found = f"exploitability {solved.table.roughly(solved.exploitability, 2)}, {measured}"
    if solved.converged:
        return found
    return f"{found}, against a tolerance of {words.rounded(solved.tolerance, 2)}"


def _bounty_columns(solved: PushFoldResult) -> dict[str, list[str]]:
    """The two parts of each seat's prize, and what the bounty on its head is worth to others."""
    winnings, in_big_blinds = solved.winnings, solved.bounties_in_bb
    if winnings is None or in_big_blinds is None:
        return {}
    within_reach = in_big_blinds.fillna(0).where(solved.table.can_knock_out)
    return {
        "from prizes": [f"{part:,.4f}" for part in winnings["prizes"]],
        "from bounties": [f"{part:,.4f}" for part in winnings["bounties"]],
        "own bounty is worth": [_about(within_reach[seat].dropna()) for seat in solved.seats],
    }


def _about(big_blinds: "pd.Series[float]") -> str:
    """Such as "2.9 to 3.4 bb": a bounty's worth to each player who could win it in this hand."""
    if big_blinds.empty:
        return "not at stake"
    least, most = f"{big_blinds.min():,.1f}", f"{big_blinds.max():,.1f}"
    return f"{least} bb" if least == most else f"{least} to {most} bb"
