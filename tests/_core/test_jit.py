"""Steps of kernels, and the bit operations, which are both an instruction and plain Python."""

import numba
import pytest

from pokerkit_lab._core.jit import count_bits, inline, lowest_bit

NUMBERS = [1, 2, 0b101100, 2**31, 2**32 + 2**60, 2**63 - 1, -1, -12, -(2**63)]


def binary(number):
    """The 64 bits as text, lowest first."""
    return "".join(str((number >> place) & 1) for place in range(64))


@numba.njit
def compiled_count_bits(bits):
    return count_bits(bits)


@numba.njit
def compiled_lowest_bit(bits):
    return lowest_bit(bits)


@pytest.mark.parametrize("number", [0, *NUMBERS])
def test_count_bits(number):
    assert count_bits(number) == compiled_count_bits(number) == binary(number).count("1")


@pytest.mark.parametrize("number", NUMBERS)
def test_lowest_bit(number):
    assert lowest_bit(number) == compiled_lowest_bit(number) == binary(number).index("1")


def test_a_step_gets_machine_code_only_as_a_part_of_its_caller():
    @inline
    def doubled(number):
        return 2 * number

    caller = numba.njit(lambda number: doubled(number) + 1)
    assert caller(20) == 41
    [step] = doubled.overloads.values()
    assert step.fndesc.mangled_name not in step.library.get_asm_str()
