"""Fills the caches of pictures ahead of need, a little at a time.

Whatever renders a picture that is then kept is marked `breakable`. In a rehearsal the drawing is broken off
at such a call once a slice of time is spent, and the next try, finding more in the caches, gets further. So
any drawing can be spread over frames without knowing it.
"""

import time
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

from game.work import Work

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SLICE_SECONDS = 0.001
_TRY_SECONDS = 0.002  # a slice, and the picture that is under way at its end
_MOST_TRIES = 400  # what renders something else each time would never end


class _OutOfTimeError(Exception):
    pass


class _Slice:
    """It lasts until something new is finished, as a picture made of several is dropped with its parts."""

    def __init__(self, seconds: float, rendered: set[Hashable]) -> None:
        self._seconds, self.rendered = seconds, rendered
        self._rendered_before = len(rendered)
        self._ends_at: float | None = None

    def check(self) -> None:
        if self._ends_at is None:
            self._ends_at = time.perf_counter() + self._seconds
        elif len(self.rendered) > self._rendered_before and time.perf_counter() > self._ends_at:
            raise _OutOfTimeError


_slices: list[_Slice] = []


def breakable(render: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(render)
    def render_if_in_time(*given: Arguments.args, **named: Arguments.kwargs) -> Result:
        if not _slices:
            return render(*given, **named)
        _slices[-1].check()
        picture = render(*given, **named)
        _slices[-1].rendered.add((render, given, *named.items()))
        return picture

    return render_if_in_time


def gets_through(action: Callable[[], object], seconds: float, rendered: set[Hashable]) -> bool:
    """One try, which is broken off if it is still filling caches after that long.

    Pass the same `rendered` to every try, so that each gets further than the last.
    """
    _slices.append(_Slice(seconds, rendered))
    try:
        action()
    except _OutOfTimeError:
        return False
    finally:
        _slices.pop()
    return True


def rehearse(action: Callable[[], Result]) -> Work[Result]:
    """Tries `action` until it gets to its end. It may be broken off, so it must change nothing real."""
    rendered: set[Hashable] = set()
    results: list[Result] = []
    for _ in range(_MOST_TRIES):
        yield _TRY_SECONDS
        if gets_through(lambda: results.append(action()), _SLICE_SECONDS, rendered):
            return results[0]
    return action()
