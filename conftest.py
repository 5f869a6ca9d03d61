"""What the examples need. The tests' own fixtures are in `tests/conftest.py`."""

import pytest


@pytest.fixture(autouse=True)
def _keep_examples_apart(request):
    """Run each in an empty folder, so that its files miss the checkout, and close its figures."""
    if isinstance(request.node, pytest.DoctestItem):
        import matplotlib.pyplot as plt

        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))
        request.addfinalizer(lambda: plt.close("all"))
