"""A figure of several panels, at other sizes and through pickle."""

import pickle

from pokerkit_lab import plots
from pokerkit_lab.plots.saving import picture
from pokerkit_lab.plots.sizing import resized

from .figures import heads_up, parts


def test_a_column_stacks_the_panels_and_a_page_has_two_across():
    figure = plots.side_by_side([plots.holdings.view(parts("AA", None))] * 3)[0].figure
    for size, across in (("column", 1), ("page", 2), ("slide", 3)):
        lefts = {round(ax.get_position(original=True).x0, 2) for ax in resized(figure, size).axes}
        assert len(lefts) == across


def test_twin_axes_stay_together_in_a_column():
    left, _ = plots.panels(2)
    left.twinx()
    first, second, twin = resized(left.figure, "column").axes
    assert first.get_position().bounds == twin.get_position().bounds
    assert second.get_position().y1 < first.get_position().y0


def test_a_figure_can_be_pickled():
    views = [plots.decision.view(heads_up(), "SB", show="gain"), plots.pot_odds.view()]
    figure = plots.side_by_side(views, title="Both")[0].figure
    assert picture(pickle.loads(pickle.dumps(figure)), "png", 50) == picture(figure, "png", 50)
