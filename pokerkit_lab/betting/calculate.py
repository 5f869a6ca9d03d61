"""The two games: checking a user's spot, and solving it."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from .._core.checks import about, amount, brief, first_items, flag
from .._core.exceptions import Argument, InputError
from ..cards import Cards, read_board
from ..game.lines import read_decision, where
from ..game.posting import read_stakes
from ..game.rules import Preflop, River
from ..game.strategy import Decision, Hands, read_locks
from ..game.tree import grow
from ..ranges import Range, RangeLike
from ..showdown.spot import read_spot
from ..solvers.best_response import judge
from ..solvers.cfr import solver
from ..solvers.zero_sum import preflop_deal, river_deal
from .result import BettingGame
from .sizes import read_shares, read_totals
from .solution import Solution

_SMALLEST_POT = 1e-6
_LEAST_TOLERANCE = 1e-10


def river(
    ranges: Iterable[RangeLike],
    *,
    board: Cards,
    pot: float,
    stack: float,
    bets: Any = (0.75,),
    raises: Any = (),
    locked: Mapping[Any, Any] | None = None,
    tolerance: float = 1e-3,
) -> Solution:
    """Solve the betting on the river between two ranges, with exact card removal.

    The first player checks or bets; after a check, so does the second. Sizes are capped by the
    stack, equal ones merge, and raising goes on until someone is all-in. There is no rake.

    Parameters
    ----------
    ranges
        The first player's, who is out of position (OOP), and the second's (IP).
    board
        The five shared cards.
    pot, stack
        The chips in the middle, and the chips that each player has behind: the effective stack.
    bets
        Up to 100 sizes, as shares of the pot; "all-in" is one too. A pair of lists gives each
        player their own: with `([], [0.75])` the first must check.
    raises
        Likewise. A raise adds this share of what the pot would be after calling, and at least the
        last bet or raise. The tree may have 10,000 nodes.
    locked
        Decisions to hold fixed while the rest adapt, by the line that leads to each, such as
        `("check", "bet 15")`, or `()` for the first. Each is an action that every hand takes; or a
        dict from actions to ranges or frequencies, in which what is left over takes the most
        passive action that is not named; or a table as `Solution.strategy` gives. Where there are
        two actions, a range alone is the hands that take the second.
    tolerance
        The exploitability to reach, as a share of the pot: at least 1e-10.

    Returns
    -------
    A `Solution`, whose `ev` is each player's part of the pot.

    Examples
    --------
    Facing a bet of the pot from the nuts or nothing, a bluff-catcher calls half the time:

    >>> r = river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=[1])
    >>> r.frequencies("all-in").round(1).to_dict()
    {'fold': 0.5, 'call': 0.5}
    >>> r.ev.round().tolist()
    [75.0, 25.0]
    """
    cards, _ = read_board(board, "", sizes=(5,))
    spot = read_spot(_name_two_players(ranges), cards)
    pot = _at_least(_SMALLEST_POT, "pot", pot)
    rules = River(
        dead=(pot / 2, pot / 2),
        stack=amount("stack", stack),
        bets=read_shares("bets", bets),
        raises=read_shares("raises", raises),
    )
    tolerance = _at_least(_LEAST_TOLERANCE, "tolerance", tolerance)
    tree = grow(rules, cure="use fewer sizes, larger raises or a shorter stack")
    deal = river_deal(spot)
    hands = Hands(deal.combos[0]), Hands(deal.combos[1])
    return _solved(BettingGame(tree, deal, rules, hands, spot), locked, tolerance * pot)


def _at_least(least: float, name: str, value: Any) -> float:
    number = amount(name, value, positive=True)
    if number < least:
        raise InputError(Argument(name), f" must be at least {least:g}, not {number:g}")
    return number


def _name_two_players(ranges: Any) -> dict[str, RangeLike]:
    wanted = "a list of two ranges, the first to act first, such as ['AA, 33', 'KK']"
    given = first_items("ranges", ranges, 3, wanted)
    if len(given) != 2 or isinstance(ranges, Range):
        raise InputError(f"ranges must be {wanted}, not {brief(ranges)}")
    return {"ranges[0]": given[0], "ranges[1]": given[1]}


def preflop(
    stack: float,
    *,
    sizes: Any = (2, 4),
    limp: bool = True,
    ante: float = 0,
    bb_ante: float = 0,
    locked: Mapping[Any, Any] | None = None,
    tolerance: float = 1e-4,
) -> Solution:
    """Solve heads-up play before the flop, with limps and raises as well as all-in.

    The small blind folds, limps or raises; after a limp, the big blind checks or raises. A called
    pot is checked down. That is an assumption, and it favours weak hands and the big blind, who
    would otherwise have to play three more streets out of position.

    Parameters
    ----------
    stack
        What each player has before posting, in big blinds.
    sizes
        Up to 100 totals that either player may raise to, in big blinds and not counting antes.
        Each is offered wherever it is a legal raise and below the stack. All-in is always offered.
        The tree may have 10,000 nodes.
    limp
        Whether the small blind may just call.
    ante, bb_ante
        What each player posts before the blinds, and what the big blind alone posts after.
    locked
        Decisions to hold fixed, as for `river`. Only each starting hand's share counts.
    tolerance
        The exploitability to reach, in big blinds: at least 1e-10.

    Returns
    -------
    A `Solution`, whose `ev` is what each player wins in a hand, in big blinds.

    Examples
    --------
    With no limp and no sizes, the game is push or fold:

    >>> preflop(10, sizes=(), limp=False).ev.round(3).tolist()
    [-0.045, 0.045]
    >>> preflop(15).actions()
    ('fold', 'call', 'raise to 2', 'raise to 4', 'all-in')
    """
    stack = amount("stack", stack, positive=True)
    stakes = read_stakes([stack, stack], ante=ante, bb_ante=bb_ante)
    rules = Preflop.at(stakes, read_totals("sizes", sizes), flag("limp", limp))
    tolerance = _at_least(_LEAST_TOLERANCE, "tolerance", tolerance)
    tree = grow(rules, cure="use fewer sizes")
    return _solved(BettingGame(tree, preflop_deal(), rules, (Hands(), Hands())), locked, tolerance)


def _solved(game: BettingGame, locked: Any, tolerance: float) -> Solution:
    """Solve a game to a tolerance in chips, and have the answer judged."""
    tree = game.tree

    def read_key(line: Any) -> Decision:
        with about("locked"):
            node = read_decision(tree, line)
        return Decision(tree, node, game.hands[tree.player[node]], where(tree.line(node)))

    if not isinstance(locked, Mapping | None):
        wanted = "a dict from lines to plays, such as {('check', 'bet 15'): {'call': 'TT+'}}"
        raise InputError(f"locked must be {wanted}, not {brief(locked)}")
    locks = read_locks("locked", locked or {}, read_key)
    strategies, iterations = solver.solve(game, locks, tolerance)
    first, second = judge(game, strategies, locks)
    winnings = np.array([first.ev, -first.ev])
    return Solution(
        game=game,
        players=game.rules.players,
        locked=tuple(map(tree.line, sorted(locks))),
        strategies=strategies,
        action_values=first.action_values | second.action_values,
        ev=winnings + tree.dead if game.board else winnings,
        exploitability=first.regret + second.regret,
        tolerance=tolerance,
        iterations=iterations,
    )
