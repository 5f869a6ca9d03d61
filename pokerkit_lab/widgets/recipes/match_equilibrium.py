"""Where does the best play for the match differ from the best play for one hand?"""

import pokerkit_lab as lab


def stacks(small_blind_has: float, big_blind_has: float) -> list[float]:
    return [small_blind_has, big_blind_has]


def whole_match(stacks: list[float]) -> lab.husng.Match:
    return lab.husng.equilibrium(stacks, blinds=(0.5, 1))


def one_hand(stacks: list[float]) -> lab.pushfold.Solution:
    return lab.pushfold.solve(stacks)


def result(whole_match: lab.husng.Match, stacks: list[float]) -> str:
    chance = whole_match.win.SB[whole_match.stack]
    chip_share = stacks[0] / sum(stacks)
    return f"The small blind wins {chance:.3%} of matches, with {chip_share:.3%} of the chips"


def by_name(
    whole_match: lab.husng.Match, one_hand: lab.pushfold.Solution, stacks: list[float]
) -> dict[str, lab.Range]:
    exactly = {
        "SB, match": whole_match.range(stacks[0], "SB"),
        "SB, one hand": one_hand.range("SB"),
        "BB, match": whole_match.range(stacks[1], "BB"),
        "BB, one hand": one_hand.range("BB vs SB"),
    }
    return {name: lab.Range(hands.weights.round(3)) for name, hands in exactly.items()}


def differences_view(
    by_name: dict[str, lab.Range], one_hand: lab.pushfold.Solution, stacks: list[float]
) -> object:
    grids = []
    for seat, stack in zip(("SB", "BB"), stacks, strict=True):
        for_match = by_name[f"{seat}, match"]
        for_hand = by_name[f"{seat}, one hand"]
        parts = {
            "both": for_match & for_hand,
            "match only": for_match - for_hand,
            "one hand only": for_hand - for_match,
        }
        grids.append(lab.plots.range_grid.view(parts, title=f"{seat}, with {stack:g} bb"))
    return lab.plots.side_by_side.view(grids, subtitle=one_hand.spot)
