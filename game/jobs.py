"""Runs a long `Work` in a frame's spare time, so the window stays alive without a thread."""

import time
from typing import Generic, TypeVar

from game.work import Work

Result = TypeVar("Result")


class Job(Generic[Result]):
    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self.is_done = False
        self.is_awaited = False  # by the player, so that it gets more of each frame
        self.result: Result | None = None

    def advance(self, seconds: float) -> None:
        """Takes one step at least. The next is expected to be as long as the last, if it says no more."""
        now = time.perf_counter()
        deadline = now + seconds
        try:
            while not self.is_done:
                stated_seconds = next(self._work) or 0
                began, now = now, time.perf_counter()
                if now + max(stated_seconds, now - began) >= deadline:
                    break
        except StopIteration as done:
            self.result, self.is_done = done.value, True
