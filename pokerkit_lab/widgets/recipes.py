"""What each explorer computes.

"Copy as code" shows these bodies to the user, from the first statement on. So each stands alone,
with no helper or constant from outside it, uses only public names, and returns only at its end.
"""

import pokerkit_lab as lab


def equity(ranges: tuple[lab.Range, ...], board: str, dead: str, player: int) -> object:
    """The equities, and one player's range in detail. Players are counted from 1."""
    result = lab.equity(ranges, board=board, dead=dead, stderr=5e-4)
    if not 1 <= player <= len(ranges):
        raise lab.InputError(f"there is no player {player}; choose from 1 to {len(ranges)}")
    seat = player - 1
    cards_dealt = len(board.split())

    rows = 2 if cards_dealt else 1
    size = (10.4, 0.4 + 5.6 * rows)
    axes = lab.plots.panels(2, rows=rows, size=size, aligned=False, subtitle=result.spot)
    lab.plots.equity_grid(result, seat, subtitle="", ax=axes[0])

    names = [f"Player {number}" for number in range(1, len(ranges) + 1)]
    lab.plots.equity_distribution(result, labels=names, subtitle="", ax=axes[1])

    if cards_dealt > 0:
        parts = lab.breakdown(ranges[seat], board=board, dead=dead)
        lab.plots.holdings(parts, title=f"What player {player} holds", subtitle="", ax=axes[2])
        axes[3].set_axis_off()  # it stays empty on the river

    if cards_dealt in (3, 4):
        player_first = ranges[seat:] + ranges[:seat]  # next_card reports on the first range
        after = lab.strength.next_card(player_first, board=board, dead=dead, stderr=5e-3).power
        title = f"Best next card for player {player}: {after.idxmax()}"
        lab.plots.card_map(after, centre=result.equity[seat], title=title, subtitle="", ax=axes[3])
    return result


def power(hand: str, board: str, opponent: lab.Range, model: str) -> object:
    """A hand's power on each street so far, and after each next card if one is to come."""
    now = lab.hand_power(hand, board=board, opponent=opponent, model=model)
    cards = board.split()

    title = f"{hand} has {now:.1%}"
    if len(cards) in (3, 4):
        after = lab.strength.next_card([hand, opponent], board=board, model=model).power
        title += f" now, and {after.min():.0%} to {after.max():.0%} after the next card"
        lab.plots.card_map(after, centre=now, title=title)
    else:
        every_hand = lab.equity(["random", opponent], board=board)
        lab.plots.equity_grid(every_hand, title=f"{title}; here is every hand's exact equity")

    by_street = []
    for dealt in (0, 3, 4, 5):  # before the flop, then the flop, turn and river
        if dealt <= len(cards):
            then = lab.hand_power(hand, board=cards[:dealt], opponent=opponent, model=model)
            by_street.append(f"{then:.1%}")
    return "Power, street by street: " + " → ".join(by_street)


def shove(
    pot: float, risk: float, price: float, opponent: lab.Range, calls: lab.Range, board: str
) -> object:
    """What each hand gains by shoving over a bet, in chips."""
    table = lab.strength.shove(
        pot=pot, risk=risk, price=price, opponent=opponent, calls=calls, board=board, by="combo"
    )

    profitable = table.weight[table.value > 0].sum()
    title = f"A shove beats a fold with {profitable:.0%} of hands"
    lab.plots.hand_grid(table.value, title=title)

    how_often = f"{table.fold.min():.1%} to {table.fold.max():.1%}"
    return f"They fold {how_often} of the time, depending on what we block"


def spread(hands: lab.Range, opponent: lab.Range, board: str) -> object:
    """How widely every hand's final equity is spread, and the distribution of ours."""
    every_hand = lab.strength.equity_squared(opponent=opponent, board=board, by="combo")
    chances = lab.strength.equity_spread(hands, opponent=opponent, board=board, bins=10)
    spot = lab.equity([hands, opponent], board=board).spot
    left, right = lab.plots.panels(2, size=(10, 6), aligned=False, subtitle=spot)

    variance = every_hand.equity_squared - every_hand.equity**2
    deviation = variance.round(12).abs() ** 0.5  # without the noise of rounding, on the river
    label = "Spread of final equity (1 s.d., %)"
    lab.plots.hand_grid(100 * deviation, label=label, title="What squaring rewards", ax=left)

    title = "Where our hands end up"
    lab.plots.axes(title=title, xlabel="Equity on the river (%)", ylabel="Chance (%)", ax=right)
    right.bar(100 * chances.index, 100 * chances, width=9, color=lab.plots.COLORS["sky"])

    ours = lab.strength.equity_squared(hands, opponent=opponent, board=board)
    mean = ours.weight @ ours.equity
    mean_square = ours.weight @ ours.equity_squared
    return f"Our equity is {mean:.3f}, and its mean square is {mean_square:.3f}"


def prwin(
    hand: str,
    board: str,
    opponents: int,
    willplay: int,
    wontplay: int,
    topclip: int,
    mustplay: int,
    blind: bool,
) -> object:
    """A hand's chance of winning, and the weights that the four ranks give an opponent's hands."""
    result = lab.prwin(
        hand,
        board=board,
        opponents=opponents,
        unraised_big_blind=blind,
        stderr=1e-3,
        willplay=willplay,
        wontplay=wontplay,
        topclip=topclip,
        mustplay=mustplay,
    )
    their_range = result.opponents[0]
    ranks = f"willplay {willplay}, wontplay {wontplay}, topclip {topclip}, mustplay {mustplay}"
    spot = f"{board or 'Before the flop'}; {opponents + 1} players; {ranks}"
    left, right = lab.plots.panels(2, size=(9.6, 5.9), aligned=False, subtitle=spot)

    best_first = lab.rankings.ordering("full_ring")
    weights = their_range.by_hand()[best_first].to_numpy()
    title = f"{hand} wins {result.prwin:.1%} outright"
    lab.plots.axes(title=title, xlabel="Rank of hand", ylabel="Weight", ax=left)
    left.plot(range(1, len(weights) + 1), weights)
    left.set_ylim(0, 1.05)

    lab.plots.range_grid(their_range, title="An opponent's range", dead=f"{hand} {board}", ax=right)
    return result


def streets(
    hands: lab.Range,
    opponent: lab.Range,
    board: str,
    flop_keeps: tuple[str, ...],
    turn_keeps: tuple[str, ...],
) -> object:
    """What is left of a range if only some holdings go on from the flop and from the turn."""
    cards = board.split()
    parts = lab.breakdown(hands, board=cards[:3], opponent=opponent)
    for dealt, keeps in ((4, flop_keeps), (5, turn_keeps)):
        if dealt > len(cards):
            break
        going_on = parts.keep(*keeps)
        if not going_on:
            raise lab.InputError(f"nothing that is ticked is held on {parts.board}; tick more")
        parts = lab.breakdown(going_on, board=cards[:dealt], opponent=opponent)

    left, right = lab.plots.panels(2, size=(10.4, 6), aligned=False, subtitle=parts.spot)
    lab.plots.range_grid(parts.range, title="What is left", subtitle="", dead=board, ax=left)
    lab.plots.holdings(parts, title="What it holds", subtitle="", ax=right)
    return f"{parts.range.combos:g} combos reach {board}: {parts.range}"


def match(
    ours: float,
    theirs: float,
    small_blind: float,
    big_blind: float,
    ante: float,
    shoves: lab.Range,
    calls: lab.Range,
) -> object:
    """Our best play in each seat, in a match against an opponent with fixed ranges."""
    stacks = (ours, theirs)
    blinds = (small_blind, big_blind)
    result = lab.husng.solve(stacks, blinds=blinds, ante=ante, opponent=(shoves, calls))

    left, right = lab.plots.panels(2, size=(9.6, 5.5), subtitle=result.spot)
    for ax, seat, action in ((left, "SB", "all-in"), (right, "BB", "call")):
        chance = result.win[seat][result.stack]
        title = f"From the {seat} we win {chance:.1%} of matches"
        lab.plots.range_grid({action: result.range(ours, seat)}, title=title, ax=ax)
    return result


def push_fold(stack: float, ante: float, calls: lab.Range, lock: bool) -> object:
    """What each hand gains by going all-in, heads-up with equal stacks."""
    locked = {"BB vs SB": calls} if lock else None
    solution = lab.pushfold.solve([stack, stack], ante=ante, locked=locked)
    lab.plots.solution(solution, show="gain")
    return f"The small blind makes {solution.ev[0]:+.4f} bb a hand."


def three_handed(
    stacks: str,
    folded: str,
    payouts: str,
    small_blind: float,
    big_blind: float,
    ante: float,
    bb_ante: float,
) -> object:
    """Every push/fold decision at a table. Stacks and prizes come as they were typed."""
    solution = lab.pushfold.solve(
        lab.widgets.read_numbers(stacks, strict=True),
        blinds=(small_blind, big_blind),
        ante=ante,
        bb_ante=bb_ante,
        payouts=lab.widgets.read_numbers(payouts, strict=True) or None,  # None plays for chips
        folded=lab.widgets.read_numbers(folded, strict=True),
    )
    lab.plots.solution(solution)

    heading = "Expected gains" if solution.converged else "Not solved exactly; gains"
    gains = [f"{seat} {ev:+.3f}" for seat, ev in zip(solution.seats, solution.ev, strict=True)]
    return heading + ": " + ", ".join(gains)


def match_equilibrium(small_blind_has: float, big_blind_has: float) -> object:
    """The equilibrium of a whole match beside that of one hand. Stacks are in big blinds."""
    stacks = [small_blind_has, big_blind_has]
    whole_match = lab.husng.equilibrium(stacks, blinds=(0.5, 1))
    one_hand = lab.pushfold.solve(stacks)

    left, right = lab.plots.panels(2, size=(9.6, 5.9), subtitle=one_hand.spot)
    for ax, stack, seat, decision in (
        (left, small_blind_has, "SB", "SB"),
        (right, big_blind_has, "BB", "BB vs SB"),
    ):
        for_match = whole_match.range(stack, seat)
        for_hand = one_hand.range(decision)
        parts = {
            "both": for_match & for_hand,
            "match only": for_match - for_hand,
            "one hand only": for_hand - for_match,
        }
        lab.plots.range_grid(parts, title=f"{decision}, with {stack:g} bb", ax=ax)

    chance = whole_match.win.SB[whole_match.stack]
    chip_share = small_blind_has / sum(stacks)
    return f"The small blind wins {chance:.3%} of matches, with {chip_share:.3%} of the chips"
