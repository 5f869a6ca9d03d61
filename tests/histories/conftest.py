import pickle

import pytest

from pokerkit_lab import pushfold
from pokerkit_lab.histories.reviewing import pricing

SOLUTIONS = {}


@pytest.fixture(autouse=True)
def _solve_each_spot_once(monkeypatch):
    """Many of these hands differ only in their cards or their words, which no solver sees."""

    def solve(**keywords):
        key = pickle.dumps(sorted(keywords.items()))
        if key not in SOLUTIONS:
            SOLUTIONS[key] = pushfold.solve(**keywords)
        return SOLUTIONS[key]

    monkeypatch.setattr(pricing, "solve", solve)
