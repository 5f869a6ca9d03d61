"""What the manual's examples need. The tests' own fixtures are in `tests/conftest.py`."""

import pytest


@pytest.fixture(autouse=True)
def _run_some_examples_in_an_empty_folder(request):
    """They write figures and pages, which must not land in the checkout."""
    if request.node.path.parent.name == "loading" or request.node.path.name in (
        "recipes.md",
        "reviews.md",
        "report.py",
        "writing.py",
        "histories.md",
        "saving.md",
        "tables.md",
        "archive.py",
        "frame.py",
    ):
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))
