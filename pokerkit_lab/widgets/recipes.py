"""What each explorer computes. "Copy as code" shows these bodies, so they use only public names, as a user would."""

import pokerkit_lab as lab


def equity(ranges: tuple[lab.Range, ...], board: str, dead: str, player: int) -> object:
    e = lab.equity(ranges, board=board, dead=dead, stderr=5e-4)
    if not 1 <= player <= len(ranges):
        raise lab.InputError(f"there is no player {player}; choose from 1 to {len(ranges)}")
    names, seat, dealt = [f"Player {n + 1}" for n in range(len(ranges))], player - 1, len(board.split())
    axes = lab.plots.panels(2, rows=2 if dealt else 1, size=(10.4, 8.4 if dealt else 4.4), aligned=False)
    title = f"Player {player} has {e.equity[seat]:.1%}"
    lab.plots.hand_grid(100 * e.by_hand(seat).equity, limits=(0, 100), label="Equity (%)", title=title, ax=axes[0])
    lab.plots.equity_distribution(e, labels=names, title="Every range, from worst to best", ax=axes[1])
    if dealt:
        parts = lab.breakdown(ranges[seat], board=board, dead=dead)
        lab.plots.holdings(parts, title=f"What player {player} holds", ax=axes[2])
        axes[3].set_axis_off()
    if dealt in (3, 4):
        after = lab.strength.next_card(ranges[seat:] + ranges[:seat], board=board, dead=dead, stderr=5e-3).power
        title = f"Best next card for player {player}: {after.idxmax()}"
        lab.plots.card_map(100 * after, centre=100 * e.equity[seat], label="Equity (%)", title=title, ax=axes[3])
    return e


def power(hand: str, board: str, opponent: lab.Range, model: str) -> object:
    now, cards = lab.hand_power(hand, board=board, opponent=opponent, model=model), board.split()
    if len(cards) in (3, 4):
        after = lab.strength.next_card([hand, opponent], board=board, model=model).power
        title = f"{hand} has {now:.1%} now, and {after.min():.0%} to {after.max():.0%} after the next card"
        lab.plots.card_map(100 * after, centre=100 * now, label="Power (%)", title=title)
    else:
        every = lab.equity(["random", opponent], board=board).by_hand(0).equity
        lab.plots.hand_grid(100 * every, fmt=".0f", label="Exact equity (%)", title=f"{hand} has {now:.1%}")
    streets = [cards[:count] for count in (0, 3, 4, 5) if count <= len(cards)]
    powers = [f"{lab.hand_power(hand, board=street, opponent=opponent, model=model):.1%}" for street in streets]
    return "Power, street by street: " + " → ".join(powers)


def shove(pot: float, risk: float, price: float, opponent: lab.Range, calls: lab.Range, board: str) -> object:
    table = lab.strength.shove(pot=pot, risk=risk, price=price, opponent=opponent, calls=calls, board=board)
    title = f"A shove beats a fold with {table.weight[table.value > 0].sum():.0%} of hands"
    lab.plots.hand_grid(table.value, signed=True, fmt=".1f", label="Chips gained over folding", title=title)
    return f"They fold {table.fold.min():.1%} to {table.fold.max():.1%} of the time, depending on what we block"


def spread(hands: lab.Range, opponent: lab.Range, board: str) -> object:
    table = lab.strength.equity_squared(opponent=opponent, board=board)
    chances = lab.strength.equity_spread(hands, opponent=opponent, board=board, bins=10)
    left, right = lab.plots.panels(2, size=(10, 4.4), aligned=False)
    deviation = 100 * (table.equity_squared - table.equity**2).clip(lower=0) ** 0.5
    lab.plots.hand_grid(deviation, label="Spread of final equity (1 s.d., %)", title="What squaring rewards", ax=left)
    lab.plots.axes(title="Where our hands end up", xlabel="Equity on the river (%)", ylabel="Chance (%)", ax=right)
    right.bar(100 * chances.index, 100 * chances, width=9)
    ours = lab.strength.equity_squared(hands, opponent=opponent, board=board)
    return (
        f"Our equity is {ours.weight @ ours.equity:.3f}, and its mean square is {ours.weight @ ours.equity_squared:.3f}"
    )


def prwin(
    hand: str, board: str, opponents: int, willplay: int, wontplay: int, topclip: int, mustplay: int, blind: bool
) -> object:
    p = lab.prwin(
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
    theirs = p.opponents[0]
    left, right = lab.plots.panels(2, size=(9.6, 4.6))
    lab.plots.axes(title=f"{hand} wins {p.prwin:.1%} outright", xlabel="Rank of hand", ylabel="Weight", ax=left)
    left.plot(range(1, 170), theirs.by_hand()[lab.rankings.ordering("full_ring")].to_numpy())
    left.set_ylim(0, 1.05)
    lab.plots.range_grid(theirs, title="An opponent's range", dead=f"{hand} {board}", ax=right)
    return p


def streets(
    hands: lab.Range, opponent: lab.Range, board: str, flop_keeps: tuple[str, ...], turn_keeps: tuple[str, ...]
) -> object:
    cards = board.split()
    parts = lab.breakdown(hands, board=cards[:3], opponent=opponent)
    for count, keeps in ((4, flop_keeps), (5, turn_keeps))[: len(cards) - 3]:
        if not parts.keep(*keeps):
            raise lab.InputError(f"nothing that is ticked is held on {parts.board}; tick more")
        parts = lab.breakdown(parts.keep(*keeps), board=cards[:count], opponent=opponent)
    left, right = lab.plots.panels(2, size=(10, 4.8), aligned=False)
    lab.plots.range_grid(parts.range, title=f"What is left on {board}", dead=board, ax=left)
    lab.plots.holdings(parts, title="What it holds", ax=right)
    return f"{parts.range.combos:g} combos reach {board}: {parts.range}"


def match(
    ours: float, theirs: float, small_blind: float, big_blind: float, ante: float, shoves: lab.Range, calls: lab.Range
) -> object:
    m = lab.husng.solve((ours, theirs), blinds=(small_blind, big_blind), ante=ante, opponent=(shoves, calls))
    left, right = lab.plots.panels(2, size=(9, 5.1))
    for ax, seat, action in ((left, "SB", "all-in"), (right, "BB", "call")):
        title = f"From the {seat} we win {m.win[seat][m.stack]:.1%} of matches"
        lab.plots.range_grid({action: m.range(ours, seat)}, title=title, ax=ax)
    return m


def push_fold(stack: float, ante: float, calls: lab.Range, lock: bool) -> object:
    s = lab.pushfold.solve([stack, stack], ante=ante, locked={"BB vs SB": calls} if lock else None)
    for ax, decision in zip(lab.plots.panels(2, size=(10.4, 4.6)), ("SB", "BB vs SB"), strict=True):
        title = f"{decision}: all-in with {s.share[decision]:.1%}"
        lab.plots.hand_grid(s.gain[decision], signed=True, limits=(-2, 2), label="Gain (bb)", title=title, ax=ax)
    return f"The small blind makes {s.ev[0]:+.4f} bb a hand. Purple hands go all-in, and orange ones fold."


def three_handed(
    stacks: str, folded: str, payouts: str, small_blind: float, big_blind: float, ante: float, bb_ante: float
) -> object:
    read = lab.widgets.read_numbers
    s = lab.pushfold.solve(
        read(stacks),
        blinds=(small_blind, big_blind),
        ante=ante,
        bb_ante=bb_ante,
        payouts=read(payouts) or None,
        folded=read(folded),
    )
    lab.plots.solution(s)
    gains = ", ".join(f"{seat} {ev:+.3f}" for seat, ev in zip(s.seats, s.ev, strict=True))
    return f"{'Expected gains' if s.converged else 'Not solved exactly; gains'}: {gains}"


def match_equilibrium(small_blind_has: float, big_blind_has: float) -> object:
    stacks = [small_blind_has, big_blind_has]
    m, hand = lab.husng.equilibrium(stacks, blinds=(0.5, 1)), lab.pushfold.solve(stacks)
    for ax, stack, seat, decision in zip(
        lab.plots.panels(2, size=(9.4, 5.8)), stacks, ("SB", "BB"), ("SB", "BB vs SB"), strict=True
    ):
        ours, other = m.range(stack, seat), hand.range(decision)
        parts = {"both": ours & other, "match only": ours - other, "one hand only": other - ours}
        lab.plots.range_grid(parts, title=f"{decision}, with {stack:g} bb", ax=ax)
    return f"The small blind wins {m.win.SB[m.stack]:.3%} of matches, with {stacks[0] / sum(stacks):.3%} of the chips"
