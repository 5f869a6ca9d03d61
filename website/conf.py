"""Sphinx's settings for `make site`. It builds the pages that `pages.py` has gathered."""

import inspect
import re
from typing import Any

from sphinx.application import Sphinx

import pokerkit_lab as lab

project = "pokerkit_lab"
release = lab.__version__
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.autosummary"]
smartquotes = False  # a range in quotes, or a --flag, must be fit to copy

myst_enable_extensions = ["dollarmath", "html_image"]
myst_heading_anchors = 6  # GitHub's names for headings, at every level
myst_dmath_double_inline = True
# Between them, these keep "$5 or $10" and "$5-$10" as text.
myst_dmath_allow_space = False
myst_dmath_allow_digits = False

nb_execution_mode = "off"
nb_merge_streams = True
nb_render_image_options = {"alt": "The figure that the code above draws"}

default_role = "code"
add_module_names = False
autodoc_typehints = "none"  # the docstrings say in words what each argument takes
autosummary_generate = False
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = project
html_copy_source = False
html_show_copyright = False
html_use_index = False  # the theme links to neither index, and search does their job
html_domain_indices = False
html_css_files = ["site.css"]
mathjax_path = "tex-svg-full.js"
html_static_path = ["static", f"../.venv/mathjax/node_modules/mathjax/es5/{mathjax_path}"]
mathjax3_config = {"options": {"enableMenu": False}}  # its choices would load further scripts


def read_sections(
    app: Sphinx, kind: str, name: str, thing: Any, options: Any, lines: list[str]
) -> None:
    """Label a docstring's numpydoc sections. What is under them is reStructuredText already.

    Ours name no types, so Napoleon and numpydoc would each mistake some of their prose for one.
    """
    text = "\n".join(lines)
    text = re.sub(r"(?m)^(\w[\w ]*)\n-{3,}$", r".. rubric:: \1\n", text)
    text = re.sub(r"(?m)^(\*+\w+)$", r"\\\1", text)  # the star of `*line` is not emphasis
    lines[:] = text.split("\n")


def link_the_result(
    app: Sphinx, kind: str, name: str, thing: Any, options: Any, arguments: str, returned: str
) -> tuple[str, str] | None:
    """End a function's signature with the class that it returns, if that is one of ours."""
    if kind not in ("function", "method"):
        return None
    result = inspect.signature(thing).return_annotation
    if inspect.isclass(result) and result.__module__.startswith(project):
        return arguments, f"~{result.__module__}.{result.__name__}"
    return None


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-docstring", read_sections)
    app.connect("autodoc-process-signature", link_the_result)
