"""Reading back what a figure shows."""

import numpy as np
import pandas as pd
from matplotlib.colors import to_hex, to_rgb

from pokerkit_lab import plots
from pokerkit_lab.cards import HAND_NAMES
from pokerkit_lab.plots.captions import captions_of


def caption(ax):
    """The title, subtitle and footnote."""
    captions = captions_of(ax)
    return [ax.get_title(), captions.subtitle.get_text(), captions.footnote.get_text()]


def printed(ax):
    """The note in each cell, by the cell's name."""
    by_cell = {}
    for text in ax.texts:
        by_cell.setdefault(tuple(map(int, text.get_position())), []).append(text.get_text())
    return {name: "".join(note) for name, *note in by_cell.values()}


def strips(ax, hand):
    """The colour and the width of each strip in a hand's cell, from the left."""
    row, column = divmod(HAND_NAMES.index(hand), 13)
    shapes = ax.collections[0]
    found = []
    for path, color in zip(shapes.get_paths(), shapes.get_facecolor(), strict=True):
        box = path.get_extents()
        if (int(box.x0 + 1e-9), box.y0) == (column, row):
            found.append((to_hex(color), round(box.width, 3)))
    return found[1:]  # without the background


def exported(ax, tmp_path):
    [path] = plots.export(ax, tmp_path / "numbers.csv")
    return pd.read_csv(path)


def linear(color):
    """Its red, green and blue, in proportion to the light."""
    rgb = np.array(to_rgb(color))
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def luminance(color):
    """As WCAG defines it."""
    return linear(color) @ (0.2126, 0.7152, 0.0722)
