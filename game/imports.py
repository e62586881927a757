"""Runs import statements a few modules at a time, as `Work`."""

import sys
import time
from collections.abc import Callable

from game.work import Work

_SLICE_SECONDS = 0.002


class _OutOfTimeError(Exception):
    pass


class _Alarm:
    """Python asks it where each new module is. It finds none, but once time is up it breaks off."""

    def __init__(self, seconds: float) -> None:
        self._rings_at = time.perf_counter() + seconds

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name.startswith("game.") and time.perf_counter() > self._rings_at:
            raise _OutOfTimeError


def import_gradually(imports: Callable[[], object]) -> Work[None]:
    """Modules that finished loading stay. Those broken off were still at their imports, and restart."""
    seconds = _SLICE_SECONDS
    while True:
        yield
        alarm, loaded = _Alarm(seconds), len(sys.modules)
        sys.meta_path.insert(0, alarm)
        try:
            imports()
        except _OutOfTimeError:
            seconds = _SLICE_SECONDS if len(sys.modules) > loaded else seconds + _SLICE_SECONDS / 2
        else:
            return
        finally:
            sys.meta_path.remove(alarm)
