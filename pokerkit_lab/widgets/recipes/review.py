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


def players(played: lab.histories.PlayedHand) -> int:
    return len(played.players)


def result(
    played: lab.histories.PlayedHand,
    player: str,
    prizes: dict[str, Any],
    knockouts: dict[str, Any],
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
        **prizes,
        **knockouts,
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


def gains_view(result: lab.histories.Review) -> object:
    return lab.plots.review.view(result) if result.decision else None


def range_view(result: lab.histories.Review) -> object:
    return lab.plots.review.view(result, show="range")


def ranges(result: lab.histories.Review) -> dict[str, lab.Range]:
    return {name: lab.Range(hands.weights.round(3)) for name, hands in result.ranges.items()}


def results(played: lab.histories.PlayedHand) -> pd.DataFrame:
    table = pd.DataFrame({"player": played.players}, pd.Index(played.seats, name="seat"))
    table["net"] = [f"{net:+,.10g}" for net in played.net]
    if played.all_in_ev is not None:
        table["all-in EV"] = [f"{ev:+,.10g}" for ev in played.all_in_ev.round(2)]
    return table


def results_view(played: lab.histories.PlayedHand) -> object:
    colors = lab.plots.COLORS
    marks = [lab.plots.curve(played.seats, played.net, shape="bars", color=colors["sky"])]
    title = "What each seat won"
    if played.all_in_ev is not None:
        marks += [
            lab.plots.curve(played.seats, played.all_in_ev, shape="dots", color=colors["black"])
        ]
        title += ", and its all-in EV (dots)"
    spot = f"{played.site} hand #{played.number}"
    return lab.plots.curves.view(
        marks, title=title, subtitle=spot, ylabel="Change in stack (chips)"
    )
