"""Measuring time and memory."""

import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

MOST_TURNS = 25
MOST_SECONDS = 6  # after which no new turn starts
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


def yardstick():
    """Seconds for a fixed piece of work, which uses none of the package.

    Like the package, it runs Python on one thread, and then arithmetic and look-ups on two.
    """
    table = np.arange(1.0, 2**16)
    places = np.random.default_rng(0).integers(len(table), size=2**19)
    outputs = np.zeros((2, len(places)))

    def look_up(out):
        for _ in range(4):
            np.sqrt(table.take(places, out=out, mode="wrap"), out=out)

    def work():
        sum(len(str(number)) for number in range(100_000))
        list(pool.map(look_up, outputs))

    with ThreadPoolExecutor(2) as pool:
        return timed(work, 0.15)[0]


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


def in_new_process(script):
    """What a script prints, and its peak memory in megabytes, as Linux counts it."""
    report = "print(open('/proc/self/status').read())"
    printed = python(f"import pokerkit_lab as lab\n{script}\n{report}")
    peak = int(printed.split("VmHWM:")[1].split()[0]) / 1024
    return printed.partition("Name:")[0], peak


def megabytes(script):
    return in_new_process(script)[1]


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"
