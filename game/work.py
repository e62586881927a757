"""Long jobs that can be done a slice at a time.

A `Work` is a generator that yields whenever it may be interrupted and returns its result.
The window runs one in each frame's spare time, with no thread; a script just finishes it.
"""

from collections.abc import Generator
from typing import Any, TypeVar, cast

Result = TypeVar("Result")
Work = Generator[Any, None, Result]


def finish(work: Work[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(Result, done.value)


def at_once(result: Result) -> Work[Result]:
    """For a caller that wants work, when there is none to do."""
    yield from ()
    return result
