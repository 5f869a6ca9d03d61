"""Threads, memory, progress, Ctrl-C, and going on from an earlier solve."""

import _thread
import threading
import tracemalloc
from types import SimpleNamespace

import psutil
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab.solvers.cfr.solver import COMPACT, Solver

RANGES = ["99+, AJs+, KQs, 87s, 54s", "QQ-77, AQ, KJs+, T9s"]
TURN = {"board": "Qs9s4d2h", "pot": 100, "stack": 300, "bets": [0.5], "raises": [1]}
FLOP = {"board": "Qs9s4s", "pot": 100, "stack": 100, "bets": [0.5], "tolerance": 0.02}


def solve(ranges=RANGES, **options):
    return lab.betting.postflop(ranges, **(TURN | options))


def tables(solved):
    return [table.copy() for learner in solved.learnt.learners for table in learner]


@pytest.mark.parametrize("spot", [TURN, FLOP], ids=["turn", "flop"])
def test_any_number_of_workers_gives_the_same_answer(spot):
    alone = lab.betting.postflop(RANGES, **spot, workers=1)
    for workers in (2, 5):
        shared = lab.betting.postflop(RANGES, **spot, workers=workers)
        assert shared.exploitability == alone.exploitability
        for found, expected in zip(tables(shared), tables(alone), strict=True):
            assert_array_equal(found, expected)


def test_a_tree_that_will_not_fit_is_refused_before_its_memory_is_taken(monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=8e9))
    tracemalloc.start()
    with pytest.raises(
        lab.InputError, match=r"needs \d+\.\d GB of memory, and 8.0 GB is free: drop"
    ):
        solve(["random"] * 2, board="Qs9h4d", stack=2000, bets=[0.33, 1])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 0.02 * 8e9


def test_the_memory_that_is_foreseen_is_the_memory_that_is_kept():
    solved = solve(tolerance=0.1)
    kept = sum(table.nbytes for learner in solved.learnt.learners for table in learner[:3])
    assert kept == COMPACT.table_bytes(solved.game)


def test_a_solve_that_16_bits_would_stall_goes_on_in_64():
    ranges = ["KQs, Kc3c, QQ:0.2", "98s:0.7, JTs:1e-9, KK:0.001, 22"]
    bets = {"turn": ([0.25], ["all-in"]), "river": ([1], [0.25])}
    solved = solve(ranges, board="Td4d3h7c", pot=32, stack=100, bets=bets, tolerance=1e-4)
    assert solved.converged
    assert 2000 < solved.iterations < 20_000


def test_progress_is_reported():
    shares = []
    token = runtime.listener.set(lambda _label, share: shares.append(share))
    solve()
    runtime.listener.reset(token)
    assert 0 < shares[0] < shares[-1] == 1


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("step", ["iterate", "adopt"])
def test_ctrl_c_gives_a_solution_to_go_on_from(monkeypatch, step, workers):
    original = getattr(Solver, step)

    def interrupted(solver, *arguments, **keywords):
        original(solver, *arguments, **keywords)
        if solver.iterations >= 40:
            monkeypatch.undo()
            raise KeyboardInterrupt

    monkeypatch.setattr(Solver, step, interrupted)
    with pytest.raises(KeyboardInterrupt, match=r"stopped after 45 iterations.*`start`") as stopped:
        solve(workers=workers)
    so_far = stopped.value.solution
    assert not so_far.converged
    finished, afresh = solve(start=so_far), solve()
    assert finished.converged
    assert finished.iterations < 1.5 * afresh.iterations
    assert_allclose(finished.ev, afresh.ev, atol=afresh.tolerance)


@pytest.mark.parametrize("tolerance", [1e-3, 5e-5])
def test_a_start_is_refined_and_left_as_it_was(tolerance):
    rough = solve(tolerance=0.01)
    before = tables(rough)
    fine = solve(start=rough, tolerance=tolerance)
    assert fine.exploitability <= tolerance * TURN["pot"] < rough.exploitability
    assert fine.iterations > rough.iterations
    for found, expected in zip(tables(rough), before, strict=True):
        assert_array_equal(found, expected)


def test_a_start_that_is_good_enough_needs_no_more_iterations():
    fine = solve()
    assert solve(start=fine, tolerance=0.01).iterations == fine.iterations


@pytest.mark.parametrize(
    "change",
    [
        {"locked": {"check": "check"}},
        {"locked": {"check, check, Kc": "check"}},
        {"rake": 0.1},
        {"ranges": [RANGES[0].replace("87s", "87s:0.2"), RANGES[1]]},
        {"board": "2h4d9sQs"},
    ],
)
@pytest.mark.parametrize("is_undone", [False, True])
def test_a_start_from_a_game_that_differs_a_little_does_not_change_the_answer(change, is_undone):
    first, then = (change, {}) if is_undone else ({}, change)
    started, afresh = solve(start=solve(**first), **then), solve(**then)
    assert started.converged
    assert started.locked == afresh.locked
    assert_allclose(started.ev, afresh.ev, atol=afresh.tolerance)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"board": "Qs9s4d3h"}, "start is for another board"),
        ({"ranges": ["AA", RANGES[1]]}, "start is for other combos in a range"),
        ({"bets": [1]}, "start is for other chips or sizes"),
        ({"start": "yesterday"}, "start must be what lab.betting.postflop returns"),
    ],
)
def test_a_start_for_another_game_is_refused(change, message):
    with pytest.raises(lab.InputError, match=message):
        solve(**{"start": solve(tolerance=0.1)} | change)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_real_ctrl_c_leaves_no_thread_running(workers):
    threads = threading.active_count()
    token = runtime.listener.set(lambda _label, _share: _thread.interrupt_main())
    with pytest.raises(KeyboardInterrupt) as stopped:
        solve(workers=workers)
    runtime.listener.reset(token)
    assert stopped.value.solution.iterations > 0
    assert threading.active_count() == threads


@pytest.mark.parametrize("stack", [200, 900])
def test_deep_stacks_with_several_raises_take_a_few_hundred_iterations(stack):
    """Crediting too much of what later decisions learn makes these take over a thousand."""
    sizes = {"bets": [0.25, 0.75, 1.5], "raises": [0.5, 1]}
    solved = lab.betting.river(["random"] * 2, board="Qs9s4d2h7c", pot=10, stack=stack, **sizes)
    assert solved.converged
    assert solved.iterations < 500
