"""Functions and their arguments as a cell that runs by itself."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import Any

from ..ranges import Range

Function = Callable[..., Any]


def as_cell(recipe: Function, values: Mapping[str, Any], *, prints: bool) -> str:
    """The imports, the arguments as assignments, and the function's own body.

    The last line shows the result, with `print` if `prints` is set. A function that cannot be
    unrolled, such as one that returns early, is called instead.
    """
    lines, definition = _source(recipe)
    if definition is None or _returns_early(definition):
        keywords = ", ".join(f"{name}={_literal(value)}" for name, value in values.items())
        return f"{recipe.__name__}({keywords})"
    call = inspect.signature(recipe).bind(**values)
    call.apply_defaults()
    result = _returned(definition)
    last_line = f"print({result})" if prints else result
    body = f"{_body(lines, definition)}\n{last_line}"
    return "\n\n".join([_imports([recipe]), _assignments(call.arguments), body]).strip()


def steps_as_cell(steps: list[Function], values: Mapping[str, Any], ending: list[str]) -> str:
    """The same for several functions in turn. What one returns is kept under its name."""
    paragraphs = [_imports(steps), _assignments(values)]
    for step in steps:
        lines, definition = _source(step)
        assert definition is not None
        last = definition.body[-1]
        body = _body(lines, definition)
        if isinstance(last, ast.Return):
            statement = textwrap.dedent("\n".join(lines[last.lineno - 1 :]))
            body += f"\n{step.__name__} = {statement.removeprefix('return ')}"
        paragraphs.append(body.strip())
    return "\n\n".join([*paragraphs, "\n".join(ending)])


def as_call(name: str, values: Mapping[str, Any]) -> str:
    """A cell that calls one of the package's functions, with a line for each keyword."""
    keywords = "".join(f"    {keyword}={value!r},\n" for keyword, value in values.items())
    return f"import pokerkit_lab as lab\n\nlab.{name}(\n{keywords})"


def _source(recipe: Function) -> tuple[list[str], ast.FunctionDef | None]:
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


def _imports(functions: Iterable[Function]) -> str:
    """A line to import each module that the bodies name, and always one for `lab`."""
    lines = {"import pokerkit_lab as lab"}
    for function in functions:
        for name in _names_in(function):
            module = function.__globals__.get(name)
            if not isinstance(module, ModuleType):
                continue
            if name == module.__name__:
                lines.add(f"import {name}")
            else:
                lines.add(f"import {module.__name__} as {name}")
    return "\n".join(sorted(lines))


def _names_in(function: Function) -> set[str]:
    _lines, definition = _source(function)
    assert definition is not None
    nodes = [node for statement in definition.body for node in ast.walk(statement)]
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _assignments(values: Mapping[str, Any]) -> str:
    return "\n".join(f"{name} = {_literal(value)}" for name, value in values.items())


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
    if type(value) is dict:
        pairs = ", ".join(f"{_literal(key)}: {_literal(item)}" for key, item in value.items())
        return f"{{{pairs}}}"
    if not isinstance(value, list | tuple):
        return repr(value)
    items = ", ".join(_literal(item) for item in value)
    if isinstance(value, list):
        return f"[{items}]"
    if len(value) == 1:
        return f"({items},)"
    return f"({items})"
