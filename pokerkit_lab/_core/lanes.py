"""Several floats that a kernel adds or multiplies at once, as one SIMD value.

The compiler vectorises long loops by itself. This is for a loop that it cannot, and that we must
run for several inputs: we give each input a *lane*, and run it once. `+`, `-`, `*` and `/` work
lane by lane. Outside compiled code, the lanes are a numpy array.

Lanes are kept in *tables*, which are [row, lane]. A row is 8 floats of 64 bits, or 16 of 32 bits:
one register of 512 bits, which LLVM splits for a narrower machine. To halve their memory, lanes of
32 bits may be kept in tables of 16, as a `FRACTION` or a `SHORT_FLOAT`.
"""

import math
import operator
from functools import partial
from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba.extending import models, register_model
from numpy.typing import DTypeLike, NDArray

from .jit import compiled_to, inline

Lanes: TypeAlias = NDArray[Any]
Table: TypeAlias = NDArray[Any]

FRACTION = np.uint16  # from 0 to 1, in parts of `WHOLE`
WHOLE = 60_000  # so that thirds, and decimals to four places, are exact
SHORT_FLOAT = np.int16  # the upper half of a float of 32 bits, which is known as bfloat16
MOST_LANES = 16

_ROW_BYTES = 64
_HALF = 16  # bits


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> Table:
    """A table in which no row straddles two lines of the processor's cache."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = np.zeros(size + _ROW_BYTES, np.uint8)
    start = -memory.ctypes.data % _ROW_BYTES
    return memory[start : start + size].view(dtype).reshape(shape)


def as_floats(table: Table) -> NDArray[np.floating[Any]]:
    """The numbers that a table of any type stands for, as a copy."""
    if table.dtype == FRACTION:
        return table * np.float32(1 / WHOLE)
    if table.dtype == SHORT_FLOAT:
        return (table.astype(np.int32) << _HALF).view(np.float32)
    return table.copy()


def as_stored(numbers: NDArray[Any], dtype: DTypeLike, rounding: float = 0.5) -> Table:
    """The reverse of `as_floats`. See `store_rounded`."""
    if dtype == FRACTION:
        return np.asarray(numbers * WHOLE + rounding).astype(FRACTION)
    if dtype == SHORT_FLOAT:
        bits = numbers.astype(np.float32).view(np.int32) + int(rounding * 2**_HALF)
        return (bits >> _HALF).astype(SHORT_FLOAT)
    return numbers.astype(dtype)


def width(table: Table) -> int:
    """The lanes in a row of a table of this type. A kernel knows it as a constant."""
    return _ROW_BYTES // max(table.itemsize, 4)


def filled(table: Table, number: float) -> Lanes:
    """One number in every lane, of the kind that a table holds."""
    return np.full(width(table), number, table.dtype)


def load(table: Table, row: int) -> Lanes:
    """A row of a table. Rows are counted from 0, and never from the end."""
    return as_floats(table[row])


def store(table: Table, row: int, value: Lanes) -> None:
    """Overwrite a row of a table of floats."""
    table[row] = value


def store_rounded(table: Table, row: int, value: Lanes, rounding: float) -> None:
    """The same for any table. Of the last place that it keeps, a share is added before the cut.

    A `rounding` of 0.5 gives the nearest number. If it is spread evenly from 0 to 1 over many
    calls, errors cancel, and changes that are smaller than the last place add up.
    """
    table[row] = as_stored(value, table.dtype, rounding)


def prefetch(table: Table, row: int) -> None:
    """Ask for a row to be brought near, as it will soon be needed. It may be past the end."""


def if_above(first: Lanes, second: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    """`then` in the lanes where `first` is above `second`, and `otherwise` in the rest."""
    return np.where(first > second, then, otherwise)


def transpose(table: Table, first_row: int) -> None:
    """Swap the rows and the lanes of a square part of a table."""
    square = table[first_row : first_row + width(table)]
    square[:] = square.T.copy()


@inline
def clear(table: Table) -> None:
    """Fill a table of floats with zeros."""
    for row in range(len(table)):
        store(table, row, filled(table, 0.0))


@inline
def add(table: Table, totals: Table) -> None:
    """Add each row of a table to the same row of a table of floats."""
    for row in range(len(table)):
        store(totals, row, load(totals, row) + load(table, row))


class _LanesType(numba.types.Type):  # type: ignore[misc]
    """numba's name for an LLVM vector."""

    def __init__(self, element: Any, count: int) -> None:
        super().__init__(f"{count} lanes")
        self.vector = ir.VectorType(element, count)


register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))

_DOUBLES = _LanesType(ir.DoubleType(), 8)
_SINGLES = _LanesType(ir.FloatType(), MOST_LANES)
_INDEX = ir.IntType(32)
_BYTES = ir.IntType(8).as_pointer()
_WORDS = ir.VectorType(ir.IntType(32), MOST_LANES)
_HALF_WORDS = ir.VectorType(ir.IntType(_HALF), MOST_LANES)


def _shuffled(builder: Any, first: Any, second: Any, places: list[int]) -> Any:
    """Some lanes of two vectors that lie end to end."""
    return builder.shuffle_vector(first, second, ir.VectorType(_INDEX, len(places))(places))


def _transposed(builder: Any, rows: list[Any]) -> list[Any]:
    """Transpose each square that some rows make: its four quarters, and then swap two of them.

    Only the last steps move a number between registers, if the machine's are narrower than a row.
    """
    half = len(rows) // 2
    if not half:
        return rows
    count = rows[0].type.count
    left = [lane + count - half if lane & half else lane for lane in range(count)]
    right = [lane + half for lane in left]
    pairs = list(
        zip(_transposed(builder, rows[:half]), _transposed(builder, rows[half:]), strict=True)
    )
    return [_shuffled(builder, *pair, lanes) for lanes in (left, right) for pair in pairs]


def _broadcast(builder: Any, vector: Any, number: Any) -> Any:
    in_the_first = builder.insert_element(vector(None), number, _INDEX(0))
    return _shuffled(builder, in_the_first, in_the_first, [0] * vector.count)


class _Emitter:
    """Writes the LLVM code of the functions above, for one type of table."""

    def __init__(self, dtype: DTypeLike) -> None:
        self.dtype = np.dtype(dtype)
        self.table = numba.from_dtype(self.dtype)[:, ::1]
        self.lanes = _DOUBLES if self.dtype == np.float64 else _SINGLES
        self.vector = self.lanes.vector

    def width(self, context: Any, _builder: Any, _table: Any) -> Any:
        return context.get_constant(numba.int64, self.vector.count)

    def filled(self, _context: Any, builder: Any, _table: Any, number: Any) -> Any:
        return _broadcast(builder, self.vector, builder.fptrunc(number, self.vector.element))

    def load(self, context: Any, builder: Any, table: Any, row: Any) -> Any:
        stored = builder.load(self._address(context, builder, table, row), align=1)
        if self.dtype.kind == "f":
            return stored
        words = builder.zext(stored, _WORDS)
        if self.dtype == FRACTION:
            return builder.fmul(builder.sitofp(words, self.vector), self.vector(1 / WHOLE))
        return builder.bitcast(builder.shl(words, _WORDS(_HALF)), self.vector)

    def store(
        self, context: Any, builder: Any, table: Any, row: Any, value: Any, rounding: Any = None
    ) -> Any:
        if self.dtype == FRACTION:
            parts = builder.fmul(value, self.vector(WHOLE))
            parts = builder.fadd(parts, self.filled(context, builder, table, rounding))
            value = builder.trunc(builder.fptosi(parts, _WORDS), _HALF_WORDS)
        elif self.dtype == SHORT_FLOAT:
            added = builder.fptosi(builder.fmul(rounding, rounding.type(2**_HALF)), _INDEX)
            words = builder.add(builder.bitcast(value, _WORDS), _broadcast(builder, _WORDS, added))
            value = builder.trunc(builder.lshr(words, _WORDS(_HALF)), _HALF_WORDS)
        builder.store(value, self._address(context, builder, table, row), align=1)
        return context.get_dummy_value()

    def prefetch(self, context: Any, builder: Any, table: Any, row: Any) -> Any:
        address = builder.bitcast(self._address(context, builder, table, row), _BYTES)
        kind = ir.FunctionType(ir.VoidType(), [_BYTES, _INDEX, _INDEX, _INDEX])
        intrinsic = builder.module.declare_intrinsic("llvm.prefetch", [_BYTES], kind)
        to_read, second_level, data = map(_INDEX, (0, 2, 1))
        builder.call(intrinsic, [address, to_read, second_level, data])
        return context.get_dummy_value()

    def transpose(self, context: Any, builder: Any, table: Any, first_row: Any) -> Any:
        count = self.vector.count
        places = [builder.add(first_row, first_row.type(row)) for row in range(count)]
        rows = _transposed(builder, [self.load(context, builder, table, row) for row in places])
        for place, row in zip(places, rows, strict=True):
            self.store(context, builder, table, place, row)
        return context.get_dummy_value()

    def _address(self, context: Any, builder: Any, table: Any, row: Any) -> Any:
        data = context.make_array(self.table)(context, builder, table).data
        stored = self.vector if self.dtype.kind == "f" else _HALF_WORDS
        return builder.gep(builder.bitcast(data, stored.as_pointer()), [row])


def _emit_if_above(_context: Any, builder: Any, first: Any, second: Any, *choices: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", first, second), *choices)


def _emit_arithmetic(instruction: str, _context: Any, builder: Any, *operands: Any) -> Any:
    return getattr(builder, instruction)(*operands)


_ARITHMETIC: dict[str, Any] = {
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": operator.truediv,
}


def _teach_numba(emit: _Emitter) -> None:
    table, lanes, row, number = emit.table, emit.lanes, numba.int64, numba.float64
    compiled_to(emit.load, lanes(table, row))(load)
    compiled_to(emit.store, numba.none(table, row, lanes, number))(store_rounded)
    compiled_to(emit.prefetch, numba.none(table, row))(prefetch)
    if emit.dtype.kind != "f":
        return
    compiled_to(emit.store, numba.none(table, row, lanes))(store)
    compiled_to(emit.width, numba.int64(table))(width)
    compiled_to(emit.filled, lanes(table, number))(filled)
    compiled_to(emit.transpose, numba.none(table, row))(transpose)
    compiled_to(_emit_if_above, lanes(lanes, lanes, lanes, lanes))(if_above)
    for instruction, operation in _ARITHMETIC.items():
        compiled_to(partial(_emit_arithmetic, instruction), lanes(lanes, lanes))(operation)


for _dtype in (np.float64, np.float32, FRACTION, SHORT_FLOAT):
    _teach_numba(_Emitter(_dtype))
