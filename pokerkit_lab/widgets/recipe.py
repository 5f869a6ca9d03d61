"""A function and its arguments as a cell that runs by itself."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from ..ranges import Range


def as_cell(recipe: Callable[..., Any], values: Mapping[str, Any], *, prints: bool) -> str:
    """The imports, the arguments as assignments, and the function's own body.

    The last line shows the result, with `print` if `prints` is set. A function that cannot be
    unrolled, such as one that returns early, is called instead.
    """
    lines, definition = _source(recipe)
    if definition is None or _returns_early(definition):
        keywords = ", ".join(f"{name}={_literal(value)}" for name, value in values.items())
        return f"{recipe.__name__}({keywords})"
    imports = _imports(recipe, definition)
    assignments = _assignments(recipe, values)
    body = _body(lines, definition)
    result = _returned(definition)
    last_line = f"print({result})" if prints else result
    return f"{imports}\n\n{assignments}\n\n{body}\n{last_line}".strip()


def _source(recipe: Callable[..., Any]) -> tuple[list[str], ast.FunctionDef | None]:
    """A function's lines and their syntax tree, which is None unless a `def` can be found."""
    try:
        source = textwrap.dedent(inspect.getsource(recipe))
        statement = ast.parse(source).body[0]
    except (OSError, TypeError, SyntaxError):
        return [], None
    if not isinstance(statement, ast.FunctionDef):
        return [], None
    return source.splitlines(), statement


def _returns_early(definition: ast.FunctionDef) -> bool:
    """Whether there is a `return` anywhere but in the last statement's place."""
    last = definition.body[-1]
    return any(isinstance(node, ast.Return) and node is not last for node in ast.walk(definition))


def _imports(recipe: Callable[..., Any], definition: ast.FunctionDef) -> str:
    """A line to import each module that the body names, and always one for `lab`."""
    nodes = [node for statement in definition.body for node in ast.walk(statement)]
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    lines = {"import pokerkit_lab as lab"}
    for name in names:
        module = recipe.__globals__.get(name)
        if not isinstance(module, ModuleType):
            continue
        if name == module.__name__:
            lines.add(f"import {name}")
        else:
            lines.add(f"import {module.__name__} as {name}")
    return "\n".join(sorted(lines))


def _assignments(recipe: Callable[..., Any], values: Mapping[str, Any]) -> str:
    """A line to set each argument, including those that are left at their defaults."""
    call = inspect.signature(recipe).bind(**values)
    call.apply_defaults()
    return "\n".join(f"{name} = {_literal(value)}" for name, value in call.arguments.items())


def _body(lines: list[str], definition: ast.FunctionDef) -> str:
    """The lines from the first statement after any docstring, up to any final `return`."""
    statements = definition.body
    if ast.get_docstring(definition) is not None:
        statements = statements[1:]
    if not statements:
        return ""
    # A syntax tree counts lines from 1.
    start = statements[0].lineno - 1
    last = statements[-1]
    end = last.lineno - 1 if isinstance(last, ast.Return) else len(lines)
    return textwrap.dedent("\n".join(lines[start:end]))


def _returned(definition: ast.FunctionDef) -> str:
    """The expression of the final `return`, or an empty string."""
    last = definition.body[-1]
    if isinstance(last, ast.Return) and last.value is not None:
        return ast.unparse(last.value)
    return ""


def _literal(value: Any) -> str:
    """A value as code, in a cell that has imported `lab`."""
    if isinstance(value, Range):
        return f"lab.{value!r}"
    if not isinstance(value, list | tuple):
        return repr(value)
    items = ", ".join(_literal(item) for item in value)
    if isinstance(value, list):
        return f"[{items}]"
    if len(value) == 1:
        return f"({items},)"
    return f"({items})"
