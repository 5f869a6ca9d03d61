"""Functions and their arguments as a cell that runs by itself.

The work is done within a function, so that the cell overwrites none of a notebook's variables.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

Function = Callable[..., Any]

_INDENT = "    "


def as_cell(recipe: Function, values: Mapping[str, Any], *, prints: bool) -> str:
    """A user's function, if its `def` can be found, and a call of it with these values."""
    call = f"{getattr(recipe, '__name__', 'recipe')}({_keywords(values)})"
    parts = [_imports([recipe], values), _source(recipe), f"print({call})" if prints else call]
    return "\n\n".join(filter(None, parts))


def steps_as_cell(
    name: str, steps: list[Function], values: Mapping[str, Any], ending: list[str]
) -> str:
    """A function that takes these steps in turn, with the values as its defaults; and its call."""
    body = "\n\n".join([*map(_unrolled, steps), "\n".join(ending)])
    function = f"def {name}({_keywords(values)}):\n{textwrap.indent(body, _INDENT)}"
    return "\n\n".join([_imports(steps, values), function, f"{name}()"])


def as_call(name: str, values: Mapping[str, Any]) -> str:
    """A cell that calls one of the package's functions."""
    return f"import pokerkit_lab as lab\n\nlab.{name}({_keywords(values)})"


def _keywords(values: Mapping[str, Any]) -> str:
    """What stands between a call's brackets, with a line for each keyword."""
    return "\n" + "".join(f"{_INDENT}{name}={value!r},\n" for name, value in values.items())


def _source(function: Function) -> str:
    """A function's `def`, or "" if it has none that can be found."""
    with suppress(OSError, TypeError, SyntaxError):
        source = textwrap.dedent(inspect.getsource(function))
        if inspect.isfunction(function) and isinstance(ast.parse(source).body[0], ast.FunctionDef):
            return source.rstrip()
    return ""


def _unrolled(step: Function) -> str:
    """A step's body. What it returns at its end is kept under its name."""
    _signature, _, body = _source(step).partition(":\n")
    return re.sub(r"(?m)^return ", f"{step.__name__} = ", textwrap.dedent(body))


def _imports(functions: Iterable[Function], values: Mapping[str, Any]) -> str:
    """Lines that import `lab`, each module that the functions name, and what the values need."""
    lines = {"import pokerkit_lab as lab"}
    for function in functions:
        nodes = ast.walk(ast.parse(_source(function)))
        for name in {node.id for node in nodes if isinstance(node, ast.Name)}:
            module = function.__globals__.get(name)
            if inspect.ismodule(module):
                alias = "" if name == module.__name__ else f" as {name}"
                lines.add(f"import {module.__name__}{alias}")
    for_values = ["from pokerkit_lab import Range"] if "Range(" in _keywords(values) else []
    return "\n".join([*sorted(lines), *for_values])
