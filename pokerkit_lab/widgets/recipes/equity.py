"""Who is ahead, when two or more ranges meet on a board?"""

import pandas as pd

import pokerkit_lab as lab


def result(ranges: tuple[lab.Range, ...], board: str, dead: str) -> lab.Equity:
    return lab.equity(ranges, board=board, dead=dead, stderr=5e-4)


def seat(player: int, ranges: tuple[lab.Range, ...]) -> int:
    if player > len(ranges):
        raise lab.InputError(f"there is no player {player}; show one from 1 to {len(ranges)}")
    return player - 1


# It takes `seat` so that a player who is not there is an error on every tab.
def summary(result: lab.Equity, names: tuple[str, ...], seat: int) -> pd.DataFrame:
    shares = {"equity": result.equity, "win": result.win, "tie": result.tie}
    if not result.exact:
        shares["± s.e."] = result.stderr
    table = pd.DataFrame(shares, index=names).map("{:.2%}".format)
    return table.rename_axis("exact" if result.exact else "sampled")


def spot(result: lab.Equity, names: tuple[str, ...]) -> str:
    return f"{' against '.join(names)}. {result.spot}"


def equity_view(result: lab.Equity, names: tuple[str, ...], seat: int, spot: str) -> object:
    return lab.plots.equity_grid.view(result, seat, name=names[seat], subtitle=spot)


def distribution_view(result: lab.Equity, names: tuple[str, ...], spot: str) -> object:
    return lab.plots.equity_distribution.view(result, labels=names, subtitle=spot)


def by_name(names: tuple[str, ...], ranges: tuple[lab.Range, ...]) -> dict[str, lab.Range]:
    return dict(zip(names, ranges, strict=True))


def holdings_view(result: lab.Equity, names: tuple[str, ...], seat: int, spot: str) -> object:
    if not result.board:
        raise lab.InputError("Deal a flop to see what a range holds")
    parts = lab.breakdown(result.ranges[seat], board=result.board, dead=result.dead)
    return lab.plots.holdings.view(parts, title=f"What {names[seat]} holds", subtitle=spot)


def after(ranges: tuple[lab.Range, ...], board: str, dead: str, seat: int) -> pd.Series:
    if len(board.split()) not in (3, 4):
        raise lab.InputError("Deal a flop or a turn to see what the next card does")
    player_first = ranges[seat:] + ranges[:seat]  # next_card reports on the first range
    return lab.strength.next_card(player_first, board=board, dead=dead, stderr=5e-3).power


def next_card_view(
    after: pd.Series, result: lab.Equity, names: tuple[str, ...], seat: int, spot: str
) -> object:
    return lab.plots.card_map.view(
        after,
        label=f"{names[seat]}: equity after the card (%)",
        centre=result.equity[seat],
        title=f"Best next card for {names[seat]}: {lab.book.faces(str(after.idxmax()))}",
        subtitle=spot,
    )
