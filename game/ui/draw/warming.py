"""Fills the caches of pictures ahead of need, a little at a time.

Whatever renders a picture and then keeps it calls `checkpoint` first. In a rehearsal that breaks off the
drawing once a slice of time is spent, and the next try, finding more in the caches, gets further. So any
drawing can be spread over frames without knowing it.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from game.work import Work

Result = TypeVar("Result")

_SLICE_SECONDS = 0.001
_MOST_TRIES = 200  # what renders without keeping would never get further


class _OutOfTimeError(Exception):
    pass


class _Slice:
    """Its time runs from the first checkpoint, so that every try renders something."""

    def __init__(self) -> None:
        self._ends_at: float | None = None

    def check(self) -> None:
        if self._ends_at is None:
            self._ends_at = time.perf_counter() + _SLICE_SECONDS
        elif time.perf_counter() > self._ends_at:
            raise _OutOfTimeError


_slices: list[_Slice] = []


def checkpoint() -> None:
    if _slices:
        _slices[-1].check()


def rehearse(action: Callable[[], Result]) -> Work[Result]:
    """Tries `action` until it gets to its end. It may be broken off, so it must change nothing real."""
    for _ in range(_MOST_TRIES):
        yield
        _slices.append(_Slice())
        try:
            return action()
        except _OutOfTimeError:
            continue
        finally:
            _slices.pop()
    return action()
