"""Timing postflop-solver, which is no part of this project.

Set POSTFLOP_SOLVER to a program of your own that calls it. The program gets a spot's keywords as
JSON on its standard input, and prints JSON with `seconds`, `mb` and `ev`.
"""

import json
import os
import subprocess

PROGRAM = os.environ.get("POSTFLOP_SOLVER")
SOURCE = f"postflop-solver's figures are {'from this run' if PROGRAM else 'stored ones'}.\n"


def postflop_solver(spot, stored):
    """What it reports on one thread; or if it is absent, what it once did."""
    if not PROGRAM:
        return stored
    environment = os.environ | {"RAYON_NUM_THREADS": "1"}
    report = subprocess.check_output([PROGRAM], input=json.dumps(spot), env=environment, text=True)
    return json.loads(report)
