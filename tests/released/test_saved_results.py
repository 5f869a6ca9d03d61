"""Results that were saved in each version of the format open in every later release.

Beside them, `answers.json` has what each said before it was saved. Never write these files again.
"""

import json
from pathlib import Path

import numpy as np
import pytest

import pokerkit_lab as lab

FILES = sorted(Path(__file__).parent.glob("saved_*/*.zip"))


def figures_of(result):
    """Sums in which each hand has its own weight, so that one in the wrong place shows."""
    if isinstance(result, lab.pushfold.Chart):
        return [weighted(result.max_stack), *(each.ev[0] for each in result.solutions.values())]
    if isinstance(result, lab.husng.Match):
        return [result.chance, *map(weighted, (result.strategy, result.gain, result.hands))]
    if isinstance(result, lab.pushfold.Solution):
        tables = (result.strategy, result.gain, result.best_response, result.bubble_factors)
        return [*result.ev, result.exploitability, len(result.locked), *map(weighted, tables)]
    lines = [*result.locked, *result.lines[:: 1 + len(result.lines) // 5]]
    methods = (result.strategy, result.values, result.frequencies)
    tables = [method(line).sort_index() for line in lines for method in methods]
    return [*result.ev, result.exploitability, *map(result.reach, lines), *map(weighted, tables)]


def weighted(table):
    numbers = table.to_numpy(float).ravel()
    return float(np.nansum(numbers * np.sqrt(1 + np.arange(len(numbers)))))


def test_there_is_a_file_of_each_kind():
    assert len({type(lab.load(file)) for file in FILES}) == 5


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_saved_result_opens_whole(file):
    expected = json.loads((file.parent / "answers.json").read_text())[file.stem]
    assert figures_of(lab.load(file)) == pytest.approx(expected, rel=1e-5, abs=1e-9)


@pytest.mark.parametrize(
    ("name", "solve", "tolerance"),
    [
        ("bounties", lab.pushfold.solve, 1e-5),
        ("limps", lab.betting.preflop, 0.005),
        ("locked_turn", lab.betting.postflop, 0.0005),
    ],
)
def test_a_solve_goes_on_from_it(name, solve, tolerance):
    saved = lab.load(Path(__file__).parent / "saved_1" / f"{name}.zip")
    finer = solve(**saved.setup, start=saved, tolerance=tolerance)
    assert finer.converged
    assert finer.ev == pytest.approx(saved.ev, abs=saved.tolerance)
