"""Imports point down the layers that `docs/developing.md` lists."""

import ast
import graphlib
import importlib.util
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "pokerkit_lab"


def documented_layers():
    """Each part's height in the manual's table: 0 at the bottom."""
    page = (ROOT / "docs/developing.md").read_text(encoding="utf-8")
    table = page.partition("| Layer | Job |")[2].partition("\n\n")[0]
    rows = [re.findall(r"`(\w+)`", row.split("|")[1]) for row in table.strip().splitlines()]
    return {part: height for height, row in enumerate(reversed(rows)) for part in row}


HEIGHT = documented_layers()
PARTS = sorted(
    path.stem
    for path in PACKAGE.iterdir()
    if not path.name.startswith("__") and (path.suffix == ".py" or (path / "__init__.py").exists())
)


def imported_by(part):
    """The other parts that a part imports, even inside a function."""
    found = set()
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        package = ".".join(path.relative_to(ROOT).parent.parts)
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                module = importlib.util.resolve_name(
                    "." * node.level + (node.module or ""), package
                )
                found |= {f"{module}.{alias.name}" for alias in node.names}
    ours = {name.split(".")[1] for name in found if name.startswith("pokerkit_lab.")}
    return ours.intersection(PARTS) - {part}


def test_the_manual_lists_every_part():
    assert sorted(HEIGHT) == PARTS


@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_imported_from_a_higher_layer(part):
    assert {other for other in imported_by(part) if HEIGHT[other] > HEIGHT[part]} == set()


def test_no_parts_import_each_other_in_a_circle():
    imports = {part: imported_by(part) for part in PARTS}
    assert next(graphlib.TopologicalSorter(imports).static_order()) == "_core"
