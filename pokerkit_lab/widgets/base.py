"""What our browser-side widgets share: their files, one script each and one style sheet."""

from pathlib import Path


def asset(name: str) -> str:
    """A script or the style sheet, as text."""
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def script(name: str) -> str:
    """A widget's module, after the helpers that all of them use."""
    return asset("dom.js") + asset(name)
