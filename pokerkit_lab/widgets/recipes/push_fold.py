"""What is unexploitable heads-up, and what beats a player who does otherwise?"""

import pokerkit_lab as lab


def solution(
    stack: float, ante: float, shoves: lab.Range, lock_shoves: bool, calls: lab.Range, lock: bool
) -> lab.pushfold.Solution:
    locked = {}
    if lock_shoves:
        locked["SB"] = shoves
    if lock:
        locked["BB vs SB"] = calls
    return lab.pushfold.solve([stack, stack], ante=ante, locked=locked)


def result(solution: lab.pushfold.Solution) -> str:
    said = f"The small blind makes {solution.ev[0]:+z.4f} bb a hand"
    return f"{said}, {solution.proviso}." if solution.proviso else f"{said}."


def gains_view(solution: lab.pushfold.Solution) -> object:
    return lab.plots.solution.view(solution, show="gain")
