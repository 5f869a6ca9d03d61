import pickle

import pytest

from pokerkit_lab._core import checks
from pokerkit_lab._core.exceptions import Argument, InputError, worded

LABELS = {"pot": "“Pot”", "stacks[]": "each stack", "stacks[0]": "our stack"}


def test_only_arguments_take_labels():
    error = InputError(Argument("pot"), " is not a pot, nor is ", "pot", " or ", Argument("ante"))
    assert str(error) == error.args[0] == "pot is not a pot, nor is pot or ante"
    assert worded(error, LABELS) == "“Pot” is not a pot, nor is pot or ante"


@pytest.mark.parametrize(("stacks", "label"), [([-1, 1], "our stack"), ([1, -1], "each stack")])
def test_an_item_takes_its_own_label_or_else_that_of_any_item(stacks, label):
    with pytest.raises(InputError) as caught, checks.about("pot"):
        checks.amounts("stacks", stacks, 2, 2)
    assert worded(caught.value, LABELS).startswith(f"“Pot”: {label} must be")


def test_an_error_keeps_its_arguments_between_processes():
    error = pickle.loads(pickle.dumps(InputError(Argument("pot"), " is empty")))
    assert worded(error, LABELS) == "“Pot” is empty"


@pytest.mark.parametrize("stacks", [0, [1, -1]])
def test_an_argument_is_not_named_twice(stacks):
    with pytest.raises(InputError, match=r"^stacks(\[1\])? must be"), checks.about("stacks"):
        checks.amounts("stacks", stacks, 2, 2)
