import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    """Any text may be taken for a path, and written to."""
    monkeypatch.chdir(tmp_path)
