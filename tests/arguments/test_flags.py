"""A flag is True, False, 1 or 0. Text is never one, since "no" would be true."""

import dataclasses
import inspect
from pathlib import Path

import numpy as np
import pytest

import pokerkit_lab as lab

from .calls import CALLS, called, tiny_figure
from .outcomes import outcome


def flags():
    """Every public parameter that is annotated as a bool, but for the fields of results."""
    for name in CALLS:
        thing = called(name)
        if dataclasses.is_dataclass(thing):
            continue
        function = thing.__init__ if inspect.isclass(thing) else thing
        for parameter in inspect.signature(function).parameters.values():
            if parameter.annotation is bool or isinstance(parameter.default, bool):
                yield name, parameter.name


pytestmark = pytest.mark.usefixtures("each_review_solved_once")
each_flag = pytest.mark.parametrize(("name", "flag"), list(flags()))


@each_flag
def test_a_flag_is_not_text(name, flag):
    call = CALLS[name]()
    for value in ("no", "False", "0", "", b"no", np.str_("no"), [False], 0.5, np.nan):
        with pytest.raises(lab.InputError, match=f"{flag} must be True or False"):
            call(**{flag: value})


@each_flag
def test_0_and_1_are_flags(name, flag):
    call = CALLS[name]()
    for value in (0, 1, np.True_, np.int8(0)):
        np.testing.assert_equal(
            outcome(call(**{flag: value})), outcome(call(**{flag: bool(value)}))
        )


@pytest.mark.parametrize(
    "save",
    [lab.Range("AA").save, lambda path, **flag: lab.plots.export(tiny_figure(), path, **flag)],
)
def test_only_a_true_flag_overwrites(save):
    path = Path("mine.csv")
    path.write_text("mine")
    for value, cause in [("no", "True or False"), (None, "True or False"), (0, "exists")]:
        with pytest.raises(lab.InputError, match=cause):
            save(path, overwrite=value)
        assert path.read_text() == "mine"
    save(path, overwrite=1)
    assert path.read_bytes() != b"mine"
