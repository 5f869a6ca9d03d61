"""Was this all-in or fold right, and by how much?"""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def reading(text: str) -> tuple[list[lab.histories.PlayedHand], list[str]]:
    skipped: list[str] = []
    return lab.histories.read(text, on_skip=skipped.append), skipped


def played(
    reading: tuple[list[lab.histories.PlayedHand], list[str]], which: int
) -> lab.histories.PlayedHand:
    hands, _skipped = reading
    if which > len(hands):
        raise lab.InputError(f"“Hand” is {which}, and the text has only {len(hands):,}")
    return hands[which - 1]


def tournament(
    payouts: str,
    players_left: int,
    chips_in_play: float,
    bounties: str,
    progressive: float | None,
    field_bounties: float | None,
) -> dict[str, Any]:
    known: dict[str, object] = {
        "payouts": lab.widgets.read_numbers(payouts) or None,
        "players_left": players_left or None,
        "chips_in_play": chips_in_play or None,
        "field_bounties": field_bounties,
    }
    if bounties.strip():
        known["bounties"] = lab.widgets.read_numbers(bounties)
    if progressive is not None:
        known["progressive"] = progressive
    return known


def cash_game(rake: float | None, rake_cap: float | None) -> dict[str, Any]:
    return {"rake": rake, "rake_cap": rake_cap}


def result(
    played: lab.histories.PlayedHand,
    player: str,
    tournament: dict[str, Any],
    cash_game: dict[str, Any],
    for_chips: bool,
    opens: lab.Range,
    calls: lab.Range,
    raiser_calls: lab.Range,
    deepest: float,
    tolerance: float,
) -> lab.histories.Review:
    return played.review(
        player.strip() or None,
        opens=opens if opens.combos else None,
        calls=calls if calls.combos else None,
        raiser_calls=raiser_calls if raiser_calls.combos else None,
        for_chips=for_chips,
        deepest=deepest,
        tolerance_bb=tolerance,
        **tournament,
        **cash_game,
    )


def summary(
    result: lab.histories.Review,
    reading: tuple[list[lab.histories.PlayedHand], list[str]],
    played: lab.histories.PlayedHand,
    which: int,
) -> str:
    hands, skipped = reading
    source = f"Hand {which} of {len(hands):,}: {played.site} #{played.number}."
    if not result.decision:  # or else the spot says so
        source += " Blinds {:,.10g}/{:,.10g}.".format(*played.blinds)
    if skipped:
        source += f" {len(skipped):,} more could not be read, such as {skipped[0]}."
    return f"{result.summary}\n{source}"


def seats(played: lab.histories.PlayedHand) -> pd.DataFrame:
    table = pd.DataFrame({"player": played.players}, pd.Index(played.seats, name="seat"))
    table["chips"] = [f"{stack:,.10g}" for stack in played.stacks]
    if played.bounties is not None:
        table["bounty"] = [f"{bounty:,.10g}" for bounty in played.bounties]
    moves = played.actions[played.actions.action.isin(["fold", "check", "call", "raise"])]
    first = moves.drop_duplicates("seat").set_index("seat")
    did = first.action.where(~first.all_in, "all-in").reindex(table.index, fill_value="posted")
    cards = [played.cards.get(name, "") for name in played.players]
    table["cards, move"] = (cards + (" " + did)).str.strip()
    return table


def draw_gains(result: lab.histories.Review) -> None:
    if result.decision:
        lab.plots.review(result)


def draw_range(result: lab.histories.Review) -> None:
    lab.plots.review(result, show="range")


def ranges(result: lab.histories.Review) -> dict[str, lab.Range]:
    return {name: lab.Range(hands.weights.round(3)) for name, hands in result.ranges.items()}


def results(played: lab.histories.PlayedHand) -> pd.DataFrame:
    table = pd.DataFrame({"player": played.players}, pd.Index(played.seats, name="seat"))
    table["net"] = [f"{net:+,.10g}" for net in played.net]
    if played.all_in_ev is not None:
        table["all-in EV"] = [f"{ev:+,.10g}" for ev in played.all_in_ev.round(2)]
    return table


def draw_results(played: lab.histories.PlayedHand) -> None:
    expected = [] if played.all_in_ev is None else played.all_in_ev.tolist()
    title = "What each seat won" + (", and its all-in EV (dots)" if expected else "")
    spot = f"{played.site} hand #{played.number}"
    ax = lab.plots.axes(title=title, subtitle=spot, ylabel="Change in stack (chips)")
    ax.bar(played.seats, played.net, width=0.6, color=lab.plots.COLORS["sky"])
    for place, ev in enumerate(expected):
        ax.plot([place], [ev], color=lab.plots.COLORS["black"], marker="o")
