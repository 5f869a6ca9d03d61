"""`pokerkit-lab build`."""

import time
from argparse import Namespace
from typing import Any

from .._core import store
from .._core.checks import one_of
from ..errors import DataError

_STATUS_DIFFERS = 1


def add_to(commands: Any) -> None:
    """Add `build` to argparse's subcommands."""
    command = commands.add_parser("build", help="rebuild the package's tables")
    add = command.add_argument
    add("tables", nargs="*", metavar="TABLE", help=f"{', '.join(store.FORMATS)} (default: all)")
    add("--check", action="store_true", help="replace nothing; fail if a stored table differs")
    add("--workers", type=int, help="threads to use (default: all cores)")
    command.set_defaults(run=_build)


def _build(options: Namespace) -> int:
    """Rebuild tables in the builders' order, whatever the order in which they were asked for."""
    from .. import build  # here, so that other commands do not wait for it to load

    asked_for = options.tables or build.BUILDERS
    wanted = {one_of("a table", name, build.BUILDERS) for name in asked_for}
    status = 0
    for name in sorted(wanted, key=list(build.BUILDERS).index):
        started = time.perf_counter()
        table = build.compute(name, workers=options.workers)
        try:
            is_current = build.same(name, table, store.load(name))
            outcome = "up to date" if is_current else "differs from the stored table"
        except DataError as error:
            is_current = False
            outcome = str(error)
        if not is_current and options.check:
            status = _STATUS_DIFFERS
        elif not is_current:
            outcome = f"wrote {store.save(name, table)}"
        seconds = time.perf_counter() - started
        print(f"{name} ({seconds:.1f} s): {outcome}", flush=True)
    return status
