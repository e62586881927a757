"""Runs import statements a few modules at a time, as `Work`."""

import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from game.work import Work

_SLICE_SECONDS = 0.002
_LONGEST_SLICE_SECONDS = 0.008


class _OutOfTimeError(Exception):
    pass


_deadlines: list[float] = []


def _break_off_when_late(event: str, arguments: tuple[Any, ...]) -> None:
    """Python calls this before it loads each new module."""
    is_ours = event == "import" and arguments[0].startswith("game.")
    if is_ours and _deadlines and time.perf_counter() > _deadlines[-1]:
        raise _OutOfTimeError


@cache
def _watch_imports() -> None:
    sys.addaudithook(_break_off_when_late)


def import_gradually(imports: Callable[[], object]) -> Work[None]:
    """Modules that finished loading stay. Those broken off were still at their imports, and restart.

    Where no bytecode can be kept, each restart compiles them again. Slices then get nowhere, so the rest is
    imported in one go.
    """
    _watch_imports()
    seconds = _SLICE_SECONDS
    while seconds <= _LONGEST_SLICE_SECONDS:
        yield 2 * seconds  # a module that has begun to load is finished
        loaded = len(sys.modules)
        _deadlines.append(time.perf_counter() + seconds)
        try:
            imports()
        except _OutOfTimeError:
            seconds = _SLICE_SECONDS if len(sys.modules) > loaded else seconds + _SLICE_SECONDS / 2
        else:
            return
        finally:
            _deadlines.pop()
    yield
    imports()
