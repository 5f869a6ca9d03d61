"""A function and its arguments as a cell that runs by itself."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from ..ranges import Range


def as_cell(recipe: Callable[..., Any], values: Mapping[str, Any], *, prints: bool) -> str:
    """The imports, the arguments as assignments, and the function's own body. Its last line shows the result.

    A function that cannot be unrolled, such as one that returns early, is called instead.
    """
    lines, tree = _source(recipe)
    returns = [node for node in ast.walk(tree) if isinstance(node, ast.Return)] if tree else []
    if tree is None or returns not in ([], tree.body[-1:]):
        return f"{recipe.__name__}({', '.join(f'{name}={_literal(value)}' for name, value in values.items())})"
    names = {node.id for statement in tree.body for node in ast.walk(statement) if isinstance(node, ast.Name)}
    modules = {name: found for name in sorted(names) if isinstance(found := recipe.__globals__.get(name), ModuleType)}
    imports = {"import pokerkit_lab as lab"} | {
        f"import {module.__name__}" + f" as {name}" * (name != module.__name__) for name, module in modules.items()
    }
    arguments = inspect.signature(recipe).bind(**values)
    arguments.apply_defaults()
    settings = [f"{name} = {_literal(value)}" for name, value in arguments.arguments.items()]
    statements = tree.body[ast.get_docstring(tree) is not None :]
    body = lines[statements[0].lineno - 1 : returns[0].lineno - 1 if returns else None] if statements else []
    ending = ast.unparse(returns[0].value) if returns and returns[0].value else ""
    parts = ("\n".join(sorted(imports)), "\n".join(settings), textwrap.dedent("\n".join(body)))
    return ("\n\n".join(parts) + "\n" + (f"print({ending})" if prints else ending)).strip()


def _source(recipe: Callable[..., Any]) -> tuple[list[str], ast.FunctionDef | None]:
    try:
        source = textwrap.dedent(inspect.getsource(recipe))
        tree = ast.parse(source).body[0]
    except (OSError, TypeError, SyntaxError):
        return [], None
    return source.splitlines(), tree if isinstance(tree, ast.FunctionDef) else None


def _literal(value: Any) -> str:
    if isinstance(value, list | tuple):
        inside = ", ".join(map(_literal, value))
        return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(value) == 1)})"
    return f"lab.{value!r}" if isinstance(value, Range) else repr(value)
