"""Whether the players can all be dealt cards at once.

A short backtracking search settles nearly every spot. Proving that many tight ranges do not fit can
take it too long, so then the question goes to an integer programme.
"""

from collections import Counter

import numpy as np

from .._core.arrays import Ints
from .._core.exceptions import Argument, InputError
from ..cards import COMBO_MASKS, COMBOS

_SEARCH_STEPS = 500
_SOLVER_SECONDS = 20
_SOLVED, _INFEASIBLE = 0, 2  # statuses of `scipy.optimize.milp`


def check_a_deal_exists(combos: dict[str, Ints]) -> None:
    """Raise, naming players who cannot be dealt together, unless each can get a combo of theirs."""
    if _can_deal(list(combos.values())):
        return
    # Leave out each player in turn, for good if the rest still clash.
    clash = list(combos)
    for player in reversed(combos):
        if not _can_deal([combos[other] for other in clash if other != player]):
            clash.remove(player)
    names: list[str] = [Argument(clash[0])]
    for player in clash[1:]:
        names += [" and " if player == clash[-1] else ", ", Argument(player)]
    raise InputError("no legal deal: ", *names, " need the same cards; widen one of them")


def _can_deal(combos: list[Ints]) -> bool:
    """Whether each player can get one of their combos, with no card used twice."""
    masks = sorted((COMBO_MASKS[held] for held in combos), key=len)  # the tightest range first
    steps = 0

    def search(player: int, used: int) -> bool:
        nonlocal steps
        steps += 1
        if player == len(masks):
            return True
        free = masks[player][(masks[player] & used) == 0]
        for mask in free:
            if steps >= _SEARCH_STEPS:
                return False
            if search(player + 1, used | mask):
                return True
        return False

    return search(0, 0) or (steps >= _SEARCH_STEPS and _solve(combos))


def _solve(combos: list[Ints]) -> bool:
    """`_can_deal`, as an integer programme.

    Players with the same range are one group, so that the solver need not try their orders. There
    is a variable for each combo of each group: 1 if it is dealt. Each card is dealt at most once,
    and each group gets as many combos as it has players.
    """
    from scipy import optimize, sparse

    groups = {held.tobytes(): held for held in combos}
    players_in = Counter(held.tobytes() for held in combos)
    sizes = [players_in[group] for group in groups]
    combo_of = np.concatenate(list(groups.values()))  # [variable]
    group_of = np.repeat(np.arange(len(groups)), [len(held) for held in groups.values()])
    variables = len(combo_of)

    # A constraint for each card, then one for each group. Each variable is in three of them.
    rows = np.column_stack([COMBOS[combo_of], 52 + group_of]).ravel()
    columns = np.repeat(np.arange(variables), 3)
    matrix = sparse.csr_array((np.ones(len(rows)), (rows, columns)))  # [constraint, variable]
    constraints = optimize.LinearConstraint(matrix, lb=[0] * 52 + sizes, ub=[1] * 52 + sizes)

    no_costs = np.zeros(variables)  # any deal will do
    options = {"time_limit": _SOLVER_SECONDS}
    result = optimize.milp(no_costs, constraints=constraints, integrality=1, options=options)
    if result.status not in (_SOLVED, _INFEASIBLE):
        problem = f"no legal deal was found in {_SOLVER_SECONDS} s"
        raise InputError(f"{problem}: the ranges overlap too much; widen some")
    return bool(result.status == _SOLVED)
