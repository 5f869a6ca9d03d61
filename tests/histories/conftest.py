import pickle

import pytest

from pokerkit_lab.histories.reviewing import model
from pokerkit_lab.histories.reviewing.stages import Stages

SOLVED = {}


@pytest.fixture(autouse=True)
def _solve_each_game_once(request, monkeypatch):
    """Many of these hands differ only in their cards or their words, which no solver sees."""

    def solve(game, *how):
        locks = {at: play.tobytes() for at, play in game.locks.items()}
        key = pickle.dumps((game.words, game.tree.step, game.prices.payoffs.tobytes(), locks, how))
        if key not in SOLVED:
            SOLVED[key] = Stages(game, *how)
        return SOLVED[key]

    if request.path.name in ("test_review.py", "test_missing_facts.py"):
        monkeypatch.setattr(model, "Stages", solve)
