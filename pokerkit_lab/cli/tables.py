"""`pokerkit-lab build`."""

import time
from argparse import Namespace

from .._core import store
from .._core.checks import one_of
from ..errors import DataError
from .flags import WORKERS, Command, Flag, switch

_STATUS_DIFFERS = 1


def _build(options: Namespace) -> int:
    """Rebuild tables in the builders' order, whatever the order in which they were asked for."""
    from .. import build  # here, so that other commands do not wait for it to load

    wanted = {one_of("a table", name, build.BUILDERS) for name in options.tables or build.BUILDERS}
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
        print(f"{name} ({time.perf_counter() - started:.1f} s): {outcome}", flush=True)
    return status


COMMANDS = [
    Command(
        "build",
        "rebuild the package's tables",
        _build,
        [
            Flag(
                "tables",
                nargs="*",
                metavar="TABLE",
                help=f"{', '.join(store.FORMATS)} (default: all)",
            ),
            switch("--check", "replace nothing; fail if a stored table differs"),
            WORKERS,
        ],
    )
]
