"""What a user waits for: starting up, more workers, rebuilding, reports. And memory."""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import nbformat
from _timing import duration, finish, in_turn, megabytes, python, timed
from nbclient import NotebookClient
from race import A, B, C

import pokerkit_lab as lab

FIRST_EQUITY = f"import pokerkit_lab as lab; lab.equity([{A!r}, {B!r}], board='2h5h7h')"
TOUR = Path(__file__).parents[1] / "notebooks/00_workbench.ipynb"
faults = {}


def row(name, shown, fault=False):
    print(f"| {name} | {shown} |", flush=True)
    faults[f"{name}: missed its target"] = fault


def seconds(name, call, most=float("inf")):
    call()
    taken = timed(call)[0]
    row(name, duration(taken), taken > most)


def cold_start():
    with tempfile.TemporaryDirectory() as empty:
        python(FIRST_EQUITY, NUMBA_CACHE_DIR=empty)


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


def two_workers(name, ranges, **options):
    lab.equity(ranges, **options)
    one, two, *_ = in_turn(*(lambda n=n: lab.equity(ranges, workers=n, **options) for n in (1, 2)))
    row(f"Two workers over one: {name}", f"{one / two:.2f} times", one / two < 1.7)


def main():
    print("| Work | Result |\n|---|--:|")
    seconds("Import, and a first flop equity", lambda: python(FIRST_EQUITY), 2)
    seconds("The same, with nothing compiled yet", cold_start, 20)
    first, last = first_run_of_the_tour()
    row("`00_workbench` with nothing compiled: its first equity", duration(first), first > 5)
    row("The same, to its end", duration(last), last > 20)
    seconds("Nine top-10% ranges, sampled to 1e-4", lambda: lab.equity(["10%"] * 9), 10)
    two_workers("sampling", [A, B, C, "random"], method="monte-carlo")
    two_workers("sweeping", [A, B], dead="Ks7d2c")
    two_workers("enumerating", [A, B, "TT+,AK", "T9s,98s"], board="Jc7d2h", method="exact")
    seconds("Rebuilding the heads-up table", lambda: lab.build.compute("heads_up"), 15)
    seconds("A report on every flop, A v C", lambda: lab.boards.report([A, C]), 15)
    seconds("The same, random v random", lambda: lab.boards.report(["random", "random"]), 15)
    for model in ("exact", "independent"):
        boards = ("", "Jc7d2h", "Jc7d2hKs", "Jc7d2hKs9h")
        calls = [partial(lab.hand_power, "4c4d", board=board, model=model) for board in boards]
        slowest = max(timed(call)[0] for call in calls)
        row(f"Hand power, {model}, on its slowest street", duration(slowest), slowest > 0.02)
    if sys.platform == "linux":
        few = megabytes("lab.equity(['20%'] * 6, trials=10**7)")
        many = megabytes("lab.equity(['20%'] * 6, trials=10**8)")
        grew = many > min(500, 1.05 * few)
        row("Memory: 10 and 100 million trials", f"{few:.0f} and {many:.0f} MB", grew)
        for name, script, most in (
            ("a sweep of every board", f"lab.equity([{A!r}, {B!r}], dead='Ks7d2c')", 500),
            ("a three-handed solve", "lab.pushfold.solve([10, 10, 10])", 1500),
        ):
            row(f"Memory: {name}", f"{(used := megabytes(script)):.0f} MB", used > most)
    finish(faults)


if __name__ == "__main__":
    main()
