"""`pokerkit-lab show`, which prints a saved result as the command that solved it would."""

from argparse import Namespace
from pathlib import Path

from ..errors import InputError
from . import chart, flags, output, preflop

_FIGURES = ("seats", "players", "ev", "exploitability", "chance", "residual", "converged")


def _show(options: Namespace) -> None:
    # These are imported here, so that other commands do not wait for pandas to load.
    import numpy as np

    from .. import betting, loading, pushfold
    from ..pushfold.chart_views import deepest_of

    result = loading.load(options.file)
    if isinstance(result, pushfold.Chart):
        players = deepest_of(result.solutions).table.players
        chart.print_chart(result, chart.read_decisions(options.range, players), options)
        return
    if isinstance(result, betting.PreflopSolution):
        preflop.print_table(result, options, is_stopped=bool(np.isnan(result.model_error).any()))
        return
    if options.range and not isinstance(result, pushfold.Solution):
        raise InputError(f"{options.file} has no ranges by name; open it with lab.widgets.explore")
    ranges = preflop.ranges_named(result, options.range)
    if options.json:
        figures = {name: getattr(result, name) for name in _FIGURES if hasattr(result, name)}
        fields = {name: np.asarray(figure).tolist() for name, figure in figures.items()}
        texts = {name: hands.text() for name, hands in ranges.items()}
        output.print_json({"spot": result.spot, **fields, "ranges": texts})
    else:
        print(result, *preflop.in_words(ranges), sep="\n\n")


COMMANDS = [
    flags.Command(
        "show",
        "print a result that was saved",
        _show,
        [
            flags.Flag("file", type=Path, metavar="FILE"),
            flags.Flag(
                "--range",
                "--decision",
                action="append",
                default=[],
                metavar="NAME",
                help="print this, such as 'BB vs CO' in push or fold, "
                "or 'CO open' at a table with raises",
            ),
            flags.JSON,
        ],
    )
]
