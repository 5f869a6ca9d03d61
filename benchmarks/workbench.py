"""What a user waits for: starting up, more workers, rebuilding, reports. And memory."""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import nbformat
from _harness import Bench
from _timing import in_turn, megabytes, python, timed
from nbclient import NotebookClient
from race import A, B, C

import pokerkit_lab as lab

FIRST_EQUITY = f"import pokerkit_lab as lab; lab.equity([{A!r}, {B!r}], board='2h5h7h')"
FIRST_RIVER = """
import pokerkit_lab as lab
lab.betting.river(["30%", "20%"], board="Qs9s4d2h7c", pot=1, stack=4)
"""
TOUR = Path(__file__).parents[1] / "notebooks/00_workbench.ipynb"


def cold_start(script):
    with tempfile.TemporaryDirectory() as empty:
        python(script, NUMBA_CACHE_DIR=empty)


def first_run_of_the_tour():
    """Seconds from starting its kernel to its first equity and to its end, with empty caches."""
    notebook = nbformat.read(TOUR, as_version=4)
    finished = {}

    def note(cell, **_):
        finished[cell.source] = time.perf_counter() - started

    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"NUMBA_CACHE_DIR": empty, "MPLCONFIGDIR": empty}
        started = time.perf_counter()
        NotebookClient(notebook, on_cell_executed=note).execute(cwd=empty, env=environment)
    first_equity = next(when for code, when in finished.items() if "lab.equity" in code)
    return first_equity, max(finished.values())


def waiting(bench):
    first, last = first_run_of_the_tour()
    bench.seconds("`00_workbench` with nothing compiled: its first equity", first, at_most=5)
    bench.seconds("The same, to its end", last, at_most=20)
    work = {  # each with its target, in seconds
        "Import, and a first flop equity": (partial(python, FIRST_EQUITY), 2),
        "The same, with nothing compiled yet": (partial(cold_start, FIRST_EQUITY), 20),
        "A first river, with nothing compiled yet": (partial(cold_start, FIRST_RIVER), 20),
        "Nine top-10% ranges, sampled to 1e-4": (partial(lab.equity, ["10%"] * 9), 10),
        "Rebuilding the heads-up table": (partial(lab.build.compute, "heads_up"), 15),
        "A report on every flop, A v C": (partial(lab.boards.report, [A, C]), 15),
        "The same, random v random": (partial(lab.boards.report, ["random"] * 2), 15),
    }
    for name, (call, target) in work.items():
        call()
        bench.seconds(name, timed(call)[0], at_most=target)
    for model in ("exact", "independent"):
        boards = ("", "Jc7d2h", "Jc7d2hKs", "Jc7d2hKs9h")
        calls = [partial(lab.hand_power, "4c4d", board=board, model=model) for board in boards]
        for call in calls:
            call()  # which compiles
        slowest = max(timed(call, 0.5)[0] for call in calls)
        bench.seconds(f"Hand power, {model}, on its slowest street", slowest, at_most=0.02)


def two_workers(bench, name, ranges, **options):
    lab.equity(ranges, **options)
    one, two, *_ = in_turn(*(lambda n=n: lab.equity(ranges, workers=n, **options) for n in (1, 2)))
    bench.speedup(f"Two workers over one: {name}", one / two, at_least=1.7, can_regress=False)


def memory(bench):
    few = megabytes("lab.equity(['20%'] * 6, trials=10**7)")
    many = megabytes("lab.equity(['20%'] * 6, trials=10**8)")
    bench.megabytes("Memory: 100 million trials", many, at_most=500)
    bench.growth("The same, over that of 10 million", many / few, at_most=1.05)
    sweep = megabytes(f"lab.equity([{A!r}, {B!r}], dead='Ks7d2c')")
    bench.megabytes("Memory: a sweep of every board", sweep, at_most=500)
    solve = megabytes("lab.pushfold.solve([10, 10, 10])")
    bench.megabytes("Memory: a three-handed solve", solve, at_most=1500)


def main(bench):
    waiting(bench)
    two_workers(bench, "sampling", [A, B, C, "random"], method="monte-carlo")
    two_workers(bench, "sweeping", [A, B], dead="Ks7d2c")
    two_workers(bench, "enumerating", [A, B, "TT+,AK", "T9s,98s"], board="Jc7d2h", method="exact")
    if sys.platform == "linux":
        memory(bench)


if __name__ == "__main__":
    with Bench("workbench") as bench:
        main(bench)
