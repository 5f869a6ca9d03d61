"""How deep does each hand go all-in, and what does it gain at one depth?"""

import pokerkit_lab as lab


def solution(chart: lab.pushfold.Chart) -> lab.pushfold.Chart:
    return chart


def result(chart: lab.pushfold.Chart, decision: str, depth: float) -> str:
    share = chart.solutions[depth].share[decision]
    return f"At {depth:g} bb, {decision} is all-in with {share:.1%} of hands"


def chart_view(chart: lab.pushfold.Chart, decision: str) -> object:
    return lab.plots.chart.view(chart, decision)


def gains_view(chart: lab.pushfold.Chart, decision: str, depth: float) -> object:
    return lab.plots.decision.view(chart.solutions[depth], decision, show="gain")
