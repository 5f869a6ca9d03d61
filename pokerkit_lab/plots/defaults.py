"""Arguments whose default is worked out from the result, and their readers."""

from .._core.checks import number_format, text
from .._views.words import Caption


class _Computed(str):
    """A default that can be told from the same text given by the caller."""

    __slots__ = ()


#: For a title or a subtitle. The caller's "" removes the line, and this computes it.
COMPUTED = _Computed("")
#: For `card_map`, whose signature has always shown this format.
COMPUTED_FORMAT = _Computed(".0f")


def read_caption(computed: Caption, title: object, subtitle: object) -> Caption:
    """A computed caption, with any lines that the caller gave in place of its own."""
    if title is not COMPUTED:
        computed = computed._replace(title=text("title", title))
    if subtitle is not COMPUTED:
        computed = computed._replace(subtitle=text("subtitle", subtitle))
    return computed


def read_format(fmt: object, *, default: object) -> str | None:
    """A format for the numbers in cells: "" to print none, or None to suit them."""
    return None if fmt is default else number_format("fmt", fmt)
