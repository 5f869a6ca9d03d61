"""The same numbers give the same answer, whatever their dtype.

The amounts in `CALLS` lie near the top of int8, so that sums and products of them overflow.
"""

import dataclasses
import json

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab

from .calls import CALLS, called
from .outcomes import outcome

NUMPY_DTYPES = ["int8", "uint8", "float16", "float32"]
PANDAS_DTYPES = ["Int8", "UInt8", "Float32", "object"]
CARDS = ("cards", "hand")  # whose numbers are never floats
# The other classes are results, which read nothing.
READERS = [name for name in CALLS if not dataclasses.is_dataclass(called(name))]


def narrowed(name, value, dtype):
    """The value in this dtype, if it is numbers that the dtype holds exactly; otherwise None."""
    if not isinstance(value, int | float | list | tuple | np.ndarray | pd.Series):
        return None
    wide = np.asarray(value)
    if wide.dtype.kind not in "if" or wide.size == 0:
        return None
    if name in CARDS and "float" in dtype.lower():
        return None
    with np.errstate(over="ignore"):
        narrow = wide.astype(dtype.lower())
    if not np.array_equal(narrow, wide):
        return None
    if isinstance(value, pd.Series):
        return value.astype(dtype)
    if dtype in NUMPY_DTYPES or wide.ndim == 0:
        return narrow[()]
    return pd.Series(wide, dtype=dtype) if wide.ndim == 1 else pd.DataFrame(wide, dtype=dtype)


@pytest.mark.parametrize("name", READERS)
def test_a_narrow_dtype_changes_nothing(name):
    call = CALLS[name]()
    expected = outcome(call())
    for dtype in NUMPY_DTYPES + PANDAS_DTYPES:
        narrow = {each: narrowed(each, call.value_of(each), dtype) for each in call.parameters}
        changes = {each: value for each, value in narrow.items() if value is not None}
        if changes:
            np.testing.assert_equal(outcome(call(**changes)), expected, err_msg=dtype)
            plt.close("all")


def test_half_precision_infinity_is_no_amount():
    with pytest.raises(lab.InputError, match=r"stacks\[0\]"):
        lab.icm(np.array([np.inf, 1], np.float16), [1])


def test_a_report_in_half_precision_is_averaged_in_full():
    report = lab.boards.report(["AK", "QQ"], flops=["Jc7d2h", "Jc8d2h", "AsKs2d"])
    narrow = report.astype({"first equity": "float16", "probability": "float16"})
    wide = narrow.astype({"first equity": "float64", "probability": "float64"})
    drawn, expected = (lab.plots.by_texture(each, "first equity") for each in (narrow, wide))
    pd.testing.assert_frame_equal(lab.plots.numbers(drawn), lab.plots.numbers(expected))


def test_an_overlay_averages_narrow_numbers():
    editor = lab.widgets.RangeEditor()
    editor.overlay(pd.Series({"AsAh": 120, "AsAd": 100, "KK": None}, dtype="Int8"), fmt="g")
    assert json.loads(editor.get_state()["_overlay"])["hands"][0] == "110"
