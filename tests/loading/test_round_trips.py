"""What is loaded is what was saved."""

from unittest import mock

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import betting, husng, pushfold

from .solves import SOLVES, answers, no_solving, plain, solved


def copy_of(name, folder):
    return lab.load(solved(name).save(folder / "result.zip"))


@pytest.mark.parametrize("name", SOLVES)
def test_it_answers_all_that_the_original_did_with_no_solving(name, tmp_path):
    original = solved(name)
    path = original.save(tmp_path / "new folder" / "result.zip")
    with no_solving():
        loaded = lab.load(path)
        found = answers(loaded)
    assert type(loaded) is type(original)
    np.testing.assert_equal(found, answers(original))
    assert loaded.save(tmp_path / "again.zip").read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("name", "solve", "tolerance"),
    [
        ("bounties", pushfold.solve, None),
        ("very deep", pushfold.solve, None),
        ("own values", pushfold.solve, None),
        ("sampled", pushfold.solve, 0.04),
        ("limps", betting.preflop, 0.001),
        ("raises", betting.preflop, 0.01),
        ("as played", betting.preflop, 0.005),
        ("own values with limps", betting.preflop, 0.001),
        ("river", betting.postflop, 1e-5),
        ("turn", betting.postflop, 1e-5),
        ("locked turn", betting.postflop, 2e-4),
        ("flop", betting.postflop, 0.001),
    ],
)
def test_a_solve_goes_on_from_it_as_from_the_original(name, solve, tolerance, tmp_path):
    original, loaded = solved(name), copy_of(name, tmp_path)
    expected = solve(**original.setup, start=original, tolerance=tolerance)
    found = solve(**loaded.setup, start=loaded, tolerance=tolerance)
    assert found.converged
    assert found.locked == original.locked
    assert found.ev == pytest.approx(original.ev, abs=3 * original.tolerance)
    np.testing.assert_array_equal(found.ev, expected.ev)


def test_the_set_up_has_the_same_locks_so_nothing_learnt_is_lost(tmp_path):
    turn, table = copy_of("locked turn", tmp_path / "a"), copy_of("raises", tmp_path / "b")
    assert betting.postflop(**turn.setup, start=turn, tolerance=0.1).iterations == turn.iterations
    went_on = betting.preflop(**table.setup, start=table, tolerance=0.1)
    assert went_on.learnt.learner.measurements == table.learnt.learner.measurements + 1


@pytest.mark.parametrize(
    ("name", "solve"),
    [("match", husng.solve), ("match by stack", husng.solve), ("equilibrium", husng.equilibrium)],
)
def test_the_set_up_of_a_match_solves_it_again(name, solve):
    np.testing.assert_equal(plain(solve(**solved(name).setup).win), plain(solved(name).win))
    went_on = solve(**solved(name).setup, start=solved(name))
    assert len(went_on.trace) == 1 < len(solved(name).trace)
    np.testing.assert_allclose(went_on.win, solved(name).win, atol=1e-12)


@pytest.mark.parametrize("start", ["match", "scored match", "equilibrium"])
@pytest.mark.parametrize("opponent", ["random", ("", ""), ("", "AA"), ("5%", "random")])
def test_any_start_leads_to_the_same_match(start, opponent):
    found = husng.solve(20, opponent=opponent, start=solved(start))
    np.testing.assert_allclose(found.win, husng.solve(20, opponent=opponent).win, atol=1e-10)
    finer = husng.equilibrium(6, start=solved(start))
    np.testing.assert_allclose(finer.win, husng.equilibrium(6).win, atol=1e-10)


@pytest.mark.parametrize("name", ["chart", "chart in a field"])
def test_a_chart_goes_on_from_a_chart_depth_by_depth(name, tmp_path):
    loaded = copy_of(name, tmp_path)
    with mock.patch("pokerkit_lab.pushfold.charts.solve", wraps=pushfold.solve) as solve:
        again = pushfold.chart(**loaded.setup, start=loaded)
    assert [call.kwargs["start"] for call in solve.mock_calls] == list(loaded.solutions.values())
    for depth, solution in again.solutions.items():
        assert solution.ev == pytest.approx(loaded.solutions[depth].ev, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("scored", "SB is assumed to shove with any two cards. BB is assumed to call SB with AA."),
        ("scored match", "We shove KK+ and call with 22+."),
        ("chart in a field", "That average is for 10 bb."),
        ("as played", "Apart from a line in which SB raises to 2.7, limps are allowed"),
    ],
)
def test_the_caption_states_what_was_given(name, words):
    assert words in solved(name).spot
    assert "unfinished" not in solved(name).spot


def test_sizes_that_would_pass_for_chips_keep_their_size():
    table = {"blinds": (5, 10), "after_flop": "check-down", "limp": False, "tolerance": 1}
    first = betting.preflop([400, 400], sizes=[250], **table)
    assert betting.preflop(**first.setup, tolerance=1).actions() == first.actions()
    assert "raise to 250" in first.actions()


def test_a_value_function_is_not_guessed_at(tmp_path):
    loaded = copy_of("own values", tmp_path)
    with pytest.raises(lab.InputError, match=r"none for stacks of .*solve again"):
        pushfold.solve(**loaded.setup | {"stacks": [5, 5, 5]})


def test_a_function_that_knows_only_the_endings_can_be_saved(tmp_path):
    known = pushfold.solve([9, 11, 7], value=np.sqrt).table.value.known
    solution = pushfold.solve([9, 11, 7], value=lambda stacks: known[tuple(stacks)])
    assert lab.load(solution.save(tmp_path / "s.zip")).ev.tolist() == solution.ev.tolist()
