"""The `pokerkit-lab` command."""

import argparse
import sys
import time
from collections.abc import Sequence

from . import __version__, build, runtime, store
from .errors import DataError, InputError, one_of


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = argparse.ArgumentParser(prog="pokerkit-lab", description="A workbench for the mathematics of hold'em.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    rebuild = commands.add_parser("build", help="rebuild the package's tables", description="Rebuild the tables.")
    rebuild.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(build.BUILDERS)} (default: all)")
    rebuild.add_argument("--check", action="store_true", help="write nothing; fail if a stored table differs")
    rebuild.add_argument("--workers", type=int, help="threads to use (default: all cores)")
    options = parser.parse_args(arguments)
    try:
        return _build(options.tables, options.check, runtime.worker_count(options.workers))
    except (InputError, DataError) as error:
        print(f"pokerkit-lab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _build(names: list[str], check: bool, workers: int) -> int:
    wanted = {one_of("a table", name, build.BUILDERS) for name in names or build.BUILDERS}
    status = 0
    for name in filter(wanted.__contains__, build.BUILDERS):
        started = time.perf_counter()
        table = build.BUILDERS[name](workers)
        try:
            outcome = "up to date" if build.same(table, store.load(name)) else "differs from the stored table"
        except DataError as error:
            outcome = str(error)
        if outcome != "up to date" and check:
            status = 1
        elif outcome != "up to date":
            outcome = f"wrote {store.save(name, table)}"
        print(f"{name} ({time.perf_counter() - started:.1f} s): {outcome}", flush=True)
    return status
