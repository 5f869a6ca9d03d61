"""The steps that show a push/fold `solution`, for any recipe that has one."""

import pokerkit_lab as lab


def by_decision(solution: lab.pushfold.Solution) -> dict[str, lab.Range]:
    arising = [name for name in solution.gain.columns if solution.gain[name].notna().any()]
    return {name: lab.Range(solution.range(name).weights.round(3)) for name in arising}


def ranges_view(solution: lab.pushfold.Solution) -> object:
    return lab.plots.solution.view(solution)


def decision_gains_view(solution: lab.pushfold.Solution, decision: str) -> object:
    return lab.plots.decision.view(solution, decision, show="gain")
