"""`pokerkit-lab build`."""

import time
from argparse import Namespace
from typing import Any

from .._core import store
from .._core.checks import one_of
from ..errors import DataError


def add_to(commands: Any) -> None:
    command = commands.add_parser("build", help="rebuild the package's tables")
    command.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(store.FORMATS)} (default: all)")
    command.add_argument("--check", action="store_true", help="replace nothing; fail if a stored table differs")
    command.add_argument("--workers", type=int, help="threads to use (default: all cores)")
    command.set_defaults(run=_build)


def _build(options: Namespace) -> int:
    from .. import build

    wanted = {one_of("a table", name, build.BUILDERS) for name in options.tables or build.BUILDERS}
    status = 0
    for name in filter(wanted.__contains__, build.BUILDERS):
        started = time.perf_counter()
        table = build.compute(name, workers=options.workers)
        try:
            outcome = "up to date" if build.same(table, store.load(name)) else "differs from the stored table"
        except DataError as error:
            outcome = str(error)
        if outcome != "up to date" and options.check:
            status = 1
        elif outcome != "up to date":
            outcome = f"wrote {store.save(name, table)}"
        print(f"{name} ({time.perf_counter() - started:.1f} s): {outcome}", flush=True)
    return status
