"""What does a range hold, street by street, if only the ticked hands go on?"""

import pokerkit_lab as lab


def reaching(
    hands: lab.Range, board: str, flop_keeps: tuple[str, ...], turn_keeps: tuple[str, ...]
) -> dict[str, lab.Range]:
    cards = board.split()
    on_street = lab.breakdown(hands, board=cards[:3])
    by_street = {"On the flop": on_street.range}
    for street, dealt, keeps in (("turn", 4, flop_keeps), ("river", 5, turn_keeps)):
        if dealt > len(cards):
            break
        going_on = on_street.keep(*keeps).without(cards[:dealt])
        if not going_on:
            raise lab.InputError(f"nothing that is ticked reaches the {street}; tick more")
        on_street = lab.breakdown(going_on, board=cards[:dealt])
        by_street[f"On the {street}"] = going_on
    return by_street


def parts(reaching: dict[str, lab.Range], board: str, opponent: lab.Range) -> lab.boards.Breakdown:
    *_, last = reaching.values()
    return lab.breakdown(last, board=board, opponent=opponent)


def result(parts: lab.boards.Breakdown) -> str:
    return f"{parts.range.combos:g} combos reach {parts.board}: {parts.range}"


def summary(parts: lab.boards.Breakdown) -> str:
    return f"{parts.range.combos:g} combos reach {lab.book.faces(parts.board)}"


def spot(parts: lab.boards.Breakdown) -> str:
    possible = lab.Range("random").without(parts.board).combos
    return (
        f"{parts.spot} What is left is {parts.range.share:.1%} of all 1,326 combos, "
        f"and {parts.range.combos / possible:.1%} of the {possible:,g} that the board allows."
    )


def what_is_left_view(parts: lab.boards.Breakdown, board: str, spot: str) -> object:
    grid = lab.plots.range_grid.view(parts.range, title="What is left", subtitle="", dead=board)
    bars = lab.plots.holdings.view(parts, title="What it holds", subtitle="")
    return lab.plots.side_by_side.view([grid, bars], subtitle=spot)
