"""Any result as plain data, so that two can be compared."""

import dataclasses

import ipywidgets
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from scipy import sparse

import pokerkit_lab as lab


def outcome(result):
    if isinstance(result, lab.Range):
        return result.weights
    if isinstance(result, pd.Series | pd.DataFrame | pd.Index | np.ndarray):
        return np.asarray(result).tolist()
    if sparse.issparse(result):
        return result.toarray()
    if isinstance(result, Axes):
        return {
            "numbers": outcome(lab.plots.numbers(result)),
            "scales": [bar.get_xlim() for bar in result.child_axes],
            "limits": result.axis(),
            "inches": outcome(result.get_figure().bbox.size),
            "figure": type(result.figure),
        }
    if isinstance(result, lab.widgets.Explorer):
        return result._screen.page
    if isinstance(result, ipywidgets.Widget):
        return {key: value for key, value in result.get_state().items() if key != "layout"}
    if dataclasses.is_dataclass(result):
        names = [field.name for field in dataclasses.fields(result)]
        return {name: outcome(getattr(result, name)) for name in names if not name.startswith("_")}
    if isinstance(result, dict):
        return {key: outcome(value) for key, value in result.items()}
    if isinstance(result, list | tuple):
        return [outcome(item) for item in result]
    return result
