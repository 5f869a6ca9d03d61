"""Where does a player go wrong before the flop? Was this decision right, and by how much?"""

import re
from typing import Any

import pandas as pd

import pokerkit_lab as lab

from ..._core.checks import brief
from ...game import names
from ...game.lines import reads_as_an_action

# A lock's name ends with its last action or seat. No range has such a word.
_LOCK = re.compile(
    r"(.*(?:open|limp|call|raise|fold|check|bet|shove|jam|push|all.?in|button|blind"
    r"|\b(?:utg\+?\d?|lj|hj|co|btn|sb|bb))s?)[:\s]+(.+)",
    re.IGNORECASE,
)


def reading(text: str) -> tuple[lab.histories.PlayedHands, list[str]]:
    skipped: list[str] = []
    return lab.histories.read(text, on_skip=skipped.append), skipped


def unread(reading: tuple[lab.histories.PlayedHands, list[str]]) -> str:
    _hands, skipped = reading
    return f" The first of those: {skipped[0]}." if skipped else ""


def played(
    reading: tuple[lab.histories.PlayedHands, list[str]], which: int
) -> lab.histories.PlayedHand:
    hands, _skipped = reading
    if which > len(hands):
        raise lab.InputError(f"“Hand” is {which}, and the text has only {len(hands):,}")
    return hands[which - 1]


def players(played: lab.histories.PlayedHand) -> int:
    return len(played.players)


def locks(locked: str) -> dict[str, dict[str, str]]:
    """Lines such as "BTN open 60%", as a review's `locked`. Copied code quotes the answer."""
    plays: dict[str, dict[str, str]] = {}
    for line in filter(None, map(str.strip, re.split("[;\n]", locked))):
        parts = _LOCK.fullmatch(line)
        name = names.read_name(parts[1]) if parts else ()
        if not parts or not name or not reads_as_an_action(name[0].verb):
            wanted = "a seat, its action and a range, as in 'BB call vs SB shove 22+, A2s+'"
            raise lab.InputError(f"cannot read {brief(line)}: write {wanted}")
        own, *faced = name
        play = plays.setdefault(names.text_of((own._replace(verb=""), *faced)), {})
        if own.verb in play:
            raise lab.InputError(f"{names.text_of(name)} is given twice; keep one")
        lab.Range(parts[2])  # which refuses what is no range
        play[own.verb] = parts[2]
    return plays


def options(
    player: str,
    prizes: dict[str, Any],
    knockouts: dict[str, Any],
    for_chips: bool,
    opens: lab.Range,
    calls: lab.Range,
    raiser_calls: lab.Range,
    locks: dict[str, dict[str, str]],
    deepest: float,
    tolerance: float | None,
) -> dict[str, Any]:
    return {
        "player": player.strip() or None,
        "opens": opens if opens.combos else None,
        "calls": calls if calls.combos else None,
        "raiser_calls": raiser_calls if raiser_calls.combos else None,
        "locked": locks,
        "for_chips": for_chips,
        "deepest": deepest,
        "tolerance_bb": tolerance,
        **prizes,
        **knockouts,
    }


def result(
    played: lab.histories.PlayedHand, turn: int, options: dict[str, Any]
) -> lab.histories.Review:
    return played.review(turn=turn, **options)


def summary(
    result: lab.histories.Review,
    reading: tuple[lab.histories.PlayedHands, list[str]],
    played: lab.histories.PlayedHand,
    which: int,
    turn: int,
    unread: str,
) -> str:
    hands, _skipped = reading
    source = f"Hand {which} of {len(hands):,}: {played.site} #{played.number}."
    if not result.decision:  # or else the spot says so
        source += " Blinds {:,.10g}/{:,.10g}.".format(*played.blinds)
    own = played.actions[played.actions.player == result.player]
    turns = own.action[own.street == "preflop"].isin(["fold", "check", "call", "raise"]).sum()
    if turns > 1:
        source += f" Decision {turn} of {turns}."
    return f"{result.summary}\n{source} {hands.left_out}{unread}".rstrip()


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
    return lab.plots.curves.view(
        marks,
        title=title,
        subtitle=f"From {played.site} hand #{played.number}.",
        ylabel="Change in stack (chips)",
    )
