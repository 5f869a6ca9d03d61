"""The game before the flop: checking a user's spot, and solving it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ..._core import runtime
from ..._core.algebra import one_thread
from ..._core.arrays import Floats
from ..._core.checks import amount, brief, flag, is_within, one_of, whole_number
from ..._core.exceptions import Argument, InputError
from ...game.amounts import AmountsLike, given_amounts
from ...game.as_played import USUAL_MOST_IN, AsPlayed
from ...game.lines import ALL_IN_NAME, in_chips, plain_action, raise_total, typed_actions
from ...game.posting import MAX_SEATS, MOST_STACKS_READ, Stakes
from ...game.preflop import Preflop, usual_heads_up_sizes
from ...game.table import Table
from ...game.tree import grow
from ..calculate import LEAST_TOLERANCE, at_least
from ..sizes import read_raises
from ..solving import read_locked
from ..transfers import deepest_ratio, transfers_at_any_depth
from .result import PreflopGame
from .solution import PreflopSolution
from .solving import solved

MOST_NODES = 40_000
_EXACT_TOLERANCE = {2: 1e-4, 3: 5e-4}  # big blinds, by the number of players
_SAMPLED_TOLERANCE = 0.001  # for each player


@one_thread()
def preflop(
    stack: float | AmountsLike,
    *,
    sizes: Any = None,
    limp: bool | Literal["all"] = True,
    calls: str | None = None,
    most_in: int = 3,
    after_flop: str = "realised",
    played: str | Sequence[str] = (),
    blinds: Sequence[float] = (0.5, 1),
    ante: float = 0,
    bb_ante: float = 0,
    payouts: AmountsLike | None = None,
    folded: AmountsLike = (),
    field: AmountsLike = (),
    players_left: int | None = None,
    chips_in_play: float | None = None,
    bounties: AmountsLike | None = None,
    progressive: float = 0,
    field_bounties: float | None = None,
    rank_after_ante: bool = False,
    rake: float = 0,
    rake_cap: float | None = None,
    value: Callable[[Floats], ArrayLike] | None = None,
    locked: Mapping[Any, Any] | None = None,
    tolerance: float | None = None,
    start: PreflopSolution | None = None,
    seed: int = 0,
    workers: int | None = None,
) -> PreflopSolution:
    """Solve the betting before the flop at a table: limps, opens, calls, re-raises and all-ins.

    Seats act in turn until all who are still in have matched the bet or are all-in. Two or three
    are measured exactly, and more on sampled deals. There may be several equilibria, and you get
    one.

    Parameters
    ----------
    stack
        Two to ten stacks before blinds and antes, in order of action, so the blinds are last. One
        number is what each of two players has, heads-up.
    sizes
        The totals that may be raised to, in big blinds and not counting antes. Each is offered
        where it is legal and below the effective stack, and all-in always is. One list serves every
        raise; a list of lists gives the opens, the 3-bets and so on. By default, each raise has the
        size that is usual for its depth and position. The tree may have 40,000 nodes.
    limp
        Who may just call when first in: the small blind if true, and anyone if "all". With no limp
        and no sizes, the game is push or fold.
    calls
        "all" lets anyone call a raise. "usual" leaves out two calls that this model flatters: the
        small blind's of a small raise, and one that would shut others out. By default
        it is "usual" with the usual sizes, and "all" with your own.
    most_in
        Once so many players have chosen to put in chips, the others fold.
    after_flop
        "realised" values a pot that two take to the flop by the model of `realisation`, which
        knows stacks of up to 20 pots. "check-down" gives each hand its equity, as three always get.
    played
        A line for which the tree must have room, such as "call, raise to 3.5, fold": its limps and
        calls are allowed, and its raises replace the other sizes, but for any that are unlike
        its last step. No flop is then too deep.
    blinds, ante, bb_ante
        What is posted, in chips, as in `lab.pushfold.solve`. By default a chip is a big blind.
    payouts, folded, field, players_left, chips_in_play
        The prizes and the other players, as in `lab.pushfold.solve`.
    bounties, progressive, field_bounties, rank_after_ante, value
        Likewise.
    rake, rake_cap
        In a cash game, the share that the house takes of a pot that sees a flop, and the most.
    locked
        Decisions to hold fixed while the rest adapt, by line or by name, such as
        `{"BTN": {"open": "60%"}}`. The plays are as for `postflop`, and only each starting hand's
        share counts. To say what the locks cost, the table is solved without them too.
    tolerance
        The exploitability to reach, summed over the seats, in chips or prize money. By default it
        is 0.0001 big blinds heads-up, 0.0005 three-handed and otherwise 0.001 a seat, or what they
        are worth. When sampled, half of it takes about twice as long.
    start
        A solution of the same spot, to go on from; or with other locks, to spare the solve without
        them. If Ctrl-C stops a solve, the `KeyboardInterrupt` has the `solution` so far.
    seed
        Fixes the sampled deals.
    workers
        How many threads to use, up to 1,024; all cores by default. The answer is the same on any.

    Returns
    -------
    A `PreflopSolution`, whose `ev` is each seat's expected change over the hand.

    Notes
    -----
    Actions are named in chips. With blinds of 100 and 200, an open is "raise to 400", which you may
    also type as "raise to 2bb". `sizes` are read as chips if that makes them legal raises, and
    either the big blind is 10 or more or they make no sense as big blinds.

    A big blind who can check always may, whatever `most_in` is. To get the game of
    `lab.pushfold.solve` with over three seats, set `most_in` to the number of seats, as well as
    giving no limp and no sizes.

    After the flop, the small blind has position only at a table of two, or if `blinds` has no small
    blind. With prizes, a flop for two is priced as a mix of the two outcomes in which one player
    wins the pot.

    Examples
    --------
    >>> preflop(10, sizes=(), limp=False).ev.round(3).tolist()
    [-0.045, 0.045]
    >>> p = preflop([25, 25, 25], payouts=[65, 35])
    >>> p.actions("raise to 2", "fold")
    ('fold', 'call', 'raise to 6.5', 'all-in')
    """
    keywords = locals().copy()
    table = Table.read(_read_stacks(stack), **keywords)
    rules = read_rules(table.stakes, **keywords)
    usual = usual_tolerance(table.players) * table.big_blind_worth
    tolerance = usual if tolerance is None else at_least(LEAST_TOLERANCE, "tolerance", tolerance)
    seed, threads = whole_number("seed", seed, 0), runtime.worker_count(workers)

    game = game_of(table, rules, after_flop)
    game = replace(game, locks=read_locked(locked, game.tree))
    if not rules.played:
        _refuse_if_deep(game)
    return solved(game, tolerance, start, seed, threads)


def read_rules(
    stakes: Stakes,
    *,
    sizes: Any = None,
    limp: Any = True,
    calls: Any = None,
    most_in: Any = USUAL_MOST_IN,
    played: Any = (),
    **_other_keywords: Any,
) -> AsPlayed:
    """The betting that the keywords of `preflop` describe."""
    line = tuple(
        _read_step(typed, stakes.big_blind)
        for typed in typed_actions(() if played is None else played)
    )
    usual_sizes = None if line else usual_heads_up_sizes(stakes)
    by_default = "usual" if sizes is None else "all"
    return AsPlayed(
        stakes,
        sizes=usual_sizes if sizes is None else read_raises("sizes", sizes, stakes),
        limp=_read_limp(limp),
        most_in=whole_number("most_in", most_in, 2, MAX_SEATS),
        calls=one_of("calls", by_default if calls is None else calls, ("usual", "all")),
        played=line,
    )


def game_of(table: Table, rules: AsPlayed, after_flop: Any = "realised") -> PreflopGame:
    """The game, with no locks."""
    is_realised = one_of("after_flop", after_flop, ("realised", "check-down")) == "realised"
    tree = grow(rules, *_what_to_drop(rules), most=MOST_NODES)
    return PreflopGame(table, rules, tree, {}, transfers_at_any_depth if is_realised else None)


def usual_tolerance(players: int) -> float:
    """In big blinds, or what they are worth."""
    return _EXACT_TOLERANCE.get(players, _SAMPLED_TOLERANCE * players)


def _read_stacks(stack: Any) -> AmountsLike:
    """One stack, as a number or as text, is that of both players."""
    if is_within(stack, -np.inf, np.inf):
        return [amount("stack", stack, positive=True)] * 2
    stacks = given_amounts("stacks", stack, 1, MOST_STACKS_READ, positive=True)
    if len(stacks) == 1:
        stacks *= 2  # in place, which keeps their unit
    return stacks


def _read_step(typed: Any, big_blind: float) -> str:
    step = plain_action(in_chips(big_blind, typed)) if isinstance(typed, str) else ""
    if step not in ("fold", "check", "call", ALL_IN_NAME) and raise_total(step) is None:
        raise InputError(
            Argument("played"),
            f" has {brief(typed)}, and a step must be fold, check, call, all-in, "
            "or a raise with its total, such as 'raise to 2.5bb'",
        )
    return step


def _read_limp(limp: Any) -> bool | Literal["all"]:
    if isinstance(limp, str) and limp.strip().lower() == "all":
        return "all"
    try:
        return flag("limp", limp)
    except InputError as error:
        raise InputError(*error.parts, "; or 'all', to let anyone limp") from None


def _what_to_drop(rules: Preflop) -> list[str]:
    """The ways to make a tree smaller, as the parts of an error."""
    players = rules.stakes.players
    cures = {
        ("lower ", Argument("most_in")): min(rules.most_in, players) > 3,
        ("let only the small blind limp",): rules.limp == "all" and players > 2,
        ("use fewer sizes",): rules.sizes is not None and any(rules.sizes),
    }
    parts = [part for cure, helps in cures.items() if helps for part in (*cure, ", or ")]
    return parts[:-1] or ["give the first seats as ", Argument("folded")]


def _refuse_if_deep(game: PreflopGame) -> None:
    """Refuse a tree with a flop that the realisation model knows nothing of."""
    ratio = game.flops.ratios.max(initial=0)
    if ratio > deepest_ratio() * (1 + 1e-12):
        line = game.tree.line(game.flops.nodes[game.flops.ratios.argmax()])
        cure = "use larger raises" if "raise" in " ".join(line) else "forbid limps"
        raise InputError(
            Argument("stack"),
            f" is too deep: a flop can come with {ratio:.3g} pots behind, and the realisation "
            f"model is fitted only up to {deepest_ratio():g}. Shorten the stacks, {cure}, or set ",
            Argument("after_flop"),
            " to 'check-down'",
        )
