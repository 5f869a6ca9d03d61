"""Whether the players can all be dealt cards at once."""

import numpy as np

from .._core.arrays import Ints
from ..cards import COMBO_MASKS, COMBOS
from ..errors import InputError

_SEARCH_STEPS = 500
_SOLVER_SECONDS = 20


def check_a_deal_exists(combos: dict[str, Ints]) -> None:
    """Raise, naming players who cannot be dealt together, unless each can get one of their combos."""
    if _can_deal(list(combos.values())):
        return
    clash = list(combos)
    for player in reversed(combos):
        if not _can_deal([combos[other] for other in clash if other != player]):
            clash.remove(player)
    *others, last = clash
    raise InputError(f"no legal deal: {', '.join(others)} and {last} need the same cards; widen one of them")


def _can_deal(combos: list[Ints]) -> bool:
    """A short search settles nearly every spot. Proving that many tight ranges do not fit takes a solver."""
    masks = sorted((COMBO_MASKS[held] for held in combos), key=len)
    steps = 0

    def search(player: int, used: int) -> bool:
        nonlocal steps
        steps += 1
        if player == len(masks):
            return True
        free = masks[player][masks[player] & used == 0]
        return any(steps < _SEARCH_STEPS and search(player + 1, used | mask) for mask in free)

    return search(0, 0) or (steps >= _SEARCH_STEPS and _solve(combos))


def _solve(combos: list[Ints]) -> bool:
    """As an integer programme. Players with the same range are one group, so it need not try their orders."""
    from scipy import optimize, sparse

    groups = {held.tobytes(): held for held in combos}
    sizes = [sum(held.tobytes() == name for held in combos) for name in groups]
    choices = np.concatenate(list(groups.values()))
    group_of = np.repeat(np.arange(len(groups)), [len(held) for held in groups.values()])
    rows = np.column_stack([COMBOS[choices], 52 + group_of]).ravel()  # a row a card, then a row a group
    uses = sparse.csr_array((np.ones(len(rows)), (rows, np.repeat(np.arange(len(choices)), 3))))
    limits = optimize.LinearConstraint(uses, [0] * 52 + sizes, [1] * 52 + sizes)
    found = optimize.milp(
        np.zeros(len(choices)), constraints=limits, integrality=1, options={"time_limit": _SOLVER_SECONDS}
    )
    if found.status not in (0, 2):
        raise InputError(f"no legal deal was found in {_SOLVER_SECONDS} s: the ranges overlap too much; widen some")
    return bool(found.status == 0)
