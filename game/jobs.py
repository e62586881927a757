"""Runs a long `Work` in a frame's spare time, so the window stays alive without a thread."""

import time
from typing import Generic, TypeVar

from game.work import Work

Result = TypeVar("Result")


class Job(Generic[Result]):
    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self.is_done = False
        self.is_awaited = False  # by the player, so that it gets nearly all of the time
        self.result: Result | None = None

    def advance(self, seconds: float) -> None:
        """Takes one step at least, so that a machine with no time to spare still gets there."""
        deadline = time.perf_counter() + seconds
        try:
            while not self.is_done:
                next(self._work)
                if time.perf_counter() >= deadline:
                    break
        except StopIteration as done:
            self.result, self.is_done = done.value, True
