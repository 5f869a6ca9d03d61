"""The recipes run as one doctest, which would not notice one that leans on another."""

import builtins
import doctest
import symtable
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/recipes.md"


def test_each_recipe_needs_only_the_import():
    _introduction, *recipes = PAGE.read_text(encoding="utf-8").split("\n### ")
    assert recipes
    for recipe in recipes:
        question = recipe.partition("\n")[0]
        known = {"lab", *dir(builtins)}
        for example in doctest.DocTestParser().get_examples(recipe):
            symbols = symtable.symtable(example.source, question, "exec").get_symbols()
            known |= {symbol.get_name() for symbol in symbols if symbol.is_local()}
            assert {symbol.get_name() for symbol in symbols} <= known, question
