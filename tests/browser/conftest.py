"""One JupyterLab for all these tests, at 1366 x 768 with its file browser open."""

import os

import pytest

from tools import jupyter


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def launched(downloads):
    is_required = os.environ.get("CI") or os.environ.get("POKERKIT_LAB_BROWSER")
    if not jupyter.program() and not is_required:
        pytest.skip("needs Chromium")
    assert jupyter.program(), f"{jupyter.BROWSER} is not installed"
    with jupyter.browser(downloads) as browser:
        yield browser


@pytest.fixture(scope="package")
def address(launched, tmp_path_factory, folder):
    with jupyter.server(tmp_path_factory.mktemp("home"), folder) as of_notebook:
        yield of_notebook


@pytest.fixture(scope="package")
def opened(launched, address, folder):
    return jupyter.open_notebook(jupyter.new_page(launched), address, folder / jupyter.NOTEBOOK)


@pytest.fixture
def page(opened):
    """With nothing remembered from another test."""
    opened.bring_to_front()
    opened.evaluate("localStorage.clear()")
    yield opened
    assert opened.problems == []
