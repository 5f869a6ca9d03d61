"""Batch work gives identical results on our threads, a pool of processes, and a Dask cluster."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import pytest

import pokerkit_lab as lab
from pokerkit_lab import build
from pokerkit_lab._core import runtime, store


@contextmanager
def dask_executor(workers):
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None}
    cluster = LocalCluster(n_workers=workers, threads_per_worker=1, **local)
    with cluster, Client(cluster) as client:
        yield client.get_executor()


@pytest.fixture(
    scope="module", params=["processes", pytest.param("dask", marks=pytest.mark.thorough)]
)
def executor(request):
    if request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        with dask_executor(workers=2) as cluster:
            yield cluster


@pytest.mark.parametrize("players", [2, 3, 4])
def test_charts(executor, players):
    depths = [3, 9]
    options = {"depths": depths, "ante": 0.1, "tolerance": 0.1}
    here = lab.pushfold.chart(players, **options)
    there = lab.pushfold.chart(players, **options, executor=executor)
    for depth in depths:
        assert here.solutions[depth].strategy.equals(there.solutions[depth].strategy)


def test_measuring_a_full_table(executor):
    here = lab.pushfold.solve([5, 9, 3, 12], tolerance=0.1)
    there = lab.pushfold.solve([5, 9, 3, 12], tolerance=0.1, executor=executor)
    assert there.gain.equals(here.gain)


def test_reviews(executor):
    hands = lab.histories.read(lab.histories.SAMPLE)[12:16]
    assert lab.histories.review_all(hands, executor=executor).equals(
        lab.histories.review_all(hands)
    )


def test_flop_reports(executor):
    ranges = ["QQ+,AK:0.3", "10%"]
    here = lab.boards.report(ranges)
    there = lab.boards.report(ranges, executor=executor)
    assert there.equals(here)


def test_table_builds(executor):
    built = build.compute("heads_up", executor=executor)
    assert build.same("heads_up", built, store.load("heads_up"))
    [part] = runtime.run("", build.three_way.count, [(30, 2)], executor)
    assert build.same("three_way", part, build.three_way.count((30, 2)))


def test_an_error_comes_back_as_itself(executor):
    with pytest.raises(lab.InputError, match="ante"):
        lab.pushfold.chart(depths=[3], ante=-1, executor=executor)


def test_dask_takes_a_small_job():
    """The tests above run on Dask in `make check-all`."""
    question = {"ranges": ["QQ+,AK:0.3", "10%"], "flops": ["Jc7d2h", "AsKs2s"]}
    with dask_executor(workers=1) as cluster:
        there = lab.boards.report(**question, executor=cluster)
    assert there.equals(lab.boards.report(**question))
