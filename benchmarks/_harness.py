"""Setting each figure beside its target, and deciding whether a benchmark fails.

A target is met or missed, and neither fails, since that depends on the machine. A wrong answer
fails. So does a regression: a figure far worse than the one in `recorded.json`. Figures are
recorded in units that survive a slower machine: a ratio of two times from one run, a time over that
of a fixed yardstick from the same run, or megabytes.

`make bench RECORD=1` rewrites the record. Run it on an idle machine with two cores.
"""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from _timing import duration, yardstick

RECORD = Path(__file__).with_name("recorded.json")
# How many times worse than the record is a regression. The same code's ratio to a peer has varied
# by a factor of 1.7 between processors, and its memory far less.
SLOWER = 2.5
LARGER = 1.5


class Row(NamedTuple):
    name: str
    measured: str
    target: str
    verdict: str
    against_record: str


def times(ratio):
    return f"{float(f'{ratio:.3g}'):,g} times"


def size(megabytes):
    return f"{float(f'{megabytes:.3g}'):,g} MB"


class Bench:
    """One script's figures and checks. Leaving its `with` block prints them, and may exit.

    A figure's name is its key in the record, so it must be the same in every run.
    """

    def __init__(self, script):
        self.script = script
        self.rows = []
        self.wrong = []
        self.regressions = []
        self.figures = {}  # in the record's units
        self.is_recording = os.environ.get("RECORD") == "1"
        self.record = json.loads(RECORD.read_text())

    def __enter__(self):
        print(f"\n## {self.script}\n", flush=True)
        self.last_yardstick = yardstick()
        return self

    def check(self, claim, holds):
        """Something that is true of a right answer."""
        if not holds:
            self.wrong.append(f"Wrong answer. It is not true that {claim}.")

    def seconds(self, name, seconds, *, at_most=None):
        """A time. Give it as soon as it is measured, while the machine has the same pace."""
        before = self.last_yardstick
        self.last_yardstick = yardstick()
        yardsticks = seconds / max(before, self.last_yardstick)
        self._add(name, seconds, at_most, duration, self._compare(name, yardsticks, SLOWER))

    def megabytes(self, name, megabytes, *, at_most=None):
        self._add(name, megabytes, at_most, size, self._compare(name, megabytes, LARGER))

    def growth(self, name, ratio, *, at_most=None):
        """One cost of ours over another, where less is better."""
        self._add(name, ratio, at_most, times, self._compare(name, ratio, SLOWER))

    def speedup(self, name, ratio, *, at_least=None, can_regress=True):
        """Another's time over ours.

        Pass `can_regress=False` if the ratio says more about the machine than about the code: the
        peer's time is a stored one, or the gain needs a second core to be free.
        """
        compared = self._compare(name, ratio, SLOWER, more_is_better=True) if can_regress else ""
        self._add(name, ratio, at_least, times, compared, more_is_better=True)

    def _compare(self, name, figure, limit, *, more_is_better=False):
        """Notes any regression, and says how the figure stands against the record."""
        self.figures[name] = float(f"{figure:.3g}")
        recorded = self.record.get(self.script, {}).get(name)
        if recorded is None:
            return "not recorded"
        cost = recorded / figure if more_is_better else figure / recorded
        if cost > limit and not self.is_recording:
            self.regressions.append(f"Regression. {name}: {cost:.1f} times worse than the record.")
        return f"{cost:.2f}"

    def _add(self, name, figure, target, show, compared, *, more_is_better=False):
        if target is None:
            self.rows.append(Row(name, show(figure), "", "", compared))
            return
        is_met = figure >= target if more_is_better else figure <= target
        aim = f"at {'least' if more_is_better else 'most'} {show(target)}"
        self.rows.append(Row(name, show(figure), aim, "met" if is_met else "missed", compared))

    def __exit__(self, error, *_):
        print("\n| Figure | Measured | Target | | Cost, over the record's |\n|---|--:|--:|---|--:|")
        for row in self.rows:
            print(f"| {' | '.join(row)} |", flush=True)
        if error:
            return
        if self.is_recording and not self.wrong:
            self.record.setdefault(self.script, {}).update(self.figures)
            RECORD.write_text(json.dumps(self.record, indent=2) + "\n")
        if self.wrong or self.regressions:
            sys.exit("\n".join(self.wrong + self.regressions))
