"""Four floats that a kernel adds or multiplies at once, as one SIMD value.

The compiler vectorises long loops by itself. This is for a loop that it cannot, and that we must
run for several inputs: we give each input a *lane*, and run it once. `+`, `-` and `*` work lane by
lane. Outside compiled code, the lanes are a numpy array.
"""

import operator
from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba.extending import models, register_model

from .arrays import Floats
from .jit import compiled_to

Lanes: TypeAlias = Floats

LANES = 4  # the floats in a register of 256 bits. LLVM splits them for a narrower machine.

_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_ALIGNMENT = 8  # bytes: a table is only known to be aligned as a float is
_TABLE = numba.float64[:, ::1]


class _LanesType(numba.types.Type):  # type: ignore[misc]
    """numba's name for an LLVM vector."""


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _row_address(context: Any, builder: Any, table: Any, row: Any) -> Any:
    data = context.make_array(_TABLE)(context, builder, table).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])


def _emit_lanes(_context: Any, builder: Any, *floats: Any) -> Any:
    vector = _VECTOR(None)
    for place, number in enumerate(floats):
        vector = builder.insert_element(vector, number, ir.IntType(32)(place))
    return vector


def _emit_load(context: Any, builder: Any, table: Any, row: Any) -> Any:
    return builder.load(_row_address(context, builder, table, row), align=_ALIGNMENT)


def _emit_store(context: Any, builder: Any, table: Any, row: Any, vector: Any) -> Any:
    builder.store(vector, _row_address(context, builder, table, row), align=_ALIGNMENT)
    return context.get_dummy_value()


@compiled_to(_emit_lanes, _LANES(*[numba.float64] * LANES))
def lanes(first: float, second: float, third: float, fourth: float) -> Lanes:
    """Four floats as one value."""
    return np.array([first, second, third, fourth])


@compiled_to(_emit_load, _LANES(_TABLE, numba.int64))
def load(table: Floats, row: int) -> Lanes:
    """A row of a table that is [row, lane]. Rows are counted from 0, and never from the end."""
    return np.array(table[row])


@compiled_to(_emit_store, numba.none(_TABLE, numba.int64, _LANES))
def store(table: Floats, row: int, value: Lanes) -> None:
    """Overwrite such a row."""
    table[row] = value


_ARITHMETIC = _LANES(_LANES, _LANES)
compiled_to(lambda _, builder, a, b: builder.fadd(a, b), _ARITHMETIC)(operator.add)
compiled_to(lambda _, builder, a, b: builder.fsub(a, b), _ARITHMETIC)(operator.sub)
compiled_to(lambda _, builder, a, b: builder.fmul(a, b), _ARITHMETIC)(operator.mul)
