"""What a checkout offers to programs: public names, the command's flags, explorers' controls.

To pin a new release, run this file with that release installed, and keep what it prints as
`offer.json` in a folder named after the commit.
"""

import argparse
import dataclasses
import functools
import importlib
import inspect
import json
import pkgutil
from unittest import mock

import pokerkit_lab as lab
from pokerkit_lab import cli

# Public because the manual names them, although no `__all__` does.
NAMED_IN_THE_MANUAL = [
    "pokerkit_lab.build:compute",
    "pokerkit_lab.errors:DataError",
    "pokerkit_lab.errors:InputError",
    "pokerkit_lab.errors:NotationWarning",
]
NOT_OPERATORS = ("__init__", "__setattr__", "__delattr__", "__reduce__", "__annotate_func__")


def public_names():
    """Each public name as `module:name`, with `.member` for what our own classes define."""
    names = list(NAMED_IN_THE_MANUAL)
    modules = ["pokerkit_lab"]
    modules += [found.name for found in pkgutil.walk_packages(lab.__path__, "pokerkit_lab.")]
    for module in modules:
        exported = getattr(importlib.import_module(module), "__all__", [])
        names += [f"{module}:{name}" for name in exported]
    for name in list(names):
        thing = pkgutil.resolve_name(name)
        if inspect.isclass(thing):
            names += [f"{name}.{member}" for member in members(thing)]
    return sorted(names)


def members(cls):
    """The fields, properties, methods and operators that a class gets from this package."""
    found = set()
    for base in cls.__mro__:
        if base.__module__.startswith("pokerkit_lab"):
            found |= {name for name, value in vars(base).items() if is_public(name, value)}
    if dataclasses.is_dataclass(cls):
        found |= {field.name for field in dataclasses.fields(cls) if is_public(field.name, None)}
    return sorted(found)


def is_public(name, value):
    if name.startswith("__"):
        return inspect.isfunction(value) and name not in NOT_OPERATORS
    return not name.startswith("_")


def find(name):
    """The thing with this name. A dataclass's field is not an attribute of the class itself."""
    owner, _, member = name.rpartition(".")
    if ":" in owner:
        fields = getattr(pkgutil.resolve_name(owner), "__dataclass_fields__", {})
        if member in fields:
            return fields[member]
    return pkgutil.resolve_name(name)


def parameters(thing):
    """[name, kind, default] for each public parameter; None for what cannot be called."""
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return None
    if not (inspect.isclass(thing) or inspect.isfunction(thing) or inspect.ismethod(thing)):
        return None
    function = thing.__init__ if inspect.isclass(thing) else thing
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
        if each.name != "self" and not each.name.startswith("_")
    ]


@functools.cache
def flags():
    """For each subcommand, how many values each argument takes, and what it is when left out."""
    with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
        parse.side_effect = KeyboardInterrupt
        cli.main([])
    parser = parse.call_args.args[0]
    [commands] = [action for action in parser._actions if action.dest == "command"]
    found = {}
    for command, subparser in commands.choices.items():
        for action in subparser._actions:
            for flag in action.option_strings or [action.dest]:
                found[f"{command} {flag}"] = [action.nargs, str(action.default)]
    return found


def controls(explorer):
    return list(getattr(lab.widgets, explorer)().controls)


def as_json(offer):
    """One line an entry, so that the file can be read."""
    sections = []
    for title, entries in offer.items():
        rows = [f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in entries.items()]
        sections.append(f'"{title}": {{\n' + ",\n".join(rows) + "\n}")
    return "{\n" + ",\n".join(sections) + "\n}"


if __name__ == "__main__":
    explorers = [name for name in lab.widgets.__all__ if name.endswith("_explorer")]
    offer = {
        "names": {name: parameters(find(name)) for name in public_names()},
        "flags": flags(),
        "controls": {explorer: controls(explorer) for explorer in explorers},
    }
    print(as_json(offer))
