"""Runs a long `Work` in a frame's spare time, so the window stays alive without a thread."""

import time
from typing import Generic, TypeVar

from game.work import Work, at_once

Result = TypeVar("Result")


class Job(Generic[Result]):
    def __init__(self, work: Work[Result], if_skipped: Result | None = None) -> None:
        """With `if_skipped`, the player may take that result at once instead of waiting."""
        self._work, self._if_skipped = work, if_skipped
        self.can_skip = if_skipped is not None
        self.is_done = False
        self.is_awaited = False  # by the player, so that it gets nearly all of the time
        self.result: Result | None = None

    @classmethod
    def done(cls, result: Result) -> "Job[Result]":
        job = cls(at_once(result))
        job.advance(0)
        return job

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

    def skip(self) -> None:
        if self.can_skip and not self.is_done:
            self._work.close()
            self.result, self.is_done = self._if_skipped, True
