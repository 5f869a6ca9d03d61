"""Timing postflop-solver, which is no part of this project.

Set POSTFLOP_SOLVER to a program of your own that calls it. The program gets a spot's keywords as
JSON on its standard input, and prints JSON with `seconds`, `mb` and `ev`.
"""

import json
import os
import subprocess

import numpy as np

import pokerkit_lab as lab

PROGRAM = os.environ.get("POSTFLOP_SOLVER")
IS_HERE = bool(PROGRAM)
SOURCE = (
    f"postflop-solver's figures are {'from this run' if IS_HERE else 'from another machine'}.\n"
)
RANGES = [  # in the notation that both read, with 170 to 600 combos
    "44+,A7s+,A5s,K9s+,QTs+,JTs,AJo+,KQo",
    "JJ-22,AQs-A2s,K8s+,Q9s+,J9s+,T8s+,98s,87s,76s,AQo-ATo,KJo+",
    "22+,A2s+,K4s+,Q7s+,J7s+,T7s+,96s+,86s+,75s+,65s,54s,A7o+,KTo+,QTo+,JTo",
    "TT-22,A2s+,K2s+,Q2s+,J5s+,T6s+,95s+,85s+,74s+,63s+,53s+,AJo-A2o,K7o+,Q8o+,J8o+,T8o+,98o",
]


def random_spots(count, cards, trees, tolerance):
    """Two of the ranges on a board of so many cards, with each tree in turn."""
    rng = np.random.default_rng(cards)
    spots = []
    for number in range(count):
        ranges = rng.choice(RANGES, 2, replace=False).tolist()
        board = "".join(rng.choice(lab.cards.CARD_NAMES, cards, replace=False))
        spot = {"ranges": ranges, "board": board, "pot": 100, "tolerance": tolerance}
        spots.append(spot | trees[number % len(trees)])
    return spots


def postflop_solver(spot, stored):
    """What it reports on one thread; or if it is absent, what it once did."""
    if not IS_HERE:
        return stored
    environment = os.environ | {"RAYON_NUM_THREADS": "1"}
    report = subprocess.check_output([PROGRAM], input=json.dumps(spot), env=environment, text=True)
    return json.loads(report)
