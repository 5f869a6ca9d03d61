"""How strong is this hand, and does it have the odds to call?"""

import pandas as pd

import pokerkit_lab as lab


def by_street(hand: str, board: str, opponent: lab.Range, model: str) -> list[float]:
    cards = board.split()
    earlier = [cards[:dealt] for dealt in (0, 3, 4) if dealt < len(cards)]
    return [
        lab.hand_power(hand, board=street, opponent=opponent, model=model)
        for street in [*earlier, cards]
    ]


def result(by_street: list[float]) -> str:
    return "Power, street by street: " + " → ".join(f"{each:.1%}" for each in by_street)


def power(by_street: list[float]) -> float:
    return by_street[-1]


def showdown(hand: str, board: str, opponent: lab.Range, opponents: int) -> lab.Equity:
    return lab.equity([hand] + [opponent] * opponents, board=board, stderr=2e-3)


def needed(pot: float, price: float) -> float:
    pot_odds = lab.strength.break_even(pot=pot, price=price)
    if price > pot:
        raise lab.InputError(
            f"“Price of a call” ({price:g}) is their bet, "
            f"so it is part of “Pot, with the bet” ({pot:g})"
        )
    return float(pot_odds)


def verdict(showdown: lab.Equity, needed: float, pot: float, price: float) -> str:
    equity = showdown.equity[0]
    gain = lab.strength.call_value(equity, pot=pot, price=price)
    if abs(equity - needed) < 2 * showdown.stderr[0]:
        action = "Too close to tell a call from a fold"
    elif equity >= needed:
        action = f"Call: it gains {abs(gain):,.2f}"
    else:
        action = f"Fold: a call loses {abs(gain):,.2f}"
    return action


def against(opponents: int) -> str:
    return "against 1 opponent" if opponents == 1 else f"against {opponents} opponents"


def approximation(power: float, opponents: int, model: str) -> str:
    if opponents > 1:
        by_law = lab.strength.win_chance(power, opponents)
        words = f"heads-up. The power law's {by_law:.1%} is an approximation: trust the equity"
    elif model == "exact":
        words = "is our equity heads-up. Multiway, the power law is an approximation"
    else:
        words = "is the two-table model's approximation: trust the equity"
    return f"Power {power:.1%} {words}."


def summary(
    showdown: lab.Equity,
    against: str,
    verdict: str,
    pot: float,
    price: float,
    needed: float,
    approximation: str,
) -> str:
    error = "" if showdown.exact else f" ± {showdown.stderr[0]:.1%}"
    headline = f"Equity {showdown.equity[0]:.1%}{error} {against}. {verdict}"
    odds = f"With no more betting, {price:,.10g} to win {pot:,.10g} needs {needed:.1%} equity."
    return f"{headline}\n{odds}\n{approximation}"


def spot(showdown: lab.Equity, model: str) -> str:
    return showdown.spot + ("" if model == "exact" else " Power is approximate.")


def most(opponents: int) -> int:
    return max(opponents, 5)  # a table of six


def showdowns(
    hand: str, board: str, opponent: lab.Range, opponents: int, most: int, showdown: lab.Equity
) -> dict[int, lab.Equity]:
    by_count = {opponents: showdown}  # so that our point is the headline's figure
    if opponents > 1:
        by_count[1] = lab.equity([hand, opponent], board=board)
    others = [count for count in range(2, most + 1) if count != opponents]
    for count in others:  # roughly, since each change of card waits for them all
        players = [hand] + [opponent] * count
        try:
            by_count[count] = lab.equity(players, board=board, method="monte-carlo", trials=8000)
        except lab.InputError:  # their range has too few cards for so many
            break
    return dict(sorted(by_count.items()))


def curves(showdowns: dict[int, lab.Equity], power: float) -> pd.DataFrame:
    rows = [(each.equity[0], each.stderr[0], each.exact) for each in showdowns.values()]
    points = pd.DataFrame(rows, index=list(showdowns), columns=["equity", "stderr", "exact"])
    points["law"] = lab.strength.win_chance(power, list(showdowns))
    return points


def footnote(curves: pd.DataFrame, most: int) -> str:
    notes = ["Trust the equity over the law, which is powerⁿ for n opponents."]
    if not curves.exact.all():
        notes.append(f"Sampled points are ± {curves.stderr.max():.1%} or less (1 s.e.).")
    if curves.index.max() < most:
        notes.append(f"Their range is too narrow for more than {curves.index.max()}.")
    return " ".join([*notes, "The pot is held fixed."])


def pot_odds_view(
    curves: pd.DataFrame, needed: float, opponents: int, against: str, spot: str, footnote: str
) -> object:
    ours = curves.equity[opponents]
    counts = curves.index.tolist()
    edges = (0.5, counts[-1] + 0.5)
    colors = lab.plots.COLORS
    lines = [
        lab.plots.curve(edges, [100 * needed] * 2, color=colors["black"], label="a call needs"),
        lab.plots.curve(
            counts, 100 * curves.law, color=colors["red"], dashes="--", label="power law (approx.)"
        ),
        lab.plots.curve(
            counts, 100 * curves.equity, color=colors["blue"], marker=".", label="true equity"
        ),
        lab.plots.curve([opponents], [100 * ours], color=colors["black"], marker="o"),
    ]
    return lab.plots.curves.view(
        lines,
        title=f"{ours:.1%} {against}; a call needs {needed:.1%}",
        subtitle=spot,
        footnote=footnote,
        xlabel="Opponents",
        ylabel="Equity (% of pot)",
        xlim=edges,
        xticks=counts,
    )


def table(curves: pd.DataFrame) -> pd.DataFrame:
    shown = curves[["equity", "law"]].map("{:.1%}".format)
    shown["equity"] += curves.stderr.map(" ± {:.1%}".format).mask(curves.exact, ", exact")
    return shown.set_axis(["true equity", "power law"], axis="columns").rename_axis("vs")


def next_card_view(hand: str, board: str, opponent: lab.Range, model: str) -> object:
    if len(board.split()) not in (3, 4):
        raise lab.InputError("Deal a flop or a turn to see what the next card does")
    after = lab.strength.next_card([hand, opponent], board=board, model=model).power
    span = f"{after.min():.1%} to {after.max():.1%}"
    return lab.plots.card_map.view(
        after, title=f"Power against one opponent after the next card: {span}"
    )


def streets_view(hand: str, board: str, opponent: lab.Range, model: str) -> object:
    if not board:
        raise lab.InputError("Deal a flop to follow the hand from street to street")
    return lab.plots.power_by_street.view(
        hand,
        board=board,
        opponent=opponent,
        model=model,
        title="Power against one opponent, street by street",
    )


def every_hand_view(board: str, opponent: lab.Range) -> object:
    every_hand = lab.equity(["random", opponent], board=board)
    return lab.plots.equity_grid.view(
        every_hand, title="Every hand's exact equity against one opponent"
    )
