"""`help()` is enough to use any public name. The examples themselves run as doctests."""

import dataclasses
import functools
import inspect
import re

import pytest
from numpydoc.docscrape import NumpyDocString

from .released import offer


def public(is_wanted):
    """Each public thing of one sort, under the first of its names. Operators need no docstring."""
    names = {}
    for name in offer.public_names():
        thing = offer.find(name)
        if is_wanted(thing) and ".__" not in name:
            names.setdefault(thing, name.removeprefix("pokerkit_lab").lstrip(".:"))
    return pytest.mark.parametrize("thing", names, ids=names.values())


def is_function(thing):
    return inspect.isfunction(thing) or inspect.ismethod(thing)


def sections(thing):
    return NumpyDocString(inspect.cleandoc(thing.__doc__ or ""))


def explained(section):
    """The names that a section says something about. One entry may have several."""
    return {name for entry in section if entry.desc for name in re.findall(r"\w+", entry.name)}


def parameters(thing):
    return {name for name, _kind, _default in offer.parameters(thing) or []}


def has_an_example(doc):
    return any(line.startswith(">>>") for line in doc["Examples"])


@public(is_function)
def test_a_function_explains_what_it_takes_and_gives(thing):
    doc = sections(thing)
    assert doc["Summary"]
    assert explained(doc["Parameters"]) == parameters(thing)
    assert doc["Returns"] or inspect.signature(thing).return_annotation is None
    assert has_an_example(doc)


@public(inspect.isclass)
def test_a_class_explains_its_fields_or_its_arguments(thing):
    doc = sections(thing)
    assert doc["Summary"]
    if dataclasses.is_dataclass(thing):
        assert explained(doc["Attributes"]) >= parameters(thing)
    else:
        assert explained(doc["Parameters"]) == parameters(thing)
    assert has_an_example(doc)


@public(lambda thing: isinstance(thing, property | functools.cached_property))
def test_a_property_says_what_it_is(thing):
    assert thing.__doc__
