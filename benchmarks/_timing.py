"""What the benchmarks share."""

import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager

MOST_TURNS = 25
MOST_SECONDS = 20  # after which no new turn starts
BUSY_WORK = """
import numpy as np
numbers = np.random.default_rng(0).random(3_000_000)
matrix = numbers[:90_000].reshape(300, 300)
while True:
    matrix @ matrix, np.sort(numbers[:300_000]), numbers.sum()
"""


def timed(call, seconds=2):
    """The median time of as many calls as fit in so many seconds, and the last answer."""
    times = []
    while sum(times) < seconds and len(times) < 1000:
        started = time.perf_counter()
        answer = call()
        times.append(time.perf_counter() - started)
    return statistics.median(times), answer


def in_turn(first, second):
    """Both calls' median times and answers. They alternate, so a change of pace hits both."""
    times = ([], [])
    answers = [None, None]
    started = time.perf_counter()
    while len(times[0]) < MOST_TURNS and time.perf_counter() - started < MOST_SECONDS:
        for side, call in enumerate((first, second)):
            taken, answers[side] = timed(call, 0.1)
            times[side].append(taken)
    return *map(statistics.median, times), *answers


def python(script, **environment):
    """What a new process prints. It keeps bytecode between runs, as an installed package does."""
    command = [sys.executable, "-c", script]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | environment
    return subprocess.check_output(command, env=environment, text=True)


@contextmanager
def another_core_busy():
    """Keep one more process at work, on arithmetic and on memory."""
    command = [sys.executable, "-c", BUSY_WORK]
    with subprocess.Popen(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}) as process:
        try:
            yield
        finally:
            process.kill()


def megabytes(script):
    """Peak memory, as Linux counts it."""
    report = "print(open('/proc/self/status').read())"
    status = python(f"import pokerkit_lab as lab; {script}; {report}")
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def finish(faults):
    """Exit, with a bad status if any fault is true."""
    sys.exit("\n".join(fault for fault, happened in faults.items() if happened) or None)
