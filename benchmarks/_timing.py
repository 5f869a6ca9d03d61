"""What the benchmarks share."""

import statistics
import sys
import time


def timed(call):
    """The median time of two seconds of calls, or of up to five calls within eight, and the last answer."""
    times = []
    while (sum(times) < 2 and len(times) < 1000) or (sum(times) < 8 and len(times) < 5):
        started = time.perf_counter()
        answer = call()
        times.append(time.perf_counter() - started)
    return statistics.median(times), answer


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def finish(faults):
    """Exit, with a bad status if any fault is true."""
    sys.exit("\n".join(fault for fault, happened in faults.items() if happened) or None)
