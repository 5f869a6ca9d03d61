"""Redraw the pictures of `docs/figures.md`, each from the code that follows it there.

Run as `python -m tools.gallery`.
"""

import doctest
import re
from pathlib import Path

import matplotlib.pyplot as plt

from pokerkit_lab.plots.saving import picture

from .pictures import smaller

PAGE = Path(__file__).parents[1] / "docs/figures.md"
DPI = 130


def entries() -> list[tuple[Path | None, str]]:
    """Each part of the gallery: its picture, if it has one, and its code."""
    gallery = PAGE.read_text(encoding="utf-8").partition("## Put plots side by side")[0]
    found = []
    for section in gallery.split("\n### "):
        image = re.search(r'<img src="(.+?)"', section)
        first_block = section.split("```")[1]
        code = "".join(each.source for each in doctest.DocTestParser().get_examples(first_block))
        found.append((PAGE.parent / image[1] if image else None, code))
    return found


def main() -> None:
    plt.switch_backend("agg")
    names: dict[str, object] = {}
    for path, code in entries():
        exec(code, names)
        if path is not None:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(smaller(picture(plt.gcf(), "png", DPI)))
            plt.close()
            print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
