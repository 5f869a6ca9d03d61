"""The reference: a page of reStructuredText for each module that has an `__all__`."""

import importlib
import inspect
import pkgutil
import reprlib
from functools import cached_property
from types import ModuleType

from sphinx.pycode import ModuleAnalyzer

import pokerkit_lab as lab

# The package comes first, so a name that it shares with a subpackage is described as `lab.name`.
MODULES = [lab] + [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(lab.__path__, "pokerkit_lab.")
]
BRIEFLY = reprlib.Repr()
BRIEFLY.maxtuple = 20  # enough for every made hand, and for the start of the lists of cards
BRIEFLY.maxstring = 80


def pages() -> dict[str, str]:
    """Each public module's page, by the module's name."""
    homes: dict[object, str] = {}
    public = [module for module in MODULES if hasattr(module, "__all__")]
    return {module.__name__: page(module, homes) for module in public}


def page(module: ModuleType, homes: dict[object, str]) -> str:
    """A table of the module's names, and then an entry for each that has none on an earlier page.

    `homes` has the full name under which each thing is described, and gains this module's.
    """
    rows, entries = [], []
    for name in sorted(module.__all__, key=str.lower):
        thing = getattr(module, name)
        if inspect.ismodule(thing):
            rows.append(name)
        elif callable(thing):
            if thing not in homes:
                homes[thing] = f"{module.__name__}.{name}"
                entries.append(entry(name, thing))
                rows.append(name)
            else:
                rows.append(f"~{homes[thing]}")
        else:
            entries.append(constant(name, thing))
    title = module.__name__.replace("pokerkit_lab", "lab")
    blocks = [
        f"{title}\n{'=' * len(title)}",
        f".. module:: {module.__name__}",
        inspect.getdoc(module).partition("\n\n")[0],  # the rest is a guide to its files
        ".. autosummary::\n   :signatures: none",
        "\n".join(f"   {row}" for row in rows),
        *entries,
    ]
    return "\n\n".join(blocks) + "\n"


def entry(name: str, thing: object) -> str:
    """A function, or a class with the methods and properties that it gets from this package."""
    if not inspect.isclass(thing):
        return f".. autofunction:: {name}"
    members = {
        member
        for base in thing.__mro__
        if base.__module__.startswith(lab.__name__)
        for member, value in vars(base).items()
        if inspect.isroutine(value) or isinstance(value, property | cached_property)
        if not member.startswith("_")
    }
    is_made_by_users = "Parameters\n" in inspect.getdoc(thing)
    directive = f".. autoclass:: {name}" if is_made_by_users else f".. autoclass:: {name}()"
    if members:
        directive += f"\n   :members: {', '.join(sorted(members))}"
    return directive


def constant(name: str, value: object) -> str:
    """A constant, with the `#:` comment above its definition and the start of any text it holds.

    Autodoc would miss the comment of one that is imported, and print the builder's own paths.
    """
    lines = [f".. data:: {name}", ""]
    for module in MODULES:
        if vars(module).get(name) is value:
            comments = ModuleAnalyzer.for_module(module.__name__).find_attr_docs()
            lines += comments.get(("", name), [])
    if isinstance(value, str | tuple):
        lines += ["", f"``{BRIEFLY.repr(value)}``"]
    return "\n   ".join(lines)
