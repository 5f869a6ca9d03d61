"""Reading a saved push/fold solution, and a chart of them."""

import numpy as np

from .._core.archive import Record
from .._core.checks import amount, amounts, text
from ..cards import HAND_NAMES
from ..errors import InputError
from ..game.push_fold import PushFoldTable
from ..pushfold.charts import MOST_DEPTHS, Chart, chart_of
from ..pushfold.decisions import read_decision
from ..pushfold.solution import Solution, summarise
from ..solvers.evaluation import Evaluation
from .tables import read_table


def read_push_fold(record: Record) -> Solution:
    table = read_table(record, PushFoldTable)
    decisions, seats = list(table.decisions), len(table.seats)
    shape = len(decisions), len(HAND_NAMES)
    strategy = record.array("strategy", *shape, within=(0, 1))
    evaluation = Evaluation(
        strategy=strategy,
        gain=record.array("gain", *shape, may_be_nan=True),
        gain_stderr=record.array("gain_stderr", *shape, may_be_nan=True),
        is_clear=record.array("best_response", *shape, within=(0, 1)) != strategy,
        reach=record.array("reach", len(decisions)),
        ev=record.array("ev", seats),
        ev_stderr=record.array("ev_stderr", seats),
        bounties=record.array("expected_bounties", seats),
        regret=record.array("regret", seats),
        bounds=record.bounds("exploitability_bounds"),
        deals=None if record["deals"] is None else record.count("deals"),
    )
    locked = [read_decision("locked", name, table.players) for name in record["locked"]]
    *earlier, (solver, *_) = map(_read_step, map(record.part, record["sequence"]))
    is_locked = np.isin(decisions, locked)
    tolerance = amount("tolerance", record["tolerance"], positive=True)
    return summarise(
        table, evaluation, is_locked, tolerance=tolerance, solver=solver, earlier=earlier
    )


def _read_step(step: Record) -> tuple[str, int, int, float]:
    """A row of `Solution.sequence`."""
    solver = text("solver", step["solver"])
    return solver, step.count("level"), step.count("total"), step.number("exploitability")


def read_chart(record: Record) -> Chart:
    depths = amounts("depths", record["depths"], 1, MOST_DEPTHS, positive=True)
    if depths != sorted(set(depths)) or len(record["solutions"]) != len(depths):
        raise InputError("depths must rise, and each must have a solution")
    return chart_of(depths, [read_push_fold(record.part(each)) for each in record["solutions"]])
