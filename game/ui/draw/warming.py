"""Fills the caches of pictures ahead of need, a little at a time.

Whatever renders a picture and then keeps it calls `checkpoint` first. In a rehearsal that breaks off the
drawing once a slice of time is spent, and the next try, finding more in the caches, gets further. So any
drawing can be spread over frames without knowing it.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from pygame import Surface

from game.work import Work

Result = TypeVar("Result")

_SLICE_SECONDS = 0.001
_TOUCH_ROWS = 40
_MOST_TRIES = 200  # what renders without keeping would never get further


class _OutOfTimeError(Exception):
    pass


class _Slice:
    """Its time runs from the first checkpoint, so that every try renders something."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._ends_at: float | None = None

    def check(self) -> None:
        if self._ends_at is None:
            self._ends_at = time.perf_counter() + self._seconds
        elif time.perf_counter() > self._ends_at:
            raise _OutOfTimeError


_slices: list[_Slice] = []
_offstage: list[Surface] = []


def checkpoint() -> None:
    if _slices:
        _slices[-1].check()


def touched_surface(size: tuple[int, int]) -> Work[Surface]:
    """The system hands over memory only when it is first written to, which for a screenful takes a frame."""
    surface = Surface(size)
    for top in range(0, size[1], _TOUCH_ROWS):
        yield
        surface.fill(0, (0, top, size[0], _TOUCH_ROWS))
    return surface


def offstage(size: tuple[int, int]) -> Work[Surface]:
    """One surface that every rehearsal draws on, and nobody sees."""
    if not _offstage or _offstage[0].size != size:
        _offstage[:] = [(yield from touched_surface(size))]
    return _offstage[0]


def gets_through(action: Callable[[], object], seconds: float) -> bool:
    """One try, which is broken off if it is still filling caches after that long."""
    _slices.append(_Slice(seconds))
    try:
        action()
    except _OutOfTimeError:
        return False
    finally:
        _slices.pop()
    return True


def rehearse(action: Callable[[], Result]) -> Work[Result]:
    """Tries `action` until it gets to its end. It may be broken off, so it must change nothing real."""
    for _ in range(_MOST_TRIES):
        yield
        _slices.append(_Slice(_SLICE_SECONDS))
        try:
            return action()
        except _OutOfTimeError:
            continue
        finally:
            _slices.pop()
    return action()
