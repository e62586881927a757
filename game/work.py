"""Long jobs that can be done a slice at a time.

A `Work` is a generator that yields whenever it may be interrupted and returns its result.
The window runs one in each frame's spare time, with no thread; a script just finishes it.
Before a long step it yields about how many seconds that takes, so that no frame begins one too late.
"""

from collections.abc import Generator
from typing import Any, TypeVar, cast

Result = TypeVar("Result")
Work = Generator[Any, None, Result]  # not `float | None`, with which mypy refuses a bare `yield`

LONG_STEP_SECONDS = 0.004


def finish(work: Work[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(Result, done.value)
