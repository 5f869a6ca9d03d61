"""Text that is broken into lines to fit a width. Every length is in points.

matplotlib's own wrapping knows only the figure's edge, so it lets one panel's title run into the
next. It also sets each trial line in type, which is slow; here a line is the sum of its letters.
"""

import functools
from typing import Any

from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import ScaledTranslation, Transform

LINE_HEIGHT = 1.22  # ems
_SHORTEST_LINE = 72  # in a plot too small for its words, wrapping would only make things worse
_MARGIN = 1.05  # hinting at a low resolution makes letters a little wider
_MEASURING_SIZE = 100


def plain(words: str) -> str:
    """Text that matplotlib shows as it is, with no dollar sign to start a formula."""
    printable = "".join(char if char.isprintable() or char == "\n" else " " for char in words)
    return printable.replace("$", r"\$")


@functools.lru_cache(4096)
def _letter_ems(letter: str, family: tuple[str, ...], weight: str | int) -> float:
    """How far a letter moves the pen. It is set between two bars, so that a space counts."""
    font = FontProperties(family=list(family), weight=weight, size=_MEASURING_SIZE)
    with_letter, _, _ = text_to_path.get_text_width_height_descent(f"|{letter}|", font, False)
    without, _, _ = text_to_path.get_text_width_height_descent("||", font, False)
    return (with_letter - without) / _MEASURING_SIZE


def ems(words: str, like: Text) -> float:
    """The width of one line in the font of `like`, as a multiple of the font's size."""
    family = tuple(like.get_fontfamily())
    return sum(_letter_ems(letter, family, like.get_fontweight()) for letter in words)


def font_size(text: Text) -> float:
    return float(text.get_fontsize())


def shifted(coordinates: Transform, figure: Any, right: float, up: float) -> Transform:
    """Some coordinates, moved by so many points at any resolution."""
    return coordinates + ScaledTranslation(right / 72, up / 72, figure.dpi_scale_trans)


class Paragraph:
    """A matplotlib `Text` that can be wrapped again and again. The user may still change it."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self._words = text.get_text()
        self._wrapped = self._words

    @property
    def words(self) -> str:
        """The text without the breaks that wrapping put in it."""
        is_changed = self.text.get_text() != self._wrapped
        return self.text.get_text() if is_changed else self._words

    @property
    def _lines(self) -> list[str]:
        return self.text.get_text().splitlines() if self.text.get_visible() else []

    @property
    def height(self) -> float:
        return LINE_HEIGHT * font_size(self.text) * len(self._lines)

    @property
    def width(self) -> float:
        return max(map(self._width_of, self._lines), default=0)

    def wrap(self, width: float) -> None:
        """Break the words between lines of this width. Text with a formula is left as it is."""
        self._words = self.words
        has_formula = self._words.count("$") > self._words.count(r"\$")
        width = max(width, _SHORTEST_LINE)
        lines = self._words.split("\n")
        if not has_formula:
            lines = [part for line in lines for part in self._broken(line, width)]
        self._wrapped = "\n".join(lines)
        self.text.set_text(self._wrapped)

    def put(self, corner: tuple[float, float], coordinates: Transform, edge: str) -> None:
        """Set it flush left, with its top or bottom `edge` at a corner of some coordinates."""
        self.text.set(position=corner, transform=coordinates, ha="left", ma="left", va=edge)

    def _width_of(self, line: str) -> float:
        return _MARGIN * font_size(self.text) * ems(line, self.text)

    def _broken(self, line: str, width: float) -> list[str]:
        """One line as several, broken at spaces, or within a word that is too long by itself."""
        lines = []
        current = ""
        for letter in line:
            current += letter
            # A backslash stays with the dollar sign that it escapes.
            if letter in " \\" or len(current) < 3 or self._width_of(current) <= width:
                continue
            before, _, last_word = current.rpartition(" ")
            if not before:
                cut = -2 if letter == "$" else -1
                before, last_word = current[:cut], current[cut:]
            lines.append(before)
            current = last_word
        return [*lines, current]
