"""Values of the wrong type or shape, each as the code that makes it, since some get used up."""

import datetime
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd

import pokerkit_lab as lab


def endless(item):
    """The same item for ever, as far as any limit goes. A reader that has none fails, not hangs."""
    for _ in range(1_100_000):
        yield item
    raise AssertionError("an endless iterator was read without a limit")


def holding_itself():
    items = []
    items.append(items)
    return items


def nested(depth):
    items = []
    for _ in range(depth):
        items = [items]
    return items


def make(code):
    modules = {"datetime": datetime, "lab": lab, "np": np, "pd": pd}
    makers = (Decimal, Fraction, Path, endless, holding_itself, nested)
    return eval(code, modules | {maker.__name__: maker for maker in makers})


WRONG = r"""
None
...
object()
len
int
slice(1)
datetime.date(2020, 1, 1)
lab.Range("AA")
""
" "
"no"
"2"
"é♥"
"a\0b"
"\ud800"
"z" * 5000
b"AA"
bytearray(b"\2\3")
memoryview(b"\2\3")
True
False
np.True_
0
-1
2.5
1e-320
1e308
float("nan")
float("inf")
-float("inf")
2**63
10**400
-(10**5000)
1j
np.complex64(2)
np.int8(-128)
np.uint64(2**64 - 1)
np.float16(2)
np.float16("inf")
np.float32("nan")
np.timedelta64(2, "s")
np.datetime64("2020")
Decimal("2")
Decimal("sNaN")
Fraction(5, 2)
Fraction(10**400, 3)
pd.NA
pd.NaT
np.ma.masked
Path()
Path("missing/file")
Path("a\0b")
[]
[[]]
[None, None]
[pd.NA, 1]
["no", "no"]
["2", "3"]
[b"AA", b"KK"]
[True, False]
[2, 3]
[-1, 2]
[1, float("inf")]
[float("nan")] * 2
[1, 10**400]
[1e-320, 1e308]
[1j, 2j]
[[1, 2], [3, 4]]
[[1, 2], [3]]
[{}, {}]
[10**400] * 1326
[0.5] * 1325 + [None]
[1j] * 169
holding_itself()
nested(5000)
()
("AA", None)
range(10**30)
{}
{"a": "AA"}
{1: 2, 3: 4}
{"AA": None}
{0: "Ah", 1: "Kd"}
{"AA": [1, 2]}
{"SB": None, "BB": 3}
{("AA", "KK"): 1}
{10**5000: "AA", None: "KK"}
set()
{2, 3}
{"AA", "KK"}
iter([])
(n for n in (2, 3))
endless(1)
endless("AA")
endless("")
endless([])
endless("AhKd2c")
np.array(2)
np.array("AA")
np.array(None)
np.array([])
np.array([0, 1])
np.array(["AA", "KK"])
np.ones((2, 2))
np.ones((0, 5), int)
np.ones((2, 2, 2))
np.zeros(2, "i4,i4")
np.full(169, 1j)
np.full(1326, 1e308)
np.full((14, 169), "x")
np.ma.masked_all(2)
np.broadcast_to(1, 10**12)
np.broadcast_to(np.arange(5), (10**12, 5))
pd.Series()
pd.Series([2, 3])
pd.Series([2, None], dtype="Int8")
pd.Series(["AA", "KK"])
pd.Series({"AA": "x"})
pd.Series({"As": 1j})
pd.Series({"As": float("inf")})
pd.Series({"AA": pd.NA})
pd.Series([1, 0], ["AA", "AA"])
pd.Series({("AA", "KK"): 1})
pd.Categorical([2, 3])
pd.Index([2, 3])
pd.DataFrame()
pd.DataFrame([[1, 2], [3, 4]])
pd.DataFrame(columns=["SB", "BB"])
pd.DataFrame({"SB": [None], "BB": [2]})
pd.DataFrame({"SB": "AA", "BB": "KK"}, [(1, 2), (3, 4)])
pd.DataFrame({"flop": [None], "probability": ["x"], "first equity": [1]})
pd.DataFrame([[1, 2]], columns=["flop", "flop"])
""".strip().splitlines()
