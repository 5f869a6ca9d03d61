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


FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(path):
    """The modules of ours that a file imports, even inside a function or only for their types."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    found = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
            found |= {name if name in FILES else module for name in names}
    return found & FILES.keys()


IMPORTS = {module: imported_by(path) for module, path in FILES.items()}


def parts_imported_by(part):
    modules = [module for module in FILES if module.split(".")[1:2] == [part]]
    names = {name for module in modules for name in IMPORTS[module] if "." in name}
    return {name.split(".")[1] for name in names} - {part}


def test_the_manual_lists_every_part():
    assert sorted(HEIGHT) == PARTS


@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_imported_from_a_higher_layer(part):
    assert {other for other in parts_imported_by(part) if HEIGHT[other] > HEIGHT[part]} == set()


def test_no_parts_import_each_other_in_a_circle():
    imports = {part: parts_imported_by(part) for part in PARTS}
    assert next(graphlib.TopologicalSorter(imports).static_order()) == "_core"


def test_no_files_import_each_other_in_a_circle():
    """The top of the package is left out: it loads the upper layers only when they are used."""
    imports = {module: IMPORTS[module] - {"pokerkit_lab"} for module in FILES}
    assert set(graphlib.TopologicalSorter(imports).static_order()) == FILES.keys()


def test_a_keyword_of_the_tournament_is_passed_whole():
    """The explorers count once: each has it in its signature, whichever file it is in."""
    naming = {name for name, path in FILES.items() if b"field_bounties" in path.read_bytes()}
    naming = {re.sub(r"(?<=explorers)\.\w+", "", name) for name in naming}
    assert len(naming) <= 8, naming
