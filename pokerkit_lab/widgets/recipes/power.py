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


def verdict(showdown: lab.Equity, pot: float, price: float) -> tuple[str, str]:
    equity = showdown.equity[0]  # the true one: the power law can be far from it
    needed = lab.strength.break_even(pot=pot, price=price)
    gain = lab.strength.call_value(equity, pot=pot, price=price)
    if price > pot:
        raise lab.InputError(f"price ({price:g}) is their bet, so it is part of pot ({pot:g})")
    if abs(equity - needed) < 2 * showdown.stderr[0]:
        action = "Too close to tell a call from a fold"
    elif gain >= 0:
        action = f"Call: it gains {gain:,.2f}"
    else:
        action = f"Fold: a call loses {-gain:,.2f}"
    error = "" if showdown.exact else f" ± {showdown.stderr[0]:.1%}"
    odds = f"With no more betting, {price:,.10g} to win {pot:,.10g} needs {needed:.1%} equity"
    return action, f"{odds}. We have {equity:.1%}{error}."


def summary(power: float, opponents: int, verdict: tuple[str, str]) -> str:
    action, reason = verdict
    returned = lab.strength.expected_return(power, opponents + 1)
    rivals = "1 opponent matches" if opponents == 1 else f"{opponents} opponents match"
    law = f"By the power law, each chip that {rivals} comes back as {returned:.2f}."
    return f"Power {power:.1%}. {action}\n{reason}\n{law}"


def spot(showdown: lab.Equity, model: str) -> str:
    return showdown.spot + ("" if model == "exact" else "; power by the two-table model")


def draw_pot_odds(power: float, opponents: int, spot: str) -> None:
    ax = lab.plots.pot_odds(power, subtitle=spot)
    ax.plot([opponents + 1], [100 * power], marker="o", color=lab.plots.COLORS["blue"])


def returns(power: float) -> pd.DataFrame:
    counts = pd.Series(range(1, 10), pd.RangeIndex(1, 10, name="opponents"))
    chances = lab.strength.win_chance(power, counts).map("{:.1%}".format)
    multiples = lab.strength.expected_return(power, counts + 1).map("{:.2f}×".format)
    return pd.DataFrame({"wins": chances, "returns": multiples})


def after(hand: str, board: str, opponent: lab.Range, model: str) -> pd.Series:
    if len(board.split()) not in (3, 4):
        raise lab.InputError("Deal a flop or a turn to see what the next card does")
    return lab.strength.next_card([hand, opponent], board=board, model=model).power


def draw_next_card(after: pd.Series) -> None:
    lab.plots.card_map(after)


def draw_streets(hand: str, board: str, opponent: lab.Range, model: str) -> None:
    if not board:
        raise lab.InputError("Deal a flop to follow the hand from street to street")
    lab.plots.power_by_street(hand, board=board, opponent=opponent, model=model)


def every_hand(board: str, opponent: lab.Range) -> lab.Equity:
    return lab.equity(["random", opponent], board=board)


def draw_every_hand(every_hand: lab.Equity) -> None:
    lab.plots.equity_grid(every_hand, title="Every hand's exact equity against one opponent")
