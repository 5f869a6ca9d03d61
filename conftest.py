"""What the manual's examples need. The tests' own fixtures are in `tests/conftest.py`."""

import pytest


@pytest.fixture(autouse=True)
def _run_the_recipes_in_an_empty_folder(request):
    """One of them exports a figure, which must not land in the checkout."""
    if request.node.path.name == "recipes.md":
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))
