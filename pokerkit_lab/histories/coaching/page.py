"""A report of leaks as HTML, and the tables that its text has too."""

from collections.abc import Sequence
from html import escape

import pandas as pd

from ..._views import palette, words
from ..._views.display import grid_html, keys_html
from ..._views.table import table_html
from .leaks import Leak, evidence_of, grid, title_of

Table = tuple[list[list[str]], str]  # rows, the first a header; and a caption

_STYLE = f"""
body {{ font: 15px/1.45 system-ui, sans-serif; color: {palette.INK}; background: {palette.PAPER};
  max-width: 1000px; margin: 24px auto; padding: 0 12px }}
h2 {{ font-size: 24px }}
h3 {{ margin: 28px 0 4px }}
table {{ border-collapse: collapse; font-size: 13px }}
th, td {{ padding: 3px 8px; text-align: right }}
thead th {{ border-bottom: 1px solid {palette.SOFT_INK} }}
"""
_SIDE_BY_SIDE = "display:flex;flex-wrap:wrap;gap:10px 24px"


def document(title: str, content: str) -> str:
    """A whole file."""
    viewport = '<meta name="viewport" content="width=device-width, initial-scale=1">'
    head = f'<meta charset="utf-8">{viewport}<title>{escape(title)}</title><style>{_STYLE}</style>'
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>{content}</body></html>\n'


def body(summary: str, leaks: Sequence[Leak], slips: Sequence[Leak], stats: pd.DataFrame) -> str:
    """The headline, each leak, and then the rest."""
    headline, *remarks = map(escape, summary.split("\n"))
    parts = [f"<h2>{headline}</h2>", *(f"<p>{remark}</p>" for remark in remarks)]
    parts += [_leak_html(rank, leak) for rank, leak in enumerate(leaks, 1)]
    parts += ["<h3>The usual figures</h3>", _scrolled(table_html(*stats_table(stats)))]
    if slips:
        parts += ["<h3>Other mistakes</h3>", _scrolled(table_html(*slips_table(slips)))]
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _leak_html(rank: int, leak: Leak) -> str:
    shown = grid(leak)
    picture = _scrolled(keys_html(shown.keys) + grid_html(shown))
    worst = _scrolled(table_html(*_worst_table(leak)))
    heading = f"<h3>{rank}. {escape(title_of(leak))}</h3><p>{escape(evidence_of(leak))}</p>"
    return f'{heading}<div style="{_SIDE_BY_SIDE}">{picture}{worst}</div>'


def _scrolled(content: str) -> str:
    """On a narrow screen it scrolls by itself."""
    return f'<div style="max-width:100%;overflow-x:auto;padding:3px">{content}</div>'


def _worst_table(leak: Leak) -> Table:
    in_money = leak.unit == "prize money"
    rows = [["hand", "seat", "cards", "bb", "did", "better", "cost"]]
    for row in leak.worst.to_dict("records"):
        cost = words.rounded(row["loss"], 3) if in_money else f"{row['loss_bb']:.2f} bb"
        held = [row["seat"], words.faces(row["cards"]), f"{row['effective_bb']:.0f}"]
        rows.append([f"#{row['hand']}", *held, row["action"], row["best"], cost])
    return rows, "The costliest hands."


def slips_table(slips: Sequence[Leak]) -> Table:
    rows = [["situation", "mistakes", "decisions", "cost", "worst hand"]]
    for slip in slips:
        worst = slip.worst.iloc[0]
        counts = [f"{slip.mistakes:,}", f"{slip.decisions:,}", f"{slip.cost:,.2f}"]
        rows.append([title_of(slip), *counts, f"{words.faces(worst.cards)} in #{worst.hand}"])
    return rows, f"These are too few to call a leak. Costs are in {slips[0].unit}."


def stats_table(stats: pd.DataFrame) -> Table:
    rows = [["figure", "chances", "player", "solution"]]
    for name, chances, *shares in stats.itertuples():
        rows.append([name, f"{chances:,}", *(f"{s:.0%}" if chances else "" for s in shares)])
    return rows, "The solution is dealt the same cards, in the same spots."
