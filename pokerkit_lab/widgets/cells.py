"""Functions and their arguments as a cell that runs by itself.

The work is done within a function, so that the cell overwrites none of a notebook's variables.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import Any

Function = Callable[..., Any]

_INDENT = "    "


def as_cell(recipe: Function, values: Mapping[str, Any], *, prints: bool) -> str:
    """A user's function, if its `def` can be found, and a call of it with these values."""
    call = f"{getattr(recipe, '__name__', 'recipe')}({_keywords(values)})"
    lines, definition = _source(recipe)
    source = [] if definition is None else ["\n".join(lines)]
    return "\n\n".join([_imports([recipe], values), *source, f"print({call})" if prints else call])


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


def _source(function: Function) -> tuple[list[str], ast.FunctionDef | None]:
    """A function's lines and their syntax tree, which is None unless a `def` can be found."""
    try:
        source = textwrap.dedent(inspect.getsource(function))
        statement = ast.parse(source).body[0]
    except (OSError, TypeError, SyntaxError):
        return [], None
    if not inspect.isfunction(function) or not isinstance(statement, ast.FunctionDef):
        return [], None
    return source.splitlines(), statement


def _unrolled(step: Function) -> str:
    """A step's body. What it would return is kept under its name."""
    lines, definition = _source(step)
    assert definition is not None
    first, last = definition.body[0], definition.body[-1]
    if isinstance(last, ast.Return):  # a syntax tree counts lines from 1
        lines[last.lineno - 1] = lines[last.lineno - 1].replace("return", f"{step.__name__} =", 1)
    return textwrap.dedent("\n".join(lines[first.lineno - 1 :]))


def _imports(functions: Iterable[Function], values: Mapping[str, Any]) -> str:
    """Lines that import `lab`, each module that the functions name, and what the values need."""
    lines = {"import pokerkit_lab as lab"}
    for function in functions:
        _lines, definition = _source(function)
        nodes = [] if definition is None else ast.walk(definition)
        for name in {node.id for node in nodes if isinstance(node, ast.Name)}:
            module = function.__globals__.get(name)
            if isinstance(module, ModuleType):
                alias = "" if name == module.__name__ else f" as {name}"
                lines.add(f"import {module.__name__}{alias}")
    for_values = ["from pokerkit_lab import Range"] if "Range(" in _keywords(values) else []
    return "\n".join([*sorted(lines), *for_values])
