"""One JupyterLab for all these tests, at 1366 x 768 with its file browser open."""

import os

import pytest

from tools import jupyter


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="package")
def opened(tmp_path_factory, folder):
    if not jupyter.chromium() and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    with jupyter.notebook(tmp_path_factory.mktemp("home"), folder) as page:
        yield page


@pytest.fixture
def page(opened):
    """With nothing remembered from another test."""
    opened.evaluate("localStorage.clear()")
    yield opened
    assert opened.problems == []
