"""Imports packages a module at a time, as `Work`."""

import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pkgutil import iter_modules

from game.work import Work


def import_gradually(packages: Iterable[str]) -> Work[None]:
    seen: set[str] = set()
    for package in packages:
        for name in _modules_in(package):
            yield from _import_last(name, seen)


def _modules_in(package: str) -> Iterator[str]:
    for found in iter_modules(import_module(package).__path__, f"{package}."):
        yield from _modules_in(found.name) if found.ispkg else [found.name]


def _import_last(name: str, seen: set[str]) -> Work[None]:
    """After the game's modules that it imports, which would otherwise all load in the same slice."""
    if name in seen or name in sys.modules:
        return
    seen.add(name)
    spec = find_spec(name)
    if spec and isinstance(spec.loader, SourceFileLoader) and (code := spec.loader.get_code(name)):
        yield
        for imported in (each for each in code.co_names if each.startswith("game.")):
            yield from _import_last(imported, seen)
            for inner in iter_modules(getattr(sys.modules.get(imported), "__path__", [])):
                if inner.name in code.co_names:
                    yield from _import_last(f"{imported}.{inner.name}", seen)
    import_module(name)
    yield
